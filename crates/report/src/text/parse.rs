//! What one processor does with one document.

use std::io::{self, Write};

use xmlassay_conformance::{
    DetailedParse, Examination, ProcessorRun, Test, TestResult, TestType, Verdict, observe::Trace,
};
use xmlassay_events::Route;
use xmlassay_text::Plain;

use super::{BAD, BOLD, DIM, GOOD, NOTE, diff_lines, field};
use crate::{
    line_diff::output_diff,
    results::{symptom, title},
};

/// The test that is about to be tried.
pub fn tried(out: &mut impl Write, test: &Test) -> io::Result<()> {
    match test.kind {
        TestType::Error => {
            writeln!(out, "{BOLD}{}{BOLD:#} has no required result", Plain(&test.id))?
        }
        kind => writeln!(out, "{BOLD}{}{BOLD:#} is {kind}", Plain(&test.id))?,
    }
    field(out, "test", &test.description)?;
    field(out, "section", &test.clause())?;
    field(out, "file", &test.path)?;
    writeln!(out)
}

/// `is_chunked` says that feeding in chunks was asked for.
pub fn parse(
    out: &mut impl Write,
    processor: &ProcessorRun,
    route: &str,
    examination: &Examination,
    is_chunked: bool,
) -> io::Result<()> {
    let Examination { whole, result, unserved, chunked, cpu } = examination;
    let is_main = route == Route::MAIN;
    let route = if is_main { String::new() } else { format!(" on the route {route}") };
    let (title, outcome) = (Plain(title(processor)), whole.observation.outcome);
    write!(out, "{BOLD}{title}{BOLD:#}{route}: {outcome}")?;
    if whole.observation.recovered == Some(true) {
        write!(out, " (it went on, and reported success)")?;
    }
    match result {
        Some(result) => writeln!(out, ", {}", verdict(result))?,
        None => writeln!(out)?,
    }
    details(out, whole)?;
    if let Some(cpu) = cpu {
        field(out, "CPU time", &format!("{:.1} ms", cpu.as_secs_f64() * 1e3))?;
    }
    for entity in unserved.missing.iter().chain(&unserved.refused) {
        let stand_in = if result.is_none() { ", so it read as empty" } else { "" };
        field(out, "entity", &format!("{entity} is not in the folder{stand_in}"))?;
    }
    let twin = result.as_ref().and_then(TestResult::decisive_twin);
    field(out, "twin", &twin.map(ToString::to_string).unwrap_or_default())?;
    if let Some(mismatch) = result.as_ref().and_then(|result| result.mismatch.as_ref()) {
        field(out, "output", "- expected, + got")?;
        diff_lines(out, &output_diff(mismatch))?;
    }
    match chunked {
        Some((fault, parsed)) => {
            let effect = symptom(&fault.symptom(&whole.observation));
            writeln!(out, "  {BAD}with --chunks {}: {effect}{BAD:#}", fault.chunks)?;
            details(out, parsed)
        }
        None if !is_chunked || !is_main => Ok(()),
        None if processor.identity.profile.chunks => field(out, "chunks", "make no difference"),
        None => field(out, "chunks", "are not taken by this parser"),
    }
}

fn details(out: &mut impl Write, parse: &DetailedParse) -> io::Result<()> {
    let DetailedParse { observation, canonical, trace } = parse;
    for (at, line) in trace.iter().flat_map(Trace::lines) {
        field(out, &at.map(|at| at.to_string()).unwrap_or_default(), line)?;
    }
    for diagnostic in &observation.diagnostics {
        field(out, "message", &diagnostic.to_string())?;
    }
    field(out, "worker", observation.detail.as_deref().unwrap_or_default())?;
    for flaw in &observation.flaws {
        field(out, "events", flaw.as_str())?;
    }
    field(out, "canonical", canonical.as_deref().unwrap_or_default())
}

fn verdict(result: &TestResult) -> String {
    let (style, verdict) = match result.verdict {
        Verdict::Pass => (GOOD, "a pass"),
        Verdict::Fail => (BAD, "a failure"),
        Verdict::Informative | Verdict::NotApplicable => (NOTE, "not scored"),
    };
    let why = result.exemption.map(|it| it.explanation().to_owned());
    let why = why.or(result.reason.map(|reason| format!("reason {reason}")));
    format!(
        "{style}{verdict}{style:#}{}",
        why.map(|why| format!(" {DIM}({why}){DIM:#}")).unwrap_or_default()
    )
}
