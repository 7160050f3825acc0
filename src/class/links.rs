//! Finding the playground's links in a chat, a mail or a spreadsheet.

/// How a link's part after `#` begins, in lower case. A mail filter may have encoded it.
const BEGINNINGS: [&str; 6] = ["#v=", "%23v%3d", "#size=", "#level=", "#variant=", "#mode="];
const ENDS: [&str; 2] = ["end=1", "end%3d1"];

/// Each link from its `#` on, with the number of the line that this is on.
pub fn find(text: &str) -> Vec<(usize, &str)> {
    let lower = text.to_ascii_lowercase();
    let mut starts: Vec<_> =
        BEGINNINGS.iter().flat_map(|sign| lower.match_indices(sign)).map(|(at, _)| at).collect();
    starts.sort_unstable();
    let mut line = (1, 0);
    let link = |(index, &start): (usize, &usize)| {
        let rest = &lower[start..starts.get(index + 1).copied().unwrap_or(text.len())];
        line = (line.0 + text[line.1..start].matches('\n').count(), start);
        // A mail program may have broken it over several lines, but not at a space.
        let unbroken = rest.split([' ', '\t']).next().unwrap_or(rest);
        let end = ENDS.iter().find_map(|sign| Some(unbroken.find(sign)? + sign.len()));
        let end = end.or(rest.find(|c: char| c.is_whitespace() || "\"<>".contains(c)));
        (line.0, &text[start..start + end.unwrap_or(rest.len())])
    };
    starts.iter().enumerate().map(link).collect()
}
