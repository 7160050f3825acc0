//! The numbers in `tutorial.html`.
//!
//! Each is in a `<span data-check="jumps strategy=mirror">`: what to work out, then words that
//! change the game of the section's figure. With a `level` among them, they replace that game.

use shadows_of_the_knight::internal::{Playback, Search, Sweep, Word, Words, guarantee};

const PAGE: &str = include_str!("../../tutorial.html");
const CHECK: &str = "<span data-check=\"";

fn sections() -> impl Iterator<Item = &'static str> {
    PAGE.split("<section").skip(1).map(|rest| until(rest, "</section>"))
}

fn until<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).unwrap().0
}

/// The game that some `word=value` pairs name, the later ones winning.
fn game(pairs: &str) -> Playback {
    let mut words = Words::default();
    for (name, text) in pairs.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        if let Some(word) = Word::named(name) {
            words.set(word, Some(text.trim_matches('"').to_owned()));
        }
    }
    let game = Playback::from_words(&words);
    assert_eq!(game.problems(), [], "{pairs}");
    game
}

fn work_out(quantity: &str, game: &Playback) -> String {
    let level = game.setup().level;
    let strategy = game.setup().strategy.unwrap_or_default();
    let building = level.building();
    let start = Search::opening(level);
    let sweep = || Sweep::new(level, strategy).unwrap().finish();
    match quantity {
        "size" => building.to_string().replace('x', "×"),
        "width" => building.width().to_string(),
        "windows" => building.windows().to_string(),
        "turns" => level.turns().to_string(),
        "left" => game.stage(0).search.area().windows().to_string(),
        "jumps" => game.last_step().to_string(),
        "marks" => game.stage(game.last_step() - 1).belief.marked.unwrap().to_string(),
        "worst" => {
            let summary = sweep();
            assert_eq!(summary.lost(), 0);
            summary.worst().unwrap().to_string()
        }
        "guarantee" => guarantee(&start).to_string(),
        "floor" => start.floor().jumps.to_string(),
        // The windows of a tower that the level's turns can reach.
        "reach" => (2u64.pow(level.turns()) - 1).to_string(),
        // `k` cuts, each with its `SAME` line, tell `2^(k+1) − 1` columns apart.
        "cuts" => building.width().ilog2().to_string(),
        _ => panic!("nothing works out {quantity}"),
    }
}

#[test]
fn each_number_in_the_tutorial_is_what_the_engine_gives() {
    let mut checked = 0;
    for section in sections() {
        let figure = until(section.split_once("<knight-search").unwrap().1, ">");
        for span in section.split(CHECK).skip(1) {
            let (check, printed) = until(span, "</span>").split_once("\">").unwrap();
            let (quantity, changes) = check.split_once(' ').unwrap_or((check, ""));
            let base = if changes.contains("level=") { "" } else { figure };
            let worked_out = work_out(quantity, &game(&format!("{base} {changes}")));
            assert_eq!(printed.replace(',', ""), worked_out, "tutorial.html: {check}");
            checked += 1;
        }
    }
    assert_eq!(checked, PAGE.matches(CHECK).count());
}

#[test]
fn the_tutorial_has_no_number_without_a_check() {
    for element in sections().flat_map(|section| section.split('<').skip(1)) {
        let (tag, text) = element.split_once('>').unwrap();
        let may_have_digits =
            tag.contains("data-check") || tag == "code" || tag.starts_with("output");
        assert!(may_have_digits || !text.contains(|c: char| c.is_ascii_digit()), "{text}");
    }
}
