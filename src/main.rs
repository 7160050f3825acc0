/// `npm run release` fills the folder. It is named here, so that the library can compile meanwhile.
#[cfg(feature = "site")]
#[derive(rust_embed::Embed)]
#[folder = "build/release-site"]
struct Site;

fn main() -> std::process::ExitCode {
    knight_cli::run(cfg_select! {
        feature = "site" => Some(|path| Site::get(path).map(|file| file.data)),
        _ => None,
    })
}
