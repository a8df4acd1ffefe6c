//! What a change is.

use xmlassay_events::{Mode, Route};
use xmlassay_generate::Sample;

use super::{Contrast, Difference};
use crate::{Case, Origin, keywords};

keywords! {
    Kind {
        Outcome = "outcome",
        /// The events of a document that both sides accept, or a route's notes on any.
        Content = "content",
        /// Whether feeding the document in pieces makes a difference.
        Chunking = "chunking",
        /// The soname, and the symbols that the library exports.
        Interface = "interface",
        /// A cost that was linear in the size of a document, and is worse.
        Growth = "growth",
        /// When an event arrives, or where the parser says that it is.
        Delivery = "delivery",
        /// Where the parser says that an error is.
        Position = "position",
        Message = "message",
    }
}

impl Kind {
    /// Whether a program that uses the parser would notice more than the words of an error.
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
    /// The name of the check that found it, or `profile` for a claim or a route.
    pub source: &'static str,
    pub mode: Mode,
    pub effect: Effect,
    pub difference: Difference,
    /// What shows it. No document shows a claim.
    pub case: Option<Case>,
    /// Its document was generated, and has been shrunk so that it can be shown.
    pub is_shrunk: bool,
    /// What each side gave, in brief, if it is to give that again before the change is believed.
    pub(crate) marks: [Option<u64>; 2],
}

impl Change {
    /// One that no case shows.
    pub fn new(
        id: String,
        source: &'static str,
        mode: Mode,
        effect: Effect,
        difference: Difference,
    ) -> Self {
        Self {
            id,
            source,
            mode,
            effect,
            difference,
            case: None,
            is_shrunk: false,
            marks: [None; 2],
        }
    }

    pub fn route(&self) -> &str {
        match &self.difference {
            Difference::Route { name, .. } => name,
            _ => self.case.as_ref().and_then(|it| it.route.as_deref()).unwrap_or(Route::MAIN),
        }
    }

    /// Its document, if that is one that we made.
    pub fn sample(&self) -> Option<&Sample> {
        let Origin::Sample(sample) = &self.case.as_ref()?.origin else { return None };
        Some(sample)
    }

    /// Takes on a smaller document that shows the same.
    pub fn shrink_to(&mut self, Contrast { sample, difference, chunks, .. }: Contrast) {
        let route = self.case.take().and_then(|it| it.route);
        let (origin, chunks) = (Origin::Sample(sample.into()), Vec::from_iter(chunks));
        (self.case, self.difference, self.is_shrunk) =
            (Some(Case { origin, route, chunks }), difference, true);
    }

    pub fn kind(&self) -> Kind {
        self.difference.kind()
    }
}
