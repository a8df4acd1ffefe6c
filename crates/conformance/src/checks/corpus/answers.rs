//! What the specifications make of the user's files, which tells a dispute from a freedom.

use std::collections::BTreeMap;

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Corpus;
use crate::{answer::Answer, suite::FileResolver};

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct FileAnswer {
    #[serde(flatten)]
    pub answer: Answer,
    /// In bytes.
    pub size: usize,
}

impl Corpus {
    /// One for each file that can be read. An entity that is missing reads as empty, as for the parsers.
    pub fn answers(&self) -> BTreeMap<String, FileAnswer> {
        let answer = |path: &String| {
            let bytes = self.files.read(path).ok()?;
            let answer = Answer::without_content(&bytes, path, &FileResolver::lenient(&self.files));
            Some((path.clone(), FileAnswer { answer, size: bytes.len() }))
        };
        self.documents.par_iter().filter_map(answer).collect()
    }
}
