//! What changed between two runs. It holds no wording, which is the report's.

mod bisection;
mod change;
mod chunking;
mod contrast;
mod difference;
mod document;
mod documents;
mod export;
mod gap;
mod generated;
mod group;
mod profile;
mod record;
mod repeat;
mod symptom;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    ops::Range,
};

pub use bisection::{Bisection, Blame, Commit};
pub use change::{Change, Effect, Kind};
pub use contrast::{Contrast, Contraster};
pub use difference::{ContentChange, Difference, Feeding};
pub use documents::Documents;
pub use export::{Exported, Original};
pub use gap::{Gap, Need, Needs, Note, Omission, Skip, Stop};
pub use generated::{GENERATED, Generation};
pub use group::{Group, Sign};
pub use record::Record;
pub use repeat::{Repetition, Varying};
use xmlassay_events::{Library, Mode, Route};

use crate::{
    Invocation, ProcessorRun, Run, SuiteId,
    checks::{self, Label, Standing},
};

const CHUNKING: Label = Label { name: "chunking", title: "Chunking", unit: "document" };

#[derive(Debug)]
pub struct Diff {
    pub suite: SuiteId,
    pub old: Side,
    pub new: Side,
    pub modes: Vec<Mode>,
    /// Those that were compared, in the order in which they ran.
    pub routes: Vec<String>,
    pub omitted_routes: BTreeMap<Omission, BTreeSet<String>>,
    pub omitted_checks: Vec<(Label, Omission)>,
    pub stops: Vec<Stop>,
    pub documents: Documents,
    pub generation: Option<Generation>,
    /// Whether both sides were also fed in the same chunks.
    pub chunked: bool,
    /// How many of its units each check that counts no documents compared.
    pub counts: Vec<(Label, usize)>,
    /// What was to be compared and was not. A diff with any does not pass.
    pub gaps: BTreeSet<Gap>,
    pub changes: Vec<Change>,
    /// The changes by likely cause, regressions first.
    pub groups: Vec<Group>,
    pub skipped: BTreeMap<String, Skip>,
    pub notes: Vec<Note>,
    /// What only the new library exports. No program can miss it.
    pub added_symbols: Vec<String>,
    /// The shapes whose cost went from worse to linear, on which no program can have relied.
    pub now_linear: BTreeSet<&'static str>,
    pub bisection: Option<Bisection>,
}

#[derive(Debug)]
pub struct Side {
    pub name: String,
    pub library: Library,
    pub invocations: BTreeMap<Mode, Invocation>,
}

/// The two builds in one mode.
#[derive(Clone, Copy, Debug)]
pub struct Pair<'a> {
    /// The old and the new.
    pub sides: [&'a ProcessorRun; 2],
    /// The run of the new, which says where its documents are.
    pub run: &'a Run,
}

/// Why two runs have no diff.
#[derive(Debug, thiserror::Error)]
pub enum Incomparable {
    #[error("the runs are of different suites: {0} and {1}")]
    Suites(SuiteId, SuiteId),
    #[error("a run holds {}", .0.join(", "))]
    SeveralParsers(Vec<String>),
    #[error("the two sides have no mode in common")]
    Modes,
    #[error("the two sides have no document in common")]
    Documents,
}

