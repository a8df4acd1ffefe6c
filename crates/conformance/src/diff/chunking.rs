//! The change in what feeding one document in pieces does.

use std::collections::{BTreeMap, BTreeSet};

use super::{Difference, Effect, Feeding, Record, document::Finding};
use crate::chunks::{Chunks, Departure, Symptom};

/// Compares feeding by feeding, so that a fault which both sides have hides no other.
pub fn chunking(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let (was, now) = (old.observation, new.observation);
    if !was.outcome.is_answer() || !now.outcome.is_answer() {
        return None;
    }
    let is_detailed = was.is_detailed() && now.is_detailed();
    let untried = [old, new].iter().filter_map(|it| it.chunking?.untried).min();
    let [before, after] = [old, new].map(|it| {
        let mut all = departures(it, is_detailed);
        all.retain(|&chunks, _| untried.is_none_or(|untried| chunks < untried));
        all
    });
    // Where the whole document reads otherwise, so do its chunks, and that is no second change.
    let is_same_whole = was.differing_parts(now).is_empty();
    let effect_of = |chunks: &Chunks| match (before.get(chunks), after.get(chunks)) {
        (Some(a), Some(b)) if a == b || !is_same_whole && a.outcome == b.outcome => None,
        // Going from always wrong to sometimes right is no regression, and the reverse is no fix.
        _ if was.outcome != now.outcome => Some(Effect::Change),
        (Some(a), Some(b)) => {
            Some(Effect::of(Some(a.outcome.is_answer()), Some(b.outcome.is_answer())))
        }
        // A side that knows only its first fault says nothing about a later feeding.
        (Some(_), None) | (None, Some(_)) if !is_detailed && before.len() == after.len() => {
            Some(Effect::Change)
        }
        (a, b) => Some(Effect::of(Some(a.is_none()), Some(b.is_none()))),
    };
    let feedings: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let (effect, chunks) =
        feedings.into_iter().filter_map(|it| Some((effect_of(it)?, *it))).min()?;

    let sides = [feeding(old, &before, chunks), feeding(new, &after, chunks)];
    Some(Finding { effect, difference: Difference::Chunking(sides.into()), chunks: Some(chunks) })
}

/// The feedings that made a difference, as far as both sides can know of them.
fn departures(record: Record<'_>, is_detailed: bool) -> BTreeMap<Chunks, Departure> {
    let Some(fault) = record.chunking else { return BTreeMap::new() };
    let all = fault.departures.iter().copied();
    if is_detailed {
        return all.map(|it| (it.chunks, it)).collect();
    }
    let all = all.chain([Departure::of(fault.chunks, &fault.observation)]);
    let mut coarse = all.map(Departure::coarse);
    let first = coarse.find(|it| *it != Departure::of(it.chunks, record.observation).coarse());
    first.map(|it| (it.chunks, it)).into_iter().collect()
}

fn feeding(
    record: Record<'_>,
    departures: &BTreeMap<Chunks, Departure>,
    chunks: Chunks,
) -> Feeding {
    let (whole, got) = (record.observation, departures.get(&chunks));
    let in_full = record.chunking.filter(|fault| got.is_some() && fault.chunks == chunks);
    let symptom = got.map(|got| match in_full {
        Some(fault) => fault.symptom(whole),
        None if got.outcome != whole.outcome => {
            Symptom::Outcome { chunked: got.outcome, whole: whole.outcome }
        }
        None => Symptom::Content(Vec::new()),
    });
    Feeding {
        whole: whole.clone(),
        symptom,
        chunked: in_full.map(|fault| fault.observation.clone()),
        first_fault: departures.keys().next().copied(),
    }
}
