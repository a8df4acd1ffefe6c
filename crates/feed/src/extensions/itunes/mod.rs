//! Apple's podcast elements.
//!
//! Apple's guide no longer lists `subtitle`, `summary`, `keywords`, `owner`, `order` and
//! `isClosedCaptioned`, but most podcasts still have some of them, and other apps read them.

pub mod category;

use super::podcast_profile::{self, requirement};
use crate::{
    base::{Level, Message, messages},
    engine::{Context, Vocabulary, rule::*},
    formats::{
        places::{self, FEEDS, ITEMS},
        rss2::ITUNES,
    },
    values::{
        PLAIN, email, html, number,
        play_time::is_clock_time,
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
        (&[places::FEED, places::RDF_CHANNEL], podcast_profile::OTHER_FORMAT),
    ],
    is_always_on: true,
    messages: MESSAGES,
    ..Vocabulary::new("itunes", ITUNES)
};

static SHOW: Rules = &[
    include(COMMON),
    repeated("category", category::CATEGORY),
    optional("type", &[text(show_type)]),
    optional("complete", &[text(lenient_yes_or_no)]),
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
    optional("isClosedCaptioned", &[text(lenient_yes_or_no)]),
];

static COMMON: Rules = &[
    optional("title", PLAIN),
    optional("author", &[text(plain), text(fits::<255>)]),
    optional("image", ARTWORK),
    optional("explicit", &[text(explicit)]),
    optional("block", &[text(block)]),
    optional("subtitle", &[text(plain), text(fits::<255>)]),
    optional("summary", &[text(summary), text(fits::<4000>)]),
    optional("keywords", &[text(plain), text(fits::<255>), text(keywords)]),
];

pub static ARTWORK: Rules = &[required_attribute("href", &[url::http, artwork_format])];

/// Apps cut a longer value short, and keep the feed.
pub fn fits<const CHARACTERS: usize>(cx: &mut Context, value: &str) {
    if is_longer(value, CHARACTERS) {
        cx.at_level(Level::Warning).report_with(&TooLong, format_args!("{CHARACTERS} characters"));
    }
}

/// A summary is often a copy of the description, with its HTML.
pub fn summary(cx: &mut Context, value: &str) {
    if html::has_tags(value) { html::html(cx, value) } else { characters(cx, value) }
}

fn explicit(cx: &mut Context, value: &str) {
    let is_current = value == "true" || value == "false";
    if !is_current && is_any_of(value, &["yes", "explicit", "true"]) {
        requirement(cx).report_with(&ObsoleteItunesExplicit, "true");
    } else if !is_current && is_any_of(value, &["no", "clean", "false"]) {
        requirement(cx).report_with(&ObsoleteItunesExplicit, "false");
    } else {
        let written = &cx.element().raw_text;
        true_or_false(&mut cx.about_value(written), written);
    }
}

/// Apple writes `Yes` and PSP-1 writes `yes`.
fn lenient_yes_or_no(cx: &mut Context, value: &str) {
    if !is_any_of(value, &["yes", "no"]) {
        cx.report(&IgnoredItunesValue);
    }
}

/// A publisher who writes `true` or `false` has made a choice, which may not take effect.
pub fn block(cx: &mut Context, value: &str) {
    if is_any_of(value, &["yes", "no", "true", "false", "clean"]) {
        lenient_yes_or_no(cx, value);
    } else {
        cx.report(&InvalidYesNoClean);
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
    if value.is_empty() {
        not_blank(cx, value);
    } else if !is_clock_time(value) {
        cx.report(&InvalidDuration);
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
    if url::file_extension(value).is_some_and(|it| !is_any_of(&it, &["jpg", "jpeg", "png"])) {
        requirement(cx).report(&ArtworkFormat);
    }
}

messages! {
    /// Apple once took `yes`, `no` and `clean`, and apps still understand them. Apple and PSP-1 now
    /// ask for `true` or `false`. This is an error under the podcast profile.
    Warning ObsoleteItunesExplicit {
        text: "{value} is an old value of {subject}",
        fix: "use `{detail}`",
        clause: "PSP-1, itunes:explicit",
        example: Item("<itunes:explicit>clean</itunes:explicit>"),
    }

    /// Only `yes` turns this switch on. Apps ignore every other value, `true` included.
    Warning IgnoredItunesValue {
        text: "{subject} has no effect with the value {value}",
        fix: "use `yes`, or leave the element out",
        clause: "PSP-1, itunes:complete and itunes:block",
        example: Channel("<itunes:complete>true</itunes:complete>"),
    }

    /// `yes` keeps the show or the episode out of the directory, and `no` is the default.
    Error InvalidYesNoClean {
        text: "{subject} cannot be {value}",
        fix: "use `yes`, or leave the element out",
        clause: "PSP-1, itunes:block",
        example: Item("<itunes:block>always</itunes:block>"),
    }

    /// The episodes of a show stand alone, or are meant to be heard in order.
    Error InvalidItunesChannelType {
        text: "{value} is not a type of show",
        fix: "use {detail}",
        clause: "PSP-1, itunes:type",
        example: Channel("<itunes:type>weekly</itunes:type>"),
    }

    /// An episode is a full one, a trailer, or extra material.
    Error InvalidItunesEpisodeType {
        text: "{value} is not a type of episode",
        fix: "use {detail}",
        clause: "PSP-1, itunes:episodeType",
        example: Item("<itunes:episodeType>teaser</itunes:episodeType>"),
    }

    /// A duration is best given in seconds. `MM:SS` and `HH:MM:SS` are understood too.
    Error InvalidDuration {
        text: "{value} is not a duration",
        fix: "give the number of seconds, or write it like `01:02:03`",
        clause: "PSP-1, itunes:duration",
        example: Item("<itunes:duration>42 min</itunes:duration>"),
    }

    /// Episodes and seasons are numbered from 1. This is an error under the podcast profile.
    Warning UnnumberedEpisode {
        text: "{subject} is blank or 0",
        fix: "give a number from 1 up, or leave the element out",
        clause: "PSP-1, itunes:episode and itunes:season",
        example: Item("<itunes:season>0</itunes:season>"),
    }

    /// Keywords stand between commas. Without any, the whole text is one keyword.
    Warning InvalidKeywords {
        text: "{subject} has several words and no comma",
        fix: "put a comma between the keywords",
        clause: "Apple's earlier podcast specification, itunes:keywords",
        example: Item("<itunes:keywords>tides boats harbours weather</itunes:keywords>"),
    }

    /// Podcast artwork is a JPEG or a PNG, and its file name says which. This is an error under the
    /// podcast profile.
    Warning ArtworkFormat as ImageUrlFormat {
        text: "the artwork does not seem to be a JPEG or a PNG: {value}",
        fix: "use a `.jpg` or `.png` file",
        clause: "PSP-1, itunes:image",
        example: Channel(r#"<itunes:image href="https://example.org/cover.webp"/>"#),
    }
}
