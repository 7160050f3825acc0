use shadows_of_the_knight::internal::{Setup, printable};

/// The page that a command's links open.
#[derive(clap::Args)]
pub struct Playground {
    /// The address that replay links open
    #[arg(long = "playground", value_name = "URL", default_value = "http://localhost:5173/")]
    address: String,
}

impl Playground {
    pub fn link(&self, setup: &Setup) -> String {
        let page = self.address.trim().chars().take_while(|c| *c != '#').map(printable);
        format!("{}#{}", page.collect::<String>(), setup.link())
    }
}
