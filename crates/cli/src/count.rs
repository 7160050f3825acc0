use knight_english::english;
use knight_session::message;
use knight_session::text::parse_count;

/// Parses a flag's number, from 1 to `max`, as people type it.
pub fn count_up_to(max: u32) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let count = parse_count(text).ok().filter(|count| (1..=max).contains(count));
        count.ok_or_else(|| english(&message!("command-bad-count", max = max)))
    }
}
