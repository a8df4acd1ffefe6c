//! A result that varies between two runs of one build is no change.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::{Change, Diff, Difference, Note, Record, document::wording};
use crate::{
    Observation,
    chunks::{Chunks, Departure},
};

impl Change {
    /// Whether a side is to parse the case again. One that broke down has done so in a fresh worker,
    /// and a crash that comes only at times is a crash all the same.
    pub fn needs_repeating(&self, side: usize) -> bool {
        self.marks[side].is_some()
    }

    /// Whether a side gave what it had given before. Keys of notes that did not are dropped.
    /// To give no answer now is no excuse.
    pub fn is_repeated(&mut self, side: usize, seen: &Observation) -> bool {
        if !seen.outcome.is_answer() {
            return true;
        }
        if let Difference::Notes(_, keys) = &mut self.difference {
            keys.retain(|it| it.sides[side] == seen.notes.get(&it.key));
            return !keys.is_empty();
        }
        let chunks = self.case.as_ref().and_then(|it| it.chunks.first());
        self.marks[side]
            == match chunks {
                Some(&chunks) => mark_of_feeding(Departure::of(chunks, seen)),
                None => mark_of_whole(&self.difference, seen),
            }
    }
}

impl Diff {
    /// How many keys of notes its changes have in all, which falls when one is not repeated.
    pub fn note_keys(&self) -> usize {
        let keys = self.changes.iter().map(|change| match &change.difference {
            Difference::Notes(_, keys) => keys.len(),
            _ => 0,
        });
        keys.sum()
    }

    /// Drops the changes at these places, each with the side that did not repeat it.
    pub fn drop_varying(&mut self, mut varying: Vec<(usize, usize)>) {
        varying.sort();
        varying.dedup_by_key(|(place, _)| *place);
        for &(place, side) in &varying {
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
        let mut places = 0..;
        let mut is_kept = || {
            let place = places.next().expect("the range has no end");
            varying.binary_search_by_key(&place, |(it, _)| *it).is_err()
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
