//! Messages about the heat map and the ranking. None claims more than is proven.

use knight_core::Level;
use knight_core::sweep::{BombResult, BudgetedSweep, Claim, Entry, JumpBounds, Ranking};
use knight_session::message;
use knight_session::message::Message;
use knight_session::wording::errors::ToMessage;

/// How many jumps the level's worst bomb takes.
pub fn level_bounds(bounds: JumpBounds) -> Message {
    let (bound, jumps) = (bounds.floor.jumps, bounds.guarantee);
    if bounds.is_unwinnable() {
        message!("level-unwinnable", jumps = bound, turns = bounds.turns)
    } else if bounds.claim(jumps) == Claim::Optimal {
        message!("level-guarantee-optimal", jumps = jumps)
    } else {
        message!("level-guarantee-bound", jumps = jumps, bound = bound)
    }
}

/// The level's bounds and, once the ranking is finished, which bombs it covers.
pub fn ranking(ranking: &Ranking) -> Vec<Message> {
    let coverage = ranking.is_finished().then(|| match ranking.is_sampled() {
        true => message!("ranking-sampled"),
        false => message!("ranking-exhaustive"),
    });
    [level_bounds(ranking.bounds())].into_iter().chain(coverage).collect()
}

/// The worst case of the games that were won. A sample gives only a lower bound on it.
pub fn worst_case(sweep: &BudgetedSweep) -> Message {
    match sweep.worst() {
        None => message!("worst-lost"),
        Some(jumps) if sweep.is_sampled() => message!("worst-sampled", jumps = jumps),
        Some(jumps) => message!("worst-exact", jumps = jumps),
    }
}

/// One bar of the histogram. `jumps` is `None` for the bombs that are never reached.
pub fn bar(jumps: Option<u32>, is_lost: bool, bombs: u64) -> Message {
    match jumps {
        None => message!("bar-never", bombs = bombs),
        Some(jumps) if is_lost => message!("bar-lost", jumps = jumps, bombs = bombs),
        Some(jumps) => message!("bar-won", jumps = jumps, bombs = bombs),
    }
}

/// What is proven of an entry's worst case, or why its strategy refuses the level.
pub fn claim(ranking: &Ranking, entry: &Entry) -> Option<Message> {
    let sweep = match &entry.sweep {
        Ok(sweep) => sweep,
        Err(refusal) => return Some(refusal.to_message()),
    };
    let claim = describe(ranking.claim(entry)?);
    Some(match sweep.longest().filter(|_| sweep.lost() > 0 && !sweep.is_sampled()) {
        Some(jumps) => message!("claim-without-limit", jumps = jumps, claim = claim),
        None => claim,
    })
}

fn describe(claim: Claim) -> Message {
    match claim {
        Claim::Optimal => message!("claim-optimal"),
        Claim::AboveOptimum(jumps) => message!("claim-above-optimum", jumps = jumps),
        Claim::AboveLowerBound(jumps) => message!("claim-above-bound", jumps = jumps),
        Claim::AtMostAboveLowerBound(jumps) => message!("claim-at-most-above-bound", jumps = jumps),
        Claim::Unproven => message!("claim-unproven"),
        Claim::NeverReaches { bombs, is_sampled: false } => message!("claim-misses", bombs = bombs),
        Claim::NeverReaches { bombs, is_sampled: true } => {
            message!("claim-misses-sampled", bombs = bombs)
        }
    }
}

/// A percentage, rounded down so that only all reads 100%, and only none reads 0%.
pub fn share_won(won: u64, played: u64) -> Message {
    match 1000 * won / played.max(1) {
        0 if won > 0 => message!("share-won-tiny"),
        tenths => message!("share-won", percent = tenths as f64 / 10.0),
    }
}

/// Which bombs the figures are about.
pub fn coverage(sweep: &BudgetedSweep) -> Message {
    let (done, planned) = (sweep.summary().bombs(), sweep.planned());
    let all = sweep.level().building().windows() - 1;
    match (sweep.is_finished(), sweep.is_sampled()) {
        (false, false) => message!("coverage-partial", done = done, planned = planned),
        (false, true) => message!("coverage-partial-sample", done = done, planned = planned),
        (true, false) => message!("coverage-exact", all = all),
        (true, true) => message!("coverage-sample", planned = planned, all = all),
    }
}

pub fn bomb_result(result: BombResult, level: Level) -> Message {
    let window = result.bomb;
    match result.jumps {
        None => message!("spot-never", window = window),
        Some(jumps) if result.is_lost(level) => {
            message!("spot-late", window = window, jumps = jumps, turns = level.turns())
        }
        Some(jumps) => message!("spot-won", window = window, jumps = jumps),
    }
}
