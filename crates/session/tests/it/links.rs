use proptest::prelude::*;

use knight_core::{Bomb, Building, Level, Outcome, Variant, Window};
use knight_english::english;
use knight_oracle::known::rows;
use knight_oracle::{bomb_of, game_up_to, seeded};
use knight_session::playback::{Game, Mode, Purpose, Setup};
use knight_session::text::{LinkError, Opened, PageLink, Param, Params, View};
use knight_session::wording::errors::ToMessage;

pub fn opened(link: &str) -> Opened {
    Params::from_link(link).unwrap().open()
}

pub fn open(link: &str) -> Game {
    opened(link).game
}

const REPLAY: &str = "v=1&sealed=1&variant=warmer-colder&size=5x16&start=1,5&bomb=4,10&turns=80&jumps=3,5;4,5;4,10&step=2&end=1";
const BY_HAND: &str = "v=1&size=5x16&start=1,5&bomb=4,10&turns=80&jumps=3,5;4,5;4,10&step=2";

#[test]
fn frozen_links_still_open_the_same_games() {
    for row in rows(include_str!("../data/links-v1.tsv")) {
        let link = row.cell("link");
        let Opened { game, step, errors } = opened(link);
        let step =
            step.map_or(game.opening_step(false), |step| game.last_step().min(step as usize));
        let setup = game.setup();
        let replay = game.replay();
        assert_eq!((errors, setup.level), (vec![], row.level()), "{link}");
        assert_eq!(setup.mode.name(), row.cell("mode"), "{link}");
        assert_eq!(
            setup.strategy.map_or("-", |named| named.name()),
            row.cell("strategy"),
            "{link}"
        );
        assert_eq!(step.to_string(), row.cell("step"), "{link}");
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
            format!("{}\n> > {} \n\t{}", &link[..30], &link[30..41], &link[41..]),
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
            assert_eq!(opened(&text).errors, [], "{text}");
        }
    }
}

#[test]
fn a_zero_width_character_anywhere_in_a_link_changes_nothing() {
    let link = "variant=directional&size=40x60&start=6,6&bomb=38,38&turns=12&jumps=20,20&mode=play";
    for mark in ["\u{200b}", "\u{200d}", "\u{2060}", "\u{202c}", "\u{ad}", "%E2%80%8B", "&shy;"] {
        for at in 0..=link.len() {
            let text = format!("{}{mark}{}", &link[..at], &link[at..]);
            assert_eq!(Params::from_link(&text), Params::from_link(link), "{text}");
        }
    }
}

#[test]
fn a_zero_width_character_in_an_attribute_changes_nothing() {
    let mut params = Params::default();
    for (param, text) in Params::from_link(BY_HAND).unwrap().iter() {
        params.set(param, Some(text.chars().flat_map(|c| [c, '\u{200c}']).collect()));
    }
    assert_eq!(params, Params::from_link(BY_HAND).unwrap());
    let marks =
        knight_session::text::parse_marks("1\u{200b},1\u{2060}2:a", open(BY_HAND).setup()).unwrap();
    assert_eq!(marks[0].window, Window::new(1, 12));
}

#[test]
fn an_iframe_address_gets_the_default_size() {
    for (link, size) in [
        ("numbers&jumps=50;75&answers=higher,lower", "101x1"),
        ("mode=play&turns=5", "24x16"),
        ("autoplay", "24x16"),
        ("", "24x16"),
        ("level=ep1-tower", "1x80"),
    ] {
        let Opened { game, errors, .. } =
            opened(&Params::from_iframe_link(link).unwrap().to_link());
        assert_eq!((game.setup().level.building().to_string(), errors), (size.into(), vec![]));
    }
    for length in "v=1&s".len()..REPLAY.len() - "=1".len() {
        assert_eq!(Params::from_iframe_link(&REPLAY[..length]), Err(LinkError::CutShort));
    }
}

#[test]
fn the_view_the_rival_and_the_layers_are_repaired_like_the_rest() {
    let link = "level=ep2-tower&view=compare&layers=area,knight&rival=gangrene";
    let clean = PageLink::parse(link).unwrap();
    assert_eq!(
        (clean.view, clean.rival),
        (Some(View::Compare), Some(knight_core::Strategy::Gangrene))
    );
    for text in
        [format!("{link}."), link.replace('&', "&amp;").replace(',', "%2C"), link.to_uppercase()]
    {
        let read = PageLink::parse(&text).unwrap();
        assert_eq!(
            (read.view, read.rival, &read.layers),
            (clean.view, clean.rival, &clean.layers),
            "{text}"
        );
    }
    assert_eq!(PageLink::parse("mode=play").unwrap().view, Some(View::Play));
    assert_eq!(PageLink::parse("view=compare&rival=zzz").unwrap().errors[0].param, Param::Rival);
}

#[test]
fn a_sealed_link_truncated_anywhere_is_rejected() {
    let whole = REPLAY.len() - "=1".len();
    for length in 0..whole {
        let error = Params::from_link(&REPLAY[..length]).unwrap_err();
        assert!(english(&error.to_message()).contains("cut short"), "{length}: {error:?}");
    }
}

#[test]
fn a_hand_written_link_truncated_mid_parameter_is_rejected() {
    for link in ["size=9x9&bom", "size=9x9&bomb", "size=9x9&bomb="] {
        assert_eq!(Params::from_link(link), Err(LinkError::CutShort), "{link}");
    }
}

