//! Which level a game is on, and the other games that the playground makes from it.

use wasm_bindgen::prelude::*;

use super::game::GameHandle;
use crate::game::{Idea, OfficialLevel, random_bomb, random_level};
use crate::grid::find_by_name;
use crate::playback::{Mode, Setup};
use crate::text::Param;
use crate::wording;

#[wasm_bindgen(js_class = Game)]
impl GameHandle {
    /// The slug, if this is an official level, wherever its bomb may be.
    #[wasm_bindgen(js_name = officialSlug)]
    pub fn official_slug(&self) -> Option<String> {
        OfficialLevel::matching(self.setup.level).map(|official| official.slug.into())
    }

    /// Whether it has that level's own bomb too.
    #[wasm_bindgen(js_name = isOfficial)]
    pub fn is_official(&self) -> bool {
        let level = self.setup.level;
        OfficialLevel::matching(level).is_some_and(|official| official.level == level)
    }

    #[wasm_bindgen(js_name = ladderSlug)]
    pub fn ladder_slug(&self) -> Option<String> {
        Idea::of(self.setup.level).map(|idea| idea.slug().into())
    }

    /// The jumps of a win that counts on the ladder.
    #[wasm_bindgen(js_name = ladderWin)]
    pub fn ladder_win(&self) -> Option<u32> {
        self.game().ladder_win().map(|(_, jumps)| jumps)
    }

    /// The jumps that `best` takes to find the same bomb, unless it runs out of turns.
    pub fn par(&self) -> Option<u32> {
        self.game().par()
    }

    pub fn headline(&self) -> String {
        wording::game::headline(&self.game()).into()
    }

    /// What else has moved in the game that `edited` gave for `param`. It is empty if nothing has.
    #[wasm_bindgen(js_name = madeWay)]
    pub fn made_way(&self, param: &str, edited: &Self) -> Result<String, JsError> {
        let param = find_by_name("parameter", param, Param::ALL, Param::name)?;
        Ok(wording::game::made_way(param, &self.setup, &edited.setup))
    }

    /// The windows left at each step, if every jump halved perfectly.
    #[wasm_bindgen(js_name = perfectHalving)]
    pub fn perfect_halving(&self) -> Vec<f64> {
        let halving = self.game().step(0).search.perfect_halving();
        halving.into_iter().map(|windows| windows as f64).collect()
    }

    /// The level from its start, in a mode. A bomb that is hidden here stays so.
    #[wasm_bindgen(js_name = inMode)]
    pub fn in_mode(&self, mode: &str) -> Result<Self, JsError> {
        let mode = find_by_name("mode", mode, Mode::ALL, Mode::name)?;
        Ok(self.game().in_mode(mode).into())
    }

    /// The level with no jump yet, and no strategy to make any.
    #[wasm_bindgen(js_name = awaitingBot)]
    pub fn awaiting_bot(&self) -> Self {
        Setup { strategy: None, jumps: Some(Vec::new()), ..self.game().in_mode(Mode::Watch) }.into()
    }

    /// The level from its start with `text` for one parameter, unless that is no change. Throws if
    /// the text has a problem.
    pub fn edited(&self, param: &str, text: &str, seed: u32) -> Result<Option<Self>, JsError> {
        let param = find_by_name("parameter", param, Param::ALL, Param::name)?;
        let edited = self.game().edited(param, text, seed.into());
        Ok(edited.map_err(|error| JsError::new(&error.kind.to_string()))?.map(Self::from))
    }

    /// The level from its start, with the bomb somewhere new.
    #[wasm_bindgen(js_name = withRandomBomb)]
    pub fn with_random_bomb(&self, seed: u32) -> Self {
        Setup { level: random_bomb(self.setup.level, seed.into()), ..self.game().fresh() }.into()
    }

    /// Another level with the same hints, to be watched.
    #[wasm_bindgen(js_name = randomLevel)]
    pub fn random_level(&self, seed: u32) -> Self {
        Setup::new(random_level(self.setup.level.variant(), seed.into())).into()
    }
}
