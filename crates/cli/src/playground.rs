use crate::wording::{HOW_TO_OPEN_LINKS, Links, help};
use knight_core::format::printable;

/// Where `knight serve` listens.
const SERVED: &str = "http://127.0.0.1:5173/";

/// The page that a command's links open.
#[derive(clap::Args)]
pub struct Playground {
    #[arg(long = "playground", value_name = "URL", default_value = SERVED)]
    #[arg(help = help::PLAYGROUND)]
    address: String,
}

impl Playground {
    /// What to run so that its links work, unless the page was named.
    pub fn how_to_open(&self) -> Option<&'static str> {
        (self.address == SERVED).then_some(HOW_TO_OPEN_LINKS)
    }

    /// The address without its fragment.
    fn page(&self) -> String {
        self.address.trim().chars().take_while(|c| *c != '#').map(printable).collect()
    }
}

impl Links for Playground {
    fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.page())
    }

    fn tutorial(&self, section: &str) -> String {
        let page = self.page();
        let page = page.split('?').next().unwrap_or_default();
        let folder = match page.rsplit_once('/') {
            Some((folder, file)) if file.is_empty() || file.ends_with(".html") => folder,
            _ => page,
        };
        format!("{folder}/tutorial.html#{section}")
    }
}
