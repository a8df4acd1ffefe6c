//! What a podcast needs beyond RSS, by PSP-1.
//!
//! Under the podcast profile every feed is held to all of it. Without the profile, a feed that
//! looks like a podcast is warned of what would keep it or an episode out of an app.

use super::{google_play::GOOGLE_PLAY, podcast::PODCAST};
use crate::{
    base::{Level, Profile, locator::START, messages},
    engine::{Context, Element, rule::*},
    formats::{
        atom::{ATOM, link},
        rss2::ITUNES,
    },
    values::{
        text::{TooLong, at_most, is_any_of},
        url,
    },
};

pub static CHANNEL: Rules = &[exit(show), choose(|cx| if_strict(cx, STRICT_CHANNEL))];
pub static ITEM: Rules = &[exit(episode), choose(|cx| if_strict(cx, STRICT_ITEM))];
pub static OTHER_FORMAT: Rules = &[enter(is_rss_2)];

static STRICT_CHANNEL: Rules = &[
    enter(is_rss_2),
    enter(is_utf_8),
    enter(declares_namespaces),
    within(
        "",
        &[
            repeated("title", &[text(needs_value), SHORT]),
            repeated("description", &[text(needs_value), text(description)]),
            repeated("link", &[SHORT]),
            repeated("copyright", &[SHORT]),
        ],
    ),
    repeated("author", &[SHORT]),
    exit(has_self_link),
];

static STRICT_ITEM: Rules = &[within(
    "",
    &[
        repeated("title", &[text(needs_value), SHORT]).if_missing(&MissingPodcastElement),
        repeated("guid", &[text(needs_value), SHORT]).if_missing(&MissingPodcastElement),
        repeated("description", &[text(description)]),
        repeated("link", &[SHORT]),
    ],
)];

const SHORT: Rule = text(|cx, it| at_most(cx, it, 255));

/// PSP-1's formats, and the further ones that Apple takes.
const EXTENSIONS: &[&str] = &["mp3", "m4a", "m4v", "mp4", "mov", "pdf"];
const MEDIA_TYPES: &[&str] = &[
    "audio/mpeg",
    "audio/m4a",
    "audio/x-m4a",
    "audio/mp4",
    "video/m4v",
    "video/x-m4v",
    "video/mp4",
    "video/quicktime",
    "application/pdf",
];

fn is_strict(cx: &Context) -> bool {
    cx.options().profile == Some(Profile::Podcast)
}

fn if_strict(cx: &Context, rules: Rules) -> Rules {
    if is_strict(cx) { rules } else { &[] }
}

/// A context whose reports are errors under the podcast profile, and warnings without it.
pub fn requirement<'a>(cx: &'a mut Context) -> Context<'a> {
    cx.at_level(if is_strict(cx) { Level::Error } else { Level::Warning })
}

/// Blogs declare the namespace too, so only its use counts.
fn uses_itunes(element: &Element) -> bool {
    element.children().any(|it| it.name.namespace == ITUNES)
}

fn show(cx: &mut Context) {
    let channel = cx.element();
    let has_episode = channel.child("", "item").is_some_and(uses_itunes);
    if !is_strict(cx) && !uses_itunes(channel) && !has_episode {
        return;
    }
    let required =
        [("", "language"), (ITUNES, "category"), (ITUNES, "explicit"), (ITUNES, "image")];
    for (namespace, name) in required.into_iter().filter(|it| !channel.has(it.0, it.1)) {
        let name = cx.vocabularies().customary_name(Some(namespace), name);
        requirement(cx).report_with(&MissingItunesElement, name);
    }
    let owners = [(ITUNES, "owner"), (GOOGLE_PLAY, "owner"), (GOOGLE_PLAY, "email")];
    if !owners.iter().any(|it| channel.has(it.0, it.1)) && !cx.declares(PODCAST) {
        cx.report(&MissingItunesEmail);
    }
}

fn episode(cx: &mut Context) {
    let (item, channel) = (cx.element(), cx.parent());
    let is_podcast = is_strict(cx) || channel.has(ITUNES, "category") || uses_itunes(item);
    if !is_podcast || !item.name.is("", "item") {
        return;
    }
    let is_written = |medium: &Element| is_any_of(medium.text(), &["blog", "newsletter"]);
    match item.child("", "enclosure") {
        Some(enclosure) => playable(cx, enclosure),
        None if !is_strict(cx) && channel.child(PODCAST, "medium").is_some_and(is_written) => {}
        None => requirement(cx).report_with(&MissingItunesElement, "enclosure"),
    }
    let is = |it: &Element, word: &str| it.text().eq_ignore_ascii_case(word);
    if channel.child(ITUNES, "type").is_some_and(|it| is(it, "serial"))
        && item.child(ITUNES, "episodeType").is_none_or(|it| is(it, "full"))
        && !item.has(ITUNES, "episode")
    {
        requirement(cx).report_with(&MissingItunesElement, "itunes:episode");
    }
}

fn playable(cx: &mut Context, enclosure: &Element) {
    let Some(kind) = enclosure.attribute("type") else { return };
    let is_known_type = is_any_of(kind.split(';').next().unwrap_or(kind).trim(), MEDIA_TYPES);
    let cx = &mut cx.about(enclosure);
    match enclosure.attribute("url").and_then(url::file_extension) {
        Some(extension) if is_known_type && !is_any_of(&extension, EXTENSIONS) => {
            cx.report_with(&UnsupportedItunesFormat, format_args!(".{extension}"));
        }
        Some(extension) if !is_strict(cx) && is_any_of(&extension, EXTENSIONS) => {}
        _ if is_known_type => {}
        _ => requirement(cx).report_with(&UnsupportedItunesFormat, kind),
    }
}

