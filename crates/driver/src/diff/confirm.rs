//! Runs each change again, and drops those that a build does not repeat.

use rayon::prelude::*;
use xmlassay_conformance::{
    Run,
    checks::{Check, suite::SuiteCheck},
    diff::{Change, Diff, Repetition, Varying},
};

use super::live::{Documents, Live, LiveSides};
use crate::Result;

/// A result that has two forms comes out alike twice by chance, so one that would be shown as an
/// example is run this many times more. Beside a saved run, the one build must rule that out alone.
const ROUNDS: usize = 6;
const ROUNDS_ALONE: usize = 18;

/// How many changes go to a worker at once. A file of a corpus may be large, and goes alone.
const BATCH: usize = 64;

/// Leaves the diff grouped. `run` is the new side's.
pub fn changes(
    diff: &mut Diff,
    run: &Run,
    sides: LiveSides<'_>,
    documents: &Documents<'_>,
) -> Result<()> {
    let rounds = if sides.iter().all(Option::is_some) { ROUNDS } else { ROUNDS_ALONE };
    loop {
        let varying = repeat(&mut diff.changes, |_| true, sides, documents)?;
        diff.drop_varying(varying);
        diff.group(run);

        let examples: Vec<_> = diff.groups.iter().map(|group| group.place).collect();
        let mut varying = Vec::new();
        for _ in 0..rounds {
            varying.extend(repeat(
                &mut diff.changes,
                |it| examples.contains(&it),
                sides,
                documents,
            )?);
        }
        if varying.is_empty() {
            return Ok(());
        }
        diff.drop_varying(varying);
    }
}

/// Each chosen change that a side did not repeat in full.
fn repeat(
    changes: &mut [Change],
    is_chosen: impl Fn(usize) -> bool,
    sides: LiveSides<'_>,
    documents: &Documents<'_>,
) -> Result<Vec<Varying>> {
    let mut varying = Vec::new();
    for (side, live) in sides.into_iter().enumerate() {
        let Some(live) = live else { continue };
        // A library may draw the seed of its hashes once in each process.
        live.selected.processor.rest();
        let mut chosen: Vec<_> = (changes.iter_mut().enumerate())
            .filter(|(place, change)| is_chosen(*place) && change.needs_repeating(side))
            .collect();
        let batches: Vec<_> = (chosen.chunk_by_mut(|(_, one), (_, next)| share_batch(one, next)))
            .flat_map(|alike| alike.chunks_mut(BATCH))
            .collect();
        let each = batches.into_par_iter().map(|batch| not_repeated(batch, side, live, documents));
        let places = each.collect::<anyhow::Result<Vec<_>>>().map_err(|it| live.failed(it))?;
        varying.extend(places.into_iter().flatten().map(|(place, repetition)| Varying {
            place,
            repetition,
            side,
        }));
    }
    Ok(varying)
}

fn share_batch(one: &Change, next: &Change) -> bool {
    let is_small = |it: &Change| it.source == SuiteCheck::LABEL.name || it.is_generated();
    is_small(one) && is_small(next) && (one.mode, one.route()) == (next.mode, next.route())
}

fn not_repeated(
    batch: &mut [(usize, &mut Change)],
    side: usize,
    live: &Live,
    documents: &Documents<'_>,
) -> anyhow::Result<Vec<(usize, Repetition)>> {
    let runner = live.runner(batch[0].1.mode, batch[0].1.route())?;
    let (mut cases, mut indexes) = (Vec::new(), Vec::new());
    for (index, (_, change)) in batch.iter().enumerate() {
        if let Some(case) = documents.case(&runner, change)? {
            cases.push(case);
            indexes.push(index);
        }
    }
    let each = indexes.into_iter().zip(runner.observe_each(&cases)?);
    let each = each.map(|(index, seen)| (batch[index].0, batch[index].1.repeat(side, &seen)));
    Ok(each.filter(|(_, repetition)| *repetition != Repetition::Whole).collect())
}
