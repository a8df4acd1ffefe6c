//! The few likely causes behind a processor's many failures.

use std::{
    borrow::Cow,
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use serde::Serialize;
use xmlassay_conformance::{
    Failure, Mismatch, Observation, ProcessorRun, Reason, Section, Suite, Test, TestResult,
    TestType, suite::Entities,
};
use xmlassay_text::declared_encoding;

use crate::results::symptom;

/// Failures, or passes for the wrong reason, that are likely to have one cause.
#[derive(Debug)]
pub struct Pattern {
    pub title: String,
    /// What the parser said of the example.
    pub message: Option<String>,
    /// Indexes into the run's tests.
    pub tests: Vec<usize>,
    /// The one of them with the smallest document, and with no external entity if that can be.
    pub example: usize,
}

/// The processor's patterns, largest first.
///
/// Without the suite's documents, no encoding is blamed and examples are not chosen by size.
pub fn patterns(processor: &ProcessorRun, tests: &[Test], suite: Option<&Suite>) -> Vec<Pattern> {
    patterns_among(processor, tests, suite, |_| true)
}

/// The same, of the chosen tests alone.
pub fn patterns_among(
    processor: &ProcessorRun,
    tests: &[Test],
    suite: Option<&Suite>,
    is_chosen: impl Fn(&Test) -> bool,
) -> Vec<Pattern> {
    let document = |index: usize| suite?.files.read(&tests[index].path).ok();
    let results = processor.results();
    let unread = unread_encodings(results, document);
    let mut causes: BTreeMap<_, Vec<Cluster<'_>>> = BTreeMap::new();
    for (index, (test, result)) in tests.iter().zip(results).enumerate() {
        if !is_chosen(test) {
            continue;
        }
        let encoding = unread.get(&index).map(|name| (format!("Cannot read {name}"), None));
        let Some((title, said)) = encoding.or_else(|| cause(test, result)) else { continue };
        let code = said.and_then(|it| it.diagnostics.first()?.code.as_ref());
        let (gist, member) = (said.and_then(Observation::gist), (index, said));
        let clusters = causes.entry((title, code)).or_default();
        if !clusters.iter_mut().any(|cluster| cluster.admit(member, gist.as_deref())) {
            clusters.push(Cluster { gist, members: vec![member] });
        }
    }
    let size = |index: usize| {
        let test = &tests[index];
        (test.is_disputed(), test.entities != Entities::None, document(index).map(|it| it.len()))
    };
    let mut patterns = Vec::new();
    for ((title, _), clusters) in causes {
        patterns.extend(clusters.into_iter().filter_map(|Cluster { members, .. }| {
            let &(example, said) = members.iter().min_by_key(|(index, _)| size(*index))?;
            Some(Pattern {
                title: title.clone(),
                message: said.and_then(Observation::complaint).map(String::from),
                tests: members.iter().map(|(index, _)| *index).collect(),
                example,
            })
        }));
    }
    patterns.sort_by_key(|pattern| (Reverse(pattern.tests.len()), pattern.tests[0]));
    patterns
}

/// The pattern that costs a processor the most points in the ranking.
#[derive(Debug, Serialize)]
pub struct Loss {
    pub title: String,
    pub points: usize,
    /// One of the tests that cost a point.
    pub example: usize,
}

impl Loss {
    pub fn greatest(patterns: &[Pattern], tests: &[Test], results: &[TestResult]) -> Option<Self> {
        let costs = |&at: &usize| results[at].costs_point(&tests[at]);
        let losses = patterns.iter().filter_map(|pattern| {
            let lost = || pattern.tests.iter().copied().filter(costs);
            let example = Some(pattern.example).filter(costs).or_else(|| lost().next())?;
            Some(Self { title: pattern.title.clone(), points: lost().count(), example })
        });
        losses.min_by_key(|it| Reverse(it.points))
    }
}

/// A test's index, and what the parser said of it.
type Member<'a> = (usize, Option<&'a Observation>);

/// Tests with like messages.
struct Cluster<'a> {
    /// What their messages have in common.
    gist: Option<String>,
    members: Vec<Member<'a>>,
}

