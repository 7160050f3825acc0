//! One file of the site, held in memory and shared by all the responses that send it.

use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Bytes;

pub struct Asset {
    pub media_type: &'static str,
    pub bytes: Bytes,
    /// A quoted hash of the contents, so it stays valid when the server restarts.
    pub etag: String,
    gzipped: OnceLock<Option<Bytes>>,
}

impl Asset {
    pub fn new(path: &Path, bytes: Bytes) -> Self {
        let media_type = match mime_guess::from_path(path).first_raw() {
            Some("text/plain") => "text/plain; charset=utf-8",
            guess => guess.unwrap_or("application/octet-stream"),
        };
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        let etag = format!("\"{:016x}\"", hasher.finish());
        Self { media_type, bytes, etag, gzipped: OnceLock::new() }
    }

    /// Compresses on first use. Returns `None` if gzip does not make the file smaller.
    pub fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            let gzipped = encoder.write_all(&self.bytes).and_then(|()| encoder.finish()).ok()?;
            (gzipped.len() < self.bytes.len()).then(|| gzipped.into())
        };
        self.gzipped.get_or_init(compress).clone()
    }
}
