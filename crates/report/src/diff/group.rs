//! The changes of one likely cause, with their example.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use xmlassay_conformance::{
    Divergence, Invocation,
    answer::Answer,
    diff::{self, Diff, Difference, Effect, Kind},
};
use xmlassay_events::{Mode, Route};
use xmlassay_generate::Sample;
use xmlassay_text::{counted, some_of};

use super::{Blame, Change, difference::in_particular, symptoms::Symptoms};
use crate::{
    answer,
    data::listing::Listing,
    line_diff::{DiffLine, diff_lines},
    reproduce::{self, Shown},
    sample,
};

/// How many lines of events an example shows.
const LINES: usize = 10;

/// JSON leaves out a larger document.
const LARGEST: usize = 64 << 10;

/// How many of an example's files a page shows, and how many lines of each.
const FILES: usize = 5;
const HEIGHT: usize = 24;

#[derive(Debug, Serialize)]
pub struct Group<'a> {
    pub kind: Kind,
    pub effect: Effect,
    pub modes: &'a BTreeSet<Mode>,
    /// The example's.
    route: &'a str,
    pub routes: &'a [String],
    pub ids: &'a [String],
    /// How many generated documents it has besides those.
    generated: usize,
    /// What else changed, besides what its example shows.
    pub symptoms: Symptoms,
    pub example: Change<'a>,
    /// The label and the text of each file of an example that we made.
    pub files: Vec<(&'a str, String)>,
    #[serde(flatten)]
    pub blame: Option<Blame<'a>>,
    pub description: Option<String>,
    pub command: String,
    pub events: Vec<DiffLine>,
    /// The example's document, if it is a test's or the user's.
    #[serde(skip)]
    source: Option<&'a Sample>,
}

impl<'a> Group<'a> {
    pub(super) fn of(group: &'a diff::Group, symptoms: Symptoms, diff: &Diff) -> Self {
        let small = group.sample.as_ref().filter(|it| it.document.len() <= LARGEST);
        let (example, events) =
            shown(&group.example, group.divergence.as_ref(), group.events.as_ref());
        let example = example.with(small);
        Self {
            kind: example.kind,
            effect: example.effect,
            modes: &group.modes,
            route: example.route,
            routes: &group.routes,
            ids: &group.ids,
            generated: group.generated,
            symptoms,
            files: group.example.sample().map(sample::lines).unwrap_or_default(),
            blame: group.blame.as_ref().map(Blame::of),
            description: description(group),
            command: command(&group.example, diff, invocations(&group.example, diff)),
            events,
            source: group.sample.as_ref().filter(|_| group.example.sample().is_none()),
            example,
        }
    }

    /// The files of an example that we did not make.
    pub(crate) fn listings(&self) -> Vec<Listing> {
        let files = self.source.into_iter().flat_map(Sample::files).take(FILES);
        let listings = files.map(|(path, bytes)| {
            let path = if path == Sample::PATH { self.example.id } else { path };
            Listing::new(path, bytes, &BTreeMap::new(), HEIGHT)
        });
        listings.collect()
    }

    pub fn count(&self) -> usize {
        self.ids.len() + self.generated
    }

    /// The sum of a group of changes to messages or positions.
    pub fn minor(&self) -> String {
        format!("{} with {}", counted(self.count(), "document"), self.example.summary)
    }

    /// How many it has of what it is about, such as "3 documents".
    pub fn size(&self) -> String {
        let unit = match self.kind {
            Kind::Interface => "name",
            Kind::Growth => "shape",
            _ => "document",
        };
        counted(self.count(), unit)
    }

    /// Its documents besides its example.
    pub fn others(&self) -> String {
        let generated = (self.generated > 0).then(|| counted(self.generated, "generated document"));
        let named = (self.ids.len() > 1).then(|| some_of(&self.ids[1..]));
        Vec::from_iter(named.into_iter().chain(generated)).join(", and ")
    }

    /// Its routes, unless that is `main` alone.
    pub fn other_routes(&self) -> Option<String> {
        (self.routes != [Route::MAIN]).then(|| some_of(self.routes))
    }
}

/// A change in words, with what another parse of its document showed.
pub(crate) fn shown<'a>(
    change: &'a diff::Change,
    divergence: Option<&Divergence>,
    events: Option<&[Vec<String>; 2]>,
) -> (Change<'a>, Vec<DiffLine>) {
    let mut words = Change::of(change);
    if let Some(divergence) = divergence {
        words.summary = in_particular(&change.difference, divergence);
    }
    let events = events.into_iter().flat_map(|sides| {
        let [old, new] = sides.each_ref().map(|it| Vec::from_iter(it.iter().map(|it| &**it)));
        diff_lines(&old, &new)
    });
    let mut events: Vec<_> = events.collect();
    if let (Difference::Notes(_, keys), false) = (&change.difference, events.is_empty()) {
        let key = format!("{}: ", keys[0].key.name);
        [words.old, words.new] = first_values(&events, &key);
        events.clear();
    }
    events.truncate(LINES);
    (words, events)
}

/// What the example is meant to show, or what the specification makes of one that was generated.
fn description(group: &diff::Group) -> Option<String> {
    let of_test = group.test.as_ref().map(|it| format!("{} ({})", it.description, it.clause()));
    let generated = group.example.sample().filter(|_| group.example.is_generated());
    of_test.or_else(|| generated.map(|it| answer::explanation(Answer::of_sample(it))))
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

pub(crate) fn invocations(example: &diff::Change, diff: &Diff) -> [Invocation; 2] {
    [&diff.old, &diff.new].map(|it| it.invocations[&example.mode].clone())
}

pub(crate) fn command(example: &diff::Change, diff: &Diff, processors: [Invocation; 2]) -> String {
    let Some(case) = &example.case else {
        let libraries =
            [&diff.old, &diff.new].map(|it| it.library.path.as_deref().unwrap_or_default());
        return match example.kind() {
            Kind::Interface => reproduce::interface(libraries, &example.id),
            _ => reproduce::claims(&processors),
        };
    };
    let shown = match (&example.difference, example.kind()) {
        (Difference::Notes(_, keys), _) => Shown::Note(&keys[0].key.name),
        (Difference::Growth(..) | Difference::AtSize { .. }, _) => Shown::Time,
        (_, Kind::Content | Kind::Chunking | Kind::Delivery) => Shown::Events,
        (Difference::CodePoints(..), _) => Shown::Events,
        _ => Shown::Nothing,
    };
    reproduce::case(case, &processors, shown)
}
