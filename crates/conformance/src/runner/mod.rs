//! Puts documents to a parser, on all cores, and turns what it does into results.

mod examine;
mod feeding;
mod input;
pub(crate) mod streak;

use anyhow::Result;
pub use examine::{DetailedParse, Examination};
pub use input::Input;
use rayon::prelude::*;
pub use streak::BREAKDOWNS_IN_A_ROW;
use streak::Streak;
use xmlassay_events::{Mode, Namespaces, Options, Parser};

use crate::{Observation, chunks::Chunks};

/// Documents travel to a worker in batches of about this many, or this many bytes.
const BATCH: usize = 64;
pub(crate) const BATCH_BYTES: usize = 1 << 20;

/// One parser in one mode.
pub struct Runner<'a, P> {
    pub parser: &'a P,
    pub mode: Mode,
    /// How to feed each document besides whole.
    pub chunks: &'a [Chunks],
    /// Told how many more steps are done.
    pub progress: &'a (dyn Fn(usize) + Sync),
}

/// An input, with its document's place in the run.
type Numbered<'a> = (usize, Input<'a>);

/// An observation, and the canonical output if that was asked for.
pub(crate) type Parse = (Observation, Option<String>);

impl<P: Parser> Runner<'_, P> {
    /// The options for a document that is no test.
    pub(crate) fn file_options(&self) -> Options {
        Options {
            namespaces: self.parser.identity().profile.namespaces != Namespaces::Never,
            validate: self.mode == Mode::Validating,
            ..Options::default()
        }
    }

    /// The results of `items` in their order, up to where the parser broke down too often in a row.
    ///
    /// `run` gets a batch and the place of its first item, and may stop where the streak says so.
    pub(crate) fn in_batches<T: Sync, R: Send>(
        &self,
        items: &[T],
        run: impl Fn(&[T], usize, &Streak) -> Result<Vec<R>> + Sync,
    ) -> Result<Vec<R>> {
        let streak = Streak::default();
        let batches = items.par_chunks(BATCH).with_max_len(1).enumerate().map(|(index, batch)| {
            let results = run(batch, index * BATCH, &streak);
            (self.progress)(batch.len());
            results
        });
        let batches = batches.collect::<Result<Vec<_>>>()?;
        Ok(batches.into_iter().flatten().take(streak.end()).collect())
    }

    /// Parses each input whole, for as long as the streak allows.
    pub(crate) fn observe(&self, inputs: &[Numbered<'_>], streak: &Streak) -> Result<Vec<Parse>> {
        let jobs: Vec<_> = inputs.iter().map(|(_, input)| input.job(&[])).collect();
        let mut parses = Vec::with_capacity(inputs.len());
        while let waiting @ [(next, _), ..] = &inputs[parses.len()..]
            && streak.allows(*next)
        {
            let new_sink = |index: usize| waiting[index].1.observer();
            let parsed = self.parser.parse_some(&jobs[parses.len()..], new_sink)?;
            for (&(place, _), parsed) in waiting.iter().zip(parsed) {
                let (observation, canonical) = parsed.sink.finish(&parsed.ending);
                streak.note(place, observation.outcome);
                parses.push((observation, canonical));
            }
        }
        Ok(parses)
    }
}
