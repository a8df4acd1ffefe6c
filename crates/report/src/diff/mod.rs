//! A diff in words. Its JSON is this, and every other format is made from it.

mod bisection;
mod coverage;
mod difference;
mod group;
mod markdown;
mod symptoms;
mod verdict;

use std::collections::BTreeMap;

pub use bisection::{Bisection, Blame};
pub(crate) use coverage::does;
pub(crate) use difference::{Description, describe};
pub use group::Group;
pub(crate) use group::{command, invocations, shown};
pub use markdown::markdown;
use serde::Serialize;
pub use symptoms::Symptoms;
pub use verdict::obstacle;
use xmlassay_conformance::{
    FORMAT, SuiteId,
    chunks::Chunks,
    diff::{self, Diff, Effect, Kind},
};
use xmlassay_events::{Library, Mode};
use xmlassay_generate::Sample;
use xmlassay_text::some_of;

use crate::sample::Json;

#[derive(Debug, Serialize)]
pub struct View<'a> {
    format: u32,
    suite: &'a SuiteId,
    pub old: Side<'a>,
    pub new: Side<'a>,
    modes: &'a [Mode],
    routes: &'a [String],
    checks: BTreeMap<&'static str, usize>,
    documents: usize,
    generated: usize,
    seed: Option<u64>,
    chunked: bool,
    swept: usize,
    probed: usize,
    gaps: Vec<&'static str>,
    changes: Vec<Change<'a>>,
    pub groups: Vec<Group<'a>>,
    pub skipped: BTreeMap<&'a str, String>,
    shim_errors: usize,
    added_symbols: &'a [String],
    /// That a build hangs or crashes on most documents.
    pub stops: Vec<String>,
    pub notes: Vec<String>,
    /// What ran and what did not, as labelled lines.
    pub coverage: Vec<(&'static str, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bisection: Option<Bisection<'a>>,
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
    route: &'a str,
    kind: Kind,
    effect: Effect,
    source: &'static str,
    pub summary: String,
    pub old: String,
    pub new: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    chunks: Option<Chunks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    document: Option<Json<'a>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    entities: BTreeMap<&'a str, Json<'a>>,
}

impl<'a> View<'a> {
    pub fn of(diff: &'a Diff) -> Self {
        let count = |name| diff.counts.iter().find(|it| it.0.name == name).map_or(0, |it| it.1);
        let shown = diff.changes.iter().filter(|it| !it.is_generated() || it.is_shrunk);
        let groups = diff.groups.iter().zip(Symptoms::of(&diff.groups));
        Self {
            format: FORMAT,
            suite: &diff.suite,
            old: Side::of(&diff.old),
            new: Side::of(&diff.new),
            modes: &diff.modes,
            routes: &diff.routes,
            checks: diff.counts.iter().map(|(check, count)| (check.name, *count)).collect(),
            documents: diff.documents.in_common(),
            generated: diff.generated(),
            seed: diff.generation.map(|it| it.seed),
            bisection: diff.bisection.as_ref().map(Bisection::of),
            chunked: diff.chunked,
            swept: count("sweep"),
            probed: count("probe"),
            gaps: diff.gaps.iter().map(|&gap| verdict::gap_name(gap)).collect(),
            changes: shown.map(Change::of).collect(),
            groups: groups.map(|(group, symptoms)| Group::of(group, symptoms, diff)).collect(),
            skipped: diff.skipped.iter().map(|(id, why)| (&**id, verdict::skip(why))).collect(),
            shim_errors: diff.documents.spoiled(),
            added_symbols: &diff.added_symbols,
            stops: diff.stops.iter().map(coverage::stop).collect(),
            notes: verdict::notes(diff),
            coverage: coverage::lines(diff),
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

    pub fn build(&self) -> String {
        build(self.name, self.library)
    }
}

/// A build, by all that tells it from another.
pub(crate) fn build(name: &str, library: &Library) -> String {
    let Library { version, package, path, sha256, .. } = library;
    let digest = sha256.as_ref().map(|sha256| format!("SHA-256 {sha256:.12}"));
    let facts: Vec<_> = [package.clone(), path.clone(), digest].into_iter().flatten().collect();
    let name = format!("{name} {version}");
    if facts.is_empty() { name } else { format!("{name} ({})", facts.join(", ")) }
}

impl<'a> Change<'a> {
    pub(crate) fn of(change: &'a diff::Change) -> Self {
        let (summary, [old, new]) = difference::describe(&change.difference);
        let case = change.case.as_ref();
        let bare = Self {
            id: &change.id,
            mode: change.mode,
            route: change.route(),
            kind: change.kind(),
            effect: change.effect,
            source: change.source,
            summary,
            old,
            new,
            chunks: case.and_then(|it| it.chunks.first().copied()),
            document: None,
            entities: BTreeMap::new(),
        };
        bare.with(change.sample())
    }

    fn with(self, sample: Option<&'a Sample>) -> Self {
        let Some(sample) = sample else { return self };
        Self {
            document: Some(Json::of(&sample.document)),
            entities: Json::of_entities(sample),
            ..self
        }
    }
}
