//! Pairs the documents of two runs, for the checks that parse one after another.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Diff, Gap, Kind, Pair, Record, Skip, document};
use crate::{Case, Origin, Outcome, TestType, checks::Label};

/// A document, by its check and its ID.
type Key = (Label, String);

/// The documents of every mode so far.
#[derive(Debug, Default)]
pub struct Documents {
    in_common: BTreeSet<Key>,
    left_out: BTreeSet<Key>,
    spoiled: BTreeSet<Key>,
    pub(super) has_coarse: bool,
}

impl Documents {
    /// How many both sides ran.
    pub fn in_common(&self) -> usize {
        self.in_common.len()
    }

    /// How many of those were compared, in every mode.
    pub fn compared(&self) -> usize {
        self.in_common.len() - self.left_out.len()
    }

    /// How many a shim spoiled.
    pub fn spoiled(&self) -> usize {
        self.spoiled.len()
    }
}

impl Diff {
    /// Compares each side's records by their IDs. `origin` says where the document of an ID is.
    pub fn add_documents(
        &mut self,
        check: Label,
        pair: Pair<'_>,
        [olds, news]: [Vec<Record<'_>>; 2],
        origin: impl Fn(&str) -> Origin,
    ) {
        let mut all = olds.iter().chain(&news).map(|it| it.observation);
        self.documents.has_coarse |= all.any(|it| it.outcome.is_answer() && !it.is_detailed());
        let mut olds: BTreeMap<_, _> = olds.into_iter().map(|it| (it.id, it)).collect();
        for new in news {
            let Some(old) = olds.remove(new.id) else {
                self.skip(new.id, Skip::OnlyNew);
                continue;
            };
            let key = || (check, new.id.to_owned());
            self.documents.in_common.insert(key());
            self.documents.spoiled.extend(old.shim_failure().or(new.shim_failure()).map(|_| key()));
            if !self.admit(old, new) {
                self.documents.left_out.insert(key());
                continue;
            }
            let chunked = self.chunked;
            let findings = document::between(old, new).filter(|it| match it.difference.kind() {
                Kind::Chunking => chunked,
                Kind::Content => pair.has_events(),
                _ => true,
            });
            self.changes.extend(findings.map(|finding| Change {
                id: new.id.into(),
                source: check.name,
                mode: pair.mode(),
                effect: finding.effect,
                difference: finding.difference,
                case: Some(Case { origin: origin(new.id), chunks: Vec::from_iter(finding.chunks) }),
            }));
            let unfed = [old, new].iter().filter_map(|it| it.chunking?.untried).min();
            unfed.into_iter().filter(|_| chunked).for_each(|it| self.skip(new.id, Skip::Unfed(it)));
        }
        olds.into_keys().for_each(|id| self.skip(id, Skip::OnlyOld));
    }

    /// Says whether a document can be compared, and lists it as skipped if not.
    fn admit(&mut self, old: Record<'_>, new: Record<'_>) -> bool {
        let both = [old.observation, new.observation];
        let untried = both.into_iter().find(|it| it.is_withheld() || it.outcome == Outcome::NotRun);
        let untried = untried.or(old.shim_failure()).or(new.shim_failure());
        let untried = untried.map(|it| Skip::Untried(it.clone().into()));
        if let Some(why) = untried.or_else(|| old.changed_input(new)) {
            self.skip(new.id, why);
            return false;
        }
        if both.iter().all(|it| it.outcome == Outcome::Unsupported) {
            // A parser that takes only text cannot be given a test of bad bytes, and need not be.
            if new.test.is_none_or(|it| matches!(it.kind, TestType::Valid | TestType::Invalid)) {
                self.gaps.insert(Gap::Documents);
            }
            self.skipped.insert(new.id.into(), Skip::Untried(new.observation.clone().into()));
            return false;
        }
        true
    }

    fn skip(&mut self, id: &str, why: Skip) {
        self.skipped.insert(id.into(), why);
        self.gaps.insert(Gap::Documents);
    }
}
