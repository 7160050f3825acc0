//! The state machine of a search.
//!
//! It finds a game that the bot loses, and screens every single step against that game first. If no
//! step is a fix, it rates the steps by partial progress, and screens pairs of them, best first. A
//! candidate that survives its screening gets the full check.

use std::collections::{HashMap, HashSet, VecDeque};

use itertools::Itertools;

use super::code::Code;
use super::edit::{Edit, Replacement, apply, merge};
use super::games::{Checklist, progress, rating_levels};
use super::report::{Checked, FixOutcome, FixReport};
use super::steps::{Clue, Step, steps};
use super::{Attempt, Syntax, mutations};
use crate::Verdict;
use knight_core::game::Level;
use knight_core::grid::Variant;
use knight_session::message;
use knight_session::message::Message;

/// Screening begins with this many of the games that most recently rejected a candidate.
const MAX_KILLERS: usize = 12;

/// A step that loses this much progress in the bot's own lost game is not worth rating.
const MAX_SETBACK: f64 = 0.2;

/// A rarer step than this is rated only if it gained in that game.
const MAX_COMMON_PRIORITY: i32 = 3;

/// How many points of priority a whole game's progress is worth.
const PROGRESS_WEIGHT: f64 = 50.0;

/// Two steps are paired if the product of their ranks is at most this. It allows about 25,000 pairs.
const MAX_RANK_PRODUCT: usize = 6000;

/// After this many hangs on one line, its other edits wait until the rest have been tried.
const MAX_HANGS_PER_LINE: u32 = 2;

/// What the driver plays next.
#[derive(Debug)]
pub enum Round {
    /// Many sources, most of which lose their first game. They may run in any fast way, with short
    /// timeouts, since a wrong verdict here cannot make a fix false.
    Screen(Vec<Attempt>),
    /// One source, to be built and run as the judge does.
    Check(Box<Attempt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Checks the unedited bot, to find a game that it loses.
    Original,
    /// The same with the full hunt, for a bot that passed the sampled one.
    OriginalInFull,
    Singles,
    Rating,
    Pairs,
    /// Screens the candidates that hung, or were put off because others did.
    Retries,
    Over(FixOutcome),
}

#[derive(Clone, Debug, Default)]
struct Candidate {
    /// Indices into the list of edits, in order.
    edits: Vec<usize>,
    /// The step that it is, if it is only one.
    step: Option<usize>,
    /// The games that its parts lost, which it is likeliest to lose too.
    killers: Vec<Level>,
}

/// What a step did by itself.
#[derive(Clone, Debug, Default)]
struct Effect {
    killer: Option<Level>,
    /// Whether it changed the jumps of the bot's lost game. One step of a pair has to.
    changes_loss: bool,
    /// Its progress minus that of the unedited bot.
    gain: f64,
}

pub struct Search {
    source: String,
    syntax: Syntax,
    variant: Variant,
    clue: Clue,
    checklist: Checklist,
    screening: Vec<Level>,
    phase: Phase,
    /// The game that the unedited bot loses.
    loss: Option<Verdict>,
    /// The unedited bot's mean progress in the rating games.
    base_rating: f64,
    edits: Vec<Edit>,
    steps: Vec<Step>,
    effects: Vec<Effect>,
    killers: Vec<Level>,
    hangs_by_line: HashMap<u32, u32>,
    queue: VecDeque<Candidate>,
    /// Simpler forms of a survivor, which are screened before it is checked.
    simplifications: Vec<Candidate>,
    postponed: Vec<Candidate>,
    /// The candidates of the current screening round.
    playing: Vec<Candidate>,
    /// Candidates that passed their screening, with the most natural last.
    survivors: Vec<Candidate>,
    seen: HashSet<Vec<Replacement>>,
    /// How many candidates have finished their screening.
    tried: usize,
    fix: Option<(Vec<Replacement>, Checked)>,
}

impl Search {
    pub fn new(source: String, syntax: Syntax, variant: Variant, clue: Clue) -> Self {
        let checklist = Checklist::sampled(variant);
        Self {
            source,
            syntax,
            variant,
            clue,
            screening: checklist.screening(),
            checklist,
            phase: Phase::Original,
            loss: None,
            base_rating: 0.0,
            edits: Vec::new(),
            steps: Vec::new(),
            effects: Vec::new(),
            killers: Vec::new(),
            hangs_by_line: HashMap::new(),
            queue: VecDeque::new(),
            simplifications: Vec::new(),
            postponed: Vec::new(),
            playing: Vec::new(),
            survivors: Vec::new(),
            seen: HashSet::new(),
            tried: 0,
            fix: None,
        }
    }

