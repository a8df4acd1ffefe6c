//! Runs and judges the tests of a suite.

use anyhow::Result;
use xmlassay_events::{Options, Parser};

use crate::{
    Exemption, Expected, Failure, Input, Mismatch, Observation, Outcome, Output, Reason, Runner,
    Suite, Test, TestResult, Verdict,
    runner::{
        Parse,
        streak::{self, Streak},
    },
    suite::FileResolver,
    twins::Twin,
};

impl<P: Parser> Runner<'_, P> {
    /// A result for each of `tests`, in their order.
    pub fn tests(&self, suite: &Suite, tests: &[&Test]) -> Result<Vec<TestResult>> {
        self.in_batches(
            tests,
            |test| suite.files.size(&test.path),
            |batch, first, streak| self.test_batch(suite, batch, first, streak),
            |test| self.not_run(test),
        )
    }

    pub(crate) fn not_run(&self, test: &Test) -> TestResult {
        self.by_outcome(test, streak::not_run())
    }

    pub fn input<'s>(&self, suite: &'s Suite, test: &Test) -> Result<Input<'s>> {
        let (expected, bytes) = (self.expected(test), suite.file(test, &test.path)?);
        let options = self.routed(expected.options());
        let input = Input::new(&test.path, bytes, FileResolver::of_suite(suite), options);
        let form = expected.output().filter(|_| self.is_judged()).map(|(form, _)| form);
        Ok(Input { form, ..input })
    }

    fn expected<'t>(&self, test: &'t Test) -> Expected<'t> {
        Expected { test, profile: self.parser.identity().profile, mode: self.mode }
    }

    fn test_batch(
        &self,
        suite: &Suite,
        tests: &[&Test],
        first: usize,
        streak: &Streak<'_>,
    ) -> Result<Vec<TestResult>> {
        let inputs = (first..).zip(tests).map(|(place, it)| Ok((place, self.input(suite, it)?)));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let mut results = Vec::with_capacity(tests.len());
        for ((place, input), parse) in inputs.iter().zip(self.observe(&inputs, streak)?) {
            let parse = streak.kept(*place, parse);
            let result = self.judge(suite, tests[place - first], input, parse)?;
            streak.note_chunks(*place, result.chunking.as_deref());
            results.push(result);
        }
        if self.route.is_none() {
            self.check_reasons(suite, (first..).zip(tests.iter().copied()), &mut results, streak)?;
        }
        Ok(results)
    }

    /// The result that the outcome alone gives.
    fn by_outcome(&self, test: &Test, observation: Observation) -> TestResult {
        let (expected, outcome) = (self.expected(test), observation.outcome);
        let mut result = TestResult {
            id: test.id.clone(),
            kind: test.kind,
            observation,
            output: None,
            verdict: Verdict::Pass,
            reason: expected.is_negative().then_some(Reason::Unchecked),
            failure: None,
            exemption: None,
            mismatch: None,
            twin: None,
            chunking: None,
            entities: Default::default(),
        };
        result.rule(match expected.judge(outcome) {
            _ if !self.is_judged() && outcome.is_answer() => Err(Exemption::Route),
            judged => judged,
        });
        result
    }

    fn judge(
        &self,
        suite: &Suite,
        test: &Test,
        input: &Input<'_>,
        (observation, canonical): Parse,
    ) -> Result<TestResult> {
        let mut result = self.by_outcome(test, observation);
        result.entities = input.resolver.served();
        if let Some(((_, path), actual)) = self.expected(test).output().zip(canonical) {
            let wanted = suite.file(test, path)?;
            let matches = *wanted == *actual.as_bytes();
            result.output = Some(if matches { Output::Match } else { Output::Differ });
            result.mismatch = (!matches)
                .then(|| Mismatch::new(&String::from_utf8_lossy(&wanted), &actual).into());
            if !matches && result.verdict == Verdict::Pass {
                result.rule(Ok(Some(Failure::Output)));
            }
        }
        result.chunking = self.chunk_fault(input, &result.observation)?;
        if let Some(fault) = &result.chunking {
            match result.verdict {
                Verdict::Fail => {}
                Verdict::Pass if fault.is_spoiled() => result.rule(Err(Exemption::NotTried)),
                Verdict::Pass => result.rule(Ok(Some(Failure::Chunking))),
                _ if fault.observation.outcome.is_breakdown() => {
                    result.rule(Ok(Some(Failure::Chunking)))
                }
                _ => {}
            }
        }
        Ok(result)
    }

    /// Parses the twins of the negative tests that passed.
    fn check_reasons<'t>(
        &self,
        suite: &Suite,
        tests: impl Iterator<Item = (usize, &'t Test)>,
        results: &mut [TestResult],
        streak: &Streak<'_>,
    ) -> Result<()> {
        let passed = tests.zip(results).filter(|(_, result)| result.reason.is_some());
        let (twins, results): (Vec<_>, Vec<_>) = passed
            .filter_map(|((place, test), it)| Some(((place, test, Twin::of(test, suite)?), it)))
            .unzip();
        let inputs = twins.iter().map(|(place, test, twin)| {
            let resolver = FileResolver::of_suite(suite).with(&twin.files);
            let options = Options { mute: true, ..self.expected(test).options() };
            Ok((*place, Input::new(&test.path, resolver.read(&test.path)?, resolver, options)))
        });
        let parses = self.observe(&inputs.collect::<Result<Vec<_>>>()?, streak)?;
        for (((_, test, twin), result), (seen, _)) in twins.iter().zip(results).zip(parses) {
            let reason = twin.reason(test, &result.observation, &seen);
            result.reason = Some(reason);
            if let Some(breakdown) = Failure::of_breakdown(seen.outcome) {
                result.rule(Ok(Some(breakdown)));
            } else if seen.outcome == Outcome::ShimError {
                result.rule(Err(Exemption::NotTried));
            }
            result.twin = (reason != Reason::Confirmed).then(|| seen.into());
        }
        Ok(())
    }
}
