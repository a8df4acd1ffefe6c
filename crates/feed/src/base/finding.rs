use std::ops::Range;

use xmlassay_events::Position;

use super::{Level, Message};

/// A message about one place in a feed, with its repeats folded in.
#[derive(Clone, Debug)]
pub struct Finding {
    pub message: &'static Message,
    pub level: Level,
    /// Absent when the finding is about the feed as a whole.
    pub position: Option<Position>,
    /// The bytes of the report's text to mark.
    pub span: Option<Range<usize>>,
    /// It quotes the feed, so escape it for wherever it goes. The same holds for the fix.
    pub text: String,
    pub fix: String,
    pub element: Option<String>,
    pub parent: Option<String>,
    pub attribute: Option<String>,
    pub value: Option<String>,
    pub(crate) detail: String,
    /// How often it occurs, the first time included.
    pub count: usize,
    /// Where the first hundred repeats are.
    pub repeats: Vec<Position>,
}
