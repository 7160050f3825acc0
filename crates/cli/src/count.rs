use crate::wording::bad_count;
use knight_session::text::parse_count;

/// Reads a flag's number, from 1 to `most`, as people type it.
pub fn count_up_to(most: u32) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let count = parse_count(text).ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| bad_count(most))
    }
}
