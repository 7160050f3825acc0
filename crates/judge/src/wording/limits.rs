//! A bot's own limits in words.

use crate::Variable;
use crate::diagnosis::{FaultyLimit, Game, LimitError, Limits, Side};
use knight_core::format::printable;
use knight_session::message;
use knight_session::message::{Argument, Message};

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

/// How to show the limits of a bot whose variables are not recorded. `bot` is its file or command.
pub fn how_to_show(bot: &str) -> Message {
    let line = DEBUG_LINES.iter().find(|(extensions, _)| has_extension(bot, extensions));
    message!("limits-how-to-show", code = line.map_or("left=3 right=9", |(_, line)| line))
}

/// Whether a bot's file, or a word of its command, ends with one of these.
pub fn has_extension(bot: &str, extensions: &[&str]) -> bool {
    let found =
        |word: &str| word.rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&own));
    bot.to_lowercase().split(' ').any(found)
}

/// Which variables were taken for limits, if any were.
pub fn found(limits: &Limits) -> Option<Message> {
    let side = |side: Side| {
        let name = name(limits.name(side)?);
        Some(if limits.is_unordered(side.axis()) {
            message!("limits-either-side", name = name, axis = <&str>::from(side.axis()))
        } else {
            message!("limits-side", name = name, side = <&str>::from(side))
        })
    };
    let sides: Vec<_> = Side::ALL.into_iter().filter_map(side).collect();
    match &limits.polygon {
        Some(polygon) => Some(message!("limits-polygon", name = name(polygon))),
        None => {
            (!sides.is_empty()).then(|| message!("limits-found", sides = Argument::all_of(sides)))
        }
    }
}

/// What the limit was in the turn that is named, what is true, and what that cost.
pub fn facts(limit: &FaultyLimit, game: &Game) -> Vec<Message> {
    let (turn, side) = (limit.turn, <&str>::from(limit.side));
    let hint = game.turns[turn - 1].hint.name();
    let Variable { name: own, value, .. } = &limit.variable;
    let (own, value, line) = (name(own), number(*value), number(limit.line));
    let state = match &limit.start {
        Some(start) => message!(
            "limit-length",
            turn = turn,
            hint = hint,
            name = own,
            value = value,
            start = name(&start.name),
            from = number(start.value),
            line = line
        ),
        None if limit.is_exclusive => {
            message!("limit-exclusive", turn = turn, hint = hint, name = own, value = value)
        }
        None => message!("limit-value", turn = turn, hint = hint, name = own, value = value),
    };
    let truth = if limit.drops_windows() {
        message!("limit-drops", side = side, truth = number(limit.truth))
    } else if limit.side.depth(limit.line, game.building()) < 0.0 {
        message!(
            "limit-past-wall",
            side = side,
            wall = number(limit.side.of(game.building().rectangle()))
        )
    } else {
        let lines = (limit.line - limit.truth).abs().trunc();
        message!("limit-keeps", side = side, truth = number(limit.truth), lines = lines)
    };
    let source = limit.source_line().map(|line| message!("limit-source", line = line.to_string()));
    let cost = limit
        .spoiled_turn
        .map(|turn| message!("limit-spoiled", turn = turn, window = game.replay.knight_at(turn)));
    [state, truth].into_iter().chain(source).chain(cost).collect()
}

pub fn advice(limit: &FaultyLimit, game: &Game) -> Message {
    let (side, axis) = (<&str>::from(limit.side), <&str>::from(limit.side.axis()));
    let variant = game.replay.level().variant().name();
    match limit.kind {
        LimitError::OtherDimension => message!("limit-other-dimension", axis = axis),
        LimitError::OtherCoordinate => message!("limit-other-coordinate", axis = axis),
        LimitError::WrongSide => message!("limit-wrong-side", variant = variant),
        LimitError::Diagonal => message!("limit-diagonal"),
        LimitError::MisreadSame | LimitError::IgnoredSame => message!("limit-same"),
        LimitError::AtLanding => message!("limit-at-landing"),
        LimitError::Reset => message!("limit-reset"),
        LimitError::NotMoved => message!("limit-not-moved"),
        LimitError::PastWall if limit.start.is_some() => message!("limit-length-advice"),
        LimitError::TooFar | LimitError::Loose | LimitError::PastWall => {
            message!("limit-should-end", side = side, truth = number(limit.truth))
        }
    }
}

/// With at most three decimals, and no thousands separator.
pub fn number(value: f64) -> String {
    format!("{:.3}", value + 0.0).trim_end_matches('0').trim_end_matches('.').into()
}

pub fn name(name: &str) -> String {
    name.chars().map(printable).collect()
}
