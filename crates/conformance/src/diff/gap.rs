//! What a diff was to compare, and could not.

use xmlassay_events::Mode;

use crate::{
    Breakdowns, Observation,
    checks::{Label, probe::Remark, route::RouteChoice, sweep::Shortcoming},
    chunks::Chunks,
};

/// Something that a diff did not compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Some or all of those that were skipped.
    Documents,
    /// One side ran in a mode that the other did not.
    Modes,
    Chunking,
    Content,
    Delivery,
    /// A part of this check.
    Check(Label),
}

/// Why a document was not compared, or not in full.
#[derive(Clone, Debug)]
pub enum Skip {
    OnlyOld,
    OnlyNew,
    FileChanged,
    EntityChanged(String),
    /// A parser had no say, as this shows.
    Untried(Box<Observation>),
    /// The parser broke down too often to be given this feeding, and those after it.
    Unfed(Chunks),
    /// It was left out on this route, and not on `main`.
    OnRoute(String, Box<Skip>),
}

/// Why a route or a check was not compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    NotAsked,
    /// A saved run lacks it.
    NotSaved,
    /// A side is a saved run, which can be given no new document.
    NotLive,
    /// A build broke down too often.
    Stopped,
    /// The sides are two parsers, and not two builds of one.
    OtherParser,
    /// A saved run was made with another version of our shim.
    OtherShim,
    /// A side's shim knows nothing of routes.
    NoRoutes,
    /// A side is no shared library.
    NoLibrary,
    /// The check ran, and the sides' results have nothing in common.
    NoResults,
}

/// What the reader of a diff must know.
#[derive(Clone, Debug)]
pub enum Note {
    OneSidedModes,
    /// With it, which sides were fed in chunks at all.
    NoChunking {
        fed: [bool; 2],
    },
    NoContent,
    /// The changes could not be run again on a side that is a saved run.
    NotRepeated,
    /// A saved run lacks the [details](Observation::is_detailed).
    CoarseRun,
    /// The corpus of a saved run was not asked for.
    UnnamedCorpus,
    /// So many files of the corpus name an entity that it lacks, such as this one.
    Unserved {
        files: usize,
        example: String,
    },
    /// Two builds ran under one name, so no command can show both.
    OneName,
    /// So many of a side's results were not the same when they were run again, such as this one.
    Varies {
        is_new: bool,
        count: usize,
        id: String,
        route: String,
    },
    Sweep(Mode, Shortcoming),
    Probe(Remark),
}

/// A build that was given no more documents.
#[derive(Clone, Debug)]
pub struct Stop {
    pub is_new: bool,
    pub route: String,
    pub breakdowns: Breakdowns,
}

/// How much it matters that an aspect is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Waived,
    /// It must be compared unless neither side has it.
    Usual,
    Demanded,
}

impl Need {
    /// Whether it is a gap that the aspect was not compared, given which sides have it.
    pub(super) fn misses(self, sides: [bool; 2]) -> bool {
        self == Self::Demanded || self == Self::Usual && sides.contains(&true)
    }
}

/// What the caller wants compared.
#[derive(Clone, Debug)]
pub struct Needs {
    pub modes: Need,
    pub chunking: Need,
    /// Chunks were turned off.
    pub whole_only: bool,
    pub content: Need,
    pub delivery: Need,
    /// `None` is all that the two sides have.
    pub routes: Option<RouteChoice>,
    /// Which sides are saved runs, and so can be asked nothing more.
    pub saved: [bool; 2],
}