impl Diff {
    /// Compares the one parser that each run holds, or else the one that they have in common. The
    /// other routes than `main` are still to be added, and the changes to be grouped.
    pub fn between(old: &Run, new: &Run, needs: &Needs) -> Result<Self, Incomparable> {
        if old.suite.sha256 != new.suite.sha256 && !old.tests.is_empty() && !new.tests.is_empty() {
            return Err(Incomparable::Suites(old.suite.clone(), new.suite.clone()));
        }
        let (olds, news) = (parser_of(old, new)?, parser_of(new, old)?);
        let pairs = Pair::all(old, new)?;
        let first = *pairs.first().ok_or(Incomparable::Modes)?;
        let has_other_modes = olds.len() != news.len();
        let has_main = needs.routes.as_ref().is_none_or(|it| it.has(Route::MAIN));
        let mut diff = Self {
            suite: new.suite.clone(),
            old: Side::of(&olds),
            new: Side::of(&news),
            modes: pairs.iter().map(|pair| pair.mode()).collect(),
            routes: Vec::new(),
            omitted_routes: BTreeMap::new(),
            omitted_checks: Vec::new(),
            stops: Vec::new(),
            documents: Documents::new(has_main),
            generation: None,
            chunked: has_main && pairs.iter().all(|pair| pair.is_fed_alike()),
            counts: Vec::new(),
            gaps: BTreeSet::new(),
            changes: profile::between(first, has_other_modes),
            groups: Vec::new(),
            skipped: BTreeMap::new(),
            notes: Vec::new(),
            added_symbols: Vec::new(),
            now_linear: BTreeSet::new(),
            bisection: None,
        };
        pairs.iter().for_each(|&pair| checks::diff(pair, &mut diff));
        let is_in_both_modes = |side: &BTreeMap<_, &ProcessorRun>| {
            side.get(&Mode::Validating).is_some_and(|it| it.records.checks().next().is_some())
        };
        if !has_main {
            let is_gap = needs.chunking == Need::Demanded;
            diff.omit_route(Route::MAIN, Omission::NotAsked, is_gap);
        }
        diff.add_gaps(
            first,
            is_in_both_modes(&olds) != is_in_both_modes(&news) && has_other_modes,
            needs,
        );
        Ok(diff)
    }

    /// Groups the changes as they are now. `run` is the new side's.
    pub fn group(&mut self, run: &Run) {
        self.groups = self.groups_of(0..self.changes.len(), run);
    }

    /// The groups that the changes at these places make among themselves.
    pub fn groups_of(&self, places: Range<usize>, run: &Run) -> Vec<Group> {
        let compared = self.documents.in_common() + self.generation.map_or(0, |it| it.on_routes);
        let mut groups = group::by_cause(&self.changes[places.clone()], compared, run);
        groups.iter_mut().for_each(|group| group.place += places.start);
        groups
    }

    /// Takes in the generated examples, which have been shrunk. One that has come to look like another
    /// example has that one's cause.
    pub fn take_shrunk_examples(&mut self) {
        for group in self.groups.iter().filter(|it| it.example.is_generated()) {
            self.changes[group.place] = group.example.clone();
        }
        for group in mem::take(&mut self.groups) {
            match self.groups.iter_mut().find(|it| it.can_absorb(&group)) {
                Some(known) => known.absorb(group),
                None => self.groups.push(group),
            }
        }
    }

    pub fn add_stop(&mut self, stop: Stop) {
        self.stops.push(stop);
        self.gaps.insert(Gap::Documents);
    }

    /// Whether a check that can stand for documents compared anything.
    pub fn has_other_checks(&self) -> bool {
        self.counts.iter().any(|(check, _)| !checks::IN_EVERY_DIFF.contains(check))
    }

    /// How many of its units a check that counts no documents compared.
    pub fn count_of(&self, check: Label) -> usize {
        self.counts.iter().find(|(known, _)| *known == check).map_or(0, |(_, count)| *count)
    }

    /// Records that a check compared so many of its units in one mode.
    pub fn count(&mut self, check: Label, units: usize) {
        match self.counts.iter_mut().find(|(known, _)| *known == check) {
            Some((_, most)) => *most = units.max(*most),
            None => self.counts.extend((units > 0).then_some((check, units))),
        }
    }

    /// What the diff means to a gate against changes of these kinds.
    pub fn standing(&self, kinds: &[Kind]) -> Standing {
        if self.documents.spoiled() > 0 {
            Standing::Spoiled
        } else if self.changes.iter().any(|change| kinds.contains(&change.kind())) {
            Standing::Failed
        } else if self.documents.compared() == 0 && !self.has_other_checks() {
            Standing::Unscored
        } else if self.gaps.is_empty() {
            Standing::Passed
        } else {
            Standing::Incomplete
        }
    }

