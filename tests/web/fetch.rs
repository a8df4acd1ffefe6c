//! `xmlassay feed URL`.

use std::process::Command;

use serde_json::Value;

use super::{
    fields, french, latin1,
    origin::{Origin, gzipped, http, typed, without_proxies},
    rss, self_link,
};
use crate::support::{Ran, Sandbox};

const NONE: [&str; 0] = [];

fn feed(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    without_proxies(sandbox.command(&[&["feed", "--format", "json"], arguments].concat()))
}

fn run(arguments: &[&str]) -> Ran {
    Ran::of(&mut feed(&Sandbox::new(), arguments))
}

/// Fetches a feed that is served with this `Content-Type`. Its self link is not compared.
fn served_as(content_type: &'static str, body: Vec<u8>) -> Value {
    let origin = Origin::new(move |_, _| typed(content_type, &body));
    run(&[&origin.url, "--base", "https://example.org/feed"]).json()
}

fn faultless(origin: &str, path: &str) -> Vec<u8> {
    gzipped(rss(&self_link(&format!("{origin}{path}"))))
}

#[test]
fn a_compressed_feed_is_fetched_with_its_credentials_which_are_no_part_of_its_address() {
    let origin = Origin::new(faultless);
    let url = origin.at("/feed?a=1#top").replace("http://", "HTTP://me:secret@");
    let document = run(&[&url]).exits(0).json();
    assert_eq!(fields(&document, "name"), NONE);
    assert_eq!(document["feeds"][0]["source"], origin.at("/feed?a=1#top"));
    assert!(origin.requests()[0].contains("Basic bWU6c2VjcmV0"));
}

#[test]
fn a_password_is_not_printed() {
    let origin = Origin::new(|_, _| typed("text/xml", rss("")));
    let url = origin.at("/feed").replace("http://", "http://me:secret@");
    let (sandbox, shown) = (Sandbox::new(), origin.at("/feed"));
    let ran = without_proxies(sandbox.command(&["feed", &url])).output().unwrap();
    let printed = String::from_utf8(ran.stdout).unwrap();
    assert!(printed.contains(&shown) && !printed.contains("secret"), "{printed}");
}

#[test]
fn https_needs_a_trusted_certificate() {
    let sandbox = Sandbox::new();
    let origin = Origin::secure(&sandbox, faultless);
    let mut command = feed(&sandbox, &[&origin.at("/feed")]);
    Ran::of(&mut command).exits(2).says(&["cannot fetch https://127.0.0.1", "certificate"]);
    let trusted = Ran::of(command.env("SSL_CERT_FILE", "certificate.pem")).exits(0);
    assert_eq!(fields(&trusted.json(), "name"), NONE);
}

#[test]
fn the_proxy_variables_are_followed() {
    let sandbox = Sandbox::new();
    let (origin, proxy) = (Origin::new(faultless), Origin::new(|_, url| faultless("", url)));
    let mut command = feed(&sandbox, &[&origin.at("/feed")]);
    for (name, value, direct, proxied) in [
        ("https_proxy", &*proxy.url, 1, 0),
        ("http_proxy", &*proxy.url, 1, 1),
        ("NO_PROXY", "127.0.0.1", 2, 1),
        ("NO_PROXY", "127.0.0.0/8", 3, 1),
    ] {
        Ran::of(command.env(name, value)).exits(0);
        assert_eq!((origin.requests().len(), proxy.requests().len()), (direct, proxied), "{name}");
    }
}

#[test]
fn redirects_decide_where_the_feed_lives() {
    let origin = Origin::new(|origin, path| match path {
        "/old" => http("301 Moved\nLocation: older", ""),
        "/older" => http("308 Moved\nLocation: /home", ""),
        "/home" | "/stranger" => http(&format!("302 Found\nLocation: {origin}/mirror"), ""),
        "/alias" => http("307 Elsewhere\nLocation: /older", ""),
        _ => faultless(origin, "/home"),
    });
    let check = |path| run(&[&origin.at(path)]).exits(0).json();
    let moved = check("/old");
    assert_eq!(fields(&moved, "name"), ["PermanentRedirect"]);
    assert_eq!(fields(&moved, "value"), [origin.at("/home")]);
    assert_eq!(fields(&check("/home"), "name"), NONE);
    assert_eq!(fields(&check("/alias"), "name"), NONE);
    assert_eq!(fields(&check("/stranger"), "name"), ["SelfDoesntMatchLocation"]);
    run(&[&origin.at("/old"), "--deny-warnings", "--allow", "PermanentRedirect"]).exits(0);
}

