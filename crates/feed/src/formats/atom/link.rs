//! Atom's link, in Atom and in RSS, with WebSub's use of it.

use super::{ATOM, FORMAT};
use crate::{
    base::{Level, Resolved, messages},
    engine::{Context, Element, ValueSet, rule::*},
    formats::places,
    values::{
        WordList, language, media_type, number,
        text::{not_blank, plain},
        url,
    },
};

/// IANA's registry of link relations.
static RELATIONS: WordList = WordList::new(
    "about acl alternate amphtml api-catalog appendix apple-touch-icon apple-touch-startup-image \
    archives author blocked-by bookmark c2pa-manifest canonical chapter cite-as collection \
    compression-dictionary contents convertedfrom copyright create-form current deprecation \
    describedby describes disclosure dns-prefetch duplicate edit edit-form edit-media enclosure \
    external first geofeed glossary help hosts hub ice-server icon index intervalafter \
    intervalbefore intervalcontains intervaldisjoint intervalduring intervalequals \
    intervalfinishedby intervalfinishes intervalin intervalmeets intervalmetby \
    intervaloverlappedby intervaloverlaps intervalstartedby intervalstarts item last \
    latest-version license linkset lrdd manifest mask-icon me media-feed memento micropub \
    modulepreload monitor monitor-group next next-archive nofollow noopener noreferrer opener \
    openid2.local_id openid2.provider original p3pv1 payment pingback preconnect \
    predecessor-version prefetch preload prerender prev prev-archive preview previous \
    privacy-policy profile publication related replies restconf ruleinput search section self \
    service service-desc service-doc service-meta sip-trunking-capability sponsored start status \
    stylesheet subsection successor-version sunset tag terms-of-service timegate timemap type ugc \
    up version-history via webmention working-copy working-copy-of",
);

pub static LINK: Rules = &[
    attribute("href", &[url::reference, not_to_base]).if_missing(&MissingHref),
    attribute("rel", &[registered]),
    attribute("type", &[media_type::media_type]),
    attribute("hreflang", &[language::tag]),
    attribute("title", &[not_blank, plain]),
    attribute("length", &[number::non_negative]),
    text(is_empty),
    enter(by_relation),
    place(places::LINK),
];

/// What the links of one element have shown.
#[derive(Default)]
struct Links {
    alternates: ValueSet,
    has_alternate: bool,
    has_self: bool,
    has_hub: bool,
}

/// The relation of a link, by its short name if it is a registered one.
pub fn relation(link: &Element) -> &str {
    let rel = link.attribute("rel").unwrap_or("alternate");
    rel.strip_prefix("http://www.iana.org/assignments/relation/").unwrap_or(rel)
}

pub fn has_self(cx: &mut Context) -> bool {
    cx.notes::<Links>().has_self
}

pub fn has_alternate(cx: &mut Context) -> bool {
    cx.notes::<Links>().has_alternate
}

pub fn feed_needs_self(cx: &mut Context) {
    if !has_self(cx) {
        cx.report(&MissingSelf);
    }
}

pub fn hub_needs_self(cx: &mut Context) {
    if cx.notes::<Links>().has_hub && !has_self(cx) {
        cx.report(&HubWithoutSelf);
    }
}

fn registered(cx: &mut Context, value: &str) {
    if value.trim().is_empty() {
        not_blank(&mut cx.at_level(Level::Error), value);
    } else if value.contains([':', '/', ' ']) {
        url::absolute(cx, value);
    } else if !RELATIONS.contains(&value.to_ascii_lowercase()) {
        cx.report_with(&UnregisteredAtomLinkRel, value);
    }
}

fn is_empty(cx: &mut Context, value: &str) {
    if !value.is_empty() {
        cx.report(&AtomLinkNotEmpty);
    }
}

/// A reference that resolves to its own base means "this document", whatever the base is.
fn not_to_base(cx: &mut Context, value: &str) {
    let link = cx.element();
    if link.has_xml_base
        && relation(link) != "self"
        && !url::has_scheme(value)
        && let Some(target) = url::resolve_here(cx, value)
        && Some(&target) == url::resolve_here(cx, "").as_ref()
        && Some(&target) != cx.location()
    {
        cx.report(&SameDocumentReference);
    }
}

fn by_relation(cx: &mut Context) {
    let link = cx.element();
    match relation(link) {
        "alternate" => {
            let lower = |name| link.attribute(name).map(str::to_ascii_lowercase);
            let links = cx.parent_notes::<Links>();
            links.has_alternate = true;
            if !links.alternates.insert((lower("type"), lower("hreflang"))) {
                cx.report(&DuplicateAtomLink);
            }
        }
        "self" => {
            cx.parent_notes::<Links>().has_self = true;
            self_link(cx);
        }
        "hub" => {
            cx.parent_notes::<Links>().has_hub = true;
            let hub = link.attribute("href").and_then(|href| url::resolve_here(cx, href));
            if hub.is_some_and(|it| !url::is_http(it.as_str())) {
                cx.about_attribute("href").report(&HubNotHttp);
            }
        }
        _ => {}
    }
}

