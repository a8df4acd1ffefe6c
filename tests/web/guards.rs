//! The server's safe defaults and its limits.

use std::{
    io::{Read, Write},
    process::Command,
    thread,
    time::Duration,
};

use super::{
    origin::{Origin, gzipped, typed},
    rss,
    server::{FORM, Reply, Server, encoded},
};
use crate::support::{Ran, Sandbox};

fn check(server: &Server, url: &str) -> Reply {
    server.get(&format!("/check.cgi?output=json&url={}", encoded(url)))
}

#[test]
fn a_private_address_is_refused_in_any_spelling_and_no_proxy_gets_round_that() {
    let [origin, proxy] = [(); 2].map(|()| Origin::new(|_, _| typed("text/xml", rss(""))));
    let server =
        Server::with_variables(&[], &[("http_proxy", &proxy.url), ("ALL_PROXY", &proxy.url)]);
    for host in ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"] {
        check(&server, &origin.url.replace("127.0.0.1", host)).is(403, &["not a public address"]);
    }
    assert_eq!(origin.requests().len() + proxy.requests().len(), 0);
}

#[test]
fn no_local_file_is_read() {
    let (server, sandbox) = (Server::start(&["--allow-private"]), Sandbox::new());
    let path = sandbox.write("secret.txt", "swordfish").display().to_string();
    for url in [format!("file://{path}"), path.clone()] {
        check(&server, &url).is(400, &["must begin with http"]);
    }
    let feed =
        format!("<!DOCTYPE rss [<!ENTITY e SYSTEM 'file://{path}'>]>{}", rss("<ttl>&e;</ttl>"));
    assert!(!server.post("", "text/xml", feed).is(200, &[]).body.contains("swordfish"));
}

#[test]
fn on_loopback_a_foreign_host_is_refused() {
    let server = Server::start(&["--host", "feeds.example"]);
    for (host, status) in [
        ("LocalHost:8080", 200),
        ("[::1]:1", 200),
        ("feeds.example", 200),
        ("other.example", 403),
        ("localhost.example", 403),
        ("127.0.0.1.example", 403),
    ] {
        let request = format!("GET / HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
        Reply::on(server.open(request)).is(status, &[]);
    }
}

#[test]
fn too_much_is_refused_however_it_comes() {
    let server = Server::start(&["--max-size", "1", "--allow-private"]);
    let padded = |size: usize| rss("") + &" ".repeat(size - rss("").len());
    let refusal = ["over the limit of 1 MiB"];
    server.post("", "text/xml", padded(1 << 20)).is(200, &["<m:validity>true"]);
    server.post("", "text/xml", padded((1 << 20) + 1)).is(413, &refusal);
    // More than the sockets hold, so this client is still sending when it is refused.
    server.post("", FORM, padded(24 << 20)).is(413, &refusal);
    server.post_chunked(&padded(2 << 20), 1 << 16).is(413, &refusal);
    let header = format!("Padding: {}\n", "x".repeat(65 << 10));
    Reply::on(server.open(server.head("GET /", &header))).is(431, &[]);
    let origin = Origin::new(move |_, _| gzipped(padded(2 << 20)));
    check(&server, &origin.url).is(413, &refusal);
}

#[test]
fn stalled_clients_hold_nobody_up() {
    let server = Server::start(&[]);
    let feed = rss("");
    let stalled: Vec<_> = (0..40).map(|_| server.begin_post("", feed.len())).collect();
    server.post("", "text/xml", &feed).is(200, &[]);
    for mut stream in stalled {
        stream.write_all(feed.as_bytes()).unwrap();
        Reply::on(stream).is(200, &[]);
    }
}

#[test]
fn nothing_may_take_for_ever() {
    let server = Server::start(&["--timeout", "1", "--allow-private"]);
    let (mut in_head, in_body) = (server.open("POST / HT"), server.begin_post("", 99));
    let silent = Origin::new(|_, _| Vec::new());
    check(&server, &silent.url).is(504, &["timed out"]);
    Reply::on(in_body).is(408, &["too long"]);
    assert_eq!(in_head.read(&mut [0]).unwrap(), 0);
}

#[test]
fn past_its_connections_the_server_is_busy_and_then_recovers() {
    let server = Server::start(&[]);
    let crowd: Vec<_> = (0..512).map(|_| server.begin_post("", 1)).collect();
    server.get("/").is(503, &["retry-after", "busy"]);
    drop(crowd);
    let is_served = |_| {
        thread::sleep(Duration::from_millis(100));
        server.get("/").head.contains("200 OK")
    };
    assert!((0..600).any(is_served));
}

#[test]
fn sigterm_lets_a_request_finish() {
    let mut server = Server::start(&[]);
    let (mut idle, mut busy) = (server.open(""), server.begin_post("", rss("").len()));
    let kill = format!("kill -TERM {}", server.process.id());
    Ran::of(Command::new("sh").args(["-c", &kill])).exits(0);
    assert_eq!(idle.read(&mut [0]).unwrap(), 0);
    busy.write_all(rss("").as_bytes()).unwrap();
    Reply::on(busy).is(200, &["<m:validity>true"]);
    assert!(server.process.wait().unwrap().success());
    assert_eq!(server.process.stderr.take().unwrap().read(&mut [0]).unwrap(), 0);
}

#[test]
fn an_address_in_use_is_named() {
    let server = Server::start(&[]);
    let second = Sandbox::new().run(&["serve", "--listen", &server.address]);
    second.exits(2).says(&["cannot listen on", &server.address]);
}
