//! The numbers in `tutorial.html`.
//!
//! Each is in a `<span data-check="jumps strategy=mirror">`: the quantity to compute, then
//! parameters that override the section's figure. If they include `level`, they replace its game.

use knight_core::Search;
use knight_core::strategy::guarantee;
use knight_core::sweep::Sweep;
use knight_core::{Building, Level, Variant, Window};
use knight_session::text::{Opened, Param, Params};

const PAGE: &str = include_str!("../../../../tutorial.html");
const CHECK: &str = "<span data-check=\"";

fn sections() -> impl Iterator<Item = &'static str> {
    PAGE.split("<section").skip(1).map(|rest| until(rest, "</section>"))
}

fn until<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).unwrap().0
}

/// Opens the game that `name=value` pairs describe. Later pairs override earlier ones.
fn game(pairs: &str) -> Opened {
    let mut params = Params::default();
    let pairs = pairs.replace(" numbers ", " numbers=1 ");
    for (name, text) in pairs.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        if let Some(param) = Param::named(name) {
            params.set(param, Some(text.trim_matches('"').to_owned()));
        }
    }
    let opened = params.open();
    assert_eq!(opened.errors, [], "{pairs}");
    opened
}

fn compute(quantity: &str, Opened { game, step, .. }: &Opened) -> String {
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
        "left" => game.step(0).search.area().windows().to_string(),
        "knight" => game.step(step.unwrap_or(0) as usize).search.knight().x.to_string(),
        "jumps" => game.last_step().to_string(),
        "marks" => game.step(game.last_step() - 1).belief.marked.unwrap().to_string(),
        "worst" => {
            let summary = sweep();
            assert_eq!(summary.lost(), 0);
            summary.worst().unwrap().to_string()
        }
        "guarantee" => guarantee(&start).to_string(),
        "floor" => start.floor().jumps.to_string(),
        "reach" => tallest_tower(level.turns()).to_string(),
        "cuts" => cuts_to_one_column(start).to_string(),
        _ => panic!("unknown quantity: {quantity}"),
    }
}

/// The maximum windows below the start of a directional tower that `turns` jumps can search.
fn tallest_tower(turns: u32) -> u32 {
    let is_winnable = |windows: &u32| {
        let tower = Building::new(1, windows + 1).unwrap();
        Level::new(Variant::Directional, tower, Window::new(0, 0)).unwrap().floor().jumps <= turns
    };
    (1..).take_while(is_winnable).last().unwrap()
}

/// How many cuts through the middle column leave one column, if each gets its worst hint. The
/// knight is put beside the middle for free.
fn cuts_to_one_column(mut search: Search) -> u32 {
    let mut cuts = 0;
    while let Some(left) = search.area().bounds().filter(|left| left.width() > 1) {
        let Window { x, y } = left.middle();
        search.jump(Window::new(x - 1, y));
        search.jump(Window::new(x + 1, y));
        search.apply_hint(search.evasive_hint().unwrap()).unwrap();
        cuts += 1;
    }
    cuts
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
            let computed = compute(quantity, &game(&format!("{base} {changes}")));
            assert_eq!(printed.replace(',', ""), computed, "tutorial.html: {check}");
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