    /// Accounts for the aspects that the two sides don't both have.
    fn add_gaps(&mut self, pair: Pair<'_>, has_other_modes: bool, needs: &Needs) {
        let fed = pair.sides.map(|it| !it.chunks.is_empty());
        let is_unchunked = !self.chunked && self.documents.in_common() > 0;
        let is_unasked = is_unchunked && needs.whole_only && !needs.chunking.misses(fed);
        self.omitted_checks.extend(is_unasked.then_some((CHUNKING, Omission::NotAsked)));
        let is_unchunked = is_unchunked && !is_unasked;
        let with_events = pair.sides.map(ProcessorRun::is_ranked);
        for (applies, is_gap, gap, note) in [
            (has_other_modes, needs.modes != Need::Waived, Gap::Modes, Note::OneSidedModes),
            (is_unchunked, needs.chunking.misses(fed), Gap::Chunking, Note::NoChunking { fed }),
            (!pair.has_events(), needs.content.misses(with_events), Gap::Content, Note::NoContent),
        ] {
            self.gaps.extend((applies && is_gap).then_some(gap));
            self.notes.extend(applies.then_some(note));
        }
        let lacks_delivery = needs.delivery == Need::Demanded && !pair.has_delivery();
        self.gaps.extend(lacks_delivery.then_some(Gap::Delivery));
        self.notes.extend(self.documents.has_coarse.then_some(Note::CoarseRun));
    }
}

impl<'a> Pair<'a> {
    /// One for each mode that the two runs have in common.
    pub fn all(old: &'a Run, new: &'a Run) -> Result<Vec<Self>, Incomparable> {
        let (olds, news) = (parser_of(old, new)?, parser_of(new, old)?);
        let pairs = olds.iter().filter_map(|(mode, &old)| Some([old, *news.get(mode)?]));
        Ok(pairs.map(|sides| Self { sides, run: new }).collect())
    }

    /// Whether the sides are two builds of one parser.
    pub fn is_one_parser(self) -> bool {
        self.sides[0].identity.name == self.sides[1].identity.name
    }

    pub fn mode(self) -> Mode {
        self.sides[1].mode
    }

    pub fn has_events(self) -> bool {
        self.sides.iter().all(|side| side.is_ranked())
    }

    /// Each parser has its own idea of where an event is.
    pub fn has_delivery(self) -> bool {
        self.has_events() && self.is_one_parser()
    }

    fn is_fed_alike(self) -> bool {
        let [old, new] = self.sides.map(|side| BTreeSet::from_iter(&side.chunks));
        !old.is_empty() && old == new
    }
}

impl Side {
    fn of(modes: &BTreeMap<Mode, &ProcessorRun>) -> Self {
        let identity = &modes.values().next().expect("a parser has a mode").identity;
        Self {
            name: identity.name.clone(),
            library: identity.library.clone(),
            invocations: modes.iter().map(|(&mode, run)| (mode, run.invocation())).collect(),
        }
    }
}

/// The modes of the parser in `run` that is to be compared with `other`.
fn parser_of<'a>(
    run: &'a Run,
    other: &Run,
) -> Result<BTreeMap<Mode, &'a ProcessorRun>, Incomparable> {
    let by_mode = |chosen: Vec<&'a ProcessorRun>| {
        let modes: BTreeMap<_, _> = chosen.iter().map(|&it| (it.mode, it)).collect();
        let is_one_parser = chosen.iter().all(|it| it.identity == chosen[0].identity);
        (!chosen.is_empty() && is_one_parser).then_some(modes)
    };
    let in_other = |own: &&ProcessorRun| {
        other.processors.iter().any(|it| it.identity.name == own.identity.name)
    };
    let specs = || run.processors.iter().map(|it| it.spec.clone()).collect();
    by_mode(run.processors.iter().collect())
        .or_else(|| by_mode(run.processors.iter().filter(in_other).collect()))
        .ok_or_else(|| Incomparable::SeveralParsers(specs()))
}
