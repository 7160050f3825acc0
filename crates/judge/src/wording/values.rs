//! A bot's own numbers in words.

use super::diagnosis::{CUT_HALF_WAY, KEEP_THE_RIGHT_SIDE};
use crate::values::{Fault, FaultKind, Limits, Side, Wrong};
use knight_core::format::printable;
use knight_core::grid::Building;

/// By the extension of a bot's file, a line that writes two of its limits to standard error.
#[rustfmt::skip]
const DEBUG_LINES: [(&[&str], &str); 14] = [
    (&["c"], r#"fprintf(stderr, "left=%d right=%d\n", left, right);"#),
    (&["cpp", "cc", "cxx", "c++"], r#"std::cerr << "left=" << left << " right=" << right << std::endl;"#),
    (&["java"], r#"System.err.println("left=" + left + " right=" + right);"#),
    (&["cs"], r#"Console.Error.WriteLine($"left={left} right={right}");"#),
    (&["py"], r#"print(f"{left=} {right=}", file=sys.stderr)"#),
    (&["js", "cjs", "ts"], "console.error({ left, right });"),
    (&["rs"], r#"eprintln!("left={left} right={right}");"#),
    (&["go"], r#"fmt.Fprintln(os.Stderr, "left=", left, "right=", right)"#),
    (&["rb"], r#"warn "left=#{left} right=#{right}""#),
    (&["php"], r#"error_log("left=$left right=$right");"#),
    (&["sh", "bash"], r#"echo "left=$left right=$right" >&2"#),
    (&["pl"], r#"print STDERR "left=$left right=$right\n";"#),
    (&["lua"], r#"io.stderr:write("left=", left, " right=", right, "\n")"#),
    (&["kt"], r#"System.err.println("left=$left right=$right")"#),
];

/// How to show the values of a bot that has none. `name` is its file or its command.
pub fn how_to_show(name: &str) -> String {
    let is_named = |extension: &&str| {
        name.to_lowercase().split(' ').any(|word| word.ends_with(&format!(".{extension}")))
    };
    let line = DEBUG_LINES.iter().find(|(extensions, _)| extensions.iter().any(is_named));
    let line = line.map_or("left=3 right=9", |(_, line)| line);
    format!(
        "To have its own limits checked, write all four to standard error before each jump, as in: {line}"
    )
}

/// Which variables were taken for limits, if any was.
pub fn limits(limits: &Limits) -> Option<String> {
    let sides = Side::ALL
        .iter()
        .filter_map(|side| Some(format!("{} ({})", code(limits.name(*side)?), <&str>::from(side))));
    let sides = sides.collect::<Vec<_>>().join(", ");
    match &limits.polygon {
        Some(name) => Some(format!("The corners of its polygon seem to be in {}.", code(name))),
        None => (!limits.is_empty()).then(|| format!("Its limits seem to be {sides}.")),
    }
}

pub fn fault(fault: &Fault) -> String {
    let Fault { kind, turn, hint, .. } = *fault;
    let name = code(&fault.name);
    let wrong = match fault.wrong {
        Wrong::Polygon(window) => {
            format!("the polygon in {name} left out {window}, which is still possible")
        }
        Wrong::Limit { side, value, has_changed, is_exclusive, truth } => {
            let lines = if side.is_column() { "columns" } else { "rows" };
            let truth =
                match (matches!(kind, FaultKind::Loose | FaultKind::Forgotten), side.is_low()) {
                    (false, true) => format!("{lines} from {truth} on are still possible"),
                    (false, false) => format!("{lines} up to {truth} are still possible"),
                    (true, true) => format!("{lines} before {truth} are ruled out"),
                    (true, false) => format!("{lines} after {truth} are ruled out"),
                };
            let verb = if has_changed { "became" } else { "was" };
            let reading = if is_exclusive { ", which it seems to leave out" } else { "" };
            format!("{name} {verb} {}{reading}, but {truth}", number(value))
        }
    };
    let advice = match kind {
        FaultKind::WrongSide if hint.direction().is_some() => {
            " U means a smaller y, and L a smaller x.".into()
        }
        FaultKind::WrongSide => format!(" {KEEP_THE_RIGHT_SIDE}"),
        FaultKind::MisreadSame => {
            " SAME keeps just the windows that are as far from both ends of the jump.".into()
        }
        FaultKind::AtLanding => format!(" That is where the knight landed, but {CUT_HALF_WAY}"),
        FaultKind::Forgotten => {
            " When one limit moves, the opposite one must stay where it was.".into()
        }
        FaultKind::TooFar | FaultKind::Loose => String::new(),
    };
    format!("After {hint} in turn {turn}, {wrong}.{advice}")
}

pub fn height_first(name: &str, side: Side, value: f64, building: Building) -> String {
    format!(
        "The bot seems to read the height before the width: its {} limit, {}, starts at {} in a building {} wide and {} high. The first line gives the width first.",
        <&str>::from(side),
        code(name),
        number(value),
        building.width(),
        building.height()
    )
}

/// To three decimals at most.
pub fn number(value: f64) -> String {
    format!("{:.3}", value + 0.0).trim_end_matches('0').trim_end_matches('.').into()
}

fn code(name: &str) -> String {
    format!("`{}`", name.chars().map(printable).collect::<String>())
}
