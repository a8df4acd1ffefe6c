//! A sweep in words.

pub mod data;
pub mod text;

use xmlassay_conformance::checks::sweep::{Lane, Shortcoming, Sweep, Treatment, code_points};
use xmlassay_events::Mode;
use xmlassay_text::{Plain, counted};

use crate::diff::Description;

/// How many of a lane's wrong ranges its account lists.
const RANGES: usize = 100;

pub fn change(lane: Lane, sides: [Treatment; 2]) -> Description {
    let side = |it: Treatment| {
        format!("{}, which is {}", it.did, if it.is_right { "right" } else { "wrong" })
    };
    (format!("{} → {} in {lane}", sides[0].did, sides[1].did), sides.map(side))
}

pub fn note(mode: Mode, shortcoming: Shortcoming) -> String {
    let why = match shortcoming {
        Shortcoming::OneSidedLanes => "only one side swept some contexts",
        Shortcoming::OneSidedCodePoints => "only one side judged some code points",
        Shortcoming::CutShort => "a sweep could not be completed",
    };
    format!("In {mode} mode, {why}.")
}

/// What is amiss in a lane: one line, and then its wrong ranges.
pub fn account(sweep: &Sweep, lane: Lane) -> (String, String) {
    let wrong: Vec<_> = sweep.wrong.iter().filter(|it| it.lane == lane).collect();
    let message = match (wrong.iter().map(|it| it.count()).sum(), sweep.spoiled(lane)) {
        (0, gap) => gap.map(|gap| gap.why.clone()).unwrap_or_default(),
        (count, _) => format!("{} misjudged", counted(count, "code point")),
    };
    let lines = wrong.iter().take(RANGES).map(|it| {
        format!("{} {}: {}\n", code_points(it.from, it.to), it.fault, Plain(&it.document))
    });
    (message, lines.collect())
}
