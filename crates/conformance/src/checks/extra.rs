//! The check that runs our own suite beside the W3C's, for the ranking.
//!
//! Its results are kept apart, so that a gate, a diff or a script sees a run of the W3C's suite alone.

use std::{mem, sync::Arc};

use anyhow::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xmlassay_events::Meter;

use super::{Check, Label, Ruling, suite::SuiteCheck};
use crate::{
    Outcome, ProcessorRun, Run, Runner, Suite, SuiteId, Test, TestResult,
    baseline::Baseline,
    diff::{Diff, Pair},
    run::in_step,
};

/// Our own suite, as a run had it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Extra {
    pub suite: SuiteId,
    /// Each processor's `extra` has one result for each, in this order.
    pub tests: Vec<Test>,
}

#[derive(Debug)]
pub struct ExtraCheck;

impl Check for ExtraCheck {
    const LABEL: Label = Label { name: "extra", title: "Our own tests", unit: "document" };
    type Plan = Arc<Suite>;
    type Record = Vec<TestResult>;

    fn steps(suite: &Arc<Suite>, _: &ProcessorRun) -> usize {
        suite.tests.len()
    }

    fn run<P: Meter>(
        suite: &Arc<Suite>,
        runner: &Runner<'_, P>,
        processor: &ProcessorRun,
    ) -> Result<Self::Record> {
        if processor.results().iter().any(|it| it.observation.outcome == Outcome::NotRun) {
            return Ok(suite.tests.iter().map(|test| runner.not_run(test)).collect());
        }
        SuiteCheck::run(suite, runner, processor)
    }

    /// Our suite only grows at its end, so the shortest is the part that all have.
    fn reconcile(runs: &mut [(String, Run)], merged: &mut Run) -> Result<Vec<String>> {
        let all = runs.iter().filter_map(|(_, run)| run.extra.as_ref());
        merged.extra = all.min_by_key(|it| it.tests.len()).cloned();
        let count = merged.extra.as_ref().map_or(0, |it| it.tests.len());
        let processors = runs.iter_mut().flat_map(|(_, run)| &mut run.processors);
        processors.for_each(|it| it.records.extra.truncate(count));
        Ok(Vec::new())
    }

    /// A diff of two processors has these tests in its suite.
    fn diff(_: Pair<'_>, _: &mut Diff) {}

    fn rule<'a>(_: &'a Run, _: &'a ProcessorRun, _: &Baseline) -> Vec<Ruling<'a>> {
        Vec::new()
    }
}

/// Drops these results unless every processor of a merged run has them, and then says so.
pub(crate) fn keep_if_common(run: &mut Run) -> Option<String> {
    let tests = &run.extra.as_ref()?.tests;
    let lacks = |it: &&ProcessorRun| !in_step(&it.records.extra, tests);
    let lacking: Vec<_> = run.processors.iter().filter(lacks).map(|it| it.spec.clone()).collect();
    lacking.first()?;
    run.extra = None;
    run.processors.iter_mut().for_each(|it| it.records.extra.clear());
    Some(format!(
        "The ranking is on the W3C's tests alone, because our own were not run on {}.",
        lacking.join(", ")
    ))
}

/// Joins our tests to the suite of each run that keeps them apart, if another has them joined.
pub fn join_to_match(runs: &mut [(String, Run)]) {
    let names: Vec<_> = runs.iter().map(|(_, run)| run.suite.name.clone()).collect();
    for (_, run) in runs {
        if run.extra.as_ref().is_some_and(|it| names.contains(&run.suite.join(&it.suite).name)) {
            run.join_extra();
        }
    }
}

impl Run {
    /// Makes our own tests part of its suite, as reports show them. The scores stay as they are.
    pub fn join_extra(&mut self) {
        let Some(extra) = self.extra.take() else { return };
        self.suite = self.suite.join(&extra.suite);
        self.joined = extra.tests.len();
        self.tests.extend(extra.tests);
        for processor in &mut self.processors {
            let results = mem::take(&mut processor.records.extra);
            processor.records.results.extend(results);
        }
    }
}
