//! Gives up on a parser that breaks down on one document after another.

use std::{
    collections::BTreeSet,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{Breakdowns, Parse, Patience};
use crate::{Observation, Outcome, chunks::ChunkFault};

/// A run ends after this many documents in a row on which the parser broke down.
pub const BREAKDOWNS_IN_A_ROW: usize = 36;

/// Counts by the documents' places and not by time, so a run ends at the same document however
/// many threads share it.
pub struct Streak<'a> {
    broke_down: Mutex<BTreeSet<usize>>,
    /// The place after the earliest streak that is known so far.
    end: AtomicUsize,
    /// Ends the run sooner, wherever it is.
    patience: Option<&'a Patience>,
}

impl<'a> Streak<'a> {
    pub fn new(patience: Option<&'a Patience>) -> Self {
        Self { broke_down: Mutex::default(), end: usize::MAX.into(), patience }
    }

    pub fn end(&self) -> usize {
        self.end.load(Relaxed)
    }

    pub fn allows(&self, place: usize) -> bool {
        place < self.end() && !self.patience.is_some_and(Patience::is_spent)
    }

    /// What to record of a document that has been parsed whole. Once the run has ended, it can be fed
    /// no chunks, so only a breakdown is a whole result.
    pub fn kept(&self, place: usize, parse: Parse) -> Parse {
        if self.allows(place) || parse.0.outcome.is_breakdown() { parse } else { (not_run(), None) }
    }

    /// Takes the outcome of a whole document or of a twin.
    pub fn note(&self, place: usize, outcome: Outcome) {
        match outcome.is_breakdown() {
            true => self.note_breakdown(place, outcome),
            false => self.patience.into_iter().for_each(|it| it.note(outcome)),
        }
    }

    /// Takes what feeding a document in chunks came to.
    pub fn note_chunks(&self, place: usize, fault: Option<&ChunkFault>) {
        match fault.map(|it| it.observation.outcome).filter(|it| it.is_breakdown()) {
            Some(outcome) => self.note_breakdown(place, outcome),
            None => self.patience.into_iter().for_each(Patience::note_sound_chunks),
        }
    }

    fn note_breakdown(&self, place: usize, outcome: Outcome) {
        let mut places = self.broke_down.lock().expect("nothing panics while it holds the lock");
        if places.insert(place) {
            self.patience.inspect(|it| it.note(outcome));
        }
        let start = (0..place).rev().take_while(|it| places.contains(it)).last().unwrap_or(place);
        let end = start + BREAKDOWNS_IN_A_ROW;
        if (start..end).all(|it| places.contains(&it)) {
            self.end.fetch_min(end, Relaxed);
            let (count, of) = (BREAKDOWNS_IN_A_ROW, Some(BREAKDOWNS_IN_A_ROW));
            self.patience.inspect(|it| it.spend(Breakdowns { outcome, count, of }));
        }
    }
}

pub fn not_run() -> Observation {
    Observation::untried(Outcome::NotRun, "was not run, after too many breakdowns".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_earliest_streak_ends_the_run_in_whatever_order_it_is_learnt() {
        let mut rng = fastrand::Rng::with_seed(1);
        let too_short = 0..BREAKDOWNS_IN_A_ROW - 1;
        let mut places: Vec<_> = too_short.chain(100..200).chain(300..400).collect();
        for _ in 0..20 {
            rng.shuffle(&mut places);
            let streak = Streak::new(None);
            for &place in places.iter().filter(|&&place| streak.allows(place)) {
                streak.note(place, Outcome::Timeout);
            }
            assert_eq!(streak.end(), 100 + BREAKDOWNS_IN_A_ROW);
        }
    }
}
