//! Whether a parser said the same about two documents, though its words may quote each.

use std::collections::BTreeSet;

use xmlassay_generate::{Sample, Text};

use super::Observation;

#[derive(Clone, Debug)]
pub struct Complaint {
    code: Option<String>,
    words: BTreeSet<String>,
    /// Those of them that the document lacks, and so are the parser's own.
    own_words: BTreeSet<String>,
}

impl Complaint {
    pub fn about(sample: &Sample, seen: &Observation) -> Self {
        let gist = seen.gist().filter(|_| !seen.outcome.is_well_formed()).unwrap_or_default();
        let words = gist.split(|c: char| !c.is_ascii_alphanumeric());
        let words =
            words.filter(|it| it.len() > 1 && it.bytes().all(|it| it.is_ascii_alphabetic()));
        let words: BTreeSet<_> = words.map(String::from).collect();
        let mut own_words = words.clone();
        for (_, file) in sample.files().filter(|_| !words.is_empty()) {
            let text = Text::decode(file).bytes;
            let text = String::from_utf8_lossy(&text);
            own_words.retain(|word| !text.contains(word));
        }
        let code =
            seen.diagnostics.first().filter(|_| !gist.is_empty()).and_then(|it| it.code.clone());
        Self { code, words, own_words }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.code == other.code
            && self.own_words.is_subset(&other.words)
            && other.own_words.is_subset(&self.words)
    }
}
