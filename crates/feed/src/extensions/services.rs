//! The extensions of single companies: Bloglines, the Conversations Network, FeedBurner and
//! Microsoft.

use crate::{
    base::messages,
    engine::{Context, Vocabulary, rule::*},
    formats::{
        atom,
        places::{self, FEEDS, ITEMS},
        structure::InvalidValue,
    },
    values::{
        PLAIN, URL,
        html::ContainsRelRef,
        iso8601::date_time,
        number::{self, decimal},
        text::{not_blank, one_of, plain, true_or_false},
        url::{self, InvalidURLAttribute},
    },
};

pub static ACCESS_CONTROL: Vocabulary = Vocabulary {
    extends: &[(FEEDS, ACCESS), (&[places::RSS_ROOT, places::RDF_ROOT], ACCESS)],
    messages: MESSAGES,
    ..Vocabulary::new("access", "http://www.bloglines.com/about/specs/fac-1.0")
};

static ACCESS: Rules = &[optional(
    "restriction",
    &[required_attribute(
        "relationship",
        &[|cx, it| one_of(cx, it, &["allow", "deny"], &InvalidAccessRestrictionRel)],
    )],
)];

pub static CONVERSATIONS_NETWORK: Vocabulary = Vocabulary {
    extends: &[(FEEDS, PROGRAMME), (ITEMS, PROGRAMME)],
    ..Vocabulary::unchecked(
        "conversationsNetwork",
        "http://conversationsnetwork.org/rssNamespace-1.0/",
    )
};

static PROGRAMME: Rules = &[
    optional("image", &[text(web_address)]),
    optional("ratingAverage", &[text(decimal)]),
    optional("ratingCount", &[text(number::non_negative)]),
    optional("ratingIndividual", &[text(number::positive)]),
    optional("ratingTimestamp", &[text(date_time)]),
];

fn web_address(cx: &mut Context, value: &str) {
    if value.contains("://") { url::http(cx, value) } else { cx.report(&InvalidURLAttribute) }
}

pub static FEEDBURNER: Vocabulary = Vocabulary {
    extends: &[(FEEDS, BURNED_FEED), (ITEMS, BURNED_ITEM)],
    ..Vocabulary::new("feedburner", "http://rssnamespace.org/feedburner/ext/1.0")
};

static BURNED_FEED: Rules = &[
    optional("info", &[attribute("uri", &[not_blank])]),
    optional("awareness", URL),
    optional("browserFriendly", PLAIN),
    optional("emailServiceId", &[text(not_blank)]),
    optional("feedburnerHostname", URL),
    repeated("feedFlare", &[attribute("href", &[flare]), attribute("src", &[flare]), text(plain)]),
];

static BURNED_ITEM: Rules =
    &[optional("awareness", URL), optional("origLink", URL), optional("origEnclosureLink", URL)];

/// Only Atom says what a relative reference is resolved against.
fn flare(cx: &mut Context, value: &str) {
    url::reference(cx, value);
    if !url::has_scheme(value) && cx.format() != Some(&atom::FORMAT) {
        cx.report(&ContainsRelRef);
    }
}

/// Microsoft's Simple List Extensions. Windows adds other elements to the feeds that it stores.
pub static SIMPLE_LIST: Vocabulary = Vocabulary {
    extends: &[(
        FEEDS,
        &[
            optional("treatAs", &[text(|cx, it| one_of(cx, it, &["list"], &InvalidValue))]),
            optional("listinfo", &[repeated("sort", SORT), repeated("group", PROPERTY)]),
        ],
    )],
    ..Vocabulary::unchecked("cf", "http://www.microsoft.com/schemas/rss/core/2005")
};

static PROPERTY: Rules =
    &[attribute("ns", &[url::reference]), attribute("element", &[]), attribute("label", &[plain])];

static SORT: Rules = &[
    include(PROPERTY),
    attribute("data-type", &[|cx, it| one_of(cx, it, &["text", "number", "date"], &InvalidValue)]),
    attribute("default", &[true_or_false]),
];

messages! {
    /// The feed either allows or denies its redistribution by search engines and public readers.
    Error InvalidAccessRestrictionRel {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "Feed Access Control 1.0, restriction",
        example: Feed(r#"<access:restriction relationship="private"/>"#),
    }
}
