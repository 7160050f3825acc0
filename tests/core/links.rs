use proptest::prelude::*;

use super::known::rows;
use super::oracle::{bomb_of, game_up_to, seeded};
use crate::playback::{Playback, Purpose};
use crate::text::{LinkError, Mode, Setup, Word, Words};
use crate::{Bomb, Building, Level, Outcome, Variant, Window};

pub fn open(link: &str) -> Playback {
    Playback::from_words(&Words::from_link(link).unwrap())
}

const REPLAY: &str = "v=1&sealed=1&variant=warmer-colder&size=5x16&start=1,5&bomb=4,10&turns=80&jumps=3,5;4,5;4,10&step=2&end=1";
const BY_HAND: &str = "v=1&size=5x16&start=1,5&bomb=4,10&turns=80&jumps=3,5;4,5;4,10&step=2";

#[test]
fn frozen_links_open_the_games_that_they_always_have() {
    for row in rows(include_str!("../data/links-v1.tsv")) {
        let link = row.cell("link");
        let game = open(link);
        let setup = game.setup();
        let replay = game.replay();
        assert_eq!((game.errors(), setup.level), (&[][..], row.level()), "{link}");
        assert_eq!(setup.mode.name(), row.cell("mode"), "{link}");
        assert_eq!(
            setup.strategy.map_or("-", |named| named.name()),
            row.cell("strategy"),
            "{link}"
        );
        assert_eq!(game.first_step_shown().to_string(), row.cell("step"), "{link}");
        assert_eq!(replay.outcome().map_or("-", Outcome::name), row.cell("outcome"), "{link}");
        assert!(row.cell("jumps") == "*" || replay.jumps() == row.jumps(), "{link}");
    }
}

#[test]
fn a_link_survives_chat_and_mail() {
    let escape = |link: &str| -> String {
        link.chars()
            .map(|c| if c.is_alphanumeric() { c.into() } else { format!("%{:02X}", c as u8) })
            .collect()
    };
    for link in [REPLAY, BY_HAND] {
        let mut damaged = vec![
            format!("https://example.org/a?b=c#{link}"),
            format!("#{}", link.replace('&', "&#38;")),
            link.replace('&', "&#38;"),
            link.replace('&', "&#038;"),
            link.replace('&', "&#x26;"),
            link.replace('&', "&amp;#38;"),
            link.replace('&', "&#38;#38;"),
            link.replace('&', "&amp;").replace('=', "&#x3D;").replace(',', "&#44;"),
            link.replace("5x16", "5&times;16").replace(',', "&comma;").replace('=', "&equals;"),
            format!("https://example.org/&#35;{}", link.replace('&', "&#X26;")),
            format!("{link}?utm_source=chat&fbclid=x"),
            format!("{}\r\n{}", &link[..30], &link[30..]),
            link.replace('&', "&amp;"),
            link.replace('&', "&amp;amp;"),
            link.replace(',', "%2C").replace(';', "%3b"),
            link.replace("5x16", "5+%C3%97+16"),
            link.to_uppercase(),
            escape(link),
            escape(&escape(&link.replace('&', "&amp;"))),
        ];
        damaged.extend(
            [".", ").", "!", ",", ">", "\"", "%29", " ", "…", "&"].map(|end| link.to_owned() + end),
        );
        for text in damaged {
            assert_eq!(open(&text).setup(), open(link).setup(), "{text}");
            assert_eq!(open(&text).errors(), [], "{text}");
        }
    }
}

#[test]
fn a_link_of_ours_that_is_cut_anywhere_shows_no_game() {
    let whole = REPLAY.len() - "=1".len();
    for length in 0..whole {
        let error = Words::from_link(&REPLAY[..length]).unwrap_err();
        assert!(error.to_string().contains("cut short"), "{length}: {error}");
    }
}

#[test]
fn a_hand_written_link_that_breaks_off_in_a_word_says_so() {
    for link in ["size=9x9&bom", "size=9x9&bomb", "size=9x9&bomb="] {
        assert_eq!(Words::from_link(link), Err(LinkError::CutShort), "{link}");
    }
}

#[test]
fn a_newer_or_overlong_link_is_refused() {
    assert_eq!(Words::from_link("v=2&size=9x9"), Err(LinkError::Newer("2".into())));
    assert_eq!(
        Words::from_link(&format!("size=9x9&x={}", "0".repeat(32_000))),
        Err(LinkError::TooLong)
    );
}

#[test]
fn only_a_higher_version_is_sent_to_a_newer_playground() {
    let message =
        |version| Words::from_link(&format!("v={version}&size=9x9")).unwrap_err().to_string();
    for version in ["0", "00", "-1", "0.9", "one"] {
        assert!(message(version).ends_with("which does not exist: use v=1"), "{version}");
    }
    for version in ["2", "99999999999"] {
        assert!(message(version).ends_with("open it in a newer playground"), "{version}");
    }
}

