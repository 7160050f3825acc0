//! What all of a bot's games show together: its limits, and the one thing to mend.

use super::across_games::{
    beyond_the_wall, fits_swapped, height_first, limits_as_seen, overwork, same_jumps,
};
use super::blame::cause_of;
use super::{Blame, Grounds, Mistake, Verdict};
use crate::review::{Cause, Evidence};
use crate::values::{Fault, FaultKind, Limits, Recording};

/// A cause that fewer of the bot's own losses show needs so many games in all.
const AMPLE_GAMES: usize = 3;

/// A cycle or a timeout that comes after these may well be the symptom of some other fault.
pub(super) const EARLY_TURNS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub limits: Limits,
    has_values: bool,
    /// The bot's one diagnosis, and the game that shows it best. A bot that lost nothing has none.
    pub diagnosis: Option<(Blame, Verdict)>,
    /// Whether that game is none of those that count, but one of the study's.
    pub is_from_study: bool,
}

/// A game, and whether it counts: the study's are only evidence.
pub(super) struct Game<'a> {
    pub verdict: &'a Verdict,
    pub recording: Recording,
    pub counts: bool,
}

impl Findings {
    /// `counted` has the worst game of each hunt.
    pub fn of(counted: &[&Verdict], study: &[Verdict]) -> Self {
        let own = counted.iter().map(|game| (*game, true));
        let extra =
            study.iter().filter(|game| counted.iter().all(|other| other.replay != game.replay));
        let game =
            |(verdict, counts)| Game { verdict, recording: Verdict::recording(verdict), counts };
        let games: Vec<_> = own.chain(extra.map(|game| (game, false))).map(game).collect();

        let recordings: Vec<_> =
            games.iter().map(|game| &game.recording).filter(|game| game.has_values()).collect();
        let mut findings = Self {
            limits: Limits::find(&recordings),
            has_values: !recordings.is_empty(),
            ..Self::default()
        };
        let Some((blame, game)) = findings.diagnose(&games) else { return findings };
        findings.limits = match (blame.cause, &blame.grounds) {
            (_, Grounds::HeightFirst { .. }) => {
                limits_as_seen(&games, Recording::with_size_swapped)
            }
            // It may have swapped what it reads or what it prints, so its limits cannot be told.
            (_, Grounds::FitsSwapped) => Limits::default(),
            // Its limits follow the windows where it believes that it has landed.
            (Some(Cause::SwappedAxes), _) => {
                limits_as_seen(&games, |game| Some(game.with_jumps_swapped()))
            }
            _ => findings.limits,
        };
        findings.is_from_study = counted.iter().all(|own| own.replay != game.replay);
        Self { diagnosis: Some((blame, game.clone())), ..findings }
    }

    /// Whether its search is at fault, and it has shown no values that could say where.
    pub fn needs_values(&self) -> bool {
        !self.has_values
            && self.diagnosis.as_ref().is_some_and(|(blame, game)| {
                blame.grounds != Grounds::Mistake && !game.is_of_other_variant()
            })
    }

    /// What one game is blamed on. It names no cause that may be a symptom of the bot's own,
    /// except a cycle, which is there for anyone to see.
    pub fn blame(&self, game: &Verdict) -> Option<Blame> {
        let own = self.diagnosis.as_ref();
        if let Some((blame, _)) = own.filter(|(blame, shown)| {
            shown.replay == game.replay && blame.grounds != Grounds::Mistake
        }) {
            return Some(blame.clone());
        }
        let own = own.and_then(|(blame, _)| blame.cause);
        self.blame_allowing(game, |cause| {
            own.is_none_or(|own| cause <= own) || cause == Cause::Cycle
        })
    }

    /// A dropped window can lead to a crash, but a forgotten limit only wastes jumps.
    fn fault(&self, game: &Verdict, recording: &Recording) -> Option<Fault> {
        let is_of_the_search = game.mistake.as_ref().is_none_or(Mistake::is_of_the_search);
        self.limits
            .fault(recording)
            .filter(|fault| fault.kind != FaultKind::Forgotten || is_of_the_search)
    }

    fn blame_allowing(&self, game: &Verdict, is_allowed: impl Fn(Cause) -> bool) -> Option<Blame> {
        let recording = game.recording();
        let fault = (game.is_own_loss() && !game.is_of_other_variant())
            .then(|| self.fault(game, &recording));
        match fault.flatten().filter(|fault| is_allowed(cause_of(fault))) {
            Some(fault) => Some(Blame::of_values(&game.replay, fault)),
            None => Some(Blame::of_jumps(game.diagnosis(is_allowed)?, &self.limits, &recording)),
        }
    }

