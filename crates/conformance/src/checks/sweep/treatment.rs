use xmlassay_events::Namespaces;

use super::{
    CODE_POINTS, Fault, Lane,
    rules::{Rule, Rules},
};
use crate::ProcessorRun;

/// What a parser did with one code point, as read back from its sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Treatment {
    /// Accepting and rejecting are faults only where `is_right` is false.
    pub did: Fault,
    pub is_right: bool,
}

impl Treatment {
    /// Whether the document was accepted, whatever was then delivered.
    pub fn is_taken(self) -> bool {
        matches!(self.did, Fault::Accepted | Fault::Altered)
    }

    /// For each code point of a lane that `run` swept, unless it went unjudged.
    pub(super) fn of(run: &ProcessorRun, lane: Lane) -> Vec<Option<Self>> {
        let profile = run.identity.profile;
        let namespaces = profile.namespaces != Namespaces::Never;
        let rules = Rules { lane, edition: profile.edition, namespaces };
        let right = (0..CODE_POINTS).map(|code| match rules.of(code) {
            Rule::Allowed(_) | Rule::Separator => Fault::Accepted,
            Rule::Forbidden | Rule::Markup(_) => Fault::Rejected,
        });
        let mut all: Vec<_> = right.map(|did| Some(Self { did, is_right: true })).collect();

        let wrong = run.records.sweep.iter().flat_map(|sweep| &sweep.wrong);
        let wrong = wrong
            .map(|it| (it.lane, it.from, it.to, Some(Self { did: it.fault, is_right: false })));
        let gaps = run.records.sweep.iter().flat_map(|sweep| &sweep.unjudged);
        let gaps = gaps.map(|it| (it.lane, it.from, it.to, None));
        for (_, from, to, treatment) in wrong.chain(gaps).filter(|it| it.0 == lane) {
            all.get_mut(from as usize..=to as usize).unwrap_or_default().fill(treatment);
        }
        all
    }
}
