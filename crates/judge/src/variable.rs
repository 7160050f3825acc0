//! A bot's own numbers, from a recorder or from its debug text.

use serde::{Deserialize, Serialize};

/// The maximum number of variables kept for one turn.
pub const MAX_VARIABLES: usize = 200;

/// The maximum length of a variable's name, in bytes.
pub const MAX_NAME_LENGTH: usize = 60;

/// One of a bot's numbers at the moment of a jump.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Variable {
    /// Such as `lo[0]` or `self.left`.
    pub name: String,
    pub value: f64,
    /// The source line that last changed it, if the game was played with line tracing.
    #[serde(default)]
    pub line: Option<u32>,
}

/// Parses `name=3`, `name: 3` and `name = [3, 5]`. Of two with the same name, the later counts.
pub fn parse_variables(text: &str) -> Vec<Variable> {
    let mut values: Vec<(String, f64)> = Vec::new();
    for (at, _) in text.match_indices(['=', ':']) {
        let Some(name) = name_at_end(&text[..at]) else { continue };
        for (name, value) in numbers(name, text[at + 1..].trim_start_matches([' ', '\t'])) {
            values.retain(|(known, _)| *known != name);
            values.push((name, value));
        }
    }
    let variable = |(name, value)| Variable { name, value, line: None };
    values.into_iter().take(MAX_VARIABLES).map(variable).collect()
}

fn name_at_end(text: &str) -> Option<&str> {
    let text = text.trim_end_matches([' ', '\t']).trim_end_matches(['"', '\'']);
    let is_in_name = |c: char| c.is_alphanumeric() || "_.$[]".contains(c);
    let name = text.rsplit(|c| !is_in_name(c)).next()?;
    let name = name.trim_start_matches(|c: char| !c.is_alphabetic() && !"_$".contains(c));
    (1..=MAX_NAME_LENGTH).contains(&name.len()).then_some(name)
}

/// The number that `text` begins with, or each in the flat list that it begins with.
fn numbers(name: &str, text: &str) -> Vec<(String, f64)> {
    let Some(list) = text.strip_prefix(['[', '(']) else {
        return number_at_start(text).map(|value| (name.to_owned(), value)).into_iter().collect();
    };
    let items = list.split([']', ')', '\n']).next().unwrap_or_default().split([',', ';', ' ']);
    let items = items.filter(|item| !item.is_empty()).map_while(number_at_start);
    items.enumerate().map(|(index, value)| (format!("{name}[{index}]"), value)).collect()
}

fn number_at_start(text: &str) -> Option<f64> {
    let is_digit =
        |(at, c): &(usize, char)| c.is_ascii_digit() || *c == '.' || (*at, *c) == (0, '-');
    let length = text.char_indices().take_while(is_digit).count();
    text[..length].trim_end_matches('.').parse().ok().filter(|value: &f64| value.is_finite())
}
