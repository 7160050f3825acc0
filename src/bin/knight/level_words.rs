use shadows_of_the_knight::Level;
use shadows_of_the_knight::internal::{Setup, Word, Words};

use crate::failure::CommandError;

/// The words that name a level, as flags. They are read by the same code as a link's.
#[derive(clap::Args)]
#[command(next_help_heading = "Level")]
pub struct LevelWords {
    /// directional or warmer-colder
    #[arg(long)]
    pub variant: Option<String>,
    /// An official level, such as ep2-tower. The other words override its parts
    #[arg(long, value_name = "SLUG")]
    pub level: Option<String>,
    /// The building's size, such as 50x50
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// The knight's first window [default: 0,0]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// How many jumps he may make [default: 100]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub turns: Option<String>,
}

impl LevelWords {
    /// The level, with `more` words that only some commands take. Any problem is a failure.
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
            // A link gives a blank word its default. Here it is most likely a script's unset variable.
            if text.is_some() && words.get(*word).is_none() {
                return Err(CommandError::bad_input(format!(
                    "--{}: the value is blank",
                    word.name()
                )));
            }
        }
        if words.get(Word::Size).or(words.get(Word::Level)).is_none() {
            return Err(CommandError::bad_input("name a level with --size or --level"));
        }
        let (setup, problems) = Setup::read(&words);
        match problems.first() {
            Some(problem) => Err(CommandError::bad_input(format!("--{problem}"))),
            None => Ok(setup.level),
        }
    }
}
