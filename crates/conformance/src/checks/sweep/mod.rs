//! The check that tries every code point in every context.

mod block;
mod delivery;
mod diff;
mod document;
mod merge;
mod record;
mod rules;
mod run;
mod treatment;
mod trial;

use anyhow::Result;
pub use diff::Shortcoming;
pub use document::origin_of;
pub use record::{
    CODE_POINTS, Context, Encoding, Fault, Gap, GapCause, Lane, Sweep, Version, WrongRange,
    code_points,
};
pub use treatment::Treatment;
use xmlassay_events::{Meter, Profile};

use super::{About, Check, Label, Ruling, Standing};
use crate::{
    ProcessorRun, Run, Runner,
    baseline::Baseline,
    diff::{Diff, Pair},
};

#[derive(Debug)]
pub struct SweepCheck;

impl Check for SweepCheck {
    const LABEL: Label = Label { name: "sweep", title: "Code points", unit: "sweep case" };
    type Plan = Scope;
    type Record = Option<Sweep>;

    fn usual_plan() -> Option<Scope> {
        Some(Scope::default())
    }

    fn plan_of(record: &Option<Sweep>) -> Option<Scope> {
        record.as_ref().map(Scope::of)
    }

    fn steps(scope: &Scope, processor: &ProcessorRun) -> usize {
        scope.lanes(&processor.identity.profile).len() * run::STEPS_IN_A_LANE
    }

    fn run<P: Meter>(
        scope: &Scope,
        runner: &Runner<'_, P>,
        _: &ProcessorRun,
    ) -> Result<Self::Record> {
        runner.sweep(scope).map(Some)
    }

    fn agree(known: &Option<Sweep>, new: &Option<Sweep>) -> bool {
        known.as_ref().zip(new.as_ref()).is_none_or(|(known, new)| known.agrees_with(new))
    }

    fn absorb(known: &mut Option<Sweep>, new: Option<Sweep>) {
        if let (Some(known), Some(new)) = (known, new) {
            known.absorb(new);
        }
    }

    fn diff(pair: Pair<'_>, diff: &mut Diff) {
        diff::add(pair, diff);
    }

    fn rule<'a>(_: &'a Run, processor: &'a ProcessorRun, _: &Baseline) -> Vec<Ruling<'a>> {
        let Some(sweep) = &processor.records.sweep else { return Vec::new() };
        let standing = |lane| match () {
            () if sweep.wrong.iter().any(|it| it.lane == lane) => Standing::Failed,
            () if sweep.cases == 0 || sweep.spoiled(lane).is_some() => Standing::Incomplete,
            () => Standing::Passed,
        };
        let lanes = sweep.lanes.iter();
        lanes.map(|&it| Ruling { standing: standing(it), about: About::Lane(sweep, it) }).collect()
    }
}

/// Which lanes to sweep, of those that a parser's profile allows.
#[derive(Clone, Debug)]
pub struct Scope {
    pub encodings: Vec<Encoding>,
    pub contexts: Vec<Context>,
}

impl Default for Scope {
    fn default() -> Self {
        Self { encodings: vec![Encoding::Utf8], contexts: Context::ALL.into() }
    }
}

impl Scope {
    /// The scope of an earlier sweep.
    fn of(sweep: &Sweep) -> Self {
        let (encodings, contexts) = sweep.lanes.iter().map(|it| (it.encoding, it.context)).unzip();
        Self { encodings, contexts }
    }

    pub fn lanes(&self, profile: &Profile) -> Vec<Lane> {
        let mut lanes = Vec::new();
        for &version in if profile.xml11 { Version::ALL } else { &[Version::Xml10] } {
            for &encoding in Encoding::ALL.iter().filter(|it| self.encodings.contains(it)) {
                let contexts = Context::ALL.iter().filter(|it| self.contexts.contains(it));
                lanes.extend(contexts.map(|&context| Lane { version, encoding, context }));
            }
        }
        lanes
    }
}
