//! JUnit's XML, as CI services read it: a suite for each processor, and a case for each test.

use std::io::{self, Write};

use quick_xml::{
    Writer,
    events::{BytesDecl, BytesText, Event},
};
use xmlassay_conformance::{
    Merged, Outcome, ProcessorRun, Reason, Test, TestResult, Verdict,
    baseline::{Baseline, Surprise},
    sweep::{Lane, Sweep, code_points},
};
use xmlassay_text::{Plain, counted};

use crate::{
    gate,
    results::{expectation, happening},
    text,
};

/// How many of a lane's wrong ranges are listed.
const RANGES: usize = 100;

struct Case {
    name: String,
    /// `None` for a pass.
    problem: Option<Problem>,
    /// One line, and then all that there is to say.
    message: String,
    details: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Problem {
    Failure,
    Error,
    Skipped,
}

/// Cases fail where `xmlassay test` would with this baseline. Those that it lists are skipped.
pub fn junit(out: impl Write, merged: &Merged, baseline: &Baseline) -> io::Result<()> {
    let cases_of = |processor: &ProcessorRun| {
        let results = merged.run.tests.iter().zip(&processor.results);
        let tests = results.map(|(test, result)| Case::of_test(processor, test, result, baseline));
        let lanes = (processor.sweep.iter())
            .flat_map(|sweep| sweep.lanes.iter().map(|&lane| Ok(Case::of_lane(sweep, lane))));
        tests
            .chain(Case::of_claims(processor, baseline).map(Ok))
            .chain(lanes)
            .collect::<io::Result<Vec<_>>>()
    };
    let suites = merged.processors().map(cases_of).collect::<io::Result<Vec<_>>>()?;

    let mut writer = Writer::new_with_indent(out, ' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let all = writer.create_element("testsuites").with_attribute(("name", "xmlassay"));
    all.with_attributes(borrowed(&counts(suites.iter().flatten()))).write_inner_content(
        |writer| {
            let mut suites = merged.processors().zip(&suites);
            suites.try_for_each(|(processor, cases)| write_suite(writer, merged, processor, cases))
        },
    )?;
    writeln!(writer.get_mut())
}

fn write_suite(
    writer: &mut Writer<impl Write>,
    merged: &Merged,
    processor: &ProcessorRun,
    cases: &[Case],
) -> io::Result<()> {
    let (label, library) = (Plain(&processor.spec).to_string(), &processor.identity.library);
    let facts = [("version", &library.version), ("suite", &merged.run.suite.name)].into_iter();
    let facts = (facts.chain(library.path.iter().map(|path| ("library", path))))
        .chain(library.sha256.iter().map(|sha256| ("sha256", sha256)))
        .chain(merged.notes.iter().map(|note| ("note", note)));
    let suite = writer.create_element("testsuite").with_attribute(("name", label.as_str()));
    suite.with_attributes(borrowed(&counts(cases.iter()))).write_inner_content(|writer| {
        writer.create_element("properties").write_inner_content(|writer| {
            for (name, value) in facts {
                let attributes = [("name", name), ("value", &Plain(value).to_string())];
                writer.create_element("property").with_attributes(attributes).write_empty()?;
            }
            Ok(())
        })?;
        cases.iter().try_for_each(|case| case.write(writer, &label))
    })?;
    Ok(())
}

fn counts<'a>(cases: impl Iterator<Item = &'a Case> + Clone) -> [(&'static str, String); 4] {
    let with = |problem| cases.clone().filter(|case| case.problem == Some(problem)).count();
    [
        ("tests", cases.clone().count()),
        ("failures", with(Problem::Failure)),
        ("errors", with(Problem::Error)),
        ("skipped", with(Problem::Skipped)),
    ]
    .map(|(name, count)| (name, count.to_string()))
}

fn borrowed<'a>(attributes: &'a [(&str, String)]) -> impl Iterator<Item = (&'a str, &'a str)> {
    attributes.iter().map(|(name, value)| (*name, value.as_str()))
}

impl Case {
    fn of_test(
        processor: &ProcessorRun,
        test: &Test,
        result: &TestResult,
        baseline: &Baseline,
    ) -> io::Result<Self> {
        let expected = || expectation(processor.expected(test));
        let surprise = baseline.surprise(processor, result);
        let (problem, message) = match (surprise, result.exemption) {
            _ if result.is_spoiled() => {
                (Some(Problem::Error), "the shim failed, so the parser was not judged".into())
            }
            _ if result.observation.outcome == Outcome::NotRun => {
                (Some(Problem::Error), result.observation.explanation().unwrap_or_default())
            }
            (Some(Surprise { listed: Some(listed), now: None }), exemption) => {
                let state = if exemption.is_some() { "is not scored" } else { "passes" };
                (
                    Some(Problem::Failure),
                    format!("it {state}, and the baseline lists it as {listed}"),
                )
            }
            (Some(_), _) => (
                Some(Problem::Failure),
                format!("expected {}; got {}", expected(), happening(result)),
            ),
            (None, Some(exemption)) => (Some(Problem::Skipped), exemption.explanation().into()),
            _ if result.verdict == Verdict::Fail => {
                (Some(Problem::Skipped), "a known failure".into())
            }
            _ => (None, String::new()),
        };
        let heading = match surprise {
            Some(surprise) => Some(gate::heading(surprise, result)),
            _ if result.is_spoiled() => Some("SHIM ERROR".into()),
            _ => (result.reason == Some(Reason::Wrong)).then(|| "PASS FOR THE WRONG REASON".into()),
        };
        let mut styled = Vec::new();
        heading.map_or(Ok(()), |it| text::failure(&mut styled, &it, processor, test, result))?;
        let details = anstream::adapter::strip_str(&String::from_utf8_lossy(&styled)).to_string();
        Ok(Self { name: test.id.clone(), problem, message, details })
    }

