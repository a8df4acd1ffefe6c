//! What changed between two runs.

mod change;
mod chunking;
mod document;
mod gap;
mod group;
mod probe;
mod profile;
mod record;
mod sweep;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
pub use change::{Change, Effect, Kind, Source};
pub use gap::{Gap, Need, Needs};
pub use group::Group;
use probe::Difference;
use record::Record;
use serde::Serialize;
use xmlassay_events::{Library, Mode};

use crate::{FORMAT, Outcome, ProcessorRun, Run, SuiteId, TestType, probe::ProbeResult};

#[derive(Debug, Serialize)]
pub struct Diff {
    pub format: u32,
    pub suite: SuiteId,
    pub old: Side,
    pub new: Side,
    pub modes: Vec<Mode>,
    /// How many documents both sides ran.
    pub documents: usize,
    /// Whether both sides were also fed in the same chunks.
    pub chunked: bool,
    /// How many pairs of code point and context both sides judged in a sweep.
    pub swept: usize,
    /// How many probes both sides ran.
    pub probed: usize,
    /// What was to be compared and was not. A diff with any does not pass.
    pub gaps: BTreeSet<Gap>,
    pub changes: Vec<Change>,
    /// The changes by likely cause, regressions first.
    pub groups: Vec<Group>,
    /// The documents that could not be compared, and why.
    pub skipped: BTreeMap<String, String>,
    /// How many of those a shim spoiled.
    pub shim_errors: usize,
    /// What else was not compared.
    pub notes: Vec<String>,
    /// How many documents were compared in every mode.
    #[serde(skip)]
    pub compared: usize,
}

#[derive(Debug, Serialize)]
pub struct Side {
    pub name: String,
    pub library: Library,
    /// How the command line names each mode.
    pub specs: BTreeMap<Mode, String>,
}

impl Diff {
    /// Compares the one parser that each run holds, or else the one that they have in common.
    pub fn between(old: &Run, new: &Run, needs: Needs) -> Result<Self> {
        ensure!(
            old.suite.sha256 == new.suite.sha256 || old.tests.is_empty() || new.tests.is_empty(),
            "the runs are of different suites: {} and {}",
            old.suite,
            new.suite
        );
        let (olds, news) = (parser_of(old, new)?, parser_of(new, old)?);
        let mut diff = Self {
            format: FORMAT,
            suite: new.suite.clone(),
            old: Side::of(&olds),
            new: Side::of(&news),
            modes: olds.keys().copied().filter(|mode| news.contains_key(mode)).collect(),
            documents: 0,
            chunked: true,
            swept: 0,
            probed: 0,
            gaps: BTreeSet::new(),
            changes: Vec::new(),
            groups: Vec::new(),
            skipped: BTreeMap::new(),
            shim_errors: 0,
            notes: Vec::new(),
            compared: 0,
        };
        ensure!(!diff.modes.is_empty(), "the two sides have no mode in common");
        let pairs: Vec<_> = diff.modes.iter().map(|mode| [olds[mode], news[mode]]).collect();
        let has_other_modes = olds.len() != news.len();
        diff.changes = profile::between(pairs[0][0], pairs[0][1], has_other_modes);
        diff.chunked = pairs.iter().all(|[old, new]| {
            !old.chunks.is_empty()
                && BTreeSet::from_iter(&old.chunks) == BTreeSet::from_iter(&new.chunks)
        });
        diff.add_documents(&pairs);
        for &[old, new] in &pairs {
            diff.add_sweeps(old, new);
            diff.add_probes(old, new);
        }
        ensure!(
            diff.documents + diff.swept + diff.probed > 0,
            "the two sides have no document in common"
        );
        diff.groups = group::by_cause(&diff.changes, new);
        diff.add_gaps(pairs[0], has_other_modes, needs);
        Ok(diff)
    }

    pub fn has_any(&self, kinds: &[Kind]) -> bool {
        self.changes.iter().any(|change| kinds.contains(&change.kind))
    }