    /// A round of at most `size` attempts, until the search is over. It must be played to its end
    /// and recorded before the next is asked for.
    pub fn next_round(&mut self, size: usize) -> Option<Round> {
        loop {
            match self.phase {
                Phase::Over(_) => return None,
                Phase::Original | Phase::OriginalInFull => {
                    let levels = self.screening.iter().copied().chain(self.checklist.levels());
                    return Some(self.check(self.source.clone(), levels.collect()));
                }
                _ => {}
            }
            if self.simplifications.is_empty()
                && let Some(best) = self.survivors.last()
            {
                return Some(self.check(self.edited(best), self.checklist.levels().collect()));
            }
            self.playing = std::iter::from_fn(|| self.next_candidate()).take(size.max(1)).collect();
            if !self.playing.is_empty() {
                return Some(Round::Screen(
                    self.playing.iter().map(|it| self.attempt(it)).collect(),
                ));
            }
            if self.survivors.is_empty() {
                self.start_next_phase();
            }
        }
    }

    pub fn record(&mut self, round: Round) {
        match round {
            Round::Check(attempt) if self.loss.is_none() => self.record_original(*attempt),
            Round::Check(attempt) => self.record_check(*attempt),
            Round::Screen(attempts) => {
                for (candidate, attempt) in
                    std::mem::take(&mut self.playing).into_iter().zip(attempts)
                {
                    if self.phase == Phase::Rating {
                        self.record_rating(&candidate, &attempt);
                    } else {
                        self.record_screening(candidate, attempt);
                    }
                }
            }
        }
    }

    /// Moves up the steps that a clue points to. A driver that has no diagnosis yet can make one
    /// once the likeliest edits have failed.
    pub fn follow(&mut self, clue: &Clue) {
        let code = Code::new(&self.source, self.syntax);
        for step in &mut self.steps {
            step.priority -= clue.bonus(&code, &self.edits, step);
        }
        if self.phase == Phase::Singles {
            let priority =
                |candidate: &Candidate| candidate.step.map(|step| self.steps[step].priority);
            self.queue.make_contiguous().sort_by_key(priority);
        }
    }

    /// How many edited versions have been rejected so far, unless one is about to be checked.
    pub fn rejected(&self) -> Option<usize> {
        self.survivors.is_empty().then_some(self.tried)
    }

    /// What the search is doing in the current round.
    pub fn status(&self) -> Message {
        let tried = self.tried;
        match self.phase {
            Phase::Original | Phase::OriginalInFull => message!("fix-finding-loss"),
            _ if !self.survivors.is_empty() => message!("fix-checking"),
            Phase::Singles => message!("fix-trying-singles", tried = tried),
            _ => message!("fix-trying-pairs", tried = tried),
        }
    }

    /// A search that is not over is reported as having used up its `budget`, in seconds.
    pub fn report(&self, budget: u32) -> FixReport {
        let outcome = match self.phase {
            Phase::Over(outcome) => outcome,
            _ => FixOutcome::OutOfTime,
        };
        FixReport::new(outcome, &self.source, self.fix.clone(), self.tried, budget)
    }

    fn check(&self, source: String, levels: Vec<Level>) -> Round {
        Round::Check(Box::new(Attempt::until_loss(source, levels, true)))
    }

    fn replacements(&self, candidate: &Candidate) -> Option<Vec<Replacement>> {
        merge(candidate.edits.iter().map(|edit| &self.edits[*edit]))
    }

    fn edited(&self, candidate: &Candidate) -> String {
        apply(&self.source, 0..self.source.len(), &self.replacements(candidate).unwrap_or_default())
    }

    /// Lower for a more natural fix.
    fn cost(&self, candidate: &Candidate) -> (usize, u32) {
        (candidate.edits.len(), candidate.edits.iter().map(|edit| self.edits[*edit].cost).sum())
    }

