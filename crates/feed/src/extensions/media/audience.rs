//! Whom media is fit for, and where it may be shown.

use super::{SCHEME, scheme};
use crate::{
    base::messages,
    engine::{Context, rule::*},
    values::{
        country::country,
        number::is_digits,
        text::{is_any_of, not_blank, one_of},
    },
};

pub static RATING: Rules = &[SCHEME, text(rating)];

pub static RESTRICTION: Rules = &[
    required_attribute(
        "relationship",
        &[|cx, it| one_of(cx, it, &["allow", "deny"], &InvalidMediaRestrictionRel)],
    ),
    attribute(
        "type",
        &[|cx, it| one_of(cx, it, &["country", "uri", "sharing"], &InvalidMediaRestrictionType)],
    ),
    text(restriction),
];

fn rating(cx: &mut Context, value: &str) {
    let choices: &[&str] = match cx.element().attribute("scheme").unwrap_or("urn:simple") {
        "urn:simple" => &["adult", "nonadult"],
        "urn:mpaa" => &["g", "pg", "pg-13", "r", "nc-17", "x"],
        "urn:v-chip" => &["tv-y", "tv-y7", "tv-y7-fv", "tv-g", "tv-pg", "tv-14", "tv-ma"],
        "urn:icra" if !is_icra_label(value) => {
            return cx.report_with(&InvalidMediaRating, "a label such as `r (lz 1 nz 1 vz 1)`");
        }
        _ => return not_blank(cx, value),
    };
    if !is_any_of(value, choices) {
        one_of(cx, value, choices, &InvalidMediaRating);
    }
}

/// Pairs of a descriptor and a number. A descriptor's first letter is one of ICRA's topics.
fn is_icra_label(value: &str) -> bool {
    let label = value.strip_prefix('r').unwrap_or(value).trim_start();
    let pairs = label.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or_default();
    let words: Vec<_> = pairs.split_whitespace().collect();
    let is_descriptor =
        |it: &str| matches!(it.as_bytes(), [topic, b'a'..=b'z'] if b"clnosvx".contains(topic));
    !words.is_empty()
        && words.chunks(2).all(|it| matches!(it, [name, n] if is_descriptor(name) && is_digits(n)))
}

fn restriction(cx: &mut Context, value: &str) {
    let words = value.split_whitespace();
    match cx.element().attribute("type") {
        _ if ["", "all", "none"].contains(&value) => {}
        Some("country") => words.for_each(|it| country(cx, it)),
        Some("uri") => words.for_each(|it| scheme(&mut cx.about_value(it), it)),
        Some(_) => {}
        None => cx.report(&InvalidMediaRestriction),
    }
}

messages! {
    /// A rating comes from its scheme. Without a scheme it is `adult` or `nonadult`.
    Error InvalidMediaRating {
        text: "{value} is not a rating in this scheme",
        fix: "use {detail}, or name another `scheme`",
        clause: "Media RSS 1.5.1, media:rating",
        example: Item("<media:rating>pg</media:rating>"),
    }

    /// Only the words `all` and `none` can do without a `type` that says what is listed.
    Error InvalidMediaRestriction {
        text: "the restriction lists {value}, and has no `type`",
        fix: "add `type=\"country\"` or `type=\"uri\"`",
        clause: "Media RSS 1.5.1, media:restriction",
        example: Item(r#"<media:restriction relationship="allow">gb ie</media:restriction>"#),
    }

    /// A restriction either allows or denies what it lists.
    Error InvalidMediaRestrictionRel {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "Media RSS 1.5.1, media:restriction",
        example: Item(r#"<media:restriction relationship="block"/>"#),
    }

    /// A restriction is about countries, about distributors by their URIs, or about sharing.
    Error InvalidMediaRestrictionType {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "Media RSS 1.5.1, media:restriction",
        example: Item(r#"<media:restriction relationship="deny" type="region"/>"#),
    }
}
