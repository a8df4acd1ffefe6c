use std::collections::HashSet;

use crate::{
    Failure, FileResult, Observation, Outcome, Output, TestResult, Verdict,
    chunks::ChunkFault,
    diff::Skip,
    observe::Digest,
    suite::{Served, changed_entity},
};

/// What one side did with one document, be it a test, a user's file or a generated one.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub id: &'a str,
    pub observation: &'a Observation,
    pub chunking: Option<&'a ChunkFault>,
    pub test: Option<&'a TestResult>,
    /// Of a user's file, which may have changed since a run was saved.
    pub(super) digest: Option<Digest>,
    pub(super) entities: &'a Served,
    /// Of a generated document, where its answer says.
    pub(super) is_right: Option<bool>,
}

impl<'a> Record<'a> {
    pub fn of_test(result: &'a TestResult) -> Self {
        let TestResult { id, observation, chunking, entities, .. } = result;
        let chunking = chunking.as_deref();
        Self {
            id,
            observation,
            chunking,
            test: Some(result),
            digest: None,
            entities,
            is_right: None,
        }
    }

    pub fn of_file(file: &'a FileResult) -> Self {
        let FileResult { id, observation, chunking, entities, digest, .. } = file;
        Self {
            id,
            observation,
            chunking: chunking.as_deref(),
            test: None,
            digest: *digest,
            entities,
            is_right: None,
        }
    }

    pub(super) fn of_sample(
        id: &'a str,
        observation: &'a Observation,
        is_right: Option<bool>,
    ) -> Self {
        static NONE: Served = Served::new();
        Self {
            id,
            observation,
            chunking: None,
            test: None,
            digest: None,
            entities: &NONE,
            is_right,
        }
    }

    /// The IDs of the documents that a breakdown cost their answer.
    pub fn lost(all: impl Iterator<Item = Self>) -> HashSet<&'a str> {
        all.filter(|it| it.observation.outcome.is_lost()).map(|it| it.id).collect()
    }

    /// Whether the two sides did just the same.
    pub(super) fn is_same_as(self, other: Self) -> bool {
        match self.test.zip(other.test) {
            Some((own, other)) => own == other,
            None => (self.observation, self.chunking) == (other.observation, other.chunking),
        }
    }

    /// What the shim did, if it failed: on the whole document, on its chunks or on its twin.
    pub fn shim_failure(self) -> Option<&'a Observation> {
        let twin = self.test.and_then(TestResult::decisive_twin);
        let mut whole = [self.observation].into_iter().chain(twin);
        let chunked = self.chunking.filter(|it| it.is_spoiled()).map(|it| &it.observation);
        whole.find(|it| it.outcome == Outcome::ShimError).or(chunked)
    }

    /// What had other bytes for the other side, if anything.
    pub fn changed_input(self, other: Self) -> Option<Skip> {
        if self.digest.zip(other.digest).is_some_and(|(own, other)| own != other) {
            return Some(Skip::FileChanged);
        }
        changed_entity(self.entities, other.entities).map(|path| Skip::EntityChanged(path.into()))
    }

    pub fn has_right_outcome(self) -> Option<bool> {
        let Some(result) = self.scored() else { return self.is_right };
        let is_right = matches!(result.failure, None | Some(Failure::Output | Failure::Chunking));
        Some(is_right || result.decisive_twin().is_some())
    }

    pub fn has_right_output(self) -> Option<bool> {
        Some(self.scored()?.output? == Output::Match)
    }

    fn scored(self) -> Option<&'a TestResult> {
        self.test.filter(|it| matches!(it.verdict, Verdict::Pass | Verdict::Fail))
    }
}
