//! Any request to `/check.cgi`: a line with its query, one with its media type, and its body.
#![no_main]

use http::{Request, header};
use url::form_urlencoded::byte_serialize;
use xmlassay_fuzz::{PASSWORD, head, reply, seeds};
use xmlassay_web::fuzzing::{self, Served};

const MARKUP: &str = r#"'"></textarea></title><script>]]><!--"#;

libfuzzer_sys::fuzz_target!(init: seeds::plant(requests()), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let Some(([query, content_type], body)) = head(input) else { return };
    let request = Request::post(format!("/check.cgi?{query}"));
    let Ok(request) = request.header(header::CONTENT_TYPE, content_type).body(body.into()) else {
        return;
    };
    let served = Served { content_type: "application/rss+xml", bytes: seeds::PODCAST.as_bytes() };
    reply::check(&fuzzing::answer(request, served).expect("a reply can be written"));
}

/// Each feed in one of the ways to send it, with a password in its links.
fn requests() -> impl Iterator<Item = String> {
    let site = format!("https://me:{PASSWORD}@example.org/");
    let marked_up = seeds::PODCAST.replace("Tides", &format!("<![CDATA[{}]]>", &MARKUP[..30]));
    let odd = [marked_up, MARKUP.into(), site.clone(), format!("ftp://{MARKUP}"), String::new()];
    let feeds = odd.into_iter().flat_map(|it| vec![it; 12]).chain(seeds::feeds());
    feeds.enumerate().map(move |(index, feed)| {
        let feed = feed.replacen("https://example.org/", &site, 2);
        let output = ["html", "json", "soap12"][index % 3];
        let profile = ["", "", "podcast", "apple", "spotify"][index % 5];
        let part = |name: &str, value: &str| {
            format!("--b\r\nContent-Disposition: form-data; name={name}\r\n\r\n{value}\r\n")
        };
        let parts = |name| {
            let parts = [part("url", &site), part(name, &feed)].concat();
            format!("\nmultipart/form-data; boundary=b\n{parts}--b--\r\n")
        };
        let rest = match index % 4 {
            0 => format!("&url={site}\ntext/xml; charset=UTF-8\n{feed}"),
            1 => parts("rawdata"),
            2 => parts("file; filename=\"<b>.xml\""),
            _ => {
                let text = String::from_iter(byte_serialize(feed.as_bytes()));
                format!("\napplication/x-www-form-urlencoded\nuse=text&url={site}&rawdata={text}")
            }
        };
        format!("output={output}&profile={profile}{rest}")
    })
}
