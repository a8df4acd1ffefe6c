//! The screens of the optional checks. One that has none here gets a plain list of what it found.

pub(crate) mod growth;
pub(crate) mod interface;
pub(crate) mod probe;
pub(crate) mod route;
pub(crate) mod sweep;

use std::io::{self, Write};

pub use probe::text::legend as probe_legend;
use xmlassay_conformance::{
    ProcessorRun, Run,
    baseline::Baseline,
    checks::{
        self, About, Check, Label, corpus::CorpusCheck, extra::ExtraCheck, growth::GrowthCheck,
        interface::InterfaceCheck, probe::ProbeCheck, route::RouteCheck, suite::SuiteCheck,
        sweep::SweepCheck,
    },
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
        RouteCheck::LABEL => route::screen(out, run, processor),
        InterfaceCheck::LABEL => interface::screen(out, processor),
        GrowthCheck::LABEL => growth::screen(out, processor),
        SweepCheck::LABEL => sweep::text::screen(out, processor),
        ProbeCheck::LABEL => probe::text::screen(out, processor),
        _ => plain_screen(out, check, run, processor),
    }
}

/// The checks that `processor` ran, but for those that reports show across all processors.
pub(crate) fn with_screens(processor: &ProcessorRun) -> impl Iterator<Item = Label> {
    const SHARED: [Label; 3] = [SuiteCheck::LABEL, ExtraCheck::LABEL, CorpusCheck::LABEL];
    processor.records.checks().filter(|it| !SHARED.contains(it))
}

/// What templates see of one of those.
pub(crate) fn data(check: Label, run: &Run, processor: &ProcessorRun) -> serde_json::Value {
    match check {
        RouteCheck::LABEL => serde_json::json!(route::views(run, processor)),
        GrowthCheck::LABEL => serde_json::json!(growth::views(processor)),
        _ => processor.records.json(check),
    }
}

/// The screen of each of those, after a blank line.
pub fn screens(out: &mut impl Write, run: &Run, processor: &ProcessorRun) -> io::Result<()> {
    with_screens(processor)
        .try_for_each(|check| writeln!(out).and_then(|()| screen(out, check, run, processor)))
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
