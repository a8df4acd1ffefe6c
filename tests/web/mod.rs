//! `feed URL` and `serve`. Every address here is one that the test itself listens on.

#[cfg(target_os = "linux")]
mod fairness;
mod fetch;
mod guards;
mod links;
mod online;
mod origin;
mod page;
mod password;
mod server;
mod service;

use serde_json::Value;

use crate::support::items;

/// A faultless RSS feed, with more markup in its channel.
fn rss(more: &str) -> String {
    format!(
        "<rss version='2.0' xmlns:atom='http://www.w3.org/2005/Atom'><channel>\n\
         <title>Tides</title><link>https://example.org/</link><description>Daily</description>\n\
         {more}</channel></rss>"
    )
}

fn self_link(url: &str) -> String {
    format!("<atom:link rel='self' type='application/rss+xml' href='{url}'/>")
}

/// A feed in ISO-8859-1, as text, whose one error quotes `é`.
fn french() -> String {
    let more = self_link("https://example.org/feed") + "<ttl>é</ttl>";
    format!("<?xml version='1.0' encoding='ISO-8859-1'?>{}", rss(&more))
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c.try_into().unwrap()).collect()
}

/// One field of each message about the first feed of a JSON document, where it has that field.
fn fields<'a>(document: &'a Value, field: &str) -> Vec<&'a str> {
    items(&document["feeds"][0]["messages"]).iter().filter_map(|it| it[field].as_str()).collect()
}
