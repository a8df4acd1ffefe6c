//! The changes between two sweeps.

use super::{Change, Effect, Kind, Source};
use crate::{
    ProcessorRun,
    sweep::{Fault, Lane, Treatment, code_points},
};

pub struct Compared {
    /// One for each range that the sides treat differently.
    pub changes: Vec<Change>,
    /// How many code points both sides judged, and how many only one did.
    pub by_both: usize,
    pub by_one: usize,
}

/// Compares a lane that both sides swept.
///
/// It compares what they did and not their verdicts, since the sides may claim different editions.
pub fn between(old: &ProcessorRun, new: &ProcessorRun, lane: Lane) -> Compared {
    let with_events = old.is_ranked() && new.is_ranked();
    let pairs: Vec<_> =
        Treatment::of(old, lane).into_iter().zip(Treatment::of(new, lane)).collect();
    let (mut changes, mut next) = (Vec::new(), 0);
    for range in pairs.chunk_by(|a, b| a == b) {
        let (from, to) = (next, next + range.len() as u32 - 1);
        next = to + 1;
        let (Some(was), Some(now)) = range[0] else { continue };
        let is_taken = |it: Treatment| matches!(it.did, Fault::Accepted | Fault::Altered);
        let kind = if is_taken(was) && is_taken(now) { Kind::Content } else { Kind::Outcome };
        if was.did == now.did || kind == Kind::Content && !with_events {
            continue;
        }
        let effect = Effect::of(Some(was.is_right), Some(now.is_right));
        let summary = format!("{} → {} in {lane}", was.did, now.did);
        let [before, after] = [was, now].map(|it| match it.is_right {
            true => format!("{}, which is right", it.did),
            false => format!("{}, which is wrong", it.did),
        });
        // A fault that needs several code points shows only in the document that holds them all.
        let ranges = [old, new].into_iter().flat_map(|it| &it.sweep).flat_map(|it| &it.wrong);
        let mut shared = ranges.filter(|it| it.together && it.lane == lane);
        let shared = shared.find(|it| (it.from..=it.to).contains(&from));
        changes.push(Change {
            id: format!("{} in {lane}", code_points(from, to)),
            mode: new.mode,
            kind,
            effect,
            source: Source::Sweep,
            cause: summary.clone(),
            summary,
            old: before,
            new: after,
            chunks: None,
            document: Some(
                shared.map_or_else(|| lane.printable(from..from + 1), |it| it.document.clone()),
            ),
        });
    }
    let by_both = pairs.iter().filter(|(was, now)| was.is_some() && now.is_some()).count();
    let by_one = pairs.iter().filter(|(was, now)| was.is_some() != now.is_some()).count();
    Compared { changes, by_both, by_one }
}