impl<'a> Cluster<'a> {
    /// Takes in a test whose message is like ours. Codes alone won't do: some parsers have none,
    /// and some have one for nearly everything.
    fn admit(&mut self, member: Member<'a>, gist: Option<&str>) -> bool {
        if self.gist.as_deref() != gist {
            let pair = self.gist.as_deref().zip(gist);
            let Some(shared) = pair.and_then(|(own, other)| shared_wording(own, other)) else {
                return false;
            };
            self.gist = Some(shared);
        }
        self.members.push(member);
        true
    }
}

/// Two messages with "…" for the words in which they differ, if those are a third at most.
fn shared_wording(one: &str, other: &str) -> Option<String> {
    let [one, other] = [one, other].map(|it| it.split_whitespace().collect::<Vec<_>>());
    let differing = one.iter().zip(&other).filter(|(a, b)| a != b).count();
    let words = one.iter().zip(&other).map(|(a, b)| if a == b { *a } else { "…" });
    (one.len() == other.len() && 3 * differing <= one.len())
        .then(|| Vec::from_iter(words).join(" "))
}

/// A title and, where the parser's words tell one cause from another, what it said.
fn cause<'a>(test: &Test, result: &'a TestResult) -> Option<(String, Option<&'a Observation>)> {
    let said = |title: &str| Some((title.into(), Some(result.decisive())));
    let silent = |title| Some((title, None));
    if result.reason == Some(Reason::Wrong) {
        return said("Objects for the wrong reason");
    }
    match (result.failure?, test.kind) {
        (Failure::Accepted, TestType::Invalid) => {
            silent(format!("Misses validity errors in {}", Section::of(test)))
        }
        (Failure::Accepted, _) => silent(format!("Accepts malformed XML in {}", Section::of(test))),
        (Failure::Invalid, TestType::NotWf) => said("Calls malformed XML only invalid"),
        (Failure::Invalid, _) => said("Calls valid XML invalid"),
        (Failure::Rejected, _) => said("Rejects well-formed XML"),
        (Failure::Output, _) => {
            let part = result.mismatch.as_deref().map_or("its content", differing_part);
            silent(format!("Output differs in {part}"))
        }
        (Failure::Chunking, _) => {
            let effect =
                result.chunking.as_ref().map(|it| symptom(&it.symptom(&result.observation)));
            said(&format!("Depends on chunks: {}", effect.unwrap_or_default()))
        }
        (Failure::Crash, _) => said("Crashes"),
        (Failure::Timeout, _) => said("Runs out of time"),
        (Failure::Route, _) => said("Gives other events than on its main route"),
        (Failure::Limit, _) => said("Exceeds a limit"),
    }
}

/// The rejections that an encoding explains, with its name: the parser accepts no well-formed
/// document in it, and has this complaint about none in UTF-8.
fn unread_encodings<'a>(
    results: &[TestResult],
    document: impl Fn(usize) -> Option<Cow<'a, [u8]>>,
) -> BTreeMap<usize, String> {
    let (mut read, mut ordinary, mut rejected) = (HashSet::new(), HashSet::new(), BTreeMap::new());
    for (index, result) in results.iter().enumerate().filter(|(_, it)| it.kind != TestType::NotWf) {
        match (document(index).and_then(|bytes| encoding(&bytes)), result.failure) {
            (Some(name), Some(Failure::Rejected)) => _ = rejected.insert(index, name),
            (None, Some(Failure::Rejected)) => _ = ordinary.insert(result.observation.gist()),
            (Some(name), _) if result.observation.outcome.is_well_formed() => _ = read.insert(name),
            _ => {}
        }
    }
    rejected.retain(|&index, name| {
        !read.contains(name) && !ordinary.contains(&results[index].observation.gist())
    });
    rejected
}

/// The encoding that a well-formed document announces, unless that is UTF-8.
fn encoding(document: &[u8]) -> Option<String> {
    if let [0xFE, 0xFF, ..] | [0xFF, 0xFE, ..] | [0, b'<', ..] | [b'<', 0, ..] = document {
        return Some("UTF-16".into());
    }
    Some(declared_encoding(document)?.to_uppercase()).filter(|name| name != "UTF-8")
}

