//! What a bot did in one game, kept so that the page can judge the game again.

use knight_core::game::Level;
use knight_judge::{BotEvent, DebugText, Trial};

/// A trial, and the events that were applied to it.
pub struct Transcript {
    trial: Trial,
    events: Vec<BotEvent>,
    /// The standard error since the last other event, truncated as a turn's is.
    debug: DebugText,
}

impl Transcript {
    pub(super) fn new(level: Level) -> Self {
        Self { trial: Trial::new(level), events: Vec::new(), debug: DebugText::default() }
    }

    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn into_events(mut self) -> Vec<BotEvent> {
        self.flush_debug();
        self.events
    }

    /// As [`Trial::apply`].
    pub(super) fn apply(&mut self, event: BotEvent) -> Option<String> {
        let is_over = self.trial.is_over();
        let input = self.trial.apply(&event);
        match event {
            BotEvent::Debug { text } => self.debug.push(&text),
            BotEvent::Print { text } if text.is_empty() || is_over => {}
            event => {
                self.flush_debug();
                self.events.push(event);
            }
        }
        input
    }

    fn flush_debug(&mut self) {
        self.events.extend(match std::mem::take(&mut self.debug).kept() {
            ("", 0, "") => None,
            (start, 0, end) => Some(BotEvent::Debug { text: format!("{start}{end}") }),
            (start, dropped, end) => {
                Some(BotEvent::LongDebug { start: start.into(), dropped, end: end.into() })
            }
        });
    }
}
