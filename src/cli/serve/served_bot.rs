//! The one program that the server runs, in its latest version that compiled.

use std::ops::ControlFlow;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::cli::bot::{Bot, IsOutdated, interrupt};
use crate::cli::bot_flags::BotFlags;
use crate::cli::error::CommandError;
use crate::grid::Variant;
use crate::judge::{BotEvent, DueGame};
use crate::text::guess_variant;
use crate::wording::command_line::serve as wording;

/// One request begins games for this long, so that the page can show progress, and stop.
const SLICE: Duration = Duration::from_millis(400);

/// In bytes. One mistake in a C++ template can fill megabytes, and every status repeats the error.
const LONGEST_ERROR: usize = 20_000;

/// A `ServedBot` of `www/playground/bots/served/status.ts`.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub name: String,
    /// The file whose every save makes a new version.
    pub watched: Option<String>,
    /// How many versions have compiled.
    pub version: u64,
    pub is_compiling: bool,
    /// Why the last save made no version.
    pub error: Option<String>,
    /// The variant that its source suggests.
    pub guess: Option<&'static str>,
}

pub struct ServedBot {
    flags: BotFlags,
    latest: Mutex<Latest>,
    /// Tells of the end of each build.
    built: Condvar,
    /// Each request that plays holds a share of it.
    playing: RwLock<()>,
}

struct Latest {
    status: Status,
    bot: Option<Arc<Bot>>,
}

impl ServedBot {
    /// There is none unless the flags name one. It has yet to be built.
    pub fn new(flags: BotFlags) -> Option<Self> {
        let watched = flags.source().map(|file| file.display().to_string());
        let status = Status {
            name: flags.name()?,
            watched,
            version: 0,
            is_compiling: true,
            error: None,
            guess: None,
        };
        let latest = Mutex::new(Latest { status, bot: None });
        Some(Self { flags, latest, built: Condvar::new(), playing: RwLock::default() })
    }

    pub fn status(&self) -> Status {
        self.latest().status.clone()
    }

    /// Compiles the bot, and begins again if it is saved before that is done. After an error, the
    /// last version plays on.
    pub fn build(&self, is_outdated: IsOutdated) {
        self.latest().status.is_compiling = true;
        let built = loop {
            match self.flags.bot(is_outdated) {
                Err(CommandError::Interrupted) if interrupt::check().is_ok() => {}
                built => break built,
            }
        };
        let Latest { status, bot } = &mut *self.latest();
        status.is_compiling = false;
        status.error = built.as_ref().err().map(sentence);
        if let Ok(built) = built {
            status.version += 1;
            status.guess = guess_variant(built.source()).map(Variant::name);
            *bot = Some(Arc::new(built));
        }
        self.built.notify_all();
    }

    /// Plays the first level, and as many of the next as fit in a slice of time. It gives way to
    /// the compiler, from which a hunt would take most of the machine.
    pub fn play(&self, version: u64, levels: Vec<DueGame>) -> Result<Vec<Vec<BotEvent>>, String> {
        drop(self.built.wait_while(self.latest(), |latest| latest.status.is_compiling));
        let _playing = self.playing.read();
        let bot = match &*self.latest() {
            Latest { status, bot: Some(bot) } if status.version == version => Arc::clone(bot),
            Latest { bot: Some(_), .. } => return Err(wording::SAVED_SINCE.into()),
            Latest { bot: None, .. } => return Err(wording::NOT_COMPILED.into()),
        };
        if levels.len() > 1 && !levels[0].records_values {
            bot.prepare_for_many_games();
        }
        let began = Instant::now();
        let has_time = || began.elapsed() < SLICE && !self.latest().status.is_compiling;
        let in_time = (levels.into_iter().enumerate())
            .map_while(|(index, level)| (index == 0 || has_time()).then_some(level));
        let mut games = Vec::new();
        let played = bot.play_each(in_time, |game| {
            games.push(game.into_events());
            Ok(ControlFlow::Continue(()))
        });
        played.map(|()| games).map_err(|error| sentence(&error))
    }

    /// After an interrupt, waits for the games to end their processes, and deletes what was built.
    pub fn close(&self) {
        let _alone = self.playing.write();
        self.latest().bot = None;
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn sentence(error: &CommandError) -> String {
    match error {
        CommandError::BadInput(message) => wording::shortened(message, LONGEST_ERROR),
        CommandError::Io(error) => error.to_string(),
        CommandError::Lost | CommandError::Interrupted => wording::STOPPING.into(),
    }
}
