//! Parses a group's example again, to show its events or its notes.

use std::ops::Range;

use xmlassay_conformance::{
    diff::{Change, Difference},
    observe::{Focus, Trace},
};

use super::live::{Documents, Live};
use crate::{Error, Result};

/// How many lines are kept, from shortly before the first that differs. Comparing them all takes
/// quadratic time.
const BEFORE: usize = 2;
const KEPT: usize = 200;

pub fn of(
    change: &Change,
    sides: [&Live; 2],
    documents: &Documents<'_>,
) -> Result<Option<[Vec<String>; 2]>> {
    let focus = match &change.difference {
        // A side that broke down has no events to show, and may take long to say so.
        _ if !change.needs_repeating(0) || !change.needs_repeating(1) => return Ok(None),
        Difference::Content(..) | Difference::Chunking(_) => Focus::Events,
        Difference::EventPositions => Focus::Positions,
        Difference::Notes(_, keys) => Focus::Notes(keys.first().map(|it| it.key.name.clone())),
        _ => return Ok(None),
    };
    let traces = |lines: Range<usize>| {
        let empty = Trace::keeping(focus.clone(), lines);
        let [old, new] =
            sides.map(|side| trace(side, change, documents, &empty).map_err(|it| side.failed(it)));
        Ok::<_, Error>(old?.zip(new?))
    };
    let Some((old, new)) = traces(0..0)? else { return Ok(None) };
    let start = old.lines_shared_with(&new).saturating_sub(BEFORE);
    let lines = |trace: Trace| trace.lines().iter().map(|(_, line)| line.clone()).collect();
    Ok(traces(start..start + KEPT)?.map(|(old, new)| [old, new].map(lines)))
}

/// The events before a rejection are not compared, and so not shown.
fn trace(
    side: &Live,
    change: &Change,
    documents: &Documents<'_>,
    empty: &Trace,
) -> anyhow::Result<Option<Trace>> {
    let runner = side.runner(change.mode, change.route())?;
    let Some((input, cuts)) = documents.case(&runner, change)? else { return Ok(None) };
    let parsed = runner.parse_in_detail(&input, &cuts, Some(empty))?;
    let outcome = parsed.observation.outcome;
    let is_about_notes = matches!(change.difference, Difference::Notes(..));
    Ok(parsed.trace.filter(|_| outcome.is_well_formed() || is_about_notes && outcome.is_answer()))
}
