//! The heat map and the ranking in words. None claims more than is proven.

use knight_core::format::{Counted, Grouped, Percent, jumps};
use knight_core::game::Level;
use knight_core::sweep::{BombResult, BudgetedSweep, Claim, Entry, JumpBounds, Ranking};

/// What the level's worst bomb takes.
pub fn floor_sentence(bounds: JumpBounds) -> String {
    if bounds.is_unwinnable() {
        let at_least = if bounds.floor.is_exact { "" } else { "at least " };
        format!(
            "No strategy can win this level for every bomb: that takes {at_least}{}, and it \
             allows {}.",
            jumps(bounds.floor.jumps),
            bounds.turns
        )
    } else {
        format!(
            "The best strategy reaches any bomb here within {}, which is {}.",
            jumps(bounds.guarantee),
            describe(bounds.claim(bounds.guarantee))
        )
    }
}

/// The floor, and once the ranking is whole, which bombs it is of.
pub fn ranking(ranking: &Ranking) -> String {
    let coverage = match (ranking.is_finished(), ranking.is_sampled()) {
        (false, _) => "",
        (true, true) => " A sample is spread evenly, walls and corners included.",
        (true, false) => " Every bomb was played.",
    };
    floor_sentence(ranking.bounds()) + coverage
}

/// The worst case of the games that were won, which a sample can only bound from below.
pub fn worst_case(sweep: &BudgetedSweep) -> String {
    let sign = if sweep.is_sampled() { "≥" } else { "" };
    sweep.worst().map_or("lost".into(), |worst| format!("{sign}{worst}"))
}

/// One bar of the histogram.
pub fn bar(taken: Option<u32>, is_lost: bool, bombs: u64) -> String {
    let name = taken.map_or("Never reached".into(), |taken| jumps(taken).to_string());
    format!("{name}{}: {} of the bombs", if is_lost { ", lost" } else { "" }, Grouped(bombs))
}

/// What is proven of an entry's worst case, or why its strategy refuses the level.
pub fn claim(ranking: &Ranking, entry: &Entry) -> Option<String> {
    match &entry.sweep {
        Ok(sweep) => ranking.claim(entry).map(describe).map(|claim| {
            match sweep.longest().filter(|_| sweep.lost() > 0 && !sweep.is_sampled()) {
                Some(longest) => format!("{longest} if lost games go on: {claim}"),
                None => claim,
            }
        }),
        Err(refusal) => Some(refusal.to_string()),
    }
}

fn describe(claim: Claim) -> String {
    match claim {
        Claim::Optimal => "optimal".into(),
        Claim::AboveOptimum(above) => format!("{above} above the optimum"),
        Claim::AboveLowerBound(above) => format!("{above} above the floor"),
        Claim::AtMostAboveLowerBound(above) => format!("at most {above} above the floor"),
        Claim::Unproven => "other bombs may take longer".into(),
        Claim::NeverReaches { bombs, is_sampled: false } => {
            format!("does not reach {}", Counted(bombs, "bomb"))
        }
        Claim::NeverReaches { bombs, is_sampled: true } => {
            format!("does not reach {} of them", Grouped(bombs))
        }
    }
}

pub fn percent_won(sweep: &BudgetedSweep) -> String {
    Percent(sweep.won(), sweep.summary().bombs()).to_string()
}

/// Which bombs the figures are about.
pub fn coverage(sweep: &BudgetedSweep) -> String {
    let done = Grouped(sweep.summary().bombs());
    let all = Grouped(sweep.level().building().windows() - 1);
    let planned = Counted(sweep.planned(), "bomb");
    match (sweep.is_finished(), sweep.is_sampled()) {
        (false, false) => format!("{done} of {planned} played."),
        (false, true) => format!("{done} of a sample of {planned} played."),
        (true, false) => format!("Exact: every bomb played, {all} in all."),
        (true, true) => format!(
            "Sampled: {planned} of {all}, walls and corners included. Others may take longer."
        ),
    }
}

pub fn bomb_result(result: BombResult, level: Level) -> String {
    let bomb = result.bomb;
    let turns = level.turns();
    match result.jumps.map(jumps) {
        None => format!("Bomb at {bomb}: lost, and not reached."),
        Some(jumps) if result.is_lost(level) => {
            format!("Bomb at {bomb}: lost, as it takes {jumps} and the level allows {turns}.")
        }
        Some(jumps) => format!("Bomb at {bomb}: won in {jumps}."),
    }
}
