//! What one build of a parser claims and another doesn't, which no document need show.

use super::{Change, Difference, Effect, Pair};
use crate::claims::{ClaimChange, claims};

/// `has_other_modes` says that only one side also ran in validating mode.
pub fn between(pair: Pair<'_>, has_other_modes: bool) -> Vec<Change> {
    if !pair.is_one_parser() {
        return Vec::new();
    }
    let [before, after] = pair.sides.map(|run| {
        let profile = run.identity.profile;
        let validation = (profile.validation && has_other_modes).then(|| "validation".into());
        Vec::from_iter(validation.into_iter().chain(claims(profile)))
    });
    let change = |change: ClaimChange| {
        let effect = if change.is_lost { Effect::Regression } else { Effect::Change };
        Change::new(change.claim.clone(), "profile", pair.mode(), effect, Difference::Claim(change))
    };
    ClaimChange::between(&before, &after).into_iter().map(change).collect()
}
