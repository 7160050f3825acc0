//! The handle through which a page holds a game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::from_js;
use crate::game_view::GameView;
use knight_session::playback::{Game, Purpose, Setup};
use knight_session::text::{Opened, Param, ParamError, Params};
use knight_wasm_support::to_js;

/// Recently replayed games stay cached, up to about this many steps in all.
const MAX_CACHED_STEPS: usize = 2000;

thread_local! {
    static CACHE: RefCell<VecDeque<Rc<Game>>> = RefCell::default();
}

/// A game, which never changes. It is small, so it can be left to the garbage collector.
#[wasm_bindgen(js_name = Game)]
pub struct GameHandle {
    #[wasm_bindgen(skip)]
    pub setup: Setup,
    cached: RefCell<Weak<Game>>,
    step: Option<u32>,
    /// The parameters that it was opened with, and their errors, if they had any.
    faulty: Option<Box<(Params, Vec<ParamError>)>>,
}

#[wasm_bindgen(js_class = Game)]
impl GameHandle {
    /// There is always a game. What was wrong with the parameters is in `view().problems`.
    #[wasm_bindgen(constructor)]
    pub fn new(params: &Ts<Params>) -> Self {
        Self::open(from_js(params))
    }

    /// The whole game. Per-step details are requested separately, since a long game has many steps
    /// and few are ever drawn.
    pub fn view(&self) -> Ts<GameView> {
        let faulty = self.faulty.as_deref();
        to_js(GameView::new(&self.played(), self.step, faulty))
    }

    #[wasm_bindgen(js_name = openingStep)]
    pub fn opening_step(&self, is_exercise: bool) -> usize {
        self.played().opening_step(is_exercise)
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.setup == other.setup
    }

    /// The parameters of a link for `purpose`. To be resumed, a game keeps any that have a problem,
    /// so that they can be mended in the address bar.
    pub fn params(&self, purpose: &Ts<Purpose>, step: Option<u32>) -> Ts<Params> {
        let purpose = from_js(purpose);
        if let (Purpose::Resume, Some(faulty)) = (purpose, &self.faulty) {
            return to_js(faulty.0.clone());
        }
        let mut params = self.played().shared(purpose).params();
        params.set(Param::Step, step.map(|step| step.to_string()));
        to_js(params)
    }
}

impl GameHandle {
    fn open(params: Params) -> Self {
        let Opened { game, step, errors } = params.open();
        Self { step, faulty: (!errors.is_empty()).then(|| (params, errors).into()), ..game.into() }
    }

    /// The game played through, which may have to be done again.
    pub fn played(&self) -> Rc<Game> {
        let game = self.cached.borrow().upgrade();
        let game = game.unwrap_or_else(|| keep(Game::new(self.setup.clone())));
        self.cached.replace(Rc::downgrade(&game));
        game
    }

    /// The handle for `setup`, unless that is this very game.
    pub fn changed(&self, setup: Setup) -> Option<Self> {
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
        Self { setup, cached: Rc::downgrade(&keep(game)).into(), step: None, faulty: None }
    }
}

fn keep(game: Game) -> Rc<Game> {
    let game = Rc::new(game);
    CACHE.with_borrow_mut(|kept| {
        let mut steps: usize = kept.iter().map(|game| game.last_step() + 1).sum();
        while steps > MAX_CACHED_STEPS
            && let Some(oldest) = kept.pop_front()
        {
            steps -= oldest.last_step() + 1;
        }
        kept.push_back(Rc::clone(&game));
    });
    game
}
