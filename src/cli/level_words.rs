use crate::cli::error::CommandError;
use crate::game::Level;
use crate::text::{Setup, Word, Words};
use crate::wording::command_line::{BLANK_VALUE, NO_LEVEL, bad_flag, help};

/// The words that name a level, as flags. They are read by the same code as a link's.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = help::LEVEL_HEADING)]
pub struct LevelWords {
    #[arg(long, help = help::VARIANT)]
    pub variant: Option<String>,
    #[arg(long, value_name = "SLUG", help = help::LEVEL)]
    pub level: Option<String>,
    #[arg(long, value_name = "WxH", help = help::SIZE)]
    pub size: Option<String>,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help = help::START)]
    pub start: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help::TURNS)]
    pub turns: Option<String>,
}

impl LevelWords {
    /// The level, with `more` words that only some commands take. Any bad word is an error.
    pub fn level(&self, more: &[(Word, Option<String>)]) -> Result<Level, CommandError> {
        let own = [
            (Word::Variant, self.variant.clone()),
            (Word::Level, self.level.clone()),
            (Word::Size, self.size.clone()),
            (Word::Start, self.start.clone()),
            (Word::Turns, self.turns.clone()),
        ];
        let mut words = Words::default();
        for (word, text) in own.iter().chain(more) {
            words.set(*word, text.clone());
            // In a link a blank word gets its default. Here it is likely a script's unset variable.
            if text.is_some() && words.get(*word).is_none() {
                return Err(CommandError::bad_input(bad_flag(*word, BLANK_VALUE)));
            }
        }
        if words.get(Word::Size).or(words.get(Word::Level)).is_none() {
            return Err(CommandError::bad_input(NO_LEVEL));
        }
        let setup = Setup::read_strictly(&words);
        Ok(setup.map_err(|error| CommandError::bad_input(bad_flag(error.word, error.kind)))?.level)
    }
}
