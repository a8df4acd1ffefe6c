use std::path::PathBuf;

use xmlassay_conformance::{
    checks::Label,
    diff::{Kind, Need, Needs},
};
use xmlassay_host::Spec;

use super::live::LiveSides;
use crate::RunRequest;

#[derive(Clone, Debug)]
pub enum Side {
    Processor(Spec),
    /// A run file.
    Saved(PathBuf),
}

#[derive(Clone, Debug, Default)]
pub struct DiffRequest {
    /// The W3C's suite gets ours added. With no chunks, documents are cut at their weak spots.
    pub run: RunRequest,
    /// Feed documents only whole.
    pub whole_only: bool,
    /// Don't measure how the cost grows.
    pub skips_growth: bool,
    /// How many documents to generate, if not the usual number.
    pub generate: Option<usize>,
    pub seed: u64,
    /// Shrink every example, so that it can be exported.
    pub exports: bool,
    /// Give no example the document of its test or its file.
    pub hides_sources: bool,
    /// The kinds of change that matter, if not the substantial ones.
    pub fail_on: Option<Vec<Kind>>,
    /// The parser to compare, in run files that hold several.
    pub parser: Option<String>,
}

impl DiffRequest {
    pub const GENERATED: usize = 20_000;

    /// Whoever chooses tests wants only those.
    pub(super) fn documents_to_generate(&self) -> usize {
        self.generate.unwrap_or(if self.run.only.is_empty() { Self::GENERATED } else { 0 })
    }

    pub fn kinds(&self) -> Vec<Kind> {
        let substantial = || Kind::ALL.iter().copied().filter(|it| it.is_substantial()).collect();
        self.fail_on.clone().unwrap_or_else(substantial)
    }

    pub(super) fn has_route(&self, name: &str) -> bool {
        self.run.routes.as_ref().is_none_or(|it| it.has(name))
    }

    /// Whether it names a check that has a kind of change to itself, or that kind.
    pub(super) fn demands(&self, check: Label) -> bool {
        let is_asked = self.run.checks.contains(&check);
        let Ok(kind) = check.name.parse::<Kind>() else { return false };
        is_asked || self.fail_on.as_ref().is_some_and(|kinds| kinds.contains(&kind))
    }

    /// What it asks to have compared.
    pub(super) fn needs(&self, sides: LiveSides<'_>) -> Needs {
        let live: Vec<_> = sides.iter().flatten().map(|it| &it.selected).collect();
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
        let follows_saved = matches!(live[..], [it] if it.processor.identity.profile.validation);
        let are_chosen = follows_saved || live.iter().any(|it| it.spec.mode.is_some());
        let modes = if are_chosen { Need::Waived } else { Need::Usual };
        let (routes, saved) = (self.run.routes.clone(), sides.map(|it| it.is_none()));
        Needs {
            modes,
            chunking,
            whole_only: self.whole_only,
            content: by_kinds(Kind::Content),
            delivery: by_kinds(Kind::Delivery),
            routes,
            saved,
        }
    }
}
