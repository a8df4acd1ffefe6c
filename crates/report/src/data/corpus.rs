use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use xmlassay_conformance::Run;

use crate::{disagreement::Disputes, results::unserved};

#[derive(Debug, Serialize)]
pub struct View {
    pub folder: String,
    pub files: usize,
    /// The labels of those that ran it.
    pub processors: Vec<String>,
    #[serde(flatten)]
    pub disputes: Disputes,
    /// The files that could not be read, and why.
    pub unreadable: BTreeMap<String, Option<String>>,
    pub note: Option<String>,
}

impl View {
    pub fn of(run: &Run) -> Option<Self> {
        let folder = run.corpus.clone()?;
        let processors = run.processors.iter().filter(|it| !it.records.corpus.is_empty());
        let unreadable = run.files().filter(|file| file.observation.is_withheld());
        Some(Self {
            files: run.files().map(|file| &file.id).collect::<BTreeSet<_>>().len(),
            processors: processors.map(|it| it.spec.clone()).collect(),
            disputes: Disputes::of(run, &folder),
            folder,
            unreadable: unreadable
                .map(|it| (it.id.clone(), it.observation.explanation()))
                .collect(),
            note: run.unserved().map(|(files, example)| unserved(files, example)),
        })
    }
}
