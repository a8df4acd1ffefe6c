//! The smaller modules of RSS 1.0, which feeds of every format use.

use super::overlap::overlaps;
use crate::{
    base::messages,
    engine::{Context, Vocabulary, rule::*},
    formats::{
        places::{self, FEEDS, ITEMS},
        rdf::{RDF, RESOURCE},
    },
    values::{
        PLAIN, URL, date, html::html, iso8601::date_or_date_time, media_type::media_type, number,
        text::one_of, url,
    },
};

const ADMIN: &str = "http://webns.net/mvcb/";
const LINK: &str = "http://purl.org/rss/1.0/modules/link/";
const OLD_WIKI: &str = "http://www.usemod.com/cgi-bin/mb.pl?ModWiki";

pub static ADMINISTRATION: Vocabulary = Vocabulary {
    extends: &[(
        FEEDS,
        &[
            optional("errorReportsTo", RESOURCE),
            optional("generatorAgent", RESOURCE),
            exit(|cx| overlaps(cx, (ADMIN, "generatorAgent"), ("", "generator"))),
        ],
    )],
    ..Vocabulary::new("admin", ADMIN)
};

pub static AGGREGATION: Vocabulary = Vocabulary {
    aliases: &["http://purl.org/rss/modules/aggregation/"],
    extends: &[(
        ITEMS,
        &[
            optional("source", PLAIN),
            optional("sourceURL", URL),
            optional("timestamp", &[text(date_or_date_time)]),
        ],
    )],
    ..Vocabulary::new("ag", "http://purl.org/rss/1.0/modules/aggregation/")
};

pub static ANNOTATION: Vocabulary = Vocabulary {
    extends: &[(ITEMS, &[optional("reference", RESOURCE)])],
    ..Vocabulary::new("annotate", "http://purl.org/rss/1.0/modules/annotate/")
};

pub static CHANGED_PAGE: Vocabulary = Vocabulary {
    extends: &[(FEEDS, &[repeated("server", RESOURCE)])],
    ..Vocabulary::new("cp", "http://my.theinfo.org/changed/1.0/rss/")
};

/// Podcast hosts give a channel `content:encoded` too.
pub static CONTENT: Vocabulary = Vocabulary {
    extends: &[
        (FEEDS, &[optional("encoded", &[text(html)])]),
        (ITEMS, &[optional("encoded", &[text(html)]), optional("items", VERSIONS)]),
        (&[places::ITEM], &[optional("encoded", &[enter(follows_description)])]),
    ],
    messages: MESSAGES,
    ..Vocabulary::new("content", CONTENT_MODULE)
};

const CONTENT_MODULE: &str = "http://purl.org/rss/1.0/modules/content/";

static VERSIONS: Rules = &[within(
    RDF,
    &[required("Bag", &[repeated("li", &[within(CONTENT_MODULE, &[optional("item", VERSION)])])])],
)];

static VERSION: Rules = &[
    required("format", RESOURCE),
    optional("encoding", RESOURCE),
    within(RDF, &[optional("value", ANYTHING)]),
];

pub static EVENT: Vocabulary = Vocabulary {
    extends: &[(
        ITEMS,
        &[
            optional("startdate", &[text(date_or_date_time)]),
            optional("enddate", &[text(date_or_date_time)]),
            optional("location", PLAIN),
            optional("organizer", PLAIN),
            optional("type", PLAIN),
        ],
    )],
    ..Vocabulary::new("ev", "http://purl.org/rss/1.0/modules/event/")
};

/// The module's draft has an element for each relation, and its final form one with `l:rel`.
pub static LINKS: Vocabulary = Vocabulary {
    extends: &[(FEEDS, &[others(link)]), (ITEMS, &[others(link)])],
    ..Vocabulary::unchecked("", LINK)
};

