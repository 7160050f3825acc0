//! Who may ask for what. Any page in the visitor's browser can send requests to loopback, and so can
//! any other user of the machine.

use std::io;
use std::net::Ipv4Addr;

use oxhttp::model::HeaderMap;
use oxhttp::model::header::{AUTHORIZATION, HOST, ORIGIN};

pub struct Guard {
    port: u16,
    token: String,
    /// Its address on the network, where it serves that. It then has no bot.
    host: Option<Ipv4Addr>,
}

impl Guard {
    pub fn new(port: u16, host: Option<Ipv4Addr>) -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Self { port, host, token: format!("{:032x}", u128::from_ne_bytes(bytes)) })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", self.host.unwrap_or(Ipv4Addr::LOCALHOST), self.port)
    }

    /// It opens Your bot. The page takes the token out of the address as it starts.
    pub fn address_with_token(&self) -> String {
        format!("{}?token={}#view=bot", self.address(), self.token)
    }

    /// Whether a request is for this server, and from none of another site's pages. A foreign host
    /// is a name that somebody has pointed at loopback. On a network it may go by any name, since it has
    /// nothing but the playground's files.
    pub fn admits(&self, headers: &HeaderMap) -> bool {
        if self.host.is_some() {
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

    /// It takes as long wherever the first wrong character is.
    pub fn has_token(&self, headers: &HeaderMap) -> bool {
        let wanted = format!("Bearer {}", self.token);
        headers.get(AUTHORIZATION).is_some_and(|given| {
            constant_time_eq::constant_time_eq(given.as_bytes(), wanted.as_bytes())
        })
    }
}
