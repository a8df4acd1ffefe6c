//! `feed FOLDER`.

use std::{os::unix::fs::symlink, process::Command};

use crate::support::{Ran, Sandbox, items};

fn rss(self_link: &str) -> String {
    format!(
        "<rss version='2.0' xmlns:atom='http://www.w3.org/2005/Atom'><channel>\
        <title>Tides</title><link>https://example.org/</link><description>Daily</description>\
        <atom:link rel='self' type='application/rss+xml' href='https://example.org/{self_link}'/>\
        </channel></rss>"
    )
}

fn check(sandbox: &Sandbox, more: &[&str]) -> Ran {
    sandbox.run(&[&["feed", "site", "--format", "json"], more].concat())
}

/// The feeds that were checked, or only those with this in their JSON.
fn sources(ran: &Ran, having: &str) -> Vec<String> {
    let document = ran.json();
    let feeds = items(&document["feeds"]).iter().filter(|it| it.to_string().contains(having));
    feeds.map(|it| it["source"].as_str().unwrap().replace("site/", "")).collect()
}

#[test]
fn the_feeds_are_checked_in_order_and_all_else_is_skipped() {
    let sandbox = Sandbox::new();
    for name in ["z.xml", "tags/b/index.xml", "tags/a/index.html", ".well-known/x", ".git/x.rss"] {
        sandbox.write(&format!("site/{name}"), rss(""));
    }
    sandbox.write("site/index.html", format!("<!doctype html><pre>{}</pre>", rss("")));
    sandbox.write("site/podcast-sitemap.xml", "<?xml version='1.0'?><urlset/>");
    sandbox.write("site/index.json", "{\"items\": []}");
    sandbox.write("site/feed.xml.gz", [0x1F, 0x8B, 8, 0]);
    sandbox.write("site/bin/feed", "#!/bin/sh\necho '<rss/>'\n");
    symlink("..", sandbox.path("site/tags/up")).unwrap();
    symlink("nowhere", sandbox.path("site/dangling")).unwrap();
    symlink("z.xml", sandbox.path("site/linked.xml")).unwrap();
    assert!(Command::new("mkfifo").arg(sandbox.path("site/feed.xml")).status().unwrap().success());

    assert_eq!(
        sources(&check(&sandbox, &[]).exits(0), ""),
        [".well-known/x", "linked.xml", "tags/a/index.html", "tags/b/index.xml", "z.xml"]
    );
    let tally = "site: checked 5 feeds, and skipped 8 other files";
    for format in ["text", "github"] {
        sandbox.run(&["feed", "site", "--format", format]).exits(0).says(&[tally]);
    }
}

#[test]
fn a_broken_file_that_is_named_like_a_feed_is_not_skipped() {
    let sandbox = Sandbox::new();
    let broken = [
        ("a/index.xml", String::new()),
        ("b/index.xml", format!("Warning: no database\n{}", rss(""))),
        ("blog-feed.xml", "<?xml version='1.0'?>".into()),
        ("feed.json", "{".into()),
        ("news.atom", "<entry".into()),
        ("podcast.rss", "#!/usr/bin/perl\n".into()),
        ("rss2.xml", "<!doctype html>Not found".into()),
    ];
    for (name, text) in &broken {
        sandbox.write(&format!("site/{name}"), text);
    }
    assert_eq!(sources(&check(&sandbox, &[]).exits(1), "\"valid\":false"), broken.map(|it| it.0));
    symlink("nowhere", sandbox.path("site/feed.xml")).unwrap();
    check(&sandbox, &[]).exits(2).says(&["cannot read site/feed.xml"]);
}

#[test]
fn a_folder_with_no_feed_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("site/index.html", "<!doctype html>");
    sandbox.write("feed.xml", rss(""));
    let ran = check(&sandbox, &["feed.xml"]).exits(2).says(&["there is no feed in site"]);
    assert_eq!(sources(&ran, "\"valid\":true"), ["feed.xml"]);
}

#[test]
fn the_base_is_that_of_the_folder() {
    let sandbox = Sandbox::new();
    for (name, self_link) in [
        ("feed.xml", "blog/feed.xml"),
        ("high water/é#.xml", "blog/high%20water/%C3%A9%23.xml"),
        ("rss/index.xml", "blog/rss/"),
        ("copied/feed.xml", "blog/feed.xml"),
        ("paged/index.xml", "blog/paged/"),
    ] {
        sandbox.write(&format!("site/{name}"), rss(self_link));
    }
    sandbox.write("site/paged/index.html", "<!doctype html>");
    for base in ["https://example.org/blog", "https://example.org/blog/"] {
        let ran = check(&sandbox, &["--base", base]).exits(0);
        assert_eq!(
            sources(&ran, "SelfDoesntMatchLocation"),
            ["copied/feed.xml", "paged/index.xml"]
        );
    }
}

#[test]
fn only_feeds_sorts_named_files_as_a_folder_does() {
    let sandbox = Sandbox::new();
    sandbox.write("news.txt", rss(""));
    sandbox.write("feed.xml", "");
    sandbox.write("pom.xml", "<project/>");
    let run = |more: &[&str]| sandbox.run(&[&["feed", "--only-feeds", "pom.xml"], more].concat());

    run(&[]).exits(0).says(&["Skipped 1 file with no feed"]);
    let ran = run(&["news.txt", "feed.xml", "--format", "json"]).exits(1);
    assert_eq!(sources(&ran, ""), ["news.txt", "feed.xml"]);
    run(&["absent.xml"]).exits(2).says(&["cannot read absent.xml"]);
    sandbox.run(&["feed", "pom.xml"]).exits(1);
}
