//! What a parser did with one document, as the run file keeps it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Exemption, Failure, Observation, Outcome, Reason, TestType, Verdict, chunks::ChunkFault,
    keywords, observe::Digest, suite::Served,
};

keywords! {
    /// How the canonical output compares with the test's.
    Output {
        Match = "match",
        Differ = "differ",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TestResult {
    pub id: String,
    #[serde(rename = "type")]
    pub kind: TestType,
    #[serde(flatten)]
    pub observation: Observation,
    /// Null when there is nothing to compare.
    pub output: Option<Output>,
    pub verdict: Verdict,
    /// Null unless this is a passed negative test.
    pub reason: Option<Reason>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exemption: Option<Exemption>,
    /// The two canonical outputs, where they differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mismatch: Option<Box<Mismatch>>,
    /// What the parser did with the twin, where it did not accept it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<Box<Observation>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chunking: Option<Box<ChunkFault>>,
    /// A digest of each external entity that the parser asked for, by path. It is zero if missing.
    #[serde(default, skip_serializing_if = "Served::is_empty")]
    pub entities: Served,
}

impl TestResult {
    /// Sets the verdict, and all that follows from it.
    pub(crate) fn rule(&mut self, judged: Result<Option<Failure>, Exemption>) {
        self.verdict = match judged {
            Ok(None) => Verdict::Pass,
            Ok(Some(_)) => Verdict::Fail,
            Err(exemption) => exemption.verdict(),
        };
        (self.failure, self.exemption) = (judged.ok().flatten(), judged.err());
        self.reason = self.reason.filter(|_| self.verdict == Verdict::Pass);
    }

    /// The feeding in chunks that matters more than the whole document, if there is one.
    pub fn decisive_chunks(&self) -> Option<&ChunkFault> {
        self.chunking.as_deref().filter(|fault| {
            self.failure == Some(Failure::Chunking) || !fault.observation.outcome.is_answer()
        })
    }

    /// The twin's observation, if the parser broke down on it or the shim failed.
    pub fn decisive_twin(&self) -> Option<&Observation> {
        let twin = self.twin.as_deref();
        twin.filter(|it| it.outcome.is_breakdown() || it.outcome == Outcome::ShimError)
    }

    /// The observation that the verdict rests on.
    pub fn decisive(&self) -> &Observation {
        let chunked = self.decisive_chunks().map(|fault| &fault.observation);
        chunked.or(self.decisive_twin()).unwrap_or(&self.observation)
    }

    /// Whether the shim failed: on the whole document, on its chunks or on its twin.
    pub fn is_spoiled(&self) -> bool {
        self.decisive().outcome == Outcome::ShimError
            || self.chunking.as_ref().is_some_and(|fault| fault.is_spoiled())
    }
}

/// Two outputs, cut down to a window that begins shortly before their first difference.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mismatch {
    pub expected: String,
    pub actual: String,
}

impl Mismatch {
    const BEFORE: usize = 200;
    const WINDOW: usize = 2000;

    pub fn new(expected: &str, actual: &str) -> Self {
        let shared = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
        let skipped = shared.saturating_sub(Self::BEFORE);
        let window = |text: &str| {
            let mut rest = text.chars().skip(skipped);
            let shown: String = rest.by_ref().take(Self::WINDOW).collect();
            let cut = |is_cut| if is_cut { "…" } else { "" };
            format!("{}{shown}{}", cut(skipped > 0), cut(rest.next().is_some()))
        };
        Self { expected: window(expected), actual: window(actual) }
    }
}

/// What a parser did with one file of a corpus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FileResult {
    /// The file's path below the corpus folder.
    pub id: String,
    /// A digest of its bytes, which tells a change in the file from one in the parser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digest: Option<Digest>,
    /// For a file that was not put to the parser, the outcome is `unsupported` and the detail says why.
    #[serde(flatten)]
    pub observation: Observation,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chunking: Option<Box<ChunkFault>>,
    /// The entities that are not in the folder, which read as empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unserved: Vec<String>,
    /// A digest of each external entity that the parser asked for, by path. It is zero if missing.
    #[serde(default, skip_serializing_if = "Served::is_empty")]
    pub entities: Served,
}
