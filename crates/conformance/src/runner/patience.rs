//! Gives up on a build that breaks down on many documents, though not on each in a row.

use std::sync::{Mutex, MutexGuard};

use crate::Outcome;

/// What each adds to a debt that an answered document lessens by one. So only a build that hangs on
/// over a quarter of its documents, or crashes on over half, runs one up.
const HANG: u32 = 3;
const LIMIT: u32 = 5;
const CRASH: u32 = 1;

/// A hang takes many seconds, a limit about one, and a crash some milliseconds.
const MOST_FOR_HANGS: u32 = 4 * HANG;
const MOST_FOR_OTHERS: u32 = 100 * CRASH;

/// Shared by all that one build is given in a diff. Where it ends depends on the threads' timing,
/// so it is not for a run that a baseline is made from.
#[derive(Debug, Default)]
pub struct Patience(Mutex<Debts>);

/// How a build fared since it last had no debt.
#[derive(Clone, Copy, Debug)]
pub struct Breakdowns {
    /// The last of them.
    pub outcome: Outcome,
    pub count: usize,
    /// The documents that it was given in that time.
    pub of: usize,
}

#[derive(Debug, Default)]
struct Debts {
    hangs: Debt,
    others: Debt,
    spent_on: Option<Breakdowns>,
}

#[derive(Debug, Default)]
struct Debt {
    amount: u32,
    breakdowns: usize,
    answers: usize,
}

impl Patience {
    pub fn is_spent(&self) -> bool {
        self.spent_on().is_some()
    }

    pub fn spent_on(&self) -> Option<Breakdowns> {
        self.debts().spent_on
    }

    pub(super) fn spend(&self, breakdowns: Breakdowns) {
        self.debts().spent_on.get_or_insert(breakdowns);
    }

    pub(super) fn note(&self, outcome: Outcome) {
        let Debts { hangs, others, spent_on } = &mut *self.debts();
        let (debt, cost, most) = match outcome {
            Outcome::Timeout => (hangs, HANG, MOST_FOR_HANGS),
            Outcome::Limit => (others, LIMIT, MOST_FOR_OTHERS),
            Outcome::Crash => (others, CRASH, MOST_FOR_OTHERS),
            _ => return [hangs, others].into_iter().for_each(Debt::lessen),
        };
        (debt.amount, debt.breakdowns) = (debt.amount + cost, debt.breakdowns + 1);
        if debt.amount >= most {
            let (count, of) = (debt.breakdowns, debt.breakdowns + debt.answers);
            spent_on.get_or_insert(Breakdowns { outcome, count, of });
        }
    }

    /// A batch is fed in chunks after all of it has been parsed whole, so a few hangs there would
    /// seem to come in a row.
    pub(super) fn note_sound_chunks(&self) {
        self.debts().hangs.lessen();
    }

    fn debts(&self) -> MutexGuard<'_, Debts> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

impl Debt {
    fn lessen(&mut self) {
        match self.amount {
            0 | 1 => *self = Self::default(),
            _ => (self.amount, self.answers) = (self.amount - 1, self.answers + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn documents_until_spent(breakdown: Outcome, of_ten: usize) -> Option<usize> {
        let patience = Patience::default();
        (1..10_000).find(|place| {
            let breaks_down = place * of_ten % 10 < of_ten;
            patience.note(if breaks_down { breakdown } else { Outcome::Accepted });
            patience.is_spent()
        })
    }

    #[test]
    fn only_frequent_breakdowns_spend_it() {
        assert_eq!(documents_until_spent(Outcome::Timeout, 10), Some(4));
        assert!(documents_until_spent(Outcome::Timeout, 6).unwrap() <= 10);
        assert!(documents_until_spent(Outcome::Crash, 6).unwrap() <= 500);
        assert_eq!(documents_until_spent(Outcome::Timeout, 1), None);
        assert_eq!(documents_until_spent(Outcome::Crash, 4), None);
    }
}
