//! What a change is.

use xmlassay_events::Mode;

use super::Difference;
use crate::{Case, keywords};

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
    pub fn of(was_right: Option<bool>, is_right: Option<bool>) -> Self {
        match (was_right, is_right) {
            (Some(true), Some(false)) => Self::Regression,
            (Some(false), Some(true)) => Self::Fix,
            _ => Self::Change,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Change {
    pub id: String,
    /// The name of the check that found it, or `profile` for a claim.
    pub source: &'static str,
    pub mode: Mode,
    pub effect: Effect,
    pub difference: Difference,
    /// What shows it. No document shows a claim.
    pub case: Option<Case>,
}

impl Change {
    pub fn kind(&self) -> Kind {
        self.difference.kind()
    }
}
