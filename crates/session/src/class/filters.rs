//! Links that a mail filter has rewritten. Most filters only percent-encode the link, which
//! `repair_link` undoes. Proofpoint has encodings of its own, and some filters hide the link.

use std::sync::LazyLock;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use regex_lite::{Captures, Regex};

use super::regex;
use crate::text::repair_link;

/// The domains of filters that redirect every link in a mail.
const FILTER_DOMAINS: &str = concat!(
    r"mimecast(?:protect)?\.com|mimecast-offshore\.com|urldefense(?:\.proofpoint)?\.(?:com|us)|",
    r"safelinks\.protection\.(?:outlook\.com|office365\.us)|protection\.sophos\.com|",
    r"linkprotect\.cudasvc\.com|secure-web\.cisco\.com|clicktime\.symantec\.com|",
    r"trendmicro\.com/wis|protect\.checkpoint\.com|fireeye\.com/(?:v1/)?url|link\.edgepilot\.com|",
    r"scanmail\.trustwave\.com|atpscan\.global\.hornetsecurity\.com|mailcontrol\.com",
);

/// The group is the filter's domain.
pub static FILTER_URL: LazyLock<Regex> = LazyLock::new(|| {
    regex(&format!(r#"https?://(?:[\w-]+\.)*({FILTER_DOMAINS})[^\s"'<>|()\[\]]*"#))
});
static TARGET: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)[=/_]https?(?::|%(?:25)*3A|-3A)"));
static V2_ESCAPE: LazyLock<Regex> = LazyLock::new(|| regex("-([0-9A-F]{2})"));
static V3_PARTS: LazyLock<Regex> = LazyLock::new(|| regex(r"^(.*?)__;([\w-]*)!"));
static V3_PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| regex(r"\*\*[\w-]|\*"));

/// Whether a filter's URL has a token in place of the address that it leads to.
pub fn hides_target(url: &str) -> bool {
    !TARGET.is_match(url)
}

/// Decodes the text from a link's first key on. Whatever the filter appended stays at the end.
pub fn decode(link: &str) -> String {
    let mut link = repair_link(link);
    // Proofpoint's version 2 writes `-` for `%`, so the first key is followed by `-3D`.
    if link.trim_start_matches(char::is_alphabetic).starts_with('-') {
        link = repair_link(&V2_ESCAPE.replace_all(&link, "%$1"));
    }
    decode_proofpoint_v3(&link).map_or(link, |link| repair_link(&link))
}

/// Version 3 replaces some characters with `*`, and lists them in base64 after `__;`.
fn decode_proofpoint_v3(link: &str) -> Option<String> {
    let parts = V3_PARTS.captures(link)?;
    let mut replaced = BASE64_URL_SAFE_NO_PAD.decode(&parts[2]).ok()?;
    // The list also covers the address before `link`, so only its end applies.
    let count: usize = V3_PLACEHOLDER.find_iter(&parts[1]).map(|at| run_length(at.as_str())).sum();
    let mut bytes = replaced.split_off(replaced.len().checked_sub(count)?).into_iter();
    let restore = |placeholder: &Captures| {
        let run: Vec<_> = bytes.by_ref().take(run_length(&placeholder[0])).collect();
        String::from_utf8_lossy(&run).into_owned()
    };
    Some(V3_PLACEHOLDER.replace_all(&parts[1], restore).into())
}

/// `*` stands for one byte, `**A` for two, `**B` for three, and so on through base64's alphabet.
fn run_length(placeholder: &str) -> usize {
    let digit = placeholder.strip_prefix("**");
    digit.and_then(|digit| base64::alphabet::URL_SAFE.as_str().find(digit)).map_or(1, |at| at + 2)
}
