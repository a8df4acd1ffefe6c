//! What a change is.

use serde::Serialize;
use xmlassay_events::Mode;

use crate::{chunks::Chunks, keywords};

keywords! {
    Kind {
        Outcome = "outcome",
        /// The events of a document that both sides accept.
        Content = "content",
        /// Whether feeding the document in pieces makes a difference.
        Chunking = "chunking",
        Position = "position",
        Message = "message",
    }
}

impl Kind {
    /// Whether a program that uses the parser would see other data.
    pub fn is_substantial(self) -> bool {
        self < Self::Position
    }
}

keywords! {
    Effect {
        Regression = "regression",
        /// Nothing says which side is right.
        Change = "change",
        Fix = "fix",
    }
}

impl Effect {
    pub(super) fn of(was_right: Option<bool>, is_right: Option<bool>) -> Self {
        match (was_right, is_right) {
            (Some(true), Some(false)) => Self::Regression,
            (Some(false), Some(true)) => Self::Fix,
            _ => Self::Change,
        }
    }
}

keywords! {
    Source {
        Suite = "suite",
        Corpus = "corpus",
        Sweep = "sweep",
        Probe = "probe",
        Profile = "profile",
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub id: String,
    pub mode: Mode,
    pub kind: Kind,
    pub effect: Effect,
    pub source: Source,
    /// What changed, in a few words.
    pub summary: String,
    /// What each side did.
    pub old: String,
    pub new: String,
    /// The feeding that shows a change of chunking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chunks: Option<Chunks>,
    /// The document that shows a change in a sweep, as a format for printf(1).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub document: Option<String>,
    /// The same for changes that are likely to have one cause.
    #[serde(skip)]
    pub(super) cause: String,
}