#[test]
fn an_escaped_ampersand_does_not_pass_for_the_start_of_the_words() {
    let game = open("size=9x9&#38;bomb=3,3");
    assert_eq!(game.setup(), open("size=9x9&bomb=3,3").setup());
    assert_eq!(game.setup().level.building(), Building::new(9, 9).unwrap());
}

#[test]
fn a_bad_word_is_named_and_the_rest_is_kept() {
    for (bad, word, cause) in [
        ("variant=hot", Word::Variant, "\"hot\" is not a variant"),
        ("level=ep3", Word::Level, "\"ep3\" is not a level"),
        ("start=9,0", Word::Start, "x runs from 0 to 8"),
        ("bomb=0,0", Word::Bomb, "start window"),
        ("bomb=secret-0123456789", Word::Bomb, "is damaged"),
        ("bomb=unknown&mode=play", Word::Bomb, "to play"),
        ("turns=1001", Word::Turns, "from 1 to 1,000"),
        ("strategy=kennedy&variant=warmer-colder", Word::Strategy, "does not play"),
        ("mode=cheat", Word::Mode, "watch, play or hide"),
        ("jumps=1,1;2", Word::Jumps, "jump 2 is not a window"),
        ("bomb=1,1&jumps=1,1;2,2", Word::Jumps, "over after 1 of the 2 jumps"),
        ("jumps=1,1;2,2;3,3&hints=W", Word::Jumps, "the hints end"),
        ("jumps=8,0;8,0&hints=W,C", Word::Hints, "at hint 2, COLDER contradicts"),
        ("step=-1", Word::Step, "whole number"),
    ] {
        let game = open(&format!("size=9x7&{bad}"));
        let [problem] = game.errors() else { panic!("{bad}: {:?}", game.errors()) };
        assert!(
            problem.word == word && problem.kind.to_string().contains(cause),
            "{bad}: {problem}"
        );
        assert_eq!(game.setup().level.building(), Building::new(9, 7).unwrap());
    }
}

#[test]
fn a_replay_of_100_jumps_on_the_largest_codingame_building_fits_2000_characters() {
    let building = Building::new(10_000, 10_000).unwrap();
    let level = Level::new(Variant::Directional, building, Window::new(9999, 9999)).unwrap();
    let jumps = Some((0..100).map(|n| Window::new(9998 - n, 9998 - n)).collect());
    let game = Playback::new(Setup { jumps, ..Setup::new(level) });
    let link = game.shared(Purpose::Replay, 100).link();
    let unknown = link.replace("evasive", "unknown") + "&hints=" + &["UL"; 101].join(",");
    assert_eq!(open(&unknown).replay().jumps().len(), 100);
    assert!(open(&unknown).shared(Purpose::Replay, 100).link().len() < 1500);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_link_of_a_game_reads_back_as_it_was_made(
        (level, jumps) in game_up_to(100_000, 8),
        is_evasive: bool,
        mode in prop::sample::select(&[Mode::Watch, Mode::Play][..]),
        step in 0..9_usize,
    ) {
        let level = if is_evasive { level.with_bomb(Bomb::Evasive).unwrap() } else { level };
        let is_veiled = mode == Mode::Play;
        let game = Playback::new(Setup { jumps: Some(jumps), mode, is_veiled, ..Setup::new(level) });
        for &purpose in Purpose::ALL {
            let setup = game.shared(purpose, step);
            let (read, problems) = Setup::read(&Words::from_link(&setup.link()).unwrap());
            let is_hidden = mode == Mode::Play && game.replay().outcome().is_none();
            let bomb = if is_hidden && purpose == Purpose::Level { Bomb::Evasive } else { level.bomb() };
            let level = level.with_bomb(bomb).unwrap();
            prop_assert_eq!((read.link(), read.level, problems), (setup.link(), level, vec![]));
        }
        let replayed = open(&game.shared(Purpose::Replay, step).link());
        prop_assert_eq!(replayed.replay(), game.replay());
    }

    #[test]
    fn no_link_of_a_game_in_play_spells_out_its_bomb((level, _) in game_up_to(100_000, 1)) {
        let game = open(&format!("{}&mode=play", Setup::new(level).link()));
        prop_assert_eq!(game.visible_bomb(), None);
        for &purpose in Purpose::ALL {
            let link = game.shared(purpose, 0).link();
            prop_assert!(!link.contains(&format!("={}&", bomb_of(level))), "{}", link);
        }
    }

    #[test]
    fn any_text_opens_a_game_or_is_refused(link in "size=[1-9]x[2-9](&(start|bomb|jumps|hints|mode|step|turns)=[-0-9,;WCSUR%é]{0,12}){0,5}") {
        if let Ok(words) = Words::from_link(&link) {
            let game = Playback::from_words(&words);
            prop_assert!(game.first_step_shown() <= game.replay().jumps().len());
        }
    }
}
