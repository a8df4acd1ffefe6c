//! What feeding a document in pieces changed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Chunks;
use crate::{
    Observation, Outcome,
    observe::{Digest, Part},
};

/// The feedings that gave another result than the whole document did, and the gravest in full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChunkFault {
    /// The first of the gravest feedings, as `--chunks` takes it.
    #[schemars(with = "String")]
    pub chunks: Chunks,
    #[serde(flatten)]
    pub observation: Observation,
    /// Every feeding that made a difference, in order.
    #[serde(default)]
    pub departures: Vec<Departure>,
    /// The first feeding that was left untried, because the parser broke down too often.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub untried: Option<Chunks>,
}

/// What one feeding gave, in brief. Messages and positions are left out, since they may differ from
/// those of the whole document, and so may the events before a rejection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Departure {
    #[schemars(with = "String")]
    pub chunks: Chunks,
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovered: Option<bool>,
    /// One digest for all those of the content.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<Digest>,
}

impl Departure {
    pub fn of(chunks: Chunks, seen: &Observation) -> Self {
        Self {
            chunks,
            outcome: seen.outcome,
            recovered: seen.recovered,
            content: seen.outcome.is_well_formed().then(|| Digest::of_parts(&seen.content)),
            layout: seen.layout.as_ref().map(Digest::of_parts),
        }
    }

    /// Without what only a [detailed](Observation::is_detailed) observation knows.
    pub fn coarse(self) -> Self {
        Self { recovered: None, layout: None, ..self }
    }
}

impl ChunkFault {
    /// Adds a feeding to `fault`, if it gave another result than the whole document.
    pub fn note(fault: &mut Option<Self>, whole: &Observation, chunks: Chunks, seen: Observation) {
        let departure = Departure::of(chunks, &seen);
        if departure == Departure::of(chunks, whole) {
            return;
        }
        let gravity = |it: &Observation| (spoils(it.outcome), it.outcome.is_breakdown());
        match fault {
            Some(fault) => {
                fault.departures.push(departure);
                if gravity(&seen) > gravity(&fault.observation) {
                    (fault.chunks, fault.observation) = (chunks, seen);
                }
            }
            None => {
                let departures = vec![departure];
                *fault = Some(Self { chunks, observation: seen, departures, untried: None });
            }
        }
    }

    /// Adds a feeding that gave what the one `before` it did, if that made a difference.
    pub fn note_alike(fault: &mut Option<Self>, before: Chunks, chunks: Chunks) {
        let Some(Self { departures, .. }) = fault else { return };
        let last = departures.last().copied().filter(|it| it.chunks == before);
        departures.extend(last.map(|it| Departure { chunks, ..it }));
    }

    /// Whether the shim failed, so that this says nothing about the parser.
    pub fn is_spoiled(&self) -> bool {
        spoils(self.observation.outcome)
    }

    pub fn symptom(&self, whole: &Observation) -> Symptom {
        let seen = &self.observation;
        match seen.outcome {
            outcome if outcome != whole.outcome => {
                Symptom::Outcome { chunked: outcome, whole: whole.outcome }
            }
            Outcome::Rejected => Symptom::Recovery { in_chunks: seen.recovered == Some(true) },
            _ => Symptom::Content(whole.differing_parts(seen)),
        }
    }
}

/// How a feeding differs from the whole document.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    Outcome {
        chunked: Outcome,
        whole: Outcome,
    },
    /// The parser recovers from an error only in chunks, or only whole.
    Recovery {
        in_chunks: bool,
    },
    /// The parts that differ. There are none where only a digest of them all was kept.
    Content(Vec<Part>),
}

/// A shim that claims chunks, and took the whole document, has no ground to call it unsupported.
fn spoils(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::ShimError | Outcome::Unsupported)
}
