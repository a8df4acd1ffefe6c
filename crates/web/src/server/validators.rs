//! Runs validations within a bound on their working memory.
//!
//! A report can't be stopped as it grows, and entities let the smallest feed fill one. So each job
//! waits until the most that it could need is set aside for it.

use std::{num::NonZero, thread};

use super::{
    client::Client,
    memory::MIB,
    pool::{Pool, Turn},
    reply::Refusal,
};

/// A report with the most faults and items that one keeps, while a reply is made from it.
const FULL_REPORT: usize = 160 * MIB;
/// For each byte of a feed: its decoded text, and the values and quotations that are copied from it.
const COPIES: usize = 4;
/// A client's feeds of up to this size are validated one on each core.
const USUAL_FEED: usize = 8 * MIB;

pub struct Validators {
    pool: Pool,
    /// What even the smallest job weighs, which bounds the threads.
    least_weight: usize,
}

impl Validators {
    pub fn for_feeds_of(size: usize) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get).clamp(2, 8);
        let for_one_client = working_memory(size).max(cores * working_memory(size.min(USUAL_FEED)));
        Self { pool: Pool::new(for_one_client), least_weight: for_one_client / cores }
    }

    /// `size` is that of the feed, or of the body that holds it.
    pub async fn turn(&self, client: Client, size: usize) -> Result<Turn, Refusal> {
        self.pool.turn(client, working_memory(size).max(self.least_weight)).await
    }
}

fn working_memory(size: usize) -> usize {
    FULL_REPORT + COPIES * size
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn the_largest_feed_leaves_its_client_no_memory_but_leaves_as_much_for_another() {
        let size = xmlassay_feed::limits::SIZE;
        let validators = Validators::for_feeds_of(size);
        let turn = |client: u8, size| {
            let turn = validators.turn(Client::at([127, 0, 0, client].into()), size);
            turn.now_or_never().map(Result::unwrap)
        };
        let turns = [turn(1, size), turn(1, 0), turn(2, size), turn(3, 0)];
        assert_eq!(turns.each_ref().map(Option::is_some), [true, false, true, false]);
    }
}
