use knight_core::strategy::play;
use knight_core::sweep::{Budget, BudgetedSweep, HeatMap, Measure, Ranking};
use knight_core::{Bomb, Level, Outcome, Strategy};
use knight_english::english;
use knight_judge::wording;
use knight_oracle::every_window;

fn finished(slug: &str, budget: impl Fn(Strategy) -> Budget) -> Ranking {
    let mut ranking = Ranking::new(Level::official(slug).unwrap(), budget);
    while !ranking.is_finished() {
        ranking.advance(1000);
    }
    ranking
}

fn claim(ranking: &Ranking, strategy: Strategy) -> String {
    let mut entries = ranking.by(Measure::Worst).into_iter();
    english(
        &wording::sweep::claim(
            ranking,
            entries.find(|(_, entry)| entry.strategy == Some(strategy)).unwrap().1,
        )
        .unwrap(),
    )
}

/// The worst case, the mean and the games lost, from playing each bomb by itself.
fn played_one_by_one(level: Level, strategy: Strategy) -> [f64; 3] {
    let bombs = every_window(level.building()).filter(|bomb| *bomb != level.start());
    let reached = |bomb| {
        let replay = play(level.with_bomb(Bomb::At(bomb)).unwrap(), strategy).unwrap();
        (replay.outcome() == Some(Outcome::Won)).then_some(replay.jumps().len() as f64)
    };
    let games: Vec<_> = bombs.map(reached).collect();
    let won: Vec<_> = games.iter().flatten().copied().collect();
    let worst = won.iter().copied().fold(0.0, f64::max);
    [worst, won.iter().sum::<f64>() / won.len() as f64, (games.len() - won.len()) as f64]
}

/// A bot that makes the jumps of `strategy`, after it has played so many of its games.
fn bot(level: Level, strategy: Strategy, games: usize) -> BudgetedSweep {
    let replays = BudgetedSweep::levels_for_bot(level).into_iter().map(|game| play(game, strategy));
    let jumps = replays.flatten().take(games).map(|replay| {
        (replay.outcome() == Some(Outcome::Won)).then_some(replay.jumps().len() as u32)
    });
    BudgetedSweep::of_bot(level, jumps.collect())
}

#[test]
fn a_bot_that_jumps_as_a_strategy_does_gets_its_place_and_its_heat_map() {
    let level = Level::official("ep2-lesser-jumps").unwrap();
    let mut ranking = finished("ep2-lesser-jumps", Budget::of);
    ranking.set_bot(Some(bot(level, Strategy::Gangrene, 100)));
    assert!(!ranking.is_finished());
    ranking.set_bot(Some(bot(level, Strategy::Gangrene, usize::MAX)));
    let places = ranking.by(Measure::Mean);
    let place = |strategy| places.iter().find(|(_, entry)| entry.strategy == strategy).unwrap().0;
    assert_eq!((places.len(), place(None)), (8, place(Some(Strategy::Gangrene))));

    let maps = [
        HeatMap::of(bot(level, Strategy::Gangrene, usize::MAX)),
        HeatMap::new(level, Strategy::Gangrene, Budget::of(Strategy::Gangrene)).unwrap(),
    ];
    let [of_bot, of_strategy] = maps.map(|mut map| {
        map.advance(u32::MAX);
        map.pixels()
    });
    assert_eq!(of_bot, of_strategy);
}

#[test]
fn a_bots_sample_of_a_large_building_leaves_no_patch_empty() {
    let level = Level::official("ep2-so-many-windows").unwrap();
    let mut map = HeatMap::of(bot(level, Strategy::Best, usize::MAX));
    map.advance(0);
    assert!(map.sweep().is_sampled() && map.sweep().is_finished());
    assert!((0..22 * 22).all(|patch| map.result(patch % 22, patch / 22).is_some()));
}

#[test]
fn figures_and_order_agree_with_playing_each_bomb() {
    for (slug, strategies) in [("ep2-lesser-jumps", 7), ("ep1-correct-cutting", 4)] {
        let level = Level::official(slug).unwrap();
        let ranking = finished(slug, Budget::of);
        for (column, measure) in [Measure::Worst, Measure::Mean, Measure::Won].iter().enumerate() {
            let mut costs = Vec::new();
            for (place, entry) in ranking.by(*measure) {
                let sweep = entry.finished().unwrap();
                let mut figures = played_one_by_one(level, entry.strategy.unwrap());
                let native = entry.strategy.unwrap().sweep(level).unwrap();
                assert_eq!((sweep.worst(), sweep.mean()), (native.worst(), native.mean()));
                let lost = sweep.lost() as f64;
                assert_eq!([sweep.worst().unwrap().into(), sweep.mean().unwrap(), lost], figures);
                figures[0] += 1000.0 * lost;
                let ahead = costs.iter().filter(|cost| **cost < figures[column]).count();
                assert_eq!(place, Some(ahead + 1));
                costs.push(figures[column]);
            }
            assert!(costs.is_sorted() && costs.len() == strategies, "{slug}: {costs:?}");
        }
    }
}

#[test]
fn a_worst_case_is_called_optimal_only_when_it_meets_the_floor() {
    assert_eq!(claim(&finished("ep2-a-lot-of-jumps", Budget::of), Strategy::Best), "optimal");
    assert_eq!(
        claim(&finished("ep2-lesser-jumps", Budget::of), Strategy::Best),
        "1 above the lower bound"
    );
}

#[test]
fn a_sample_claims_no_bound_but_the_guarantee_of_best() {
    let ranking = finished("ep2-so-many-windows", |_| Budget { exact: 0, sample: 25 });
    let above = ranking.bounds().guarantee - 23;
    assert_eq!(claim(&ranking, Strategy::Best), format!("at most {above} above the lower bound"));
    assert_eq!(claim(&ranking, Strategy::Mirror), "other bombs may take longer");
    assert!(claim(&ranking, Strategy::Kameleono).contains("at most 1,000,000"));
    assert_eq!(ranking.by(Measure::Worst).last().unwrap().0, None);
}
