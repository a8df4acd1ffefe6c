//! Media RSS 1.5.1.

pub mod audience;

use xmlassay_events::Position;

use self::audience::{RATING, RESTRICTION};
use super::{
    dublin_core::{self, TERMS},
    geo::{self, GEORSS},
};
use crate::{
    base::messages,
    engine::{Context, Vocabulary, rule::*},
    formats::{
        atom::content::ContainsUndeclaredHTML,
        places::{FEEDS, ITEMS},
        rss2::item::InvalidMIMEAttribute,
        structure::InvalidValue,
    },
    values::{
        PLAIN, html, language, media_type,
        number::{decimal, non_negative, positive, quantity},
        play_time::play_time,
        text::{characters, not_blank, one_of, plain, true_or_false},
        url,
    },
};

const MEDIA: &str = "http://search.yahoo.com/mrss/";
const WITHOUT_SLASH: &str = "http://search.yahoo.com/mrss";

pub static VOCABULARY: Vocabulary = Vocabulary {
    extends: &[(FEEDS, DETAILS), (ITEMS, ITEM)],
    messages: MESSAGES,
    ..Vocabulary::new("media", MEDIA)
};

pub static MISSPELT: Vocabulary = Vocabulary {
    extends: &[(FEEDS, &[others(lacks_slash)]), (ITEMS, &[others(lacks_slash)])],
    ..Vocabulary::unchecked("", WITHOUT_SLASH)
};

static ITEM: Rules = &[
    repeated("group", GROUP),
    repeated("content", CONTENT),
    include(DETAILS),
    exit(contents_can_be_played),
];

static GROUP: Rules = &[
    repeated("content", &[include(CONTENT), enter(one_default)]),
    include(OF_MEDIA),
    exit(has_alternatives),
    exit(contents_can_be_played),
];

static CONTENT: Rules = &[
    attribute("url", &[url::absolute]),
    attribute("fileSize", &[positive]),
    attribute("type", &[content_type]),
    attribute("medium", &[medium]),
    attribute("isDefault", &[true_or_false]),
    attribute("expression", &[expression]),
    attribute("bitrate", &[quantity]),
    attribute("framerate", &[quantity]),
    attribute("samplingrate", &[quantity]),
    attribute("channels", &[non_negative]),
    attribute("duration", &[quantity]),
    attribute("lang", &[language::tag]),
    SIZE,
    include(OF_MEDIA),
    exit(note_missing_url),
];

/// The specification leaves the period in which media is available to Dublin Core.
static OF_MEDIA: Rules = &[include(DETAILS), within(TERMS, dublin_core::QUALIFIED)];

/// The "optional elements", which a channel, an item, a group and a content all take.
static DETAILS: Rules = &[
    optional("adult", &[text(true_or_false), enter(|cx| cx.report(&DeprecatedMediaAdult))]),
    repeated("rating", RATING),
    optional("title", TEXT),
    optional("description", TEXT),
    optional("keywords", PLAIN),
    repeated("thumbnail", &[ADDRESS, SIZE, attribute("time", &[play_time])]),
    repeated("category", &[SCHEME, attribute("label", &[plain]), text(plain)]),
    repeated("hash", &[attribute("algo", &[algorithm]), text(hash)]),
    optional("player", &[ADDRESS, SIZE]),
    repeated("credit", &[SCHEME, attribute("role", &[role]), text(plain)]),
    optional("copyright", &[attribute("url", &[url::absolute]), text(plain)]),
    repeated("text", &[include(TEXT), attribute("lang", &[language::tag]), PERIOD]),
    repeated("restriction", RESTRICTION),
    optional("community", COMMUNITY),
    optional("comments", &[repeated("comment", &[text(characters)])]),
    optional("embed", EMBED),
    optional("responses", &[repeated("response", &[text(characters)])]),
    optional("backLinks", &[repeated("backLink", &[text(url::reference)])]),
    optional("status", STATUS),
    repeated("price", PRICE),
    repeated("license", &[TYPE, attribute("href", &[url::absolute]), text(plain)]),
    repeated("subTitle", &[TYPE, HREF, attribute("lang", &[language::tag])]),
    repeated("peerLink", &[TYPE, HREF]),
    repeated(
        "location",
        &[attribute("description", &[plain]), PERIOD, within(GEORSS, geo::SIMPLE)],
    ),
    optional("rights", RIGHTS),
    optional("scenes", &[repeated("scene", SCENE)]),
];

const ADDRESS: Rule = required_attribute("url", &[url::absolute]);
const HREF: Rule = required_attribute("href", &[url::absolute]);
const TYPE: Rule = attribute("type", &[content_type]);
const SCHEME: Rule = attribute("scheme", &[scheme]);
const SIZE: Rule = include(&[attribute("height", &[positive]), attribute("width", &[positive])]);
const PERIOD: Rule = include(&[attribute("start", &[play_time]), attribute("end", &[play_time])]);

