//! Builds feeds for tests, and holds every message to its example.

use std::{
    ptr,
    time::{Duration, UNIX_EPOCH},
};

use crate::{
    base::{Example, Finding, Options, Profile},
    messages,
    rulebook::RULEBOOK,
    validate,
};

const RSS: [&str; 2] = ["rss", r#"version="2.0""#];
const ATOM: [&str; 2] = ["feed", r#"xmlns="http://www.w3.org/2005/Atom""#];
const CHANNEL: &[&str] = &[
    "<title>Tides</title>",
    "<link>https://example.org/</link>",
    "<description>When the water is high.</description>",
    r#"<atom:link rel="self" href="https://example.org/feed"/>"#,
];
const ITEM: &[&str] = &["<title>Monday</title>", "<guid>https://example.org/1</guid>"];
const FEED: &[&str] = &[
    "<title>Tides</title>",
    "<id>https://example.org/</id>",
    "<updated>2025-06-15T03:04:05Z</updated>",
    "<author><name>Harbour office</name></author>",
    r#"<link rel="self" href="https://example.org/feed"/>"#,
];
const ENTRY: &[&str] = &[
    "<title>Monday</title>",
    "<id>https://example.org/1</id>",
    "<updated>2020-01-02T03:04:05Z</updated>",
    r#"<link href="https://example.org/1"/>"#,
    "<summary>High at noon.</summary>",
];

/// The usual children, less those that the fragment has its own of, and then the fragment.
fn merge(usual: &[&str], fragment: &str) -> String {
    let is_replaced = |child: &str| {
        let open = child.split([' ', '>']).next().unwrap();
        [' ', '>', '/'].iter().any(|next| fragment.contains(&format!("{open}{next}")))
    };
    usual.iter().copied().filter(|child| !is_replaced(child)).chain([fragment]).collect()
}

/// The declarations of the customary prefixes that some content uses.
fn declarations(content: &str) -> String {
    let mut declarations = std::collections::BTreeMap::new();
    for it in RULEBOOK.vocabularies.iter().filter(|it| !it.prefix.is_empty()) {
        if ['<', ' '].iter().any(|before| content.contains(&format!("{before}{}:", it.prefix))) {
            let declaration = format!(r#" xmlns:{}="{}""#, it.prefix, it.namespace);
            declarations.entry(it.prefix).or_insert(declaration);
        }
    }
    declarations.into_values().collect()
}

fn document(example: Example) -> String {
    document_with(example, None)
}

/// The example's feed, with other markup in place of the example's. The root declares no more for
/// that, so a fix that brings in a prefix must bring its declaration too.
fn document_with(example: Example, other: Option<&str>) -> String {
    type Content = fn(&str) -> String;
    let (markup, root, content): (_, _, Content) = match example {
        Example::Channel(it) => {
            (it, RSS, |it| format!("<channel>{}</channel>", merge(CHANNEL, it)))
        }
        Example::Item(it) => (it, RSS, |it| {
            format!("<channel>{}<item>{}</item></channel>", CHANNEL.concat(), merge(ITEM, it))
        }),
        Example::Feed(it) => (it, ATOM, |it| merge(FEED, it)),
        Example::Entry(it) => {
            (it, ATOM, |it| format!("{}<entry>{}</entry>", FEED.concat(), merge(ENTRY, it)))
        }
        Example::Document(it) => return other.unwrap_or(it).into(),
        Example::Podcast(&it) | Example::Under(_, &it) => return document_with(it, other),
        Example::TestedBy(_) => unreachable!("it has no markup"),
    };
    let [name, attribute] = root;
    let declarations = declarations(&content(markup));
    format!("<{name} {attribute}{declarations}>{}</{name}>", content(other.unwrap_or(markup)))
}

fn options() -> Options {
    let now = UNIX_EPOCH + Duration::from_secs(1_750_000_000);
    Options { base: Some("https://example.org/feed".into()), now, ..Options::default() }
}

pub fn findings(document: &str) -> Vec<Finding> {
    validate(document.as_bytes(), &options()).findings
}

pub fn findings_of(example: Example) -> Vec<Finding> {
    findings_under(example, &document(example))
}

fn findings_under(example: Example, document: &str) -> Vec<Finding> {
    let profile = match example {
        Example::Podcast(_) => Some(Profile::Podcast),
        Example::Under(profile, _) => Some(profile),
        _ => None,
    };
    validate(document.as_bytes(), &Options { profile, ..options() }).findings
}

/// The names of the messages that an example draws, in the order of the source.
pub fn names(example: Example) -> Vec<&'static str> {
    findings_of(example).iter().map(|it| it.message.name).collect()
}

/// As `names`, for a fragment that is made at run time: `names_in(Item, format!(…))`.
pub fn names_in(place: fn(&'static str) -> Example, fragment: String) -> Vec<&'static str> {
    names(place(fragment.leak()))
}

#[test]
fn the_feeds_around_the_examples_are_faultless() {
    for place in [Example::Channel, Example::Item, Example::Feed, Example::Entry] {
        assert_eq!(names(place("")), [""; 0], "{}", document(place("")));
    }
}

#[test]
fn every_example_draws_its_message() {
    let mut silent = Vec::new();
    for message in messages::all().filter(|it| !matches!(it.example, Example::TestedBy(_))) {
        let found = findings_of(message.example);
        match found.iter().find(|it| ptr::eq(it.message, message)).map(Finding::first) {
            Some(it) => assert!(!it.text.contains("``") && !it.fix.contains("``"), "{it:#?}"),
            None => silent.push((message.name, message.example, names(message.example))),
        }
    }
    assert!(silent.is_empty(), "these messages are not drawn by their examples: {silent:#?}");
}

/// What a fix spells out, in pieces that are cut where it leaves something to the publisher.
fn literals(fix: &str) -> Vec<Vec<&str>> {
    fix.split('`').skip(1).step_by(2).map(|it| it.split('…').collect()).collect()
}

#[test]
fn following_a_fix_removes_its_message_and_brings_no_other() {
    let mut faults = Vec::new();
    for message in messages::all().filter(|it| !matches!(it.example, Example::TestedBy(_))) {
        let before = findings_of(message.example);
        let Some(finding) = before.iter().find(|it| ptr::eq(it.message, message)) else { continue };
        let (name, fix) = (message.name, &finding.first().fix);
        let literals = literals(fix);
        let Some(fixed) = message.fixed else {
            if !literals.is_empty() {
                faults.push(format!("{name} has no `fixed` for: {fix}"));
            }
            continue;
        };
        let is_in = |text: &str, pieces: &[&str]| pieces.iter().all(|it| text.contains(it));
        let (old, new) = (document(message.example), document_with(message.example, Some(fixed)));
        let follows = |it: &Vec<&str>| is_in(&new, it) || is_in(&old, it);
        if !literals.is_empty() && !literals.iter().any(follows) {
            faults.push(format!("{name}: `fixed` does not follow: {fix}"));
        }
        for it in findings_under(message.example, &new) {
            let is_alike =
                |old: &Finding| ptr::eq(old.message, it.message) && old.element == it.element;
            if ptr::eq(it.message, message) || !before.iter().any(is_alike) {
                faults.push(format!("{name}: after the fix, {}", it.first().text));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_message_or_namespace_is_listed_twice() {
    let all: Vec<_> = messages::all().collect();
    for (index, &message) in all.iter().enumerate() {
        assert!(!all[..index].iter().any(|&it| ptr::eq(it, message)), "{}", message.name);
    }
    for vocabulary in RULEBOOK.vocabularies.iter() {
        let found = RULEBOOK.vocabularies.find(vocabulary.namespace).unwrap();
        assert!(ptr::eq(found, vocabulary), "{}", vocabulary.namespace);
    }
}

#[test]
fn clauses_cite_sections_that_exist() {
    const ATOM: &str = "1.2 1.3 2 3 3.1 3.1.1 3.1.1.1 3.1.1.2 3.1.1.3 3.2 3.2.1 3.2.2 3.2.3 3.3 4.1 \
        4.1.1 4.1.1.1 4.1.2 4.1.3 4.1.3.1 4.1.3.2 4.1.3.3 4.2.6 4.2.7 4.2.7.1 4.2.7.2 4.2.7.3 \
        4.2.11 4.2.15 6.1 6.2 6.3 6.4 7 8.1";
    const RSS_1: &str = "5.3 5.3.3 5.3.4 5.3.5 5.3.6 5.4 5.5 5.6 5.6.2 6";
    const RSS_2: &str = "What is RSS?|Required channel elements|Optional channel elements|\
        <image> sub-element of <channel>|<cloud> sub-element of <channel>|Elements of <item>|\
        <enclosure> sub-element of <item>|<pubDate> sub-element of <item>|\
        <guid> sub-element of <item>|<author> sub-element of <item>|Comments|Extending RSS";
    for clause in messages::all().flat_map(|it| it.clause.split("; ")) {
        let are_in = |known: &str, cited: &str| {
            let mut numbers = cited.split([' ', ',']).filter(|it| it.starts_with(char::is_numeric));
            numbers.all(|number| known.split(' ').any(|it| it == number))
        };
        let exists = match clause.split_once(", ") {
            Some(("RFC 4287", cited)) => are_in(ATOM, cited),
            Some(("RSS 1.0", cited)) => are_in(RSS_1, cited),
            Some(("RSS 2.0", cited)) => {
                let mut headings = cited.split('"').skip(1).step_by(2);
                headings.all(|heading| RSS_2.split('|').any(|it| it == heading))
            }
            _ => true,
        };
        assert!(exists, "{clause}");
    }
}
