//! Puts generated documents to a parser, a round at a time, so that memory does not grow with their number.

use std::{
    collections::BTreeSet,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::Result;
use rayon::prelude::*;
use xmlassay_events::Parser;
use xmlassay_generate::{Generator, Trial, shrink_sample};

use super::{Counts, Examiner, Fault, Finding, Hunt, Panel, Pass, Suspect, examiner::Judgement};
use crate::{Invocation, Outcome, Patience, runner::HANGS_IN_SHRINKING};

/// A round's batches run at once, and then its new causes are shrunk.
const BATCH: usize = 64;
const ROUND: usize = 32 * BATCH;

/// Each hang takes many seconds, so a pass ends a few after this number.
const EXPECTED_HANGS: usize = 4;

pub struct Search<'a, P> {
    pub generator: &'a Generator,
    pub documents: usize,
    pub panel: &'a Panel<'a, P>,
    /// Once it is set, the search ends with what it has.
    pub interrupt: &'a AtomicBool,
}

/// What came of one document.
enum End {
    Cleared(Judgement),
    Suspected(Box<Suspect>),
}

impl<P: Parser> Search<'_, P> {
    /// Adds a pass to the hunt, with what it finds.
    pub fn pass(
        &self,
        hunt: &mut Hunt,
        examiner: &Examiner<'_, P>,
        invocation: Invocation,
    ) -> Result<()> {
        let (pass, patience, mut counts) =
            (hunt.passes.len(), Patience::default(), Counts::default());
        patience.expect_hangs(EXPECTED_HANGS);
        for first in (0..self.documents).step_by(ROUND).take_while(|_| !self.is_over(&patience)) {
            let end = self.documents.min(first + ROUND);
            let batches =
                Vec::from_iter((first..end).step_by(BATCH).map(|it| it..end.min(it + BATCH)));
            let ends = batches
                .into_par_iter()
                .with_max_len(1)
                .map(|it| self.batch(examiner, it, &patience));
            let ends = ends.collect::<Result<Vec<_>>>()?;
            let mut suspects: Vec<_> =
                ends.into_iter().flatten().filter_map(|it| counts.add(it)).collect();
            // The smallest is the quickest to shrink, and likely to account for the most.
            suspects.sort_by_key(|it| (it.dissenters.len(), it.sample.size()));
            for suspect in suspects {
                if !hunt.count(&suspect, pass) && self.has_time_for(&suspect, hunt) {
                    let (example, is_shrunk) = self.shrink(examiner, suspect)?;
                    let later_passes = BTreeSet::new();
                    hunt.add(Finding { pass, later_passes, count: 1, example, is_shrunk });
                }
            }
        }
        let (mode, route) = (examiner.runner.mode, examiner.runner.route_name().into());
        hunt.passes.push(Pass { invocation, mode, route, counts, stop: patience.spent_on() });
        Ok(())
    }

    /// Drops each finding of the last pass that does not show again, as one would that an earlier
    /// document had caused. The parser's workers should be fresh.
    pub fn confirm(&self, hunt: &mut Hunt, examiner: &Examiner<'_, P>) -> Result<()> {
        let last = hunt.passes.len() - 1;
        let mut kept = Vec::new();
        for finding in hunt.findings.drain(..) {
            let Suspect { sample, wrong, .. } = &finding.example;
            // The host blames a parser for the loss of a worker only if that was fresh.
            let is_known = finding.pass != last || wrong.observation.detail.is_some();
            if is_known
                || examiner.wrong_on(sample, wrong)?.is_some_and(|it| it.accounts_for(wrong))
            {
                kept.push(finding);
            } else {
                hunt.passes[last].counts.varying += finding.count;
            }
        }
        hunt.findings = kept;
        Ok(())
    }

    fn is_over(&self, patience: &Patience) -> bool {
        self.interrupt.load(Relaxed) || patience.is_spent()
    }

    /// After an interrupt nothing is shrunk, so hundreds of documents would each stand as a cause.
    fn has_time_for(&self, suspect: &Suspect, hunt: &Hunt) -> bool {
        let is_known = |it: &Finding| it.example.wrong.fault == suspect.wrong.fault;
        !self.interrupt.load(Relaxed) || !hunt.findings.iter().any(is_known)
    }

    fn batch(
        &self,
        examiner: &Examiner<'_, P>,
        indexes: Range<usize>,
        patience: &Patience,
    ) -> Result<Vec<End>> {
        let samples: Vec<_> = indexes.clone().map(|index| self.generator.sample(index)).collect();
        // A command starts anew for each, so an interrupt would wait long for a batch.
        let at_once = if examiner.runner.parser.identity().profile.events { BATCH } else { 1 };
        let mut judgements = Vec::with_capacity(samples.len());
        while judgements.len() < samples.len() && !self.is_over(patience) {
            let waiting = samples[judgements.len()..].iter().take(at_once);
            for judgement in examiner.judge_some(&Vec::from_iter(waiting))? {
                patience.note(judgement.breakdown().unwrap_or(Outcome::Accepted));
                judgements.push(judgement);
            }
        }
        let each =
            samples.iter().zip(&judgements).filter(|(_, it)| matches!(it, Judgement::Wrong(_)));
        let mut dissenters =
            self.panel.dissenters(&Vec::from_iter(each.map(|it| it.0)))?.into_iter();
        (examiner.runner.progress)(samples.len());
        let end = |((index, sample), judgement)| match judgement {
            Judgement::Wrong(wrong) => {
                let (family, dissenters) =
                    (self.generator.family(index), dissenters.next().unwrap_or_default());
                End::Suspected(Suspect { sample, family, wrong: *wrong, dissenters }.into())
            }
            other => End::Cleared(other),
        };
        Ok(indexes.zip(samples).zip(judgements).map(end).collect())
    }

    /// The smallest document that accounts for the suspect, and whether the search for it came to its end.
    fn shrink(&self, examiner: &Examiner<'_, P>, mut best: Suspect) -> Result<(Suspect, bool)> {
        let mut hangs = 0;
        let shrunk = shrink_sample(best.sample.clone(), |sample| -> Result<Trial> {
            if hangs == HANGS_IN_SHRINKING || self.interrupt.load(Relaxed) {
                return Ok(Trial::Stop);
            }
            let wrong = examiner.wrong_on(sample, &best.wrong)?;
            hangs += usize::from(wrong.as_ref().is_some_and(|it| it.fault == Fault::Timeout));
            let Some(wrong) = wrong.filter(|it| it.accounts_for(&best.wrong)) else {
                return Ok(Trial::Lost);
            };
            let dissenters = self.panel.dissenters(&[sample])?.remove(0);
            let smaller = Suspect { sample: sample.clone(), wrong, dissenters, ..best };
            let is_kept = smaller.accounts_for(&best);
            if is_kept {
                best = smaller;
            }
            Ok(is_kept.into())
        })?;
        Ok((best, shrunk.is_final))
    }
}

impl Counts {
    /// Counts one document, and returns it if the parser is to be blamed.
    fn add(&mut self, end: End) -> Option<Suspect> {
        *match &end {
            End::Suspected(suspect) if !suspect.is_upheld() => &mut self.disputed,
            End::Cleared(Judgement::Free(freedom)) => self.free.entry(*freedom).or_default(),
            End::Cleared(Judgement::Unsupported) => &mut self.unsupported,
            End::Cleared(Judgement::Spoiled) => &mut self.spoiled,
            _ => &mut self.judged,
        } += 1;
        let End::Suspected(suspect) = end else { return None };
        suspect.is_upheld().then_some(*suspect)
    }
}
