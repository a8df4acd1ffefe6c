//! What a sweep leaves in the run file.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::keywords;

/// From U+0000 to U+10FFFF, surrogates included.
pub const CODE_POINTS: u32 = 0x11_0000;

/// A range as people write it: U+0132..U+0133, or U+0132 alone.
pub fn code_points(from: u32, to: u32) -> String {
    if from == to { format!("U+{from:04X}") } else { format!("U+{from:04X}..U+{to:04X}") }
}

keywords! {
    /// Where in a document a code point stands.
    Context {
        NameStart = "name-start",
        /// Later in a name.
        NameChar = "name-char",
        Text = "text",
        AttributeValue = "attribute-value",
        Comment = "comment",
        /// As a character reference, in text.
        CharRef = "char-ref",
    }
}

keywords! {
    /// The version of XML that a document declares.
    Version {
        Xml10 = "1.0",
        Xml11 = "1.1",
    }
}

keywords! {
    Encoding {
        Utf8 = "utf-8",
        /// Little-endian, with a byte order mark.
        Utf16 = "utf-16",
    }
}

keywords! {
    /// What a parser did wrong with a code point.
    Fault {
        /// It must be rejected.
        Accepted = "accepted",
        /// It must be accepted.
        Rejected = "rejected",
        /// It was rightly accepted, but not delivered intact.
        Altered = "altered",
        Crash = "crash",
        Timeout = "timeout",
        Limit = "limit",
    }
}

/// One pass over all the code points.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct Lane {
    pub version: Version,
    pub encoding: Encoding,
    pub context: Context,
}

/// Names the version and the encoding only where they are not XML 1.0 and UTF-8.
impl fmt::Display for Lane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = if self.version == Version::Xml11 { ", XML 1.1" } else { "" };
        let encoding = if self.encoding == Encoding::Utf16 { ", UTF-16" } else { "" };
        f.pad(&format!("{}{version}{encoding}", self.context))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Sweep {
    /// The pairs of code point and context that were judged, in all versions and encodings.
    pub cases: usize,
    /// In the order of `lanes`, then of code points.
    pub wrong: Vec<WrongRange>,
    /// What was swept. Each code point of each is either among the `cases` or in `unjudged`.
    pub lanes: Vec<Lane>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unjudged: Vec<Gap>,
}

impl Sweep {
    /// Whether something was judged, and all that the parser's interface allows.
    pub fn is_complete(&self) -> bool {
        self.cases > 0 && self.unjudged.iter().all(|gap| gap.inherent)
    }

    /// A part of the lane that went unjudged because something went wrong.
    pub fn spoiled(&self, lane: Lane) -> Option<&Gap> {
        self.unjudged.iter().find(|gap| gap.lane == lane && !gap.inherent)
    }

    /// How many of the cases were misjudged.
    pub fn wrong_cases(&self) -> usize {
        self.wrong.iter().map(WrongRange::count).sum()
    }
}

/// Code points with the same fault, both ends included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct WrongRange {
    #[serde(flatten)]
    pub lane: Lane,
    pub from: u32,
    pub to: u32,
    pub fault: Fault,
    /// A document that shows the fault for `from`, as a format for printf(1): a backslash and three
    /// octal digits stand for a byte.
    pub document: String,
    /// What the parser said of that document, or what it delivered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// Each of these passes alone. The fault needs the document, which holds them all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub together: bool,
}

impl WrongRange {
    pub fn count(&self) -> usize {
        self.to.saturating_sub(self.from) as usize + 1
    }
}

/// Code points that could not be judged, both ends included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Gap {
    #[serde(flatten)]
    pub lane: Lane,
    pub from: u32,
    pub to: u32,
    pub why: String,
    /// Nothing went wrong: the parser's interface leaves no way to judge these.
    pub inherent: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<GapCause>,
}

keywords! {
    /// Why code points could not be judged.
    GapCause {
        Unsupported = "unsupported",
        /// It accepts markup in a name, and reports no events.
        NoEvents = "no-events",
        /// It fails on a plain letter, so no code point is to blame.
        PlainLetter = "plain-letter",
        ShimError = "shim-error",
        /// The parser had broken down too often to go on.
        Breakdowns = "breakdowns",
    }
}

impl GapCause {
    pub(super) fn is_inherent(self) -> bool {
        matches!(self, Self::Unsupported | Self::NoEvents)
    }

    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::Unsupported => "the document cannot be put to this parser",
            Self::NoEvents => "it reports no events to show if this was read as markup",
            Self::PlainLetter => "it fails even on a plain letter",
            Self::ShimError => "the shim failed",
            Self::Breakdowns => "the parser had broken down too often to go on",
        }
    }
}

impl Gap {
    pub fn count(&self) -> usize {
        self.to.saturating_sub(self.from) as usize + 1
    }
}
