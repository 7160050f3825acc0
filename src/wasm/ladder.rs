//! The ladder, and the score at the end of the visitor's game.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::js;
use crate::game::{Idea, LADDER};
use crate::text::{Mode, Setup, Words};
use crate::wording;

#[derive(Serialize, Tsify)]
pub struct LadderLevel {
    slug: &'static str,
    name: &'static str,
    /// One sentence on what it teaches.
    idea: &'static str,
    /// In play mode.
    words: Words,
}

#[wasm_bindgen]
pub fn ladder() -> Vec<Ts<LadderLevel>> {
    let levels = LADDER.iter().map(|&(idea, level)| {
        let (name, sentence) = wording::ladder::idea(idea);
        let words = Setup { mode: Mode::Play, ..Setup::new(level) }.words();
        LadderLevel { slug: idea.slug(), name, idea: sentence, words }
    });
    levels.into_iter().map(js).collect()
}

#[wasm_bindgen]
impl Game {
    /// The slug, if this is a level of the ladder, wherever its bomb may be.
    #[wasm_bindgen(js_name = ladderSlug)]
    pub fn ladder_slug(&self) -> Option<String> {
        Idea::of(self.0.setup().level).map(|idea| idea.slug().to_owned())
    }

    /// The jumps that `best` takes to find the same bomb, unless it runs out of turns.
    pub fn par(&self) -> Option<u32> {
        self.0.par()
    }
}
