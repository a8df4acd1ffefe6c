//! All that is needed to repeat one parse: a [`Case`], and the [`Invocation`] of a processor.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xmlassay_events::Edition;
use xmlassay_generate::Sample;

use crate::{checks::growth::Shape, chunks::Chunks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub origin: Origin,
    /// `None` is `main`.
    pub route: Option<String>,
    /// How the document is fed besides whole.
    pub chunks: Vec<Chunks>,
}

/// Where a document and its entities come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A test, with the path of its suite unless that is built in.
    Test { id: String, suite: Option<String> },
    /// A file at `path` below `folder`, from which it may read its entities.
    File { folder: String, path: String },
    /// A document that we made.
    Sample(Arc<Sample>),
    /// The probes' documents, which are too large to write down.
    Probes,
    /// One of growth's shapes, with `n` items.
    Shape { shape: &'static Shape, n: usize },
}

impl From<Origin> for Case {
    fn from(origin: Origin) -> Self {
        Self { origin, route: None, chunks: Vec::new() }
    }
}

/// How to start a processor again, as it ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Invocation {
    pub spec: String,
    pub overrides: Overrides,
}

/// What the user set in place of a processor's own claims and of our limits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Overrides {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edition: Option<Edition>,
    /// The changes to its claims. It is absent for a processor that takes none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Vec<String>>,
    /// The CPU time for one document, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout: Option<f64>,
    /// The memory of a worker, in MiB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory: Option<u32>,
}

impl Overrides {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Overrides that are right for both processors, if there are any.
    pub fn shared_with(&self, other: &Self) -> Option<Self> {
        let takes_one_profile = self.profile.is_none() || other.profile.is_none();
        let agree = (self.edition, self.timeout, self.memory)
            == (other.edition, other.timeout, other.memory)
            && (takes_one_profile || self.profile == other.profile);
        agree.then(|| Self { profile: self.profile.clone().or(other.profile.clone()), ..*self })
    }
}
