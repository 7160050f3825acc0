//! Result links, and the table of a class's results.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use super::links::open;
use knight_english::{english, paragraph};
use knight_oracle::{game_up_to, seeded};
use knight_session::class::{MAX_LINKS, TooManyResults, read_results, write_csv};
use knight_session::playback::{Game, Mode, Setup};
use knight_session::text::{PageLink, Param};
use knight_session::wording::class::{ClassRow, caption};

const PLAY: &str = "size=9x9&bomb=4,4&turns=3&mode=play";
const CLASS_TEST: &str = "bomb=evasive&no-aids=1&id=abc&jumps=1,1;2,2;3,3";
const MIMECAST: &str = "https://url.uk.m.mimecastprotect.com/s/Ab3dCx9-Yq?domain=example.org";
const ZOE: &str = "Zoë & Li|2|no|";

fn link(game: &str, name: &str) -> String {
    let params = open(&format!("{PLAY}&{game}")).result_params(name);
    format!("https://example.org/#{}", params.to_link())
}

fn zoe() -> String {
    link("jumps=1,1;4,4", "Zoë & Li")
}

fn rows(text: &str) -> Vec<ClassRow> {
    read_results(text).unwrap().iter().map(|row| ClassRow::new(row, "")).collect()
}

/// The name, the jumps, the help and the problems of each row.
fn table(text: &str) -> Vec<String> {
    let cells = |ClassRow { name, result, problems }| {
        let score = result.map_or("|".into(), |result| {
            let jumps = result.jumps.map_or("lost".into(), |jumps| jumps.to_string());
            format!("{jumps}|{}", if result.is_helped { "yes" } else { "no" })
        });
        format!("{name}|{score}|{}", paragraph(&problems))
    };
    rows(text).into_iter().map(cells).collect()
}

fn problems(links: &[String]) -> Vec<String> {
    rows(&links.join("\n")).iter().map(|row| paragraph(&row.problems)).collect()
}

fn wrap(text: &str, width: usize, line_break: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(line_break)
}

fn percent_encoded(link: &str) -> String {
    utf8_percent_encode(link, NON_ALPHANUMERIC).to_string()
}

fn safe_link(link: &str) -> String {
    let host = "https://eur01.safelinks.protection.outlook.com";
    format!("{host}/?url={}&data=05%7C02%7C&sdata=aB%3D&reserved=0", percent_encoded(link))
}

fn proofpoint_v2(link: &str) -> String {
    let target = percent_encoded(link).replace("%2F", "_").replace("%2E", ".").replace('%', "-");
    format!("https://urldefense.proofpoint.com/v2/url?u={target}&d=DwMFaQ&c=x-12&e=")
}

fn proofpoint_v3(link: &str) -> String {
    let replaced = ['#', '~', '%'];
    let list = BASE64_URL_SAFE_NO_PAD.encode(link.matches(replaced).collect::<String>());
    format!("https://urldefense.com/v3/__{}__;{list}!!Ab1!cD-e$", link.replace(replaced, "*"))
}

fn rewritten_links() -> Vec<String> {
    let link = zoe();
    let fragment = &link[link.find('#').unwrap()..];
    vec![
        safe_link(&link),
        safe_link(&safe_link(&link)),
        proofpoint_v2(&link),
        proofpoint_v2(&safe_link(&link)),
        proofpoint_v3(&link),
        proofpoint_v3(&link.replace(".org/", ".org/~teacher/")),
        proofpoint_v3(&safe_link(&link)),
        safe_link(&proofpoint_v2(&link)),
        safe_link(&proofpoint_v3(&link)),
        format!(
            "https://www.google.com/url?q={}&sa=D&usg=AOv",
            link.replace('#', "%23").replace('=', "%3D").replace('&', "%26")
        ),
        format!("{MIMECAST}{fragment}"),
        link,
    ]
}

