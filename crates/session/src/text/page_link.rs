//! A link as the playground reads it: perhaps a game, and how that is to be shown.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::writer::HELPED_SUFFIX;
use super::{LinkError, Param, ParamError, ParamErrorKind, Params};
use crate::playback::Mode;
use knight_core::grid::{UnknownName, find_by_name};
use knight_core::strategy::Strategy;

/// A place in the playground. The first three are also the modes of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Watch,
    Play,
    Hide,
    Compare,
    HeatMap,
    Bot,
    Log,
}

/// A part of the picture that can be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    Area,
    Outline,
    Hint,
    Belief,
    Trail,
    Knight,
    Bomb,
    Axes,
    Minimap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageLink {
    pub params: Params,
    /// Whether it names a level. Without one, it opens its view as that stands.
    pub has_level: bool,
    pub view: Option<View>,
    /// The second strategy in Compare.
    pub rival: Option<Strategy>,
    pub layers: Option<Vec<Layer>>,
    /// Of those three, each of which then counts as missing.
    pub errors: Vec<ParamError>,
}

impl PageLink {
    /// Reads a whole link, or its part after `#`.
    pub fn parse(link: &str) -> Result<Self, LinkError> {
        let mut params = Params::from_any_link(link)?;
        let has_level = params.has_level();
        if !has_level && params.iter().any(|(param, _)| param.names_game() && param != Param::Mode)
        {
            return Err(LinkError::NoLevel);
        }
        let mut errors = Vec::new();
        let mut view = named(&params, Param::View, read_view, &mut errors);
        if !has_level {
            view = view.or(named(&params, Param::Mode, read_mode, &mut errors));
        }
        let rival = named(&params, Param::Rival, str::parse, &mut errors);
        let layers = named(&params, Param::Layers, parse_layers, &mut errors);
        verify_score(&mut params);
        Ok(Self { params, has_level, view, rival, layers, errors })
    }
}

/// Where a link has the sender's jumps, its score is theirs, whatever `beat` says.
fn verify_score(params: &mut Params) {
    let Some(sent) = params.sent_game() else { return };
    let score = sent.ok().and_then(|game| game.score());
    let suffix = score.filter(|score| score.is_helped).map(|_| HELPED_SUFFIX);
    params.set(
        Param::Beat,
        score.map(|score| score.jumps.to_string().chars().chain(suffix).collect()),
    );
    if params.get(Param::Jumps).is_none() {
        params.set(Param::Helped, None);
    }
}

/// `a b` is those alone, `-a -b` is all but those, and `none` is none.
pub fn parse_layers(text: &str) -> Result<Vec<Layer>, UnknownName> {
    let mut is_shown = [text.starts_with('-'); Layer::VARIANTS.len()];
    let items = text.split(|c: char| c == ',' || c.is_whitespace());
    for item in items.filter(|item| !item.is_empty() && !item.eq_ignore_ascii_case("none")) {
        let name = item.strip_prefix('-');
        let layer = find_by_name("layer", name.unwrap_or(item), Layer::VARIANTS, Into::into)?;
        is_shown[layer as usize] = name.is_none();
    }
    Ok(Layer::VARIANTS.iter().copied().filter(|layer| is_shown[*layer as usize]).collect())
}

fn read_view(text: &str) -> Result<View, UnknownName> {
    find_by_name("view", text, View::VARIANTS, Into::into)
}

fn read_mode(text: &str) -> Result<View, UnknownName> {
    read_view(find_by_name("mode", text, Mode::ALL, Mode::name)?.name())
}

fn named<T>(
    params: &Params,
    param: Param,
    read: fn(&str) -> Result<T, UnknownName>,
    errors: &mut Vec<ParamError>,
) -> Option<T> {
    let report = |error| errors.push(ParamError { param, kind: ParamErrorKind::Name(error) });
    read(params.get(param)?).map_err(report).ok()
}
