//! While one client takes all that it can, another is served. Only Linux has all of 127.0.0.0/8.

mod connections;
mod memory;
mod proxies;
mod work;

use std::{net::TcpStream, thread, time::Duration};

use super::{
    rss,
    server::{Client, Server},
};

/// A limit on open files that leaves one client 64 connections, and 32 that are being refused.
const FEW_FILES: &str = "ulimit -n 456";
const CONNECTIONS: usize = 64;
const REFUSALS: usize = 32;

const BUSY: &[&str] = &["retry-after: 5", "used up its share"];

/// The greedy client, and the other.
fn two_clients(server: &Server) -> [Client; 2] {
    [2, 3].map(|it| server.client_at([127, 0, 0, it]))
}

#[track_caller]
fn gets_a_verdict(client: &Client) {
    client.post("", "text/xml", rss("<ttl>soon</ttl>")).is(200, &["<value>soon</value>"]);
}

#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    for _ in 0..2400 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("it never came to that");
}

/// How many of the connections have a reply with this status waiting to be read.
fn answered(streams: &[TcpStream], status: u16) -> usize {
    let has_status = |stream: &&TcpStream| {
        let mut start = [0; 12];
        stream.set_nonblocking(true).unwrap();
        let is_there = stream.peek(&mut start).is_ok();
        stream.set_nonblocking(false).unwrap();
        is_there && start == format!("HTTP/1.1 {status}").as_bytes()
    };
    streams.iter().filter(has_status).count()
}
