//! A diff in words. Its JSON is this, and every other format is made from it.

mod difference;
mod markdown;
mod verdict;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use difference::Description;
pub use markdown::markdown;
use serde::Serialize;
pub use verdict::obstacle;
use xmlassay_conformance::{
    FORMAT, Origin, SuiteId,
    chunks::Chunks,
    diff::{self, Diff, Effect, Kind},
};
use xmlassay_events::{Library, Mode};
use xmlassay_text::{counted, some_of};

use crate::{
    line_diff::{DiffLine, diff_lines},
    reproduce,
};

/// How many lines of events an example shows.
const LINES: usize = 10;

#[derive(Debug, Serialize)]
pub struct View<'a> {
    format: u32,
    suite: &'a SuiteId,
    pub old: Side<'a>,
    pub new: Side<'a>,
    modes: &'a [Mode],
    documents: usize,
    chunked: bool,
    swept: usize,
    probed: usize,
    gaps: Vec<&'static str>,
    changes: Vec<Change<'a>>,
    pub groups: Vec<Group<'a>>,
    pub skipped: BTreeMap<&'a str, String>,
    shim_errors: usize,
    pub notes: Vec<String>,
    /// Such as "2 regressions, 1 fix".
    #[serde(skip)]
    pub headline: String,
    /// What was compared and what was not, to follow the headline.
    #[serde(skip)]
    pub scope: String,
}

#[derive(Debug, Serialize)]
pub struct Side<'a> {
    name: &'a str,
    library: &'a Library,
    specs: BTreeMap<Mode, &'a str>,
}

#[derive(Debug, Serialize)]
pub struct Change<'a> {
    pub id: &'a str,
    pub mode: Mode,
    kind: Kind,
    effect: Effect,
    source: &'static str,
    pub summary: String,
    pub old: String,
    pub new: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    chunks: Option<Chunks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    document: Option<&'a str>,
}

#[derive(Debug, Serialize)]
pub struct Group<'a> {
    pub kind: Kind,
    pub effect: Effect,
    pub modes: &'a BTreeSet<Mode>,
    pub ids: &'a [String],
    pub example: Change<'a>,
    pub description: Option<String>,
    pub command: String,
    pub events: Vec<DiffLine>,
}

impl<'a> View<'a> {
    pub fn of(diff: &'a Diff) -> Self {
        let count = |name| diff.counts.iter().find(|it| it.0.name == name).map_or(0, |it| it.1);
        Self {
            format: FORMAT,
            suite: &diff.suite,
            old: Side::of(&diff.old),
            new: Side::of(&diff.new),
            modes: &diff.modes,
            documents: diff.documents.in_common(),
            chunked: diff.chunked,
            swept: count("sweep"),
            probed: count("probe"),
            gaps: diff.gaps.iter().map(|&gap| verdict::gap_name(gap)).collect(),
            changes: diff.changes.iter().map(Change::of).collect(),
            groups: diff.groups.iter().map(|group| Group::of(group, diff)).collect(),
            skipped: diff.skipped.iter().map(|(id, why)| (&**id, verdict::skip(why))).collect(),
            shim_errors: diff.documents.spoiled(),
            notes: diff.notes.iter().map(verdict::note).collect(),
            headline: verdict::headline(diff),
            scope: verdict::scope(diff),
        }
    }

    /// The first few documents that were not compared for each reason, and the reason.
    pub fn skipped_by_reason(&self) -> Vec<(String, &str)> {
        let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (id, why) in &self.skipped {
            by_reason.entry(why).or_default().push(id);
        }
        by_reason.into_iter().map(|(why, ids)| (some_of(&ids), why)).collect()
    }
}

impl<'a> Side<'a> {
    fn of(side: &'a diff::Side) -> Self {
        let specs = side.invocations.iter().map(|(&mode, it)| (mode, it.spec.as_str()));
        Self { name: &side.name, library: &side.library, specs: specs.collect() }
    }

    /// The build, by all that tells it from another.
    pub fn build(&self) -> String {
        let Library { version, package, path, sha256, .. } = self.library;
        let digest = sha256.as_ref().map(|sha256| format!("SHA-256 {sha256:.12}"));
        let facts: Vec<_> = [package.clone(), path.clone(), digest].into_iter().flatten().collect();
        let name = format!("{} {version}", self.name);
        if facts.is_empty() { name } else { format!("{name} ({})", facts.join(", ")) }
    }
}

impl<'a> Change<'a> {
    fn of(change: &'a diff::Change) -> Self {
        let (summary, [old, new]) = difference::describe(&change.difference);
        let case = change.case.as_ref();
        Self {
            id: &change.id,
            mode: change.mode,
            kind: change.kind(),
            effect: change.effect,
            source: change.source,
            summary,
            old,
            new,
            chunks: case.and_then(|it| it.chunks.first().copied()),
            document: case.and_then(|it| match &it.origin {
                Origin::Generated(document) => Some(document.as_str()),
                _ => None,
            }),
        }
    }
}

impl<'a> Group<'a> {
    fn of(group: &'a diff::Group, diff: &Diff) -> Self {
        let (example, kind) = (Change::of(&group.example), group.example.kind());
        let processors = [&diff.old, &diff.new].map(|it| it.invocations[&example.mode].clone());
        let with_events = example.document.is_some()
            || matches!(kind, Kind::Content | Kind::Chunking | Kind::Position);
        let events = group.events.iter().flat_map(|sides| {
            let [old, new] = sides.each_ref().map(|it| Vec::from_iter(it.iter().map(|it| &**it)));
            diff_lines(&old, &new)
        });
        Self {
            kind,
            effect: example.effect,
            modes: &group.modes,
            ids: &group.ids,
            description: group
                .test
                .as_ref()
                .map(|it| format!("{} ({})", it.description, it.clause())),
            command: match &group.example.case {
                Some(case) => reproduce::case(case, &processors, with_events),
                None => reproduce::claims(&processors),
            },
            events: events.take(LINES).collect(),
            example,
        }
    }

    /// The sum of a group of changes to messages or positions.
    pub fn minor(&self) -> String {
        format!("{} with {}", counted(self.ids.len(), "document"), self.example.summary)
    }

    /// Its documents besides its example.
    pub fn others(&self) -> String {
        some_of(&self.ids[1..])
    }
}
