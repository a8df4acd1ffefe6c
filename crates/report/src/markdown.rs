//! Markdown, for a merge request or the summary of a CI job.

use anyhow::Result;
use minijinja::value::Serde;
use xmlassay_text::Plain;

use crate::line_diff::DiffLine;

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

/// A fenced block after an empty line, or nothing if there are no lines.
pub(crate) fn diff_block(lines: &[DiffLine]) -> String {
    // Each is one line and is indented past a fence, so none can close this one.
    let each = lines.iter().map(|(sign, text)| format!("{sign}   {}\n", Plain(text)));
    if lines.is_empty() {
        String::new()
    } else {
        format!("\n```diff\n{}```\n", String::from_iter(each))
    }
}
