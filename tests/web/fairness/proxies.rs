//! `--trusted-proxy`. The test plays the proxy.

use super::{BUSY, CONNECTIONS, FEW_FILES, REFUSALS, gets_a_verdict, two_clients};
use crate::{
    support::Sandbox,
    web::server::{Client, Reply, Server},
};

fn forwarded_for(addresses: &str) -> String {
    format!("X-Forwarded-For: {addresses}\n")
}

fn home(client: &Client, headers: &str) -> Reply {
    Reply::on(client.open(client.head("GET /", headers)))
}

#[test]
fn clients_behind_a_trusted_proxy_have_a_share_each() {
    let server = Server::after(FEW_FILES, &["--trusted-proxy", "127.0.0.0/31"]);
    // The greedy client forges the first address, and moves about in its own network.
    let greedy = |it: usize| forwarded_for(&format!("192.0.2.{it}, 2001:db8::{it}"));
    let _held = Vec::from_iter((0..CONNECTIONS).map(|it| server.begin_post(&greedy(it), 1)));
    let refused = |it| server.open(server.head("GET /", &greedy(it)));
    let mut lingering = Vec::new();
    for stream in (0..4 * REFUSALS).map(refused) {
        stream.peek(&mut [0]).unwrap();
        lingering.push(stream);
    }
    home(&server, &forwarded_for("2001:db8:0:1::1")).is(200, &[]);
    home(&server, &forwarded_for("2001:db8::1, 192.0.2.1")).is(200, &[]);
    gets_a_verdict(&server);
    Reply::on(lingering.pop().unwrap()).is(503, BUSY);
}

#[test]
fn a_header_from_anyone_else_gains_nothing_and_costs_nobody() {
    for arguments in [&[][..], &["--trusted-proxy", "127.0.0.1"]] {
        let server = Server::after(FEW_FILES, arguments);
        let [greedy, other] = two_clients(&server);
        let as_the_other = forwarded_for("127.0.0.3");
        let _held = Vec::from_iter((0..CONNECTIONS).map(|_| greedy.begin_post(&as_the_other, 1)));
        let forged =
            forwarded_for("192.0.2.1") + "Forwarded: for=192.0.2.1\nX-Real-IP: 192.0.2.1\n";
        let refused = greedy.open(greedy.head("GET /", &forged));
        gets_a_verdict(&other);
        Reply::on(refused).is(503, BUSY);
    }
}

#[test]
fn a_proxy_is_named_by_its_address_and_is_not_everyone() {
    for (proxy, complaint) in [("localhost", "give an IP address"), ("::/0", "every address")] {
        let ran = Sandbox::new().run(&["serve", "--listen", "0", "--trusted-proxy", proxy]);
        ran.exits(2).says(&["--trusted-proxy", complaint]);
    }
}
