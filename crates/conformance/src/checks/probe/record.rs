//! What the probes leave in the run file.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Outcome, keywords};

keywords! {
    ProbeName {
        NestedEntities = "nested-entities",
        RepeatedEntity = "repeated-entity",
        EntityChain = "entity-chain",
        DeepNesting = "deep-nesting",
        ManyAttributes = "many-attributes",
        ManyNamespaces = "many-namespaces",
        ChunkedName = "chunked-name",
        ChunkedValue = "chunked-value",
        ChunkedComment = "chunked-comment",
        ChunkedCdata = "chunked-cdata",
        ExternalEntity = "external-entity",
        Throughput = "throughput",
    }
}

impl ProbeName {
    /// What the document holds, in terms of a measurement's `n`.
    pub fn description(self) -> &'static str {
        match self {
            Self::NestedEntities => "8 levels of entities, each of which uses the next n times",
            Self::RepeatedEntity => "an entity of n bytes, used n times",
            Self::EntityChain => "n entities, each of which uses the next once",
            Self::DeepNesting => "n elements, each inside the last",
            Self::ManyAttributes => "n attributes on one element",
            Self::ManyNamespaces => "n prefixes declared on the root, and a child for each",
            Self::ChunkedName => "a name of n bytes, fed 128 bytes at a time",
            Self::ChunkedValue => "an attribute value of n bytes, fed 128 bytes at a time",
            Self::ChunkedComment => "a comment of n bytes, fed 128 bytes at a time",
            Self::ChunkedCdata => "a CDATA section of n bytes, fed 128 bytes at a time",
            Self::ExternalEntity => "an external entity that names a local file",
            Self::Throughput => "n bytes of ordinary records",
        }
    }
}

keywords! {
    ProbeResult {
        Survived = "survived",
        /// The parser rejected the document, which is well-formed.
        Refused = "refused",
        Crash = "crash",
        Timeout = "timeout",
        /// It used too much memory.
        Limit = "limit",
        /// Only for the external entity.
        Read = "read",
        NotRead = "not-read",
        /// The document could not be put to the parser.
        Unsupported = "unsupported",
        /// The shim failed, which says nothing about the parser.
        ShimError = "shim-error",
    }
}

impl ProbeResult {
    /// Whether the parser was stopped at a limit on time or memory.
    pub fn is_stopped(self) -> bool {
        matches!(self, Self::Timeout | Self::Limit)
    }
}

impl From<Outcome> for ProbeResult {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Accepted | Outcome::Invalid => Self::Survived,
            Outcome::Rejected => Self::Refused,
            Outcome::Crash => Self::Crash,
            Outcome::Timeout => Self::Timeout,
            Outcome::Limit => Self::Limit,
            Outcome::Unsupported | Outcome::NotRun => Self::Unsupported,
            Outcome::ShimError => Self::ShimError,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Probe {
    pub name: ProbeName,
    /// That of the largest measurement.
    pub result: ProbeResult,
    /// Smallest first, each ten times the last. The external entity has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub measurements: Vec<Measurement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub growth: Option<Growth>,
    /// Only for throughput: millions of bytes for each second of CPU time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub megabytes_per_second: Option<f64>,
    /// What the parser said, or what its worker did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

/// One document in a fresh worker, whose start-up is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Measurement {
    pub n: usize,
    /// The size of the document.
    pub bytes: usize,
    pub result: ProbeResult,
    pub cpu_seconds: f64,
    /// The most that resident memory grew by, in bytes. Null if the worker died before it was seen.
    pub peak_memory: Option<u64>,
    /// The bytes of names, values and text that the parser delivered. Null if it reports no events,
    /// or did not return.
    pub delivered: Option<u64>,
    /// The bytes that a parser which expands everything delivers.
    pub content: u64,
}

/// CPU time grows as n to this power: 1 is linear and 2 is quadratic.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Growth {
    pub exponent: f64,
    /// The larger document was stopped, so the true exponent is higher.
    pub at_least: bool,
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{:.1}", if self.at_least { "≥ " } else { "" }, self.exponent))
    }
}