    fn diagnose<'a>(&self, games: &[Game<'a>]) -> Option<(Blame, &'a Verdict)> {
        let counted = || games.iter().filter(|game| game.counts).map(|game| game.verdict);
        let Some(first) = counted().find(|game| game.is_own_loss()) else {
            // No fault is named, but a test that was lost can still be won.
            return counted()
                .filter(|game| game.replay.level().slug().is_some())
                .find_map(|game| Some((self.blame(game)?, game)));
        };
        if first.is_of_other_variant() {
            return Some((self.blame(first)?, first));
        }
        // Until a bot can read and write, its search is beside the point.
        let is_broken = |game: &&Verdict| {
            let is_basic =
                |mistake: &Mistake| !mistake.is_of_the_search() && !mistake.is_overwork();
            game.mistake.as_ref().is_some_and(is_basic)
                && self.fault(game, &game.recording()).is_none()
        };
        if let Some(game) = counted().find(is_broken) {
            return Some((Blame::of_mistake(game), game));
        }
        let found = [
            same_jumps(games),
            self.habit(games),
            height_first(games),
            fits_swapped(games),
            overwork(games),
        ];
        let is_late = |game: &&Verdict| game.mistake.as_ref().is_some_and(Mistake::is_overwork);
        let endless = counted().find(is_late).map(|game| (Blame::of_mistake(game), game));
        let named = found.into_iter().flatten().min_by_key(|(blame, _)| blame.cause);
        let (mut blame, game) = match named {
            Some(named) if endless.is_none() || named.0.cause <= Some(Cause::TooMuchWork) => named,
            _ => endless.unwrap_or_else(|| {
                (self.blame_allowing(first, |_| false).unwrap_or(Blame::of_mistake(first)), first)
            }),
        };
        if let Grounds::Jumps(diagnosis, _) = blame.grounds {
            let is_explained =
                self.limits.are_certain() || diagnosis.is_at_centre || blame.turn <= EARLY_TURNS;
            blame.cause = blame.cause.filter(|cause| *cause != Cause::Cycle || is_explained);
        }
        Some((beyond_the_wall(blame, games), game))
    }

    /// The first cause in their order that enough losses show.
    fn habit<'a>(&self, games: &[Game<'a>]) -> Option<(Blame, &'a Verdict)> {
        let losses: Vec<_> = games.iter().filter(|game| game.verdict.is_own_loss()).collect();
        let of_values: Vec<_> = losses
            .iter()
            .map(|game| self.fault(game.verdict, &game.recording).as_ref().map(cause_of))
            .collect();
        // One faulty line can look like another where the range is narrow, so the commonest counts.
        let times =
            |cause: &Cause| of_values.iter().filter(|other| **other == Some(*cause)).count();
        let commonest =
            of_values.iter().flatten().copied().max_by_key(|cause| (times(cause), *cause));
        let vote = |(game, of_values): (&&Game, &Option<Cause>)| {
            let of_jumps = Evidence::find(&game.verdict.replay).map(|evidence| evidence.cause);
            let swaps = of_jumps.filter(|cause| *cause == Cause::SwappedAxes);
            swaps.or(of_values
                .map_or(of_jumps, |cause| commonest.filter(|commonest| *commonest == cause)))
        };
        let votes: Vec<_> = losses.iter().zip(&of_values).map(vote).collect();
        let mut causes: Vec<_> = votes.iter().flatten().copied().collect();
        causes.sort();
        causes.dedup();
        // To be stuck is a graver fault than to waste a few jumps.
        let games_with = |cause| votes.iter().filter(|vote| **vote == Some(cause)).count();
        causes.retain(|cause| {
            !matches!(cause, Cause::Wall | Cause::UnevenCuts)
                || games_with(*cause) > games_with(Cause::Cycle)
        });
        let counted = losses.iter().filter(|game| game.counts).count();
        causes.into_iter().find_map(|cause| {
            let shown: Vec<_> = losses
                .iter()
                .zip(&votes)
                .filter(|(_, vote)| **vote == Some(cause))
                .map(|(game, _)| game)
                .collect();
            let own = shown.iter().filter(|game| game.counts).count();
            (3 * own >= counted
                || shown.len() >= AMPLE_GAMES
                || (own > 0 && commonest == Some(cause)))
            .then_some(())?;
            shown.iter().find_map(|game| {
                let blame = self.blame_allowing(game.verdict, |other| other == cause)?;
                (blame.cause == Some(cause)).then_some((blame, game.verdict))
            })
        })
    }
}
