//! Why a bot could not be compiled or started.

use std::process::ExitStatus;

use crate::bot::{LANGUAGES, Language};
use knight_core::format::printable;
use knight_session::message;
use knight_session::message::{Argument, Message};

pub fn unknown_language() -> Message {
    let extensions = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
    message!("served-unknown-language", extensions = Argument::any_of(extensions))
}

pub fn missing_tool(&Language { name, install, site, .. }: &Language, tool: &str) -> Message {
    match install {
        None => message!("served-missing-tool", language = name, tool = tool, site = site),
        Some(command) => message!(
            "served-missing-package",
            language = name,
            tool = tool,
            site = site,
            command = command
        ),
    }
}

/// Names the likely cause, if the compiler's output shows a known one.
pub fn compile_error(output: &str, status: ExitStatus) -> Message {
    const MISSING_CRATE: [&str; 4] =
        ["unlinked crate", "undeclared crate", "missing crate", "can't find crate"];
    // Only Mono's compiler prints this summary.
    const MONO_SUMMARY: &str = "Compilation failed: ";
    if output.contains("should be declared in a file named") {
        message!("served-compile-class")
    } else if MISSING_CRATE.iter().any(|marker| output.contains(marker)) {
        message!("served-compile-crate")
    } else if output.contains(MONO_SUMMARY) {
        message!("served-compile-mono")
    } else {
        message!("served-compile-error", status = status.to_string())
    }
}

/// Replaces control characters, but keeps the tabs that align a compiler's marks with the source.
pub fn printable_output(output: &str) -> String {
    let replace = |c| if c == '\t' { c } else { printable(c) };
    let lines = output.trim_end().lines().map(|line| line.chars().map(replace).collect::<String>());
    lines.collect::<Vec<_>>().join("\n")
}
