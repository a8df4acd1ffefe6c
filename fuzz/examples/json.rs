//! Any bytes as a JSON Feed.
#![no_main]

use std::collections::BTreeSet;

use serde_json::{Value, json};
use xmlassay_feed::{Options, Profile, Report, json::Document, messages, validate};
use xmlassay_fuzz::{report, seeds};

libfuzzer_sys::fuzz_target!(init: seeds::plant(feeds()), |bytes: &[u8]| run(bytes));

fn run(bytes: &[u8]) {
    // The other formats have a program of their own.
    if !bytes.contains(&b'{') {
        return;
    }
    let profile = bytes.len().is_multiple_of(4).then_some(Profile::Apple);
    let base = Some("https://example.org/feed".into());
    let options = Options { base, profile, ..Options::default() };
    let report = validate(bytes, &options);
    report::check(&report);
    let mut document = Document::default();
    document.add("-", &report);
    document.write(&mut std::io::sink()).unwrap();

    if report.format.is_none_or(|it| it.media_type != "application/feed+json") {
        return;
    }
    let found = names(&report);
    match serde_json::from_str::<Value>(&report.text) {
        Err(error) => assert!(!report.is_valid(), "it is called valid, but {error}"),
        Ok(value) => {
            assert!(!found.contains("InvalidJson"), "{:?}", report.findings);
            // What is said of the encoding or of a repeated key goes when the value is written anew.
            if report.text.as_bytes() == bytes
                && report.is_whole
                && !found.contains("DuplicateElement")
            {
                let again = serde_json::to_vec_pretty(&value).unwrap();
                assert_eq!(found, names(&validate(&again, &options)), "as {value:#}");
            }
        }
    }
}

fn names(report: &Report) -> BTreeSet<&'static str> {
    report.findings.iter().map(|it| it.message.name).collect()
}

fn feeds() -> impl Iterator<Item = String> {
    let site = "https://example.org/";
    let author = json!({"name": "Ann", "url": "mailto:ann@example.org", "avatar": site});
    let attachment = json!({"url": site, "mime_type": "audio/mpeg", "title": "Talk",
        "size_in_bytes": 24_000_000, "duration_in_seconds": 1500.5});
    let item = json!({"id": "1", "url": site, "external_url": site, "title": "High", "summary": "Wet",
        "content_html": "<p>High &amp; <a href='/'>dry</a></p>", "content_text": "High", "image": site,
        "date_published": "2020-01-02T03:04:05+01:00", "date_modified": "2020-01-03T03:04:05.5Z",
        "author": author, "tags": ["tides"], "language": "en-GB", "attachments": [attachment]});
    let feed = json!({"version": "https://jsonfeed.org/version/1.1", "title": "Tides", "icon": site,
        "home_page_url": site, "feed_url": site, "next_url": site, "authors": [author], "_a": [null],
        "expired": false, "hubs": [{"type": "WebSub", "url": site}], "items": [item, item]});
    let fixed = messages::all().filter_map(|it| it.fixed).map(String::from);
    let examples = seeds::feeds().chain(fixed).filter(|it| it.contains("{\""));
    examples.chain([feed.to_string(), format!("{feed:#}")])
}
