//! Maps each request to its response. The client is `www/playground/bots/served`.

use std::sync::Arc;

use hyper::body::Bytes;
use hyper::{Method, Request, Response, StatusCode};
use serde::Deserialize;

use super::fix::ServedFix;
use super::guard::Guard;
use super::response::{self, HttpError};
use super::served_bot::ServedBot;
use super::site::Site;
use knight_judge::{DueGame, Recording, playable};
use knight_session::message;
use knight_session::playback::Setup;
use knight_session::text::Params;

pub struct Routes {
    pub guard: Guard,
    pub site: Site,
    pub bot: Option<Arc<ServedBot>>,
    pub fix: Arc<ServedFix>,
}

/// The games that the page wants played. Each level is a link.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct GamesRequest {
    version: u64,
    levels: Vec<String>,
    #[serde(default)]
    recording: Recording,
    #[serde(default)]
    is_extra: bool,
}

impl Routes {
    /// Blocks while it reads a file or plays games.
    pub fn handle(&self, request: &Request<Bytes>) -> Response<Bytes> {
        let is_api = request.method() == Method::POST;
        self.route(request).unwrap_or_else(if is_api {
            response::error
        } else {
            response::plain_error
        })
    }

    fn route(&self, request: &Request<Bytes>) -> Result<Response<Bytes>, HttpError> {
        let headers = request.headers();
        if !self.guard.allows(headers) {
            return Err(HttpError::new(StatusCode::FORBIDDEN, message!("served-cross-origin")));
        }
        let not_found = || HttpError::new(StatusCode::NOT_FOUND, message!("served-not-found"));
        let authorized_bot = || match &self.bot {
            Some(bot) if self.guard.has_token(headers) => Ok(bot),
            Some(_) => Err(HttpError::new(StatusCode::FORBIDDEN, message!("served-wrong-token"))),
            None => Err(not_found()),
        };
        match (request.method(), request.uri().path()) {
            (&Method::POST, "/bot/status") => response::json(&authorized_bot()?.status()),
            (&Method::POST, "/bot/games") => {
                let bot = authorized_bot()?;
                let (version, levels) = parse_games(request.body()).ok_or_else(|| {
                    HttpError::new(StatusCode::BAD_REQUEST, message!("served-bad-request"))
                })?;
                let conflict = |message| HttpError::new(StatusCode::CONFLICT, message);
                response::json(&bot.play(version, levels).map_err(conflict)?)
            }
            (&Method::POST, "/bot/fix") => {
                response::json(&self.fix.handle(authorized_bot()?, request.body())?)
            }
            (&Method::GET | &Method::HEAD, path) => {
                let asset = self.site.get(path).ok_or_else(not_found)?;
                response::file(&asset, headers)
            }
            _ => Err(not_found()),
        }
    }
}

fn parse_games(body: &[u8]) -> Option<(u64, Vec<DueGame>)> {
    let GamesRequest { version, levels, recording, is_extra } =
        serde_json::from_slice(body).ok()?;
    let level = |link: &String| {
        let level =
            playable(Setup::parse_strict(&Params::from_link(link).ok()?).ok()?.level).ok()?;
        Some(DueGame { level, recording, is_extra })
    };
    Some((version, levels.iter().map(level).collect::<Option<_>>()?))
}
