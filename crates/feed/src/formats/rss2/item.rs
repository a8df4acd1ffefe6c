//! Items.

pub use super::guid::{BlankGuid, DuplicateGuid};
use super::{
    CATEGORY, CONTACT, PLAIN, TITLE, URL,
    channel::InvalidIntegerAttribute,
    guid::{self, GUID},
    version_of,
};
use crate::{
    base::messages,
    engine::{Context, faults::report_repeat, rule::*},
    formats::{atom::ATOM, places, xhtml::XHTML},
    values::{date, html, media_type, number, url},
};

pub static ITEM: Rules = &[
    optional("title", TITLE),
    optional("link", URL),
    optional("description", &[text(html::html)]),
    optional("author", CONTACT),
    repeated("category", CATEGORY),
    optional("comments", URL),
    repeated("enclosure", ENCLOSURE),
    optional("guid", GUID),
    optional("pubDate", &[text(date::rfc822)]),
    optional("source", &[required_attribute("url", &[url::absolute_ascii]), include(PLAIN)]),
    choose(by_version),
    exit(needs_title_or_description),
    exit(no_duplicate_semantics),
    place(places::ITEM),
];

fn by_version(cx: &mut Context) -> Rules {
    static RSS_0_93: Rules = &[optional("expirationDate", &[text(date::rfc822)])];
    static RSS_0_94: Rules = &[
        include(RSS_0_93),
        optional("description", &[attribute("type", &[media_type::media_type])]),
    ];
    static RSS_2_0: Rules =
        &[exit(guid::item_needs_one), repeated("enclosure", &[enter(one_enclosure)])];
    match version_of(cx) {
        "0.93" => RSS_0_93,
        "0.94" => RSS_0_94,
        "2.0" => RSS_2_0,
        _ => &[],
    }
}

static ENCLOSURE: Rules = &[
    required_attribute("url", &[url::http]),
    required_attribute("length", &[length]).if_missing(&MissingLength),
    required_attribute("type", &[enclosure_type]),
];

fn needs_title_or_description(cx: &mut Context) {
    if !cx.element().has("", "title") && !cx.element().has("", "description") {
        cx.report(&ItemMustContainTitleOrDescription);
    }
}

fn no_duplicate_semantics(cx: &mut Context) {
    let item = cx.element();
    if let Some(published) = item.child(ATOM, "published").filter(|_| item.has("", "pubDate")) {
        cx.about(published).report_with(&DuplicateItemSemantics, "pubDate");
    }
    let inline = item.child(ATOM, "content").filter(|it| it.attribute("src").is_none());
    if let Some(body) = inline.or(item.child(XHTML, "body")).filter(|_| item.has("", "description"))
    {
        cx.about(body).report(&DuplicateDescriptionSemantics);
    }
}

fn one_enclosure(cx: &mut Context) {
    if let Some(first) = cx.parent().child("", "enclosure") {
        report_repeat(cx, &DuplicateEnclosure, first.position);
    }
}

fn length(cx: &mut Context, value: &str) {
    if value.strip_prefix('-').is_some_and(number::is_digits) {
        cx.report(&UseZeroForUnknown);
    } else if !number::is_digits(value) {
        cx.report_with(&InvalidIntegerAttribute, "the file's size in bytes");
    }
}

fn enclosure_type(cx: &mut Context, value: &str) {
    if !media_type::is_valid(value) {
        cx.report(&InvalidMIMEAttribute);
    }
}

messages! {
    /// Apps show the size of a download before they start it.
    Error MissingLength as MissingAttribute {
        text: "{element} has no `{detail}` attribute",
        fix: "add `length=\"…\"` with the size of the file in bytes",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"",
        example: Item(r#"<enclosure url="https://example.org/1.mp3" type="audio/mpeg"/>"#),
        fixed: r#"<enclosure url="https://example.org/1.mp3" length="24000000" type="audio/mpeg"/>"#,
    }

    /// Every element of an item is optional, but it needs at least one of these two.
    Error ItemMustContainTitleOrDescription {
        text: "the item has neither a `title` nor a `description`",
        fix: "add one of them",
        clause: "RSS 2.0, \"Elements of <item>\"",
        example: Channel("<item/>"),
    }

    /// RSS does not say whether an item may have several enclosures, and most readers take one.
    /// Other versions of the same recording can go in `podcast:alternateEnclosure` or
    /// `media:content`.
    Warning DuplicateEnclosure {
        text: "the item has more than one `enclosure`, the first {fact}",
        fix: "keep one, and link to the other files from the description",
        clause: "RSS Best Practices Profile, enclosure",
        example: Item("<enclosure/><enclosure/>"),
        fixed: "<enclosure/>",
    }

    /// The length of an enclosure is its size in bytes. Only when that cannot be known is it 0.
    Error UseZeroForUnknown {
        text: "the enclosure's length cannot be {value}",
        fix: "use the file's size in bytes",
        clause: "RSS Best Practices Profile, enclosure",
        example: Item(r#"<enclosure url="https://example.org/1.mp3" length="-1" type="audio/mpeg"/>"#),
    }

    /// The type of an enclosure is a media type, not a file extension.
    Error InvalidMIMEAttribute {
        text: "{subject} must be a media type, not {value}",
        fix: "give the file's media type, such as `audio/mpeg` for an MP3",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"",
        example: Item(
            r#"<enclosure url="https://example.org/1.mp3" length="24000000" type="mp3"/>"#
        ),
        fixed: r#"<enclosure url="https://example.org/1.mp3" length="24000000" type="audio/mpeg"/>"#,
    }

    /// An extension says what another element of the item says already. Readers differ in which
    /// of the two they take.
    Info DuplicateItemSemantics {
        text: "the item has both {element} and `{detail}`, which mean the same",
        fix: "remove {element}, unless it says something that `{detail}` does not",
        clause: "RSS Best Practices Profile, section 5",
        example: Item(
            "<pubDate>02 Jan 2020 03:04 GMT</pubDate><atom:published>2020-01-02T03:04:00Z</atom:published>"
        ),
        fixed: "<pubDate>02 Jan 2020 03:04 GMT</pubDate>",
    }

    /// The item gives its text in two ways, and readers differ in which of them they show. The
    /// usual place for a longer text is `content:encoded`.
    Info DuplicateDescriptionSemantics {
        text: "the item has both {element} and `description`",
        fix: "keep `description` alone, unless the two are meant to differ",
        clause: "RSS Best Practices Profile, section 5",
        example: Item("<description>High.</description><atom:content>High.</atom:content>"),
        fixed: "<description>High.</description>",
    }
}
