//! What each side did, where the two differ. Each pair is the old and then the new.

use std::{cmp::Ordering, sync::Arc};

use xmlassay_events::{Aspect, Diagnostic};

use super::Kind;
use crate::{
    Observation, Outcome,
    checks::{
        growth::{Curve, Shape},
        interface::Loss,
        probe::{Probe, ProbeName, ProbeResult},
        sweep::{Fault, Lane, Treatment},
    },
    chunks::{Chunks, Symptom},
    claims::ClaimChange,
    observe::{NoteChange, NoteKey, Part},
};

#[derive(Clone, Debug)]
pub enum Difference {
    Outcome(Box<[Observation; 2]>),
    /// Both object to the document, but only one keeps it from the application.
    Recovery {
        sides: Box<[Observation; 2]>,
        is_new: bool,
    },
    /// How each broke down on the test's twin, if it did.
    Twin(Box<[Option<Observation>; 2]>),
    /// With it, whether each output is the expected one, where the test has one.
    Content(ContentChange, [Option<bool>; 2]),
    Chunking(Box<[Feeding; 2]>),
    /// The keys of one aspect whose values differ.
    Notes(Aspect, Vec<NoteChange>),
    /// The same events have other positions.
    EventPositions,
    /// The first diagnostic that moved.
    Position(Box<[Diagnostic; 2]>),
    /// The parser's own words, from the first message in which they differ.
    Message([Option<String>; 2]),
    Claim(ClaimChange),
    /// Only one side has the route.
    Route {
        name: String,
        is_lost: bool,
    },
    Interface(Loss),
    Growth(&'static Shape, Box<[Curve; 2]>),
    /// What came of one of growth's shapes, with `n` items.
    AtSize {
        shape: &'static Shape,
        n: usize,
        outcomes: [Outcome; 2],
    },
    CodePoints(Lane, [Treatment; 2]),
    Probe(Box<[Probe; 2]>),
    Delivered {
        probe: ProbeName,
        bytes: [u64; 2],
        of: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ContentChange {
    Parts(Vec<Part>),
    /// Only the canonical output shows it.
    Output,
    Flaws,
}

/// What one side did with the feeding in which the sides differ.
#[derive(Clone, Debug)]
pub struct Feeding {
    pub whole: Observation,
    /// `None` if this feeding made no difference.
    pub symptom: Option<Symptom>,
    /// What it gave, if that was kept in full.
    pub chunked: Option<Observation>,
    /// The first feeding that does make a difference.
    pub first_fault: Option<Chunks>,
}

/// The same for changes that are likely to have one cause.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    /// A rejection that goes has one cause, whether the document is then valid or not.
    Complaint {
        outcome: Outcome,
        is_gone: bool,
        signature: Option<String>,
    },
    Recovery {
        is_new: bool,
    },
    AtSize([Outcome; 2]),
    Twin([Option<Outcome>; 2]),
    Content(ContentChange),
    Chunking(Option<Symptom>),
    Note(Arc<NoteKey>),
    /// Nothing but its kind tells it from another.
    Kind,
    Route {
        is_lost: bool,
    },
    Interface(Loss),
    Claim {
        claim: String,
        is_lost: bool,
    },
    CodePoints(Lane, [Fault; 2]),
    Probe(ProbeName, Option<[ProbeResult; 2]>),
}

impl Difference {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Claim(change) if change.claim == "chunks" => Kind::Chunking,
            Self::CodePoints(_, sides) if sides.iter().all(|it| it.is_taken()) => Kind::Content,
            Self::Outcome(_) | Self::Recovery { .. } | Self::Twin(_) | Self::Claim(_) => {
                Kind::Outcome
            }
            Self::Route { .. } | Self::AtSize { .. } | Self::CodePoints(..) | Self::Probe(_) => {
                Kind::Outcome
            }
            Self::Content(..) | Self::Delivered { .. } => Kind::Content,
            Self::Notes(Aspect::Content, _) => Kind::Content,
            Self::Notes(Aspect::Delivery, _) | Self::EventPositions => Kind::Delivery,
            Self::Interface(_) => Kind::Interface,
            Self::Growth(..) => Kind::Growth,
            Self::Chunking(_) => Kind::Chunking,
            Self::Position(_) => Kind::Position,
            Self::Message(_) => Kind::Message,
        }
    }

    /// Of two outcomes that differ, the graver, whose complaint tells one change from another, and
    /// whether it is the earlier.
    pub fn graver(&self) -> Option<(&Observation, bool)> {
        let (before, after) = match self {
            Self::Outcome(sides) => (&sides[0], &sides[1]),
            Self::Chunking(sides) => {
                let faulty = Feeding::faulty(sides);
                (&faulty.whole, faulty.chunked.as_ref()?)
            }
            _ => return None,
        };
        match before.outcome.cmp(&after.outcome) {
            Ordering::Greater => Some((before, true)),
            Ordering::Less => Some((after, false)),
            Ordering::Equal => None,
        }
    }

    /// The parts of the content that differ, between the builds or between two feedings.
    pub fn parts(&self) -> &[Part] {
        match self {
            Self::Content(ContentChange::Parts(parts), _) => parts,
            Self::Chunking(sides) => match &Feeding::faulty(sides).symptom {
                Some(Symptom::Content(parts)) => parts,
                _ => &[],
            },
            _ => &[],
        }
    }

    /// Each key of notes may have its own.
    pub(super) fn causes(&self) -> Vec<Cause> {
        if let Some((graver, is_gone)) = self.graver() {
            let (outcome, signature) = (graver.outcome, graver.signature());
            return vec![Cause::Complaint { outcome, is_gone, signature }];
        }
        vec![match self {
            Self::Notes(_, all) => {
                return all.iter().map(|it| Cause::Note(it.key.clone())).collect();
            }
            Self::Recovery { is_new, .. } => Cause::Recovery { is_new: *is_new },
            Self::Twin(sides) => Cause::Twin(sides.each_ref().map(|it| Some(it.as_ref()?.outcome))),
            Self::Content(change, _) => Cause::Content(change.clone()),
            Self::Chunking(sides) => Cause::Chunking(Feeding::faulty(sides).symptom.clone()),
            Self::Outcome(_) | Self::Position(_) | Self::Message(_) => Cause::Kind,
            Self::EventPositions | Self::Growth(..) => Cause::Kind,
            Self::AtSize { outcomes, .. } => Cause::AtSize(*outcomes),
            Self::Route { is_lost, .. } => Cause::Route { is_lost: *is_lost },
            Self::Interface(loss) => Cause::Interface(loss.clone()),
            Self::Claim(it) => Cause::Claim { claim: it.claim.clone(), is_lost: it.is_lost },
            Self::CodePoints(lane, sides) => Cause::CodePoints(*lane, sides.map(|it| it.did)),
            Self::Probe(it) => Cause::Probe(it[0].name, Some([it[0].result, it[1].result])),
            Self::Delivered { probe, .. } => Cause::Probe(*probe, None),
        }]
    }
}

impl Feeding {
    /// The side to which the feeding makes a difference, or the new one if it does to both.
    pub fn faulty([old, new]: &[Self; 2]) -> &Self {
        if new.symptom.is_some() { new } else { old }
    }
}
