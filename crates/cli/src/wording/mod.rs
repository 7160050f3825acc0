//! The layout of what the `knight` command prints. The sentences are in `locales/en/`.

pub mod bot;
pub mod help;
pub mod judge;
pub mod sweep;

use knight_judge::lesson::Lesson;
use knight_session::message;
use knight_session::message::Message;
use knight_session::text::Param;

/// Builds the URLs in a report.
pub trait Links {
    /// The URL that opens a game.
    fn link(&self, fragment: &str) -> String;

    /// The URL of a section of the tutorial.
    fn lesson(&self, lesson: Lesson) -> String;
}

pub fn bad_flag(param: Param, problem: impl Into<Message>) -> Message {
    message!("command-bad-flag", flag = param.name(), problem = problem.into())
}
