//! JUnit's XML, as CI services read it: a suite for each processor, and a case for each ruling.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, Property, Report, TestCase, TestCaseStatus, TestSuite};
use xmlassay_conformance::{
    Merged, ProcessorRun, Reason, Run, Test, TestResult,
    baseline::{Baseline, Surprise},
    checks::{About, Ruling, Standing, rulings},
};
use xmlassay_text::Plain;

use crate::{
    checks::{route, sweep},
    gate,
    results::{expectation, happening},
    text,
};

/// Cases fail where `xmlassay test` would with this baseline. Those that it lists are skipped.
pub fn junit(out: impl Write, merged: &Merged, baseline: &Baseline) -> io::Result<()> {
    let mut report = Report::new("xmlassay");
    for processor in merged.processors() {
        let library = &processor.identity.library;
        let facts = [("version", &library.version), ("suite", &merged.run.suite.name)].into_iter();
        let facts = (facts.chain(library.path.iter().map(|path| ("library", path))))
            .chain(library.sha256.iter().map(|sha256| ("sha256", sha256)))
            .chain(merged.notes.iter().map(|note| ("note", note)));
        let mut suite = TestSuite::new(plain(&processor.spec));
        suite.add_properties(facts.map(|(name, value)| Property::new(name, plain(value))));
        for ruling in rulings(&merged.run, processor, baseline) {
            suite.add_test_case(case(&merged.run, processor, ruling)?);
        }
        report.add_test_suite(suite);
    }
    report.serialize(out).map_err(io::Error::other)
}

fn case(
    run: &Run,
    processor: &ProcessorRun,
    Ruling { standing, about }: Ruling<'_>,
) -> io::Result<TestCase> {
    let (name, (message, details)) = match about {
        About::Test { test, result, surprise } => {
            let message = test_message(processor, test, result, standing, surprise);
            (test.id.clone(), (message, test_details(processor, test, result, surprise)?))
        }
        About::RouteTest { fault, surprise } => {
            let details = unstyled(|out| match route::heading(&fault, surprise) {
                Some(heading) => route::failure(out, &heading, run, processor, &fault),
                None => Ok(()),
            });
            (format!("{} on {}", fault.test.id, fault.route), (route::difference(&fault), details?))
        }
        About::Claims(changes) => {
            let changes: Vec<_> = changes.iter().map(gate::claim).collect();
            ("claims".into(), (format!("it {}", changes.join(", and ")), String::new()))
        }
        About::Lane(record, lane) => (format!("sweep: {lane}"), sweep::account(record, lane)),
        About::Item { check, name, detail } => {
            (format!("{}: {name}", check.name), (detail.unwrap_or_default(), String::new()))
        }
    };
    let status = match standing {
        Standing::Passed => TestCaseStatus::success(),
        Standing::Unscored | Standing::Known => TestCaseStatus::skipped(),
        Standing::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Standing::Incomplete | Standing::Spoiled => {
            TestCaseStatus::non_success(NonSuccessKind::Error)
        }
    };
    let mut case = TestCase::new(plain(&name), status);
    case.set_classname(plain(&processor.spec)).status.set_message(plain(&message));
    match details.trim_end() {
        "" => {}
        details if standing == Standing::Passed => _ = case.set_system_out(details),
        details => _ = case.status.set_description(details),
    }
    Ok(case)
}

fn test_message(
    processor: &ProcessorRun,
    test: &Test,
    result: &TestResult,
    standing: Standing,
    surprise: Option<Surprise>,
) -> String {
    match (standing, surprise) {
        (Standing::Spoiled, _) => "the shim failed, so the parser was not judged".into(),
        (Standing::Incomplete, _) => result.observation.explanation().unwrap_or_default(),
        (_, Some(Surprise { listed: Some(listed), now: None })) => {
            let state = if result.exemption.is_some() { "is not scored" } else { "passes" };
            format!("it {state}, and the baseline lists it as {listed}")
        }
        (Standing::Failed, _) => {
            format!("expected {}; got {}", expectation(processor.expected(test)), happening(result))
        }
        (Standing::Known, _) => "a known failure".into(),
        _ => result.exemption.map(|it| it.explanation().into()).unwrap_or_default(),
    }
}

fn test_details(
    processor: &ProcessorRun,
    test: &Test,
    result: &TestResult,
    surprise: Option<Surprise>,
) -> io::Result<String> {
    let is_wrong = result.reason == Some(Reason::Wrong);
    let heading = gate::heading(result, surprise).or(is_wrong.then(|| gate::WRONG_REASON.into()));
    unstyled(|out| heading.map_or(Ok(()), |it| text::failure(out, &it, processor, test, result)))
}

fn unstyled(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<String> {
    let mut styled = Vec::new();
    write(&mut styled)?;
    Ok(anstream::adapter::strip_str(&String::from_utf8_lossy(&styled)).to_string())
}

/// It has no character that XML forbids, and the writer escapes the markup.
fn plain(text: &str) -> String {
    Plain(text).to_string()
}
