//! Reports for the terminal. They are always styled, and the stream strips that where it must.

mod contrast;
mod corpus;
mod diff;
mod failure;
mod hunt;
mod parse;
mod patterns;
mod ranking;
mod report;
mod table;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
pub use contrast::contrast;
pub use corpus::corpus;
pub use diff::diff;
pub(crate) use failure::failure_fields;
pub use failure::{failure, summary};
pub use hunt::hunt;
pub use parse::{parse, tried};
pub use patterns::patterns;
pub use ranking::ranking;
pub use report::report;
pub use table::{Align, Table};
use xmlassay_text::Plain;

use crate::line_diff::DiffLine;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTE: Style = AnsiColor::Yellow.on_default();

/// Writes a labelled line of someone else's text. Further lines of it are indented.
pub fn field(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    for (index, line) in text.lines().enumerate() {
        let label = if index == 0 { label } else { "" };
        writeln!(out, "  {DIM}{label:<9}{DIM:#} {}", Plain(line))?;
    }
    Ok(())
}

pub fn diff_lines(out: &mut impl Write, lines: &[DiffLine]) -> io::Result<()> {
    lines.iter().try_for_each(|(sign, text)| {
        let style = match sign {
            '-' => BAD,
            '+' => GOOD,
            _ => DIM,
        };
        writeln!(out, "    {style}{sign} {}{style:#}", Plain(text))
    })
}
