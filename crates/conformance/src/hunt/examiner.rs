//! Holds what a parser does with a document against the right answer.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use xmlassay_events::{Mode, Namespaces, Parsed, Parser, Profile, Severity};
use xmlassay_generate::Sample;

use super::{Fault, Misreading, reading::Reading};
use crate::{
    Input, Observation, Outcome, Runner,
    answer::{Answer, Construct, Freedom, Status},
    observe::{Complaint, Observer, Part},
    suite::FileResolver,
};

/// Section 4.4.8 lets a parser that reads external parameter entities leave this one unread.
const INTERNAL_PARAMETER_ENTITY: &str =
    "<!DOCTYPE a [<!ENTITY % p \"<!ATTLIST a b CDATA 'c'>\">%p;]><a/>";

/// One parser, in one mode and on one route.
pub struct Examiner<'a, P> {
    pub(super) runner: Runner<'a, P>,
    /// What it claims, and was seen to do.
    profile: Profile,
}

#[derive(Clone, Debug)]
pub enum Judgement {
    Right,
    Wrong(Box<Wrong>),
    Free(Freedom),
    Unsupported,
    Spoiled,
}

#[derive(Clone, Debug)]
pub struct Wrong {
    pub fault: Fault,
    pub answer: Answer,
    pub observation: Observation,
    pub misreading: Option<Misreading>,
    pub(super) complaint: Complaint,
}

impl<'a, P: Parser> Examiner<'a, P> {
    pub fn new(runner: Runner<'a, P>) -> Self {
        Self { profile: runner.parser.identity().profile, runner }
    }

    /// Excuses the parser from parameter entities, if it claims them and leaves an internal one unread.
    pub fn calibrated(mut self) -> Result<Self> {
        if self.profile.parameter_entities {
            let judged = self.judge(&[&Vec::from(INTERNAL_PARAMETER_ENTITY).into()])?;
            self.profile.parameter_entities = matches!(judged[..], [Judgement::Right]);
        }
        Ok(self)
    }

    pub(super) fn judge(&self, samples: &[&Sample]) -> Result<Vec<Judgement>> {
        let mut all = Vec::with_capacity(samples.len());
        while all.len() < samples.len() {
            all.extend(self.judge_some(&samples[all.len()..])?);
        }
        Ok(all)
    }

    /// How it gets a sample wrong, unless that could not account for `known`.
    pub(super) fn wrong_on(&self, sample: &Sample, known: &Wrong) -> Result<Option<Wrong>> {
        // Most candidates in shrinking have another answer, which takes no parser to tell.
        if !known.is_possible_with(self.as_seen(Answer::of_sample(sample))) {
            return Ok(None);
        }
        let Judgement::Wrong(wrong) = self.judge(&[sample])?.remove(0) else { return Ok(None) };
        Ok(Some(*wrong))
    }

    /// It may stop after a sample that cost the parser its worker.
    pub(super) fn judge_some(&self, samples: &[&Sample]) -> Result<Vec<Judgement>> {
        let inputs: Vec<_> = samples.iter().map(|it| self.runner.sample_input(it)).collect();
        let jobs: Vec<_> = inputs.iter().map(|input| input.job(&[])).collect();
        let new_sink = |index: usize| {
            (inputs[index].observer(), Reading::new(inputs[index].options.namespaces))
        };
        let parsed = self.runner.parser.parse_some(&jobs, new_sink)?;
        let each = samples.iter().zip(&inputs).zip(parsed);
        Ok(each.map(|((sample, input), parsed)| self.judge_one(sample, input, parsed)).collect())
    }

