//! The small extensions of weblogs: blogrolls, comments, trackbacks, topics and licences.

use super::overlap::overlaps;
use crate::{
    base::messages,
    engine::{Vocabulary, rule::*},
    formats::{
        places::{self, FEEDS, ITEMS},
        rdf::RESOURCE,
    },
    values::{
        URL,
        text::{not_blank, plain},
        url,
    },
};

const CC: &str = "http://web.resource.org/cc/";
const CC_FOR_RSS: &str = "http://backend.userland.com/creativeCommonsRssModule";
const ENT: &str = "http://www.purl.org/NET/ENT/1.0/";

pub static BLOG_CHANNEL: Vocabulary = Vocabulary {
    extends: &[(
        FEEDS,
        &[
            optional("blogRoll", URL),
            optional("mySubscriptions", URL),
            optional("blink", URL),
            optional("changes", URL),
        ],
    )],
    ..Vocabulary::new("blogChannel", "http://backend.userland.com/blogChannelModule")
};

pub static COMMENT_API: Vocabulary = Vocabulary {
    extends: &[(
        ITEMS,
        &[
            optional("comment", URL),
            optional("commentRss", URL),
            optional("commentRSS", &[include(URL), enter(|cx| cx.report(&CommentRSS))]),
        ],
    )],
    messages: MESSAGES,
    ..Vocabulary::new("wfw", "http://wellformedweb.org/CommentAPI/")
};

pub static TRACKBACK: Vocabulary = Vocabulary {
    extends: &[
        (&[places::ITEM, places::ENTRY], &[optional("ping", URL), repeated("about", URL)]),
        (&[places::RDF_ITEM], &[optional("ping", RESOURCE), repeated("about", RESOURCE)]),
    ],
    ..Vocabulary::new("trackback", "http://madskills.com/public/xml/rss/module/trackback/")
};

/// Easy News Topics puts its attributes in its namespace.
pub static NEWS_TOPICS: Vocabulary = Vocabulary {
    extends: &[(ITEMS, &[repeated("cloud", &[within(ENT, CLOUD)])])],
    ..Vocabulary::new("ent", ENT)
};

static CLOUD: Rules = &[
    required_attribute("href", &[url::absolute]),
    attribute("infoRef", &[url::absolute]),
    attribute("description", &[plain]),
    repeated("topic", &[within(ENT, TOPIC)]),
];

static TOPIC: Rules = &[
    required_attribute("id", &[not_blank]),
    attribute("classification", &[]),
    attribute("href", &[url::absolute]),
    text(plain),
];

/// Creative Commons as RDF. Its other terms describe a licence, wherever that stands.
pub static COMMONS: Vocabulary = Vocabulary {
    aliases: &["http://creativecommons.org/ns#"],
    extends: &[(FEEDS, LICENCE), (ITEMS, LICENCE), (&[places::IMAGE], LICENCE)],
    ..Vocabulary::unchecked("cc", CC)
};

static LICENCE: Rules = &[
    repeated(
        "license",
        &[choose(|cx| if cx.element().attributes.is_empty() { URL } else { RESOURCE })],
    ),
    exit(|cx| overlaps(cx, (CC, "license"), (CC_FOR_RSS, "license"))),
];

pub static COMMONS_FOR_RSS: Vocabulary = Vocabulary {
    extends: &[(FEEDS, &[repeated("license", URL)]), (ITEMS, &[repeated("license", URL)])],
    ..Vocabulary::new("creativeCommons", CC_FOR_RSS)
};

messages! {
    /// The element's name is `commentRss`. An early text of its specification had it in capitals,
    /// which not every reader looks for.
    Warning CommentRSS {
        text: "{element} is spelt with the wrong capitals",
        fix: "use `wfw:commentRss`",
        clause: "Well-Formed Web, wfw namespace elements",
        example: Item("<wfw:commentRSS>https://example.org/1/comments</wfw:commentRSS>"),
    }
}
