//! Looks for one parser's faults with generated documents, and keeps a shrunk example of each cause.

mod causes;
mod examiner;
mod panel;
mod reading;
mod search;

use std::collections::{BTreeMap, BTreeSet};

pub use examiner::{Examiner, Wrong};
pub use panel::{PANEL_SIZE, Panel};
pub use reading::{Item, ItemName, Misreading};
pub use search::Search;
use xmlassay_events::{Identity, Mode};
use xmlassay_generate::{Family, Sample};

use crate::{Breakdowns, Invocation, answer::Freedom, checks::Standing, keywords};

keywords! {
    Fault {
        /// It accepted a document that is not well-formed.
        Accepted = "accepted",
        /// It rejected one that is.
        Rejected = "rejected",
        /// It gave other elements, attributes, text or instructions than the document has.
        Content = "content",
        Crash = "crash",
        Timeout = "timeout",
        Limit = "limit",
    }
}

impl Fault {
    pub fn is_breakdown(self) -> bool {
        self >= Self::Crash
    }
}

/// All that was found in one parser.
#[derive(Clone, Debug)]
pub struct Hunt {
    pub identity: Identity,
    /// The names of the parsers that confirm its faults. There are none or three.
    pub panel: Vec<String>,
    pub passes: Vec<Pass>,
    pub findings: Vec<Finding>,
}

/// The documents, as they went in one mode and on one route.
#[derive(Clone, Debug)]
pub struct Pass {
    pub invocation: Invocation,
    pub mode: Mode,
    pub route: String,
    pub counts: Counts,
    /// Why the parser was given no more.
    pub stop: Option<Breakdowns>,
}

/// How many documents came to each end.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    /// The answer was known, whether or not the parser gave it.
    pub judged: usize,
    /// Only a breakdown would have counted.
    pub free: BTreeMap<Freedom, usize>,
    /// The parser gave another answer than ours, but so did too many of the panel.
    pub disputed: usize,
    /// They could not be put to the parser.
    pub unsupported: usize,
    /// The shim failed.
    pub spoiled: usize,
    /// Of those that were judged, how many had a cause whose example did not show it again.
    pub varying: usize,
}

/// One cause.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The place of the first pass that showed it, and those of the later ones that did.
    pub pass: usize,
    pub later_passes: BTreeSet<usize>,
    /// How many documents showed it in the first.
    pub count: usize,
    pub example: Suspect,
    /// Otherwise shrinking was cut short, by an interrupt or because each trial hung.
    pub is_shrunk: bool,
}

/// A document that a parser got wrong.
#[derive(Clone, Debug)]
pub struct Suspect {
    pub sample: Sample,
    pub family: Family,
    pub wrong: Wrong,
    /// The names of those of the panel that did not give the right answer either.
    pub dissenters: Vec<String>,
}

impl Counts {
    fn is_complete(&self, documents: usize) -> bool {
        self.total() == documents && self.unsupported < documents && self.varying == 0
    }

    pub fn total(&self) -> usize {
        self.judged
            + self.free.values().sum::<usize>()
            + self.disputed
            + self.unsupported
            + self.spoiled
    }
}

impl Hunt {
    /// What it means to a gate, if each pass was to have so many documents.
    pub fn standing(&self, documents: usize) -> Standing {
        let any = |holds: &dyn Fn(&Pass) -> bool| self.passes.iter().any(holds);
        if any(&|it| it.counts.spoiled > 0) {
            Standing::Spoiled
        } else if !self.findings.is_empty() {
            Standing::Failed
        } else if any(&|it| !it.counts.is_complete(documents)) {
            Standing::Incomplete
        } else {
            Standing::Passed
        }
    }
}
