//! Looks at one document in detail.

use std::ops::Range;

use anyhow::Result;
use xmlassay_events::Parser;

use super::{Input, Runner};
use crate::{Observation, TestResult, chunks::ChunkFault, observe::Trace, suite::Unserved};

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
}

impl<P: Parser> Runner<'_, P> {
    /// Parses `input`, and keeps the lines of its events that have these numbers.
    pub fn parse_in_detail(
        &self,
        input: &Input<'_>,
        cuts: &[u32],
        lines: Option<Range<usize>>,
    ) -> Result<DetailedParse> {
        let new_sink = || (input.observer(), lines.clone().map(Trace::keeping));
        let parsed = self.parser.parse_one(input.job(cuts), new_sink)?;
        let (observation, canonical) = parsed.sink.0.finish(&parsed.ending);
        Ok(DetailedParse { observation, canonical, trace: parsed.sink.1.map(Trace::finish) })
    }

    /// Parses `input` whole and in our chunks. The examination has no result yet.
    pub fn examine(&self, input: &Input<'_>, with_events: bool) -> Result<Examination> {
        let parse =
            |cuts: &[u32]| self.parse_in_detail(input, cuts, with_events.then_some(0..usize::MAX));
        let whole = parse(&[])?;
        let unserved = input.resolver.unserved();
        let chunked = match self.chunk_fault(input, &whole.observation)? {
            Some(fault) => {
                let parsed = parse(&fault.chunks.cuts(input.bytes.len()))?;
                Some((fault, parsed))
            }
            None => None,
        };
        Ok(Examination { whole, result: None, unserved, chunked })
    }
}
