use shadows_of_the_knight::internal::{Grouped, read_count};

/// Reads a flag's number, from 1 to `most`, as people type it.
pub fn count_up_to(most: u32) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let count = read_count(text).ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| format!("use a whole number from 1 to {}", Grouped(most.into())))
    }
}
