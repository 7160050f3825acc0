//! Running `knight serve`, and asking it things.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command};

use nix::sys::signal::SIGINT;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{self, PATIENT, wait_until};

pub const LEVEL: &str = "level=ep1-a-lot-of-jumps";

/// A folder with `site/index.html` in it.
pub fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), "the playground").unwrap();
    folder
}

/// `knight serve`, in that folder, on a free port.
pub fn command(folder: &TempDir, flags: &str, bot: &[&str]) -> Command {
    let mut command = run::command(&format!("serve --site site --port 0 {PATIENT} {flags}"), bot);
    command.current_dir(folder);
    command
}

/// Dropping it is Ctrl-C.
pub struct Server {
    pub process: Child,
    pub port: u16,
    pub token: String,
}

impl Server {
    pub fn start(folder: &TempDir, bot: &[&str]) -> Self {
        Self::of(&mut command(folder, "--no-open", bot))
    }

    pub fn of(command: &mut Command) -> Self {
        let mut process = command.spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let address = address.unwrap().unwrap();
        let (port, rest) =
            address.strip_prefix("http://127.0.0.1:").unwrap().split_once('/').unwrap();
        let token = rest.trim_start_matches("?token=").trim_end_matches("#view=bot").into();
        Self { process, port: port.parse().unwrap(), token }
    }

    /// The header that names this server.
    pub fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port)
    }

    /// The header with the token.
    pub fn bearer(&self) -> String {
        format!("Authorization: Bearer {}", self.token)
    }

    /// Sends a request just as it is given, which an HTTP client would not.
    pub fn send(&self, line: &str, headers: &[&str], body: &str) -> TcpStream {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        let headers = headers.join("\r\n");
        let request = format!("{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        answer(self.send(&format!("GET {path}"), &[&self.host()], ""))
    }

    pub fn post(&self, path: &str, headers: &[&str], body: &Value) -> TcpStream {
        let body = body.to_string();
        let length = format!("Content-Length: {}", body.len());
        self.send(&format!("POST {path}"), &[headers, &[&length]].concat(), &body)
    }

    /// A request as the page makes it.
    pub fn ask(&self, path: &str, body: &Value) -> TcpStream {
        self.post(path, &[&self.host(), &self.bearer()], body)
    }

    /// The first status for which `is_awaited` holds, once nothing is being compiled.
    pub fn status(&self, is_awaited: impl Fn(&Value) -> bool) -> Value {
        let status = || -> Value {
            serde_json::from_str(&answer(self.ask("/bot/status", &json!({}))).1).unwrap()
        };
        wait_until(|| {
            Some(status()).is_some_and(|now| now["isCompiling"] == false && is_awaited(&now))
        });
        status()
    }

    pub fn await_version(&self, version: u32) {
        self.status(|status| status["version"] == version);
    }

    /// Asks for one game.
    pub fn play(&self, version: u32) -> TcpStream {
        self.ask("/bot/games", &json!({ "version": version, "levels": [LEVEL] }))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            run::signal(&self.process, SIGINT);
            self.process.wait().unwrap();
        }
    }
}

/// The status and the body. A server that left the request unread resets the connection after them.
pub fn answer(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    let _ = stream.read_to_string(&mut text);
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
}
