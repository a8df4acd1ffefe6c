//! Feeds one document in pieces.

use anyhow::Result;
use xmlassay_events::Parser;

use super::{BATCH, BATCH_BYTES, Input, Runner};
use crate::{Observation, Outcome, chunks::ChunkFault, observe::Observer};

/// A document's feedings end after this many crashes, or after two hangs, which take far longer.
const PATIENCE: u32 = 64;
const COST_OF_HANG: u32 = PATIENCE / 2;

impl<P: Parser> Runner<'_, P> {
    /// The difference that our feedings make to `input`, if any.
    pub fn chunk_fault(
        &self,
        input: &Input<'_>,
        whole: &Observation,
    ) -> Result<Option<Box<ChunkFault>>> {
        if !whole.outcome.is_answer() || !self.parser.identity().profile.chunks {
            return Ok(None);
        }
        let size = input.bytes.len();
        let mut feedings: Vec<_> = self.chunks.iter().flat_map(|it| it.feedings(size)).collect();
        // The result must not depend on how the rules were listed.
        feedings.sort();
        feedings.dedup();

        let (mut fault, mut waiting, mut spent) = (None, &feedings[..], 0);
        while !waiting.is_empty() && spent < PATIENCE {
            let batch = &waiting[..(BATCH_BYTES / size).clamp(1, 4 * BATCH).min(waiting.len())];
            let cuts: Vec<_> = batch.iter().map(|feeding| feeding.cuts(size)).collect();
            let jobs: Vec<_> = cuts.iter().map(|cuts| input.job(cuts)).collect();
            let parsed = self.parser.parse_some(&jobs, |_| Observer::new(input.options, None))?;
            waiting = &waiting[parsed.len()..];
            for (&feeding, parsed) in batch.iter().zip(parsed) {
                let (seen, _) = parsed.sink.finish(&parsed.ending);
                spent += match seen.outcome {
                    // Only a breakdown that costs a worker has a detail.
                    _ if seen.detail.is_none() => 0,
                    Outcome::Crash => 1,
                    _ => COST_OF_HANG,
                };
                ChunkFault::note(&mut fault, whole, feeding, seen);
            }
        }
        Ok(fault.map(|fault| ChunkFault { untried: waiting.first().copied(), ..fault }.into()))
    }
}