fn is_rss_2(cx: &mut Context) {
    let root = cx.parent();
    if is_strict(cx) && !(root.name.is("", "rss") && root.attribute("version") == Some("2.0")) {
        cx.report(&PodcastNotRss);
    }
}

/// ASCII is a part of UTF-8.
fn is_utf_8(cx: &mut Context) {
    if let Some(encoding) = cx.declared_encoding()
        && !is_any_of(encoding, &["UTF-8", "UTF8", "US-ASCII"])
    {
        requirement(cx).at(Some(START)).report_with(&NotUTF8, encoding);
    }
}

fn declares_namespaces(cx: &mut Context) {
    for (prefix, namespace) in [("itunes", ITUNES), ("podcast", PODCAST), ("atom", ATOM)] {
        if !cx.declares(namespace) {
            let root = cx.parent().position;
            let declaration = format_args!("xmlns:{prefix}=\"{namespace}\"");
            cx.at(root).report_with(&MissingPodcastNamespace, declaration);
        }
    }
}

fn has_self_link(cx: &mut Context) {
    if !link::has_self(cx) {
        cx.report_with(&MissingPodcastElement, "atom:link rel=\"self\"");
    }
}

fn needs_value(cx: &mut Context, value: &str) {
    if value.is_empty() {
        cx.report(&BlankPodcastElement);
    }
}

fn description(cx: &mut Context, value: &str) {
    if value.len() > 4000 {
        cx.report_with(&TooLong, "4000 bytes");
    }
}

messages! {
    /// A show needs a language, a category, a parental advisory and artwork. An episode needs an
    /// enclosure, and in a serial show a number. This is an error under the podcast profile.
    Warning MissingItunesElement {
        text: "the podcast's {element} has no `{detail}`",
        fix: "add `{detail}`",
        clause: "PSP-1, required channel and item elements",
        example: Channel("<itunes:author>Harbour office</itunes:author>"),
    }

    /// Some directories verify a show's owner by writing to an address in the feed. Apple and PSP-1
    /// ask for none, so a feed that declares the podcast namespace, whose `txt` serves the same
    /// end, is not warned.
    Warning MissingItunesEmail {
        text: "the podcast gives directories no way to verify its owner",
        fix: "add `itunes:owner` with `itunes:email`, or use `podcast:txt` when a directory asks",
        clause: "Apple's earlier podcast specification, itunes:owner; PSP-1, podcast:txt",
        example: Channel("<itunes:author>Harbour office</itunes:author>"),
    }

    /// Podcast apps play MP3 and MPEG-4, and Apple's also takes QuickTime and PDF. Apple goes by
    /// the extension in the URL's path. Under the podcast profile, another media type is an error.
    Warning UnsupportedItunesFormat {
        text: "podcast apps may not play an enclosure of the kind `{detail}`",
        fix: "use an `.mp3` file as `audio/mpeg`, or an `.m4a`, `.m4v` or `.mp4` file",
        clause: "PSP-1, enclosure",
        example: Podcast(&Item(
            r#"<enclosure url="https://example.org/1.ogg" length="1" type="audio/ogg"/>"#
        )),
    }

    /// Under the podcast profile a channel needs a self link, and an item a title and a guid.
    Error MissingPodcastElement as MissingElement {
        text: "the podcast's {element} has no `{detail}`",
        fix: "add `{detail}`",
        clause: "PSP-1, required channel and item elements",
        example: Podcast(&Channel("<item><title>Monday</title></item>")),
    }

    /// Under the podcast profile a required element must have a value.
    Error BlankPodcastElement as InvalidValue {
        text: "a podcast's {subject} cannot be blank",
        fix: "give it a value",
        clause: "PSP-1, required channel and item elements",
        example: Podcast(&Item(r#"<guid isPermaLink="false"/>"#)),
    }

    /// Under the podcast profile the root element declares the `itunes`, `podcast` and `atom`
    /// namespaces.
    Error MissingPodcastNamespace {
        text: "the podcast does not declare `{detail}`",
        fix: "add it to the `rss` element",
        clause: "PSP-1, \"Required RSS Namespace Declarations\"",
        example: Podcast(&Channel("")),
    }

    /// Under the podcast profile the feed is RSS 2.0. Apple no longer takes new shows in Atom.
    Error PodcastNotRss {
        text: "a podcast must be an RSS 2.0 feed",
        fix: "convert it to `<rss version=\"2.0\">`",
        clause: "PSP-1, \"Required RSS Namespace Declarations\"",
        example: Podcast(&Feed("")),
    }

    /// A podcast is encoded in UTF-8. This is checked only under the podcast profile, where it is
    /// an error.
    Warning NotUTF8 {
        text: "the podcast is encoded in {detail}",
        fix: "save it as UTF-8, and say so in the XML declaration",
        clause: "PSP-1, \"Required RSS Namespace Declarations\"",
        example: Podcast(&Document(
            r#"<?xml version="1.0" encoding="ISO-8859-1"?><rss version="2.0"><channel/></rss>"#
        )),
    }
}
