use shadows_of_the_knight::Level;
use shadows_of_the_knight::internal::{Setup, Word, Words};

use crate::failure::Failure;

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
    #[arg(long, value_name = "N")]
    pub turns: Option<String>,
}

impl LevelWords {
    /// The level, with `more` words that only some commands take. Any problem is a failure.
    pub fn level(&self, more: &[(Word, Option<String>)]) -> Result<Level, Failure> {
        let mut words = Words::default();
        words.set(Word::Variant, self.variant.clone());
        words.set(Word::Level, self.level.clone());
        words.set(Word::Size, self.size.clone());
        words.set(Word::Start, self.start.clone());
        words.set(Word::Turns, self.turns.clone());
        for (word, text) in more {
            words.set(*word, text.clone());
        }
        if words.get(Word::Size).or(words.get(Word::Level)).is_none() {
            return Err(Failure::bad_input("name a level with --size or --level"));
        }
        let (setup, problems) = Setup::read(&words);
        match problems.first() {
            Some(problem) => Err(Failure::bad_input(format!("--{problem}"))),
            None => Ok(setup.level),
        }
    }
}
