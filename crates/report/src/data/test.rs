use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use serde::Serialize;
use xmlassay_conformance::{
    Case, Origin, Section, Suite, Test, TestType,
    suite::{Entities, FileResolver, Survey},
    twins::Twin,
};

use super::{Status, listing::Listing, processor};
use crate::reproduce::{self, Shown};

/// How many lines of a file are shown, and how many of a test's external entities.
const HEIGHT: usize = 60;
const ENTITIES: usize = 6;

#[derive(Debug, Serialize)]
pub struct View<'a> {
    pub index: usize,
    pub page: String,
    #[serde(flatten)]
    pub test: &'a Test,
    pub clause: String,
    pub section: &'static str,
    pub link: String,
    /// Whom it binds and what it needs, in words.
    pub scope: String,
    /// Whether it is one of our own tests that were run beside the suite.
    pub extra: bool,
    pub core: bool,
    /// Whether it counts for the ranking.
    pub ranked: bool,
    /// The processors that lose a point of the ranking by it.
    pub costs: Vec<usize>,
    pub disputed: bool,
    /// The document, then the external entities that it names.
    pub files: Vec<Listing>,
    pub expected_output: Option<Listing>,
    /// The changes that repair it, file by file.
    pub twin: Vec<Listing>,
    /// The gravest first.
    pub answers: Vec<Answer>,
    /// Some of the processors that it binds pass, and some don't.
    pub disagreement: bool,
}

/// Processors that did the very same with a test.
#[derive(Debug, Serialize)]
pub struct Answer {
    pub processors: Vec<usize>,
    /// The letter that marks their position in the files.
    pub mark: Option<String>,
    /// A command that shows what they did.
    pub command: String,
}

impl<'a> View<'a> {
    pub fn new(
        test: &'a Test,
        index: usize,
        extra: bool,
        page: String,
        processors: &[processor::View<'_>],
        suite: Option<&Suite>,
    ) -> Self {
        let mut answers: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for processor in processors.iter().filter(|it| !it.results.is_empty()) {
            answers.entry(&processor.results[index]).or_default().push(processor.index);
        }
        let mut answers = Vec::from_iter(answers);
        answers.sort_by_key(|&(it, ref processors)| (it.status, &it.got, it.reason, processors[0]));

        let positions: BTreeSet<_> = answers.iter().filter_map(|(it, _)| it.position).collect();
        let marks = positions.into_iter().zip(('A'..='Z').map(String::from)).collect();
        let files = suite.map(|suite| sources(test, suite)).unwrap_or_default();
        // A diagnostic doesn't say which file it is in, so each that has its position gets its mark.
        let files: Vec<_> =
            files.iter().map(|(path, bytes)| Listing::new(path, bytes, &marks, HEIGHT)).collect();
        let mark =
            |position| marks.get(&position).filter(|it| files.iter().any(|file| file.has_mark(it)));

        let scored = || answers.iter().map(|(it, _)| it.status).filter(|it| it.is_scored());
        let loses_point = |processor: &&processor::View<'_>| {
            processor.run.results().get(index).is_some_and(|it| it.costs_point(test))
        };
        let output = suite.zip(test.output.as_ref()).and_then(|(suite, path)| {
            Some(Listing::new(path, &suite.files.read(path).ok()?, &BTreeMap::new(), HEIGHT))
        });
        Self {
            index,
            page,
            test,
            clause: test.clause(),
            section: Section::of(test).key(),
            link: Section::link(test),
            scope: scope(test),
            extra,
            core: test.is_core() && !extra,
            ranked: test.is_core(),
            costs: processors.iter().filter(loses_point).map(|it| it.index).collect(),
            disputed: test.is_disputed(),
            expected_output: output,
            twin: suite.and_then(|suite| patches(test, suite)).unwrap_or_default(),
            disagreement: scored().any(|it| it == Status::Pass)
                && scored().any(|it| it != Status::Pass),
            answers: (answers.into_iter())
                .map(|(result, group)| Answer {
                    command: command(test, index, group.iter().map(|&at| &processors[at])),
                    processors: group,
                    mark: result.position.and_then(mark).cloned(),
                })
                .collect(),
            files,
        }
    }
}

/// For processors that did the very same, and so had their fault in the same chunks, if any.
fn command<'a>(
    test: &Test,
    index: usize,
    group: impl Iterator<Item = &'a processor::View<'a>>,
) -> String {
    let group = Vec::from_iter(group);
    let origin = Origin::Test { id: test.id.clone(), suite: group[0].suite_path.cloned() };
    let fault = group[0].run.results()[index].decisive_chunks();
    let case = Case { chunks: Vec::from_iter(fault.map(|it| it.chunks)), ..origin.into() };
    let invocations: Vec<_> = group.iter().map(|it| it.run.invocation()).collect();
    reproduce::case(&case, &invocations, Shown::Nothing)
}

fn scope(test: &Test) -> String {
    let editions: Vec<_> = test.editions.iter().map(ToString::to_string).collect();
    let entities = match test.entities {
        Entities::Both => "general and parameter",
        kind => kind.as_str(),
    };
    let limits = [
        (test.is_core(), "binds every processor".into()),
        (!test.versions.is_empty(), format!("XML {}", test.versions.join(" and "))),
        (!editions.is_empty(), format!("edition {}", editions.join(", "))),
        (test.is_about_namespaces(), "with namespaces".into()),
        (!test.namespaces, "without namespaces".into()),
        (test.entities != Entities::None, format!("needs external {entities} entities")),
        (test.kind == TestType::Error, "not scored".into()),
    ];
    let limits = limits.into_iter().filter_map(|(applies, words)| applies.then_some(words));
    limits.collect::<Vec<_>>().join("; ")
}

fn patches(test: &Test, suite: &Suite) -> Option<Vec<Listing>> {
    let patch = |(path, new): &(String, Vec<u8>)| {
        Some(Listing::patch(path, &suite.files.read(path).ok()?, new))
    };
    Twin::of(test, suite)?.files.iter().map(patch).collect()
}

/// The document and its first few entities.
fn sources<'a>(test: &Test, suite: &'a Suite) -> Vec<(String, Cow<'a, [u8]>)> {
    let Ok(document) = suite.files.read(&test.path) else { return Vec::new() };
    let mut files =
        Survey::by_text(&FileResolver::strict(&suite.files), &test.path, &document).files;
    files.truncate(if test.entities == Entities::None { 0 } else { ENTITIES });
    files.insert(0, (test.path.clone(), document));
    files
}
