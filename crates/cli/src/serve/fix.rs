//! The fix search of `knight serve`. The page sends no source and no edit: the server searches its
//! own file, and can write only the fix that it found itself.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use hyper::StatusCode;
use serde::{Deserialize, Serialize};

use super::response::HttpError;
use super::served_bot::{ServedBot, error_message};
use crate::bot::Language;
use crate::fix::{Driver, FileChange, WriteError};
use knight_core::grid::Variant;
use knight_judge::fix::{Clue, DEFAULT_BUDGET_SECONDS, FixReport, Search};
use knight_session::message;
use knight_session::message::Message;

/// `id` is that of the search, so that one tab cannot apply a fix that only another has shown.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "camelCase", deny_unknown_fields)]
enum FixRequest {
    Start { version: u64, variant: String, clue: Clue },
    Poll { id: u64 },
    Stop { id: u64 },
    Apply { id: u64 },
    Undo { id: u64 },
}

/// Mirrors `ServedFix` in `www/playground/bots/served/fix.ts`.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FixStatus {
    id: u64,
    status: Option<Message>,
    report: Option<FixReport>,
    error: Option<Message>,
    /// Whether this request was refused because the file has changed.
    has_file_changed: bool,
}

/// The latest search. Starting another stops it.
#[derive(Default)]
pub struct ServedFix(Mutex<Latest>);

#[derive(Default)]
struct Latest {
    status: FixStatus,
    is_stopped: Arc<AtomicBool>,
    /// The text that was searched.
    source: String,
    applied: Option<FileChange>,
}

impl ServedFix {
    pub fn handle(
        self: &Arc<Self>,
        bot: &Arc<ServedBot>,
        body: &[u8],
    ) -> Result<FixStatus, HttpError> {
        let error = HttpError::new;
        let bad_request = || error(StatusCode::BAD_REQUEST, message!("served-bad-request"));
        let needs_file = || error(StatusCode::CONFLICT, message!("served-fix-needs-file"));
        let request = serde_json::from_slice(body).map_err(|_| bad_request())?;
        let file = bot.file().ok_or_else(needs_file)?;
        let latest = &mut *self.latest();
        let written = match request {
            FixRequest::Start { version, variant, clue } => {
                let variant = variant.parse().map_err(|_| bad_request())?;
                let language = Language::of_file(file).ok_or_else(needs_file)?;
                latest.is_stopped.store(true, Relaxed);
                let id = latest.status.id + 1;
                *latest = Latest {
                    status: FixStatus { id, ..FixStatus::default() },
                    ..Latest::default()
                };
                let job = Job {
                    id,
                    version,
                    variant,
                    clue,
                    language,
                    is_stopped: Arc::clone(&latest.is_stopped),
                };
                let (fix, bot) = (Arc::clone(self), Arc::clone(bot));
                thread::Builder::new()
                    .spawn(move || fix.search(&bot, job))
                    .map_err(HttpError::internal)?;
                Ok(())
            }
            FixRequest::Poll { id }
            | FixRequest::Stop { id }
            | FixRequest::Apply { id }
            | FixRequest::Undo { id }
                if id != latest.status.id =>
            {
                return Err(error(StatusCode::CONFLICT, message!("served-fix-replaced")));
            }
            FixRequest::Poll { .. } => Ok(()),
            FixRequest::Stop { .. } => {
                latest.is_stopped.store(true, Relaxed);
                Ok(())
            }
            FixRequest::Apply { .. } => {
                let report = latest.status.report.as_ref().filter(|report| report.source.is_some());
                let replacements = &report.ok_or_else(bad_request)?.replacements;
                FileChange::new(file, &latest.source, replacements).and_then(|change| {
                    change.apply()?;
                    latest.applied = Some(change);
                    Ok(())
                })
            }
            FixRequest::Undo { .. } => latest.applied.as_ref().ok_or_else(bad_request)?.undo(),
        };
        if let Err(WriteError::Io(cause)) = written {
            let file = file.display().to_string();
            let message = message!("served-cannot-write", file = file, cause = cause.to_string());
            return Err(error(StatusCode::CONFLICT, message));
        }
        Ok(FixStatus { has_file_changed: written.is_err(), ..latest.status.clone() })
    }

    fn search(&self, served: &ServedBot, job: Job) {
        let Job { id, version, variant, clue, language, is_stopped } = job;
        let deadline = Instant::now() + Duration::from_secs(DEFAULT_BUDGET_SECONDS.into());
        let should_stop = &|| is_stopped.load(Relaxed) || Instant::now() >= deadline;
        let searched = served.with_bot(version, |bot| {
            self.update(id, |latest| latest.source = bot.source().into());
            let on_round = |search: &mut Search| {
                self.update(id, |latest| latest.status.status = Some(search.status()));
                Ok(())
            };
            let search = Driver { bot, language, should_stop }.search(variant, clue, on_round);
            search.map_err(|error| error_message(&error.into()))
        });
        self.update(id, |Latest { status, .. }| match searched.flatten() {
            _ if is_stopped.load(Relaxed) => status.status = None,
            Ok(search) => status.report = Some(search.report(DEFAULT_BUDGET_SECONDS)),
            Err(error) => status.error = Some(error),
        });
    }

    /// Does nothing once a later search has started.
    fn update(&self, id: u64, change: impl FnOnce(&mut Latest)) {
        let mut latest = self.latest();
        if latest.status.id == id {
            change(&mut latest);
        }
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Job {
    id: u64,
    version: u64,
    variant: Variant,
    clue: Clue,
    language: &'static Language,
    is_stopped: Arc<AtomicBool>,
}