#[test]
fn links_are_found_in_lists_chats_and_spreadsheets() {
    let [a, b, c] = [
        link("jumps=1,1;4,4", "Zoë & Li+50%"),
        link("jumps=4,4&helped=1", ""),
        link("jumps=1,1;-5,2", "名"),
    ];
    for text in [
        format!("{a}\n{b}\n{c}"),
        format!("{a}\r{b}\r{c}"),
        format!("{}\n{}\n{}", a.replace(',', "\t"), b.replace(',', "\",\""), c.replace(',', ", ")),
        format!("Results\r\n\r\n\"Zoë\";\"{a}\";5\r\n\"\";\"{b}\"\r\nx\t{c}\t"),
        format!("[9:41] Zoë: I won! {a}. Me: ({b}),{c}!"),
        format!("| {a} |\n|{b}|\n| `{c}` |"),
        format!(
            "{a}\nhttps://books.example/#v=onepage {}\n{} {}",
            &b[..60],
            &b[60..],
            safe_link(&c)
        ),
    ] {
        assert_eq!(table(&text), ["Zoë & Li+50%|2|no|", "|1|yes|", "名|lost|no|"], "{text}");
    }
}

#[test]
fn a_result_that_appears_as_label_and_address_is_one_row() {
    let link = zoe();
    let html = link.replace('&', "&amp;");
    let short = &link[..70];
    for text in [
        format!("[{link}]({link})"),
        format!("[{short}…]({link})"),
        format!("[{short}...](<{link}>)"),
        format!("[{}]({link})", link.replace('&', "\\&").replace('~', "\\~")),
        format!("{link}<{link}>"),
        format!("{link}<{}>", safe_link(&link)),
        format!("{link}\n<{}>", proofpoint_v3(&link)),
        format!("{link}<{MIMECAST}>"),
        format!("<{html}|{}…>", &short[8..]),
        format!("<a href=\"{html}\">{html}</a>"),
        format!("<a href='{html}' target=_blank>{}</a>", html.replace("&amp;", "&amp;<wbr>")),
        format!("<a href=\"{html}\" rel=\"noopener\">{short}&hellip;</a>"),
        format!("<a href=\"{MIMECAST}\">{html}</a>"),
        format!("{{\"text\":\"{}\"}}", link.replace('&', "\\u0026").replace('/', "\\/")),
        format!("{link}\n\nOn Monday, Zoë wrote:\n> {}\n", wrap(&link, 72, "\n> ")),
    ] {
        assert_eq!(table(&text), [ZOE], "{text}");
    }
}

#[test]
fn pupils_with_the_same_jumps_have_a_row_each() {
    let [ana, bo] = ["Ana", "Bo"].map(|name| link("jumps=4,4", name));
    assert_eq!(table(&format!("{ana}\n{bo}\n{ana}")), ["Ana|1|no|", "Bo|1|no|"]);
}

#[test]
fn a_link_that_a_filter_rewrote_is_read() {
    for link in rewritten_links() {
        assert_eq!(table(&format!("Hello\n{link}\nThanks")), [ZOE], "{link}");
    }
}

#[test]
fn proofpoint_runs_of_replaced_characters_are_restored() {
    let list = BASE64_URL_SAFE_NO_PAD.encode("#,1;");
    let link = link("jumps=4,4", "A,1;B").replace('#', "*").replace("~2C1~3B", "**B");
    let text = format!("https://urldefense.com/v3/__{link}__;{list}!!x$");
    assert_eq!(table(&text), ["A,1;B|1|no|"]);
}

#[test]
fn a_link_that_a_filter_hid_gets_a_row_that_says_so() {
    let signature = safe_link("https://school.example/");
    let rows = table(&format!("{}\n{signature}\n{MIMECAST}\n{}", zoe(), link("jumps=4,4", "Bo")));
    assert_eq!([&rows[0], &rows[2]], [ZOE, "Bo|1|no|"]);
    assert!(
        rows[1].starts_with("|||Line 3: A mail filter (mimecastprotect.com) rewrote this link")
    );
}

#[test]
fn a_link_wrapped_at_any_width_is_whole() {
    let breaks = ["\n", "\r\n> ", "\n> > ", "\n    ", "\n\t", " \r\n>>", "<br>&gt; ", "\n\n"];
    for width in 20..90 {
        for line_break in breaks {
            let text = wrap(&zoe(), width, line_break);
            assert_eq!(table(&text), [ZOE], "{text}");
        }
        for link in rewritten_links() {
            let text = wrap(&link, width, "\n> ");
            assert_eq!(table(&text), [ZOE], "{text}");
        }
    }
}

