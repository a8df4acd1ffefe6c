//! A result that varies between two runs of one build is no change.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::{Change, Diff, Difference, Note, Record, document::wording};
use crate::{
    Observation,
    chunks::{Chunks, Departure},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repetition {
    None,
    /// Some keys of its notes.
    Part,
    Whole,
}

/// A change that a side did not repeat in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Varying {
    /// Among the diff's changes.
    pub place: usize,
    pub repetition: Repetition,
    pub side: usize,
}

impl Change {
    /// Whether a side is to parse the case again. One that broke down has done so in a fresh worker,
    /// and a crash that comes only at times is a crash all the same.
    pub fn needs_repeating(&self, side: usize) -> bool {
        self.marks[side].is_some()
    }

    /// How much of what it had given a side gave again. Keys of notes that it did not are dropped.
    /// To give no answer now is no excuse.
    pub fn repeat(&mut self, side: usize, seen: &Observation) -> Repetition {
        if !seen.outcome.is_answer() {
            return Repetition::Whole;
        }
        if let Difference::Notes(_, keys) = &mut self.difference {
            let before = keys.len();
            keys.retain(|it| it.sides[side] == seen.notes.get(&it.key));
            return match keys.len() {
                0 => Repetition::None,
                kept if kept < before => Repetition::Part,
                _ => Repetition::Whole,
            };
        }
        let mark = match self.case.as_ref().and_then(|it| it.chunks.first()) {
            Some(&chunks) => mark_of_feeding(Departure::of(chunks, seen)),
            None => mark_of_whole(&self.difference, seen),
        };
        if mark == self.marks[side] { Repetition::Whole } else { Repetition::None }
    }
}

impl Diff {
    /// Counts these results as varying, and drops the changes of which nothing was repeated.
    pub fn drop_varying(&mut self, mut varying: Vec<Varying>) {
        varying.sort();
        varying.dedup_by_key(|it| it.place);
        for &Varying { place, side, .. } in &varying {
            let change = &self.changes[place];
            let known = self.notes.iter_mut().find_map(|note| match note {
                Note::Varies { is_new, count, .. } if *is_new == (side == 1) => Some(count),
                _ => None,
            });
            match known {
                Some(count) => *count += 1,
                None => {
                    let (id, route) = (change.id.clone(), change.route().into());
                    self.notes.push(Note::Varies { is_new: side == 1, count: 1, id, route });
                }
            }
        }
        varying.retain(|it| it.repetition == Repetition::None);
        let mut places = 0..;
        let mut is_kept = || {
            let place = places.next().expect("the range has no end");
            varying.binary_search_by_key(&place, |it| it.place).is_err()
        };
        self.changes.retain(|_| is_kept());
    }
}

/// What one side gave, as far as `difference` is about it.
pub(super) fn mark(
    difference: &Difference,
    chunks: Option<Chunks>,
    side: Record<'_>,
) -> Option<u64> {
    let Some(chunks) = chunks else { return mark_of_whole(difference, side.observation) };
    let mut departures = side.chunking.into_iter().flat_map(|it| &it.departures);
    let departure = departures.find(|it| it.chunks == chunks).copied();
    mark_of_feeding(departure.unwrap_or_else(|| Departure::of(chunks, side.observation)))
}

fn mark_of_feeding(departure: Departure) -> Option<u64> {
    departure.outcome.is_answer().then(|| hash(departure))
}

fn mark_of_whole(difference: &Difference, seen: &Observation) -> Option<u64> {
    Some(match difference {
        _ if !seen.outcome.is_answer() => return None,
        Difference::Outcome(_) | Difference::Notes(..) => hash(seen.outcome),
        Difference::Recovery { .. } => hash(seen.recovered),
        Difference::Content(..) => hash((&seen.content, &seen.layout, &seen.flaws)),
        Difference::EventPositions => hash(seen.positions),
        Difference::Position(_) => {
            hash(Vec::from_iter(seen.diagnostics.iter().map(|it| it.position)))
        }
        Difference::Message(_) => hash(wording(seen)),
        _ => return None,
    })
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