    fn add_documents(&mut self, pairs: &[[&ProcessorRun; 2]]) {
        let (mut left_out, mut spoiled) = (BTreeSet::new(), BTreeSet::new());
        let mut in_common = BTreeSet::new();
        for &[old, new] in pairs {
            let key = |it: &Record<'_>| (it.source, it.id.to_owned());
            let mut olds: BTreeMap<_, _> = Record::all(old).map(|it| (key(&it), it)).collect();
            for after in Record::all(new) {
                let Some(before) = olds.remove(&key(&after)) else {
                    self.skip(after.id, "only the new side ran it".into());
                    continue;
                };
                in_common.insert(key(&after));
                if before.shim_failure().or(after.shim_failure()).is_some() {
                    spoiled.insert(key(&after));
                }
                if !self.add_document(before, after, [old, new]) {
                    left_out.insert(key(&after));
                }
            }
            olds.values().for_each(|it| self.skip(it.id, "only the old side ran it".into()));
        }
        (self.documents, self.shim_errors) = (in_common.len(), spoiled.len());
        self.compared = in_common.len() - left_out.len();
    }

    /// Adds the changes in one document, and says whether it could be compared.
    fn add_document(&mut self, old: Record<'_>, new: Record<'_>, runs: [&ProcessorRun; 2]) -> bool {
        let both = [old.observation, new.observation];
        let untried = both.into_iter().find(|it| it.is_withheld() || it.outcome == Outcome::NotRun);
        let obstacle = untried.or(old.shim_failure()).or(new.shim_failure());
        let why = obstacle.map(|it| it.explanation().unwrap_or(it.outcome.to_string()));
        let changed = || Some(format!("{} changed between the runs", old.changed_input(new)?));
        if let Some(why) = why.or_else(changed) {
            self.skip(new.id, why);
            return false;
        }
        if both.iter().all(|it| it.outcome == Outcome::Unsupported) {
            // A parser that takes only text cannot be given a test of bad bytes, and need not be.
            if new.test.is_none_or(|it| matches!(it.kind, TestType::Valid | TestType::Invalid)) {
                self.gaps.insert(Gap::Documents);
            }
            let why = new.observation.explanation().unwrap_or("unsupported".into());
            self.skipped.insert(new.id.into(), why);
            return false;
        }
        let (chunked, with_events) = (self.chunked, runs.iter().all(|it| it.is_ranked()));
        let changes = document::between(old, new, runs[1].mode);
        self.changes.extend(changes.filter(|change| match change.kind {
            Kind::Chunking => chunked,
            Kind::Content => with_events,
            _ => true,
        }));
        let untried = [old, new].iter().filter_map(|it| it.chunking?.untried).min();
        if let Some(chunks) = untried.filter(|_| chunked) {
            let why =
                format!("the parser broke down too often to be fed from --chunks {chunks} on");
            self.skip(new.id, why);
        }
        true
    }

    fn skip(&mut self, id: &str, why: String) {
        self.skipped.insert(id.into(), why);
        self.gaps.insert(Gap::Documents);
    }

    fn add_sweeps(&mut self, old: &ProcessorRun, new: &ProcessorRun) {
        let [before, after] =
            [old, new].map(|it| it.sweep.as_ref().map_or(&[][..], |it| &it.lanes));
        let (mut swept, mut one_sided) = (0, 0);
        for &lane in after.iter().filter(|lane| before.contains(lane)) {
            let compared = sweep::between(old, new, lane);
            self.changes.extend(compared.changes);
            swept += compared.by_both;
            one_sided += compared.by_one;
        }
        self.swept = self.swept.max(swept);
        let is_cut_short = [old, new].iter().flat_map(|it| &it.sweep).any(|it| !it.is_complete());
        for (applies, why) in [
            (before != after, "only one side swept some contexts"),
            (one_sided > 0, "only one side judged some code points"),
            (is_cut_short, "a sweep could not be completed"),
        ] {
            if applies {
                self.miss(Gap::Sweep, true, format!("In {} mode, {why}.", new.mode));
            }
        }
    }

