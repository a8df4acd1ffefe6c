//! A run as a gate sees it.

use std::{
    collections::HashSet,
    fmt,
    io::{self, Write},
};

use xmlassay_conformance::{
    BREAKDOWNS_IN_A_ROW, Exemption, Outcome, ProcessorRun, Run, Suite, Test, TestResult, Verdict,
    baseline::{Baseline, Excuse, Shortfall, Surprise},
    checks::{About, Standing, rulings},
    claims::ClaimChange,
};
use xmlassay_text::{Plain, counted};

use crate::{
    checks::{self, route},
    patterns::{Pattern, patterns_among},
    text::{self, BAD},
};

/// How many likely causes follow the totals.
const PATTERNS: usize = 5;

pub(crate) const WRONG_REASON: &str = "PASS FOR THE WRONG REASON";

/// How much of a run the baseline doesn't expect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    results: usize,
    claims: usize,
}

impl News {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [results, claims] = [counted(self.results, "result"), counted(self.claims, "claim")];
        match (self.results, self.claims) {
            (_, 0) => f.write_str(&results),
            (0, _) => f.write_str(&claims),
            _ => write!(f, "{results} and {claims}"),
        }
    }
}

/// Writes out all that the baseline doesn't expect, then the totals.
pub fn explain(
    out: &mut impl Write,
    run: &Run,
    suite: &Suite,
    baseline: &Baseline,
) -> io::Result<News> {
    let mut news = News::default();
    for processor in &run.processors {
        for ruling in rulings(run, processor, baseline) {
            match ruling.about {
                About::Test { test, result, surprise } => {
                    let Some(heading) = heading(result, surprise) else { continue };
                    text::failure(out, &heading, processor, test, result)?;
                }
                About::RouteTest { fault, surprise } => {
                    let Some(heading) = route::heading(&fault, surprise) else { continue };
                    route::failure(out, &heading, run, processor, &fault)?;
                }
                _ => continue,
            }
            news.results += 1;
        }
    }
    for processor in &run.processors {
        text::summary(out, run, processor)?;
        let mut untried = processor.results().iter().filter(|it| {
            it.exemption == Some(Exemption::NotTried) && it.observation.outcome != Outcome::NotRun
        });
        if let Some(first) = untried.next() {
            let (count, id) = (counted(1 + untried.count(), "test"), Plain(&first.id));
            writeln!(out, "{count} could not be put to the parser, such as {id}.")?;
        }
        if news.results > 1 {
            causes(out, run, processor, suite, baseline)?;
        }
        for change in baseline.claim_changes(processor) {
            news.claims += 1;
            writeln!(out, "{BAD}{} {}.{BAD:#}", Plain(&processor.spec), Plain(claim(&change)))?;
        }
        if let Some(stopped) = stopped(processor) {
            writeln!(out, "{BAD}{}{BAD:#}", Plain(stopped))?;
        }
        checks::screens(out, run, processor)?;
    }
    Ok(news)
}

/// The likely causes of what the baseline doesn't expect. Known failures would bury them.
fn causes(
    out: &mut impl Write,
    run: &Run,
    processor: &ProcessorRun,
    suite: &Suite,
    baseline: &Baseline,
) -> io::Result<()> {
    let surprises =
        processor.results().iter().enumerate().filter_map(|(index, result)| {
            Some((index, result, baseline.surprise(processor, result)?))
        });
    let surprises: Vec<_> = surprises.collect();
    let ids: HashSet<_> = surprises.iter().map(|(_, result, _)| &result.id).collect();
    let has_baseline = baseline.modes().any(|mode| mode == processor.mode);
    let is_news = |test: &Test| !has_baseline || ids.contains(&test.id);
    let patterns = patterns_among(processor, &run.tests, Some(suite), is_news);
    let passes = surprises
        .iter()
        .filter(|(_, result, it)| it.now.is_none() && result.verdict == Verdict::Pass);
    let passes = Vec::from_iter(passes.map(|(index, ..)| *index));
    let passes = passes.first().copied().map(|example| Pattern {
        title: "Passes unexpectedly".into(),
        message: None,
        tests: passes,
        example,
    });
    if has_baseline && (!patterns.is_empty() || passes.is_some()) {
        writeln!(out, "Of these, the baseline does not expect:")?;
    }
    text::patterns(out, &patterns, &run.tests, PATTERNS)?;
    text::patterns(out, passes.as_slice(), &run.tests, PATTERNS)
}

/// Why a run of this standing neither passes nor fails.
pub fn obstacle(run: &Run, standing: Standing) -> String {
    let (mut tests, mut other) = (0, None);
    for processor in &run.processors {
        let all = rulings(run, processor, &Baseline::default()).into_iter();
        for ruling in all.filter(|it| it.standing == standing) {
            let spec = &processor.spec;
            match ruling.about {
                About::Test { .. } | About::RouteTest { .. } | About::Claims(_) => tests += 1,
                About::Item { check, .. } if standing == Standing::Spoiled => {
                    other.get_or_insert(format!("the shim of {spec} failed on a {}", check.unit));
                }
                About::Item { check, .. } => {
                    other.get_or_insert(format!(
                        "the {} of {spec} could not be completed",
                        check.name
                    ));
                }
                About::Lane(..) => {
                    other.get_or_insert(format!("the sweep of {spec} could not be completed"));
                }
            }
        }
    }
    let tests = counted(tests, "test");
    other.unwrap_or_else(|| match standing {
        Standing::Spoiled => format!("the shim failed on {tests}, so the parser was not judged"),
        Standing::Incomplete => format!("the run was stopped before {tests}"),
        _ => "none of the tests is scored for this processor".into(),
    })
}

/// The heading of a result that needs explaining.
pub(crate) fn heading(result: &TestResult, surprise: Option<Surprise>) -> Option<String> {
    if result.is_spoiled() {
        return Some("SHIM ERROR".into());
    }
    let Surprise { listed, now } = surprise?;
    let what = match now.map(|entry| entry.shortfall) {
        Some(Shortfall::Failed(_)) => "FAIL",
        Some(Shortfall::Excused(Excuse::Unsupported)) => "UNSUPPORTED",
        Some(Shortfall::Excused(Excuse::WrongReason)) => WRONG_REASON,
        None if result.verdict == Verdict::Pass => "UNEXPECTED PASS",
        None | Some(Shortfall::Excused(Excuse::NotApplicable)) => "NO LONGER SCORED",
    };
    Some(listed.map_or(what.into(), |listed| format!("{what} (listed as {listed})")))
}

/// A phrase that can follow a processor's name.
pub(crate) fn claim(change: &ClaimChange) -> String {
    format!("{} claims {}", if change.is_lost { "no longer" } else { "now" }, change.claim)
}

/// Says that a processor's run was stopped, if it was.
pub(crate) fn stopped(processor: &ProcessorRun) -> Option<String> {
    let (spec, count) = (&processor.spec, processor.not_run());
    let noun = if processor.records.corpus.is_empty() { "test" } else { "document" };
    let were = if count == 1 { "was" } else { "were" };
    (count > 0).then(|| {
        let left = counted(count, noun);
        format!("{spec} broke down {BREAKDOWNS_IN_A_ROW} times in a row, so {left} {were} not run.")
    })
}