    fn next_candidate(&mut self) -> Option<Candidate> {
        loop {
            let candidate = match self.simplifications.pop() {
                Some(simpler) => simpler,
                None if self.survivors.is_empty() => self.queue.pop_front()?,
                None => return None,
            };
            if self.phase == Phase::Rating {
                return Some(candidate);
            }
            let Some(replacements) = self.replacements(&candidate) else { continue };
            let hangs = |edit: &usize| self.hangs_by_line.get(&self.edits[*edit].line).copied();
            let may_hang =
                candidate.edits.iter().any(|edit| hangs(edit) >= Some(MAX_HANGS_PER_LINE));
            if may_hang && self.phase != Phase::Retries {
                self.postponed.push(candidate);
            } else if self.seen.insert(replacements) || self.phase == Phase::Retries {
                return Some(candidate);
            }
        }
    }

    fn attempt(&self, candidate: &Candidate) -> Attempt {
        let source = self.edited(candidate);
        if self.phase == Phase::Rating {
            return Attempt::rating(source, rating_levels(self.variant));
        }
        let mut levels = candidate.killers.clone();
        for level in self.killers.iter().chain(&self.screening) {
            if !levels.contains(level) {
                levels.push(*level);
            }
        }
        Attempt::until_loss(source, levels, self.phase == Phase::Retries)
    }

    fn record_original(&mut self, attempt: Attempt) {
        let Some(loss) = attempt.loss else {
            if self.phase == Phase::Original {
                // A fault this rare could slip through the sample again, so fixes get the full hunt too.
                self.checklist = Checklist::full(self.variant);
                self.phase = Phase::OriginalInFull;
            } else {
                self.phase = Phase::Over(FixOutcome::NotNeeded);
            }
            return;
        };
        let line = self.clue.line.or(loss.crash.as_ref().and_then(|crash| crash.line));
        let code = Code::new(&self.source, self.syntax);
        self.edits = mutations::edits(&code);
        self.steps = steps(&code, &self.edits);
        self.effects = vec![Effect::default(); self.steps.len()];
        self.queue =
            (0..self.steps.len()).map(|step| self.single(step, loss.replay.level())).collect();
        self.loss = Some(loss);
        self.phase = Phase::Singles;
        self.follow(&Clue { line, ..self.clue.clone() });
    }

    fn single(&self, step: usize, killer: Level) -> Candidate {
        Candidate { edits: self.steps[step].edits.clone(), step: Some(step), killers: vec![killer] }
    }

    fn record_screening(&mut self, candidate: Candidate, attempt: Attempt) {
        if let Some((step, original)) = candidate.step.zip(self.loss.as_ref()) {
            let is_unchanged =
                |loss: &Verdict| loss.replay == original.replay && loss.mistake == original.mistake;
            self.effects[step] = Effect {
                killer: attempt.loss.as_ref().map(|loss| loss.replay.level()),
                changes_loss: !attempt.loss.as_ref().is_some_and(is_unchanged),
                gain: match attempt.progress.first() {
                    Some(own) if !attempt.is_aborted() => own - progress(original),
                    _ => f64::NEG_INFINITY,
                },
            };
        }
        if attempt.has_hung && self.phase != Phase::Retries {
            return self.postpone_after_hang(candidate);
        }
        self.tried += 1;
        if attempt.has_passed() {
            self.add_survivor(candidate);
        } else if let Some(loss) = attempt.loss {
            self.add_killer(loss.replay.level());
        }
    }

    fn postpone_after_hang(&mut self, candidate: Candidate) {
        // An edit is not to blame for a hang if the unedited bot hangs too.
        if self.loss.as_ref().is_some_and(|original| !original.has_hung) {
            for edit in &candidate.edits {
                *self.hangs_by_line.entry(self.edits[*edit].line).or_default() += 1;
            }
        }
        self.postponed.push(candidate);
    }

    fn add_killer(&mut self, level: Level) {
        self.killers.retain(|killer| *killer != level);
        self.killers.insert(0, level);
        self.killers.truncate(MAX_KILLERS);
    }