/// What kind of thing the first difference between two canonical outputs is in.
pub fn differing_part(Mismatch { expected, actual }: &Mismatch) -> &'static str {
    let ended = || std::iter::repeat_n("", 1);
    let mut pairs = tokens(expected).chain(ended()).zip(tokens(actual).chain(ended()));
    let starts_with_text = !actual.is_empty() && !actual.starts_with(['<', '…']);
    let (expected, actual) = pairs.find(|(one, other)| one != other).unwrap_or_default();
    let either = |start: &str| expected.starts_with(start) || actual.starts_with(start);
    let is_tag = |token: &str| token.starts_with('<');
    let only_space = without_space(expected) == without_space(actual);
    let name = |tag: &'_ str| tag.split([' ', '>']).next().map(String::from);

    if starts_with_text {
        "text before the root element"
    } else if either("<?xml ") {
        "the XML version"
    } else if expected.starts_with("<?") {
        "processing instructions"
    } else if either("<!") || either("\n") {
        "notations"
    } else if either("<?") {
        "processing instructions"
    } else if actual.matches("&amp;").count() > expected.matches("&amp;").count() {
        "references, which it leaves unexpanded"
    } else if is_tag(expected) && is_tag(actual) {
        match () {
            () if name(expected) != name(actual) => "elements",
            () if !attribute_names(expected).eq(attribute_names(actual)) => {
                "the list of attributes"
            }
            () if only_space => "the white space of attribute values",
            () => "attribute values",
        }
    } else if only_space || [expected, actual].iter().any(|it| without_space(it).is_empty()) {
        "white space and line ends"
    } else {
        "text"
    }
}

/// Canonical XML as tags and runs of text, which is easy because it escapes `<` and `>` in both.
fn tokens(xml: &str) -> impl Iterator<Item = &str> {
    let pieces = xml.split_inclusive('>').map(|it| it.split_at(it.find('<').unwrap_or(it.len())));
    pieces.flat_map(|(text, tag)| [text, tag]).filter(|token| !token.is_empty())
}

fn attribute_names(tag: &str) -> impl Iterator<Item = &str> {
    tag.split('"').step_by(2)
}

fn without_space(token: &str) -> String {
    ["&#9;", "&#10;", "&#13;", " "].iter().fold(token.into(), |rest, it| rest.replace(it, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_in_output_is_named() {
        for (expected, actual, part) in [
            ("<a>x</a>", "<a>y</a>", "text"),
            ("<a>x</a>", "<a></a>", "text"),
            ("<a></a>", "]&gt;<a></a>", "text before the root element"),
            ("<a>x&#10;</a>", "<a>x&#13;&#10;</a>", "white space and line ends"),
            ("<a>&#10;<b></b></a>", "<a><b></b></a>", "white space and line ends"),
            ("<a><b></b></a>", "<a>&amp;e;</a>", "references, which it leaves unexpanded"),
            ("<a><b></b></a>", "<a></a>", "elements"),
            ("<a b=\"1\"></a>", "<a></a>", "the list of attributes"),
            ("<a b=\"1\"></a>", "<a b=\"2\"></a>", "attribute values"),
            ("<a b=\"1 2\"></a>", "<a b=\"1&#9;2\"></a>", "the white space of attribute values"),
            ("<?p ?><a></a>", "<a></a>", "processing instructions"),
            ("<a></a>", "<a></a><?p ?>", "processing instructions"),
            ("<!DOCTYPE a [\n<!NOTATION n SYSTEM 'n'>\n]>\n<a></a>", "<a></a>", "notations"),
        ] {
            assert_eq!(differing_part(&Mismatch::new(expected, actual)), part, "{actual}");
        }
    }

    #[test]
    fn messages_that_differ_in_a_name_are_one_cause() {
        let shared = shared_wording("Entity a is not known", "Entity b is not known");
        assert_eq!(shared.unwrap(), "Entity … is not known");
        assert_eq!(shared_wording("expected name", "expected quote"), None);
        assert_eq!(shared_wording("not allowed here", "not allowed here or there"), None);
    }

    #[test]
    fn only_other_encodings_than_utf8_are_named() {
        assert_eq!(encoding(b"\xFF\xFE<\0").unwrap(), "UTF-16");
        assert_eq!(encoding(b"<?xml version='1.0' encoding = 'euc-jp'?><a/>").unwrap(), "EUC-JP");
        assert_eq!(encoding(b"<?xml version='1.0' encoding='utf-8'?><a/>"), None);
        assert_eq!(encoding(b"<?xml version='1.0'?><a encoding='x'/>"), None);
    }
}
