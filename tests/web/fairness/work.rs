//! Validations, fetches, the following of links, and the look-ups of names.

use std::io::Read;

use super::{answered, gets_a_verdict, two_clients, wait_until};
use crate::{
    support::Sandbox,
    web::{
        online::{
            host::{Host, Reply},
            show::{episodes, faulty, host_of, show},
        },
        rss,
        server::{Client, Server, encoded},
    },
};

/// What stalls does so until the test is over.
const PATIENT: &[&str] = &["--allow-private", "--timeout", "3600"];

fn target(url: &str, online: u8) -> String {
    format!("/check.cgi?output=json&online={online}&url={}", encoded(url))
}

#[track_caller]
fn has_its_links_followed(client: &Client) {
    let host = host_of(show(&episodes(1, "HOST")), |_| None);
    let document = client.get(&target(&host.at("/feed"), 1)).is(200, &[]).json();
    let online = &document["feeds"][0]["online"];
    assert!(online["episodes"] == 1 && online["unchecked"] == 0, "{online}");
}

#[test]
fn a_client_is_validated_ahead_of_anothers_long_queue() {
    let server = Server::start(&[]);
    let [greedy, other] = two_clients(&server);
    let feed = rss(&"<item/>".repeat(10_000));
    let queue = Vec::from_iter((0..200).map(|_| greedy.send("", "text/xml", &feed)));
    wait_until(|| answered(&queue, 200) > 0);
    gets_a_verdict(&other);
    assert!(answered(&queue, 200) < queue.len() / 2);
}

#[test]
fn fetches_that_stall_leave_room_for_another_clients() {
    let server = Server::start(PATIENT);
    let [greedy, other] = two_clients(&server);
    let host = faulty("/feed", |_| Reply::Never);
    let request = greedy.head(&format!("GET {}", target(&host.at("/feed"), 0)), "");
    let _held = Vec::from_iter((0..70).map(|_| greedy.open(&request)));
    wait_until(|| host.requests("/feed").len() >= 32);
    has_its_links_followed(&other);
    assert_eq!(host.requests("/feed").len(), 32);
}

#[test]
fn links_that_stall_leave_room_for_another_clients() {
    let server = Server::start(PATIENT);
    let [greedy, other] = two_clients(&server);
    let host = faulty("/1.mp3", |_| Reply::Never);
    let request = greedy.head(&format!("GET {}", target(&host.at("/feed"), 1)), "");
    let _held = Vec::from_iter((0..20).map(|_| greedy.open(&request)));
    wait_until(|| host.requests("/1.mp3").len() >= 8);
    has_its_links_followed(&other);
    assert_eq!(host.requests("/1.mp3").len(), 8);
}

#[test]
fn names_that_never_resolve_leave_room_for_another_clients() {
    let sandbox = Sandbox::new();
    sandbox.shim("resolver", "tests/web/fairness/silent_resolver.c", &[]);
    // `LD_PRELOAD` can't hold the space in the folder's path.
    let folder = sandbox.path("").display().to_string();
    let variables = [("LD_LIBRARY_PATH", &*folder), ("LD_PRELOAD", "resolver.so")];
    let mut server = Server::with_variables(PATIENT, &variables);
    let [greedy, other] = two_clients(&server);
    let host = Host::new(|_| Reply::Never);
    let url = &host.url.replace("127.0.0.1", "localhost");
    let request = greedy.head(&format!("GET {}", target(url, 0)), "");
    let _fetches = Vec::from_iter((0..70).map(|_| greedy.open(&request)));
    let feed = show(&episodes(10, url)).replace("HOST", url);
    let _surveys = Vec::from_iter((0..20).map(|_| greedy.send("online=1", "text/xml", &feed)));
    // Each fetch makes one, and each survey asks a host for four things at once.
    let mut lookups = [0; 32 + 8 * 4];
    server.process.stderr.as_mut().unwrap().read_exact(&mut lookups).unwrap();
    assert_eq!(String::from_utf8_lossy(&lookups), "?".repeat(lookups.len()));
    has_its_links_followed(&other);
}
