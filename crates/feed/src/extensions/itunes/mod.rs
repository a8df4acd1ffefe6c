//! Apple's podcast elements.
//!
//! Apple's guide no longer lists `subtitle`, `summary`, `keywords`, `owner`, `order` and
//! `isClosedCaptioned`, but most podcasts still have some of them, and other apps read them.

pub mod category;
pub mod switch;
mod taxonomy;
#[cfg(test)]
mod tests;

use super::podcast_profile::{self, requirement};
use crate::{
    base::{Level, Message, file_type, messages},
    engine::{Context, Vocabulary, rule::*},
    formats::{
        places::{self, FEEDS, ITEMS},
        rss2::ITUNES,
    },
    values::{
        PLAIN, email, html, number, play_time,
        text::{
            TooLong, characters, is_any_of, is_longer, not_blank, one_of, plain, true_or_false,
        },
        url,
    },
};

pub static VOCABULARY: Vocabulary = Vocabulary {
    extends: &[
        (FEEDS, SHOW),
        (ITEMS, EPISODE),
        (&[places::CHANNEL], podcast_profile::CHANNEL),
        (&[places::ITEM], podcast_profile::ITEM),
    ],
    is_always_on: true,
    messages: MESSAGES,
    ..Vocabulary::new("itunes", ITUNES)
};

static SHOW: Rules = &[
    include(COMMON),
    repeated("category", category::CATEGORY),
    optional("type", &[text(show_type)]),
    optional("complete", &[text(switch::complete)]),
    optional("new-feed-url", &[text(url::http)]),
    optional("applepodcastsverify", &[text(not_blank)]),
    optional("owner", &[required("email", &[text(owner_address)]), optional("name", PLAIN)]),
];

static EPISODE: Rules = &[
    include(COMMON),
    optional("duration", &[text(duration)]),
    optional("episode", &[text(ordinal)]),
    optional("season", &[text(ordinal)]),
    optional("episodeType", &[text(episode_type)]),
    optional("order", &[text(ordinal)]),
    optional("isClosedCaptioned", &[text(switch::closed_captions)]),
];

static COMMON: Rules = &[
    optional("title", &[text(plain), text(fits::<255>)]),
    optional("author", &[text(plain), text(fits::<255>)]),
    optional("image", ARTWORK),
    optional("explicit", &[text(explicit)]),
    optional("block", &[text(switch::block)]),
    optional("subtitle", &[text(plain), text(fitted_once)]),
    optional("summary", &[text(summary), text(fits::<4000>)]),
    optional("keywords", &[text(plain), text(fitted_once), text(keywords)]),
];

static ARTWORK: Rules = &[required_attribute("href", &[url::http, artwork_format])];

/// Apps cut a longer value short, and keep the feed.
pub fn fits<const CHARACTERS: usize>(cx: &mut Context, value: &str) {
    if is_longer(value, CHARACTERS) {
        cx.at_level(Level::Warning).report_with(&TooLong, format_args!("{CHARACTERS} characters"));
    }
}

/// The limit of an element that Apple no longer reads.
fn fitted_once(cx: &mut Context, value: &str) {
    if is_longer(value, 255) {
        cx.at_level(Level::Info).report_with(&TooLong, "255 characters");
    }
}

/// A summary is often a copy of the description, with its HTML.
pub fn summary(cx: &mut Context, value: &str) {
    if html::has_tags(value) { html::html(cx, value) } else { characters(cx, value) }
}

fn explicit(cx: &mut Context, value: &str) {
    let is_current = value == "true" || value == "false";
    if !is_current && is_any_of(value, &["yes", "explicit", "true"]) {
        requirement(cx).noting("true").report(&ObsoleteItunesExplicit);
    } else if !is_current && is_any_of(value, &["no", "clean", "false"]) {
        requirement(cx).noting("false").report(&ObsoleteItunesExplicit);
    } else {
        let written = &cx.element().raw_text;
        true_or_false(&mut cx.about_value(written), written);
    }
}

fn show_type(cx: &mut Context, value: &str) {
    kind(cx, value, &["episodic", "serial"], &InvalidItunesChannelType);
}

fn episode_type(cx: &mut Context, value: &str) {
    kind(cx, value, &["full", "trailer", "bonus"], &InvalidItunesEpisodeType);
}

/// Apple's guide writes these words with and without a capital. A blank leaves the default.
fn kind(cx: &mut Context, value: &str, choices: &[&str], message: &'static Message) {
    if value.is_empty() {
        not_blank(cx, value);
    } else if !is_any_of(value, choices) {
        one_of(cx, value, choices, message);
    }
}

