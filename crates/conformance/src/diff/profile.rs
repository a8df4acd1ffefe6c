//! What one build of a parser claims and another doesn't, which no document need show.

use super::{Change, Effect, Kind, Source};
use crate::{
    ProcessorRun,
    claims::{ClaimChange, claims},
};

/// `has_other_modes` says that only one side also ran in validating mode.
pub fn between(old: &ProcessorRun, new: &ProcessorRun, has_other_modes: bool) -> Vec<Change> {
    if old.identity.name != new.identity.name {
        return Vec::new();
    }
    let [before, after] = [old, new].map(|run| {
        let profile = run.identity.profile;
        let validation = (profile.validation && has_other_modes).then(|| "validation".into());
        Vec::from_iter(validation.into_iter().chain(claims(profile)))
    });
    let change = |ClaimChange { claim, is_lost }| {
        let summary = format!("support for {claim} {}", if is_lost { "goes" } else { "comes" });
        let side = |has| if has { "supports it" } else { "lacks it" }.to_owned();
        Change {
            mode: new.mode,
            kind: if claim == "chunks" { Kind::Chunking } else { Kind::Outcome },
            id: claim,
            effect: if is_lost { Effect::Regression } else { Effect::Change },
            source: Source::Profile,
            cause: summary.clone(),
            summary,
            old: side(is_lost),
            new: side(!is_lost),
            chunks: None,
            document: None,
        }
    };
    ClaimChange::between(&before, &after).into_iter().map(change).collect()
}
