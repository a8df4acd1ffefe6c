//! `feed --previous`. What counts as a change is tested in `crates/feed`.

use serde_json::json;

use crate::support::{Sandbox, items};

fn blog(scheme: &str, days: &[u32]) -> String {
    let post = |day| {
        format!(
            "<item><title>Day {day}</title><guid>{scheme}://example.org/{day}</guid>\
            <pubDate>0{day} Mar 2020 12:00:00 GMT</pubDate></item>\n"
        )
    };
    format!(
        "<rss version='2.0' xmlns:atom='http://www.w3.org/2005/Atom'><channel>\
        <title>Tides</title><link>https://example.org/</link><description>Daily</description>\
        <atom:link rel='self' type='application/rss+xml' href='https://example.org/feed'/>\n\
        {}</channel></rss>",
        String::from_iter(days.iter().map(post))
    )
}

#[test]
fn a_changed_guid_is_a_warning_and_a_new_post_is_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("old.xml", blog("http", &[2, 1]));
    let compare = |new: String| {
        sandbox.write("new.xml", new);
        sandbox.run(&["feed", "new.xml", "--previous=old.xml", "--deny-warnings", "--format=json"])
    };
    for days in [&[2, 1][..], &[3, 2, 1], &[3, 2]] {
        assert_eq!(compare(blog("http", days)).exits(0).json()["feeds"][0]["messages"], json!([]));
    }
    let document = compare(blog("https", &[3, 2, 1])).exits(1).json();
    let [message] = items(&document["feeds"][0]["messages"]) else { panic!("{document}") };
    assert_eq!((&message["name"], &message["count"]), (&json!("ChangedGuid"), &json!(2)));
    let repeat = &message["repeats"][0];
    assert_eq!((&repeat["line"], &repeat["item"]["title"]), (&json!(4), &json!("Day 1")));
    assert!(repeat["fix"].as_str().unwrap().contains("`http://example.org/1`"), "{repeat}");
}

#[test]
fn what_cannot_be_compared_with_is_no_pass() {
    let (sandbox, feed) = (Sandbox::new(), blog("http", &[2, 1]));
    sandbox.write("site/new.xml", &feed);
    sandbox.write("page.html", "<!doctype html>");
    sandbox.write("half.xml", &feed[..feed.len() - 40]);
    for (arguments, words) in [
        (&["site/new.xml", "--previous", "gone.xml"][..], "--previous: cannot read gone.xml"),
        (&["site/new.xml", "--previous", "page.html"], "could not be read as a feed"),
        (&["site/new.xml", "--previous", "half.xml"], "to its end. Run `xmlassay feed` on it"),
        (&["site", "half.xml", "--previous", "site/new.xml"], "of one feed, not of 2 feeds"),
        (&["-", "--previous", "-"], "only one of the two"),
    ] {
        sandbox.run(&[&["feed"], arguments].concat()).exits(2).says(&[words]);
    }
    sandbox
        .run(&["feed", "half.xml", "--previous", "site/new.xml"])
        .exits(1)
        .says(&["NotCompared"]);
}

#[test]
fn a_feed_that_is_too_long_to_compare_is_no_pass() {
    let (sandbox, feed) = (Sandbox::new(), blog("http", &[1]));
    let posts = "<item><title>A</title></item>".repeat(xmlassay_feed::limits::ITEMS);
    sandbox.write("old.xml", &feed);
    sandbox.write("new.xml", feed.replace("</channel>", &format!("{posts}</channel>")));
    let ran = sandbox.run(&["feed", "new.xml", "--previous=old.xml", "--allow=NotCompared"]);
    ran.exits(2).says(&["new.xml was not compared", "more than 50,000 items"]);
}

#[test]
fn a_json_feed_is_compared_with_a_copy_in_any_format() {
    let json_feed = |scheme: &str| {
        let post = json!({
            "id": format!("{scheme}://example.org/1"), "title": "Day 1", "content_text": "Ebb.",
            "date_published": "2020-03-01T12:00:00Z",
        });
        json!({"version": "https://jsonfeed.org/version/1.1", "title": "Tides", "items": [post]})
    };
    let sandbox = Sandbox::new();
    sandbox.write("old.xml", blog("http", &[1]));
    sandbox.write("old.json", json_feed("http").to_string());
    sandbox.write("new.json", json_feed("https").to_string());
    for old in ["old.xml", "old.json"] {
        let compare = |new| sandbox.run(&["feed", new, "--previous", old]).exits(0);
        assert!(!compare("old.json").stdout.contains("Changed"));
        compare("new.json").says(&["`id` changed from `http://example.org/1`"]);
    }
}