    fn add_probes(&mut self, old: &ProcessorRun, new: &ProcessorRun) {
        let mut paired = 0;
        for after in &new.probes {
            let Some(before) = old.probes.iter().find(|it| it.name == after.name) else { continue };
            paired += 1;
            if [before.result, after.result].contains(&ProbeResult::ShimError) {
                self.gaps.insert(Gap::Probes);
            }
            match probe::between(before, after) {
                Some(Difference::Change(change)) => self.changes.push(*change),
                Some(Difference::Note(note)) => self.notes.push(note),
                None => {}
            }
        }
        self.probed += paired;
        if let unpaired @ 1.. = (old.probes.len() + new.probes.len()).saturating_sub(2 * paired) {
            self.miss(Gap::Probes, true, format!("Probes that only one side ran: {unpaired}."));
        }
    }

    /// Accounts for the aspects that the two sides don't both have.
    fn add_gaps(&mut self, sides: [&ProcessorRun; 2], has_other_modes: bool, needs: Needs) {
        if has_other_modes && self.documents + self.swept > 0 {
            let note = "Only one side has both modes.";
            self.miss(Gap::Modes, needs.modes != Need::Waived, note.into());
        }
        if !self.chunked && self.documents > 0 {
            let note = "Chunking was not compared, which takes the same chunks on both sides.";
            let fed = sides.map(|it| !it.chunks.is_empty());
            self.miss(Gap::Chunking, needs.chunking.misses(fed), note.into());
        }
        let with_events = sides.map(ProcessorRun::is_ranked);
        if with_events.contains(&false) {
            let note = "Content was not compared: a side reports no events.";
            self.miss(Gap::Content, needs.content.misses(with_events), note.into());
        }
        let mut records = sides.into_iter().flat_map(Record::all).map(|it| it.observation);
        if records.any(|it| it.outcome.is_answer() && !it.is_detailed()) {
            let note = "A run that xmlassay 0.1.0 saved holds no order of events, and only the \
                first fault in chunks of each document. Save it again to compare the rest.";
            self.notes.push(note.into());
        }
    }

    fn miss(&mut self, gap: Gap, is_needed: bool, note: String) {
        self.gaps.extend(is_needed.then_some(gap));
        self.notes.push(note);
    }
}

impl Side {
    fn of(modes: &BTreeMap<Mode, &ProcessorRun>) -> Self {
        let identity = &modes.values().next().expect("a parser has a mode").identity;
        Self {
            name: identity.name.clone(),
            library: identity.library.clone(),
            specs: modes.iter().map(|(&mode, run)| (mode, run.spec.clone())).collect(),
        }
    }
}

/// The modes of the parser in `run` that is to be compared with `other`.
fn parser_of<'a>(run: &'a Run, other: &Run) -> Result<BTreeMap<Mode, &'a ProcessorRun>> {
    let by_mode = |chosen: Vec<&'a ProcessorRun>| {
        let modes: BTreeMap<_, _> = chosen.iter().map(|&it| (it.mode, it)).collect();
        let is_one_parser = chosen.iter().all(|it| it.identity == chosen[0].identity);
        (!chosen.is_empty() && is_one_parser).then_some(modes)
    };
    let in_other = |own: &&ProcessorRun| {
        other.processors.iter().any(|it| it.identity.name == own.identity.name)
    };
    let found = by_mode(run.processors.iter().collect())
        .or_else(|| by_mode(run.processors.iter().filter(in_other).collect()));
    let Some(modes) = found else {
        let specs: Vec<_> = run.processors.iter().map(|it| it.spec.as_str()).collect();
        bail!("a run holds {}: choose one with --processor", specs.join(", "));
    };
    Ok(modes)
}
