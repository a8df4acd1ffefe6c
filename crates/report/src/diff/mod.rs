//! A diff in words. Its JSON is this, and every other format is made from it.

mod coverage;
mod difference;
mod markdown;
mod verdict;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use coverage::does;
pub(crate) use difference::Description;
pub use markdown::markdown;
use serde::Serialize;
pub use verdict::obstacle;
use xmlassay_conformance::{
    FORMAT, Origin, SuiteId,
    chunks::Chunks,
    diff::{self, Diff, Difference, Effect, Kind},
};
use xmlassay_events::{Library, Mode, Route};
use xmlassay_text::{counted, some_of};

use crate::{
    line_diff::{DiffLine, diff_lines},
    reproduce::{self, Shown},
    sample::Json,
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
    routes: &'a [String],
    checks: BTreeMap<&'static str, usize>,
    documents: usize,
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
}

#[derive(Debug, Serialize)]
pub struct Group<'a> {
    pub kind: Kind,
    pub effect: Effect,
    pub modes: &'a BTreeSet<Mode>,
    /// The example's.
    route: &'a str,
    pub routes: &'a [String],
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
            routes: &diff.routes,
            checks: diff.counts.iter().map(|(check, count)| (check.name, *count)).collect(),
            documents: diff.documents.in_common(),
            chunked: diff.chunked,
            swept: count("sweep"),
            probed: count("probe"),
            gaps: diff.gaps.iter().map(|&gap| verdict::gap_name(gap)).collect(),
            changes: diff.changes.iter().map(Change::of).collect(),
            groups: diff.groups.iter().map(|group| Group::of(group, diff)).collect(),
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
    fn of(change: &'a diff::Change) -> Self {
        let (summary, [old, new]) = difference::describe(&change.difference);
        let case = change.case.as_ref();
        Self {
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
            document: case.and_then(|it| match &it.origin {
                Origin::Sample(sample) => Some(Json::of(&sample.document)),
                _ => None,
            }),
        }
    }
}

impl<'a> Group<'a> {
    fn of(group: &'a diff::Group, diff: &Diff) -> Self {
        let mut example = Change::of(&group.example);
        let events = group.events.iter().flat_map(|sides| {
            let [old, new] = sides.each_ref().map(|it| Vec::from_iter(it.iter().map(|it| &**it)));
            diff_lines(&old, &new)
        });
        let mut events: Vec<_> = events.collect();
        if let (Difference::Notes(_, keys), false) = (&group.example.difference, events.is_empty())
        {
            let key = format!("{}: ", keys[0].key.name);
            [example.old, example.new] = first_values(&events, &key);
            events.clear();
        }
        events.truncate(LINES);
        Self {
            kind: example.kind,
            effect: example.effect,
            modes: &group.modes,
            route: example.route,
            routes: &group.routes,
            ids: &group.ids,
            description: group
                .test
                .as_ref()
                .map(|it| format!("{} ({})", it.description, it.clause())),
            command: command(&group.example, diff),
            events,
            example,
        }
    }

    /// The sum of a group of changes to messages or positions.
    pub fn minor(&self) -> String {
        format!("{} with {}", counted(self.ids.len(), "document"), self.example.summary)
    }

    /// How many it has of what it is about, such as "3 documents".
    pub fn size(&self) -> String {
        let unit = match self.kind {
            Kind::Interface => "name",
            Kind::Growth => "shape",
            _ => "document",
        };
        counted(self.ids.len(), unit)
    }

    /// Its documents besides its example.
    pub fn others(&self) -> String {
        some_of(&self.ids[1..])
    }

    /// Its routes, unless that is `main` alone.
    pub fn other_routes(&self) -> Option<String> {
        (self.routes != [Route::MAIN]).then(|| some_of(self.routes))
    }
}

/// Each side's value where the notes of one key first differ. Their lines begin with `key`.
fn first_values(lines: &[DiffLine], key: &str) -> [String; 2] {
    let first =
        lines.iter().skip_while(|(sign, _)| *sign == ' ').take_while(|(sign, _)| *sign != ' ');
    ['-', '+'].map(|wanted| {
        let line = first.clone().find(|(sign, _)| *sign == wanted).map(|(_, line)| line);
        line.map_or("no such note", |it| it.strip_prefix(key).unwrap_or(it)).into()
    })
}

fn command(example: &diff::Change, diff: &Diff) -> String {
    let sides = [&diff.old, &diff.new];
    let processors = sides.map(|it| it.invocations[&example.mode].clone());
    let Some(case) = &example.case else {
        let libraries = sides.map(|it| it.library.path.as_deref().unwrap_or_default());
        return match example.kind() {
            Kind::Interface => reproduce::interface(libraries, &example.id),
            _ => reproduce::claims(&processors),
        };
    };
    let shown = match (&example.difference, example.kind()) {
        (Difference::Notes(_, keys), _) => Shown::Note(&keys[0].key.name),
        (Difference::Growth(..) | Difference::AtSize { .. }, _) => Shown::Time,
        (_, Kind::Content | Kind::Chunking | Kind::Delivery) => Shown::Events,
        _ if matches!(case.origin, Origin::Sample(_)) => Shown::Events,
        _ => Shown::Nothing,
    };
    reproduce::case(case, &processors, shown)
}