fn duration(cx: &mut Context, value: &str) {
    match play_time::seconds(value) {
        None if value.is_empty() => not_blank(cx, value),
        None => cx.report(&InvalidDuration),
        Some(0.0) => cx.report(&ZeroDuration),
        Some(_) => {}
    }
}

/// Hosts write a blank or 0 for "no number".
fn ordinal(cx: &mut Context, value: &str) {
    if value.bytes().all(|digit| digit == b'0') {
        requirement(cx).report(&UnnumberedEpisode);
    } else {
        number::positive(cx, value);
    }
}

fn keywords(cx: &mut Context, value: &str) {
    if !value.contains(',') && value.split_whitespace().nth(3).is_some() {
        cx.report(&InvalidKeywords);
    }
}

pub fn owner_address(cx: &mut Context, value: &str) {
    if value.is_empty() {
        not_blank(cx, value);
    } else if email::holds_address(value) {
        email::address(&mut cx.at_level(Level::Warning), value);
    } else {
        email::address(cx, value);
    }
}

/// A URL with no extension says nothing of the format.
fn artwork_format(cx: &mut Context, value: &str) {
    if file_type::extension(value).is_some_and(|it| !is_any_of(it, &["jpg", "jpeg", "png"]))
        && url::is_valid(value)
    {
        requirement(cx).report(&ArtworkFormat);
    }
}

messages! {
    /// Apple once took `yes`, `no` and `clean`, and apps still understand them. Apple and PSP-1 now
    /// ask for `true` or `false`. This is an error under the podcast profile.
    Warning ObsoleteItunesExplicit {
        text: "{subject} is now `true` or `false`, not {value}",
        fix: "write `{fact}`, which means the same",
        clause: "PSP-1, itunes:explicit",
        example: Item("<itunes:explicit>clean</itunes:explicit>"),
        fixed: "<itunes:explicit>false</itunes:explicit>",
    }

    /// The episodes of a show stand alone, or are meant to be heard in order.
    Error InvalidItunesChannelType {
        text: "{value} is not a type of show",
        fix: "use {detail}",
        clause: "PSP-1, itunes:type",
        example: Channel("<itunes:type>weekly</itunes:type>"),
        fixed: "<itunes:type>episodic</itunes:type>",
    }

    /// An episode is a full one, a trailer, or extra material.
    Error InvalidItunesEpisodeType {
        text: "{value} is not a type of episode",
        fix: "use {detail}",
        clause: "PSP-1, itunes:episodeType",
        example: Item("<itunes:episodeType>teaser</itunes:episodeType>"),
        fixed: "<itunes:episodeType>trailer</itunes:episodeType>",
    }

    /// A duration is best given in seconds. `MM:SS` and `HH:MM:SS` are understood too.
    Error InvalidDuration {
        text: "{value} is not a duration",
        fix: "give the number of seconds, or hours, minutes and seconds, like `00:42:00`",
        clause: "PSP-1, itunes:duration",
        example: Item("<itunes:duration>42 min</itunes:duration>"),
        fixed: "<itunes:duration>00:42:00</itunes:duration>",
    }

    /// Apps show the duration before an episode is fetched. Zero is what a generator writes when it
    /// could not read the file.
    Warning ZeroDuration {
        text: "the episode is said to last {value}, which is no time at all",
        fix: "give its real length in seconds, or leave the element out",
        clause: "PSP-1, itunes:duration",
        example: Item("<itunes:duration>00:00</itunes:duration>"),
    }

    /// Episodes and seasons are numbered from 1. This is an error under the podcast profile.
    Warning UnnumberedEpisode {
        text: "{subject} is blank or 0",
        fix: "give a number from 1 up, or leave the element out",
        clause: "PSP-1, itunes:episode and itunes:season",
        example: Item("<itunes:season>0</itunes:season>"),
    }

    /// Keywords stand between commas. Without any, the whole text is one keyword. Apple no longer
    /// reads them.
    Info InvalidKeywords {
        text: "{subject} has several words and no comma",
        fix: "put a comma between the keywords",
        clause: "Apple's earlier podcast specification, itunes:keywords",
        example: Item("<itunes:keywords>tides boats harbours weather</itunes:keywords>"),
    }

    /// Podcast artwork is a JPEG or a PNG, and its file name says which. This is an error under the
    /// podcast profile.
    Warning ArtworkFormat as ImageUrlFormat {
        text: "the artwork does not seem to be a JPEG or a PNG: {value}",
        fix: "convert it to one of them, under a name that ends in `.jpg` or `.png`",
        clause: "PSP-1, itunes:image",
        example: Channel(r#"<itunes:image href="https://example.org/cover.webp"/>"#),
        fixed: r#"<itunes:image href="https://example.org/cover.jpg"/>"#,
    }
}
