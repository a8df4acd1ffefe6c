//! Feeds one document in pieces.

use anyhow::Result;
use xmlassay_events::{Fed, Parser};

use super::{Input, Runner};
use crate::{
    Observation, Outcome,
    chunks::{ChunkFault, Chunks},
    observe::Observer,
};

/// The most feedings in one batch, and about the most bytes that their cuts take.
const FEEDINGS: usize = 256;
const BATCH_BYTES: usize = 1 << 20;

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
        let each = self.chunks.iter().flat_map(|it| it.feedings(&input.bytes));
        let mut feedings = Vec::from_iter(each);
        // The result must not depend on how the rules were listed.
        feedings.sort();
        feedings.dedup();

        let (mut fault, mut waiting, mut spent) = (None, &feedings[..], 0);
        while !waiting.is_empty() && spent < PATIENCE {
            let cuts = first_cuts(waiting, input.bytes.len());
            let fed =
                self.parser.feed(input.job(&[]), &cuts, || Observer::new(input.options, None))?;
            let (batch, rest) = waiting.split_at(fed.len());
            for (index, fed) in fed.into_iter().enumerate() {
                match fed {
                    Fed::AsBefore => {
                        ChunkFault::note_alike(&mut fault, batch[index - 1], batch[index])
                    }
                    Fed::Parsed(parsed) => {
                        let (seen, _) = parsed.sink.finish(&parsed.ending);
                        spent += cost(&seen);
                        ChunkFault::note(&mut fault, whole, batch[index], seen);
                    }
                }
            }
            waiting = rest;
        }
        Ok(fault.map(|fault| ChunkFault { untried: waiting.first().copied(), ..fault }.into()))
    }
}

/// The cuts of as many feedings as make a batch.
fn first_cuts(feedings: &[Chunks], size: usize) -> Vec<Vec<u32>> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    for feeding in feedings.iter().take(FEEDINGS) {
        let cuts = feeding.cuts(size);
        bytes += size_of_val(&cuts[..]);
        batch.push(cuts);
        if bytes >= BATCH_BYTES {
            break;
        }
    }
    batch
}

fn cost(seen: &Observation) -> u32 {
    match seen.outcome {
        // Only a breakdown that costs a worker has a detail.
        _ if seen.detail.is_none() => 0,
        Outcome::Crash => 1,
        _ => COST_OF_HANG,
    }
}
