use std::collections::BTreeMap;

use strum::{EnumCount, IntoStaticStr, VariantArray};

use knight_core::grid::{find_by_name, strip_zero_width, trim};

/// A parameter of a game in a link, on the element or on the command line. Links list the
/// parameters in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Param {
    Variant,
    Level,
    Size,
    Start,
    Bomb,
    Seed,
    Turns,
    Numbers,
    Strategy,
    Mode,
    Jumps,
    Hints,
    Answers,
    Beat,
    Helped,
    Borrowed,
    Step,
    // The rest say how the playground shows the game, and on what terms it is a challenge.
    View,
    Rival,
    First,
    Second,
    Layers,
    Example,
    #[strum(serialize = "no-aids")]
    #[cfg_attr(feature = "typescript", serde(rename = "no-aids"))]
    NoAids,
    Id,
    Note,
    Result,
    #[strum(serialize = "result-seed")]
    #[cfg_attr(feature = "typescript", serde(rename = "result-seed"))]
    ResultSeed,
    Name,
}

impl Param {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// Whether the parameter defines the game, rather than how the game is displayed.
    pub fn defines_game(self) -> bool {
        (self as usize) < Self::View as usize
    }

    pub fn named(name: &str) -> Option<Self> {
        find_by_name("parameter", name, Self::ALL, Self::name).ok()
    }
}

/// The unparsed text of each parameter. See [`Setup::parse`](crate::playback::Setup::parse).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "Partial<Record<Param, string>>")
)]
pub struct Params([Option<String>; Param::COUNT]);

impl Params {
    /// A blank value counts as missing, except that blank jumps mean a game with no jumps, and a
    /// blank switch is on.
    pub fn get(&self, param: Param) -> Option<&str> {
        let text = trim(self.0[param as usize].as_deref()?);
        (!text.is_empty()
            || matches!(
                param,
                Param::Jumps | Param::First | Param::Second | Param::Numbers | Param::NoAids
            ))
        .then_some(text)
    }

    pub fn set(&mut self, param: Param, text: Option<String>) {
        self.0[param as usize] = text.as_deref().map(strip_zero_width);
    }

    /// The parameters that are given.
    pub fn iter(&self) -> impl Iterator<Item = (Param, &str)> {
        Param::ALL.iter().filter_map(|&param| Some((param, self.get(param)?)))
    }
}

impl serde::Serialize for Params {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        // As a map it would become a `Map`, and not a plain object.
        let mut object = serializer.serialize_struct("Params", self.iter().count())?;
        self.iter().try_for_each(|(param, text)| object.serialize_field(param.name(), text))?;
        object.end()
    }
}

impl<'de> serde::Deserialize<'de> for Params {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut params = Self::default();
        for (name, text) in BTreeMap::<String, Option<String>>::deserialize(deserializer)? {
            if let Some(param) = Param::named(&name) {
                params.set(param, text);
            }
        }
        Ok(params)
    }
}
