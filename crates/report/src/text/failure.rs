use std::io::{self, Write};

use xmlassay_conformance::{Expected, ProcessorRun, Reason, Run, Test, TestResult, Totals};
use xmlassay_text::{Plain, number};

use super::{BAD, BOLD, diff_lines, field};
use crate::{
    line_diff::output_diff,
    results::{expectation, happening, title},
};

/// Everything that a person needs to understand one result, under a heading such as "FAIL".
pub fn failure(
    out: &mut impl Write,
    heading: &str,
    processor: &ProcessorRun,
    test: &Test,
    result: &TestResult,
) -> io::Result<()> {
    let (got, expected) = (happening(result), processor.expected(test));
    failure_fields(out, heading, &processor.spec, &got, expected, result)?;
    writeln!(out)
}

/// `subject` is what was tested.
pub(crate) fn failure_fields(
    out: &mut impl Write,
    heading: &str,
    subject: &str,
    got: &str,
    expected: Expected<'_>,
    result: &TestResult,
) -> io::Result<()> {
    let test = expected.test;
    let (id, subject) = (Plain(&test.id), Plain(subject));
    writeln!(out, "{BAD}{heading}{BAD:#} {BOLD}{id}{BOLD:#} with {subject}")?;
    field(out, "test", &test.description)?;
    let disputed = if test.is_disputed() { " (other implementers dispute this test)" } else { "" };
    field(out, "section", &format!("{}{disputed}", test.clause()))?;
    field(out, "file", &test.path)?;
    field(out, "expected", &expectation(expected))?;
    field(out, "got", got)?;

    let observation = result.decisive();
    field(out, "message", &observation.explanation().unwrap_or_default())?;
    let same_error = result.twin.as_ref().filter(|_| result.reason == Some(Reason::Wrong));
    field(out, "twin", &same_error.map(ToString::to_string).unwrap_or_default())?;
    for flaw in &observation.flaws {
        field(out, "events", flaw.as_str())?;
    }
    if let Some(mismatch) = &result.mismatch {
        field(out, "output", "- expected, + got")?;
        diff_lines(out, &output_diff(mismatch))?;
    }
    Ok(())
}

/// One line of totals.
pub fn summary(out: &mut impl Write, run: &Run, processor: &ProcessorRun) -> io::Result<()> {
    let totals = Totals::of(processor.results());
    // The core is of the W3C's suite alone, with ours kept apart if it ran beside that.
    let has_core = run.suite.is_w3c() || processor.core.of < processor.overall.of;
    let (name, figure) =
        if has_core { ("core", processor.core) } else { ("score", processor.overall) };
    write!(out, "{BOLD}{}{BOLD:#}: {} pass", Plain(title(processor)), number(totals.pass))?;
    match processor.results().iter().filter(|it| it.reason == Some(Reason::Wrong)).count() {
        0 => {}
        wrong => write!(out, " ({} for the wrong reason)", number(wrong))?,
    }
    let [fail, informative, not_applicable, passed, of] =
        [totals.fail, totals.informative, totals.not_applicable, figure.adjusted, figure.of]
            .map(number);
    write!(out, ", {fail} fail, {informative} informative, {not_applicable} not applicable")?;
    let unchecked = if processor.is_ranked() { "" } else { "; output was not checked" };
    writeln!(out, "; {name} {passed} of {of}{unchecked}")
}
