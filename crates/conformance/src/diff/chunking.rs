//! The change in what feeding one document in pieces does.

use std::collections::{BTreeMap, BTreeSet};

use super::{Effect, Record, document::Finding};
use crate::chunks::{ChunkFault, Chunks, Departure};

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

    let [old_got, new_got] = [&before, &after].map(|it| it.get(&chunks));
    let sides = [side(old, old_got, !before.is_empty()), side(new, new_got, !after.is_empty())];
    let (faulty, got) = new_got.map(|it| (new, it)).or(old_got.map(|it| (old, it)))?;
    let mut finding = Finding::new(effect, phrase(faulty, got), sides);
    finding.chunks = Some(chunks);
    Some(match in_full(faulty, got) {
        Some(fault) => finding.explained_by(faulty.observation, &fault.observation),
        None => finding,
    })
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

/// The fault that the side keeps in full, if that is this feeding's.
fn in_full<'a>(record: Record<'a>, got: &Departure) -> Option<&'a ChunkFault> {
    record.chunking.filter(|fault| fault.chunks == got.chunks)
}

fn phrase(record: Record<'_>, got: &Departure) -> String {
    let whole = record.observation.outcome;
    match in_full(record, got) {
        Some(fault) => fault.effect(record.observation),
        None if got.outcome != whole => format!("{} in chunks, {whole} whole", got.outcome),
        None => "another result in chunks".into(),
    }
}

fn side(record: Record<'_>, got: Option<&Departure>, has_faults: bool) -> String {
    let whole = record.observation.outcome;
    let first = record.chunking.map(|it| it.departures.first().map_or(it.chunks, |it| it.chunks));
    match (got, first.filter(|_| has_faults)) {
        (Some(got), _) => match in_full(record, got).filter(|_| got.outcome != whole) {
            Some(fault) => format!("{whole} whole; in chunks, {}", fault.observation),
            None => phrase(record, got),
        },
        (None, Some(first)) => {
            format!("{whole}, whole and in these chunks; it differs first with --chunks {first}")
        }
        (None, None) => format!("{whole}, whole and in chunks alike"),
    }
}
