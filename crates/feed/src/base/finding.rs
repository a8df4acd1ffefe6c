use std::{ops::Range, sync::Arc};

use serde::Serialize;
use xmlassay_events::Position;

use super::{Level, Message, Secrets};

/// One problem: a message about one kind of place, with each place at which it arises.
#[derive(Clone, Debug)]
pub struct Finding {
    pub message: &'static Message,
    pub level: Level,
    /// It makes the feed ill-formed, or ended the reading of it.
    pub is_fatal: bool,
    pub element: Option<String>,
    pub parent: Option<String>,
    pub attribute: Option<String>,
    /// In the order of the source, and never empty.
    pub occurrences: Vec<Occurrence>,
    /// How often it occurs. Past [`OCCURRENCES`](super::limits::OCCURRENCES), not all are kept.
    pub count: usize,
}

impl Finding {
    pub(crate) fn hide_in_names(&mut self, secrets: &Secrets) {
        for name in [&mut self.element, &mut self.parent, &mut self.attribute].into_iter().flatten()
        {
            *name = secrets.hide(name).into();
        }
    }

    pub fn first(&self) -> &Occurrence {
        &self.occurrences[0]
    }

    pub fn repeats(&self) -> &[Occurrence] {
        &self.occurrences[1..]
    }
}

/// One place at which a problem arises, with what is true of that place.
#[derive(Clone, Debug)]
pub struct Occurrence {
    /// Absent when it is about the feed as a whole.
    pub position: Option<Position>,
    /// The bytes of the report's text to mark.
    pub span: Option<Range<usize>>,
    /// It quotes the feed, so escape it for wherever it goes. The same holds for the fix.
    pub text: String,
    pub fix: String,
    pub value: Option<String>,
    pub item: Option<Arc<ItemName>>,
}

/// How to tell a publisher which item, entry or episode is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ItemName {
    /// Its index in [`Contents::items`](super::contents::Contents::items).
    #[serde(skip)]
    pub index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}
