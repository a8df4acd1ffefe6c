//! The check that runs the user's own files, which have no expected results.

mod answers;
mod folder;
mod run;

use std::{
    collections::{BTreeSet, HashMap},
    mem,
    path::{Component, Path},
    sync::Arc,
};

pub use answers::FileAnswer;
use anyhow::Result;
pub use folder::Corpus;
use xmlassay_events::Meter;
use xmlassay_text::counted;

use super::{Check, Label, Ruling};
use crate::{
    FileResult, ProcessorRun, Run, Runner,
    baseline::Baseline,
    diff::{Diff, Pair, Record},
    observe::Digest,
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
        let folders: Vec<_> = runs.iter().filter_map(|(_, run)| run.corpus.as_deref()).collect();
        if !folders.iter().all(|folder| components(folder).eq(components(folders[0]))) {
            return Ok(vec!["No corpus is shown, because the runs name different folders.".into()]);
        }
        merged.corpus = folders.first().map(|&folder| folder.into());
        merged.answers.extend(runs.iter_mut().flat_map(|(_, run)| mem::take(&mut run.answers)));
        Ok(Vec::from_iter(leave_out_changed_files(runs)))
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

fn components(folder: &str) -> impl Iterator<Item = Component<'_>> {
    Path::new(folder).components().filter(|it| *it != Component::CurDir)
}

/// Parsers that were given different bytes have nothing to disagree about.
fn leave_out_changed_files(runs: &mut [(String, Run)]) -> Option<String> {
    let mut first: HashMap<(&str, &str), Digest> = HashMap::new();
    let mut changed = BTreeSet::new();
    for file in runs.iter().flat_map(|(_, run)| run.files()) {
        let own = file.digest.iter().map(|digest| (&file.id, digest));
        for (path, digest) in own.chain(&file.entities) {
            if first.entry((&file.id, path)).or_insert(*digest) != digest {
                changed.insert(file.id.clone());
            }
        }
    }
    for processor in runs.iter_mut().flat_map(|(_, run)| &mut run.processors) {
        processor.records.corpus.retain(|file| !changed.contains(&file.id));
    }
    let (example, count) = (changed.first()?, counted(changed.len(), "file"));
    Some(format!(
        "The corpus is shown without {count} that changed between the runs, such as {example}."
    ))
}
