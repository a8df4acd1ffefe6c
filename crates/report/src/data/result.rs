use serde::Serialize;
use xmlassay_conformance::{
    Exemption, Failure, Outcome, ProcessorRun, Reason, Test, TestResult, Verdict,
};
use xmlassay_events::Position;

use crate::{
    line_diff::{DiffLine, output_diff},
    results::{expectation, happening},
};

/// A verdict, with the passes for a wrong reason set apart. The gravest is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Fail,
    WrongReason,
    Pass,
    Informative,
    NotApplicable,
}

impl Status {
    pub fn of(result: &TestResult) -> Self {
        match result.verdict {
            Verdict::Pass if result.reason == Some(Reason::Wrong) => Self::WrongReason,
            Verdict::Pass => Self::Pass,
            Verdict::Fail => Self::Fail,
            Verdict::Informative => Self::Informative,
            Verdict::NotApplicable => Self::NotApplicable,
        }
    }

    pub fn is_scored(self) -> bool {
        self <= Self::Pass
    }
}

/// What one processor did with one test.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct View {
    pub status: Status,
    pub outcome: Outcome,
    pub reason: Option<Reason>,
    pub failure: Option<Failure>,
    /// What it did, in words.
    pub got: String,
    /// The diagnostics, the decisive one first, or what its worker did.
    pub messages: Vec<String>,
    pub position: Option<Position>,
    /// What else explains the status.
    pub remarks: Vec<String>,
    /// The expected output against the actual.
    pub output: Vec<DiffLine>,
}

impl View {
    pub fn new(processor: &ProcessorRun, test: &Test, result: &TestResult) -> Self {
        let seen = result.decisive();
        // What a parser says after it has rightly found the fault is of little interest.
        let is_settled = result.reason == Some(Reason::Confirmed);
        let others = seen
            .diagnostics
            .iter()
            .skip(usize::from(seen.detail.is_none()))
            .filter(|_| !is_settled);
        let expected = result.failure.map(|_| expectation(processor.expected(test)));
        let twin = match (result.reason, &result.twin) {
            (Some(Reason::Wrong), _) => Some("The repaired twin gets the same error.".into()),
            (_, Some(twin)) if result.decisive_twin().is_none() => {
                Some(format!("The repaired twin is {twin}."))
            }
            _ => None,
        };
        let remarks = [
            expected.map(|expected| format!("Expected: {expected}.")),
            result.exemption.map(Exemption::explanation).map(|why| format!("Not scored: {why}.")),
            twin,
        ];
        let flaws = seen.flaws.iter().map(|flaw| format!("Its events have a flaw: {flaw}."));
        Self {
            status: Status::of(result),
            outcome: result.observation.outcome,
            reason: result.reason,
            failure: result.failure,
            got: happening(result),
            messages: seen
                .explanation()
                .into_iter()
                .chain(others.map(|it| it.to_string()))
                .collect(),
            position: seen.deciding().and_then(|diagnostic| diagnostic.position),
            remarks: remarks.into_iter().flatten().chain(flaws).collect(),
            output: result.mismatch.as_deref().map(output_diff).unwrap_or_default(),
        }
    }
}
