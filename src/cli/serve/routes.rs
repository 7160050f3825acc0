//! The answer to each request. `www/playground/bots/served` is the other end.

use std::io::Read;
use std::sync::Arc;

use oxhttp::model::header::{CACHE_CONTROL, CONNECTION, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode};
use serde::{Deserialize, Serialize};

use super::guard::Guard;
use super::served_bot::ServedBot;
use super::site::Site;
use crate::judge::{DueGame, playable};
use crate::playback::Setup;
use crate::text::Params;
use crate::wording::command_line::serve as wording;

/// In bytes. The page's largest request is half as long.
const LARGEST_BODY: u64 = 100_000;

pub struct Routes {
    pub guard: Guard,
    pub site: Site,
    pub bot: Option<Arc<ServedBot>>,
}

/// The games that the page wants played. Each level is a link.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GamesRequest {
    version: u64,
    levels: Vec<String>,
    #[serde(default, rename = "recordsValues")]
    records_values: bool,
}

/// A status, and the sentence that goes with it.
type Refusal = (StatusCode, String);

impl Routes {
    pub fn answer(&self, request: &mut Request<Body>) -> Response<Body> {
        let mut response = self.route(request).unwrap_or_else(|(status, sentence)| {
            respond(status, "text/plain; charset=utf-8", sentence)
        });
        if request.method() == Method::HEAD {
            *response.body_mut() = Body::empty();
        }
        response
    }

    fn route(&self, request: &mut Request<Body>) -> Result<Response<Body>, Refusal> {
        let body = read_body(request)?;
        if !self.guard.admits(request.headers()) {
            return Err((StatusCode::FORBIDDEN, wording::FOREIGN.into()));
        }
        let not_found = || (StatusCode::NOT_FOUND, wording::NOT_FOUND.into());
        let bot = || match &self.bot {
            Some(bot) if self.guard.has_token(request.headers()) => Ok(bot),
            Some(_) => Err((StatusCode::FORBIDDEN, wording::WRONG_TOKEN.into())),
            None => Err(not_found()),
        };
        match (request.method(), request.uri().path()) {
            (&Method::POST, "/bot/status") => json(&bot()?.status()),
            (&Method::POST, "/bot/games") => {
                let bot = bot()?;
                let (version, levels) = read_games(&body)
                    .ok_or_else(|| (StatusCode::BAD_REQUEST, wording::BAD_GAMES.into()))?;
                let games = bot.play(version, levels).map_err(|why| (StatusCode::CONFLICT, why))?;
                json(&games)
            }
            (&Method::GET | &Method::HEAD, path) => {
                let (kind, bytes) = self.site.file(path).ok_or_else(not_found)?;
                Ok(respond(StatusCode::OK, kind, bytes))
            }
            _ => Err(not_found()),
        }
    }
}

fn read_games(body: &[u8]) -> Option<(u64, Vec<DueGame>)> {
    let GamesRequest { version, levels, records_values } = serde_json::from_slice(body).ok()?;
    let level = |link: &String| {
        let level =
            playable(Setup::read_strictly(&Params::from_link(link).ok()?).ok()?.level).ok()?;
        Some(DueGame { level, records_values, is_extra: false })
    };
    Some((version, levels.iter().map(level).collect::<Option<_>>()?))
}

fn json(value: &impl Serialize) -> Result<Response<Body>, Refusal> {
    let failed = |error: serde_json::Error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string());
    Ok(respond(StatusCode::OK, "application/json", serde_json::to_vec(value).map_err(failed)?))
}

fn read_body(request: &mut Request<Body>) -> Result<Vec<u8>, Refusal> {
    let body = std::mem::take(request.body_mut());
    let mut bytes = Vec::new();
    if body.len().is_none_or(|length| length <= LARGEST_BODY)
        && body.take(LARGEST_BODY + 1).read_to_end(&mut bytes).is_ok()
        && bytes.len() as u64 <= LARGEST_BODY
    {
        return Ok(bytes);
    }
    // The rest of it stays unread, so no further request can follow on this connection.
    request.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    Err((StatusCode::PAYLOAD_TOO_LARGE, wording::too_large(LARGEST_BODY)))
}

fn respond(status: StatusCode, kind: &'static str, body: impl Into<Body>) -> Response<Body> {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    // The next server on this port may be another release.
    let headers =
        [(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