fn self_link(cx: &mut Context) {
    let (link, holder) = (cx.element(), &cx.parent().name);
    if let Some(kind) = link.attribute("type").and_then(media_type::parse)
        && cx.format() == Some(&FORMAT)
        && !holder.is(ATOM, "source")
        && !matches!(kind.essence_str(), "application/atom+xml" | "application/xml" | "text/xml")
    {
        cx.about_attribute("type").report(&SelfNotAtom);
    }
    let Some(href) = link.attribute("href") else { return };
    if !matches!(holder.local(), "feed" | "channel" | "Channel") {
        return;
    }
    let cx = &mut cx.about_attribute("href");
    let mut aliases = cx.options().aliases.iter().filter_map(|it| Resolved::new(it));
    if !url::has_scheme(href) && !link.has_xml_base {
        cx.report(&RelativeSelf);
    } else if let Some(location) = &cx.options().base
        && let (Some(given), Some(real)) = (url::resolve_here(cx, href), cx.location())
        && !given.is_same_place(real)
        && !aliases.any(|it| given.is_same_place(&it))
    {
        cx.report_with(&SelfDoesntMatchLocation, location);
    }
}

messages! {
    /// An Atom link gives its target in `href`, not as its text.
    Error MissingHref {
        text: "{element} has no `href` attribute",
        fix: "add `href`, with the address",
        clause: "RFC 4287, section 4.2.7.1",
        example: Entry("<link/>"),
    }

    /// Atom gives no meaning to text in a link, and readers ignore it.
    Warning AtomLinkNotEmpty {
        text: "{element} holds text",
        fix: "put the address in `href`, and any label in `title`",
        clause: "RFC 4287, section 4.2.7",
        example: Entry("<link>https://example.org/1</link>"),
    }

    /// Alternate links must differ in their type or their language. A link without `rel` is an
    /// alternate link.
    Error DuplicateAtomLink {
        text: "{parent} has two alternate links with the same `type` and `hreflang`",
        fix: "remove one, or give it another `rel`, such as `related`",
        clause: "RFC 4287, sections 4.1.1 and 4.1.2",
        example: Entry(r#"<link href="https://example.org/1"/><link href="https://example.org/2"/>"#),
    }

    /// A relation is either a name that IANA has registered or a full IRI.
    Warning UnregisteredAtomLinkRel {
        text: "`{detail}` is not a registered link relation",
        fix: "use a registered one, or a full URL for one of your own",
        clause: "RFC 4287, section 4.2.7.2",
        example: Entry(r#"<link rel="chart" href="https://example.org/1.png"/>"#),
    }

    /// A feed that gives its own address can be subscribed to from a copy.
    Warning MissingSelf {
        text: "the feed has no link with `rel=\"self\"`",
        fix: "add `<link rel=\"self\" href=\"…\"/>`, with the feed's address",
        clause: "RFC 4287, section 4.1.1",
        example: Feed(r#"<link href="https://example.org/"/>"#),
    }

    /// The self link is of most use when the feed's address is not known, and then a relative one
    /// cannot be resolved.
    Warning RelativeSelf {
        text: "the self link is relative",
        fix: "give the feed's full address",
        clause: "RFC 4287, sections 2 and 4.1.1",
        example: Feed(r#"<link rel="self" href="/feed"/>"#),
    }

    /// The self link gives the address at which the feed is served, and some readers move their
    /// subscription to it. This is checked only when the validator knows that address.
    Warning SelfDoesntMatchLocation {
        text: "the self link is {value}, but the feed is at `{detail}`",
        fix: "correct the link, unless it names the feed's preferred address",
        clause: "RFC 4287, sections 4.1.1 and 4.2.7.2",
        example: Feed(r#"<link rel="self" href="https://old.example.org/feed"/>"#),
    }

    /// A self link leads to the Atom document itself. The web page is the alternate link.
    Warning SelfNotAtom {
        text: "the self link has the type {value}",
        fix: "use `application/atom+xml`, or `rel=\"alternate\"` for a web page",
        clause: "RFC 4287, sections 4.1.1 and 4.2.7.3",
        example: Feed(r#"<link rel="self" type="text/html" href="https://example.org/feed"/>"#),
    }

    /// A reference that resolves to its own base counts as one to the current document, so some
    /// software does not follow it.
    Warning SameDocumentReference {
        text: "the link resolves to its own `xml:base`, and so refers to the feed itself",
        fix: "write the full URL, or set `xml:base` to the feed's address",
        clause: "RFC 3986, section 4.4",
        example: Entry(r#"<link xml:base="https://example.org/1/" href="."/>"#),
    }

    /// WebSub subscribers give a hub the feed's self link as the topic, so a hub is of no use
    /// without one.
    Warning HubWithoutSelf {
        text: "the feed names a WebSub hub, but has no self link",
        fix: "add a link with `rel=\"self\"`",
        clause: "WebSub, section 4",
        example: Feed(r#"<link rel="hub" href="https://hub.example.org/"/>"#),
    }

    /// Subscribers reach a WebSub hub by HTTP.
    Warning HubNotHttp {
        text: "the hub {value} is not an http or https URL",
        fix: "give the hub's web address",
        clause: "WebSub, section 5.1",
        example: Feed(r#"<link rel="hub" href="xmpp:hub.example.org"/>"#),
    }
}
