//! Pass or fail, for every check and every gate.

use super::{
    Label,
    route::RouteFault,
    rulings,
    sweep::{Lane, Sweep},
};
use crate::{
    Run, Test, TestResult,
    baseline::{Baseline, Surprise},
    claims::ClaimChange,
};

/// What a result means to a gate. Of several, the greatest holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Nothing was judged.
    #[default]
    Unscored,
    /// It fails as the baseline says.
    Known,
    Passed,
    /// Something that was asked for could not be checked.
    Incomplete,
    Failed,
    /// A shim failed, so not even the failures can be trusted.
    Spoiled,
}

impl Standing {
    pub fn of(run: &Run, baseline: &Baseline) -> Self {
        let all = run.processors.iter().flat_map(|processor| rulings(run, processor, baseline));
        all.map(|ruling| ruling.standing).max().unwrap_or_default()
    }

    /// Whether a gate opens.
    pub fn is_pass(self) -> bool {
        matches!(self, Self::Known | Self::Passed)
    }
}

#[derive(Debug)]
pub struct Ruling<'a> {
    pub standing: Standing,
    pub about: About<'a>,
}

#[derive(Debug)]
pub enum About<'a> {
    Test {
        test: &'a Test,
        result: &'a TestResult,
        surprise: Option<Surprise>,
    },
    /// A test that a route fails and `main` does not, or that the baseline says so of.
    RouteTest {
        fault: RouteFault<'a>,
        surprise: Option<Surprise>,
    },
    /// The claims that are not the baseline's.
    Claims(Vec<ClaimChange>),
    Lane(&'a Sweep, Lane),
    /// Any other result of a check, by its name, with what the parser said or did.
    Item {
        check: Label,
        name: String,
        detail: Option<String>,
    },
}
