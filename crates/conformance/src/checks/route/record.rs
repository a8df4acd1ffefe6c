//! What a parser did on one route, and how the run file keeps it.

use std::{borrow::Cow, collections::HashMap, mem, sync::Arc};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::{
    FileResult, Observation, Outcome, TestResult,
    observe::{Digest, NoteKey, Notes},
};

/// It lacks the documents on which the parser broke down on `main`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct RouteRun {
    pub name: String,
    pub results: Vec<TestResult>,
    pub corpus: Vec<FileResult>,
}

/// What a parser did on one route. It lacks the documents on which the parser broke down on `main`.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RouteRun")]
struct Stored {
    name: String,
    /// Their verdicts are the suite's, whatever `main` did.
    results: Vec<TestResult>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corpus: Vec<FileResult>,
    keys: Vec<Arc<NoteKey>>,
    /// For each of the results and then of the corpus, each key's index and a digest of its values.
    notes: Vec<Vec<(usize, Digest)>>,
}

impl RouteRun {
    /// Has the documents share their keys, which would otherwise be most of the memory.
    pub(super) fn new(name: String, results: Vec<TestResult>, corpus: Vec<FileResult>) -> Self {
        let stored = Stored::from(Self { name, results, corpus });
        stored.try_into().expect("its notes have just been taken from it")
    }

    fn observations(&self) -> impl Iterator<Item = &Observation> {
        let tests = self.results.iter().map(|it| &it.observation);
        tests.chain(self.corpus.iter().map(|it| &it.observation))
    }

    /// How many documents were not run, because the parser broke down too often.
    pub fn not_run(&self) -> usize {
        self.observations().filter(|it| it.outcome == Outcome::NotRun).count()
    }

    fn notes(&mut self) -> impl Iterator<Item = &mut Notes> {
        let tests = self.results.iter_mut().map(|it| &mut it.observation.notes);
        tests.chain(self.corpus.iter_mut().map(|it| &mut it.observation.notes))
    }
}

impl From<RouteRun> for Stored {
    fn from(mut run: RouteRun) -> Self {
        let (mut keys, mut indexes) = (Vec::new(), HashMap::new());
        let mut index = |key: Arc<NoteKey>| {
            *indexes.entry(key).or_insert_with_key(|key| {
                keys.push(key.clone());
                keys.len() - 1
            })
        };
        let notes = (run.notes().map(mem::take))
            .map(|Notes(all)| all.into_iter().map(|(key, digest)| (index(key), digest)).collect())
            .collect();
        Self { name: run.name, results: run.results, corpus: run.corpus, keys, notes }
    }
}

impl TryFrom<Stored> for RouteRun {
    type Error = &'static str;

    fn try_from(
        Stored { name, results, corpus, keys, notes }: Stored,
    ) -> Result<Self, Self::Error> {
        const ASTRAY: &str = "a route's notes don't match its documents and its keys";
        if notes.len() != results.len() + corpus.len() {
            return Err(ASTRAY);
        }
        let mut run = Self { name, results, corpus };
        for (Notes(own), stored) in run.notes().zip(notes) {
            let each =
                stored.into_iter().map(|(key, digest)| Some((keys.get(key)?.clone(), digest)));
            *own = each.collect::<Option<_>>().ok_or(ASTRAY)?;
        }
        Ok(run)
    }
}

impl JsonSchema for RouteRun {
    fn schema_name() -> Cow<'static, str> {
        Stored::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Stored::json_schema(generator)
    }
}
