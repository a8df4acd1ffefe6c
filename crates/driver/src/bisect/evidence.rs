//! What a commit's diff against the old revision says of the changes that are being looked for.

use std::collections::{HashMap, HashSet};

use xmlassay_conformance::{
    Outcome, Run,
    diff::{Change, Diff, Difference, Generation, Kind},
};
use xmlassay_events::{Mode, Route};

use super::search::Shown;
use crate::diff::Focus;

/// So many tests and as many generated documents that did not change are tried too.
const CONTROLS: usize = 100;

/// A commit that changes the outcome of more than one in so many of those is broken for a while.
const SOUND: usize = 10;

pub struct Evidence<'a> {
    changes: &'a [Change],
    controls: HashSet<String>,
}

/// A document, in one mode and on one route.
type Place<'a> = (&'a str, &'a str, Mode, &'a str);

impl<'a> Evidence<'a> {
    /// `run` is the new side's.
    pub fn of(diff: &'a Diff, run: &Run) -> Self {
        let tests =
            run.tests.iter().step_by(run.tests.len() / CONTROLS + 1).map(|it| it.id.clone());
        let generated = diff.generated().min(CONTROLS);
        let mut controls: HashSet<_> = tests.chain((0..generated).map(Generation::id)).collect();
        diff.changes.iter().for_each(|it| _ = controls.remove(&it.id));
        Self { changes: &diff.changes, controls }
    }

    pub fn focus(&self) -> Focus {
        Focus::on(self.changes, &self.controls)
    }

    /// For a commit that cannot be built or compared.
    pub fn nothing(&self) -> Shown {
        vec![None; self.changes.len()]
    }

    pub fn in_diff(&self, diff: &Diff) -> Shown {
        let outcomes: HashMap<_, _> =
            diff.changes.iter().filter_map(|it| Some((place(it), outcome(it)?))).collect();
        let upset = HashSet::<_>::from_iter(
            outcomes.keys().map(|it| it.1).filter(|it| self.controls.contains(*it)),
        );
        if upset.len() * SOUND > self.controls.len() {
            return self.nothing();
        }
        let found: HashSet<(Place<'_>, Kind)> =
            diff.changes.iter().map(|it| (place(it), it.kind())).collect();
        let shows = |change: &Change| {
            let own @ (source, id, mode, _) = place(change);
            let is_lost =
                outcomes.get(&(source, id, mode, Route::MAIN)).is_some_and(|it| it.is_lost());
            match outcomes.get(&own) {
                Some(&seen) if outcome(change) == Some(seen) => Some(true),
                // Neither revision has this outcome, and it hides all else.
                Some(_) => None,
                None if found.contains(&(own, change.kind())) => Some(outcome(change).is_none()),
                None => (!is_lost && diff.stops.is_empty() && !diff.skipped.contains_key(id))
                    .then_some(false),
            }
        };
        self.changes.iter().map(shows).collect()
    }
}

fn place(change: &Change) -> Place<'_> {
    (change.source, &change.id, change.mode, change.route())
}

/// The new one, if that is what changed.
fn outcome(change: &Change) -> Option<Outcome> {
    let Difference::Outcome(sides) = &change.difference else { return None };
    Some(sides[1].outcome)
}
