use knight_core::grid::Variant;
use knight_judge::source::{guess_language, guess_variant};

#[test]
fn a_few_lines_of_a_bot_tell_its_language() {
    for (name, code) in [
        ("JavaScript", include_str!("../../../../examples/bots/directional.js")),
        ("JavaScript", "var inputs = readline().split(' ');\nprint(parseInt(inputs[0]), 0);"),
        ("Python", include_str!("../../../../examples/bots/warmer-colder.py")),
        ("Python", "import sys\nw, h = sys.stdin.readline().split()\nprint(\"0 0\")"),
        ("Python 2", "import sys\nwhile True:\n    hint = raw_input()\n    print x, y"),
        ("TypeScript", "const n: number = parseInt(readline());\nconsole.log(n);"),
        ("C", "#include <stdio.h>\nint main() { const int n; scanf(\"%d\", &n); }"),
        ("C++", "#include <iostream>\nint main() { std::cin >> n; printf(\"0 0\"); }"),
        ("Java", "import java.util.*;\nclass Player { public static void main(String[] a) {} }"),
        ("C#", "using System;\nvar n = int.Parse(Console.ReadLine());"),
        ("Rust", "use std::io;\nfn main() { let mut x = 0; println!(\"{x} 0\"); }"),
        ("Go", "package main\nfunc main() { var n int\nfmt.Scan(&n) }"),
        ("Ruby", "n = gets.to_i\nloop do\n  puts \"0 0\"\nend"),
        ("PHP", "<?php\nfscanf(STDIN, \"%d\", $n);\necho(\"0 0\\n\");"),
    ] {
        assert_eq!(guess_language(code).map(|language| language.name), Some(name), "{code}");
    }
    assert_eq!(guess_language("print(3, 7)"), None);
}

#[test]
fn the_hints_that_a_bot_names_tell_its_variant() {
    for (variant, code) in [
        (Some(Variant::Directional), include_str!("../../../../examples/bots/directional.py")),
        (Some(Variant::WarmerColder), "if (hint[0] === 'W') x++;"),
        (None, "print(3, 7)"),
    ] {
        assert_eq!(guess_variant(code), variant, "{code}");
    }
}
