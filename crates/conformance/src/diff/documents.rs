//! Pairs the documents of two runs, for the checks that parse one after another.

use std::collections::{BTreeMap, BTreeSet};

use xmlassay_events::{Mode, Route};

use super::{
    Change, Diff, Gap, Kind, Pair, Record, Skip,
    document::{self, Finding},
    repeat,
};
use crate::{
    Case, Origin, Outcome, TestType,
    checks::{Check, Label, corpus::CorpusCheck, suite::SuiteCheck},
};

/// A document, by its check and its ID.
type Key = (Label, String);

/// What the documents that are being compared have in common.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub check: Label,
    pub pair: Pair<'a>,
    pub route: Option<&'a str>,
    /// Where the document of an ID is.
    pub origin: &'a dyn Fn(&str) -> Origin,
}

/// The documents of every mode so far.
#[derive(Debug, Default)]
pub struct Documents {
    /// Whether `main` is to be compared. A saved run has it either way.
    has_main: bool,
    in_common: BTreeSet<Key>,
    left_out: BTreeSet<Key>,
    spoiled: BTreeSet<Key>,
    /// Those on which a side broke down on `main` in a mode, and which its other routes don't get.
    broken: BTreeSet<(Key, Mode)>,
    /// Those with another message or position. Most other routes would only say so again.
    reworded: BTreeSet<(Key, Kind)>,
    pub(super) has_coarse: bool,
}

impl Documents {
    pub(super) fn new(has_main: bool) -> Self {
        Self { has_main, ..Self::default() }
    }

    /// How many both sides ran.
    pub fn in_common(&self) -> usize {
        self.in_common.len()
    }

    /// How many of those were compared, in every mode.
    pub fn compared(&self) -> usize {
        self.in_common.len() - self.left_out.len()
    }

    /// How many of one check's were compared.
    pub fn compared_of(&self, check: Label) -> usize {
        self.in_common.difference(&self.left_out).filter(|(it, _)| *it == check).count()
    }

    pub(super) fn spoil(&mut self, check: Label, id: &str) {
        self.spoiled.insert((check, id.into()));
    }

    /// How many a shim spoiled.
    pub fn spoiled(&self) -> usize {
        self.spoiled.len()
    }
}