fn link(cx: &mut Context) -> Option<Rules> {
    static ANY_RELATION: Rules = &[
        include(RESOURCE),
        within(
            LINK,
            &[
                attribute("rel", &[url::absolute]),
                attribute("type", &[media_type]),
                attribute("title", &[]),
                attribute("lang", &[]),
                attribute("charset", &[]),
            ],
        ),
    ];
    (cx.element().name.namespace == LINK).then_some(ANY_RELATION)
}

pub static SYNDICATION: Vocabulary = Vocabulary {
    extends: &[(
        FEEDS,
        &[
            optional("updatePeriod", &[text(update_period)]),
            optional("updateFrequency", &[text(number::positive)]),
            optional("updateBase", &[text(date::w3cdtf)]),
        ],
    )],
    ..Vocabulary::new("sy", "http://purl.org/rss/1.0/modules/syndication/")
};

pub static TAXONOMY: Vocabulary = Vocabulary {
    extends: &[(FEEDS, &[optional("topics", TOPICS)]), (ITEMS, &[optional("topics", TOPICS)])],
    ..Vocabulary::new("taxo", "http://purl.org/rss/1.0/modules/taxonomy/")
};

/// The module's own examples leave the prefix off `resource`.
static TOPICS: Rules =
    &[within(RDF, &[optional("Bag", &[repeated("li", &[include(TOPIC), within(RDF, TOPIC)])])])];
static TOPIC: Rules = &[attribute("resource", &[url::absolute])];

pub static WIKI: Vocabulary = Vocabulary {
    extends: &[(FEEDS, &[optional("interwiki", ANYTHING)]), (ITEMS, PAGE)],
    ..Vocabulary::new("wiki", "http://purl.org/rss/1.0/modules/wiki/")
};

static PAGE: Rules = &[
    optional("version", PLAIN),
    optional("status", PLAIN),
    optional("importance", PLAIN),
    optional("diff", URL),
    optional("history", URL),
    optional("host", PLAIN),
];

pub static OBSOLETE_WIKI: Vocabulary = Vocabulary {
    extends: &[(FEEDS, &[others(old_wiki)]), (ITEMS, &[others(old_wiki)])],
    ..Vocabulary::unchecked("", OLD_WIKI)
};

fn old_wiki(cx: &mut Context) -> Option<Rules> {
    (cx.element().name.namespace == OLD_WIKI).then(|| {
        cx.anywhere().report(&ObsoleteWikiNamespace);
        ANYTHING
    })
}

fn follows_description(cx: &mut Context) {
    if !cx.parent().has("", "description") {
        cx.report(&NeedDescriptionBeforeContent);
    }
}

fn update_period(cx: &mut Context, value: &str) {
    one_of(cx, value, &["hourly", "daily", "weekly", "monthly", "yearly"], &InvalidUpdatePeriod);
}

messages! {
    /// `description` holds an item's text or its summary, and `content:encoded` adds the full text.
    /// Some readers show whichever of the two comes last.
    Warning NeedDescriptionBeforeContent {
        text: "no `description` comes before {element}",
        fix: "put a `description` first, or move the text into one",
        clause: "RSS Best Practices Profile, content:encoded",
        example: Item("<content:encoded>High at noon.</content:encoded>"),
    }

    /// The period is one of five words, and `sy:updateFrequency` counts the updates in it.
    Error InvalidUpdatePeriod {
        text: "{value} is not an update period",
        fix: "use {detail}",
        clause: "RSS 1.0 Syndication module, updatePeriod",
        example: Channel("<sy:updatePeriod>fortnightly</sy:updatePeriod>"),
    }

    /// The Wiki module has moved to another namespace, and readers look for it there.
    Warning ObsoleteWikiNamespace {
        text: "the feed uses the old namespace of the Wiki module",
        fix: "use `http://purl.org/rss/1.0/modules/wiki/`",
        clause: "RSS 1.0 Wiki module, namespace declaration",
        example: Item(r#"<w:status xmlns:w="http://www.usemod.com/cgi-bin/mb.pl?ModWiki">new</w:status>"#),
    }
}
