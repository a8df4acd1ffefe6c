//! Makes the example of each group fit to be shown, and to be exported.

use rayon::prelude::*;
use xmlassay_conformance::{
    Divergence, Origin, Runner,
    chunks::Chunks,
    diff::{Change, Contrast, Contraster, Diff, Exported, Group, Kind, Original},
};
use xmlassay_events::Route;
use xmlassay_generate::Sample;

use super::{
    Comparison, DiffRequest, Opened, divergence, events,
    live::{Documents, Live},
};
use crate::{Driver, Error, Result, progress::Tally};

struct Examples<'a> {
    sides: [&'a Live; 2],
    documents: &'a Documents<'a>,
}

impl Driver {
    pub(crate) fn illustrate(&self, comparison: Comparison, request: &DiffRequest) -> Result<Diff> {
        let Comparison { mut diff, sides, plan, .. } = comparison;
        let (live, documents) = (sides.each_ref().map(Opened::live), Documents::of(&plan));
        if let [Some(old), Some(new)] = live {
            let examples = Examples { sides: [old, new], documents: &documents };
            self.complete_examples(&mut diff, &examples, request.exports)?;
        }
        let Some(side) = live.into_iter().flatten().last() else { return Ok(diff) };
        for group in &mut diff.groups {
            if !request.hides_sources || group.example.sample().is_some() {
                group.sample = sample(&group.example, side, &documents)?;
            }
        }
        Ok(diff)
    }

    fn complete_examples(
        &self,
        diff: &mut Diff,
        examples: &Examples<'_>,
        exports: bool,
    ) -> Result<()> {
        let tally = Tally::new(self, diff.groups.len());
        self.threads.install(|| {
            diff.groups.par_iter_mut().with_max_len(1).try_for_each(|group| {
                examples.complete(group, exports).inspect(|()| tally.add("shrinking", 1))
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
        Ok(())
    }
}

impl Examples<'_> {
    fn complete(&self, group: &mut Group, exports: bool) -> Result<()> {
        let is_shrunk = group.example.is_generated() && self.shrink_in_place(&mut group.example)?;
        group.divergence = self.divergence(&group.example)?;
        group.events = events::of(&group.example, self.sides, self.documents)?;
        if exports
            && group.example.kind().is_substantial()
            && (is_shrunk || !group.example.is_generated())
        {
            group.export = self.exported(group)?;
        }
        Ok(())
    }

    fn exported(&self, group: &Group) -> Result<Option<Exported>> {
        let (mut change, mut original) = (group.example.clone(), None);
        if !change.is_generated() && !self.shrink_in_place(&mut change)? {
            return Ok(None);
        }
        if let Some(test) = group.test.as_ref().filter(|_| change.rests_on_its_test()) {
            let copy = self.documents.copy_of(test).map_err(Error::Suite)?;
            let Some((sample, output)) = copy else { return Ok(None) };
            change = group.example.clone();
            change.case.iter_mut().for_each(|it| it.origin = Origin::Sample(sample.clone().into()));
            original = Some(Original { test: test.clone(), output });
        }
        let events = events::of(&change, self.sides, self.documents)?;
        Ok(Some(Exported { divergence: self.divergence(&change)?, events, change, original }))
    }

    fn divergence(&self, change: &Change) -> Result<Option<Divergence>> {
        divergence::of(change, self.sides, self.documents).map_err(|it| self.sides[1].failed(it))
    }

    /// Says whether the search came to its end.
    fn shrink_in_place(&self, change: &mut Change) -> Result<bool> {
        let Some(sample) = sample(change, self.sides[1], self.documents)? else { return Ok(false) };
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
        let chunks =
            Vec::from_iter(fed.flat_map(|&it| [it, Chunks::EverySplit, Chunks::WeakSpots]));
        let [old, new] = self.sides.map(|it| it.runner(change.mode, change.route()));
        let contraster = Contraster([old?, new?].map(|it| Runner { chunks: &chunks, ..it }));
        contraster.like(&change.difference, sample)?.map(|it| contraster.shrink(it)).transpose()
    }
}

fn sample(change: &Change, side: &Live, documents: &Documents<'_>) -> Result<Option<Sample>> {
    if let Some(sample) = change.sample() {
        return Ok(Some(sample.clone()));
    }
    let case = side.runner(change.mode, Route::MAIN).and_then(|it| documents.case(&it, change));
    Ok(case.map_err(|it| side.failed(it))?.map(|(input, _)| input.sample()))
}