#[test]
fn quoted_printable_is_decoded_beside_plain_text() {
    let plain = link("jumps=4,4", "3D Ana");
    for indent in 0..76 {
        for link in [zoe(), safe_link(&zoe()), wrap(&zoe(), 90, "\r\n> ")] {
            let mail =
                quoted_printable::encode_to_str(format!("Voilà{} {link}", "!".repeat(indent)));
            let text = format!("Content-Type: text/plain; charset=utf-8\n\n{mail}\n{plain}");
            assert_eq!(table(&text), [ZOE, "3D Ana|1|no|"], "{text}");
        }
    }
}

#[test]
fn a_zero_width_character_anywhere_changes_nothing() {
    for mark in ["\u{200b}", "\u{ad}", "%E2%80%8B", "&#8203;", "<wbr>"] {
        for at in 0..=zoe().len() {
            let mut text = zoe();
            text.insert_str(at, mark);
            assert_eq!(table(&text), [ZOE], "{text}");
        }
    }
}

#[test]
fn a_truncated_link_keeps_its_row_beside_a_whole_one() {
    let cut = &zoe()[..70];
    let rows = table(&format!("[{cut}]({cut})\n{}\n{cut}", zoe()));
    assert!(rows[0].starts_with("|||Lines 1 and 3: This link was cut short"), "{rows:?}");
    assert_eq!(rows[1..], [ZOE]);
}

#[test]
fn an_edited_score_is_flagged_and_the_replayed_score_is_shown() {
    let won = link("jumps=1,1;2,2;4,4&helped=1", "Al");
    let lost = link("jumps=1,1;2,2;3,3", "Bo");
    let edits = [
        won.clone(),
        won.replace("beat=3", "beat=1"),
        won.replace("&helped=1", ""),
        lost.replace("&end", "&beat=2&end"),
    ];
    assert_eq!(
        table(&edits.join("\n")),
        [
            "Al|3|yes|",
            "Al|3|yes|Edited score: the link says 1 jump with help, but the replay shows 3 jumps with help.",
            "Al|3|yes|Edited score: the link says 3 jumps, but the replay shows 3 jumps with help.",
            "Bo|lost|no|Edited score: the link says 2 jumps, but the replay shows a loss.",
        ]
    );
    assert_eq!(PageLink::parse(&edits[1]).unwrap().params.get(Param::Beat), Some("3h"));
}

#[test]
fn a_result_that_does_not_replay_has_no_score() {
    let won = link("jumps=1,1;2,2;4,4", "Al");
    let digits = won.split("result=").nth(1).unwrap();
    for (text, cause) in [
        (won.replace(&digits[..20], ""), "Line 1: The result in this link is damaged"),
        (won.replace("size=9x9", "size=3x3"), "damaged"),
        (won.replace("&end=1", "&no-aids=1&end=1"), "damaged"),
        (won[..won.len() - 20].into(), "cut short"),
        (format!("#{PLAY}&beat=1"), "claims a score"),
        (format!("#{PLAY}"), "has no result"),
    ] {
        let rows = table(&text);
        assert!(
            matches!(&rows[..], [row] if row.contains(cause) && row.contains("|||")),
            "{rows:?}"
        );
    }
}

#[test]
fn a_row_with_another_level_rules_or_challenge_is_flagged() {
    let links = [("id=a", "A"), ("id=a", "B"), ("id=a&turns=9", "C"), ("no-aids", "D"), ("", "E")]
        .map(|(terms, name)| link(&format!("{terms}&jumps=4,4"), name));
    assert_eq!(
        problems(&links),
        [
            "",
            "",
            "Different level: warmer-colder 9x9 from 0,0, bomb 4,4, 9 turns.",
            "Different rules: no aids.",
            "Played from a different challenge link.",
        ]
    );
    assert_eq!(
        english(&caption(&read_results(&links.join("\n")).unwrap()).unwrap()),
        "Level: warmer-colder 9x9 from 0,0, bomb 4,4, 3 turns, aids allowed"
    );
}

#[test]
fn a_game_of_numbers_is_described_in_numbers() {
    let link = link("numbers&size=16x1&bomb=11&jumps=8;11", "A");
    assert_eq!(
        english(&rows(&link)[0].result.as_ref().unwrap().level),
        "guess the number from 1 to 15, answer 11, 3 turns, aids allowed"
    );
}

