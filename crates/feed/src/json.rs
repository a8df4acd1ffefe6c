//! The JSON that the command prints and the server sends. `docs/feeds.md` describes its fields.

use std::io::{self, Write};

use serde::Serialize;
use xmlassay_events::Position;

use crate::{
    base::{Finding, Level, locator::START},
    report::Report,
};

/// What came of any number of feeds.
#[derive(Debug, Serialize)]
pub struct Document {
    format: u32,
    feeds: Vec<Feed>,
}

#[derive(Debug, Serialize)]
struct Feed {
    source: String,
    valid: bool,
    /// Why the feed could not be validated.
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
    messages: Vec<Message>,
}

#[derive(Debug, Serialize)]
struct Message {
    name: &'static str,
    level: Level,
    line: u32,
    column: u32,
    text: String,
    fix: String,
    count: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repeats: Vec<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    element: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attribute: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
}

impl Default for Document {
    fn default() -> Self {
        Self { format: 1, feeds: Vec::new() }
    }
}

impl Document {
    pub fn add(&mut self, source: &str, report: &Report) {
        let messages = report.findings.iter().cloned().map(Message::from).collect();
        let valid = report.is_valid();
        self.feeds.push(Feed { source: source.into(), valid, failure: None, messages });
    }

    /// Adds a feed that could not be validated.
    pub fn add_failure(&mut self, source: &str, reason: String) {
        let (source, failure) = (source.into(), Some(reason));
        self.feeds.push(Feed { source, valid: false, failure, messages: Vec::new() });
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }
}

impl From<Finding> for Message {
    fn from(finding: Finding) -> Self {
        let Position { line, column } = finding.position.unwrap_or(START);
        Self {
            name: finding.message.name,
            level: finding.level,
            line,
            column,
            text: finding.text,
            fix: finding.fix,
            count: finding.count,
            repeats: finding.repeats,
            element: finding.element,
            parent: finding.parent,
            attribute: finding.attribute,
            value: finding.value.filter(|it| !it.is_empty()),
        }
    }
}
