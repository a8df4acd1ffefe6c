//! The bytes of bodies, of fetched feeds and of replies.

use std::{io::Write, slice};

use super::{BUSY, answered, gets_a_verdict, two_clients, wait_until};
use crate::web::{
    online::host::{self, Host},
    origin::typed,
    rss,
    server::{Client, FORM, Reply, Server, encoded},
};

const MIB: usize = 1 << 20;

/// All clients together then have 128 MiB, and 96 MiB of that for what is over 1 MiB.
fn small_server() -> Server {
    Server::start(&["--max-size", "8", "--allow-private"])
}

#[track_caller]
fn gets_a_verdict_on_the_largest_feed(client: &Client) {
    let feed = rss("") + &" ".repeat(8 * MIB - rss("").len());
    client.post("", "text/xml", feed).is(200, &["<m:validity>true"]);
}

#[test]
fn bodies_that_never_end_leave_room_for_another_clients() {
    let server = small_server();
    let [greedy, other] = two_clients(&server);
    let all_but_a_byte = |size: usize| {
        let mut stream = greedy.begin_post("", size);
        stream.write_all(&vec![b' '; size - 1]).unwrap();
        stream
    };
    let sizes = [8 * MIB; 14].into_iter().chain([MIB; 40]);
    let mut held = Vec::from_iter(sizes.map(all_but_a_byte));
    wait_until(|| answered(&held, 503) >= 8);
    gets_a_verdict_on_the_largest_feed(&other);
    held.retain(|it| answered(slice::from_ref(it), 503) == 1);
    Reply::on(held.remove(0)).is(503, BUSY);
}

#[test]
fn fetched_feeds_that_never_end_leave_room_for_another_clients() {
    let server = small_server();
    let [greedy, other] = two_clients(&server);
    let mut cut_short = typed("text/xml", " ".repeat(8 * MIB));
    cut_short.pop();
    let host = Host::new(move |_| host::Reply::Whole(cut_short.clone()));
    let request = greedy.head(&format!("GET /?output=soap12&url={}", encoded(&host.url)), "");
    let mut held = Vec::from_iter((0..14).map(|_| greedy.open(&request)));
    // SOAP gives this status to every fetch that fails.
    wait_until(|| answered(&held, 500) >= 8);
    gets_a_verdict_on_the_largest_feed(&other);
    held.retain(|it| answered(slice::from_ref(it), 500) == 1);
    Reply::on(held.remove(0)).is(500, &["retry-after: 5"]);
}

#[test]
fn replies_that_are_never_read_leave_room_for_another_clients() {
    let server = small_server();
    let [greedy, other] = two_clients(&server);
    // The text comes back in its box, four times as long.
    let form = format!("rawdata={}", "<".repeat(3 * MIB));
    let mut unread = Vec::new();
    while answered(&unread, 503) == 0 {
        assert!(unread.len() < 12, "there is no bound");
        let stream = greedy.send("", FORM, &form);
        stream.peek(&mut [0]).unwrap();
        unread.push(stream);
    }
    assert!(other.post("", FORM, &form).is(200, &[]).body.len() > 8 * MIB);
    gets_a_verdict(&other);
}