#[test]
fn a_newer_or_overlong_link_is_refused() {
    assert_eq!(Params::from_link("v=2&size=9x9"), Err(LinkError::Newer("2".into())));
    assert_eq!(
        Params::from_link(&format!("size=9x9&x={}", "0".repeat(32_000))),
        Err(LinkError::TooLong)
    );
}

#[test]
fn only_a_higher_version_is_sent_to_a_newer_playground() {
    let message = |version| {
        english(&Params::from_link(&format!("v={version}&size=9x9")).unwrap_err().to_message())
    };
    for version in ["0", "00", "-1", "0.9", "one"] {
        assert!(message(version).ends_with("which does not exist. Use v=1."), "{version}");
    }
    for version in ["2", "99999999999"] {
        assert!(message(version).ends_with("Open it in a newer playground."), "{version}");
    }
}

#[test]
fn an_escaped_ampersand_is_not_mistaken_for_the_fragment() {
    let game = open("size=9x9&#38;bomb=3,3");
    assert_eq!(game.setup(), open("size=9x9&bomb=3,3").setup());
    assert_eq!(game.setup().level.building(), Building::new(9, 9).unwrap());
}

#[test]
fn a_bad_parameter_is_named_and_the_rest_is_kept() {
    for (bad, param, cause) in [
        ("variant=hot", Param::Variant, "“hot” is not a variant"),
        ("level=ep3", Param::Level, "“ep3” is not a level"),
        ("start=9,0", Param::Start, "x runs from 0 to 8"),
        ("bomb=0,0", Param::Bomb, "start window"),
        ("bomb=secret-0123456789", Param::Bomb, "is damaged"),
        ("bomb=unknown&mode=play", Param::Bomb, "To play"),
        ("turns=1001", Param::Turns, "from 1 to 1,000"),
        ("strategy=kennedy&variant=warmer-colder", Param::Strategy, "does not play"),
        ("mode=cheat", Param::Mode, "watch, play or hide"),
        ("jumps=1,1;2", Param::Jumps, "Jump 2 is not a window"),
        ("bomb=1,1&jumps=1,1;2,2", Param::Jumps, "over after 1 of the 2 jumps"),
        ("jumps=1,1;2,2;3,3&hints=W", Param::Jumps, "The hints end"),
        ("jumps=8,0;8,0&hints=W,C", Param::Hints, "Hint 2: COLDER contradicts"),
        ("step=-1", Param::Step, "whole number"),
    ] {
        let Opened { game, errors, .. } = opened(&format!("size=9x7&{bad}"));
        let [problem] = &errors[..] else { panic!("{bad}: {errors:?}") };
        assert!(
            problem.param == param && english(&problem.kind.to_message()).contains(cause),
            "{bad}: {problem:?}"
        );
        assert_eq!(game.setup().level.building(), Building::new(9, 7).unwrap());
    }
}

#[test]
fn a_replay_of_100_jumps_on_the_largest_codingame_building_fits_2000_characters() {
    let building = Building::new(10_000, 10_000).unwrap();
    let level = Level::new(Variant::Directional, building, Window::new(9999, 9999)).unwrap();
    let jumps = Some((0..100).map(|n| Window::new(9998 - n, 9998 - n)).collect());
    let game = Game::new(Setup { jumps, ..Setup::new(level) });
    let link = game.shared(Purpose::Replay).link();
    let unknown = link.replace("evasive", "unknown") + "&hints=" + &["UL"; 101].join(",");
    assert_eq!(open(&unknown).replay().jumps().len(), 100);
    assert!(open(&unknown).shared(Purpose::Replay).link().len() < 1500);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_link_of_a_game_round_trips(
        (level, jumps) in game_up_to(100_000, 8),
        is_evasive: bool,
        mode in prop::sample::select(&[Mode::Watch, Mode::Play][..]),
    ) {
        let level = if is_evasive { level.with_bomb(Bomb::Evasive).unwrap() } else { level };
        let is_obfuscated = mode == Mode::Play;
        let game = Game::new(Setup { jumps: Some(jumps), mode, is_obfuscated, ..Setup::new(level) });
        for &purpose in Purpose::ALL {
            let setup = game.shared(purpose);
            let (read, problems) = Setup::parse(&Params::from_link(&setup.link()).unwrap());
            let is_hidden = mode == Mode::Play && game.replay().outcome().is_none();
            let bomb = if is_hidden && purpose == Purpose::Level { Bomb::Evasive } else { level.bomb() };
            let level = level.with_bomb(bomb).unwrap();
            prop_assert_eq!((read.link(), read.level, problems), (setup.link(), level, vec![]));
        }
        let replayed = open(&game.shared(Purpose::Replay).link());
        prop_assert_eq!(replayed.replay(), game.replay());
    }

    #[test]
    fn no_link_of_an_unfinished_game_has_the_bomb_in_plain_text((level, _) in game_up_to(100_000, 1)) {
        let game = open(&format!("{}&mode=play", Setup::new(level).link()));
        prop_assert_eq!(game.visible_bomb(), None);
        for &purpose in Purpose::ALL {
            let link = game.shared(purpose).link();
            prop_assert!(!link.contains(&format!("={}&", bomb_of(level))), "{}", link);
        }
    }

    #[test]
    fn any_text_opens_a_game_or_is_refused(link in "size=[1-9]x[2-9](&(start|bomb|jumps|hints|mode|step|turns)=[-0-9,;WCSUR%é]{0,12}){0,5}") {
        if let Ok(params) = Params::from_link(&link) {
            let game = params.open().game;
            prop_assert!(game.opening_step(true) <= game.replay().jumps().len());
        }
    }
}
