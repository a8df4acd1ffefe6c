//! The changes in one document.

use xmlassay_events::{Aspect, Diagnostic, Severity};

use super::{ContentChange, Difference, Effect, Record, chunking::chunking};
use crate::{Observation, Outcome, Reason, chunks::Chunks};

/// A change, before it is tied to its document.
pub struct Finding {
    pub effect: Effect,
    pub difference: Difference,
    /// The feeding that shows it.
    pub chunks: Option<Chunks>,
}

impl Finding {
    fn new(effect: Effect, difference: Difference) -> Self {
        Self { effect, difference, chunks: None }
    }
}

pub fn between<'a>(old: Record<'a>, new: Record<'a>) -> impl Iterator<Item = Finding> {
    // Nearly all documents are the same to both sides, and the finders would be slow to see it.
    (!old.is_same_as(new)).then(|| findings(old, new)).into_iter().flatten()
}

fn findings<'a>(old: Record<'a>, new: Record<'a>) -> impl Iterator<Item = Finding> {
    let finders = [outcome, recovery, twin, content, chunking, event_positions, position, message];
    let notes = [Aspect::Content, Aspect::Delivery].map(|aspect| notes(old, new, aspect));
    finders.into_iter().filter_map(move |find| find(old, new)).chain(notes.into_iter().flatten())
}

fn outcome(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let (was, now) = (old.observation.outcome, new.observation.outcome);
    (was != now).then(|| {
        // No document gives a parser the right to crash, or to take less than it did.
        let effect = match Effect::of(Some(was.is_answer()), Some(now.is_answer())) {
            Effect::Change => Effect::of(old.has_right_outcome(), new.has_right_outcome()),
            decided => decided,
        };
        Finding::new(
            effect,
            Difference::Outcome([old, new].map(|it| it.observation.clone()).into()),
        )
    })
}

fn recovery(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let both = [old.observation, new.observation];
    let [had_recovered, is_new] = match both.map(|it| it.recovered) {
        _ if both.iter().any(|it| it.outcome != Outcome::Rejected) => return None,
        [Some(was), Some(now)] => [was, now],
        _ => both.map(|it| it.diagnostics.iter().all(|it| it.severity != Severity::Fatal)),
    };
    (had_recovered != is_new).then(|| {
        let sides = both.map(Observation::clone).into();
        Finding::new(Effect::Change, Difference::Recovery { sides, is_new })
    })
}

/// Twins are ours and may be rewritten between two runs, so only a breakdown on one is compared.
fn twin(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let tests = [old.test?, new.test?];
    let [was, now] = tests.map(|it| it.decisive_twin());
    let both_tried = tests
        .iter()
        .all(|it| it.reason.is_some_and(|it| it != Reason::Unchecked) || it.twin.is_some());
    (both_tried && was.map(|it| it.outcome) != now.map(|it| it.outcome)).then(|| {
        let effect = Effect::of(Some(was.is_none()), Some(now.is_none()));
        Finding::new(effect, Difference::Twin([was.cloned(), now.cloned()].into()))
    })
}

fn content(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let parts = old.observation.differing_parts(new.observation);
    let both_parsed = [old, new].iter().all(|it| it.observation.outcome.is_well_formed());
    let outputs = [old, new].map(Record::has_right_output);
    let effect = Effect::of(outputs[0], outputs[1]);
    let change = match &parts[..] {
        _ if !both_parsed => return None,
        [_, ..] => ContentChange::Parts(parts),
        [] if effect != Effect::Change => ContentChange::Output,
        // Invalid UTF-8 is hashed as U+FFFD, which a document may also hold.
        [] if old.observation.flaws != new.observation.flaws => ContentChange::Flaws,
        [] => return None,
    };
    Some(Finding::new(effect, Difference::Content(change, outputs)))
}

/// Under another outcome they differ as a matter of course.
fn notes(old: Record<'_>, new: Record<'_>, aspect: Aspect) -> Option<Finding> {
    let (old, new) = (old.observation, new.observation);
    let keys = (old.outcome == new.outcome).then(|| old.notes.changes_to(&new.notes, aspect))?;
    (!keys.is_empty()).then(|| Finding::new(Effect::Change, Difference::Notes(aspect, keys)))
}

fn event_positions(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let (old, new) = (old.observation, new.observation);
    (old.outcome == new.outcome && old.content == new.content && old.positions != new.positions)
        .then(|| Finding::new(Effect::Change, Difference::EventPositions))
}

fn position(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let (old, new) = (old.observation, new.observation);
    let mut pairs = old.diagnostics.iter().zip(&new.diagnostics);
    let (was, now) = pairs.find(|(a, b)| a.code == b.code && a.position != b.position)?;
    let moved = Difference::Position([was.clone(), now.clone()].into());
    (old.outcome == new.outcome).then(|| Finding::new(Effect::Change, moved))
}

pub(super) fn wording(observation: &Observation) -> Vec<String> {
    let unplaced = |it: &Diagnostic| Diagnostic { position: None, ..it.clone() }.to_string();
    let diagnostics = observation.diagnostics.iter().map(unplaced);
    observation.detail.iter().cloned().chain(diagnostics).collect()
}

fn message(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let (was, now) = (wording(old.observation), wording(new.observation));
    // How a worker dies of spoiled memory is chance, and a breakdown is not run again.
    let both_died = [old, new].iter().all(|it| it.observation.detail.is_some());
    (old.observation.outcome == new.observation.outcome && was != now && !both_died).then(|| {
        let shared = was.iter().zip(&now).take_while(|(a, b)| a == b).count();
        let sides = [was, now].map(|all| all.into_iter().nth(shared));
        Finding::new(Effect::Change, Difference::Message(sides))
    })
}