    fn judge_one(
        &self,
        sample: &Sample,
        input: &Input<'_>,
        parsed: Parsed<(Observer, Reading)>,
    ) -> Judgement {
        let (observer, mut got) = parsed.sink;
        let mut observation = observer.finish(&parsed.ending).0;
        // A parser that gives no fatal error may have warned of something else first.
        observation.diagnostics.sort_by_key(|it| it.severity == Severity::Warning);
        // It got an empty file, which no export or note would show.
        if !observation.outcome.is_breakdown() && !input.resolver.unserved().is_empty() {
            return Judgement::Free(Freedom::Entities);
        }
        let (resolver, mut expected) =
            (FileResolver::of_sample(sample), Reading::new(input.options.namespaces));
        let answer =
            self.as_seen(Answer::of(&sample.document, &input.base, &resolver, &mut expected));
        let has_read_all = !got.has_skipped_entity
            && resolver.served().keys().all(|it| input.resolver.served().contains_key(it));
        let fault = match self.suspicion(answer, observation.outcome, has_read_all) {
            Continue(fault) => fault,
            Break(judgement) => return judgement,
        };
        if answer.constructs.has(Construct::MiscInDtd) {
            [&mut got, &mut expected].into_iter().for_each(Reading::drop_instructions_before_root);
        }
        let misreading = (fault == Fault::Content).then(|| got.against(expected));
        if misreading.as_ref().is_some_and(Option::is_none) {
            return Judgement::Right;
        }
        let (complaint, misreading) =
            (Complaint::about(sample, &observation), misreading.flatten());
        Judgement::Wrong(Wrong { fault, answer, observation, misreading, complaint }.into())
    }

    /// To a parser without namespaces, a prefix is part of a name like any other.
    fn as_seen(&self, answer: Answer) -> Answer {
        let unseen = Vec::from_iter(
            (self.profile.namespaces == Namespaces::Never).then_some(Construct::Namespace),
        );
        Answer { constructs: answer.constructs.without(&unseen), ..answer }
    }

    /// The fault that an outcome is, or [`Fault::Content`] if that is still to be compared.
    fn suspicion(
        &self,
        answer: Answer,
        outcome: Outcome,
        has_read_all: bool,
    ) -> ControlFlow<Judgement, Fault> {
        let mode = self.runner.mode;
        match (outcome, answer.status_for(self.profile, mode)) {
            (Outcome::Unsupported | Outcome::NotRun, _) => Break(Judgement::Unsupported),
            (Outcome::ShimError, _) => Break(Judgement::Spoiled),
            (Outcome::Crash, _) => Continue(Fault::Crash),
            (Outcome::Timeout | Outcome::Limit, _)
                if answer.status == Status::Free(Freedom::Limit) =>
            {
                Break(Judgement::Free(Freedom::Limit))
            }
            (Outcome::Timeout, _) => Continue(Fault::Timeout),
            (Outcome::Limit, _) => Continue(Fault::Limit),
            _ if !self.runner.is_judged() => Break(Judgement::Free(Freedom::Route)),
            (_, Status::Free(freedom)) => Break(Judgement::Free(freedom)),
            (Outcome::Rejected, Status::Malformed(_)) => Break(Judgement::Right),
            (Outcome::Rejected, _) if mode == Mode::Plain => Continue(Fault::Rejected),
            (Outcome::Rejected | Outcome::Invalid, _) => Break(Judgement::Free(Freedom::Validity)),
            (Outcome::Accepted, _) if !has_read_all => Break(Judgement::Free(Freedom::Entities)),
            (Outcome::Accepted, Status::Malformed(_)) => Continue(Fault::Accepted),
            (Outcome::Accepted, _) if self.profile.events => Continue(Fault::Content),
            (Outcome::Accepted, _) => Break(Judgement::Right),
        }
    }
}

impl Wrong {
    /// Its answer, with only the constructs that can bear on what was misread.
    pub fn point(&self) -> Answer {
        use Construct::*;
        let unrelated: &[_] = match self.misreading.as_ref().map(Misreading::part) {
            Some(Part::Namespaces) => &Construct::ALL[Namespace as usize + 1..Long as usize],
            Some(Part::Attributes) => {
                &[SpaceInText, EntityInContent, MarkupInEntity, LineEndInEntity]
            }
            Some(_) => {
                &[EntityInValue, Default, SpaceInValue, Tokens, ReferenceInEntity, CdataEndInValue]
            }
            None => &[],
        };
        Answer { constructs: self.answer.constructs.without(unrelated), ..self.answer }
    }
}

impl Judgement {
    /// The outcome, as far as it bears on the patience with a parser.
    pub(super) fn breakdown(&self) -> Option<Outcome> {
        let Self::Wrong(wrong) = self else { return None };
        Some(wrong.observation.outcome).filter(|it| it.is_breakdown())
    }
}