    /// Pairs are not tried in order of cost, so a survivor may have a needless edit, or one for which
    /// its line has a more natural alternative.
    fn add_survivor(&mut self, survivor: Candidate) {
        for (position, edit) in survivor.edits.iter().enumerate() {
            let Edit { line, cost, .. } = self.edits[*edit];
            let is_cheaper =
                |other: &usize| self.edits[*other].line == line && self.edits[*other].cost < cost;
            let alternatives = (0..self.edits.len()).filter(is_cheaper).map(Some);
            for alternative in alternatives.chain([None]).filter(|_| survivor.edits.len() > 1) {
                let mut edits = survivor.edits.clone();
                edits.splice(position..=position, alternative);
                self.simplifications.push(Candidate { edits, ..Candidate::default() });
            }
        }
        let position =
            self.survivors.partition_point(|other| self.cost(other) > self.cost(&survivor));
        self.survivors.insert(position, survivor);
    }

    fn record_check(&mut self, attempt: Attempt) {
        let Some(candidate) = self.survivors.pop() else { return };
        if attempt.has_passed() {
            let Checklist { visible, submit, hunt } = &self.checklist;
            let checked = Checked {
                visible_tests: visible.len(),
                submit_games: submit.len(),
                hunt_games: hunt.len(),
                excused_losses: attempt.excused,
            };
            self.fix = self.replacements(&candidate).zip(Some(checked));
            self.phase = Phase::Over(FixOutcome::Fixed);
        } else if let Some(loss) = attempt.loss {
            let level = loss.replay.level();
            self.add_killer(level);
            // A game that screening missed stays in it for good.
            self.screening.insert(0, level);
            if let Some(step) = candidate.step {
                self.effects[step].killer = Some(level);
            }
        }
    }

    fn record_rating(&mut self, candidate: &Candidate, attempt: &Attempt) {
        match candidate.step {
            None => self.base_rating = attempt.mean_progress(),
            Some(step) => {
                let effect = &mut self.effects[step];
                // The lost game counts as a quarter, since the rating games may not show its fault.
                effect.gain =
                    0.25 * effect.gain + 0.75 * (attempt.mean_progress() - self.base_rating);
            }
        }
    }

    fn start_next_phase(&mut self) {
        (self.phase, self.queue) = match self.phase {
            Phase::Singles => (Phase::Rating, self.steps_to_rate()),
            Phase::Rating => (Phase::Pairs, self.pairs()),
            Phase::Pairs => (Phase::Retries, std::mem::take(&mut self.postponed).into()),
            _ => (Phase::Over(FixOutcome::NotFound), VecDeque::new()),
        };
    }

    /// The unedited bot comes first, since the others are compared with it.
    fn steps_to_rate(&self) -> VecDeque<Candidate> {
        let is_promising = |(step, effect): &(usize, &Effect)| {
            let is_common = self.steps[*step].priority <= MAX_COMMON_PRIORITY;
            effect.changes_loss && effect.gain > if is_common { -MAX_SETBACK } else { 0.0 }
        };
        let mut queue: VecDeque<_> = (self.effects.iter().enumerate().filter(is_promising))
            .filter_map(|(step, effect)| Some(self.single(step, effect.killer?)))
            .collect();
        if !queue.is_empty() {
            queue.push_front(Candidate::default());
        }
        queue
    }

    fn pairs(&self) -> VecDeque<Candidate> {
        let score = |step: &usize| {
            f64::from(self.steps[*step].priority) - PROGRESS_WEIGHT * self.effects[*step].gain
        };
        let ranked = (0..self.steps.len())
            .filter(|step| {
                self.effects[*step].killer.is_some() && self.effects[*step].gain.is_finite()
            })
            .sorted_by(|one, other| score(one).total_cmp(&score(other)))
            .collect_vec();
        let ranks = (1..=ranked.len()).flat_map(|first| {
            (first + 1..=ranked.len().min(MAX_RANK_PRODUCT / first))
                .map(move |second| [first, second])
        });
        ranks
            .sorted_by_key(|[first, second]| first * second)
            .map(|ranks| ranks.map(|rank| ranked[rank - 1]))
            .filter(|pair| pair.iter().any(|step| self.effects[*step].changes_loss))
            .map(|pair| Candidate {
                edits: pair.iter().flat_map(|step| &self.steps[*step].edits).copied().collect(),
                step: None,
                killers: pair
                    .iter()
                    .filter_map(|step| self.effects[*step].killer)
                    .dedup()
                    .collect(),
            })
            .collect()
    }
}