#[test]
fn the_far_end_of_a_temporary_redirect_will_do_however_long_it_is() {
    let origin = Origin::new(|origin, path| match path {
        "/feed" => http(&format!("302 Found\nLocation: /{}", "a".repeat(300)), ""),
        _ => faultless(origin, path),
    });
    assert_eq!(fields(&run(&[&origin.at("/feed")]).exits(0).json(), "name"), NONE);
}

#[test]
fn the_media_type_must_suit_the_format() {
    let feed = rss(&self_link("https://example.org/feed"));
    for (content_type, complaint) in [
        ("Application/RSS+XML ; charset=\"utf-8\"", None),
        ("text/xml;", None),
        ("text/xml; charset=", None),
        ("text/html", Some("as `text/html`, where RSS calls for `application/rss+xml`")),
        ("application/atom+xml", Some("as `application/atom+xml`")),
        ("", Some("with no media type")),
    ] {
        let document = served_as(content_type, feed.clone().into());
        assert_eq!(
            fields(&document, "name"),
            complaint.map(|_| "UnexpectedContentType").as_slice()
        );
        assert!(complaint.is_none_or(|it| fields(&document, "text")[0].contains(it)), "{document}");
    }
}

#[test]
fn the_charset_overrides_the_declaration_and_should_agree_with_it() {
    let marked = format!("\u{FEFF}{}", french().replace("ISO-8859-1", "UTF-8"));
    let undeclared = french().replace(" encoding='ISO-8859-1'", "");
    for (content_type, body, is_mismatch) in [
        ("text/xml", latin1(&french()), false),
        ("text/xml; charset=latin1", latin1(&french()), false),
        ("text/xml ; Charset=UTF-8", french().into(), true),
        ("text/xml; charset=latin1", marked.into(), true),
        ("text/xml; charset=latin1", latin1(&undeclared), true),
    ] {
        let document = served_as(content_type, body);
        assert_eq!(fields(&document, "value"), ["é"], "{content_type}");
        assert_eq!(fields(&document, "name").contains(&"EncodingMismatch"), is_mismatch);
    }
}

#[test]
fn a_page_has_its_feeds_named() {
    let page = "<!DOCTYPE html><base href=/blog/><link rel=stylesheet href=a.css>
        <script>'<link rel=alternate type=application/rss+xml href=script>'</script>
        <LINK REL='Alternate home' type=application/rss+xml href='rss?a=1&amp;b=2'>
        <link rel=alternate type=application/atom+xml href=javascript:alert(1)>
        <link rel=alternate type=application/atom+xml href=/atom>
        <link rel=alternate type=application/atom+xml href=../atom>";
    let origin = Origin::new(move |_, _| typed("text/html", page));
    let document = run(&[&origin.url]).exits(1).json();
    assert_eq!(fields(&document, "value"), [origin.at("/blog/rss?a=1&b=2"), origin.at("/atom")]);
    assert_eq!(origin.requests().len(), 1);
}

#[test]
fn a_failed_fetch_names_its_cause() {
    let origin = Origin::new(|_, path| match path {
        "/loop" => http("302 Found\nLocation: /loop", ""),
        "/file" => http("302 Found\nLocation: file:///feed.xml", ""),
        "/moved" => http("301 Moved\nLocation: /gone", ""),
        "/gone" => http("410 Gone", rss("")),
        "/short" => b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<rss/>".into(),
        "/huge" => b"HTTP/1.1 200 OK\r\nContent-Length: 999999999999\r\n\r\n".into(),
        "/brotli" => http("200 OK\nContent-Encoding: br", "?"),
        "/garbled" => http("200 OK\nContent-Encoding: gzip", rss("")),
        _ => Vec::new(),
    });
    for (path, cause) in [
        ("/loop", "redirects more than 10 times"),
        ("/file", "redirects to file:///feed.xml: the address must begin with http"),
        ("/moved", "/gone: the server answered HTTP 410 Gone"),
        ("/short", "closed the connection too early"),
        ("/huge", "over the limit of 128 MiB"),
        ("/brotli", "compressed with `br`"),
        ("/garbled", "gzip"),
    ] {
        run(&[&origin.at(path)]).exits(2).says(&[cause]);
    }
    run(&[&origin.at("/silent"), "--timeout", "1"]).exits(2).says(&["timed out after 1 s"]);
}
