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

/// Each costs two limits on time, and would again on every route.
const UNEXPECTED_HANGS: usize = 4;

/// Shrinking a document ends after so many.
pub(crate) const HANGS_IN_SHRINKING: usize = 12;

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
    /// The documents that it was given in that time, unless the breakdowns were far apart.
    pub of: Option<usize>,
}

#[derive(Debug, Default)]
struct Debts {
    hangs: Debt,
    others: Debt,
    /// All so far, and how many there may be however far apart they are.
    all_hangs: usize,
    most_hangs: Option<usize>,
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

    pub fn hangs(&self) -> usize {
        self.debts().all_hangs
    }

    /// From now on it is also spent by a few more hangs than these, which are to be expected.
    pub fn expect_hangs(&self, expected: usize) {
        let debts = &mut *self.debts();
        debts.most_hangs = Some(debts.all_hangs + expected + UNEXPECTED_HANGS);
    }

    pub(super) fn spend(&self, breakdowns: Breakdowns) {
        self.debts().spent_on.get_or_insert(breakdowns);
    }

    pub(crate) fn note(&self, outcome: Outcome) {
        let Debts { hangs, others, all_hangs, most_hangs, spent_on } = &mut *self.debts();
        let (debt, cost, most) = match outcome {
            Outcome::Timeout => (hangs, HANG, MOST_FOR_HANGS),
            Outcome::Limit => (others, LIMIT, MOST_FOR_OTHERS),
            Outcome::Crash => (others, CRASH, MOST_FOR_OTHERS),
            _ => return [hangs, others].into_iter().for_each(Debt::lessen),
        };
        (debt.amount, debt.breakdowns) = (debt.amount + cost, debt.breakdowns + 1);
        let (count, of) = (debt.breakdowns, Some(debt.breakdowns + debt.answers));
        let recent = Breakdowns { outcome, count, of };
        if debt.amount >= most {
            spent_on.get_or_insert(recent);
        }
        *all_hangs += usize::from(outcome == Outcome::Timeout);
        if outcome == Outcome::Timeout && most_hangs.is_some_and(|most| *all_hangs >= most) {
            let scattered = Breakdowns { outcome, count: *all_hangs, of: None };
            let are_close = debt.breakdowns > UNEXPECTED_HANGS / 2;
            spent_on.get_or_insert(if are_close { recent } else { scattered });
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
