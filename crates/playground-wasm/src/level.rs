//! Which level a game is on, and the other games that the playground makes from it.

use wasm_bindgen::prelude::*;

use knight_core::game::{Idea, OfficialLevel, random_bomb, random_level};
use knight_element_wasm::GameHandle;
use knight_element_wasm::from_js;
use knight_session::message::Message;
use knight_session::playback::{Mode, Setup};
use knight_session::text::Param;
use knight_session::wording;
use knight_wasm_support::to_js;
use tsify::Ts;

/// The slug, if this is an official level, wherever its bomb may be.
#[wasm_bindgen(js_name = officialSlug)]
pub fn official_slug(game: &GameHandle) -> Option<String> {
    OfficialLevel::matching(game.setup.level).map(|official| official.slug.into())
}

/// Whether it has that level's own bomb too.
#[wasm_bindgen(js_name = isOfficial)]
pub fn is_official(game: &GameHandle) -> bool {
    let level = game.setup.level;
    OfficialLevel::matching(level).is_some_and(|official| official.level == level)
}

#[wasm_bindgen(js_name = ladderSlug)]
pub fn ladder_slug(game: &GameHandle) -> Option<String> {
    Idea::of(game.setup.level).map(|idea| idea.slug().into())
}

/// The jumps of a win that counts on the ladder.
#[wasm_bindgen(js_name = ladderWin)]
pub fn ladder_win(game: &GameHandle) -> Option<u32> {
    game.played().ladder_win().map(|(_, jumps)| jumps)
}

/// The jumps that `best` takes to find the same bomb, unless it runs out of turns.
#[wasm_bindgen]
pub fn par(game: &GameHandle) -> Option<u32> {
    game.played().par()
}

#[wasm_bindgen]
pub fn headline(game: &GameHandle) -> Ts<Message> {
    to_js(wording::game::headline(&game.played()))
}

/// What else has moved in the game that `edited` gave for `param`. It is empty if nothing has.
#[wasm_bindgen(js_name = sideEffects)]
pub fn side_effects(game: &GameHandle, param: &Ts<Param>, edited: &GameHandle) -> Vec<Ts<Message>> {
    let param = from_js(param);
    wording::game::side_effects(param, &game.setup, &edited.setup).into_iter().map(to_js).collect()
}

/// The windows left at each step, if every jump halved perfectly.
#[wasm_bindgen(js_name = perfectHalving)]
pub fn perfect_halving(game: &GameHandle) -> Vec<f64> {
    let halving = game.played().step(0).search.perfect_halving();
    halving.into_iter().map(|windows| windows as f64).collect()
}

/// The level from its start, in a mode. A bomb that is hidden here stays so.
#[wasm_bindgen(js_name = inMode)]
pub fn in_mode(game: &GameHandle, mode: &Ts<Mode>) -> GameHandle {
    let mode = from_js(mode);
    game.played().in_mode(mode).into()
}

/// The level with no jump yet, and no strategy to make any.
#[wasm_bindgen(js_name = awaitingBot)]
pub fn awaiting_bot(game: &GameHandle) -> GameHandle {
    Setup { strategy: None, jumps: Some(Vec::new()), ..game.played().in_mode(Mode::Watch) }.into()
}

/// The level from its start with `text` for one parameter, unless that is no change. Throws if
/// the text has a problem.
#[wasm_bindgen]
pub fn edited(
    game: &GameHandle,
    param: &Ts<Param>,
    text: &str,
    seed: u32,
) -> Result<Option<GameHandle>, Message> {
    let param = from_js(param);
    let edited = game.played().edited(param, text, seed.into());
    Ok(edited.map_err(|error| error.kind)?.map(GameHandle::from))
}

/// The level from its start, with the bomb somewhere new.
#[wasm_bindgen(js_name = withRandomBomb)]
pub fn with_random_bomb(game: &GameHandle, seed: u32) -> GameHandle {
    Setup { level: random_bomb(game.setup.level, seed.into()), ..game.played().fresh() }.into()
}

/// Another level with the same hints, to be watched.
#[wasm_bindgen(js_name = withRandomLevel)]
pub fn with_random_level(game: &GameHandle, seed: u32) -> GameHandle {
    Setup::new(random_level(game.setup.level.variant(), seed.into())).into()
}

#[wasm_bindgen(js_name = hasSameLevel)]
pub fn has_same_level(game: &GameHandle, other: &GameHandle) -> bool {
    game.setup.level == other.setup.level
}

/// Whether the two levels differ only in their bombs.
#[wasm_bindgen(js_name = hasSameBuilding)]
pub fn has_same_building(game: &GameHandle, other: &GameHandle) -> bool {
    game.setup.level.evasive() == other.setup.level.evasive()
}
