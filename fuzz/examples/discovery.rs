//! Any web page: a line with its address, one with its media type, and its bytes.
#![no_main]

use std::collections::HashSet;

use http::Request;
use url::{Url, form_urlencoded};
use xmlassay_fuzz::{PASSWORD, head, reply, seeds};
use xmlassay_web::{
    Address,
    fuzzing::{self, Served, linked_feeds},
};

const PLANTED: &str = "https://example.org/planted";

libfuzzer_sys::fuzz_target!(init: seeds::plant(pages()), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let Some(([typed, content_type], bytes)) = head(input) else { return };
    let address = Address::new(typed);
    let Ok(url) = address.url() else { return };

    let link = format!("<link rel=alternate type=application/rss+xml href={PLANTED}>");
    let feeds = linked_feeds(&(link + &String::from_utf8_lossy(bytes)), url);
    assert_eq!(feeds[0].as_str(), PLANTED, "the rest of a page hides its first link");
    assert!(feeds.len() <= 20 && HashSet::<&Url>::from_iter(&feeds).len() == feeds.len());
    feeds.iter().for_each(check_feed);

    // A page without links to feeds gets a feed's reply, which is slow to write and is `form`'s job.
    if feeds.len() > 1 {
        let query = String::from_iter(form_urlencoded::byte_serialize(typed.as_bytes()));
        let request = Request::get(format!("/?url={query}")).body(Vec::new()).unwrap();
        let answer = fuzzing::answer(request, Served { content_type, bytes }).unwrap();
        let links = reply::check(&answer);
        links.iter().filter_map(|it| it.strip_prefix("check.cgi?")).for_each(check_query);
    }
}

fn check_feed(feed: &Url) {
    assert!(matches!(feed.scheme(), "http" | "https") && feed.as_str().len() <= 2048, "{feed}");
    assert_eq!((feed.username(), feed.password(), feed.fragment()), ("", None, None), "{feed}");
}

/// An address can't add fields of its own to the link that checks it.
fn check_query(query: &str) {
    let names = Vec::from_iter(form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name));
    assert!(names == ["url"] || names == ["url", "online"], "{query}");
}

fn pages() -> impl Iterator<Item = String> {
    let link = |kind, href: &str| {
        format!("<link rel='alternate' type='application/{kind}' href='{href}'>")
    };
    let heads = [
        link("rss+xml", "feed?a=1&amp;b=\"><b>"),
        link(
            "atom+xml; charset=UTF-8",
            &format!("//me:{PASSWORD}@example.com/?key={PASSWORD}#top"),
        ),
        format!("<base href='../b/'>{}{}", link("rdf+xml", "é"), link("json", "feed.json")),
        format!("<script>{}</script>{}", link("rss+xml", "a"), link("feed+json", "javascript:b")),
        (0..21).map(|it| link("rss+xml", &it.to_string())).collect(),
    ];
    heads.into_iter().flat_map(|head| {
        ["example.org/a/".into(), format!("http://me:{PASSWORD}@example.org/")].map(|address| {
            format!("{address}\ntext/html; charset=UTF-8\n<!doctype html><html><head>{head}</head>")
        })
    })
}
