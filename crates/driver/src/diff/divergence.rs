//! Parses a group's example again, to say what happens to its content.

use xmlassay_conformance::{
    Divergence, Reading,
    diff::{Change, Difference},
};

use super::live::{Documents, Live};

/// From the old build to the new or, for chunking, from the whole document to its chunks.
pub fn of(
    change: &Change,
    [old, new]: [&Live; 2],
    documents: &Documents<'_>,
) -> anyhow::Result<Option<Divergence>> {
    let Some(&part) = change.difference.parts().first().filter(|it| !it.is_layout()) else {
        return Ok(None);
    };
    let sides = match &change.difference {
        Difference::Chunking(sides) if sides[1].symptom.is_some() => [new, new],
        Difference::Chunking(_) => [old, old],
        _ => [old, new],
    };
    let [one, other] = sides.map(|it| it.runner(change.mode, change.route()));
    let (one, other) = (one?, other?);
    let cases = documents.case(&one, change)?.zip(documents.case(&other, change)?);
    let Some(((first, _), (second, cuts))) = cases else { return Ok(None) };
    let before = Reading { runner: &one, input: &first, cuts: &[] };
    Divergence::find(part, [before, Reading { runner: &other, input: &second, cuts: &cuts }])
}
