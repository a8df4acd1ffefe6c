//! The routes besides `main`, as `test`, `compare` and the reports show them.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;
use xmlassay_conformance::{
    Case, Failure, Origin, ProcessorRun, Run, baseline::Surprise, checks::route::RouteFault,
};
use xmlassay_text::{Plain, number, some_of};

use crate::{
    reproduce::{self, Shown},
    results::{happening, parts, title},
    text::{self, Align::*, BAD, BOLD, Table, field},
};

#[derive(Debug, Serialize)]
pub struct View<'a> {
    name: &'a str,
    summary: &'a str,
    same_events: bool,
    /// The tests that it was given.
    tests: usize,
    /// The IDs of the tests that it fails and `main` does not, then of the files that it broke down on.
    failures: Vec<&'a str>,
    not_run: usize,
}

pub fn views<'a>(run: &'a Run, processor: &'a ProcessorRun) -> Vec<View<'a>> {
    let views = processor.records.route_runs.iter().map(|record| {
        let route = processor.identity.route(&record.name).map(|(_, route)| route);
        let faults: Vec<_> = record.beside_main(processor, &run.tests).collect();
        let failed = faults.iter().filter(|it| it.failure.is_some()).map(|it| it.test.id.as_str());
        let broken = record.corpus.iter().filter(|it| it.observation.outcome.is_breakdown());
        View {
            name: &record.name,
            summary: route.map_or("", |it| &it.summary),
            same_events: route.is_some_and(|it| it.same_events),
            tests: faults.iter().filter(|it| it.was_tried()).count(),
            failures: failed.chain(broken.map(|it| it.id.as_str())).collect(),
            not_run: record.not_run(),
        }
    });
    views.collect()
}

pub fn screen(out: &mut impl Write, run: &Run, processor: &ProcessorRun) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}: Routes", Plain(title(processor)))?;
    let columns = [("Route", Left), ("Must", Left), ("Tests", Right), ("Fail", Right), ("", Left)];
    let (mut table, plain) = (Table::new(columns), Style::new());
    for route in views(run, processor) {
        let stopped = if route.not_run > 0 { ", and then it was stopped" } else { "" };
        table.row([
            (plain, route.name.into()),
            (plain, if route.same_events { "agree with main" } else { "not break down" }.into()),
            (plain, number(route.tests)),
            (if route.failures.is_empty() { plain } else { BAD }, number(route.failures.len())),
            (plain, some_of(&route.failures) + stopped),
        ]);
    }
    table.write(out)
}

/// The heading of a test on a route that needs explaining.
pub fn heading(fault: &RouteFault<'_>, surprise: Option<Surprise>) -> Option<String> {
    let what = match surprise {
        _ if fault.result.is_spoiled() => return Some("SHIM ERROR".into()),
        Some(Surprise { now: Some(_), .. }) => "FAIL",
        _ => "UNEXPECTED PASS",
    };
    Some(surprise?.listed.map_or(what.into(), |listed| format!("{what} (listed as {listed})")))
}

/// What the route did, beside what `main` did.
pub fn difference(RouteFault { result, main, failure, .. }: &RouteFault<'_>) -> String {
    match &main.observation.differing_parts(&result.observation)[..] {
        all @ [_, ..] if *failure == Some(Failure::Route) => {
            format!("other {} than on main", parts(all))
        }
        [] if *failure == Some(Failure::Route) => {
            "another recovery from the error than on main".into()
        }
        _ => format!("{}, and on main {}", happening(result), happening(main)),
    }
}

/// Everything that a person needs to understand one result.
pub fn failure(
    out: &mut impl Write,
    heading: &str,
    run: &Run,
    processor: &ProcessorRun,
    fault: &RouteFault<'_>,
) -> io::Result<()> {
    let RouteFault { route, test, result, .. } = *fault;
    let subject = format!("{} on the route {route}", processor.spec);
    text::failure_fields(
        out,
        heading,
        &subject,
        &difference(fault),
        processor.expected(test),
        result,
    )?;
    let origin = Origin::Test { id: test.id.clone(), suite: run.suite_path.clone() };
    let case = Case { route: Some(route.into()), ..origin.into() };
    field(out, "run", &reproduce::case(&case, &[processor.invocation()], Shown::Events))?;
    writeln!(out)
}
