use crate::text::Setup;
use crate::wording::command_line::help;
use crate::wording::printable;

/// The page that a command's links open.
#[derive(clap::Args)]
pub struct Playground {
    #[arg(long = "playground", value_name = "URL", default_value = "http://localhost:5173/")]
    #[arg(help = help::PLAYGROUND)]
    address: String,
}

impl Playground {
    pub fn link(&self, setup: &Setup) -> String {
        let page = self.address.trim().chars().take_while(|c| *c != '#').map(printable);
        format!("{}#{}", page.collect::<String>(), setup.link())
    }
}
