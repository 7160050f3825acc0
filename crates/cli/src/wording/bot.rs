//! Why a bot could not be compiled or started.

use std::fmt::Display;
use std::process::ExitStatus;

use knight_core::format::printable;
use knight_core::format::{Grouped, Quoted, either};

const USE_A_COMMAND: &str = "To run any other program, put its command after --, as in: \
                             knight judge -- swift bot.swift";

/// What a compiler prints, and what that means for a bot.
const LIKELY_CAUSES: [(&[&str], &str); 3] = [
    (
        &["should be declared in a file named"],
        "CodinGame runs the class Player, so main must be in that, and no other class may be public",
    ),
    (
        &["unlinked crate", "undeclared crate", "missing crate", "can't find crate"],
        "it seems to use a crate, and knight has none of CodinGame's, so build it with Cargo and judge the program with: knight judge -- target/release/bot",
    ),
    // Only Mono's compiler ends with these words.
    (
        &["Compilation failed: "],
        "it was given to Mono's mcs, which knows only older C#, so if it compiles on CodinGame it needs dotnet, from https://dotnet.microsoft.com/download",
    ),
];

pub const PYTHON_2: &str = "this looks like Python 2, and CodinGame runs only Python 3. Write input() for raw_input(), print(x, y) for print x, y, and // to divide whole numbers";

pub fn unreadable(cause: impl Display) -> String {
    format!("cannot read it: {cause}")
}

pub fn too_large(max: u64) -> String {
    format!("it is over {} bytes, which is too large for a bot", Grouped(max))
}

pub fn unknown_language(extensions: &[&str]) -> String {
    let dotted: Vec<_> = extensions.iter().map(|extension| format!(".{extension}")).collect();
    let endings = either(&dotted.iter().map(String::as_str).collect::<Vec<_>>());
    format!("a bot's file must end in {endings}. {USE_A_COMMAND}")
}

pub fn missing_tool(language: &str, tool: &str, install: Option<&str>, site: &str) -> String {
    let on_debian =
        install.map_or(String::new(), |line| format!(", or on Debian or Ubuntu: {line}"));
    format!(
        "a bot in {language} needs {tool}, which is not on the PATH. Get it from {site}{on_debian}"
    )
}

pub fn compile_error(output: &str, status: &ExitStatus) -> String {
    // A compiler quotes the source, and lines up its marks with tabs.
    let shown = |c| if c == '\t' { c } else { printable(c) };
    let lines = output.trim_end().lines().map(|line| line.chars().map(shown).collect::<String>());
    let heading = match LIKELY_CAUSES
        .iter()
        .find(|(markers, _)| markers.iter().any(|marker| output.contains(marker)))
    {
        Some((_, cause)) => format!("it does not compile: {cause}."),
        None => format!(
            "it does not compile. The compiler, which was given a copy, ended with {status}:"
        ),
    };
    lines.fold(heading, |text, line| text + "\n" + &line)
}

pub fn no_entry(file: &str) -> String {
    format!(
        "it compiles, but makes no {file}. CodinGame runs the class Player, so main must be in that, in no package"
    )
}

pub fn cannot_start(program: &str, cause: impl Display) -> String {
    format!("cannot start {}: {cause}", Quoted(program))
}

pub fn about_file(path: &str, cause: &str) -> String {
    format!("{}: {cause}", path.chars().map(printable).collect::<String>())
}
