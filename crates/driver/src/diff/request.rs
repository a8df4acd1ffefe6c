use std::path::PathBuf;

use xmlassay_conformance::diff::{Kind, Need, Needs};
use xmlassay_host::Spec;

use crate::{RunRequest, Selected};

#[derive(Clone, Debug)]
pub enum Side {
    Processor(Spec),
    /// A run file.
    Saved(PathBuf),
}

#[derive(Clone, Debug, Default)]
pub struct DiffRequest {
    /// The W3C's suite gets ours added. With no chunks, documents are fed at every split.
    pub run: RunRequest,
    /// Feed documents only whole.
    pub whole_only: bool,
    /// The kinds of change that matter, if not the substantial ones.
    pub fail_on: Option<Vec<Kind>>,
    /// The parser to compare, in run files that hold several.
    pub parser: Option<String>,
}

impl DiffRequest {
    pub fn kinds(&self) -> &[Kind] {
        self.fail_on.as_deref().unwrap_or(&[Kind::Outcome, Kind::Content, Kind::Chunking])
    }

    /// What it asks to have compared, given the sides that are no saved run.
    pub(super) fn needs(&self, live: &[Selected]) -> Needs {
        let by_kinds = |kind| match (self.kinds().contains(&kind), &self.fail_on) {
            (false, _) => Need::Waived,
            (true, None) => Need::Usual,
            (true, Some(_)) => Need::Demanded,
        };
        let chunking = match by_kinds(Kind::Chunking) {
            _ if !self.run.chunks.is_empty() || self.kinds() == [Kind::Chunking] => Need::Demanded,
            _ if self.whole_only => Need::Waived,
            // A saved run says how documents are fed.
            Need::Demanded if live.len() < 2 => Need::Usual,
            need => need,
        };
        // Modes are chosen by naming one, or by saving a run that a processor can then follow.
        let follows_saved = matches!(live, [it] if it.processor.identity.profile.validation);
        let are_chosen = follows_saved || live.iter().any(|it| it.spec.mode.is_some());
        let modes = if are_chosen { Need::Waived } else { Need::Usual };
        Needs { modes, chunking, content: by_kinds(Kind::Content) }
    }
}
