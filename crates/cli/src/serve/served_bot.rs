//! The one program that the server runs, in its latest version that compiled.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::bot::{Bot, IsOutdated, interrupt};
use crate::bot_flags::BotFlags;
use crate::error::CommandError;
use knight_core::grid::Variant;
use knight_judge::source::guess_variant;
use knight_judge::{BotEvent, DueGame};
use knight_session::message;
use knight_session::message::Message;

/// A request starts new games for this long, so that the page can show progress and cancel.
const TIME_SLICE: Duration = Duration::from_millis(400);

/// One mistake in a C++ template can fill megabytes, and every status repeats the output.
const MAX_OUTPUT_BYTES: usize = 20_000;

/// Mirrors `ServedBot` in `www/playground/bots/served/status.ts`.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub name: String,
    /// The file that triggers a rebuild when it is saved.
    pub watched: Option<String>,
    /// Whether the bot is a source file, and not a command.
    pub has_source: bool,
    /// How many versions have compiled.
    pub version: u64,
    pub is_compiling: bool,
    /// Why the last build failed.
    pub error: Option<Message>,
    /// The start of what the compiler printed, if the last build failed.
    pub output: String,
    /// How many bytes were cut from the end of `output`.
    pub omitted_bytes: usize,
    /// The variant that the source suggests.
    pub guess: Option<&'static str>,
}

pub struct ServedBot {
    flags: BotFlags,
    latest: Mutex<Latest>,
    /// Notified when a build ends.
    built: Condvar,
    /// Read-locked while a request plays games, so that `close` can wait for them all.
    playing: RwLock<()>,
}

struct Latest {
    status: Status,
    bot: Option<Arc<Bot>>,
}

impl ServedBot {
    /// Returns `None` if the flags name no bot. Does not build it.
    pub fn new(flags: BotFlags) -> Option<Self> {
        let watched = flags.source().map(|file| file.display().to_string());
        let status = Status {
            name: flags.name()?,
            watched,
            has_source: flags.file().is_some(),
            version: 0,
            is_compiling: true,
            error: None,
            output: String::new(),
            omitted_bytes: 0,
            guess: None,
        };
        let latest = Mutex::new(Latest { status, bot: None });
        Some(Self { flags, latest, built: Condvar::new(), playing: RwLock::default() })
    }

    pub fn status(&self) -> Status {
        self.latest().status.clone()
    }

    /// Compiles the bot, and restarts if the file is saved meanwhile. After an error, the previous
    /// version stays in use.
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
        status.error = built.as_ref().err().map(error_message);
        let output = match &built {
            Err(CommandError::BadInput { output, .. }) => output,
            _ => "",
        };
        // A compiler names the cause first.
        let (kept, omitted) = output.split_at(output.floor_char_boundary(MAX_OUTPUT_BYTES));
        (status.output, status.omitted_bytes) = (kept.into(), omitted.len());
        if let Ok(built) = built {
            status.version += 1;
            status.guess = guess_variant(built.source()).map(Variant::name);
            *bot = Some(Arc::new(built));
        }
        self.built.notify_all();
    }

    /// Plays the first level, and as many of the next as fit in the time slice. Yields to the
    /// compiler, which a hunt would otherwise starve of CPU.
    pub fn play(&self, version: u64, levels: Vec<DueGame>) -> Result<Vec<Vec<BotEvent>>, Message> {
        drop(self.built.wait_while(self.latest(), |latest| latest.status.is_compiling));
        let _playing = self.playing.read();
        let bot = self.bot_of_version(version)?;
        let start = Instant::now();
        let has_time = || start.elapsed() < TIME_SLICE && !self.latest().status.is_compiling;
        let mut games = Vec::new();
        let played = bot.play_each(&levels, has_time, |game| {
            games.push(game.into_events());
            Ok(ControlFlow::Continue(()))
        });
        played.map(|()| games).map_err(|error| error_message(&error))
    }

    /// Lends out the bot, and keeps [`Self::close`] waiting meanwhile.
    pub fn with_bot<T>(&self, version: u64, work: impl FnOnce(&Bot) -> T) -> Result<T, Message> {
        let _playing = self.playing.read();
        Ok(work(&*self.bot_of_version(version)?))
    }

    /// Returns `None` if the bot is a command.
    pub fn file(&self) -> Option<&Path> {
        self.flags.file()
    }

    fn bot_of_version(&self, version: u64) -> Result<Arc<Bot>, Message> {
        match &*self.latest() {
            Latest { status, bot: Some(bot) } if status.version == version => Ok(Arc::clone(bot)),
            Latest { bot: Some(_), .. } => Err(message!("served-outdated")),
            Latest { bot: None, .. } => Err(message!("served-not-compiled")),
        }
    }

    /// After an interrupt, waits for the games to end their processes, and deletes what was built.
    pub fn close(&self) {
        let _exclusive = self.playing.write();
        self.latest().bot = None;
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn error_message(error: &CommandError) -> Message {
    match error {
        CommandError::BadInput { message, .. } => message.clone(),
        CommandError::Io(error) => message!("error-unexpected", cause = error.to_string()),
        CommandError::Lost | CommandError::Interrupted => message!("served-stopping"),
    }
}
