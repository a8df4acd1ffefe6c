//! Makes the example of each group fit to be shown, and to be exported.

use rayon::prelude::*;
use xmlassay_conformance::{
    Runner,
    chunks::Chunks,
    diff::{Change, Contrast, Contraster, Diff, Group, Kind},
};
use xmlassay_events::Route;
use xmlassay_generate::Sample;

use super::{
    Comparison, DiffRequest, Opened, events,
    live::{Documents, Live},
};
use crate::{Driver, Result, progress::Tally};

/// A larger document is no example to read, and is named only.
const LARGEST: usize = 64 << 10;

struct Examples<'a> {
    sides: [&'a Live; 2],
    documents: Documents<'a>,
}

impl Driver {
    pub(crate) fn illustrate(&self, comparison: Comparison, request: &DiffRequest) -> Result<Diff> {
        let Comparison { mut diff, sides, plan, .. } = comparison;
        let [Some(old), Some(new)] = sides.each_ref().map(Opened::live) else { return Ok(diff) };
        let examples = Examples { sides: [old, new], documents: Documents::of(&plan) };
        let tally = Tally::new(self, diff.groups.len());
        self.threads.install(|| {
            diff.groups.par_iter_mut().with_max_len(1).try_for_each(|group| {
                examples.complete(group, request.exports).inspect(|()| tally.add("shrinking", 1))
            })
        })?;
        diff.take_shrunk_examples();
        // A kind that may fail the diff must have a change to show for it.
        for &kind in Kind::ALL {
            let mut all: Vec<_> = diff.changes.iter_mut().filter(|it| it.kind() == kind).collect();
            if !all.is_empty() && all.iter().all(|it| it.is_generated() && !it.is_shrunk) {
                examples.shrink_in_place(all[0])?;
            }
        }
        Ok(diff)
    }
}

impl Examples<'_> {
    fn complete(&self, group: &mut Group, exports: bool) -> Result<()> {
        let is_exported = exports && group.example.kind().is_substantial();
        if group.example.is_generated() {
            let is_whole = self.shrink_in_place(&mut group.example)?;
            group.export = (is_exported && is_whole).then(|| group.example.clone());
        } else if is_exported {
            let mut copy = group.example.clone();
            group.export = self.shrink_in_place(&mut copy)?.then_some(copy);
        }
        group.sample = self.sample(&group.example)?.filter(|it| it.document.len() <= LARGEST);
        events::add(group, self.sides, &self.documents)
    }

    /// Says whether the search came to its end.
    fn shrink_in_place(&self, change: &mut Change) -> Result<bool> {
        let Some(sample) = self.sample(change)? else { return Ok(false) };
        let smallest = self.smallest(change, &sample).map_err(|it| self.sides[1].failed(it))?;
        let is_whole = smallest.as_ref().is_some_and(|it| it.is_shrunk);
        match smallest {
            Some(contrast) => change.shrink_to(contrast),
            // A crash may not come again, and is shown on the document that it came on.
            None => change.is_shrunk = change.is_generated(),
        }
        Ok(is_whole)
    }

    fn smallest(&self, change: &Change, sample: &Sample) -> anyhow::Result<Option<Contrast>> {
        // The cut that matters moves as the document shrinks.
        let fed = change.case.iter().flat_map(|it| &it.chunks);
        let chunks = Vec::from_iter(fed.flat_map(|&it| [it, Chunks::EverySplit]));
        let [old, new] = self.sides.map(|it| it.runner(change.mode, change.route()));
        let contraster = Contraster([old?, new?].map(|it| Runner { chunks: &chunks, ..it }));
        contraster.like(&change.difference, sample)?.map(|it| contraster.shrink(it)).transpose()
    }

    fn sample(&self, change: &Change) -> Result<Option<Sample>> {
        if let Some(sample) = change.sample() {
            return Ok(Some(sample.clone()));
        }
        let runner = self.sides[1].runner(change.mode, Route::MAIN);
        let case = runner.and_then(|it| self.documents.case(&it, change));
        Ok(case.map_err(|it| self.sides[1].failed(it))?.map(|(input, _)| input.sample()))
    }
}
