//! Access control. Any page in the user's browser can send requests to loopback, and so can any
//! other user of the machine.

use std::io;

use hyper::HeaderMap;
use hyper::header::{AUTHORIZATION, HOST, ORIGIN};

pub struct Guard {
    port: u16,
    token: String,
    /// Set by `--host`, which is never combined with a bot.
    is_public: bool,
}

impl Guard {
    pub fn new(port: u16, is_public: bool) -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Self { port, is_public, token: format!("{:032x}", u128::from_ne_bytes(bytes)) })
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    /// Rejects requests from other origins, and other host names, which would mean DNS rebinding.
    /// A public server accepts any name, since it has only the playground's files.
    pub fn allows(&self, headers: &HeaderMap) -> bool {
        if self.is_public {
            return true;
        }
        let Some(host) = headers.get(HOST).and_then(|host| host.to_str().ok()) else {
            return false;
        };
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name)
            && port == self.port.to_string()
            && headers.get_all(ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
    }

    /// Compares in constant time, so that timing does not reveal the token.
    pub fn has_token(&self, headers: &HeaderMap) -> bool {
        let expected = format!("Bearer {}", self.token);
        headers.get(AUTHORIZATION).is_some_and(|actual| {
            constant_time_eq::constant_time_eq(actual.as_bytes(), expected.as_bytes())
        })
    }
}
