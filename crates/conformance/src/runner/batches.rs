//! Shares documents among the threads.

use std::{iter::repeat_with, ops::Range};

use anyhow::Result;
use rayon::prelude::*;

use super::{Runner, Streak};

/// A batch ends with this many documents, or once it has this many bytes. So large documents are
/// spread over the cores, and each core has one in memory at a time.
const DOCUMENTS: usize = 64;
const BYTES: usize = 128 << 10;

impl<P> Runner<'_, P> {
    /// A result for each of `items` in their order. It is `not_run` for those that were not reached,
    /// because the parser broke down too often.
    ///
    /// `run` gets a batch and the place of its first item, and may stop where the streak says so.
    pub(crate) fn in_batches<T: Sync, R: Send>(
        &self,
        items: &[T],
        size: impl Fn(&T) -> usize,
        run: impl Fn(&[T], usize, &Streak<'_>) -> Result<Vec<R>> + Sync,
        not_run: impl Fn(&T) -> R,
    ) -> Result<Vec<R>> {
        let (streak, progress) = (Streak::new(self.patience), self.progress);
        let batches = batches(items.iter().map(size));
        let results = batches.par_iter().with_max_len(1).map(|batch| {
            let results = match streak.allows(batch.start) {
                true => run(&items[batch.clone()], batch.start, &streak),
                false => Ok(Vec::new()),
            };
            progress(batch.len());
            results
        });
        let results = results.collect::<Result<Vec<_>>>()?;
        let mut reached = (results.into_iter().zip(batches))
            .flat_map(|(results, batch)| {
                results.into_iter().map(Some).chain(repeat_with(|| None)).take(batch.len())
            })
            .take(streak.end());
        Ok(items.iter().map(|it| reached.next().flatten().unwrap_or_else(|| not_run(it))).collect())
    }
}

/// The places of each batch's documents.
fn batches(sizes: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let (mut batches, mut bytes) = (Vec::<Range<usize>>::new(), 0);
    for (place, size) in sizes.enumerate() {
        match batches.last_mut().filter(|it| it.len() < DOCUMENTS && bytes < BYTES) {
            Some(batch) => (batch.end, bytes) = (place + 1, bytes + size),
            None => {
                batches.push(place..place + 1);
                bytes = size;
            }
        }
    }
    batches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_ends_at_its_count_or_with_a_large_document() {
        let sizes = [vec![1; DOCUMENTS + 1], vec![BYTES, BYTES, 1]].concat();
        assert_eq!(batches(sizes.into_iter()), [0..64, 64..66, 66..67, 67..68]);
    }
}
