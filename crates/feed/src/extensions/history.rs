//! Feed Paging and Archiving, RFC 5005.

use xmlassay_events::Position;

use crate::{
    base::messages,
    engine::{Context, Vocabulary, rule::*},
    formats::{
        atom::link::relation,
        places::{self, FEEDS},
    },
    values::url,
};

const HISTORY: &str = "http://purl.org/syndication/history/1.0";

pub static VOCABULARY: Vocabulary = Vocabulary {
    extends: &[
        (FEEDS, &[optional("complete", &[]), optional("archive", &[])]),
        (
            &[places::FEED, places::CHANNEL],
            &[exit(no_link_past_end), exit(complete), exit(archive)],
        ),
        (&[places::LINK], &[enter(note_link)]),
    ],
    is_always_on: true,
    messages: MESSAGES,
    ..Vocabulary::new("fh", HISTORY)
};

/// The relations that lead to other parts of the same feed.
const OTHER_PARTS: [&str; 6] =
    ["first", "last", "previous", "next", "prev-archive", "next-archive"];

struct Link {
    relation: &'static str,
    target: String,
    position: Option<Position>,
}

/// The first link of each relation that matters here.
#[derive(Default)]
struct Links(Vec<Link>);

impl Links {
    fn get(&self, relation: &str) -> Option<&Link> {
        self.0.iter().find(|it| it.relation == relation)
    }

    /// Whether the link of this relation leads to this very document, if that can be told.
    fn is_self(&self, relation: &str) -> Option<bool> {
        Some(self.get(relation)?.target == self.get("self")?.target)
    }
}

fn note_link(cx: &mut Context) {
    let link = cx.element();
    let given = match relation(link) {
        "prev" => "previous",
        other => other,
    };
    let mut known = OTHER_PARTS.into_iter().chain(["current", "self"]);
    let Some(relation) = known.find(|&it| it == given) else { return };
    if matches!(cx.parent().name.local(), "entry" | "item") {
        if relation != "self" {
            cx.report_with(&FeedHistoryRelInEntry, relation);
        }
    } else if let Some(href) = link.attribute("href")
        && cx.parent_notes::<Links>().get(relation).is_none()
    {
        let target = url::resolve_here(cx, href).map_or(href.into(), |it| it.as_str().into());
        cx.parent_notes::<Links>().0.push(Link { relation, target, position: link.position });
    }
}

fn position(cx: &mut Context, relation: &str) -> Option<Option<Position>> {
    cx.notes::<Links>().get(relation).map(|it| it.position)
}

fn no_link_past_end(cx: &mut Context) {
    for (end, beyond) in [("first", "previous"), ("last", "next")] {
        if cx.notes::<Links>().is_self(end) == Some(true)
            && let Some(position) = position(cx, beyond)
        {
            cx.at(position).about_value(end).report_with(&LinkPastEnd, beyond);
        }
    }
}

fn complete(cx: &mut Context) {
    if !cx.element().has(HISTORY, "complete") {
        return;
    }
    for relation in OTHER_PARTS {
        if let Some(position) = position(cx, relation) {
            cx.at(position).report_with(&FeedRelInCompleteFeed, relation);
        }
    }
    if cx.notes::<Links>().is_self("current") == Some(false) {
        let position = position(cx, "current").flatten();
        cx.at(position).report(&CurrentNotSelfInCompleteFeed);
    }
}

fn archive(cx: &mut Context) {
    let feed = cx.element();
    let Some(archive) = feed.child(HISTORY, "archive") else { return };
    if feed.has(HISTORY, "complete") {
        return;
    }
    if position(cx, "current").is_none() {
        cx.about(archive).report(&MissingCurrentInArchive);
    }
    if position(cx, "prev-archive").or(position(cx, "next-archive")).is_none() {
        cx.about(archive).report(&ArchiveIncomplete);
    }
}

messages! {
    /// These relations lead from one part of a feed to another, and mean that only on the feed.
    Warning FeedHistoryRelInEntry {
        text: "a `{detail}` link is in an entry",
        fix: "move it up to the feed",
        clause: "RFC 5005, sections 3 and 4",
        example: Entry(r#"<link rel="next" href="https://example.org/feed?page=2"/>"#),
    }

    /// Nothing comes before the first page of a feed, or after the last.
    Error LinkPastEnd {
        text: "this is the {value} page, but it has a `{detail}` link",
        fix: "remove the link, or make the self link name this page",
        clause: "RFC 5005, section 3",
        example: Feed(
            r#"<link rel="self" href="/feed"/><link rel="last" href="/feed"/><link rel="next" href="/2"/>"#
        ),
    }

    /// A complete feed holds all its entries, so it has no other pages or archives.
    Error FeedRelInCompleteFeed {
        text: "the feed is complete, but has a `{detail}` link",
        fix: "remove the link or `fh:complete`",
        clause: "RFC 5005, section 2",
        example: Feed(r#"<fh:complete/><link rel="next" href="/2"/>"#),
    }

    /// A complete feed holds its newest entries too, so it is its own current document.
    Error CurrentNotSelfInCompleteFeed {
        text: "the feed is complete, but its `current` link leads elsewhere",
        fix: "remove the link or `fh:complete`",
        clause: "RFC 5005, sections 2 and 4",
        example: Feed(r#"<fh:complete/><link rel="self" href="/1"/><link rel="current" href="/2"/>"#),
    }

    /// An archive should lead readers to the document that they can subscribe to.
    Warning MissingCurrentInArchive {
        text: "the archive has no `current` link",
        fix: "add a link with `rel=\"current\"` to the subscription feed",
        clause: "RFC 5005, section 4",
        example: Feed("<fh:archive/>"),
    }

    /// Readers rebuild a feed by following the links between its archives.
    Warning ArchiveIncomplete {
        text: "the archive links to no other archive",
        fix: "add a `prev-archive` or `next-archive` link, if there is another",
        clause: "RFC 5005, section 4",
        example: Feed("<fh:archive/>"),
    }
}
