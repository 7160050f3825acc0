//! What `knight serve` refuses.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::json;

use crate::run::finish;
use crate::server::{LEVEL, Server, command, folder, read_response};

/// A winning bot that creates a file, to prove that it ran.
const BOT: [&str; 4] = ["--", "sh", "-c", "touch ran; echo 3 7"];

#[test]
#[cfg(target_os = "linux")]
fn listens_only_on_loopback_by_default() {
    let server = Server::start(&folder(), &[]);
    let tables = ["tcp", "tcp6"].map(|name| fs::read_to_string(format!("/proc/net/{name}")));
    let rows = tables.iter().flatten().flat_map(|table| table.lines());
    let rows: Vec<Vec<_>> = rows.map(|row| row.split_whitespace().collect()).collect();
    let port = format!(":{:04X}", server.port);
    let listening = rows.iter().filter(|row| row[3] == "0A" && row[1].ends_with(&port));
    let loopback = format!("{:08X}{port}", u32::from_ne_bytes([127, 0, 0, 1]));
    assert_eq!(listening.map(|row| row[1]).collect::<Vec<_>>(), [loopback]);
}

#[test]
fn running_needs_the_token_and_its_own_host_and_origin() {
    let folder = folder();
    let server = Server::start(&folder, &BOT);
    let other = Server::start(&folder, &BOT);
    assert_eq!(server.token.len(), 32);
    assert_ne!(server.token, other.token);
    server.await_version(1);

    let (host, bearer, port) = (&server.host(), &server.bearer(), server.port);
    let games = json!({ "version": 1, "levels": [LEVEL] });
    let foreign: [&[&str]; 7] = [
        &[&format!("Host: example.test:{port}"), bearer],
        &[&format!("Host: localhost.example.test:{port}"), bearer],
        &[&other.host(), bearer],
        &[host, bearer, "Origin: http://example.test"],
        &[host, bearer, "Origin: null"],
        &[host, bearer, &format!("Origin: http://127.0.0.1:{}", other.port)],
        &[&format!("Host: a.test:{port}"), bearer, &format!("Origin: http://a.test:{port}")],
    ];
    let tokenless: [&[&str]; 3] =
        [&[host], &[host, &other.bearer()], &[host, &bearer[..bearer.len() - 1]]];
    for headers in foreign.iter().chain(&tokenless) {
        for path in ["/bot/games", "/bot/status"] {
            assert_eq!(read_response(server.post(path, headers, &games)).0, 403, "{headers:?}");
        }
    }
    for headers in foreign {
        assert_eq!(read_response(server.send("GET /", headers, "")).0, 403, "{headers:?}");
    }
    assert!(!folder.path().join("ran").exists());

    for name in ["127.0.0.1", "localhost"] {
        let [host, origin] = ["Host: ", "Origin: http://"].map(|key| format!("{key}{name}:{port}"));
        assert_eq!(
            read_response(server.post("/bot/games", &[&host, &origin, bearer], &games)).0,
            200
        );
    }
    assert!(folder.path().join("ran").exists());
}

#[test]
fn no_request_can_name_a_command_or_a_file() {
    let folder = folder();
    let server = Server::start(&folder, &BOT);
    server.await_version(1);
    for body in [
        json!({ "version": 1, "levels": [LEVEL], "command": ["touch", "named"] }),
        json!({ "version": 1, "levels": [LEVEL], "file": "other.py" }),
        json!({ "version": "other.py", "levels": [LEVEL] }),
        json!({ "version": 1, "levels": ["other.py"] }),
        json!({ "version": 1, "levels": [LEVEL, "size=0x0"] }),
        json!(["touch", "named"]),
    ] {
        assert_eq!(read_response(server.post_as_page("/bot/games", &body)).0, 400, "{body}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "only the site is there");

    let without_a_bot = Server::start(&folder, &[]);
    assert_eq!(without_a_bot.token, "");
    assert_eq!(read_response(without_a_bot.play(1)).0, 404);
}

#[test]
fn nothing_outside_the_site_is_served() {
    let folder = folder();
    let secret = folder.path().join("secret.txt");
    fs::write(&secret, "private").unwrap();
    fs::write(folder.path().join("site/.hidden"), "private").unwrap();
    fs::write(folder.path().join("site/a b.js"), "public").unwrap();
    symlink(&secret, folder.path().join("site/link.txt")).unwrap();
    symlink("..", folder.path().join("site/up")).unwrap();
    let server = Server::start(&folder, &[]);

    assert_eq!(server.get("/?any=query"), (200, "the playground".into()));
    assert_eq!(server.get("/a%20b.js"), (200, "public".into()));
    for path in [
        "/secret.txt",
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..%5csecret.txt",
        &format!("/{}", secret.display()),
        "/link.txt",
        "/up/secret.txt",
        "/.hidden",
        "/index.html%00",
        "/%ff",
    ] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[test]
fn a_request_has_a_size_limit() {
    let folder = folder();
    let server = Server::start(&folder, &BOT);
    let status = |header: &str, body: &str| {
        read_response(server.send(
            "POST /bot/status",
            &[&server.host(), &server.bearer(), header],
            body,
        ))
        .0
    };
    assert_eq!(status("Content-Length: 100000", &" ".repeat(100_000)), 200);
    // Neither body has ended, so the server must respond without waiting for it.
    assert_eq!(status("Content-Length: 100001", ""), 413);
    let chunk = format!("{:x}\r\n{}", 200_000, " ".repeat(100_001));
    assert_eq!(status("Transfer-Encoding: chunked", &chunk), 413);
    assert_eq!(status(&format!("Cookie: {}", "a".repeat(9000)), ""), 431);
    assert_eq!(server.get("/").0, 200);
}

#[test]
fn host_mode_accepts_any_host_name_and_refuses_a_bot() {
    let folder = folder();
    let server = Server::spawn(&mut command(&folder, "--no-open --host 127.0.0.1", &[]));
    let status_of = |line| read_response(server.send(line, &["Host: teacher.local"], "")).0;
    assert_eq!(
        [status_of("GET /"), status_of("POST /bot/status"), status_of("POST /bot/games")],
        [200, 404, 404]
    );
    for bot in
        [&["--host", "bot.py"][..], &["--host", "127.0.0.1", "--", "true"], &["bot.py", "--host"]]
    {
        finish(command(&folder, "--no-open", bot).spawn().unwrap())
            .expect(2, &["cannot be used with a bot"]);
    }
}
