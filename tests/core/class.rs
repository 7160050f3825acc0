//! Result links, and the table of a class's.

use proptest::prelude::*;

use super::links::open;
use super::oracle::{game_up_to, seeded};
use crate::class::{MOST_LINKS, TooManyResults, read_results};
use crate::playback::{Game, Mode, Setup};
use crate::text::{PageLink, Param};
use crate::wording::class::{cells, csv};

const PLAY: &str = "size=9x9&bomb=4,4&turns=3&mode=play";

fn link(game: &str, name: &str) -> String {
    format!(
        "https://example.org/#{}",
        open(&format!("{PLAY}&{game}")).result_params(name, false).to_link()
    )
}

/// The name, the jumps, the help and the problem of each row.
fn table(text: &str) -> Vec<String> {
    let row = |row| {
        let [name, _, jumps, _, help, _, problem] = cells(row, "");
        [name, jumps, help, problem].join("|")
    };
    read_results(text).unwrap().iter().map(row).collect()
}

#[test]
fn links_are_found_however_they_were_gathered() {
    let [a, b, c] = [
        link("jumps=1,1;4,4", "Zoë & Li+50%"),
        link("jumps=4,4&helped=1", ""),
        link("jumps=1,1;-5,2", "名"),
    ];
    let encoded = |link: &str| {
        percent_encoding::utf8_percent_encode(link, percent_encoding::NON_ALPHANUMERIC).to_string()
    };
    for text in [
        format!("{a}\n{b}\n{c}"),
        format!("Results\r\n\r\n\"Zoë\";\"{a}\";5\r\n\"\";\"{b}\"\r\nx\t{c}\t"),
        format!("[9:41] Zoë: I won! {a}. Me: ({b}),{c}!"),
        format!(
            "<a href=\"{}\">x</a> {}\n{} https://filter.example/?url={}&data=1",
            a.replace('&', "&amp;"),
            &b[..60],
            &b[60..],
            encoded(&c)
        ),
    ] {
        assert_eq!(table(&text), ["Zoë & Li+50%|2|no|", "|1|yes|", "名|lost|no|"], "{text}");
    }
}

#[test]
fn an_edited_score_is_never_shown_as_real() {
    let won = link("jumps=1,1;2,2;4,4&helped=1", "Al");
    let digits = won.split("result=").nth(1).unwrap();
    let rows = table(
        &[
            won.replace("beat=3", "beat=1").replace("&helped=1", ""),
            won.replace(&digits[..20], ""),
            won.replace("size=9x9", "size=3x3"),
            won.replace("&end=1", "&no-aids=1&end=1"),
            won[..won.len() - 20].into(),
            format!("#{PLAY}&beat=1"),
        ]
        .join("\n"),
    );
    assert_eq!(rows[0], "Al|3|yes|");
    for (row, cause) in rows[1..].iter().zip([
        "Line 2: the result in this link is damaged",
        "damaged",
        "damaged",
        "cut short",
        "claims a score",
    ]) {
        assert!(row.contains(cause) && row.contains("|||"), "{row}");
    }
    let opened = PageLink::read(&won.replace("beat=3", "beat=1")).unwrap();
    assert_eq!(opened.params.get(Param::Beat), Some("3h"));
}

#[test]
fn a_name_stays_text_in_the_csv_and_too_many_links_are_refused() {
    let rows = read_results(&link("jumps=4,4", "=SUM(1,\"2\")\n")).unwrap();
    let written = csv(&[cells(&rows[0], "")]).unwrap();
    assert!(written.lines().nth(1).unwrap().starts_with("\"'=SUM(1,\"\"2\"\")\","), "{written}");
    assert_eq!(read_results(&"#v=1 ".repeat(MOST_LINKS + 1)).err(), Some(TooManyResults));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_result_link_replays_its_game_and_spells_out_no_jump((level, jumps) in game_up_to(100_000, 6), is_helped: bool, name in "\\PC{0,9}") {
        let level = level.with_turns(jumps.len() as u32).unwrap();
        let game = Game::new(Setup { jumps: Some(jumps), mode: Mode::Play, is_helped, ..Setup::new(level) });
        let link = game.result_params(&name, false).to_link();
        let params = PageLink::read(&link).unwrap().params;
        let sent = params.sent_game().unwrap().unwrap();
        prop_assert_eq!((sent.replay(), sent.score()), (game.replay(), game.score()));
        prop_assert_eq!(params.sender().unwrap_or_default(), crate::grid::trim(&name));
        prop_assert!(!link.contains("jumps="));
    }
}
