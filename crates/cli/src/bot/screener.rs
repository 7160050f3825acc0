//! Plays many edited versions of one bot, each for only a few games, in the cheapest way that its
//! language allows.

use std::collections::HashMap;

use rayon::prelude::*;

use super::bundle::{Bundler, Member};
use super::host::HostError;
use super::host_pool::HostPool;
use super::{Bot, BotError, Language, Program, TimeLimits, Transcript, game};
use knight_core::game::Level;
use knight_judge::fix::Attempt;
use knight_judge::{DueGame, Recording};

/// A first turn in a warm host or a C++ process starts no interpreter, so a hang shows this soon.
const QUICK_FIRST_TURN_MS: u32 = 200;

/// The versions in a thread's first bundle, and in its largest. The likeliest edits come first, so a
/// small bundle often has the fix.
const BUNDLE_SIZES: (usize, usize) = (60, 240);

/// Enough versions for each thread that it seldom waits for the others.
const SCRIPTS_PER_THREAD: usize = 16;

type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);

pub struct Screener<'a> {
    bot: &'a Bot,
    language: &'static Language,
    /// `None` unless the unedited bot can play in a host.
    hosts: Option<HostPool>,
    /// Whether the hosts take the source as it is.
    is_script: bool,
    bundler: Option<Bundler>,
    bundle_size: usize,
    /// Compiled versions by source, since some are replayed. `None` if the version does not compile.
    members: HashMap<String, Option<Member>>,
}

impl<'a> Screener<'a> {
    /// `level` is for one game that shows whether the bot can play in a host.
    pub fn new(bot: &'a Bot, language: &'static Language, level: Level) -> Self {
        let host = bot.program.build_host().map(|(words, code)| (HostPool::new(words), code));
        let host = host.filter(|(hosts, code)| {
            let played = hosts.play(&bot.program, code, level, bot.limits);
            matches!(played, Ok(_) | Err(HostError::TimedOut))
        });
        Self {
            bot,
            language,
            is_script: host.as_ref().is_some_and(|(_, code)| code == bot.source()),
            bundler: Bundler::of(language).filter(|it| *it == Bundler::Cpp || host.is_some()),
            hosts: host.map(|(hosts, _)| hosts),
            bundle_size: BUNDLE_SIZES.0,
            members: HashMap::new(),
        }
    }

    /// How many attempts the next round should have.
    pub fn round_size(&self) -> usize {
        let per_thread = match self.bundler {
            Some(_) => self.bundle_size,
            None if self.is_script => SCRIPTS_PER_THREAD,
            None => 2,
        };
        per_thread * rayon::current_num_threads()
    }

    /// Fails with [`BotError::Interrupted`] as soon as `should_stop` returns true.
    pub fn play(
        &mut self,
        attempts: &mut [Attempt],
        should_stop: ShouldStop,
    ) -> Result<(), BotError> {
        self.build_bundles(attempts, should_stop)?;
        let attempts = attempts.par_iter_mut().with_max_len(1);
        attempts.try_for_each(|attempt| self.play_attempt(attempt, should_stop))
    }

    fn build_bundles(
        &mut self,
        attempts: &[Attempt],
        should_stop: ShouldStop,
    ) -> Result<(), BotError> {
        let Some(bundler) = self.bundler else { return Ok(()) };
        let sources = attempts.iter().map(Attempt::source);
        let new: Vec<_> = sources.filter(|source| !self.members.contains_key(*source)).collect();
        let build =
            |chunk| bundler.build(self.language, self.bot.source(), chunk, &mut || should_stop());
        let bundles =
            new.par_chunks(self.bundle_size).map(build).collect::<Result<Option<Vec<_>>, _>>()?;
        match bundles {
            Some(bundles) => {
                let sources = new.into_iter().map(String::from);
                self.members.extend(sources.zip(bundles.into_iter().flatten()));
                self.bundle_size = (2 * self.bundle_size).min(BUNDLE_SIZES.1);
            }
            None => self.bundler = None,
        }
        Ok(())
    }

    fn play_attempt(&self, attempt: &mut Attempt, should_stop: ShouldStop) -> Result<(), BotError> {
        let full = self.bot.limits;
        // A JVM that has just started needs its whole first turn.
        let is_patient = attempt.is_retry() || self.bundler == Some(Bundler::Java);
        let first_turn_ms = QUICK_FIRST_TURN_MS.max(full.turn_ms).min(full.first_turn_ms);
        let limits = if is_patient { full } else { TimeLimits { first_turn_ms, ..full } };
        let due = |level| DueGame { level, recording: Recording::Off, is_extra: false };
        match (self.members.get(attempt.source()), &self.hosts) {
            (Some(None), _) => attempt.reject(),
            (Some(Some(member)), Some(hosts)) => {
                let code = member.java_code();
                play_games(attempt, should_stop, |level| {
                    hosts.play(&self.bot.program, &code, level, limits)
                })?;
            }
            (Some(Some(Member { program, index })), None) => {
                play_games(attempt, should_stop, |level| {
                    let mut command = program.command();
                    command.arg(index.to_string());
                    Ok(game::play_command(program, command, due(level), limits)?)
                })?
            }
            (None, Some(hosts)) if self.is_script => {
                let code = attempt.source().to_owned();
                play_games(attempt, should_stop, |level| {
                    hosts.play(&self.bot.program, &code, level, limits)
                })?;
            }
            (None, _) => {
                match Program::of_source(self.language, attempt.source().into(), &mut || {
                    should_stop()
                }) {
                    Ok(program) => play_games(attempt, should_stop, |level| {
                        Ok(game::play(&program, due(level), full)?)
                    })?,
                    Err(error) if error.is_in_source() => attempt.reject(),
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }
}

impl BotError {
    /// Whether another source might have built.
    pub fn is_in_source(&self) -> bool {
        matches!(self, Self::Compile { .. } | Self::Python2 | Self::NoEntry(_))
    }
}

fn play_games(
    attempt: &mut Attempt,
    should_stop: ShouldStop,
    play: impl Fn(Level) -> Result<Transcript, HostError>,
) -> Result<(), BotError> {
    while let Some(level) = attempt.levels_left().first() {
        if should_stop() {
            return Err(BotError::Interrupted);
        }
        match play(*level) {
            Ok(game) => attempt.record(game.trial().verdict()),
            Err(HostError::TimedOut) => attempt.time_out(),
            Err(HostError::Unsupported) => attempt.reject(),
            Err(HostError::Other(error)) => return Err(error),
        }
    }
    Ok(())
}
