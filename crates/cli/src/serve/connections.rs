//! The HTTP/1.1 transport: accepts connections, and bounds their number, size and idle time.

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{CONNECTION, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::Semaphore;
use tokio::{task, time};
use tokio_io_timeout::TimeoutStream;

use super::response::{self, HttpError};
use super::routes::Routes;
use knight_session::message;

/// A browser opens up to six, so 200 browsers fit with room to spare.
const MAX_CONNECTIONS: u64 = 2_000;

/// A handler blocks while it reads a file or plays a game, so each needs a thread.
const MAX_HANDLERS: usize = 32;

/// File descriptors that connections may not use: one for each handler, and the process's own.
const RESERVED_FILES: u64 = 2 * MAX_HANDLERS as u64;

const MAX_HEADER_BYTES: usize = 8_192;

/// The page's largest request is half as long.
const MAX_BODY_BYTES: usize = 100_000;

/// The time allowed for a request's headers, and again for its body. It also closes idle connections.
const READ_TIMEOUT: Duration = Duration::from_secs(10);

/// How long a download may make no progress. Crowded Wi-Fi can stall one for many seconds.
const WRITE_TIMEOUT: Duration = Duration::from_secs(60);

/// Keeps the accept loop from spinning while the system is out of a resource.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(20);

/// A bound socket. Connections queue up until [`Listener::spawn`] is called.
pub struct Listener {
    socket: TcpListener,
    runtime: Runtime,
}

impl Listener {
    pub fn bind(address: Ipv4Addr, port: u16) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .max_blocking_threads(MAX_HANDLERS)
            .enable_all()
            .build()?;
        let _context = runtime.enter();
        let socket = TcpSocket::new_v4()?;
        // Unix needs this to restart on the same port. On Windows it would share a port that is in use.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind((address, port).into())?;
        Ok(Self { socket: socket.listen(MAX_CONNECTIONS as u32)?, runtime })
    }

    pub fn port(&self) -> io::Result<u16> {
        Ok(self.socket.local_addr()?.port())
    }

    /// Serves in the background until the process exits. Returns the max number of open connections.
    pub fn spawn(self, routes: Routes) -> io::Result<usize> {
        let max_files = rlimit::increase_nofile_limit(MAX_CONNECTIONS + RESERVED_FILES)?;
        let capacity = max_files.saturating_sub(RESERVED_FILES).clamp(1, MAX_CONNECTIONS) as usize;
        let accepting = accept_forever(self.socket, capacity, Arc::new(routes));
        thread::Builder::new().spawn(move || self.runtime.block_on(accepting))?;
        Ok(capacity)
    }
}

/// Connections beyond `capacity` wait in the system's backlog.
async fn accept_forever(socket: TcpListener, capacity: usize, routes: Arc<Routes>) {
    let slots = Arc::new(Semaphore::new(capacity));
    while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
        let Ok((stream, _)) = socket.accept().await else {
            time::sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        // The last quarter of the slots serve one request each, so that the backlog keeps moving.
        let keep_alive = slots.available_permits() > capacity / 4;
        let routes = Arc::clone(&routes);
        task::spawn(async move {
            serve_connection(stream, keep_alive, routes).await;
            drop(slot);
        });
    }
}

/// Errors are ignored: a timeout or a reset concerns only the one client.
async fn serve_connection(stream: TcpStream, keep_alive: bool, routes: Arc<Routes>) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_TIMEOUT));
    let service = service_fn(|request| async {
        Ok::<_, Infallible>(handle(request, Arc::clone(&routes)).await.map(Full::new))
    });
    let connection = http1::Builder::new()
        .keep_alive(keep_alive)
        .half_close(true)
        .max_header_size(MAX_HEADER_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(READ_TIMEOUT)
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    let _ = connection.await;
}

async fn handle(request: Request<Incoming>, routes: Arc<Routes>) -> Response<Bytes> {
    let (head, body) = request.into_parts();
    match read_body(body).await {
        Ok(body) => task::spawn_blocking(move || routes.handle(&Request::from_parts(head, body)))
            .await
            .unwrap_or_else(|panic| response::error(HttpError::internal(panic))),
        Err(error) => {
            // The rest of the body is unread, so no further request can follow on this connection.
            let mut response = response::error(error);
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            response
        }
    }
}

async fn read_body(body: Incoming) -> Result<Bytes, HttpError> {
    let too_large = || {
        HttpError::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            message!("served-request-too-large", max = MAX_BODY_BYTES),
        )
    };
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match time::timeout(READ_TIMEOUT, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(_)) => Err(too_large()),
        Err(_) => Err(HttpError::new(
            StatusCode::REQUEST_TIMEOUT,
            message!("served-request-timeout", seconds = READ_TIMEOUT.as_secs()),
        )),
    }
}
