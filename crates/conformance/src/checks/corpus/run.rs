//! Runs the user's own files.

use std::borrow::Cow;

use anyhow::Result;
use xmlassay_events::Parser;

use super::Corpus;
use crate::{
    FileResult, Input, Observation, Outcome, Runner,
    observe::Digest,
    runner::streak::{self, Streak},
    suite::{FileResolver, Files},
};

impl<P: Parser> Runner<'_, P> {
    /// A result for each file of the corpus, in its order.
    pub fn corpus(&self, corpus: &Corpus) -> Result<Vec<FileResult>> {
        let mut results = self.files(&corpus.files, &corpus.documents)?;
        results.extend(corpus.unlisted.iter().map(|(path, why)| unreadable(path, why)));
        Ok(results)
    }

    /// A result for each of `paths`, in their order.
    pub(crate) fn files(&self, files: &Files, paths: &[String]) -> Result<Vec<FileResult>> {
        self.in_batches(
            paths,
            |path| files.size(path),
            |batch, first, streak| self.corpus_batch(files, batch, first, streak),
            |path| untried(path, streak::not_run()),
        )
    }

    /// A user's own document, which lies at `path` among `files`.
    pub fn file_input<'f>(&self, files: &'f Files, path: &str, bytes: Cow<'f, [u8]>) -> Input<'f> {
        Input::new(path, bytes, FileResolver::lenient(files), self.file_options())
    }

    fn corpus_batch(
        &self,
        files: &Files,
        paths: &[String],
        first: usize,
        streak: &Streak<'_>,
    ) -> Result<Vec<FileResult>> {
        let mut results = vec![None; paths.len()];
        let mut inputs = Vec::new();
        for (place, path) in (first..).zip(paths) {
            match files.read(path) {
                Ok(document) => inputs.push((place, self.file_input(files, path, document))),
                Err(why) => results[place - first] = Some(unreadable(path, &why.to_string())),
            }
        }
        for ((place, input), parse) in inputs.iter().zip(self.observe(&inputs, streak)?) {
            let (seen, _) = streak.kept(*place, parse);
            let result = self.file_result(&paths[place - first], input, seen)?;
            streak.note_chunks(*place, result.chunking.as_deref());
            results[place - first] = Some(result);
        }
        Ok(results.into_iter().map_while(|result| result).collect())
    }

    fn file_result(&self, path: &str, input: &Input<'_>, seen: Observation) -> Result<FileResult> {
        let unserved = input.resolver.unserved();
        Ok(FileResult {
            id: path.into(),
            digest: Some(Digest::of(&input.bytes)),
            unserved: unserved.missing.into_iter().chain(unserved.refused).collect(),
            entities: input.resolver.served(),
            chunking: self.chunk_fault(input, &seen)?,
            observation: seen,
        })
    }
}

fn unreadable(path: &str, why: &str) -> FileResult {
    untried(path, Observation::untried(Outcome::Unsupported, format!("could not be read: {why}")))
}

fn untried(path: &str, observation: Observation) -> FileResult {
    let (unserved, entities) = Default::default();
    FileResult { id: path.into(), digest: None, observation, chunking: None, unserved, entities }
}
