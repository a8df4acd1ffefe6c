//! Atom Threading Extensions, RFC 4685.

use crate::{
    base::messages,
    engine::{Vocabulary, rule::*},
    formats::places::{self, FEEDS, ITEMS},
    values::{date, media_type::media_type, number, url},
};

pub static VOCABULARY: Vocabulary = Vocabulary {
    extends: &[
        (FEEDS, &[repeated("in-reply-to", IN_REPLY_TO)]),
        (
            ITEMS,
            &[
                repeated("in-reply-to", IN_REPLY_TO),
                optional("total", &[text(number::non_negative)]),
            ],
        ),
        (&[places::LINK], REPLIES),
    ],
    messages: MESSAGES,
    ..Vocabulary::new("thr", "http://purl.org/syndication/thread/1.0")
};

static IN_REPLY_TO: Rules = &[
    required_attribute("ref", &[url::absolute]),
    attribute("href", &[url::reference]),
    attribute("source", &[url::reference]),
    attribute("type", &[media_type]),
    IGNORE_TEXT,
];

static REPLIES: Rules = &[
    attribute("count", &[number::non_negative]),
    attribute("updated", &[date::rfc3339]),
    attribute("when", &[|cx, _| cx.report(&NoThrWhen)]),
];

messages! {
    /// Drafts of the threading extensions had `thr:when`, and the RFC renamed it.
    Error NoThrWhen {
        text: "there is no attribute {attribute}",
        fix: "use `thr:updated`",
        clause: "RFC 4685, section 4",
        example: Entry(r#"<link rel="replies" href="/1/replies" thr:when="2020-01-02T03:04:05Z"/>"#),
    }
}
