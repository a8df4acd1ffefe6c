use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Position;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::FromRepr,
)]
#[repr(u32)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Warning = 0,
    /// The parser went on.
    Error = 1,
    /// The parser holds the document not well-formed.
    Fatal = 2,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::FromRepr,
)]
#[repr(u32)]
#[serde(rename_all = "kebab-case")]
pub enum Category {
    WellFormedness = 0,
    Namespace = 1,
    Validity = 2,
    Other = 3,
}

/// A parser's complaint, in its own words.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Diagnostic {
    pub severity: Severity,
    pub category: Category,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let category = match self.category {
            Category::Namespace => "namespace ",
            Category::Validity => "validity ",
            Category::WellFormedness | Category::Other => "",
        };
        match self.severity {
            Severity::Warning => write!(f, "{category}warning")?,
            Severity::Error => write!(f, "{category}error")?,
            Severity::Fatal => write!(f, "fatal {category}error")?,
        }
        if let Some(position) = self.position {
            write!(f, " at {position}")?;
        }
        write!(f, ": {}", self.message)
    }
}
