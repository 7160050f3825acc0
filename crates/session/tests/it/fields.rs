use proptest::prelude::*;

use knight_core::{Building, Hint, Variant, Window};
use knight_english::english;
use knight_oracle::seeded;
use knight_session::text::{FieldError, parse_count, parse_size, parse_window};
use knight_session::wording::errors::ToMessage;

#[test]
fn sizes_parse_in_common_formats() {
    let typed = ["8000x500", "8000 x 500", "8000×500", "8000X500", "8,000x500", "8 000 × 500"];
    let saved = ["\u{feff}8000 500\r\n", "8000\t500", "(8000, 500)", "8000*500", "8,000 500"];
    for text in typed.into_iter().chain(saved) {
        assert_eq!(parse_size(text), Ok(Building::new(8000, 500).unwrap()), "{text}");
    }
}

#[test]
fn windows_parse_in_common_formats() {
    for text in ["3200,210", "(3200, 210)", "[3200;210]", " 3200  210 ", "3,200, 210", "+3200,210"]
    {
        assert_eq!(parse_window(text), Ok(Window::new(3200, 210)), "{text}");
    }
    assert_eq!(parse_window("3,200"), Ok(Window::new(3, 200)));
    assert_eq!(parse_window("-1,−2"), Ok(Window::new(-1, -2)));
}

#[test]
fn counts_accept_thousands_separators() {
    assert_eq!(parse_count(" 1,000 "), Ok(1000));
}

#[test]
fn ambiguous_or_malformed_fields_are_rejected() {
    assert!(matches!(parse_window("3,200,210"), Err(FieldError::Ambiguous(_))));
    for text in ["", "17", "8,000", "3.5,2", "1,2,3", "a,b", "17,", "--1,2"] {
        assert!(matches!(parse_window(text), Err(FieldError::Malformed(..))), "{text}");
    }
    for text in ["0x5", "-5x5", "1x1", "100001x5", "99999999999999999999x5"] {
        assert!(matches!(parse_size(text), Err(FieldError::Size(..))), "{text}");
    }
    for text in ["-1", "1.5", "1,00", "ten"] {
        assert!(parse_count(text).is_err(), "{text}");
    }
}

#[test]
fn a_message_quotes_the_text_without_its_control_characters() {
    let message = english(&parse_size("\u{1b}[2J").unwrap_err().to_message());
    assert_eq!(message, "“\u{fffd}[2J” is not a size such as 50x50.");
}

#[test]
fn names_respect_format_padding() {
    let row =
        format!("{:<5}{:>12}{:>4}", knight_core::Strategy::Best, Variant::Directional, Hint::Up);
    assert_eq!(row, "best  directional   U");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_printed_window_round_trips(x in prop_oneof![-1200..1200, any::<i32>()], y in prop_oneof![-1200..1200, any::<i32>()]) {
        prop_assert_eq!(parse_window(&Window::new(x, y).to_string()), Ok(Window::new(x, y)));
        prop_assert_eq!(parse_window(&format!("{x} {y}")), Ok(Window::new(x, y)));
    }

    #[test]
    fn a_size_with_thousands_separators_round_trips(width in 2..=100_000_u32, height in 1..=100_000_u32) {
        let grouped = |side: u32| match side / 1000 {
            0 => side.to_string(),
            thousands => format!("{thousands},{:03}", side % 1000),
        };
        let text = format!("{} x {}", grouped(width), grouped(height));
        prop_assert_eq!(parse_size(&text), Ok(Building::new(width, height).unwrap()));
    }
}
