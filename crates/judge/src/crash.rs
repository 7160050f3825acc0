//! An uncaught exception, as an interpreter reports it on standard error.

/// An uncaught exception. It is kept even if another mistake had already ended the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// Such as `IndexError: list index out of range`.
    pub error: String,
    /// The line of the bot's source that threw.
    pub line: Option<u32>,
    pub traceback: String,
}

impl Crash {
    /// Parses the report that ends the standard error of a failed Python, Node or Java process.
    pub fn parse(stderr: &str) -> Option<Self> {
        let stderr = stderr.trim_end();
        parse_node(stderr).or_else(|| parse_python(stderr)).or_else(|| parse_java(stderr))
    }
}

fn parse_python(stderr: &str) -> Option<Crash> {
    let traceback = &stderr[stderr.rfind("Traceback (most recent call last):")?..];
    let frames = || {
        traceback.lines().filter_map(|line| line.strip_prefix("  File \"")?.split_once("\", line "))
    };
    // The outermost frame is the bot's, and the innermost may be a library's.
    let (bot_file, _) = frames().next()?;
    let (_, place) = frames().rfind(|(file, _)| *file == bot_file)?;
    let error = traceback.lines().skip(1).find(|line| !line.starts_with(' '))?;
    Some(Crash { error: error.into(), line: leading_number(place), traceback: traceback.into() })
}

fn parse_node(stderr: &str) -> Option<Crash> {
    let (report, _) = stderr.rsplit_once("\n\nNode.js v")?;
    let lines: Vec<_> = report.lines().collect();
    let is_frame = |line: &&str| line.starts_with("    at ");
    let Some(last_frame) = lines.iter().rposition(is_frame) else {
        // The bot threw something that is not an `Error`.
        let error = lines.iter().rfind(|line| !line.is_empty() && !line.starts_with("(Use "))?;
        return Some(Crash { error: (*error).into(), line: None, traceback: (*error).into() });
    };
    let start = lines[..last_frame].iter().rposition(|line| !is_frame(line))?;
    let own_frame = lines[start + 1..].iter().find(|frame| {
        !frame.contains("node:") && !frame.contains("<anonymous>)") && frame.contains(':')
    });
    let line = own_frame.and_then(|frame| leading_number(frame.rsplit(':').nth(1)?));
    Some(Crash { error: lines[start].into(), line, traceback: lines[start..].join("\n") })
}

fn parse_java(stderr: &str) -> Option<Crash> {
    let traceback = &stderr[stderr.rfind("Exception in thread \"")?..];
    let (_, error) = traceback.lines().next()?.split_once("\" ")?;
    let line = traceback.split_once("(Player.java:").and_then(|(_, rest)| leading_number(rest));
    Some(Crash { error: error.into(), line, traceback: traceback.into() })
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