#[test]
fn both_rows_are_flagged_when_two_levels_tie() {
    let flags = problems(&[link("jumps=4,4", "A"), link("turns=9&jumps=4,4", "B")]);
    assert!(flags[0].ends_with("3 turns.") && flags[1].ends_with("9 turns."), "{flags:?}");
}

#[test]
fn only_a_seed_that_two_results_share_is_flagged() {
    let links = [(1, "Ana"), (2, "Bo"), (1, "Cy"), (2, "Bo")]
        .map(|(seed, name)| link(&format!("{CLASS_TEST}&seed={seed}"), name));
    assert_eq!(
        problems(&links),
        [
            "Same seed as Cy on line 3, so the jumps could have been copied.",
            "",
            "Same seed as Ana on line 1, so the jumps could have been copied.",
        ]
    );
}

#[test]
fn a_result_link_of_version_2_0_is_read() {
    let link = "https://example.org/#v=1&sealed=1&variant=warmer-colder&size=9x9&start=0,0&bomb=secret-583cf09f7b&turns=8&mode=play&beat=2&no-aids=1&result=739f6c099c583d89361a&name=Zo~C3~AB&end=1";
    assert_eq!(table(link), ["Zoë|2|no|"]);
}

fn csv_text(text: &str) -> String {
    let record = |ClassRow { name, result, problems }| {
        vec![name, result.map(|result| result.replay).unwrap_or_default(), paragraph(&problems)]
    };
    let bytes = write_csv(&rows(text).into_iter().map(record).collect::<Vec<_>>()).unwrap();
    let units: Vec<_> = bytes.as_chunks().0.iter().map(|pair| u16::from_le_bytes(*pair)).collect();
    String::from_utf16(&units).unwrap()
}

#[test]
fn the_csv_is_utf_16_with_tabs_and_its_replay_link_opens() {
    let text = csv_text(&link("jumps=1,1;-1,-1", "Zoë \"Z\"; 名"));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .has_headers(false)
        .from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    let record = reader.records().next().unwrap().unwrap();
    assert_eq!((record.len(), &record[0]), (3, "Zoë \"Z\"; 名"));
    assert_eq!(
        open(&record[1]).replay().jumps(),
        [(1, 1), (-1, -1)].map(|(x, y)| knight_core::Window::new(x, y))
    );
}

#[test]
fn no_cell_of_the_csv_starts_a_formula_under_any_separator() {
    let names = ["=1+1", "a;=1+1", "a,@SUM(1)", "a\t+1", "a\n-1", "a; \"=1\"", "\";=1;\""];
    let links = names.map(|name| link("jumps=1,1;-1,-1", name)).join("\n");
    let text = csv_text(&format!("{links}\n#{PLAY}&beat=;=1"));
    assert_eq!(text.lines().count(), names.len() + 1);
    for cell in text.split(['\t', ';', ',', '\n']) {
        assert!(!cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']), "{cell}");
    }
}

#[test]
fn too_many_links_are_refused() {
    assert_eq!(read_results(&"#v=1 ".repeat(MAX_LINKS + 1)).err(), Some(TooManyResults));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_result_link_replays_its_game_and_spells_out_no_jump((level, jumps) in game_up_to(100_000, 6), is_helped: bool, name in "\\PC{0,9}") {
        let level = level.with_turns(jumps.len() as u32).unwrap();
        let game = Game::new(Setup { jumps: Some(jumps), mode: Mode::Play, is_helped, ..Setup::new(level) });
        let link = game.result_params(&name).to_link();
        let params = PageLink::parse(&link).unwrap().params;
        let sent = params.sent_game().unwrap().unwrap();
        prop_assert_eq!((sent.replay(), sent.score()), (game.replay(), game.score()));
        prop_assert_eq!(params.sender().unwrap_or_default(), knight_core::grid::trim(&name));
        prop_assert!(!link.contains("jumps="));
    }

    #[test]
    fn any_paste_gives_rows_that_name_a_line(text in r"(#v=1|=3D|=|\*|__;|Iw!|&end=1|%|-23v-3D1|é|<br>|>| |\n|https://mimecast.com/){0,30}") {
        for row in read_results(&text).unwrap() {
            prop_assert!((1..=text.lines().count()).contains(&row.lines[0]));
        }
    }
}
