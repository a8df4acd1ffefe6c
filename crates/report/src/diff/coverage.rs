//! What a diff's verdict is worth: what ran, what did not, and why.

use xmlassay_conformance::{
    Outcome,
    checks::{Check, corpus::CorpusCheck, suite::SuiteCheck},
    diff::{Diff, Generation, Omission, Stop},
};
use xmlassay_text::{counted, number};

/// Each line has its label.
pub fn lines(diff: &Diff) -> Vec<(&'static str, String)> {
    let [tests, files] =
        [SuiteCheck::LABEL, CorpusCheck::LABEL].map(|it| diff.documents.compared_of(it));
    let documents = [
        (tests > 0).then(|| format!("{} of {}", counted(tests, "test"), diff.suite.name)),
        (files > 0).then(|| format!("{} of the corpus", counted(files, "file"))),
        diff.generation.map(generated),
    ];
    let checks =
        diff.counts.iter().map(|(it, count)| format!("{} ({})", it.name, counted(*count, it.unit)));
    let checks = diff.chunked.then(|| "chunking".into()).into_iter().chain(checks);
    let mut lines = vec![
        ("Routes", list(diff.routes.iter().cloned())),
        ("Documents", list(documents.into_iter().flatten())),
        ("Checks", list(checks)),
    ];
    lines.retain(|(_, text)| !text.is_empty());
    lines.extend(omissions(diff).into_iter().map(|text| ("Not run", text)));
    lines
}

fn generated(generation: Generation) -> String {
    let Generation { seed, on_main, on_routes } = generation;
    let [first, others] = [generation.count(), on_routes].map(number);
    let share = (0 < on_routes && on_routes < on_main)
        .then(|| format!(", of which each other route got {others}"));
    format!("{first} generated from the seed {seed} and fed whole{}", share.unwrap_or_default())
}

/// One phrase for each reason.
fn omissions(diff: &Diff) -> Vec<String> {
    let mut all = diff
        .omitted_routes
        .keys()
        .chain(diff.omitted_checks.iter().map(|(_, why)| why))
        .collect::<Vec<_>>();
    all.sort();
    all.dedup();
    let phrase = |why: &Omission| {
        let checks = diff.omitted_checks.iter().filter(|(_, it)| it == why);
        let checks = list(checks.map(|(check, _)| check.name.into()));
        let routes = diff.omitted_routes.get(why).map(|names| {
            format!(
                "the route{} {}",
                if names.len() == 1 { "" } else { "s" },
                list(names.iter().cloned())
            )
        });
        let what: Vec<_> =
            Some(checks).filter(|it| !it.is_empty()).into_iter().chain(routes).collect();
        format!("{} ({})", what.join(", and "), reason(*why))
    };
    all.into_iter().map(phrase).collect()
}

fn reason(why: Omission) -> &'static str {
    match why {
        Omission::NotAsked => "not asked for",
        Omission::NotSaved => "not in the saved run; save it with --route and --check",
        Omission::NotLive => "a saved run can be given no new document",
        Omission::Stopped => "a build was stopped",
        Omission::OtherParser => "the sides are different parsers",
        Omission::OtherShim => "the run was saved with another version of our shim; save it again",
        Omission::NoRoutes => "one side's shim has no routes",
        Omission::NoLibrary => "a side is no shared library",
        Omission::NoResults => "the sides have no result in common",
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// A sentence to stand above the changes.
pub fn stop(Stop { is_new, route, breakdowns }: &Stop) -> String {
    let does = does(breakdowns.outcome);
    let (side, count) = (side(*is_new), breakdowns.count);
    let which = match breakdowns.of {
        Some(of) => {
            let share = if 2 * count > of { "most" } else { "many" };
            format!("{share} documents: {count} of the last {of} that it was given")
        }
        None => format!("{count} documents, of which the last was"),
    };
    format!("The {side} build {does} {which} on the route {route}. It was stopped there.")
}

/// What a parser does to a document on which it breaks down.
pub fn does(breakdown: Outcome) -> &'static str {
    match breakdown {
        Outcome::Crash => "crashes on",
        Outcome::Timeout => "hangs on",
        _ => "passes a limit on",
    }
}

pub fn side(is_new: bool) -> &'static str {
    if is_new { "new" } else { "old" }
}
