use std::io::{self, Write};

use anstyle::Style;
use xmlassay_conformance::{
    ProcessorRun,
    checks::probe::{Measurement, Probe, ProbeName, ProbeResult},
};
use xmlassay_text::{Plain, number, shorten};

use super::STEEP;
use crate::{
    results::title,
    text::{Align::*, BAD, BOLD, DIM, GOOD, NOTE, Table},
    units::{size, speed, time},
};

/// A row for each measurement, then what the parser said and the two probes that have no growth.
pub fn screen(out: &mut impl Write, processor: &ProcessorRun) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#} with its default settings\n", Plain(title(processor)))?;
    table(&processor.records.probes).write(out)?;
    writeln!(out)?;
    for probe in &processor.records.probes {
        let (name, result, style) = (probe.name, probe.result, style(probe.result));
        let detail = probe.detail.as_ref().and_then(|detail| detail.lines().next());
        let detail = match probe.megabytes_per_second {
            Some(rate) => format!(" at {BOLD}{}{BOLD:#}", speed(rate)),
            None => detail.map_or(String::new(), |it| format!(", {}", Plain(shorten(it, 100)))),
        };
        if !detail.is_empty() || name == ProbeName::ExternalEntity {
            writeln!(out, "{name}: {style}{result}{style:#}{detail}")?;
        }
    }
    if !processor.identity.profile.chunks {
        writeln!(out, "{DIM}It takes no input in chunks, so those probes don't apply.{DIM:#}")?;
    }
    Ok(())
}

/// How to read the tables, to follow the last.
pub fn legend(out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{DIM}Growth: CPU time grows as n to this power. 1 is linear, 2 quadratic.{DIM:#}"
    )?;
    writeln!(
        out,
        "{DIM}Delivered: the content that arrived, of all that the document holds.{DIM:#}"
    )
}

fn table(probes: &[Probe]) -> Table<7> {
    let mut table = Table::new([
        ("Probe", Left),
        ("n", Right),
        ("Result", Left),
        ("CPU", Right),
        ("Memory", Right),
        ("Growth", Right),
        ("Delivered", Left),
    ]);
    for probe in probes {
        for (index, it) in probe.measurements.iter().enumerate() {
            let growth = probe.growth.filter(|_| index + 1 == probe.measurements.len());
            let (plain, is_steep) = (Style::new(), growth.is_some_and(|it| it.exponent >= STEEP));
            table.row([
                (BOLD, if index == 0 { probe.name.to_string() } else { String::new() }),
                (plain, number(it.n)),
                (style(it.result), it.result.to_string()),
                (plain, time(it.cpu_seconds)),
                (plain, it.peak_memory.map_or("-".into(), size)),
                (
                    if is_steep { BAD } else { plain },
                    growth.map_or(String::new(), |it| it.to_string()),
                ),
                delivered(it),
            ]);
        }
    }
    table
}

fn delivered(it: &Measurement) -> (Style, String) {
    match it.delivered {
        None => (Style::new(), "-".into()),
        Some(bytes) if bytes == it.content => (Style::new(), format!("all {}", size(bytes))),
        Some(bytes) => {
            let style = if it.result == ProbeResult::Survived { NOTE } else { Style::new() };
            let link = if bytes < it.content { "of" } else { "for" };
            (style, format!("{} {link} {}", size(bytes), size(it.content)))
        }
    }
}

fn style(result: ProbeResult) -> Style {
    match result {
        ProbeResult::Survived | ProbeResult::NotRead => GOOD,
        ProbeResult::Refused | ProbeResult::Unsupported => NOTE,
        _ => BAD,
    }
}
