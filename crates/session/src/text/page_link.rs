//! A playground link: an optional game, and how to display it.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::writer::HELPED_SUFFIX;
use super::{LinkError, Param, ParamError, ParamErrorKind, Params};
use crate::playback::Mode;
use knight_core::grid::{UnknownName, find_by_name};
use knight_core::strategy::Strategy;

/// A view of the playground. The first three are also the modes of a game.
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

/// A layer of the picture, which can be hidden.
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
    /// Whether the link names a level. If not, the view opens with its current game.
    pub has_level: bool,
    pub view: Option<View>,
    /// The second strategy in Compare.
    pub rival: Option<Strategy>,
    pub layers: Option<Vec<Layer>>,
    /// Errors in the view, the rival and the layers. An invalid value is treated as missing.
    pub errors: Vec<ParamError>,
}

impl PageLink {
    /// Parses a whole link, or its part after `#`.
    pub fn parse(link: &str) -> Result<Self, LinkError> {
        let mut params = Params::from_any_link(link)?;
        let has_level = params.has_level();
        if !has_level
            && params.iter().any(|(param, _)| param.defines_game() && param != Param::Mode)
        {
            return Err(LinkError::NoLevel);
        }
        let mut errors = Vec::new();
        let mut view = parse_named(&params, Param::View, parse_view, &mut errors);
        if !has_level {
            view = view.or(parse_named(&params, Param::Mode, parse_mode, &mut errors));
        }
        let rival = parse_named(&params, Param::Rival, str::parse, &mut errors);
        let layers = parse_named(&params, Param::Layers, parse_layers, &mut errors);
        verify_score(&mut params);
        Ok(Self { params, has_level, view, rival, layers, errors })
    }
}

/// If the link has the sender's jumps, replaces `beat` with the score that those jumps achieve.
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

/// `a b` selects only those layers, `-a -b` selects all the others, and `none` selects nothing.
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

fn parse_view(text: &str) -> Result<View, UnknownName> {
    find_by_name("view", text, View::VARIANTS, Into::into)
}

fn parse_mode(text: &str) -> Result<View, UnknownName> {
    parse_view(find_by_name("mode", text, Mode::ALL, Mode::name)?.name())
}

fn parse_named<T>(
    params: &Params,
    param: Param,
    parse: fn(&str) -> Result<T, UnknownName>,
    errors: &mut Vec<ParamError>,
) -> Option<T> {
    let report = |error| errors.push(ParamError { param, kind: ParamErrorKind::Name(error) });
    parse(params.get(param)?).map_err(report).ok()
}
