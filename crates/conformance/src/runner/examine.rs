//! Looks at one document in detail.

use std::time::Duration;

use anyhow::Result;
use xmlassay_events::{Meter, Options, Parser};

use super::{Input, Runner};
use crate::{
    Observation, Outcome, TestResult,
    chunks::ChunkFault,
    observe::{Focus, Observer, OutcomeSink, Trace},
    suite::Unserved,
};

/// One parse, in as much detail as was asked for.
#[derive(Debug)]
pub struct DetailedParse {
    pub observation: Observation,
    pub canonical: Option<String>,
    pub trace: Option<Trace>,
}

/// All that one processor does with one document.
#[derive(Debug)]
pub struct Examination {
    pub whole: DetailedParse,
    /// If the document is a test.
    pub result: Option<TestResult>,
    pub unserved: Unserved,
    /// The feeding that makes a difference, and its parse.
    pub chunked: Option<(Box<ChunkFault>, DetailedParse)>,
    /// The CPU time of one more parse, if that was asked for.
    pub cpu: Option<Duration>,
}

impl<P: Parser> Runner<'_, P> {
    /// Parses `input`, into a copy of `trace` too.
    pub fn parse_in_detail(
        &self,
        input: &Input<'_>,
        cuts: &[u32],
        trace: Option<&Trace>,
    ) -> Result<DetailedParse> {
        let mut job = input.job(cuts);
        job.document.options.digest_notes &= trace.is_none();
        let parsed = self.parser.parse_one(job, || (input.observer(), trace.cloned()))?;
        let (observation, canonical) = parsed.sink.0.finish(&parsed.ending);
        Ok(DetailedParse { observation, canonical, trace: parsed.sink.1.map(Trace::finish) })
    }

    /// Parses `input` whole and in our chunks. The examination has no result yet.
    pub fn examine(&self, input: &Input<'_>, focus: Option<Focus>) -> Result<Examination> {
        let trace = focus.map(|focus| Trace::keeping(focus, 0..usize::MAX));
        let parse = |cuts: &[u32]| self.parse_in_detail(input, cuts, trace.as_ref());
        let whole = parse(&[])?;
        let unserved = input.resolver.unserved();
        let chunked = match self.chunk_fault(input, &whole.observation)? {
            Some(fault) => {
                let parsed = parse(&fault.chunks.cuts(input.bytes.len()))?;
                Some((fault, parsed))
            }
            None => None,
        };
        Ok(Examination { whole, result: None, unserved, chunked, cpu: None })
    }

    /// Parses each input once, with its cuts.
    pub fn observe_each(&self, inputs: &[(Input<'_>, Vec<u32>)]) -> Result<Vec<Observation>> {
        let jobs: Vec<_> = inputs.iter().map(|(input, cuts)| input.job(cuts)).collect();
        let new_sink = |index: usize| Observer::new(inputs[index].0.options, None);
        let parsed = self.parser.parse(&jobs, new_sink)?.into_iter();
        Ok(parsed.map(|it| it.sink.finish(&it.ending).0).collect())
    }
}

impl<P: Meter> Runner<'_, P> {
    /// The CPU time of one parse whose events nobody reads, and its outcome.
    pub fn time(&self, input: &Input<'_>, cuts: &[u32]) -> Result<(Duration, Outcome)> {
        let mut job = input.job(cuts);
        job.document.options = Options { mute: true, ..input.options };
        let (parsed, cpu) = self.parser.time(job, OutcomeSink::new(input.options))?;
        Ok((cpu, parsed.sink.outcome(&parsed.ending)))
    }
}
