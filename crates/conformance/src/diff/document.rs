//! The changes in one document.

use std::cmp::Ordering;

use xmlassay_events::{Diagnostic, Mode, Severity};

use super::{Change, Effect, Kind, Record, chunking::chunking};
use crate::{Observation, Outcome, chunks::Chunks, observe::Part};

/// A change, before it is tied to its document.
pub struct Finding {
    effect: Effect,
    summary: String,
    sides: [String; 2],
    cause: String,
    pub chunks: Option<Chunks>,
}

impl Finding {
    pub fn new(effect: Effect, summary: impl Into<String>, sides: [String; 2]) -> Self {
        let summary = summary.into();
        Self { effect, cause: summary.clone(), summary, sides, chunks: None }
    }

    /// Tells one change of outcome from another by the graver side's complaint. A rejection that
    /// goes has one cause, whether the document is then valid or not.
    pub fn explained_by(mut self, before: &Observation, after: &Observation) -> Self {
        let (graver, way) = match before.outcome.cmp(&after.outcome) {
            Ordering::Greater => (before, "goes"),
            Ordering::Less => (after, "comes"),
            Ordering::Equal => return self,
        };
        self.summary.extend(graver.complaint().map(|said| format!(": {said}")));
        self.cause = format!("{} {way}: {:?}", graver.outcome, graver.signature());
        self
    }
}

type Finder = fn(Record<'_>, Record<'_>) -> Option<Finding>;

const FINDERS: [(Kind, Finder); 7] = [
    (Kind::Outcome, outcome),
    (Kind::Outcome, recovery),
    (Kind::Outcome, twin),
    (Kind::Content, content),
    (Kind::Chunking, chunking),
    (Kind::Position, position),
    (Kind::Message, message),
];

pub fn between<'a>(old: Record<'a>, new: Record<'a>, mode: Mode) -> impl Iterator<Item = Change> {
    FINDERS.into_iter().filter_map(move |(kind, find)| {
        let Finding { effect, summary, sides: [before, after], cause, chunks } = find(old, new)?;
        let (id, source) = (new.id.into(), new.source);
        Some(Change {
            id,
            mode,
            kind,
            effect,
            source,
            summary,
            old: before,
            new: after,
            chunks,
            document: None,
            cause,
        })
    })
}

fn outcome(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let (was, now) = (old.observation.outcome, new.observation.outcome);
    (was != now).then(|| {
        // No document gives a parser the right to crash, or to take less than it did.
        let effect = match Effect::of(Some(was.is_answer()), Some(now.is_answer())) {
            Effect::Change => Effect::of(old.has_right_outcome(), new.has_right_outcome()),
            decided => decided,
        };
        let sides = [old, new].map(|it| it.observation.to_string());
        Finding::new(effect, format!("{was} → {now}"), sides)
            .explained_by(old.observation, new.observation)
    })
}

/// Both sides object to the document, but only one keeps it from the application.
fn recovery(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let both = [old.observation, new.observation];
    let fatal = |it: &Observation| {
        it.diagnostics.iter().find(|it| it.severity == Severity::Fatal).map(ToString::to_string)
    };
    let [had_recovered, has_recovered] = match both.map(|it| it.recovered) {
        _ if both.iter().any(|it| it.outcome != Outcome::Rejected) => return None,
        [Some(was), Some(now)] => [was, now],
        _ => both.map(|it| fatal(it).is_none()),
    };
    (had_recovered != has_recovered).then(|| {
        let side = |it: &Observation, recovered| match (recovered, fatal(it)) {
            (true, _) => format!("reports success, after {}", it.explanation().unwrap_or_default()),
            (false, Some(fatal)) => format!("rejected ({fatal})"),
            (false, None) => it.to_string(),
        };
        let summary = match has_recovered {
            true => "fatal error → recoverable error",
            false => "recoverable error → fatal error",
        };
        let sides = [side(both[0], had_recovered), side(both[1], has_recovered)];
        Finding::new(Effect::Change, summary, sides)
    })
}

/// Twins are ours and may be rewritten between two runs, so only a breakdown on one is compared.
fn twin(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let tests = [old.test?, new.test?];
    let [was, now] = tests.map(|it| it.decisive_twin());
    let both_tried = tests.iter().all(|it| it.reason.is_some() || it.twin.is_some());
    (both_tried && was.map(|it| it.outcome) != now.map(|it| it.outcome)).then_some(())?;
    let way = if now.is_some() { "comes" } else { "goes" };
    let summary = format!("a {} on the repaired twin {way}", now.or(was)?.outcome);
    let sides = [was, now].map(|it| it.map_or("no breakdown".into(), ToString::to_string));
    Some(Finding::new(Effect::of(Some(was.is_none()), Some(now.is_none())), summary, sides))
}

fn content(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let parts = old.observation.differing_parts(new.observation);
    let both_parsed = [old, new].iter().all(|it| it.observation.outcome.is_well_formed());
    let outputs = (old.has_right_output(), new.has_right_output());
    let effect = Effect::of(outputs.0, outputs.1);
    let what = match &parts[..] {
        _ if !both_parsed => return None,
        [_, ..] => Part::list(&parts),
        [] if effect != Effect::Change => "output".into(),
        // Invalid UTF-8 is hashed as U+FFFD, which a document may also hold.
        [] if old.observation.flaws != new.observation.flaws => "flaws in its events".into(),
        [] => return None,
    };
    let sides = [outputs.0, outputs.1].map(|is_right| match is_right {
        Some(true) => "the expected output".into(),
        Some(false) => "not the expected output".into(),
        None => "accepted".into(),
    });
    Some(Finding::new(effect, format!("other {what}"), sides))
}

fn position(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    let (old, new) = (old.observation, new.observation);
    let mut pairs = old.diagnostics.iter().zip(&new.diagnostics);
    let moved = pairs.find(|(a, b)| a.code == b.code && a.position != b.position);
    let sides = match moved {
        _ if old.outcome != new.outcome => return None,
        Some((old, new)) => [old, new].map(Diagnostic::to_string),
        None if old.content == new.content && old.positions != new.positions => {
            ["events at some positions".into(), "the same events at others".into()]
        }
        None => return None,
    };
    Some(Finding::new(Effect::Change, "other positions", sides))
}

fn message(old: Record<'_>, new: Record<'_>) -> Option<Finding> {
    fn wording(observation: &Observation) -> Vec<String> {
        let unplaced = |it: &Diagnostic| Diagnostic { position: None, ..it.clone() }.to_string();
        observation
            .detail
            .iter()
            .cloned()
            .chain(observation.diagnostics.iter().map(unplaced))
            .collect()
    }
    let (was, now) = (wording(old.observation), wording(new.observation));
    (old.observation.outcome == new.observation.outcome && was != now).then(|| {
        let shared = was.iter().zip(&now).take_while(|(a, b)| a == b).count();
        let sides =
            [was, now].map(|all| all.into_iter().nth(shared).unwrap_or("no such message".into()));
        Finding::new(Effect::Change, "other messages", sides)
    })
}
