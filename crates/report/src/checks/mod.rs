//! The screens of the optional checks. One that has none here gets a plain list of what it found.

pub(crate) mod probe;
pub(crate) mod sweep;

use std::io::{self, Write};

pub use probe::text::legend as probe_legend;
use xmlassay_conformance::{
    ProcessorRun, Run,
    baseline::Baseline,
    checks::{self, About, Check, Label, probe::ProbeCheck, sweep::SweepCheck},
};
use xmlassay_text::Plain;

use crate::{
    results::title,
    text::{BAD, BOLD},
};

/// The screen of one check that `processor` ran.
pub fn screen(
    out: &mut impl Write,
    check: Label,
    run: &Run,
    processor: &ProcessorRun,
) -> io::Result<()> {
    match check {
        SweepCheck::LABEL => sweep::text::screen(out, processor),
        ProbeCheck::LABEL => probe::text::screen(out, processor),
        _ => plain_screen(out, check, run, processor),
    }
}

/// The screen of each optional check that `processor` ran, after a blank line.
pub fn screens(out: &mut impl Write, run: &Run, processor: &ProcessorRun) -> io::Result<()> {
    let mut ran = processor.records.checks().filter(|it| checks::optional().contains(it));
    ran.try_for_each(|check| writeln!(out).and_then(|()| screen(out, check, run, processor)))
}

fn plain_screen(
    out: &mut impl Write,
    label: Label,
    run: &Run,
    processor: &ProcessorRun,
) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}: {}", Plain(title(processor)), label.title)?;
    for ruling in checks::rulings(run, processor, &Baseline::default()) {
        if let About::Item { check, name, detail } = ruling.about
            && check == label
        {
            let mark =
                if ruling.standing.is_pass() { "ok".into() } else { format!("{BAD}FAIL{BAD:#}") };
            writeln!(out, "  {mark} {} {}", Plain(name), Plain(detail.unwrap_or_default()))?;
        }
    }
    Ok(())
}
