//! What Rust says to a person is data: a message's id and its arguments. The sentences are in the
//! Fluent files under `locales/`, which the page and the command both format.

use knight_core::Window;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// Builds a [`Message`], as in `message!("jump-outside", window = to, turn = 3)`.
///
/// The id is always a literal, so that a test can check every use against the Fluent files.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message {
            id: $id,
            args: vec![$((stringify!($name), $crate::message::Argument::from($value))),*],
        }
    };
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Message {
    pub id: &'static str,
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Argument>"))]
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Argument {
    /// Formatted for the locale, and usable as a plural selector.
    Number(f64),
    /// Shown as it is, or used as a selector.
    Text(String),
    /// Shown as `x,y`, or as one number in guess the number.
    Window { x: i32, y: i32 },
    /// A whole label or sentence that this one quotes.
    Message(Message),
    /// Shown as `a, b or c`.
    AnyOf { or: Vec<Argument> },
    /// Shown as `a · b · c`, for items that have commas or conjunctions of their own.
    Series { series: Vec<Argument> },
    /// Shown as `a, b and c`.
    AllOf { and: Vec<Argument> },
}

impl Argument {
    pub fn any_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::AnyOf { or: items.into_iter().map(Into::into).collect() }
    }

    pub fn series(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Series { series: items.into_iter().map(Into::into).collect() }
    }

    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::AllOf { and: items.into_iter().map(Into::into).collect() }
    }
}

/// Lets a binding throw a message, which the page then formats in its own language.
#[cfg(feature = "typescript")]
impl From<Message> for wasm_bindgen::JsValue {
    fn from(message: Message) -> Self {
        tsify::Tsify::into_js(&message).map_or(Self::UNDEFINED, Into::into)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(i32, i64, u32, u64, usize, f64);

impl From<bool> for Argument {
    /// The selector `true` or `false`.
    fn from(is_true: bool) -> Self {
        Self::Text(is_true.to_string())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Window> for Argument {
    fn from(Window { x, y }: Window) -> Self {
        Self::Window { x, y }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// A map would reach JavaScript as a `Map`, and not as a plain object.
fn as_object<S: Serializer>(
    args: &[(&'static str, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_struct("Arguments", args.len())?;
    args.iter().try_for_each(|(name, value)| object.serialize_field(name, value))?;
    object.end()
}