static TEXT: Rules = &[
    attribute("type", &[|cx, it| one_of(cx, it, &["plain", "html"], &InvalidMediaTextType)]),
    text(plain_or_html),
];

static COMMUNITY: Rules = &[
    optional(
        "starRating",
        &[
            attribute("average", &[decimal]),
            attribute("count", &[non_negative]),
            attribute("min", &[decimal]),
            attribute("max", &[decimal]),
        ],
    ),
    optional(
        "statistics",
        &[attribute("views", &[non_negative]), attribute("favorites", &[non_negative])],
    ),
    optional("tags", PLAIN),
];

static EMBED: Rules =
    &[ADDRESS, SIZE, repeated("param", &[required_attribute("name", &[not_blank]), ANY_TEXT])];

static STATUS: Rules = &[
    required_attribute(
        "state",
        &[|cx, it| one_of(cx, it, &["active", "blocked", "deleted"], &InvalidValue)],
    ),
    attribute("reason", &[]),
];

static PRICE: Rules = &[
    attribute(
        "type",
        &[|cx, it| one_of(cx, it, &["rent", "purchase", "package", "subscription"], &InvalidValue)],
    ),
    attribute("info", &[url::absolute]),
    attribute("price", &[quantity]),
    attribute("currency", &[currency]),
];

static RIGHTS: Rules = &[required_attribute(
    "status",
    &[|cx, it| one_of(cx, it, &["userCreated", "official"], &InvalidValue)],
)];

/// The specification's example leaves the prefix off these, and publishers write them both ways.
static SCENE: Rules = &[include(SCENE_PARTS), within("", SCENE_PARTS)];
static SCENE_PARTS: Rules = &[
    optional("sceneTitle", PLAIN),
    optional("sceneDescription", PLAIN),
    optional("sceneStartTime", &[text(play_time)]),
    optional("sceneEndTime", &[text(play_time)]),
];

fn lacks_slash(cx: &mut Context) -> Option<Rules> {
    (cx.element().name.namespace == WITHOUT_SLASH).then(|| {
        cx.anywhere().report(&MediaRssNamespace);
        ANYTHING
    })
}

/// The specification's own schemes, such as `urn:simple`, are not URNs by RFC 8141.
fn scheme(cx: &mut Context, value: &str) {
    if url::after_scheme(value, "urn").is_none() {
        url::absolute(cx, value);
    }
}

fn content_type(cx: &mut Context, value: &str) {
    if media_type::parse_range(value).is_none() {
        cx.report(&InvalidMIMEAttribute);
    }
}

fn medium(cx: &mut Context, value: &str) {
    one_of(cx, value, &["image", "audio", "video", "document", "executable"], &InvalidMediaMedium);
}

fn expression(cx: &mut Context, value: &str) {
    one_of(cx, value, &["sample", "full", "nonstop"], &InvalidMediaExpression);
}

fn plain_or_html(cx: &mut Context, value: &str) {
    if cx.element().attribute("type") == Some("html") {
        return html::html(cx, value);
    }
    characters(cx, value);
    if html::looks_like_html(value) {
        cx.report(&ContainsUndeclaredHTML);
    }
}

fn algorithm(cx: &mut Context, value: &str) {
    one_of(cx, value, &["md5", "sha-1"], &InvalidMediaHash);
}

fn hash(cx: &mut Context, value: &str) {
    let length = match cx.element().attribute("algo") {
        None | Some("md5") => 32,
        Some("sha-1") => 40,
        Some(_) => return,
    };
    if value.len() != length || !value.bytes().all(|it| it.is_ascii_hexdigit()) {
        cx.report_with(&InvalidMediaHash, format_args!("{length} hexadecimal digits"));
    }
}

fn role(cx: &mut Context, value: &str) {
    if cx.element().attribute("scheme") == Some("urn:yvs") {
        one_of(cx, value, &["uploader", "owner"], &InvalidCreditRole);
    } else if value.contains(char::is_uppercase) {
        cx.report_with(&InvalidCreditRole, "lower case");
    }
}

fn currency(cx: &mut Context, value: &str) {
    if value.len() != 3 || !value.bytes().all(|it| it.is_ascii_alphabetic()) {
        cx.report(&InvalidCurrencyUnit);
    }
}

fn has_alternatives(cx: &mut Context) {
    if cx.element().count(MEDIA, "content") < 2 {
        cx.report(&MediaGroupWithoutAlternatives);
    }
}

#[derive(Default)]
struct HasDefault(bool);

