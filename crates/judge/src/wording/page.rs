//! What only the playground says of a bot's run.

use super::{judge, run as summary};
use crate::source::SourceLanguage;
use crate::{Hunt, Run, Turn};
use knight_core::format::{Counted, Grouped};

/// In place of a conclusion, for code that looks like another language.
pub const NOT_JUDGED: &str = "The code failed before its search could be judged.";

/// What is being played.
pub fn progress(run: &Run) -> String {
    let [played, lost, games] = run.progress().map(|count| Grouped(count as u64));
    let single = run.games_and_hunts().0.len();
    match run.hunts().iter().position(|hunt| hunt.next_level().is_some()) {
        Some(0) if single == 1 => "Playing".into(),
        Some(index) if index < single => format!("Playing level {} of {single}", index + 1),
        Some(_) => format!("{played} of {games} bombs, {lost} lost"),
        None => "Looking at its habits".into(),
    }
}

/// What a run comes to, and anything that there is to add. Its hunts count before its single games.
pub fn conclusion(run: &Run) -> (String, Option<String>) {
    let (games, hunts) = run.games_and_hunts();
    match hunts[..] {
        [] => (single_games(&games), None),
        [hunt] => {
            let level = hunt.level();
            let (width, height) = (level.building().width(), level.building().height());
            let turns = Counted(level.turns().into(), "turn");
            let place = format!("On {width}×{height} from {}, with {turns}", level.start());
            let figures = judge::figures(hunt.summary(), &hunt.summary_of_best());
            (format!("{place}: {}", judge::hunt(hunt)), Some(figures))
        }
        _ if run.validators().next().is_some() => {
            (summary::submit(run), Some(summary::SUBMIT_SOURCES.into()))
        }
        _ => (summary::hunts(&hunts), None),
    }
}

fn single_games(games: &[&Hunt]) -> String {
    let won: Vec<_> =
        games.iter().filter_map(|game| game.worst_game()).filter(|game| game.is_won()).collect();
    match (&won[..], games.len()) {
        ([], 1) => "The bot lost.".into(),
        ([game], 1) => judge::message(game),
        (_, all) if won.len() < all => format!("Passed {} of {all} levels.", won.len()),
        (_, all) => {
            format!("Passed {all} of {all} levels. Submit has other tests, so try that too.")
        }
    }
}

/// What to do with code that looks like another language than the one that it was run as.
pub fn foreign_code(SourceLanguage { name, extension, .. }: SourceLanguage) -> String {
    let run = |command: String| {
        format!(
            "It cannot run here, so save it and run “knight serve {command}” on your own machine."
        )
    };
    let way = match (name, extension) {
        ("JavaScript" | "Python", _) => format!("Choose {name} above, and it comes along."),
        ("Python 2", _) => {
            "CodinGame and this page run Python 3, which has print(x, y), input() and range()."
                .into()
        }
        (_, Some(extension)) => run(format!("bot.{extension}")),
        (_, None) => run("-- COMMAND".into()),
    };
    format!("This looks like {name}. {way}")
}

pub fn slow_turn(is_in_browser: bool) -> String {
    let advice = " Code can run slower here, Python above all, so time it with “knight judge” before you rewrite it.";
    format!("A turn took longer than CodinGame allows.{}", if is_in_browser { advice } else { "" })
}

pub fn duration(turn: &Turn) -> String {
    if turn.milliseconds < 1.0 {
        "<1 ms".into()
    } else {
        format!("{} ms", Grouped(turn.milliseconds.round() as u64))
    }
}

/// What stands beside each step: the time of a slow turn, and the bot's debug text. If a last turn
/// made no jump, the last step has its note too.
pub fn notes(debug: &[String], turns: &[Turn], jumps: usize) -> Vec<String> {
    let note = |step: usize| {
        let slow =
            step.checked_sub(1).and_then(|index| turns.get(index)).filter(|turn| turn.is_slow());
        let time = slow.map_or(String::new(), |turn| {
            format!("{}, over CodinGame's {} ms\n", duration(turn), turn.allowed_milliseconds)
        });
        time + debug.get(step).map_or("", String::as_str)
    };
    let mut notes: Vec<_> = (0..=jumps).map(note).collect();
    let next = jumps + 1;
    if turns.len() > jumps || !note(next).is_empty() {
        notes[jumps] += &format!("\nTurn {next} made no jump. {}", note(next));
    }
    notes.iter().map(|note| note.trim().into()).collect()
}
