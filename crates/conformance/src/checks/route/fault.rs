//! Holds a route to `main`.

use std::collections::HashMap;

use super::RouteRun;
use crate::{Failure, Observation, Outcome, ProcessorRun, Test, TestResult, Verdict};

/// One test on a route, beside the same on `main`.
#[derive(Clone, Copy, Debug)]
pub struct RouteFault<'a> {
    pub route: &'a str,
    pub test: &'a Test,
    pub result: &'a TestResult,
    pub main: &'a TestResult,
    /// What the route does wrong and `main` does not, so that no fault is counted twice.
    pub failure: Option<Failure>,
}

impl RouteRun {
    /// Each of `tests` that was put to the route.
    pub fn beside_main<'a>(
        &'a self,
        processor: &'a ProcessorRun,
        tests: &'a [Test],
    ) -> impl Iterator<Item = RouteFault<'a>> {
        let is_held = processor.identity.route(&self.name).is_some_and(|(_, it)| it.same_events);
        let results: HashMap<_, _> = self.results.iter().map(|it| (&it.id, it)).collect();
        tests.iter().zip(processor.results()).filter_map(move |(test, main)| {
            let result = *results.get(&test.id)?;
            let held = || held_to(main, result).filter(|_| is_held);
            let failure = Failure::of_breakdown(result.observation.outcome).or_else(held);
            Some(RouteFault { route: &self.name, test, result, main, failure })
        })
    }
}

impl RouteFault<'_> {
    /// Whether the route had its say on the test.
    pub fn was_tried(&self) -> bool {
        let outcome = self.result.observation.outcome;
        outcome.is_answer() || outcome.is_breakdown()
    }

    /// Whether it was owed one, and neither it nor the shim is at fault.
    pub fn was_passed_over(&self) -> bool {
        match self.result.observation.outcome {
            Outcome::Unsupported => self.main.observation.outcome.is_answer(),
            outcome => outcome == Outcome::NotRun,
        }
    }
}

/// Where the two differ and `main` is wrong, or nothing says which is, the route is not to blame.
fn held_to(main: &TestResult, result: &TestResult) -> Option<Failure> {
    if !departs(&main.observation, &result.observation) {
        return None;
    }
    let is_main_right = main.verdict == Verdict::Pass || main.failure == Some(Failure::Chunking);
    let both_are_right = is_main_right && result.verdict == Verdict::Pass;
    result.failure.or(both_are_right.then_some(Failure::Route))
}

fn departs(main: &Observation, seen: &Observation) -> bool {
    (main.outcome, main.recovered) != (seen.outcome, seen.recovered)
        || !main.differing_parts(seen).is_empty()
}
