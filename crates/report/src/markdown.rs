//! Markdown, for a merge request or the summary of a CI job.

use anyhow::Result;
use minijinja::value::Serde;
use xmlassay_text::Plain;

use crate::{
    Data,
    template::{built_in, locate},
};

/// A report or, where there is no processor, the documentation of a suite.
pub fn markdown(data: &Data<'_>) -> Result<String> {
    let template = if data.processors.is_empty() { "tests.md" } else { "report.md" };
    built_in().get_template(template).and_then(|it| it.render(Serde(data))).map_err(locate)
}

/// A code span, in which nothing is markup, a link or a mention.
pub(crate) fn code(text: &str) -> String {
    let text = Plain(text).to_string();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    format!("{fence} {text} {fence}")
}
