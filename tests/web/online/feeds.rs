//! How the feed itself is served, and where its links to feeds lead.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::{host::*, show::*};
use crate::{
    support::Sandbox,
    web::{origin::gzipped, rss},
};

fn feed_for(request: &Request, count: usize) -> Vec<u8> {
    show(&episodes(count, "HOST")).replace("HOST", &request.host).into()
}

#[test]
fn the_feed_is_asked_for_again_on_condition() {
    const DATE: &str = "Wed, 01 Jan 2025 00:00:00 GMT";
    let with =
        |it: &Request, header: &str| it.whole(&format!("text/xml{header}"), &feed_for(it, 1));
    check(&faulty("/feed", move |it| with(it, "")), "").finds(0, "MissingCacheValidator");
    let deaf = faulty("/feed", move |it| with(it, "\nETag: \"1\""));
    check(&deaf, "").finds(0, "ConditionalGetFails").says("the whole feed again");
    let count = AtomicUsize::new(0);
    let fickle =
        faulty("/feed", move |it| with(it, &format!("\nETag: \"{}\"", count.fetch_add(1, SeqCst))));
    check(&fickle, "").finds(0, "ConditionalGetFails").says("changed between");
    let dated = faulty("/feed", move |it| match it.header("if-modified-since") {
        Some(DATE) => it.answer("304 Not Modified", ""),
        _ => with(it, &format!("\nLast-Modified: {DATE}")),
    });
    check(&dated, "").finds(0, "");
    assert_eq!(dated.requests("/feed").len(), 2);
}

#[test]
fn a_large_feed_should_be_compressed() {
    let level = |host| check(&host, "").message("FeedNotCompressed").map(|it| it["level"].clone());
    assert_eq!(level(host_of(show(&episodes(1, "HOST")), |_| None)), None);
    assert_eq!(level(host_of(show(&episodes(150, "HOST")), |_| None)), Some("warning".into()));
    assert_eq!(level(faulty("/feed", |it| Reply::Whole(gzipped(feed_for(it, 150))))), None);
}

fn moved_to(path: &str) -> String {
    show(&format!("<itunes:new-feed-url>HOST{path}</itunes:new-feed-url>{}", episodes(1, "HOST")))
}

fn destinations(request: &Request) -> Option<Reply> {
    let endless = |start: &str, piece: &str| Reply::Endless {
        start: format!("HTTP/1.1 200 OK\r\n\r\n{start}").into(),
        piece: piece.repeat(100).into(),
        pause: Default::default(),
    };
    Some(match &*request.path {
        "/new" => serve_feed(request, &moved_to("/new")),
        "/renamed" => serve_feed(request, &moved_to("/renamed").replace("Tides", "Waves")),
        "/on" => serve_feed(request, &moved_to("/new")),
        "/on-to-gone" => serve_feed(request, &moved_to("/gone")),
        "/on-to-blank" => serve_feed(request, &moved_to("/blank")),
        "/back" => serve_feed(request, &moved_to("/feed")),
        "/ping" => serve_feed(request, &moved_to("/pong")),
        "/pong" => serve_feed(request, &moved_to("/ping")),
        "/returned" => request.redirect(301, "/feed"),
        "/counted" => request.redirect(302, "/feed"),
        "/other" => serve_feed(request, &rss("").replace("Tides", "Recipes")),
        "/page" => request.whole("text/html", PAGE),
        "/long" => endless("<rss version='2.0'><channel><title>Tides</title>", "<!-- more -->"),
        "/blank" => endless("<rss version='2.0'>", "<!-- more -->"),
        _ => return None,
    })
}

#[test]
fn the_self_link_and_the_new_address_must_lead_to_the_show() {
    let (broken, looping) = ("NewFeedUrlBroken", "NewFeedUrlLoop");
    for (path, name, phrase) in [
        ("/feed", "", ""),
        ("/new", "", ""),
        ("/renamed", "", ""),
        ("/on", "", ""),
        ("/on-to-gone", "", ""),
        ("/counted", "", ""),
        ("/long", "", ""),
        ("/back", looping, "in a loop"),
        ("/ping", looping, "in a loop"),
        ("/returned", looping, "in a loop"),
        ("/gone", broken, "HTTP 404"),
        ("/other", broken, "another feed, `Recipes`"),
        ("/page", broken, "an HTML page, which is no feed"),
        ("/1.mp3", broken, "MP3 audio, which is no feed"),
    ] {
        check(&host_of(moved_to(path), destinations), "").finds(0, name).says(phrase);
        let feed = show(&episodes(1, "HOST")).replace("HOST/feed", &format!("HOST{path}"));
        let checked = check(&host_of(feed, destinations), "--allow SelfDoesntMatchLocation");
        match name == broken {
            true => checked.finds(0, "SelfLinkBroken").says(phrase),
            false => checked.finds(0, ""),
        };
    }
    for path in ["/blank", "/on-to-blank"] {
        let host = host_of(moved_to(path), destinations);
        check(&host, "").finds(2, "LinkNotChecked").says("512 KiB");
    }
}

#[test]
fn the_self_link_of_a_file_is_fetched() {
    let (sandbox, host) = (Sandbox::new(), faulty("/feed", |it| it.answer("404 Not Found", "")));
    sandbox.write("feed.xml", show(&episodes(1, "HOST")).replace("HOST", &host.url));
    Checked::of(&mut command(&sandbox, "feed.xml", "--allow-private")).finds(0, "SelfLinkBroken");
}
