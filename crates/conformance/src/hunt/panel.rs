//! Conforming parsers with separate code, whose agreement stands behind a finding.

use anyhow::Result;
use xmlassay_events::Parser;
use xmlassay_generate::{Family, Sample};

use super::{Examiner, Suspect, examiner::Judgement};

pub const PANEL_SIZE: usize = 3;

/// It has all its members, or none.
pub struct Panel<'a, P>(Vec<Examiner<'a, P>>);

impl<'a, P: Parser> Panel<'a, P> {
    /// Too few make no panel.
    pub fn of(members: Vec<Examiner<'a, P>>) -> Self {
        Self(if members.len() < PANEL_SIZE { Vec::new() } else { members })
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|it| it.runner.parser.identity().name.clone()).collect()
    }

    /// For each sample, the names of the members that don't give our answer.
    pub(super) fn dissenters(&self, samples: &[&Sample]) -> Result<Vec<Vec<String>>> {
        let mut all = vec![Vec::new(); samples.len()];
        for (member, name) in self.0.iter().zip(self.names()) {
            for (dissenters, judgement) in all.iter_mut().zip(member.judge(samples)?) {
                dissenters.extend((!matches!(judgement, Judgement::Right)).then(|| name.clone()));
            }
        }
        Ok(all)
    }
}

impl Suspect {
    /// A mutant's answer needs the whole panel. That of any other document is known without it, so
    /// one member may well have the same fault.
    pub(super) fn is_upheld(&self) -> bool {
        self.wrong.fault.is_breakdown()
            || self.dissenters.len() <= usize::from(self.family != Family::Mutated)
    }
}
