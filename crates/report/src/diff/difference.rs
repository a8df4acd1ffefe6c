//! What changed, and what each side did.

use xmlassay_conformance::{
    Divergence, Observation,
    diff::{ContentChange, Difference, Feeding},
    observe::NoteChange,
};
use xmlassay_events::Severity;
use xmlassay_text::some_of;

use crate::{
    checks::{growth, interface, probe, sweep},
    divergence::happening,
    results::{parts, symptom},
};

/// A summary in a few words, and a phrase for the old side and for the new.
pub type Description = (String, [String; 2]);

pub fn describe(difference: &Difference) -> Description {
    let (mut summary, sides) = match difference {
        Difference::Outcome(sides) => {
            let summary = format!("{} → {}", sides[0].outcome, sides[1].outcome);
            (summary, sides.each_ref().map(ToString::to_string))
        }
        Difference::Recovery { sides, is_new } => recovery(sides, *is_new),
        Difference::Twin(sides) => twin(sides),
        Difference::Content(change, outputs) => content(change, *outputs),
        Difference::Chunking(sides) => {
            let summary = Feeding::faulty(sides).symptom.as_ref().map(symptom);
            (summary.unwrap_or_default(), sides.each_ref().map(feeding))
        }
        Difference::Notes(_, keys) => notes(keys),
        Difference::EventPositions => (
            "other positions of events".into(),
            ["events at some positions", "the same events at others"].map(Into::into),
        ),
        Difference::Position(moved) => {
            ("other positions of errors".into(), moved.each_ref().map(ToString::to_string))
        }
        Difference::Message(sides) => (
            "other messages".into(),
            sides.clone().map(|it| it.unwrap_or("no such message".into())),
        ),
        Difference::Claim(change) => support(&change.claim, change.is_lost),
        Difference::Route { name, is_lost } => support(&format!("the route {name}"), *is_lost),
        Difference::Interface(loss) => interface::change(loss),
        Difference::AtSize { shape, n, outcomes } => growth::change_at_size(shape, *n, *outcomes),
        Difference::Growth(shape, sides) => growth::change(shape, sides),
        Difference::CodePoints(lane, sides) => sweep::change(*lane, *sides),
        Difference::Probe(sides) => probe::change(sides),
        Difference::Delivered { probe, bytes, of } => (
            format!(
                "{} content delivered on the probe {probe}",
                if bytes[1] < bytes[0] { "less" } else { "more" }
            ),
            bytes.map(|it| format!("delivered {it} of {of} bytes")),
        ),
    };
    let complaint = difference.graver().and_then(|(graver, _)| graver.complaint());
    summary.extend(complaint.map(|said| format!(": {said}")));
    (summary, sides)
}

/// A summary that says what happens, in place of one that only names the parts that differ.
pub fn in_particular(difference: &Difference, divergence: &Divergence) -> String {
    let mut summary = happening(divergence);
    if let Difference::Chunking(_) = difference {
        summary += " in chunks";
    }
    match difference.parts() {
        [_, others @ ..] if !others.is_empty() => {
            format!("{summary}, with other {}", parts(others))
        }
        _ => summary,
    }
}

fn support(what: &str, is_lost: bool) -> Description {
    let way = if is_lost { "goes" } else { "comes" };
    let side = |has| if has { "supports it" } else { "lacks it" }.to_owned();
    (format!("support for {what} {way}"), [is_lost, !is_lost].map(side))
}

/// Only digests of the values are kept.
fn notes(keys: &[NoteChange]) -> Description {
    let names: Vec<_> = keys.iter().map(|it| &it.key.name).collect();
    let side = |(side, values): (usize, &str)| {
        if keys.iter().all(|it| it.sides[side].is_none()) { "no such note" } else { values }.into()
    };
    (some_of(&names), [(0, "some values"), (1, "other values")].map(side))
}

fn recovery([old, new]: &[Observation; 2], is_new: bool) -> Description {
    let side = |it: &Observation, has_recovered| match it
        .diagnostics
        .iter()
        .find(|it| it.severity == Severity::Fatal)
    {
        _ if has_recovered => {
            format!("reports success, after {}", it.explanation().unwrap_or_default())
        }
        Some(fatal) => format!("rejected ({fatal})"),
        None => it.to_string(),
    };
    let summary = match is_new {
        true => "fatal error → recoverable error",
        false => "recoverable error → fatal error",
    };
    (summary.into(), [side(old, !is_new), side(new, is_new)])
}

fn twin(sides: &[Option<Observation>; 2]) -> Description {
    let way = if sides[1].is_some() { "comes" } else { "goes" };
    let outcome = sides.iter().flatten().last().map_or("breakdown", |it| it.outcome.as_str());
    let side =
        |it: &Option<Observation>| it.as_ref().map_or("no breakdown".into(), ToString::to_string);
    (format!("a {outcome} on the repaired twin {way}"), sides.each_ref().map(side))
}

fn content(change: &ContentChange, outputs: [Option<bool>; 2]) -> Description {
    let what = match change {
        ContentChange::Parts(list) => parts(list),
        ContentChange::Output => "output".into(),
        ContentChange::Flaws => "flaws in its events".into(),
    };
    let sides = outputs.map(|is_right| match is_right {
        Some(true) => "the expected output".into(),
        Some(false) => "not the expected output".into(),
        None => "accepted".into(),
    });
    (format!("other {what}"), sides)
}

fn feeding(side: &Feeding) -> String {
    let whole = side.whole.outcome;
    match (&side.symptom, &side.chunked, side.first_fault) {
        (_, Some(chunked), _) if chunked.outcome != whole => {
            format!("{whole} whole; in chunks, {chunked}")
        }
        (Some(found), ..) => symptom(found),
        (None, _, Some(first)) => {
            format!("{whole}, whole and in these chunks; it differs first with --chunks {first}")
        }
        (None, _, None) => format!("{whole}, whole and in chunks alike"),
    }
}
