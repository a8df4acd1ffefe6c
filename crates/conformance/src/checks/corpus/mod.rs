//! The check that runs the user's own files, which have no expected results.

mod answers;
mod disputes;
mod folder;
mod merge;
mod run;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

pub use answers::FileAnswer;
use anyhow::Result;
pub use disputes::{Dispute, Topic, Voice};
pub use folder::Corpus;
use xmlassay_events::Meter;

use super::{Check, Label, Ruling};
use crate::{
    FileResult, ProcessorRun, Run, Runner,
    baseline::Baseline,
    diff::{Diff, Pair, Record},
};

#[derive(Debug)]
pub struct CorpusCheck;

impl Check for CorpusCheck {
    const LABEL: Label = Label { name: "corpus", title: "Corpus", unit: "document" };
    type Plan = Arc<Corpus>;
    type Record = Vec<FileResult>;

    fn steps(corpus: &Arc<Corpus>, _: &ProcessorRun) -> usize {
        corpus.documents.len()
    }

    fn run<P: Meter>(
        corpus: &Arc<Corpus>,
        runner: &Runner<'_, P>,
        _: &ProcessorRun,
    ) -> Result<Self::Record> {
        runner.corpus(corpus)
    }

    fn reconcile(runs: &mut [(String, Run)], merged: &mut Run) -> Result<Vec<String>> {
        Ok(Vec::from_iter(merge::one_corpus(runs, merged)))
    }

    fn agree(known: &Self::Record, new: &Self::Record) -> bool {
        let known: HashMap<_, _> = known.iter().map(|it| (&it.id, it)).collect();
        new.iter().all(|it| known.get(&it.id).is_none_or(|&own| own == it))
    }

    fn absorb(known: &mut Self::Record, mut new: Self::Record) {
        let ids: HashSet<_> = known.iter().map(|it| &it.id).collect();
        new.retain(|it| !ids.contains(&it.id));
        known.extend(new);
    }

    fn diff(pair: Pair<'_>, diff: &mut Diff) {
        let records = pair.sides.map(|it| it.records.corpus.iter().map(Record::of_file).collect());
        diff.add_files(pair, None, records);
    }

    /// Nothing says what is right.
    fn rule<'a>(_: &'a Run, _: &'a ProcessorRun, _: &Baseline) -> Vec<Ruling<'a>> {
        Vec::new()
    }
}
