use crate::wording::{Links, help};
use knight_core::format::printable;
use knight_english::english;
use knight_judge::lesson::Lesson;
use knight_session::message;

/// Where `knight serve` listens.
const DEFAULT_ADDRESS: &str = "http://127.0.0.1:5173/";

/// The page that a command's links open.
#[derive(clap::Args)]
pub struct Playground {
    #[arg(long = "playground", value_name = "URL", default_value = DEFAULT_ADDRESS)]
    #[arg(help = help::PLAYGROUND)]
    address: String,
}

impl Playground {
    /// How to make the links work. Returns `None` if `--playground` names another page.
    pub fn how_to_open(&self) -> Option<String> {
        let advice = message!("command-how-to-open-links", hasSite = cfg!(feature = "site"));
        (self.address == DEFAULT_ADDRESS).then(|| english(&advice))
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

    fn lesson(&self, lesson: Lesson) -> String {
        let page = self.page();
        let page = page.split('?').next().unwrap_or_default();
        let folder = match page.rsplit_once('/') {
            Some((folder, file)) if file.is_empty() || file.ends_with(".html") => folder,
            _ => page,
        };
        format!("{folder}/{}.html#{}", lesson.page, lesson.section)
    }
}
