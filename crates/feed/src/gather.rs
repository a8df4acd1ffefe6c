//! Fills in the [`Contents`] from the elements of any XML format, as each one ends.

use std::mem;

use crate::{
    base::{
        Resolved,
        contents::{Attachment, Attribute, Contents, Item, Site, Value},
        limits,
    },
    engine::{Context, Element, Ending},
    extensions::{dublin_core::DC, podcast::PODCAST},
    formats::{
        atom::{ATOM, link::relation},
        places::{CHANNEL, FEED, ITEMS, RDF_CHANNEL},
        rdf::RDF,
        rss1::{RSS_0_90, RSS_1_0, RSS_1_1},
        rss2::ITUNES,
    },
    values::{number, url},
    xml,
};

pub fn element(cx: &mut Context, ending: Ending) {
    let is_feed = |place| matches!(place, Some(CHANNEL | RDF_CHANNEL | FEED));
    let is_item = |place: Option<_>| place.is_some_and(|it| ITEMS.contains(&it));
    let element = cx.element();
    if element.name.is(PODCAST, "liveItem") {
        // It has an item's children, but announces a stream: there is no file, and no episode yet.
    } else if is_item(ending.place) {
        let mut item = mem::take(cx.notes::<Item>());
        item.site = site(element, None);
        item.extent = element.position.zip(ending.position).map(|(start, end)| start..=end);
        item.id = item.id.or_else(|| value(element.attribute_in(RDF, "about")?, element, None));
        item.transcripts.shrink_to_fit();
        cx.contents().add(item);
    } else if is_feed(ending.place) {
        cx.contents().site = site(element, None);
    } else if is_item(ending.parent_place) {
        cx.contents().has_podcast_elements |= is_for_podcasts(element);
        of_item(cx.parent_notes(), element, namespace_of(element));
    } else if is_feed(ending.parent_place) {
        of_feed(cx.contents(), element, namespace_of(element));
    }
}

fn is_for_podcasts(element: &Element) -> bool {
    element.name.is_in(ITUNES) || element.name.is_in(PODCAST)
}

/// The namespace, in which every version of RSS counts as none.
fn namespace_of(element: &Element) -> &str {
    match &*element.name.namespace {
        RSS_0_90 | RSS_1_0 | RSS_1_1 => "",
        other => other,
    }
}

fn of_feed(feed: &mut Contents, element: &Element, namespace: &str) {
    feed.has_podcast_elements |= is_for_podcasts(element);
    let child = |name| element.child(namespace, name).and_then(text);
    match (namespace, element.name.local()) {
        ("" | ATOM, "title") => keep(&mut feed.title, text(element)),
        ("", "link") => keep(&mut feed.link, text(element)),
        ("", "lastBuildDate") | (ATOM, "updated") => keep(&mut feed.updated, text(element)),
        (ATOM, "link") => match relation(element) {
            "alternate" => keep(&mut feed.link, link(element, Attribute::Href)),
            "self" => keep(&mut feed.self_link, link(element, Attribute::Href)),
            _ => {}
        },
        (ITUNES, "author") => keep(&mut feed.author, text(element)),
        (ITUNES, "image") => keep(&mut feed.artwork, link(element, Attribute::Href)),
        (ITUNES, "new-feed-url") => keep(&mut feed.new_feed_url, text(element)),
        (PODCAST, "medium") => keep(&mut feed.medium, text(element)),
        (ITUNES, "owner") => {
            keep(&mut feed.owner_name, child("name"));
            keep(&mut feed.owner_email, child("email"));
        }
        (ITUNES, "category") if feed.categories.len() < limits::CATEGORIES => {
            let levels = [Some(element), element.child(ITUNES, "category")].into_iter().flatten();
            let names: Vec<_> = levels.map_while(|it| Some(it.attribute("text")?.into())).collect();
            feed.categories.extend((!names.is_empty()).then_some(names));
        }
        _ => {}
    }
}

fn of_item(item: &mut Item, element: &Element, namespace: &str) {
    match (namespace, element.name.local()) {
        ("" | ATOM, "title") => keep(&mut item.title, text(element)),
        ("", "guid") => item.id = text(element).or(item.id.take()),
        (ATOM, "id") => keep(&mut item.id, text(element)),
        ("", "link") => keep(&mut item.link, text(element)),
        ("", "pubDate") | (ATOM, "published") | (DC, "date") => {
            keep(&mut item.published, text(element));
        }
        (ATOM, "updated") => keep(&mut item.updated, text(element)),
        ("", "enclosure") => keep(&mut item.enclosure, attachment(element, Attribute::Url)),
        (ATOM, "link") => match relation(element) {
            "alternate" => keep(&mut item.link, link(element, Attribute::Href)),
            "enclosure" => keep(&mut item.enclosure, attachment(element, Attribute::Href)),
            _ => {}
        },
        (ITUNES, "duration") => keep(&mut item.duration, text(element)),
        (ITUNES, "image") => keep(&mut item.artwork, link(element, Attribute::Href)),
        (PODCAST, "chapters") => keep(&mut item.chapters, attachment(element, Attribute::Url)),
        (PODCAST, "transcript") if item.transcripts.len() < limits::TRANSCRIPTS => {
            item.transcripts.extend(attachment(element, Attribute::Url));
        }
        (PODCAST, "transcript") => item.has_more_transcripts = true,
        _ => {}
    }
}

/// Of several, the first counts.
fn keep<T>(slot: &mut Option<T>, found: Option<T>) {
    if slot.is_none() {
        *slot = found;
    }
}

fn site(element: &Element, attribute: Option<Attribute>) -> Site {
    /// Every item would otherwise hold a copy of each.
    const USUAL: &[&str] = &[
        "item",
        "entry",
        "title",
        "link",
        "guid",
        "id",
        "pubDate",
        "published",
        "updated",
        "enclosure",
        "itunes:duration",
        "itunes:image",
    ];
    let name = &element.name.qname;
    let usual = USUAL.iter().copied().find(|it| it == name);
    let element_name = usual.map_or_else(|| name.clone().into(), Into::into);
    Site { position: element.position, element: element_name, attribute }
}

fn value(text: &str, element: &Element, attribute: Option<Attribute>) -> Option<Value> {
    let text = xml::trim(text);
    (!text.is_empty()).then(|| Value { text: text.into(), site: site(element, attribute) })
}

fn text(element: &Element) -> Option<Value> {
    value(&element.raw_text, element, None)
}

/// Only Atom's links may be relative.
fn link(element: &Element, attribute: Attribute) -> Option<Value> {
    let written = element.attribute(attribute.into())?;
    let is_relative = element.name.is_in(ATOM) && !url::has_scheme(written);
    let resolved = is_relative.then(|| Resolved::against(element.base.as_deref(), written));
    value(resolved.flatten().as_ref().map_or(written, Resolved::as_str), element, Some(attribute))
}

fn attachment(element: &Element, attribute: Attribute) -> Option<Attachment> {
    Some(Attachment {
        url: link(element, attribute)?,
        media_type: element.attribute("type").map(Into::into),
        length: element.attribute("length").and_then(number::whole),
    })
}
