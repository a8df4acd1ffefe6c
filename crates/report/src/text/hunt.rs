use std::io::{self, Write};

use anstyle::Style;
use xmlassay_text::{Plain, counted, number};

use super::{Align::*, BAD, BOLD, DIM, GOOD, NOTE, Table, field};
use crate::{
    hunt::{Finding, Processor, View},
    sample,
};

/// Each processor's findings, and last a table, which is what stays on the screen.
pub fn hunt(out: &mut impl Write, hunt: &View<'_>) -> io::Result<()> {
    let mut findings = hunt.findings.iter().enumerate();
    for processor in hunt.processors.iter().filter(|it| it.findings > 0) {
        let title = format!("{} {}", processor.label, processor.library.version);
        writeln!(
            out,
            "{BOLD}{}{BOLD:#}: {}",
            Plain(title.trim_end()),
            counted(processor.findings, "fault")
        )?;
        for (index, found) in findings.by_ref().take(processor.findings) {
            finding(out, index + 1, found)?;
        }
        writeln!(out)?;
    }
    overview(&hunt.processors).write(out)?;
    for processor in &hunt.processors {
        for note in &processor.notes {
            writeln!(out, "{DIM}{}: {note}{DIM:#}", Plain(&processor.label))?;
        }
    }
    let free = "Parsers are free to differ on the documents that were not judged, so only a crash or a hang counts there.";
    writeln!(out, "{DIM}The seed was {}. {free}{DIM:#}", hunt.seed)?;
    if hunt.interrupted {
        writeln!(
            out,
            "{NOTE}The hunt was interrupted. What the table lacks was not tried.{NOTE:#}"
        )?;
    }
    Ok(())
}

fn finding(out: &mut impl Write, number: usize, finding: &Finding<'_>) -> io::Result<()> {
    let count = counted(finding.count, "document");
    writeln!(out, "\n{number}. {BAD}It {}{BAD:#}: {count}", finding.summary())?;
    sample::lines(finding.sample()).iter().try_for_each(|(label, text)| field(out, label, text))?;
    field(out, "size", if finding.shrunk { "" } else { "shrinking was cut short" })?;
    field(out, "why", &finding.why)?;
    field(out, "expected", &finding.expected)?;
    field(out, "got", &finding.got)?;
    if !finding.not_confirmed_by.is_empty() {
        let others = finding.not_confirmed_by.join(" and ");
        field(out, "panel", &format!("{others} did not give the expected answer either"))?;
    }
    field(out, "also in", &finding.also.join(", "))?;
    field(out, "run", &finding.command)
}

fn overview(processors: &[Processor<'_>]) -> Table<5> {
    let columns = [
        ("Processor", Left),
        ("Faults", Right),
        ("Documents", Right),
        ("Judged", Right),
        ("Panel", Left),
    ];
    let (mut table, plain) = (Table::new(columns), Style::new());
    for it in processors {
        table.row([
            (plain, it.label.clone()),
            (if it.findings == 0 { GOOD } else { BAD }, number(it.findings)),
            (plain, number(it.documents)),
            (plain, number(it.judged)),
            (plain, if it.panel.is_empty() { "none".into() } else { it.panel.join(", ") }),
        ]);
    }
    table
}