fn one_default(cx: &mut Context) {
    if cx.element().attribute("isDefault") == Some("true")
        && std::mem::replace(&mut cx.parent_notes::<HasDefault>().0, true)
    {
        cx.report(&SeveralDefaults);
    }
}

/// Where the first content with no URL and no player starts. A player may yet follow it.
#[derive(Default)]
struct Unplayable(Option<Option<Position>>);

fn note_missing_url(cx: &mut Context) {
    let content = cx.element();
    if content.attribute("url").is_none() && !content.has(MEDIA, "player") {
        cx.parent_notes::<Unplayable>().0.get_or_insert(content.position);
    }
}

fn contents_can_be_played(cx: &mut Context) {
    let holder = cx.element();
    if holder.has(MEDIA, "player") {
        return;
    }
    let Some(position) = cx.notes::<Unplayable>().0 else { return };
    if holder.name.is(MEDIA, "group") {
        cx.parent_notes::<Unplayable>().0.get_or_insert(position);
    } else if !cx.parent().has(MEDIA, "player") {
        cx.at(position).report(&MediaWithoutAddress);
    }
}

messages! {
    /// The namespace of Media RSS ends in a slash. Early versions of its specification left that
    /// out, and readers that go by the namespace don't find the elements.
    Error MediaRssNamespace {
        text: "the namespace of Media RSS lacks its final slash",
        fix: "use `http://search.yahoo.com/mrss/`",
        clause: "Media RSS 1.5.1, namespace declaration",
        example: Item(r#"<m:keywords xmlns:m="http://search.yahoo.com/mrss">tides</m:keywords>"#),
    }

    /// A group holds versions of one work, such as two formats of a song, and has no other use.
    Error MediaGroupWithoutAlternatives {
        text: "{element} has fewer than two `media:content` elements",
        fix: "put its children directly in the item",
        clause: "Media RSS 1.5.1, media:group",
        example: Item("<media:group/>"),
    }

    /// Only one version in a group can be the default.
    Error SeveralDefaults as DuplicateValue {
        text: "{parent} has more than one default",
        fix: "keep `isDefault=\"true\"` on one",
        clause: "Media RSS 1.5.1, media:content",
        example: Item(
            r#"<media:group><media:content isDefault="true"/><media:content isDefault="true"/></media:group>"#
        ),
    }

    /// Media is reached by its own URL, or else through a player.
    Error MediaWithoutAddress as MissingAttribute {
        text: "a `media:content` has no `url` attribute and no `media:player`",
        fix: "add one of them",
        clause: "Media RSS 1.5.1, media:content",
        example: Item(r#"<media:content type="video/mp4"/>"#),
    }

    /// The medium is one of five broad kinds. The exact format goes in `type`.
    Error InvalidMediaMedium {
        text: "{value} is not a medium",
        fix: "use {detail}",
        clause: "Media RSS 1.5.1, media:content",
        example: Item(r#"<media:content url="https://example.org/1.jpg" medium="photo"/>"#),
    }

    /// The media is a sample of the work, all of it, or a stream without end.
    Error InvalidMediaExpression {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "Media RSS 1.5.1, media:content",
        example: Item(r#"<media:content url="https://example.org/1.mp3" expression="clip"/>"#),
    }

    /// The type of a text is `plain` or `html`. It is not a media type.
    Error InvalidMediaTextType {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "Media RSS 1.5.1, media:title",
        example: Item(r#"<media:title type="text">Tides</media:title>"#),
    }

    /// A hash is in hexadecimal. It is MD5, unless `algo` says `sha-1`.
    Error InvalidMediaHash {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "Media RSS 1.5.1, media:hash",
        example: Item("<media:hash>c0ffee</media:hash>"),
    }

    /// A role is written in lower case, and comes from the credit's scheme.
    Error InvalidCreditRole {
        text: "the role cannot be {value}",
        fix: "use {detail}",
        clause: "Media RSS 1.5.1, media:credit",
        example: Item(r#"<media:credit role="Producer">Ann Lee</media:credit>"#),
    }

    /// A currency is given by its three-letter code.
    Error InvalidCurrencyUnit {
        text: "{value} is not the code of a currency",
        fix: "use a code such as `EUR`",
        clause: "Media RSS 1.5.1, media:price; ISO 4217",
        example: Item(r#"<media:price price="2" currency="€"/>"#),
    }

    /// `media:rating` replaced this element.
    Warning DeprecatedMediaAdult {
        text: "{element} is deprecated",
        fix: "use `media:rating`, with `adult` or `nonadult`",
        clause: "Media RSS 1.5.1, media:adult",
        example: Item("<media:adult>false</media:adult>"),
    }
}
