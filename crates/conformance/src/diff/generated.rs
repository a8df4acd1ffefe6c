//! The changes on generated documents, of which only those that differ are kept.

use std::sync::Arc;

use xmlassay_generate::Sample;

use super::{Change, Diff, Pair, Record, Skip, documents::Batch};
use crate::{
    Observation, Origin, Outcome, ProcessorRun,
    answer::{Answer, Status},
    checks::Label,
};

pub const GENERATED: Label = Label { name: "generated", title: "Generated", unit: "document" };

/// Which documents were generated.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    pub seed: u64,
    pub on_main: usize,
    /// Each other route gets the first so many.
    pub on_routes: usize,
}

impl Generation {
    /// How many documents there were, on whichever route.
    pub fn count(self) -> usize {
        self.on_main.max(self.on_routes)
    }

    /// The ID of the document at this place in the generator's list.
    pub fn id(index: usize) -> String {
        format!("{}-{index}", GENERATED.name)
    }
}

impl Diff {
    /// How many documents were generated.
    pub fn generated(&self) -> usize {
        self.generation.map_or(0, Generation::count)
    }

    /// Compares what the sides did with one document on a route, which is `None` for `main`.
    pub fn add_generated(
        &mut self,
        pair: Pair<'_>,
        route: Option<&str>,
        (index, sample): &(usize, Arc<Sample>),
        seen: [&Observation; 2],
    ) {
        let id = Generation::id(*index);
        let origin = |_: &str| Origin::Sample(sample.clone());
        let batch = Batch { check: GENERATED, pair, route, origin: &origin };
        if let Some(failure) = seen.into_iter().find(|it| it.outcome == Outcome::ShimError) {
            self.documents.spoil(GENERATED, &id);
            return self.skip(batch, &id, Skip::Untried(failure.clone().into()));
        }
        // Nobody chose this document, so it is no loss. A build that was stopped is accounted for.
        if seen[0] == seen[1]
            || seen.iter().any(|it| it.is_withheld() || it.outcome == Outcome::NotRun)
        {
            return;
        }
        let is_judged = route
            .is_none_or(|it| pair.sides[1].identity.route(it).is_some_and(|it| it.1.same_events));
        let answer =
            (is_judged && seen[0].outcome != seen[1].outcome).then(|| Answer::of_sample(sample));
        let [old, new] = [0, 1].map(|side| {
            let is_right = answer.and_then(|it| is_right(it, pair.sides[side], seen[side].outcome));
            Record::of_sample(&id, seen[side], is_right)
        });
        self.add_changes(batch, old, new);
    }
}

impl Change {
    pub fn is_generated(&self) -> bool {
        self.source == GENERATED.name
    }
}

fn is_right(answer: Answer, side: &ProcessorRun, outcome: Outcome) -> Option<bool> {
    match answer.status_for(side.identity.profile, side.mode) {
        Status::WellFormed => Some(outcome.is_well_formed()),
        Status::Malformed(_) => Some(outcome == Outcome::Rejected),
        Status::Free(_) => None,
    }
}
