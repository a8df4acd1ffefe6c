//! Counts a processor's results, and ranks processors by them.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Failure, ProcessorRun, Reason, Run, Test, TestResult, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Totals {
    pub pass: usize,
    pub fail: usize,
    pub informative: usize,
    pub not_applicable: usize,
}

/// A score on tests that bind every XML 1.0 processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Core {
    pub pass: usize,
    pub of: usize,
    /// The passes that remain without those for a wrong reason.
    pub adjusted: usize,
}

impl Totals {
    pub fn of(results: &[TestResult]) -> Self {
        let count = |verdict| results.iter().filter(|it| it.verdict == verdict).count();
        Self {
            pass: count(Verdict::Pass),
            fail: count(Verdict::Fail),
            informative: count(Verdict::Informative),
            not_applicable: count(Verdict::NotApplicable),
        }
    }
}

impl Core {
    fn of<'a>(
        results: impl Iterator<Item = (&'a Test, &'a TestResult)>,
        passes: impl Fn(&TestResult) -> bool,
    ) -> Self {
        let mut core = Self::default();
        for (_, result) in results.filter(|(test, _)| test.is_core()) {
            core.of += 1;
            core.pass += usize::from(passes(result));
            core.adjusted += usize::from(passes(result) && result.reason != Some(Reason::Wrong));
        }
        core
    }
}

impl TestResult {
    /// Whether this result of `test` lowers the score that ranks.
    pub fn costs_point(&self, test: &Test) -> bool {
        test.is_core() && (!self.passes_whole() || self.reason == Some(Reason::Wrong))
    }

    /// Chunks play no part in the ranking, or a parser would rise by claiming to take none.
    fn passes_whole(&self) -> bool {
        self.verdict == Verdict::Pass
            || (self.failure == Some(Failure::Chunking) && self.observation.outcome.is_answer())
    }
}

impl Run {
    /// Counts each processor's results.
    pub fn score(&mut self) {
        for processor in &mut self.processors {
            let results = self.tests.iter().zip(&processor.records.results);
            processor.core = Core::of(results, |it| it.verdict == Verdict::Pass);
            processor.totals = Totals::of(processor.results());
        }
        self.score_for_ranking();
    }

    pub(crate) fn score_for_ranking(&mut self) {
        let extra = self.extra.iter().flat_map(|it| &it.tests);
        let tests = self.tests.iter().chain(extra);
        let knows_doctypes = tests.clone().all(|it| it.doctype.is_some());
        for processor in &mut self.processors {
            let results = processor.records.results.iter().chain(&processor.records.extra);
            let results = tests.clone().zip(results);
            let without_dtd = results.clone().filter(|(test, _)| test.doctype == Some(false));
            processor.without_dtd = Some(Core::of(without_dtd, TestResult::passes_whole))
                .filter(|it| knows_doctypes && it.of > 0);
            processor.overall = Core::of(results, TestResult::passes_whole);
        }
    }

    /// The processors whose output can be checked, best first, each with its rank. Ties share one.
    pub fn ranking(&self) -> Vec<(usize, &ProcessorRun)> {
        let mut ranked: Vec<_> = self.processors.iter().filter(|it| it.is_ranked()).collect();
        ranked.sort_by_key(|it| Reverse(it.overall.adjusted));
        let rank = |own: &ProcessorRun| {
            1 + ranked.iter().filter(|it| it.overall.adjusted > own.overall.adjusted).count()
        };
        ranked.iter().map(|&processor| (rank(processor), processor)).collect()
    }
}
