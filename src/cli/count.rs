use crate::text::read_count;
use crate::wording::command_line::bad_count;

/// Reads a flag's number, from 1 to `most`, as people type it.
pub fn count_up_to(most: u32) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let count = read_count(text).ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| bad_count(most))
    }
}
