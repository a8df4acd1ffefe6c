//! Dublin Core: its fifteen elements, and the terms that refine them.

use super::overlap::overlaps;
use crate::{
    engine::{Context, Place, Vocabulary, rule::*},
    formats::{
        places::{self, FEEDS, ITEMS},
        rdf::RDF,
    },
    values::{
        date, language,
        text::{characters, plain},
    },
};

pub const DC: &str = "http://purl.org/dc/elements/1.1/";
pub const TERMS: &str = "http://purl.org/dc/terms/";

const PARTS: &[Place] = &[places::IMAGE, places::TEXT_INPUT, places::LINK, places::PERSON];

pub static VOCABULARY: Vocabulary = Vocabulary {
    extends: &[
        (
            FEEDS,
            &[
                include(ELEMENTS),
                optional("date", &[]),
                optional("language", &[]),
                optional("rights", &[]),
            ],
        ),
        (ITEMS, ELEMENTS),
        (PARTS, ELEMENTS),
        (&[places::CHANNEL], &[exit(repeats_channel)]),
        (&[places::ITEM], &[exit(repeats_item)]),
    ],
    ..Vocabulary::new("dc", DC)
};

pub static TERMS_VOCABULARY: Vocabulary = Vocabulary {
    extends: &[
        (FEEDS, QUALIFIED),
        (ITEMS, QUALIFIED),
        (PARTS, QUALIFIED),
        (
            &[places::CHANNEL],
            &[exit(|cx| overlaps(cx, (TERMS, "modified"), ("", "lastBuildDate")))],
        ),
    ],
    ..Vocabulary::new("dcterms", TERMS)
};

static ELEMENTS: Rules = &[
    repeated("contributor", NAME),
    repeated("coverage", TEXT),
    repeated("creator", NAME),
    repeated("date", DATE),
    repeated("description", TEXT),
    repeated("format", TEXT),
    repeated("identifier", TEXT),
    repeated("language", &[STRUCTURED, text(|cx, it| literal(cx, it, language::tag))]),
    repeated("publisher", NAME),
    repeated("relation", TEXT),
    repeated("rights", TEXT),
    repeated("source", TEXT),
    repeated("subject", NAME),
    repeated("title", NAME),
    repeated("type", TEXT),
];

pub static QUALIFIED: Rules = &[
    include(ELEMENTS),
    repeated("abstract", TEXT),
    repeated("accessRights", TEXT),
    repeated("accrualMethod", TEXT),
    repeated("accrualPeriodicity", TEXT),
    repeated("accrualPolicy", TEXT),
    repeated("alternative", NAME),
    repeated("audience", TEXT),
    repeated("available", PERIOD),
    repeated("bibliographicCitation", TEXT),
    repeated("conformsTo", TEXT),
    optional("created", DATE),
    optional("dateAccepted", DATE),
    optional("dateCopyrighted", DATE),
    optional("dateSubmitted", DATE),
    repeated("educationLevel", TEXT),
    repeated("extent", TEXT),
    repeated("hasFormat", TEXT),
    repeated("hasPart", TEXT),
    repeated("hasVersion", TEXT),
    repeated("instructionalMethod", TEXT),
    repeated("isFormatOf", TEXT),
    repeated("isPartOf", TEXT),
    repeated("isReferencedBy", TEXT),
    repeated("isReplacedBy", TEXT),
    repeated("isRequiredBy", TEXT),
    optional("issued", DATE),
    repeated("isVersionOf", TEXT),
    repeated("license", TEXT),
    repeated("mediator", TEXT),
    repeated("medium", TEXT),
    optional("modified", DATE),
    repeated("provenance", TEXT),
    repeated("references", TEXT),
    repeated("replaces", TEXT),
    repeated("requires", TEXT),
    repeated("rightsHolder", NAME),
    repeated("spatial", TEXT),
    repeated("tableOfContents", TEXT),
    repeated("temporal", TEXT),
    repeated("valid", PERIOD),
];

static TEXT: Rules = &[STRUCTURED, text(characters)];
static NAME: Rules = &[STRUCTURED, text(plain)];
static DATE: Rules = &[STRUCTURED, text(|cx, it| literal(cx, it, date::w3cdtf))];
static PERIOD: Rules = &[STRUCTURED, text(|cx, it| literal(cx, it, period))];

/// In any format, `rdf:parseType` says that a property holds elements.
const STRUCTURED: Rule = others(|cx| cx.parent().attribute_in(RDF, "parseType").map(|_| ANYTHING));

/// Checks the text, unless the value is a resource instead.
fn literal(cx: &mut Context, value: &str, check: Check) {
    if cx.element().attribute_in(RDF, "resource").is_none() {
        check(cx, value);
    }
}

/// A date, two with a slash between them, or a DCMI Period such as `start=2020; end=2021`.
fn period(cx: &mut Context, value: &str) {
    let mut date = |it: &str| date::w3cdtf(&mut cx.about_value(it), it);
    if !value.contains('=') {
        return value.splitn(2, '/').filter(|it| !it.is_empty()).for_each(date);
    }
    let parts = value.split(';').filter_map(|it| it.split_once('='));
    let parts = parts.map(|(name, value)| (name.trim(), value.trim()));
    if parts.clone().all(|(name, value)| name != "scheme" || value == "W3C-DTF") {
        parts.filter(|it| matches!(it.0, "start" | "end")).for_each(|it| date(it.1));
    }
}

fn repeats_channel(cx: &mut Context) {
    overlaps(cx, (DC, "creator"), ("", "managingEditor"));
    overlaps(cx, (DC, "publisher"), ("", "webMaster"));
    overlaps(cx, (DC, "date"), ("", "pubDate"));
    overlaps(cx, (DC, "language"), ("", "language"));
    overlaps(cx, (DC, "rights"), ("", "copyright"));
    overlaps(cx, (DC, "subject"), ("", "category"));
}

fn repeats_item(cx: &mut Context) {
    overlaps(cx, (DC, "creator"), ("", "author"));
    overlaps(cx, (DC, "date"), ("", "pubDate"));
    overlaps(cx, (DC, "source"), ("", "source"));
    overlaps(cx, (DC, "subject"), ("", "category"));
}
