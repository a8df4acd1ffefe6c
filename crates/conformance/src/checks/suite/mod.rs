//! The check that runs a suite's tests.

mod merge;
mod run;

use std::{collections::HashMap, sync::Arc};

use anyhow::Result;
pub(crate) use merge::keep_common_tests;
use xmlassay_events::Meter;

use super::{About, Check, Label, Ruling, Standing};
use crate::{
    Outcome, ProcessorRun, Run, Runner, Suite, TestResult, Verdict,
    baseline::Baseline,
    diff::{Diff, Pair, Record},
};

#[derive(Debug)]
pub struct SuiteCheck;

impl Check for SuiteCheck {
    const LABEL: Label = Label { name: "suite", title: "Tests", unit: "document" };
    type Plan = Arc<Suite>;
    type Record = Vec<TestResult>;

    fn steps(suite: &Arc<Suite>, _: &ProcessorRun) -> usize {
        suite.tests.len()
    }

    fn run<P: Meter>(
        suite: &Arc<Suite>,
        runner: &Runner<'_, P>,
        _: &ProcessorRun,
    ) -> Result<Self::Record> {
        runner.tests(suite, &Vec::from_iter(&suite.tests))
    }

    fn reconcile(runs: &mut [(String, Run)], merged: &mut Run) -> Result<Vec<String>> {
        merge::one_suite(runs, merged)?;
        Ok(Vec::new())
    }

    fn agree(known: &Self::Record, new: &Self::Record) -> bool {
        let known: HashMap<_, _> = known.iter().map(|it| (&it.id, it)).collect();
        new.iter().all(|it| known.get(&it.id).is_none_or(|&own| own == it))
    }

    /// Leaves results in no order and perhaps twice, for [`keep_common_tests`] to put right.
    fn absorb(known: &mut Self::Record, new: Self::Record) {
        known.extend(new);
    }

    fn diff(pair: Pair<'_>, diff: &mut Diff) {
        let records = pair.sides.map(|side| side.results().iter().map(Record::of_test).collect());
        diff.add_tests(pair, None, records);
    }

    fn rule<'a>(run: &'a Run, processor: &'a ProcessorRun, baseline: &Baseline) -> Vec<Ruling<'a>> {
        let tests = run.tests.iter().zip(processor.results()).map(|(test, result)| {
            let surprise = baseline.surprise(processor, result);
            let standing = match result.verdict {
                _ if result.is_spoiled() => Standing::Spoiled,
                _ if result.observation.outcome == Outcome::NotRun => Standing::Incomplete,
                _ if surprise.is_some() => Standing::Failed,
                Verdict::Pass => Standing::Passed,
                Verdict::Fail => Standing::Known,
                Verdict::Informative | Verdict::NotApplicable => Standing::Unscored,
            };
            Ruling { standing, about: About::Test { test, result, surprise } }
        });
        let changes = Some(baseline.claim_changes(processor)).filter(|it| !it.is_empty());
        let claims =
            changes.map(|it| Ruling { standing: Standing::Failed, about: About::Claims(it) });
        tests.chain(claims).collect()
    }
}
