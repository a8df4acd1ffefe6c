//! Connections, those that wait to be refused, and the files that both take.

use std::io::{BufRead, BufReader, Write};

use super::{
    BUSY, CONNECTIONS, FEW_FILES, REFUSALS, answered, gets_a_verdict, two_clients, wait_until,
};
use crate::web::{
    rss,
    server::{Reply, Server},
};

#[test]
fn no_way_of_holding_connections_keeps_another_client_out() {
    let in_body = "POST / HTTP/1.1\r\nContent-Length: 99\r\n\r\n<rss";
    let never_reading = "GET /style.css HTTP/1.1\r\n\r\n".repeat(1000);
    for beginning in ["", "POST / HT", in_body, &never_reading] {
        let server = Server::after(FEW_FILES, &[]);
        let [greedy, other] = two_clients(&server);
        // As many as all clients together have places for.
        let _held = Vec::from_iter((0..2 * (CONNECTIONS + REFUSALS)).map(|_| {
            let mut stream = greedy.open("");
            // The server closes some at once.
            let _ = stream.write_all(beginning.as_bytes());
            stream
        }));
        gets_a_verdict(&other);
    }
}

#[test]
fn a_client_past_its_connections_is_told_so_in_the_format_that_it_asks_for() {
    let server = Server::after(FEW_FILES, &[]);
    let [greedy, other] = two_clients(&server);
    let held = Vec::from_iter((0..CONNECTIONS).map(|_| greedy.begin_post("", 1)));
    let asked = [("json", "\"failure\""), ("soap12", "<env:Fault>"), ("html", "<h1>Nothing was")];
    let refused = asked.map(|(it, _)| greedy.open(greedy.head(&format!("GET /?output={it}"), "")));
    gets_a_verdict(&other);
    for (stream, (_, phrase)) in refused.into_iter().zip(asked) {
        Reply::on(stream).is(503, BUSY).is(503, &[phrase]);
    }
    drop(held);
    wait_until(|| greedy.get("/").head.contains("200 OK"));
}

#[test]
fn past_those_that_wait_to_be_refused_a_connection_is_refused_unheard() {
    let server = Server::after(FEW_FILES, &[]);
    let [greedy, other] = two_clients(&server);
    let kept = Vec::from_iter((0..CONNECTIONS + REFUSALS).map(|_| greedy.open("")));
    Reply::on(greedy.open("")).is(503, BUSY).is(503, &["text/plain"]);
    assert_eq!(answered(&kept, 503), 0);
    gets_a_verdict(&other);
}

#[test]
fn a_low_soft_limit_on_files_is_raised() {
    let server = Server::after("ulimit -S -n 64", &[]);
    let _held = Vec::from_iter((0..100).map(|_| server.begin_post("", 1)));
    gets_a_verdict(&server);
}

#[test]
fn a_batch_of_64_connections_from_one_address_is_served_in_full() {
    let (server, feed) = (Server::start(&[]), rss(""));
    let request = format!("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{feed}", feed.len());
    for stream in Vec::from_iter((0..64).map(|_| server.open(request.repeat(2)))) {
        let lines = BufReader::new(stream).lines().map(Result::unwrap);
        let statuses = Vec::from_iter(lines.filter(|it| it.starts_with("HTTP/")).take(2));
        assert_eq!(statuses, ["HTTP/1.1 200 OK"; 2]);
    }
}
