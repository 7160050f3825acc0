use crate::error::CommandError;
use crate::wording::{bad_flag, help};
use knight_core::game::Level;
use knight_session::message;
use knight_session::playback::Setup;
use knight_session::text::{Param, Params};

/// The parameters that name a level, as flags. They are read by the same code as a link's.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = help::LEVEL_HEADING)]
pub struct LevelFlags {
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

impl LevelFlags {
    /// The level, with `more` parameters that only some commands take. Any bad parameter is an error.
    pub fn level(&self, more: &[(Param, Option<String>)]) -> Result<Level, CommandError> {
        let own = [
            (Param::Variant, self.variant.clone()),
            (Param::Level, self.level.clone()),
            (Param::Size, self.size.clone()),
            (Param::Start, self.start.clone()),
            (Param::Turns, self.turns.clone()),
        ];
        let mut params = Params::default();
        for (param, text) in own.iter().chain(more) {
            params.set(*param, text.clone());
            // In a link a blank parameter gets its default. Here it is likely a script's unset variable.
            if text.is_some() && params.get(*param).is_none() {
                return Err(CommandError::bad_input(bad_flag(
                    *param,
                    message!("command-blank-value"),
                )));
            }
        }
        if !params.has_level() {
            return Err(CommandError::bad_input(message!("command-no-level")));
        }
        let setup = Setup::parse_strict(&params);
        Ok(setup.map_err(|error| CommandError::bad_input(bad_flag(error.param, error.kind)))?.level)
    }
}
