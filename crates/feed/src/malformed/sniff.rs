//! Tells a feed, sound or not, from the other files of a site.

use std::ptr;

use encoding_rs::UTF_8;

use super::{
    messages::TextBeforeFeed,
    preamble::{Preamble, is_script_error},
};
use crate::{json_feed, xml::is_space};

/// Whether a file that begins with these bytes is meant as RSS, Atom or JSON Feed.
///
/// A few thousand bytes are enough, unless long comments come first.
pub fn is_feed(start: &[u8]) -> bool {
    // Markup is ASCII, so this also reads UTF-32, and UTF-16 that has no byte order mark.
    let text = UTF_8.decode(start).0.replace('\0', "");
    let text = text.trim_start_matches(char::REPLACEMENT_CHARACTER);
    if let Some(start) = json_feed::start(text) {
        let before = &text[..start];
        return (before.is_empty() || opens_with_script_error(before))
            && json_feed::is_feed(&text[start..]);
    }
    let preamble = Preamble::of(text);
    // An article or a program may well quote a feed.
    let mut strays = preamble.strays.iter().map(|it| &text[it.clone()]);
    let is_prose = preamble.flaws.iter().any(|it| ptr::eq(it.message, &TextBeforeFeed))
        || strays.any(|it| is_script_error(it) && !opens_with_script_error(it));
    let is_template = text[..preamble.end].contains("<?php");
    !is_prose && !is_template && has_feed_root(&text[preamble.end..])
}

/// PHP prints at most some HTML before a complaint. A text that only quotes one has its own words first.
fn opens_with_script_error(stray: &str) -> bool {
    let is_words = |line: &str| !line.is_empty() && !line.starts_with('<');
    let mut lines = stray.lines().map(str::trim);
    is_script_error(stray)
        && lines.find(|it| is_words(it) || begins_complaint(it)).is_some_and(begins_complaint)
}

/// A complaint of several lines names its place only in the last, so its level must tell.
fn begins_complaint(line: &str) -> bool {
    let level = line.split([':', '<', '>']).find(|it| !["", "b"].contains(it)).unwrap_or_default();
    is_script_error(line)
        || ["Warning", "Notice", "Deprecated"].contains(&level.trim_start_matches("PHP "))
}

fn has_feed_root(text: &str) -> bool {
    let Some(tag) = text.strip_prefix("<!DOCTYPE").or(text.strip_prefix('<')) else { return false };
    let qname = tag.trim_start().split(|c| is_space(c) || "/>[".contains(c)).next();
    match qname.and_then(|it| it.rsplit(':').next()) {
        Some("rss" | "feed") => true,
        Some("RDF" | "Channel") => {
            let namespaces = ["purl.org/rss/1.0", "purl.org/net/rss1.1", "my.netscape.com/rdf/"];
            // Other RDF borrows modules of RSS 1.0, such as `content`.
            let is_in = |it| text.split(it).skip(1).any(|rest| !rest.starts_with("/modules"));
            namespaces.into_iter().any(is_in) || text.contains("<channel")
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::is_feed;

    #[test]
    fn feeds_are_known_by_their_start_in_any_encoding() {
        for text in [
            "<rss version='2.0'><chan",
            "\n<?xml version='1.0'?><?xml-stylesheet href='a'?><!-- é <html> --><a:feed xmlns:a='b'>",
            "<!-- a --><?xml version='1.0'?><!DOCTYPE rss SYSTEM 'a'><rss>",
            "<br />\nWarning: a on line 2\n<?xml version='1.0'?><feed>",
            "<?xml version='1.0'?>\n<br />\n<b>Notice</b>: a on line <b>2</b><br />\n<rss>",
            "Warning: SSL failed:\nerror 1\nerror 2 in a.php on line 2\n<?xml version='1.0'?><rss>",
            "<br />\n<b>Warning</b>: SSL failed:\nerror 1\nerror 2 on line <b>2</b><br />\n<rss>",
            "<rdf:RDF xmlns='http://purl.org/rss/1.0/'>",
            r#" {"version": "https:\/\/jsonfeed.org\/version\/1", "items": [{"id"#,
            r#"{"feed_url": "https://example.org/", "items": [{"id"#,
            r#"Warning: a on line 2 {"feed_url": "https://example.org/", "items": [{"id"#,
        ] {
            for text in [text.into(), format!("\u{FEFF}{text}")] {
                assert!(is_feed(text.as_bytes()), "{text}");
                assert!(
                    is_feed(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes))),
                    "{text}"
                );
                assert!(
                    is_feed(&Vec::from_iter(text.chars().flat_map(|c| u32::from(c).to_le_bytes()))),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn the_other_files_of_a_site_are_not() {
        for text in [
            "",
            "<?xml version='1.0'?><urlset>",
            "<!DOCTYPE html><pre><rss version='2.0'>",
            "<svg><feed>",
            "<opml version='2.0'>",
            "<feedback>",
            "<rdf:RDF xmlns:c='http://purl.org/rss/1.0/modules/content/'><foaf:Person>",
            "# Feeds\n\nOne begins with <?xml version='1.0'?><rss version='2.0'>",
            "# Errors\n\nWarning: a on line 2\n<?xml version='1.0'?><rss version='2.0'>",
            "// Tests\nlet a = 'Warning: a on line 2 {\"feed_url\": \"b\", \"items\": []}';",
            "<?php echo $top; ?><rss version='2.0'>",
            r#"One begins with {"version": "https://jsonfeed.org/version/1"}"#,
            r#"{"version": "1.0.0", "title": "a", "items": []}"#,
            r#"{"a": {"version": "https://jsonfeed.org/version/1"}}"#,
            r#"[{"feed_url": "https://example.org/", "items": []}]"#,
        ] {
            assert!(!is_feed(text.as_bytes()), "{text}");
        }
    }
}
