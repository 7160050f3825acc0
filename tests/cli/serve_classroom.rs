//! `knight serve --host` under a school's load: many connections, stalled clients and reloads.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use flate2::read::GzDecoder;
use tempfile::TempDir;

use crate::run::KNIGHT;
use crate::server::{Response, Server, command, folder, read_response};

/// 200 browsers with six connections each.
const CONNECTIONS: usize = 1_200;

const KEEP_ALIVE_REQUEST: &[u8] = b"GET / HTTP/1.1\r\nHost: teacher.local\r\n\r\n";

/// Starts the server after a shell's `ulimit` with these arguments.
fn start_with_ulimit(folder: &TempDir, ulimit: &str) -> Server {
    // The test itself holds the other end of every connection.
    rlimit::increase_nofile_limit(4 * CONNECTIONS as u64).unwrap();
    let serve = "serve --site site --port 0 --no-open --host 127.0.0.1";
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {ulimit} && exec \"$0\" {serve}"), KNIGHT]);
    Server::spawn(shell.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped()))
}

fn stated_limit(server: &mut Server) -> String {
    let mut lines = BufReader::new(server.process.stderr.take().unwrap()).lines();
    lines.nth(1).unwrap().unwrap()
}

fn request_on(mut stream: TcpStream) -> TcpStream {
    stream.write_all(KEEP_ALIVE_REQUEST).unwrap();
    stream
}

fn expect_index(stream: &TcpStream) -> Response {
    let response = Response::read(stream);
    assert_eq!((response.status, &response.body[..]), (200, &b"the playground"[..]));
    response
}

/// Makes a request on each of a school's connections. Also returns how many the server then closed.
fn connect_school(server: &Server) -> (Vec<TcpStream>, usize) {
    let mut streams = Vec::new();
    let mut closed = 0;
    // macOS resets connections beyond a backlog of 128, so they arrive in smaller bursts.
    for _ in 0..CONNECTIONS / 100 {
        let burst: Vec<_> = (0..100).map(|_| request_on(server.connect())).collect();
        let responses = burst.iter().map(expect_index);
        closed +=
            responses.filter(|response| response.header("connection") == Some("close")).count();
        streams.extend(burst);
    }
    (streams, closed)
}

fn get(server: &Server, path: &str, header: &str) -> Response {
    Response::read(&server.send(&format!("GET {path}"), &[&server.host(), header], ""))
}

#[test]
fn two_hundred_browsers_stay_connected_under_a_soft_limit_of_256_files() {
    let folder = folder();
    let mut server = start_with_ulimit(&folder, "-S -n 256");
    assert!(stated_limit(&mut server).contains("The limit is 2,000 connections"));
    let (streams, closed) = connect_school(&server);
    assert_eq!(closed, 0);
    let streams: Vec<_> = streams.into_iter().map(request_on).collect();
    for stream in &streams {
        expect_index(stream);
    }
}

#[test]
fn connections_take_turns_under_a_hard_limit_of_256_files() {
    let folder = folder();
    let mut server = start_with_ulimit(&folder, "-n 256");
    assert!(stated_limit(&mut server).contains("The limit is 192 connections"));
    let (_, closed) = connect_school(&server);
    assert!(closed > 0, "a full server must ask clients to disconnect");
}

#[test]
fn idle_and_stalled_connections_are_closed() {
    let folder = folder();
    let server = Server::start(&folder, &[]);
    let send = |text: &str| {
        let mut stream = server.connect();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    };
    let unused = send("");
    let half_a_header = send("GET / HTTP/1.1\r\nHo");
    let half_a_body = server.send("POST /bot/status", &[&server.host(), "Content-Length: 9"], "{");
    let used = send(&format!("GET / HTTP/1.1\r\n{}\r\n\r\n", server.host()));
    assert_eq!(expect_index(&used).header("connection"), None);

    for mut stream in [unused, half_a_header, used] {
        assert_eq!(stream.read(&mut [0]).unwrap(), 0);
    }
    assert_eq!(read_response(half_a_body).0, 408);
}

#[test]
fn a_file_is_sent_again_only_after_it_changes() {
    let folder = folder();
    let first_server = Server::start(&folder, &[]);
    let etag = get(&first_server, "/", "Accept: */*").header("etag").unwrap().to_owned();

    let server = Server::start(&folder, &[]);
    for tags in [&etag, &format!("\"other\", {etag}"), etag.trim_start_matches("W/"), "*"] {
        let response = get(&server, "/", &format!("If-None-Match: {tags}"));
        assert_eq!((response.status, response.header("etag")), (304, Some(&*etag)), "{tags}");
        assert_eq!(response.header("cache-control"), Some("no-cache"));
    }
    fs::write(folder.path().join("site/index.html"), "a newer playground").unwrap();
    let response = get(&server, "/", &format!("If-None-Match: {etag}"));
    assert_eq!((response.status, &response.body[..]), (200, &b"a newer playground"[..]));
    assert_ne!(response.header("etag").unwrap(), etag);
}

#[test]
fn a_file_is_compressed_only_for_clients_that_accept_gzip() {
    let folder = folder();
    let contents = "jump ".repeat(10_000);
    fs::write(folder.path().join("site/large.wasm"), &contents).unwrap();
    let server = Server::start(&folder, &[]);

    for accepted in ["gzip, deflate", "br;q=1.0, GZIP ; q=0.5"] {
        let response = get(&server, "/large.wasm", &format!("Accept-Encoding: {accepted}"));
        assert_eq!(response.header("content-encoding"), Some("gzip"), "{accepted}");
        assert_eq!(response.header("content-type"), Some("application/wasm"));
        assert_eq!(response.header("vary"), Some("accept-encoding"));
        assert!(response.body.len() < contents.len() / 10);
        assert_eq!(std::io::read_to_string(GzDecoder::new(&response.body[..])).unwrap(), contents);
    }
    for accepted in ["", "identity", "br", "gzip;q=0"] {
        let response = get(&server, "/large.wasm", &format!("Accept-Encoding: {accepted}"));
        assert_eq!(response.header("content-encoding"), None, "{accepted}");
        assert_eq!(response.body, contents.as_bytes());
    }
}

#[test]
fn a_file_that_gzip_would_enlarge_is_sent_as_it_is() {
    let folder = folder();
    let response = get(&Server::start(&folder, &[]), "/", "Accept-Encoding: gzip");
    assert_eq!(response.header("content-encoding"), None);
    assert_eq!(response.body, b"the playground");
}

#[test]
fn a_head_request_gets_the_length_and_no_body() {
    let folder = folder();
    let server = Server::spawn(&mut command(&folder, "--no-open --host 127.0.0.1", &[]));
    let text = std::io::read_to_string(server.send("HEAD /", &[&server.host()], "")).unwrap();
    assert!(text.contains("content-length: 14\r\n") && text.ends_with("\r\n\r\n"), "{text}");
}
