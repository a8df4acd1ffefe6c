//! Phrases about a run that is held against a baseline.

use xmlassay_conformance::{
    BREAKDOWNS_IN_A_ROW, ProcessorRun, TestResult, Verdict,
    baseline::{Excuse, Shortfall, Surprise},
    claims::ClaimChange,
};
use xmlassay_text::counted;

/// The heading of a result that the baseline doesn't expect.
pub fn heading(surprise: Surprise, result: &TestResult) -> String {
    let what = match surprise.now.map(|entry| entry.shortfall) {
        Some(Shortfall::Failed(_)) => "FAIL",
        Some(Shortfall::Excused(Excuse::Unsupported)) => "UNSUPPORTED",
        Some(Shortfall::Excused(Excuse::WrongReason)) => "PASS FOR THE WRONG REASON",
        None if result.verdict == Verdict::Pass => "UNEXPECTED PASS",
        None | Some(Shortfall::Excused(Excuse::NotApplicable)) => "NO LONGER SCORED",
    };
    surprise.listed.map_or(what.into(), |listed| format!("{what} (listed as {listed})"))
}

/// A phrase that can follow a processor's name.
pub fn claim(change: &ClaimChange) -> String {
    format!("{} claims {}", if change.is_lost { "no longer" } else { "now" }, change.claim)
}

/// Says that a processor's run was stopped, if it was.
pub fn stopped(processor: &ProcessorRun) -> Option<String> {
    let (spec, count) = (&processor.spec, processor.not_run());
    let noun = if processor.corpus.is_empty() { "test" } else { "document" };
    let were = if count == 1 { "was" } else { "were" };
    (count > 0).then(|| {
        let left = counted(count, noun);
        format!("{spec} broke down {BREAKDOWNS_IN_A_ROW} times in a row, so {left} {were} not run.")
    })
}
