//! Any lines as addresses: one that someone typed, and then those that it redirects to. Nothing is
//! looked up or connected to.
#![no_main]

mod guard;
mod password;

use std::net::IpAddr;

use http::{HeaderMap, HeaderValue, header::HeaderName};
use xmlassay_fuzz::{PASSWORD, seeds};
use xmlassay_web::{TrustedProxy, fuzzing::Client};

libfuzzer_sys::fuzz_target!(init: seeds::plant(inputs()), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    if let Some(&[a, b, c, d, spelling]) = input.first_chunk() {
        guard::check_spelling([a, b, c, d].into(), spelling);
    }
    let Ok(text) = str::from_utf8(input) else { return };
    let (typed, redirects) = text.split_once('\n').unwrap_or((text, ""));
    password::check_shown(typed);
    password::check_redirects(typed, redirects.lines());
    text.lines().for_each(guard::check);
    check_forwarding(typed);
}

/// Whatever a client writes in `X-Forwarded-For`, it stays the one that its proxy names.
fn check_forwarding(claim: &str) {
    let [proxy, client]: [IpAddr; 2] = [[192, 0, 2, 1].into(), [192, 0, 2, 2].into()];
    let Ok(value) = HeaderValue::from_str(&format!("{claim}, {client}")) else { return };
    let headers = HeaderMap::from_iter([(HeaderName::from_static("x-forwarded-for"), value)]);
    let trusted: [TrustedProxy; 1] = [proxy.to_string().parse().unwrap()];
    assert_eq!(Client::behind(proxy, &headers, &trusted), Client::at(client));
    assert_eq!(Client::behind(proxy, &headers, &[]), Client::at(proxy));
}

fn inputs() -> impl Iterator<Item = String> {
    let schemes = ["https://", "feed://", "feed:http://", "ftp://", ""];
    let hosts = ["example.org", "bücher.example:8443", "0xc0.0.2.1", "[2001:db8::1]", "wiki"];
    schemes.into_iter().flat_map(move |scheme| {
        hosts.map(|host| {
            let login = format!("me:{PASSWORD}@");
            format!("{scheme}{login}{host}/a?b#c\n/d\n//{login}example.com/\nftp://{login}{host}")
        })
    })
}
