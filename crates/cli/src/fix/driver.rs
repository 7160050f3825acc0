//! Plays the rounds of a fix search with processes, for `knight fix` and for `knight serve`.

use std::ops::ControlFlow;

use crate::bot::{Bot, BotError, Language, Program, Screener, interrupt};
use knight_core::grid::Variant;
use knight_judge::fix::{Attempt, Clue, Round, Search, Syntax};
use knight_judge::{DueGame, Recording};

pub struct Driver<'a> {
    pub bot: &'a Bot,
    pub language: &'static Language,
    /// Polled between games and while a compiler runs.
    pub should_stop: &'a (dyn Fn() -> bool + Sync),
}

impl Driver<'_> {
    /// Returns the search once it is over, or once `should_stop` has returned true. Calls `on_round`
    /// before each round is played.
    pub fn search(
        &self,
        variant: Variant,
        clue: Clue,
        on_round: impl FnMut(&mut Search) -> Result<(), BotError>,
    ) -> Result<Search, BotError> {
        let syntax = Syntax::of_extension(self.language.extensions[0]);
        let mut search = Search::new(self.bot.source().into(), syntax, variant, clue);
        match self.play_rounds(&mut search, on_round) {
            Ok(()) | Err(BotError::Interrupted) => interrupt::check().map(|()| search),
            Err(error) => Err(error),
        }
    }

    fn play_rounds(
        &self,
        search: &mut Search,
        mut on_round: impl FnMut(&mut Search) -> Result<(), BotError>,
    ) -> Result<(), BotError> {
        let mut screener: Option<Screener> = None;
        while let Some(mut round) =
            search.next_round(screener.as_ref().map_or(1, Screener::round_size))
        {
            on_round(search)?;
            match (&mut round, &mut screener) {
                (Round::Screen(attempts), Some(screener)) => {
                    screener.play(attempts, self.should_stop)?
                }
                (Round::Screen(_), None) => unreachable!("a search begins with a check"),
                (Round::Check(attempt), _) => {
                    let level = attempt.levels_left()[0];
                    self.check(attempt)?;
                    screener.get_or_insert_with(|| Screener::new(self.bot, self.language, level));
                }
            }
            search.record(round);
        }
        Ok(())
    }

    fn check(&self, attempt: &mut Attempt) -> Result<(), BotError> {
        if attempt.source() == self.bot.source() {
            return self.play_as_judge(self.bot, attempt);
        }
        match Program::of_source(self.language, attempt.source().into(), &mut || {
            (self.should_stop)()
        }) {
            Ok(program) => self.play_as_judge(&self.bot.with_program(program), attempt),
            Err(error) if error.is_in_source() => {
                attempt.reject();
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    /// A batch of one game gets a real process, so each visible test is a batch of its own.
    fn play_as_judge(&self, bot: &Bot, attempt: &mut Attempt) -> Result<(), BotError> {
        while let levels @ [first, ..] = attempt.levels_left() {
            if (self.should_stop)() {
                return Err(BotError::Interrupted);
            }
            let batch = if first.slug().is_some() { &levels[..1] } else { levels };
            let due = |&level| DueGame { level, recording: Recording::Off, is_extra: false };
            let games: Vec<_> = batch.iter().map(due).collect();
            bot.play_each::<BotError>(
                &games,
                || !(self.should_stop)(),
                |game| {
                    attempt.record(game.trial().verdict());
                    let is_over = attempt.levels_left().is_empty();
                    Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
                },
            )?;
        }
        Ok(())
    }
}