    /// A case only where the claims are not the baseline's.
    fn of_claims(processor: &ProcessorRun, baseline: &Baseline) -> Option<Self> {
        let changes: Vec<_> = baseline.claim_changes(processor).iter().map(gate::claim).collect();
        (!changes.is_empty()).then(|| Self {
            name: "claims".into(),
            problem: Some(Problem::Failure),
            message: format!("it {}", changes.join(", and ")),
            details: String::new(),
        })
    }

    fn of_lane(sweep: &Sweep, lane: Lane) -> Self {
        let wrong: Vec<_> = sweep.wrong.iter().filter(|it| it.lane == lane).collect();
        let count = counted(wrong.iter().map(|it| it.count()).sum(), "code point");
        let gap = sweep.unjudged.iter().find(|gap| gap.lane == lane && !gap.inherent);
        let (problem, message) = match gap {
            _ if !wrong.is_empty() => (Some(Problem::Failure), format!("{count} misjudged")),
            Some(gap) => (Some(Problem::Error), gap.why.clone()),
            None => (None, String::new()),
        };
        let lines = wrong.iter().take(RANGES).map(|it| {
            format!("{} {}: {}\n", code_points(it.from, it.to), it.fault, Plain(&it.document))
        });
        Self { name: format!("sweep: {lane}"), problem, message, details: lines.collect() }
    }

    /// [`Plain`] leaves no character that XML forbids, and the writer escapes the markup.
    fn write(&self, writer: &mut Writer<impl Write>, class: &str) -> io::Result<()> {
        let (name, message) = (Plain(&self.name).to_string(), Plain(&self.message).to_string());
        let case = (writer.create_element("testcase"))
            .with_attributes([("classname", class), ("name", &name)]);
        let child = match self.problem {
            Some(Problem::Failure) => "failure",
            Some(Problem::Error) => "error",
            Some(Problem::Skipped) => "skipped",
            None if self.details.is_empty() => return case.write_empty().map(drop),
            None => "system-out",
        };
        case.write_inner_content(|writer| {
            let child = writer.create_element(child);
            let child = child.with_attributes(self.problem.map(|_| ("message", message.as_str())));
            match self.details.trim_end() {
                "" => child.write_empty(),
                details => child.write_text_content(BytesText::new(details)),
            }
            .map(drop)
        })
        .map(drop)
    }
}
