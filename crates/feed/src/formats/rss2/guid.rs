//! An item's guid. Readers deliver an item again if it changes, so no fix here asks for that lightly.

use iri_string::types::UriStr;

use crate::{
    base::{Level, messages},
    engine::{Context, rule::*},
    formats::duplicates,
    values::{
        number,
        text::{is_any_of, one_of},
        url,
    },
};

pub static GUID: Rules = &[attribute("isPermaLink", &[is_perma_link]), text(guid)];

/// Whether the publisher meant `false`, however it is spelt.
fn denies(value: &str) -> bool {
    is_any_of(value.trim(), &["false", "no", "0"])
}

fn is_perma_link(cx: &mut Context, value: &str) {
    let choices: &[_] = if denies(value) { &["false"] } else { &["true", "false"] };
    one_of(cx, value, choices, &InvalidBooleanAttribute);
}

pub fn item_needs_one(cx: &mut Context) {
    if !cx.element().has("", "guid") {
        cx.report(&MissingGuid);
    }
}

#[derive(Default)]
struct Guid;

fn guid(cx: &mut Context, value: &str) {
    let is_permalink = !cx.element().attribute("isPermaLink").is_some_and(denies);
    if value.is_empty() {
        return cx.report(if is_permalink { &BlankPermalink } else { &BlankGuid });
    }
    if is_permalink {
        permalink(cx, value);
    } else if number::is_digits(value) && value.len() < 9 {
        cx.report(&NotSufficientlyUnique);
    }
    duplicates::in_document::<Guid>(cx, value, &DuplicateGuid);
}

/// The checks of other URLs won't do, since their fixes change the text.
fn permalink(cx: &mut Context, value: &str) {
    if url::is_simple(value) {
        return;
    }
    let has_scheme =
        |schemes: &[&str]| schemes.iter().any(|it| url::after_scheme(value, it).is_some());
    match UriStr::new(value) {
        _ if has_scheme(&["tag", "urn"]) => cx.report(&InvalidPermalink),
        Ok(_) if !has_scheme(&["http", "https", "ftp"]) => {
            cx.at_level(Level::Warning).report(&InvalidPermalink);
        }
        Ok(uri) if uri.authority_components().is_some_and(|it| !it.host().is_empty()) => {}
        _ => cx.report(&InvalidHttpGUID),
    }
}

messages! {
    /// Without a guid, readers must guess whether an item is new, and an edit can show it twice. If
    /// published items must gain one too, the enclosure's URL, or else the link, is the safest
    /// value, because most readers know the item by that.
    Warning MissingGuid {
        text: "the item has no `guid`",
        fix: "add a `guid` that never changes, for new items only: readers may deliver a published item again when it gains one",
        clause: "RSS Best Practices Profile, guid",
        example: Channel("<item/>"),
        fixed: "<item><guid>https://example.org/1</guid></item>",
    }

    /// A blank guid identifies nothing. Some readers fall back on the link or the enclosure's URL,
    /// and others take all such items for one. Podcast directories require a guid.
    Warning BlankGuid as NotBlank {
        text: "the guid is blank",
        fix: "give each item a guid of its own that never changes; a published item is least likely to be delivered again if that is its enclosure's URL, or else its link",
        clause: "RSS 2.0, \"<guid> sub-element of <item>\"; PSP-1, guid",
        example: Item(r#"<guid isPermaLink="false"/>"#),
    }

    /// A guid is taken for the item's web address, unless `isPermaLink` is `false`. A blank one is
    /// no address, and identifies nothing.
    Error BlankPermalink as InvalidHttpGUID {
        text: "the guid is blank",
        fix: "give each item a URL of its own that never changes; a published item is least likely to be delivered again if that is its enclosure's URL, or else its link",
        clause: "RSS 2.0, \"<guid> sub-element of <item>\"",
        example: Item("<guid/>"),
        fixed: "<guid>https://example.org/1</guid>",
    }

    /// Readers and directories tell items apart by their guids, so of those that share one they show
    /// only one. That one must keep its guid, or subscribers receive it again.
    Error DuplicateGuid as DuplicateValue {
        text: "the guid {value} is already used {fact}",
        fix: "if this is the same item twice, remove one; otherwise keep the guid on the item that readers already show, and give only the other a new one",
        clause: "RSS 2.0, \"<guid> sub-element of <item>\"",
        example: Channel(
            "<item><guid>https://example.org/1</guid></item><item><guid>https://example.org/1</guid></item>"
        ),
    }

    /// A guid is taken for the item's web address, unless `isPermaLink` is `false`.
    Error InvalidHttpGUID {
        text: "the guid is taken for a web address, but {value} is not a full and valid URL",
        fix: "set `isPermaLink=\"false\"`, and leave the guid itself as it is",
        clause: "RSS 2.0, \"<guid> sub-element of <item>\"",
        example: Item("<guid>tides-1</guid>"),
        fixed: r#"<guid isPermaLink="false">tides-1</guid>"#,
    }

    /// A `tag:` or `urn:` name makes a good guid, but a browser cannot open it. Any other scheme
    /// that is not the web's draws a warning.
    Error InvalidPermalink {
        text: "the guid {value} is not a web address",
        fix: "set `isPermaLink=\"false\"`, and leave the guid itself as it is",
        clause: "RSS 2.0, \"<guid> sub-element of <item>\"",
        example: Item("<guid>tag:example.org,2020:1</guid>"),
        fixed: r#"<guid isPermaLink="false">tag:example.org,2020:1</guid>"#,
    }

    /// Some readers compare guids across feeds, where a small number is bound to recur.
    Info NotSufficientlyUnique {
        text: "the guid {value} is likely to be used by other feeds too",
        fix: "for new items only, use a URL, a tag URI or a UUID",
        clause: "RSS 2.0, \"<guid> sub-element of <item>\"",
        example: Item(r#"<guid isPermaLink="false">12</guid>"#),
    }

    /// The attribute is `true` or `false`, in lower case.
    Error InvalidBooleanAttribute {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "RSS 2.0, \"<guid> sub-element of <item>\"",
        example: Item(r#"<guid isPermaLink="yes">https://example.org/1</guid>"#),
        fixed: r#"<guid isPermaLink="true">https://example.org/1</guid>"#,
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        base::{Example::Item, Level::*},
        examples::findings_of,
    };

    #[test]
    fn a_guid_that_is_no_web_address_keeps_its_text() {
        for (guid, level) in [
            ("https://example.org/a b", Error),
            ("https://example.org/é", Error),
            ("http:1", Error),
            ("urn:uuid:1", Error),
            ("gid://tides/1", Warning),
        ] {
            let of = |flag| {
                findings_of(Item(format!("<guid isPermaLink='{flag}'>{guid}</guid>").leak()))
            };
            let [found] = &of(true)[..] else { panic!("{guid}") };
            assert_eq!(found.level, level, "{guid}");
            assert!(found.first().fix.starts_with("set `isPermaLink=\"false\"`"), "{found:?}");
            assert!(of(false).is_empty(), "{guid}");
        }
    }
}
