//! `knight serve`: the playground, with a program on this machine as the visitor's bot.

mod guard;
mod routes;
mod served_bot;
mod site;
mod watch;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use crate::cli::bot::interrupt;
use crate::cli::bot_flags::BotFlags;
use crate::cli::error::{CommandError, complain};
use crate::wording::command_line::{help, serve as wording};
use guard::Guard;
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

/// The one that the links of `knight judge` open.
const USUAL_PORT: u16 = 5173;

pub fn run(arguments: Arguments, embedded: Option<Embedded>) -> Result<(), CommandError> {
    let Arguments { port, host, no_open, site, bot: flags } = arguments;
    let host = host
        .map(|host| {
            host.parse()
                .ok()
                .filter(|_| flags.name().is_none())
                .ok_or(CommandError::bad_input(wording::HOST_WITH_BOT))
        })
        .transpose()?;
    let listening = host.unwrap_or(Ipv4Addr::LOCALHOST);
    flags.check()?;
    let site = Site::new(site, embedded)?;
    let mut watch = flags.source().map(FileWatcher::new).transpose()?;
    let bot = ServedBot::new(flags).map(Arc::new);
    interrupt::catch()?;

    let port = free_port(listening, port)?;
    let guard = Guard::new(port, host.map(reachable))?;
    let address = if bot.is_some() { guard.address_with_token() } else { guard.address() };
    let routes = Routes { guard, site, bot: bot.clone() };
    let server = oxhttp::Server::new(move |request| routes.answer(request));
    server.bind((listening, port)).spawn()?;
    writeln!(io::stdout(), "{address}")?;
    if !no_open && open_browser(&address).is_err() {
        complain(wording::NO_BROWSER);
    }
    complain(wording::SERVING);

    let mut has_changed = || watch.as_mut().is_some_and(FileWatcher::has_changed);
    let mut is_due = true;
    while interrupt::check().is_ok() {
        if let Some(bot) = bot.as_ref().filter(|_| is_due) {
            bot.build(&mut has_changed);
        }
        thread::sleep(interrupt::CHECK_EVERY);
        is_due = has_changed();
    }
    bot.inspect(|bot| bot.close());
    Err(CommandError::Interrupted)
}

/// The address by which others reach a server that listens on `host`. A classroom's is a private one.
fn reachable(host: Ipv4Addr) -> Ipv4Addr {
    let own =
        if_addrs::get_if_addrs().into_iter().flatten().filter(|interface| !interface.is_loopback());
    let own =
        own.filter_map(
            |interface| if let IpAddr::V4(address) = interface.ip() { Some(address) } else { None },
        );
    if host.is_unspecified() {
        own.min_by_key(|address| !address.is_private()).unwrap_or(Ipv4Addr::LOCALHOST)
    } else {
        host
    }
}

/// The port that was asked for, where 0 is any. Otherwise the usual one, or any if that is taken.
fn free_port(host: Ipv4Addr, wanted: Option<u16>) -> Result<u16, CommandError> {
    let find = |port| Ok(TcpListener::bind((host, port))?.local_addr()?.port());
    let found: io::Result<u16> = match wanted {
        Some(port) => find(port),
        None => find(USUAL_PORT).or_else(|_| find(0)),
    };
    found.map_err(|cause| CommandError::bad_input(wording::cannot_listen(cause)))
}

/// On Linux, a process that stayed a descendant of this one would be ended as a bot's orphan. So
/// this takes the call that forks twice, and must come before any bot is started.
fn open_browser(address: &str) -> io::Result<()> {
    if cfg!(target_os = "linux") {
        open::with_detached(address, "xdg-open")
    } else {
        open::that_detached(address)
    }
}
