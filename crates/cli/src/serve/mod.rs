//! `knight serve`: the playground, with a program on this machine as the visitor's bot.

mod asset;
mod connections;
mod fix;
mod guard;
mod interfaces;
mod response;
mod routes;
mod served_bot;
mod site;
mod watch;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use crate::bot::interrupt;
use crate::bot_flags::BotFlags;
use crate::error::{CommandError, notify};
use crate::wording::help;
use connections::Listener;
use guard::Guard;
use knight_session::message;
use knight_session::message::{Argument, Message};
use routes::Routes;
use served_bot::ServedBot;
pub use site::Embedded;
use site::Site;
use watch::FileWatcher;

#[derive(clap::Args)]
#[command(override_usage = help::SERVE_USAGE, after_help = help::AFTER_SERVE)]
#[command(group = BotFlags::group())]
pub struct Arguments {
    #[arg(long, value_name = "N", help = help::PORT)]
    port: Option<u16>,
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "0.0.0.0", help = help::HOST)]
    host: Option<String>,
    #[arg(long, help = help::NO_OPEN)]
    no_open: bool,
    #[arg(long, value_name = "DIR", help = help::SITE)]
    site: Option<PathBuf>,
    #[command(flatten)]
    bot: BotFlags,
}

/// The links that `knight judge` prints use this port.
const DEFAULT_PORT: u16 = 5173;

pub fn run(arguments: Arguments, embedded: Option<Embedded>) -> Result<(), CommandError> {
    let Arguments { port, host, no_open, site, bot: flags } = arguments;
    let host = host.map(|host| parse_host(&host, &flags)).transpose()?;
    let bind_address = host.unwrap_or(Ipv4Addr::LOCALHOST);
    flags.check()?;
    let site = Site::new(site, embedded)?;
    let watcher = flags.source().map(FileWatcher::new).transpose()?;
    let bot = ServedBot::new(flags).map(Arc::new);
    interrupt::catch()?;

    let listener = listen(bind_address, port)?;
    let port = listener.port()?;
    let guard = Guard::new(port, host.is_some())?;
    // This opens Your bot. The page removes the token from its URL as it starts.
    let query = bot.as_ref().map(|_| format!("?token={}#view=bot", guard.token()));
    let query = query.unwrap_or_default();
    let max_connections =
        listener.spawn(Routes { guard, site, bot: bot.clone(), fix: Arc::default() })?;

    let (addresses, notice) = reachable_addresses(bind_address)?;
    let urls: Vec<_> = addresses.iter().map(|ip| format!("http://{ip}:{port}/{query}")).collect();
    // A single write cannot fail halfway when the reader takes only the first line.
    io::stdout().write_all((urls.join("\n") + "\n").as_bytes())?;
    if !no_open && open_browser(&urls[0]).is_err() {
        notify(&message!("command-no-browser"));
    }
    notify(&notice);
    if host.is_some() {
        notify(&message!("command-connection-limit", max = max_connections));
    }

    rebuild_until_interrupted(bot.as_deref(), watcher);
    Err(CommandError::Interrupted)
}

fn parse_host(host: &str, bot: &BotFlags) -> Result<Ipv4Addr, CommandError> {
    let address = host.parse().ok().filter(|_| bot.name().is_none());
    address.ok_or_else(|| CommandError::bad_input(message!("command-bad-host")))
}

/// With no port given, falls back from the default to any free one.
fn listen(address: Ipv4Addr, port: Option<u16>) -> Result<Listener, CommandError> {
    let listener = match port {
        Some(port) => Listener::bind(address, port),
        None => Listener::bind(address, DEFAULT_PORT).or_else(|_| Listener::bind(address, 0)),
    };
    listener.map_err(|cause| match cause.kind() {
        io::ErrorKind::AddrNotAvailable => {
            CommandError::bad_input(message!("command-unknown-host", address = address.to_string()))
        }
        _ => CommandError::bad_input(message!("command-cannot-listen", cause = cause.to_string())),
    })
}

/// Returns at least one address, and the notice to print below the list.
fn reachable_addresses(bind_address: Ipv4Addr) -> io::Result<(Vec<Ipv4Addr>, Message)> {
    if !bind_address.is_unspecified() {
        return Ok((vec![bind_address], message!("command-serving")));
    }
    let (addresses, names): (Vec<_>, Vec<_>) = interfaces::usable()?
        .into_iter()
        .map(|interface| (interface.address, interface.name))
        .unzip();
    Ok(match addresses.len() {
        0 => (vec![Ipv4Addr::LOCALHOST], message!("command-no-network")),
        1 => (addresses, message!("command-serving")),
        _ => (addresses, message!("command-serving-interfaces", names = Argument::all_of(names))),
    })
}

/// Builds the bot at the start, and again after each save.
fn rebuild_until_interrupted(bot: Option<&ServedBot>, mut watcher: Option<FileWatcher>) {
    let mut has_changed = || watcher.as_mut().is_some_and(FileWatcher::has_changed);
    let mut needs_build = true;
    while interrupt::check().is_ok() {
        if let Some(bot) = bot.filter(|_| needs_build) {
            bot.build(&mut has_changed);
        }
        thread::sleep(interrupt::POLL_INTERVAL);
        needs_build = has_changed();
    }
    if let Some(bot) = bot {
        bot.close();
    }
}

/// On Linux, a descendant of this process would be killed as a bot's orphan. So this uses the call
/// that forks twice, and must run before any bot starts.
fn open_browser(url: &str) -> io::Result<()> {
    if cfg!(target_os = "linux") {
        open::with_detached(url, "xdg-open")
    } else {
        open::that_detached(url)
    }
}
