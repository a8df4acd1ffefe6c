//! Parses a group's example again, to show its events.

use std::ops::Range;

use xmlassay_conformance::{
    Origin, Runner,
    checks::Plan,
    diff::{Change, Group, Kind},
    observe::Trace,
};

use crate::{Error, Result, Selected};

/// How many lines are kept, from shortly before the first that differs. Comparing them all takes
/// quadratic time.
const BEFORE: usize = 2;
const KEPT: usize = 200;

pub fn add(group: &mut Group, sides: [&Selected; 2], plan: &Plan) -> Result<()> {
    let change = &group.example;
    if !matches!(change.kind(), Kind::Content | Kind::Chunking) {
        return Ok(());
    }
    let traces = |lines: Range<usize>| {
        let [old, new] = sides.map(|side| {
            let traced = trace(side, change, plan, lines.clone());
            traced.map_err(|source| Error::Run { label: side.spec.to_string(), source })
        });
        Ok::<_, Error>(old?.zip(new?))
    };
    let Some((old, new)) = traces(0..0)? else { return Ok(()) };
    let start = old.lines_shared_with(&new).saturating_sub(BEFORE);
    let lines = |trace: Trace| trace.lines().iter().map(|(_, line)| line.clone()).collect();
    group.events = traces(start..start + KEPT)?.map(|(old, new)| [old, new].map(lines));
    Ok(())
}

/// The events of the example, if it is a document that this side accepts.
fn trace(
    side: &Selected,
    change: &Change,
    plan: &Plan,
    lines: Range<usize>,
) -> anyhow::Result<Option<Trace>> {
    let Some(case) = &change.case else { return Ok(None) };
    let runner =
        Runner { parser: &side.processor, mode: change.mode, chunks: &[], progress: &|_| {} };
    let input = match (&case.origin, &plan.suite, &plan.corpus) {
        (Origin::Test { id, .. }, Some(suite), _) => {
            let Some(test) = suite.test(id) else { return Ok(None) };
            runner.input(suite, test)?
        }
        (Origin::File { path, .. }, _, Some(corpus)) => {
            runner.file_input(&corpus.files, path, corpus.files.read(path)?)
        }
        _ => return Ok(None),
    };
    let cuts = case.chunks.first().map(|it| it.cuts(input.bytes.len())).unwrap_or_default();
    let parsed = runner.parse_in_detail(&input, &cuts, Some(lines))?;
    Ok(parsed.trace.filter(|_| parsed.observation.outcome.is_well_formed()))
}
