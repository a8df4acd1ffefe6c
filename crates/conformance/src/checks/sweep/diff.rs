//! The changes between two sweeps.

use super::{Lane, SweepCheck, Treatment, code_points, origin_of};
use crate::{
    checks::Check,
    diff::{Change, Diff, Difference, Effect, Gap, Note, Pair},
};

/// How two sweeps fall short of a whole comparison.
#[derive(Clone, Copy, Debug)]
pub enum Shortcoming {
    OneSidedLanes,
    OneSidedCodePoints,
    CutShort,
}

pub fn add(pair: Pair<'_>, diff: &mut Diff) {
    let sweeps = pair.sides.map(|side| side.records.sweep.as_ref());
    let [before, after] = sweeps.map(|it| it.map_or(&[][..], |it| &it.lanes));
    let (mut by_both, mut by_one) = (0, 0);
    for &lane in after.iter().filter(|lane| before.contains(lane)) {
        let [old, new] = pair.sides.map(|side| Treatment::of(side, lane));
        let treatments: Vec<_> = old.into_iter().zip(new).collect();
        diff.changes.extend(changes(pair, lane, &treatments));
        by_both += treatments.iter().filter(|(was, now)| was.is_some() && now.is_some()).count();
        by_one += treatments.iter().filter(|(was, now)| was.is_some() != now.is_some()).count();
    }
    diff.count(SweepCheck::LABEL, by_both);
    for (applies, shortcoming) in [
        (before != after, Shortcoming::OneSidedLanes),
        (by_one > 0, Shortcoming::OneSidedCodePoints),
        (sweeps.iter().flatten().any(|it| !it.is_complete()), Shortcoming::CutShort),
    ] {
        if applies {
            diff.gaps.insert(Gap::Check(SweepCheck::LABEL));
            diff.notes.push(Note::Sweep(pair.mode(), shortcoming));
        }
    }
}

/// One for each range that the sides treat differently.
///
/// It compares what they did and not their verdicts, since the sides may claim different editions.
fn changes(
    pair: Pair<'_>,
    lane: Lane,
    treatments: &[(Option<Treatment>, Option<Treatment>)],
) -> Vec<Change> {
    let (mut changes, mut next) = (Vec::new(), 0);
    for range in treatments.chunk_by(|a, b| a == b) {
        let (from, to) = (next, next + range.len() as u32 - 1);
        next = to + 1;
        let (Some(was), Some(now)) = range[0] else { continue };
        if was.did == now.did || was.is_taken() && now.is_taken() && !pair.has_events() {
            continue;
        }
        // A fault that needs several code points shows only in the document that holds them all.
        let sweeps = pair.sides.into_iter().flat_map(|side| &side.records.sweep);
        let mut shared =
            sweeps.flat_map(|it| &it.wrong).filter(|it| it.together && it.lane == lane);
        let shared = shared.find(|it| (it.from..=it.to).contains(&from));
        let document =
            shared.map_or_else(|| lane.printable(from..from + 1), |it| it.document.clone());
        let id = format!("{} in {lane}", code_points(from, to));
        let effect = Effect::of(Some(was.is_right), Some(now.is_right));
        let difference = Difference::CodePoints(lane, [was, now]);
        let change = Change::new(id, SweepCheck::LABEL.name, pair.mode(), effect, difference);
        changes.push(Change { case: Some(origin_of(&document).into()), ..change });
    }
    changes
}
