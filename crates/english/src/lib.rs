//! Formats a [`Message`] in English, from the same Fluent files as the page.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use knight_core::format::Grouped;
use knight_session::message::{Argument, Message};

const FILES: &[&str] = &[
    include_str!("../../../locales/en/element.ftl"),
    include_str!("../../../locales/en/playground.ftl"),
    include_str!("../../../locales/en/compare.ftl"),
    include_str!("../../../locales/en/class.ftl"),
    include_str!("../../../locales/en/judge.ftl"),
    include_str!("../../../locales/en/diagnosis.ftl"),
    include_str!("../../../locales/en/log.ftl"),
    include_str!("../../../locales/en/fix.ftl"),
    include_str!("../../../locales/en/sandbox.ftl"),
    include_str!("../../../locales/en/served.ftl"),
    include_str!("../../../locales/en/command.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The isolating marks would show in a terminal, and end up in JSON.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format_number(number.value)),
        _ => None,
    }));
    for file in FILES {
        let resource = FluentResource::try_new((*file).into()).unwrap_or_else(|(valid, _)| valid);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

/// One message in English.
pub fn english(message: &Message) -> String {
    Formatter { has_numbers: false }.message(message)
}

/// One message in English, worded for guess the number.
pub fn english_for_numbers(message: &Message) -> String {
    Formatter { has_numbers: true }.message(message)
}

/// Several sentences as one paragraph.
pub fn paragraph<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    messages.into_iter().map(english).collect::<Vec<_>>().join(" ")
}

struct Formatter {
    has_numbers: bool,
}

impl Formatter {
    fn message(&self, Message { id, args }: &Message) -> String {
        let mut values: FluentArgs =
            args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        values.set("game", if self.has_numbers { "numbers" } else { "building" });
        let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "cannot format {id}: {errors:?}");
        text.map_or_else(|| (*id).into(), String::from)
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => (*number).into(),
            _ => self.text(argument).into(),
        }
    }

    fn text(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => format_number(*number),
            Argument::Text(text) => text.clone(),
            // On a line, one coordinate is 0 and the other is the number.
            Argument::Window { x, y } if self.has_numbers => x.saturating_add(*y).to_string(),
            Argument::Window { x, y } => format!("{x},{y}"),
            Argument::Message(message) => self.message(message),
            Argument::AnyOf { or } => self.list(or, "or"),
            Argument::Series { series } => {
                series.iter().map(|item| self.text(item)).collect::<Vec<_>>().join(" · ")
            }
            Argument::AllOf { and } => self.list(and, "and"),
        }
    }

    fn list(&self, items: &[Argument], conjunction: &str) -> String {
        let items: Vec<String> = items.iter().map(|item| self.text(item)).collect();
        match &items[..] {
            [] | [_] => items.concat(),
            [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
        }
    }
}

/// As `Intl.NumberFormat` does by default: thousands separators, and at most three decimals.
fn format_number(number: f64) -> String {
    let thousandths = (number.abs() * 1000.0).round() as u64;
    let sign = if number < 0.0 { "-" } else { "" };
    let fraction = format!(".{:03}", thousandths % 1000);
    format!(
        "{sign}{}{}",
        Grouped(thousandths / 1000),
        fraction.trim_end_matches('0').trim_end_matches('.')
    )
}
