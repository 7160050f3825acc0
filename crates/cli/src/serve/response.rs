//! Builds responses, and negotiates their caching and compression.

use std::fmt::Display;

use hyper::body::Bytes;
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::{Response, StatusCode};
use serde::Serialize;

use super::asset::Asset;
use knight_english::english;
use knight_session::message;
use knight_session::message::Message;

/// An error status, with a message that the page can show.
pub struct HttpError {
    status: StatusCode,
    message: Message,
}

impl HttpError {
    pub fn new(status: StatusCode, message: Message) -> Self {
        Self { status, message }
    }

    pub fn internal(cause: impl Display) -> Self {
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            message!("error-unexpected", cause = cause.to_string()),
        )
    }
}

/// The message as JSON, which the page formats in its own language.
pub fn error(error: HttpError) -> Response<Bytes> {
    let body = serde_json::to_vec(&error.message).expect("a message is plain data");
    build(error.status, "application/json", body.into())
}

/// The message in English, for a browser that shows the response directly.
pub fn plain_error(error: HttpError) -> Response<Bytes> {
    build(error.status, "text/plain; charset=utf-8", english(&error.message).into())
}

pub fn json(value: &impl Serialize) -> Result<Response<Bytes>, HttpError> {
    let body = serde_json::to_vec(value).map_err(HttpError::internal)?;
    Ok(build(StatusCode::OK, "application/json", body.into()))
}

/// Sends no body if the client's copy is current, and otherwise the smallest one that it accepts.
pub fn file(asset: &Asset, request: &HeaderMap) -> Result<Response<Bytes>, HttpError> {
    let mut response = build(StatusCode::OK, asset.media_type, Bytes::new());
    let headers = response.headers_mut();
    // The tag is weak, because both encodings share it.
    let etag = HeaderValue::try_from(format!("W/{}", asset.etag)).map_err(HttpError::internal)?;
    headers.insert(header::ETAG, etag);
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));

    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == asset.etag;
    if list_items(request, header::IF_NONE_MATCH).any(is_current) {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
    } else if accepts_gzip(request)
        && let Some(gzipped) = asset.gzipped()
    {
        headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        *response.body_mut() = gzipped;
    } else {
        *response.body_mut() = asset.bytes.clone();
    }
    Ok(response)
}

/// Browsers offer Brotli and Zstandard only over https, so gzip is the one encoding worth having.
fn accepts_gzip(request: &HeaderMap) -> bool {
    list_items(request, header::ACCEPT_ENCODING).any(|item| {
        let (encoding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, value)| value.parse::<f32>().ok());
        encoding.trim().eq_ignore_ascii_case("gzip") && weight.is_some_and(|weight| weight > 0.0)
    })
}

/// The items of a comma-separated header, which may be repeated.
fn list_items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn build(status: StatusCode, media_type: &'static str, body: Bytes) -> Response<Bytes> {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, media_type),
        // Browsers must revalidate, because the next server on this port may be another release.
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
