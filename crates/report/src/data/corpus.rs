use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use xmlassay_conformance::Merged;

use crate::{disagreement::Disputes, results::unserved};

#[derive(Debug, Serialize)]
pub struct View {
    pub folder: String,
    pub files: usize,
    #[serde(flatten)]
    pub disputes: Disputes,
    /// The files that could not be read, and why.
    pub unreadable: BTreeMap<String, Option<String>>,
    pub note: Option<String>,
}

impl View {
    pub fn of(Merged { run, .. }: &Merged) -> Option<Self> {
        let results = || run.processors.iter().flat_map(|processor| &processor.records.corpus);
        let unreadable = results().filter(|file| file.observation.is_withheld());
        Some(Self {
            folder: run.corpus.clone()?,
            files: results().map(|file| &file.id).collect::<BTreeSet<_>>().len(),
            disputes: Disputes::of(run),
            unreadable: unreadable
                .map(|it| (it.id.clone(), it.observation.explanation()))
                .collect(),
            note: run.unserved().map(|(files, example)| unserved(files, example)),
        })
    }
}
