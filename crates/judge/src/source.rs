//! What a bot's source code looks like. These are guesses, for helping someone whose code is in the
//! wrong place: nothing is judged by them.

use knight_core::grid::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceLanguage {
    pub name: &'static str,
    /// The file extension, if `knight judge` supports the language.
    pub extension: Option<&'static str>,
    /// The language whose markers count for this one too.
    base: Option<&'static str>,
    /// Substrings that are common in this language's bots, and rare in others.
    markers: &'static [&'static str],
}

const fn language(
    name: &'static str,
    extension: Option<&'static str>,
    markers: &'static [&'static str],
) -> SourceLanguage {
    SourceLanguage { name, extension, base: None, markers }
}

const LANGUAGES: [SourceLanguage; 15] = [
    language(
        "JavaScript",
        Some("js"),
        &[
            "const ",
            "let ",
            "var ",
            "function ",
            "console.",
            "parseInt(",
            "= readline(",
            "===",
            "Math.floor",
        ],
    ),
    language(
        "Python",
        Some("py"),
        &[
            "import sys",
            "import math",
            "def ",
            "input()",
            "elif ",
            "while True:",
            "sys.std",
            " in range(",
        ],
    ),
    SourceLanguage {
        base: Some("JavaScript"),
        ..language("TypeScript", Some("ts"), &[": number", ": string", ": boolean", "declare "])
    },
    SourceLanguage {
        base: Some("Python"),
        ..language(
            "Python 2",
            None,
            &["raw_input(", "xrange(", "print >>", "print \"", "print '", "print str(", "print x"],
        )
    },
    language(
        "C",
        Some("c"),
        &["#include", "<stdio.h>", "<stdlib.h>", "scanf(\"", "printf(\"", "int main("],
    ),
    SourceLanguage {
        base: Some("C"),
        ..language(
            "C++",
            Some("cpp"),
            &["<iostream>", "<bits/", "using namespace", "cin >>", "cout <<"],
        )
    },
    language(
        "Java",
        Some("java"),
        &["import java.", "System.out.", "System.in", "static void main(", "Scanner"],
    ),
    language(
        "C#",
        Some("cs"),
        &["using System", "Console.Write", "Console.ReadLine", "static void Main(", "int.Parse("],
    ),
    language("Rust", Some("rs"), &["fn main(", "let mut ", "println!(", "use std::", ".unwrap()"]),
    language("Go", Some("go"), &["package main", "func main(", "fmt.Scan", "fmt.Print", " := "]),
    language("Ruby", Some("rb"), &["= gets", "puts ", "loop do", "STDOUT.sync", ".to_i", "\nend"]),
    language("PHP", Some("php"), &["<?php", "(STDIN", "echo", "error_log("]),
    language("Kotlin", Some("kt"), &["fun main(", "val ", "println(\"$", "readLine()!!"]),
    language("Lua", Some("lua"), &["io.read(", "local ", "tonumber(", " then\n"]),
    language("Perl", Some("pl"), &["use strict;", "my $", "<STDIN>", "chomp"]),
];

const DIRECTIONS: &[&str] =
    &["\"U\"", "\"D\"", "\"L\"", "\"R\"", "\"UR\"", "'U'", "'D'", "'L'", "'R'", "'UR'"];
const TEMPERATURES: &[&str] = &["WARMER", "COLDER", "\"W\"", "\"C\"", "'W'", "'C'"];

/// The language with more of its markers in `code` than any other.
pub fn guess_language(code: &str) -> Option<SourceLanguage> {
    clear_winner(&LANGUAGES, |language| {
        let base = LANGUAGES.iter().find(|base| Some(base.name) == language.base);
        match count_markers(code, language.markers) {
            0 => 0,
            own => own + base.map_or(0, |base| count_markers(code, base.markers)),
        }
    })
}

/// The variant with more of its hints in `code` than the other.
pub fn guess_variant(code: &str) -> Option<Variant> {
    clear_winner(Variant::ALL, |variant| match variant {
        Variant::Directional => count_markers(code, DIRECTIONS),
        Variant::WarmerColder => count_markers(code, TEMPERATURES),
    })
}

fn count_markers(code: &str, markers: &[&str]) -> usize {
    markers.iter().filter(|marker| code.contains(**marker)).count()
}

fn clear_winner<T: Copy>(all: &[T], score: impl Fn(T) -> usize) -> Option<T> {
    let scores: Vec<_> = all.iter().map(|each| score(*each)).collect();
    let highest = scores.iter().max()?;
    let mut winners = all.iter().zip(&scores).filter(|(_, score)| *score == highest);
    winners.next().filter(|_| winners.next().is_none()).map(|(winner, _)| *winner)
}
