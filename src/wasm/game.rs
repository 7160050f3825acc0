//! The handle through which a page holds a game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::from_js;
use super::game_view::GameView;
use super::js;
use crate::grid::find_by_name;
use crate::playback::{Game, Purpose, Setup};
use crate::text::{Opened, Param, ParamError, Params};

/// The games that were last played through stay so, up to about this many steps in all.
const MOST_STEPS_KEPT: usize = 2000;

thread_local! {
    static KEPT: RefCell<VecDeque<Rc<Game>>> = RefCell::default();
}

/// A game, which never changes. It is small, so it can be left to the garbage collector.
#[wasm_bindgen(js_name = Game)]
pub struct GameHandle {
    pub(super) setup: Setup,
    played: RefCell<Weak<Game>>,
    step: Option<u32>,
    /// The parameters that it was opened with, and their errors, if they had any.
    faulty: Option<Box<(Params, Vec<ParamError>)>>,
}

#[wasm_bindgen(js_class = Game)]
impl GameHandle {
    /// There is always a game. What was wrong with the parameters is in `view().problems`.
    #[wasm_bindgen(constructor)]
    pub fn new(params: &Ts<Params>) -> Self {
        Self::open(from_js::params(&params.js_value()))
    }

    /// The game as a whole. What only the step on show needs is asked for apart, since a long game
    /// has many steps and few are ever drawn.
    pub fn view(&self) -> Ts<GameView> {
        let faulty = self.faulty.as_deref();
        js(GameView::new(&self.game(), self.step, faulty))
    }

    #[wasm_bindgen(js_name = openingStep)]
    pub fn opening_step(&self, is_exercise: bool) -> usize {
        self.game().opening_step(is_exercise)
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.setup == other.setup
    }

    #[wasm_bindgen(js_name = hasSameLevel)]
    pub fn has_same_level(&self, other: &Self) -> bool {
        self.setup.level == other.setup.level
    }

    /// Whether their levels differ in no more than the bomb.
    #[wasm_bindgen(js_name = hasSameBuilding)]
    pub fn has_same_building(&self, other: &Self) -> bool {
        self.setup.level.evasive() == other.setup.level.evasive()
    }

    /// The parameters of a link for `purpose`. To be resumed, a game keeps any that have a problem,
    /// so that they can be mended in the address bar.
    pub fn params(&self, purpose: Ts<Purpose>, step: Option<u32>) -> Result<Ts<Params>, JsError> {
        let purpose = from_js::string(&purpose.js_value(), "purpose")?;
        let purpose = find_by_name("purpose", &purpose, Purpose::ALL, Purpose::name)?;
        if let (Purpose::Resume, Some(faulty)) = (purpose, &self.faulty) {
            return Ok(js(faulty.0.clone()));
        }
        let mut params = self.game().shared(purpose).params();
        params.set(Param::Step, step.map(|step| step.to_string()));
        Ok(js(params))
    }
}

impl GameHandle {
    pub(super) fn open(params: Params) -> Self {
        let Opened { game, step, errors } = params.open();
        Self { step, faulty: (!errors.is_empty()).then(|| (params, errors).into()), ..game.into() }
    }

    /// The game played through, which may have to be done again.
    pub(super) fn game(&self) -> Rc<Game> {
        let game = self.played.borrow().upgrade();
        let game = game.unwrap_or_else(|| keep(Game::new(self.setup.clone())));
        self.played.replace(Rc::downgrade(&game));
        game
    }

    /// The handle for `setup`, unless that is this very game.
    pub(super) fn changed(&self, setup: Setup) -> Option<Self> {
        Some(Self::from(setup)).filter(|other| !other.equals(self))
    }
}

impl From<Setup> for GameHandle {
    fn from(setup: Setup) -> Self {
        Game::new(setup).into()
    }
}

impl From<Game> for GameHandle {
    fn from(game: Game) -> Self {
        let setup = game.setup().clone();
        Self { setup, played: Rc::downgrade(&keep(game)).into(), step: None, faulty: None }
    }
}

fn keep(game: Game) -> Rc<Game> {
    let game = Rc::new(game);
    KEPT.with_borrow_mut(|kept| {
        let mut steps: usize = kept.iter().map(|game| game.last_step() + 1).sum();
        while steps > MOST_STEPS_KEPT
            && let Some(oldest) = kept.pop_front()
        {
            steps -= oldest.last_step() + 1;
        }
        kept.push_back(Rc::clone(&game));
    });
    game
}
