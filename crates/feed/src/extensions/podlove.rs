//! Podlove Simple Chapters.

use crate::{
    engine::{Context, Vocabulary, rule::*},
    formats::places::ITEMS,
    values::{play_time::play_time, text::plain, url},
};

pub static VOCABULARY: Vocabulary = Vocabulary {
    aliases: &["http://podlove.org/simple-chapters/", "https://podlove.org/simple-chapters/"],
    extends: &[(ITEMS, &[optional("chapters", CHAPTERS)])],
    ..Vocabulary::new("psc", "http://podlove.org/simple-chapters")
};

static CHAPTERS: Rules = &[attribute("version", &[]), repeated("chapter", CHAPTER)];

static CHAPTER: Rules = &[
    required_attribute("start", &[play_time]),
    required_attribute("title", &[plain]),
    attribute("href", &[url_if_any]),
    attribute("image", &[url_if_any]),
];

/// Hosts write an empty attribute for a chapter that has no link or no image.
fn url_if_any(cx: &mut Context, value: &str) {
    if !value.is_empty() {
        url::absolute(cx, value);
    }
}
