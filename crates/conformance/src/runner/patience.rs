//! Gives up on a build that breaks down on many documents, though not on each in a row.

use std::sync::{Mutex, MutexGuard};

use crate::Outcome;

/// What each adds to a debt that every answered document lessens by one. So only a build that hangs
/// on over a quarter of its documents, or crashes on over half, runs one up.
const HANG: u32 = 3;
const CRASH: u32 = 1;

/// A hang takes seconds, and a crash milliseconds.
const MOST_FOR_HANGS: u32 = 4 * HANG;
const MOST_FOR_CRASHES: u32 = 100 * CRASH;

/// Shared by all that one build is given in a diff. Where it ends depends on the threads' timing,
/// so it is not for a run that a baseline is made from.
#[derive(Debug, Default)]
pub struct Patience(Mutex<[Debt; 2]>);

/// How a build has fared since it last had no debt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Breakdowns {
    /// The last of them.
    pub outcome: Option<Outcome>,
    pub count: usize,
    /// The documents that it was given in that time.
    pub of: usize,
}

#[derive(Debug, Default)]
struct Debt {
    amount: u32,
    is_too_high: bool,
    breakdowns: Breakdowns,
}

impl Patience {
    pub fn is_spent(&self) -> bool {
        self.debts().iter().any(|it| it.is_too_high)
    }

    /// The breakdowns that have cost it most.
    pub fn breakdowns(&self) -> Breakdowns {
        let debts = self.debts();
        let gravest = debts.iter().max_by_key(|it| (it.is_too_high, it.breakdowns.count));
        gravest.expect("there are two").breakdowns
    }

    pub(super) fn note(&self, outcome: Outcome) {
        let [hangs, crashes] = &mut *self.debts();
        match outcome {
            Outcome::Timeout | Outcome::Limit => hangs.add(outcome, HANG, MOST_FOR_HANGS),
            Outcome::Crash => crashes.add(outcome, CRASH, MOST_FOR_CRASHES),
            _ => [hangs, crashes].into_iter().for_each(Debt::lessen),
        }
    }

    fn debts(&self) -> MutexGuard<'_, [Debt; 2]> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

impl Debt {
    fn add(&mut self, outcome: Outcome, cost: u32, most: u32) {
        let Breakdowns { count, of, .. } = self.breakdowns;
        self.breakdowns = Breakdowns { outcome: Some(outcome), count: count + 1, of: of + 1 };
        self.amount += cost;
        self.is_too_high |= self.amount >= most;
    }

    fn lessen(&mut self) {
        match self.amount {
            _ if self.is_too_high => {}
            0 | 1 => *self = Self::default(),
            _ => (self.amount, self.breakdowns.of) = (self.amount - 1, self.breakdowns.of + 1),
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
