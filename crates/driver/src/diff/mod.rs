//! Says what changed between two builds of a parser.

mod events;
mod request;

use std::{collections::BTreeSet, slice};

pub use request::{DiffRequest, Side};
use xmlassay_conformance::{
    Run, Suite,
    checks::Plan,
    chunks::Chunks,
    diff::{Diff, Note},
};

use crate::{Driver, Error, Result, Selected};

/// A side that is ready to be compared.
enum Opened {
    Saved(Box<Run>),
    Live(Box<Selected>),
}

impl Driver {
    /// With a saved run on one side, the other runs what that ran.
    pub fn diff(&self, sides: &[Side; 2], request: &DiffRequest) -> Result<Diff> {
        let open = |side| self.open_side(side, request);
        let (old, new) = self.threads.join(|| open(&sides[0]), || open(&sides[1]));
        let mut sides = [old?, new?];
        self.check_profile(sides.iter().filter_map(Opened::live).map(|it| &it.spec))?;
        let has_unnamed_corpus = request.run.corpus.is_none() && leave_out_corpus(&mut sides);
        let plan = self.diff_plan(&sides, request)?;

        let saved_path = || sides.iter().find_map(|it| it.saved()?.suite_path.clone());
        let suite_path = request.run.suite.path().or_else(saved_path);
        let mut live = Vec::new();
        let [old, new] = sides.map(|side| match side {
            Opened::Saved(run) => Ok(*run),
            Opened::Live(selected) => {
                let run = self.run(slice::from_ref(&selected), &plan);
                live.push(*selected);
                run
            }
        });
        let (old, new) = (old?, Run { suite_path, ..new? });
        let mut diff = Diff::between(&old, &new, request.needs(&live))?;

        let unserved = new.unserved().or_else(|| old.unserved());
        let unserved = unserved.map(|(files, it)| Note::Unserved { files, example: it.into() });
        diff.notes
            .extend(unserved.into_iter().chain(has_unnamed_corpus.then_some(Note::UnnamedCorpus)));
        let [old, new] = [&diff.old, &diff.new];
        let is_one_name =
            diff.modes.iter().all(|it| old.invocations[it].spec == new.invocations[it].spec);
        if is_one_name && old.library != new.library && !diff.groups.is_empty() {
            diff.notes.push(Note::OneName);
        }
        if let [old, new] = &live[..] {
            diff.groups.iter_mut().try_for_each(|group| events::add(group, [old, new], &plan))?;
        }
        Ok(diff)
    }

    fn open_side(&self, side: &Side, request: &DiffRequest) -> Result<Opened> {
        let path = match side {
            Side::Processor(spec) => return Ok(Opened::Live(self.open(spec)?.into())),
            Side::Saved(path) => path,
        };
        let mut run = self.read_run(path)?;
        run.select(&request.run.only).map_err(Error::Suite)?;
        if let Some(name) = &request.parser {
            run.processors.retain(|it| it.identity.name == *name || it.spec == *name);
            if run.processors.is_empty() {
                return Err(Error::NotInRun { path: path.clone(), parser: name.clone() });
            }
        }
        ensure_holds_all(&run, request)?;
        Ok(Opened::Saved(run.into()))
    }

    /// What the live sides run.
    fn diff_plan(&self, sides: &[Opened; 2], request: &DiffRequest) -> Result<Plan> {
        let wanted = &request.run;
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
        if plan.chunks.is_empty() && !request.whole_only {
            let fed = processors().map(|it| it.chunks.clone()).max();
            plan.chunks = fed.unwrap_or(vec![Chunks::EverySplit]);
        }
        Ok(plan)
    }
}

impl Opened {
    fn saved(&self) -> Option<&Run> {
        let Self::Saved(run) = self else { return None };
        Some(run)
    }

    fn live(&self) -> Option<&Selected> {
        let Self::Live(selected) = self else { return None };
        Some(selected)
    }
}

/// A diff must not pass on what it was asked to compare and could not.
fn ensure_holds_all(saved: &Run, request: &DiffRequest) -> Result<()> {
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
fn leave_out_corpus(sides: &mut [Opened; 2]) -> bool {
    let ([Opened::Saved(run), Opened::Live(_)] | [Opened::Live(_), Opened::Saved(run)]) = sides
    else {
        return false;
    };
    run.processors.iter_mut().for_each(|processor| processor.records.corpus.clear());
    run.corpus.take().is_some()
}
