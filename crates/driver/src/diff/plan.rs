//! What the live sides of a diff run, and what a saved one must hold.

use std::collections::BTreeSet;

use xmlassay_conformance::{
    Run, Suite,
    checks::{self, Plan, route::RouteChoice},
    chunks::Chunks,
};

use super::{DiffRequest, Opened};
use crate::{Driver, Error, Result};

impl Driver {
    pub(super) fn diff_plan(&self, sides: &[Opened; 2], request: &DiffRequest) -> Result<Plan> {
        let wanted = &request.run;
        if request.exports && sides.iter().any(|it| it.saved().is_some()) {
            return Err(Error::ExportNeedsProcessors);
        }
        let saved = match sides.each_ref().map(Opened::saved) {
            [Some(_), Some(_)] if wanted.corpus.is_some() => {
                return Err(Error::CorpusNeedsProcessor);
            }
            [Some(_), Some(_)] => return Ok(Plan::default()),
            [old, new] => old.or(new),
        };
        let suite = match saved {
            None => Some(self.with_extra(self.suite(&wanted.suite)?)?),
            Some(run) if run.tests.is_empty() => None,
            Some(run) => Some(Suite {
                tests: run.tests.clone(),
                ..self.suite_of(&run.suite, &wanted.suite)?
            }),
        };
        let mut plan = self.plan(wanted, suite)?;
        let processors = || saved.into_iter().flat_map(|run| &run.processors);
        processors().for_each(|processor| plan.follow(&processor.records));
        if let [Some(old), Some(new)] = sides.each_ref().map(Opened::live)
            && old.selected.processor.identity.name == new.selected.processor.identity.name
        {
            checks::IN_EVERY_DIFF.into_iter().for_each(|check| plan.add(check));
            plan.growth = Some(wanted.routes.clone().unwrap_or(RouteChoice::All));
        }
        plan.growth.take_if(|_| request.skips_growth);
        if plan.chunks.is_empty() && !request.whole_only {
            let fed = processors().map(|it| it.chunks.clone()).max();
            plan.chunks = fed.unwrap_or(vec![Chunks::WeakSpots]);
        }
        Ok(plan)
    }
}

/// A diff must not pass on what it was asked to compare and could not.
pub fn ensure_holds_all(saved: &Run, request: &DiffRequest) -> Result<()> {
    let (wanted, processors) = (&request.run, || saved.processors.iter());
    if wanted.corpus.is_some() && saved.corpus.is_none() {
        return Err(Error::SavedWithoutCorpus);
    }
    let asked = BTreeSet::from_iter(&wanted.chunks);
    let mut fed = processors().filter(|it| it.identity.profile.chunks);
    if !asked.is_empty() && fed.any(|it| BTreeSet::from_iter(&it.chunks) != asked) {
        return Err(Error::SavedWithOtherChunks);
    }
    let held: Vec<_> = processors().flat_map(|it| it.records.checks()).collect();
    let lacking = wanted.checks.iter().find(|check| !held.contains(check));
    lacking.map_or(Ok(()), |&check| Err(Error::SavedWithoutCheck(check)))
}

/// Drops the corpus of a saved run that a processor is to be held against, and says if it had one.
pub fn leave_out_corpus(sides: &mut [Opened; 2]) -> bool {
    let ([Opened::Saved(run), Opened::Live(_)] | [Opened::Live(_), Opened::Saved(run)]) = sides
    else {
        return false;
    };
    for records in run.processors.iter_mut().map(|processor| &mut processor.records) {
        records.corpus.clear();
        records.route_runs.iter_mut().for_each(|route| route.corpus.clear());
    }
    run.corpus.take().is_some()
}
