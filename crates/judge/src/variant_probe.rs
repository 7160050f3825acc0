//! Finding out which variant a bot plays, from at most four short games.
//!
//! A variant gets a pair of games whose bombs lie in opposite directions. A bot that cannot read a
//! variant's hints jumps alike in both, or not at all. Whoever runs the bot plays
//! [`VariantProbe::next_level`] and hands the verdict back.

use super::{Mistake, Verdict};
use crate::diagnosis::misreads_directions;
use knight_core::game::{Bomb, Level, Replay};
use knight_core::grid::{Building, Variant, Window};

/// Too large for a win by luck, and small enough for a bot that marks every window.
const SIZE: (u32, u32) = (101, 77);
const START: Window = Window::new(47, 40);
const BOMBS: [Window; 2] = [Window::new(83, 12), Window::new(14, 66)];

/// So few that a bot which rounds badly has not stalled yet.
const DIRECTIONAL_TURNS: u32 = 5;

/// Enough for any bot that halves to win.
const WARMER_COLDER_TURNS: u32 = 40;

/// Once the bot's turns have taken this long in all, no further game begins: a bot that hangs, or
/// crashes its interpreter, would do so in each of them.
const PROBE_BUDGET_MS: f64 = 3000.0;

/// A probe in progress.
#[derive(Clone, Debug, Default)]
pub struct VariantProbe {
    directional: Vec<Verdict>,
    warmer_colder: Vec<Verdict>,
    /// The variant whose hints the source spells out.
    guess: Option<Variant>,
    spent_ms: f64,
}

impl VariantProbe {
    /// `guess` is the variant that the bot's source suggests, if there is a source.
    pub fn new(guess: Option<Variant>) -> Self {
        Self { guess, ..Self::default() }
    }

    /// The game to play now, until the probe is over.
    pub fn next_level(&self) -> Option<Level> {
        self.next_planned().filter(|_| self.spent_ms < PROBE_BUDGET_MS)
    }

    /// Charges a game's time to the probe's budget. An interpreter crash uses up the whole budget.
    pub fn spend(&mut self, verdict: &Verdict) {
        if verdict.has_hung
            && matches!(verdict.mistake, Some(Mistake::Threw(..) | Mistake::StackOverflow))
        {
            self.spent_ms += PROBE_BUDGET_MS;
        }
        self.spent_ms += verdict.turns.iter().map(|turn| turn.milliseconds).sum::<f64>();
    }

    fn next_planned(&self) -> Option<Level> {
        next_of_pair(&self.directional, Variant::Directional, DIRECTIONAL_TURNS).or_else(|| {
            // For a bot that follows directions, one warmer-colder game shows whether it plays both.
            let is_settled = self.follows_directions() && !self.warmer_colder.is_empty();
            next_of_pair(&self.warmer_colder, Variant::WarmerColder, WARMER_COLDER_TURNS)
                .filter(|_| !is_settled)
        })
    }

    /// Takes the result of [`Self::next_level`].
    pub fn record(&mut self, verdict: Verdict) {
        self.spend(&verdict);
        match verdict.replay.level().variant() {
            Variant::Directional => self.directional.push(verdict),
            Variant::WarmerColder => self.warmer_colder.push(verdict),
        }
    }

    /// The variant that the bot plays, judged by its games or else by its source. `None` if the bot
    /// plays both, or if the probe is not over.
    pub fn variant(&self) -> Option<Variant> {
        if self.next_planned().is_some() {
            return self.guess.filter(|_| self.next_level().is_none());
        }
        let wins_warmer_colder = self.warmer_colder.iter().all(Verdict::is_won);
        if self.follows_directions() {
            return (!wins_warmer_colder).then_some(Variant::Directional);
        }
        if !wins_warmer_colder && self.misreads_directions() {
            return Some(Variant::Directional);
        }
        // A broken bot may react to a letter of the other variant's hints, such as the R of WARMER.
        let reads_only_warmth =
            jumps_differ(&self.warmer_colder) && !jumps_differ(&self.directional);
        let likeliest = self.guess.or(reads_only_warmth.then_some(Variant::WarmerColder));
        if wins_warmer_colder { Some(Variant::WarmerColder) } else { likeliest }
    }

    /// Whether the bot bisects by the directions, but inverts them or swaps its axes.
    fn misreads_directions(&self) -> bool {
        jumps_differ(&self.directional) && misreads_directions(&self.directional)
    }

    /// Whether four jumps in five went the way of their hint, which chance hardly ever does.
    fn follows_directions(&self) -> bool {
        let replays = || self.directional.iter().map(|verdict| &verdict.replay);
        let jumps: usize = replays().map(|replay| replay.jumps().len()).sum();
        let followed: usize = replays().map(jumps_along_their_hint).sum();
        jumps_differ(&self.directional) && 5 * followed >= 4 * jumps
    }
}

/// After a hang, the second game stops short of the turn that hung, since a hang is slow.
fn next_of_pair(played: &[Verdict], variant: Variant, turns: u32) -> Option<Level> {
    let bomb = Bomb::At(*BOMBS.get(played.len())?);
    let hung = played.first().filter(|first| first.has_hung);
    let turns = hung.map_or(turns, |first| first.replay.jumps().len() as u32);
    let level = Level::new(variant, Building::new(SIZE.0, SIZE.1).ok()?, START).ok()?;
    // No level has zero turns, so a bot that hung at once gets no second game.
    level.with_bomb(bomb).ok()?.with_turns(turns).ok()
}

fn jumps_differ(pair: &[Verdict]) -> bool {
    let [one, other] = pair else { return false };
    one.replay.jumps().iter().zip(other.replay.jumps()).any(|(one, other)| one != other)
}

/// The jumps that went the hint's way on some axis, and against it on none.
fn jumps_along_their_hint(replay: &Replay) -> usize {
    let is_along = |step: &usize| {
        let (right, down) = replay.hints()[*step].direction().unwrap_or_default();
        let from = replay.knight_at(*step);
        let to = replay.jumps()[*step];
        let gains = [right * to.x.cmp(&from.x) as i32, down * to.y.cmp(&from.y) as i32];
        gains.contains(&1) && !gains.contains(&-1)
    };
    (0..replay.jumps().len()).filter(is_along).count()
}
