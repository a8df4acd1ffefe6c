//! The checks: each way in which a parser is put to the test.
//!
//! To add one, write a module that implements [`Check`], and name it in the list below. It is
//! then run, saved, merged, gated and diffed. `docs/architecture.md` says what more it may have.

pub mod corpus;
pub mod extra;
pub mod growth;
pub mod interface;
mod list;
pub mod probe;
pub mod route;
mod ruling;
pub mod suite;
pub mod sweep;

use anyhow::Result;
pub use ruling::{About, Ruling, Standing};
use xmlassay_events::{Interface, Meter};

use crate::{
    FileResult, ProcessorRun, Run, Runner, TestResult,
    baseline::Baseline,
    diff::{Diff, Pair},
};

// Each is the field of its plan, the check, and the field and the type of its record in the run file.
list::checks! {
    suite: suite::SuiteCheck =>
        results: Vec<TestResult>,
    extra: extra::ExtraCheck =>
        /// One for each test of the run's `extra`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        extra: Vec<TestResult>,
    corpus: corpus::CorpusCheck =>
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        corpus: Vec<FileResult>,
    routes: route::RouteCheck =>
        /// Those besides `main`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        route_runs: Vec<route::RouteRun>,
    interface: interface::InterfaceCheck =>
        #[serde(default, skip_serializing_if = "Option::is_none")]
        interface: Option<Interface>,
    growth: growth::GrowthCheck =>
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        growth: Vec<growth::Curve>,
    sweep: sweep::SweepCheck =>
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sweep: Option<sweep::Sweep>,
    probe: probe::ProbeCheck =>
        /// The probes that apply. Those that feed chunks need a profile with `chunks`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        probes: Vec<probe::Probe>,
}

/// The optional checks that a diff of two processors runs unasked. By themselves they say too little
/// for one to pass.
pub const IN_EVERY_DIFF: [Label; 2] =
    [interface::InterfaceCheck::LABEL, growth::GrowthCheck::LABEL];

/// How one check runs, merges, diffs and gates.
pub trait Check {
    const LABEL: Label;

    /// What it is to do.
    type Plan;

    /// What it leaves in the run file. The default says that it was not run.
    type Record: Default + PartialEq;

    /// The plan of a check that needs no input, and so can be asked for by its name alone.
    fn usual_plan() -> Option<Self::Plan> {
        None
    }

    /// The plan that made a saved record, for such a check.
    fn plan_of(_record: &Self::Record) -> Option<Self::Plan> {
        Self::usual_plan()
    }

    /// How many steps [`Check::run`] tells the runner's progress of.
    fn steps(plan: &Self::Plan, processor: &ProcessorRun) -> usize;

    /// `processor` has the records of the checks that come earlier in the list.
    fn run<P: Meter>(
        plan: &Self::Plan,
        runner: &Runner<'_, P>,
        processor: &ProcessorRun,
    ) -> Result<Self::Record>;

    /// Readies run files, each with its name, to become `merged`. Returns notes for the reader.
    fn reconcile(_runs: &mut [(String, Run)], _merged: &mut Run) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// Whether two records of one build agree wherever they overlap.
    fn agree(known: &Self::Record, new: &Self::Record) -> bool {
        known == new
    }

    /// Adds a record to one that it agrees with.
    fn absorb(_known: &mut Self::Record, _new: Self::Record) {}

    /// Adds what differs between two builds in one mode, and what could not be compared.
    fn diff(pair: Pair<'_>, diff: &mut Diff);

    /// What each of its results means to a gate.
    fn rule<'a>(run: &'a Run, processor: &'a ProcessorRun, baseline: &Baseline) -> Vec<Ruling<'a>>;
}

/// What a check is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Label {
    /// On the command line, in JSON, and for the folder of its templates.
    pub name: &'static str,
    /// In a report's table of contents.
    pub title: &'static str,
    /// One of the things that it counts.
    pub unit: &'static str,
}
