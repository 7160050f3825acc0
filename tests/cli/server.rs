//! Starts `knight serve`, and sends it requests.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command};
use std::time::Duration;

use nix::sys::signal::SIGINT;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{self, PATIENT, wait_until};

pub const LEVEL: &str = "level=ep1-a-lot-of-jumps";

/// Only ends a test that would otherwise hang.
const READ_TIMEOUT: Duration = Duration::from_secs(120);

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

/// A running server. Dropping it sends Ctrl-C.
pub struct Server {
    pub process: Child,
    pub port: u16,
    pub token: String,
}

impl Server {
    pub fn start(folder: &TempDir, bot: &[&str]) -> Self {
        Self::spawn(&mut command(folder, "--no-open", bot))
    }

    pub fn spawn(command: &mut Command) -> Self {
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

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
        stream
    }

    /// Sends a request verbatim. An HTTP client would normalise it.
    pub fn send(&self, line: &str, headers: &[&str], body: &str) -> TcpStream {
        let mut stream = self.connect();
        let headers = headers.join("\r\n");
        let request = format!("{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        read_response(self.send(&format!("GET {path}"), &[&self.host()], ""))
    }

    pub fn post(&self, path: &str, headers: &[&str], body: &Value) -> TcpStream {
        let body = body.to_string();
        let length = format!("Content-Length: {}", body.len());
        self.send(&format!("POST {path}"), &[headers, &[&length]].concat(), &body)
    }

    pub fn post_as_page(&self, path: &str, body: &Value) -> TcpStream {
        self.post(path, &[&self.host(), &self.bearer()], body)
    }

    /// The first status for which `predicate` holds, once nothing is being compiled.
    pub fn status(&self, predicate: impl Fn(&Value) -> bool) -> Value {
        let status = || -> Value {
            serde_json::from_str(&read_response(self.post_as_page("/bot/status", &json!({}))).1)
                .unwrap()
        };
        wait_until(|| {
            Some(status()).is_some_and(|now| now["isCompiling"] == false && predicate(&now))
        });
        status()
    }

    pub fn await_version(&self, version: u32) {
        self.status(|status| status["version"] == version);
    }

    /// Requests one game.
    pub fn play(&self, version: u32) -> TcpStream {
        self.post_as_page("/bot/games", &json!({ "version": version, "levels": [LEVEL] }))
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

pub struct Response {
    pub status: u16,
    header_lines: Vec<String>,
    pub body: Vec<u8>,
}

impl Response {
    /// Reads one response, and leaves the connection open.
    pub fn read(stream: &TcpStream) -> Self {
        let mut reader = BufReader::new(stream);
        let mut lines = reader.by_ref().lines().map(Result::unwrap);
        let status = lines.next().unwrap().split(' ').nth(1).unwrap().parse().unwrap();
        let header_lines = lines.take_while(|line| !line.is_empty()).collect();
        let mut response = Self { status, header_lines, body: Vec::new() };
        let length = response.header("content-length").map_or(0, |text| text.parse().unwrap());
        response.body.resize(length, 0);
        reader.read_exact(&mut response.body).unwrap();
        response
    }

    /// `name` must be in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.header_lines.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

/// Returns the status and the body as text.
pub fn read_response(stream: TcpStream) -> (u16, String) {
    let Response { status, body, .. } = Response::read(&stream);
    (status, String::from_utf8(body).unwrap())
}