impl Diff {
    /// Compares each side's tests on a route, which is `None` for `main`.
    pub fn add_tests(
        &mut self,
        pair: Pair<'_>,
        route: Option<&str>,
        records: [Vec<Record<'_>>; 2],
    ) {
        let origin = |id: &str| Origin::Test { id: id.into(), suite: pair.run.suite_path.clone() };
        self.add_documents(
            Batch { check: SuiteCheck::LABEL, pair, route, origin: &origin },
            records,
        );
    }

    /// The same for the files of a corpus.
    pub fn add_files(
        &mut self,
        pair: Pair<'_>,
        route: Option<&str>,
        records: [Vec<Record<'_>>; 2],
    ) {
        let folder = pair.run.corpus.clone().unwrap_or_default();
        let origin = |path: &str| Origin::File { folder: folder.clone(), path: path.into() };
        self.add_documents(
            Batch { check: CorpusCheck::LABEL, pair, route, origin: &origin },
            records,
        );
    }

    fn add_documents(&mut self, batch: Batch<'_>, mut records: [Vec<Record<'_>>; 2]) {
        let key = |id: &str| (batch.check, id.to_owned());
        let (broken, mode) = (&mut self.documents.broken, batch.pair.mode());
        for side in &mut records {
            match batch.route {
                None => broken.extend(
                    Record::lost(side.iter().copied()).into_iter().map(|id| (key(id), mode)),
                ),
                Some(_) if broken.is_empty() => {}
                Some(_) => side.retain(|it| !broken.contains(&(key(it.id), mode))),
            }
        }
        if batch.route.is_none() && !self.documents.has_main {
            return;
        }
        let [olds, news] = records;
        let route = batch.route.unwrap_or(Route::MAIN);
        if !olds.is_empty() && !news.is_empty() && self.routes.iter().all(|it| it != route) {
            self.routes.push(route.into());
        }
        let mut all = olds.iter().chain(&news).map(|it| it.observation);
        self.documents.has_coarse |= all.any(|it| it.outcome.is_answer() && !it.is_detailed());
        let mut olds: BTreeMap<_, _> = olds.into_iter().map(|it| (it.id, it)).collect();
        for new in news {
            let Some(old) = olds.remove(new.id) else {
                self.skip(batch, new.id, Skip::OnlyNew);
                continue;
            };
            self.documents.in_common.insert(key(new.id));
            let failure = old.shim_failure().or(new.shim_failure());
            self.documents.spoiled.extend(failure.map(|_| key(new.id)));
            if self.admit(batch, old, new) {
                self.add_changes(batch, old, new);
            } else {
                self.documents.left_out.insert(key(new.id));
            }
        }
        olds.into_keys().for_each(|id| self.skip(batch, id, Skip::OnlyOld));
    }

    pub(super) fn add_changes(&mut self, batch: Batch<'_>, old: Record<'_>, new: Record<'_>) {
        for Finding { effect, difference, chunks } in document::between(old, new) {
            let is_wanted = match difference.kind() {
                Kind::Chunking => self.chunked,
                Kind::Content => batch.pair.has_events(),
                Kind::Delivery => batch.pair.has_delivery(),
                kind @ (Kind::Position | Kind::Message) => {
                    let key = ((batch.check, new.id.into()), kind);
                    self.documents.reworded.insert(key) || batch.route.is_none()
                }
                _ => true,
            };
            if is_wanted {
                let (origin, route) = ((batch.origin)(new.id), batch.route.map(String::from));
                let (source, mode) = (batch.check.name, batch.pair.mode());
                self.changes.push(Change {
                    case: Some(Case { origin, route, chunks: Vec::from_iter(chunks) }),
                    marks: [old, new].map(|side| repeat::mark(&difference, chunks, side)),
                    ..Change::new(new.id.into(), source, mode, effect, difference)
                });
            }
        }
        let unfed = [old, new].iter().filter_map(|it| it.chunking?.untried).min();
        if let Some(chunks) = unfed.filter(|_| self.chunked) {
            self.skip(batch, new.id, Skip::Unfed(chunks));
        }
    }

    /// Says whether a document can be compared, and lists it as skipped if not.
    fn admit(&mut self, batch: Batch<'_>, old: Record<'_>, new: Record<'_>) -> bool {
        let both = [old.observation, new.observation];
        let untried = both.into_iter().find(|it| it.is_withheld() || it.outcome == Outcome::NotRun);
        let untried = untried.or(old.shim_failure()).or(new.shim_failure());
        let untried = untried.map(|it| Skip::Untried(it.clone().into()));
        if let Some(why) = untried.or_else(|| old.changed_input(new)) {
            self.skip(batch, new.id, why);
            return false;
        }
        if both.iter().all(|it| it.outcome == Outcome::Unsupported) {
            // A parser that takes only text cannot be given a test of bad bytes, and need not be.
            if new.test.is_none_or(|it| matches!(it.kind, TestType::Valid | TestType::Invalid)) {
                self.gaps.insert(Gap::Documents);
            }
            self.list_as_skipped(batch, new.id, Skip::Untried(new.observation.clone().into()));
            return false;
        }
        true
    }

    pub(super) fn skip(&mut self, batch: Batch<'_>, id: &str, why: Skip) {
        self.list_as_skipped(batch, id, why);
        self.gaps.insert(Gap::Documents);
    }

    fn list_as_skipped(&mut self, batch: Batch<'_>, id: &str, why: Skip) {
        match batch.route {
            None => _ = self.skipped.insert(id.into(), why),
            Some(route) => {
                let on_route = || Skip::OnRoute(route.into(), why.into());
                self.skipped.entry(id.into()).or_insert_with(on_route);
            }
        }
    }
}
