//! What a diff comes to, what it covers and what it leaves out.

use std::collections::BTreeSet;

use xmlassay_conformance::{
    checks::{Check, IN_EVERY_DIFF, Standing, corpus::CorpusCheck},
    diff::{Diff, Effect, Gap, Note, Skip},
};
use xmlassay_events::Route;
use xmlassay_text::{Plain, counted, some_of};

use super::{Bisection, coverage::side};
use crate::{
    checks::{probe, sweep},
    results::unserved,
};

/// The causes of substantial changes, counted by effect: "2 regressions, 1 fix".
pub fn headline(diff: &Diff) -> String {
    let substantial =
        || diff.groups.iter().map(|it| &it.example).filter(|it| it.kind().is_substantial());
    let counts = Effect::ALL.iter().filter_map(|&effect| {
        let count = substantial().filter(|it| it.effect == effect).count();
        (count > 0).then(|| counted(count, effect.as_str()))
    });
    match counts.collect::<Vec<_>>().join(", ") {
        counts if !counts.is_empty() => counts,
        _ if !diff.gaps.is_empty() => "Incomplete: no change".into(),
        _ if diff.groups.is_empty() => "No change".into(),
        _ => "No change but for messages or positions".into(),
    }
}

pub fn scope(diff: &Diff) -> String {
    let modes: Vec<_> = diff.modes.iter().map(ToString::to_string).collect();
    let fed = if diff.chunked { ", whole and in chunks" } else { "" };
    let others = diff.counts.iter().filter(|(check, _)| !IN_EVERY_DIFF.contains(check));
    let others = others.map(|&(check, count)| (count, check.unit));
    let parts = [(diff.documents.compared(), "document"), (diff.generated(), "generated document")];
    let parts = parts.into_iter().chain(others);
    let parts: Vec<_> = parts.filter(|it| it.0 > 0).map(|it| counted(it.0, it.1)).collect();
    let parts = if parts.is_empty() { "no document".into() } else { parts.join(" and ") };
    let missed = missed(diff).map(|missed| format!("; could not compare {missed}"));
    let routes = match &diff.routes[..] {
        [] => String::new(),
        [one] if one == Route::MAIN => String::new(),
        [one] => format!(" on the route {one}"),
        all => format!(" on {} routes", all.len()),
    };
    let remarks = String::from_iter(own_files(diff).into_iter().chain(missed));
    format!("in {parts}{routes}, {}{fed}{remarks}", modes.join(" and "))
}

/// A user's own file would otherwise be lost among the tests that share its cause.
fn own_files(diff: &Diff) -> Option<String> {
    let own = diff.changes.iter().filter(|it| it.source == CorpusCheck::LABEL.name);
    let ids = BTreeSet::from_iter(own.filter(|it| it.kind().is_substantial()).map(|it| &it.id));
    let (files, ids) = (counted(ids.len(), "file"), Vec::from_iter(ids));
    (!ids.is_empty()).then(|| format!("; the builds differ on {files} of yours: {}", some_of(&ids)))
}

/// Why a diff of this standing neither passes nor fails.
pub fn obstacle(diff: &Diff, standing: Standing) -> String {
    match standing {
        Standing::Spoiled => {
            format!("a shim failed on {}", counted(diff.documents.spoiled(), "document"))
        }
        Standing::Unscored => "no document could be compared".into(),
        _ => format!(
            "the diff is incomplete: it could not compare {}",
            missed(diff).unwrap_or_default()
        ),
    }
}

fn missed(diff: &Diff) -> Option<String> {
    let documents = (!diff.skipped.is_empty()).then(|| counted(diff.skipped.len(), "document"));
    let documents = documents.or(diff.stops.first().map(|_| "all documents".into()));
    let others = diff.gaps.iter().filter_map(|&gap| match gap {
        Gap::Documents => None,
        Gap::Modes => Some("both modes".into()),
        Gap::Chunking | Gap::Content | Gap::Delivery => Some(gap_name(gap).into()),
        Gap::Check(check) => Some(format!("all of the {}", check.name)),
    });
    let all: Vec<_> = documents.into_iter().chain(others).collect();
    (!all.is_empty()).then(|| all.join(", or "))
}

pub fn gap_name(gap: Gap) -> &'static str {
    match gap {
        Gap::Documents => "documents",
        Gap::Modes => "modes",
        Gap::Chunking => "chunking",
        Gap::Content => "content",
        Gap::Delivery => "delivery",
        Gap::Check(check) => check.name,
    }
}

pub fn skip(why: &Skip) -> String {
    match why {
        Skip::OnlyOld => "only the old side ran it".into(),
        Skip::OnlyNew => "only the new side ran it".into(),
        Skip::FileChanged => "the file changed between the runs".into(),
        Skip::EntityChanged(path) => format!("its entity {path} changed between the runs"),
        Skip::Untried(seen) => seen.explanation().unwrap_or(seen.outcome.to_string()),
        Skip::OnRoute(route, why) => format!("on the route {route}, {}", skip(why)),
        Skip::Unfed(chunks) => {
            format!("the parser broke down too often to be fed from --chunks {chunks} on")
        }
    }
}

/// What is worth knowing, and is no change.
pub fn notes(diff: &Diff) -> Vec<String> {
    let (added, linear) = (&diff.added_symbols, Vec::from_iter(&diff.now_linear));
    let added = (!added.is_empty()).then(|| {
        format!("The new build adds {}: {}.", counted(added.len(), "symbol"), some_of(added))
    });
    let linear = (!linear.is_empty()).then(|| {
        format!(
            "The cost of these shapes was worse than linear, and is no longer: {}.",
            some_of(&linear)
        )
    });
    let bisection = diff.bisection.iter().flat_map(|it| Bisection::of(it).notes());
    diff.notes.iter().map(note).chain(added).chain(linear).chain(bisection).collect()
}

fn note(note: &Note) -> String {
    match note {
        Note::OneSidedModes => "Only one side has both modes.",
        Note::NoChunking { fed } => match fed {
            [false, false] => "Chunking was not compared: neither side was fed in chunks.",
            [true, false] => "Chunking was not compared: only the old side was fed in chunks.",
            [false, true] => "Chunking was not compared: only the new side was fed in chunks.",
            [true, true] => "Chunking was not compared: the sides were not fed in the same chunks.",
        },
        Note::NoContent => "Content was not compared: a side reports no events.",
        Note::NotRepeated => {
            "A saved run cannot be run again, so a result of its build that varies may show as a change."
        }
        Note::CoarseRun => {
            "A run that xmlassay 0.1.0 saved holds no order of events, and only the first fault in \
             chunks of each document. Save it again to compare the rest."
        }
        Note::UnnamedCorpus => "The saved run's corpus was not compared: name it with --corpus.",
        Note::OneName => {
            "Both builds ran under one name, so the commands show only the one that has it now. \
             Name the other with @WHERE."
        }
        Note::Unserved { files, example } => return unserved(*files, example),
        Note::Varies { is_new, count, id, route } => {
            return format!(
                "The {} build did not repeat {}, such as that of {} on the route {route}. What varies \
                 between runs is no change.",
                side(*is_new),
                counted(*count, "result"),
                Plain(id)
            );
        }
        Note::Sweep(mode, shortcoming) => return sweep::note(*mode, *shortcoming),
        Note::Probe(remark) => return probe::note(*remark),
    }
    .into()
}
