//! Shrinks a document on which two processors differ, and keeps that difference.

use anyhow::Result;
use xmlassay_events::Parser;
use xmlassay_generate::{Sample, Trial, shrink, shrink_sample};

use super::{ContentChange, Difference, Kind, Record, difference::Cause, document};
use crate::{
    Outcome, Runner,
    answer::{Answer, Construct, Status},
    chunks::Chunks,
    observe::Complaint,
    runner::HANGS_IN_SHRINKING,
};

/// One way in which the processors differ on a sample.
#[derive(Clone, Debug)]
pub struct Contrast {
    pub sample: Sample,
    pub difference: Difference,
    /// The feeding that shows it.
    pub chunks: Option<Chunks>,
    /// Whether a search for a smaller one came to its end.
    pub is_shrunk: bool,
    answer: Answer,
    sides: [(Outcome, Complaint); 2],
}

/// The two processors, each in its mode and on its route.
pub struct Contraster<'a, P>(pub [Runner<'a, P>; 2]);

impl<P: Parser> Contraster<'_, P> {
    /// Each way in which they differ, the gravest first.
    pub fn contrasts(&self, sample: &Sample) -> Result<Vec<Contrast>> {
        self.with_answer(sample, Answer::of_sample(sample))
    }

    /// The contrast on `sample` that has the cause of `known`, if there is one.
    pub fn like(&self, known: &Difference, sample: &Sample) -> Result<Option<Contrast>> {
        Ok(self.contrasts(sample)?.into_iter().find_map(|it| it.narrowed_to(known)))
    }

    pub fn shrink(&self, mut best: Contrast) -> Result<Contrast> {
        let (start, mut hangs) = (best.sample.clone(), 0);
        let shrunk = shrink_sample(start, |sample| self.trial(sample, &mut best, &mut hangs))?;
        Ok(Contrast { is_shrunk: shrunk.is_final, ..best })
    }

    /// The same, with the entities left as they are.
    pub fn shrink_document(&self, mut best: Contrast) -> Result<Contrast> {
        let (mut sample, mut hangs) = (best.sample.clone(), 0);
        let shrunk = shrink(&sample.document.clone(), |document| {
            sample.document = document;
            self.trial(&sample, &mut best, &mut hangs)
        })?;
        Ok(Contrast { is_shrunk: shrunk.is_final, ..best })
    }

    /// Makes a candidate the best, if it shows the same.
    fn trial(&self, sample: &Sample, best: &mut Contrast, hangs: &mut usize) -> Result<Trial> {
        let answer = Answer::of_sample(sample);
        if *hangs == HANGS_IN_SHRINKING {
            return Ok(Trial::Stop);
        } else if !best.is_possible_with(answer) {
            return Ok(Trial::Lost);
        }
        let all = self.with_answer(sample, answer)?;
        *hangs +=
            usize::from(all.iter().flat_map(|it| &it.sides).any(|it| it.0 == Outcome::Timeout));
        let mut alike = all.into_iter().filter(|it| it.has_sides_of(best));
        let smaller = alike.find_map(|it| it.narrowed_to(&best.difference));
        Ok(smaller.map(|it| *best = it).is_some().into())
    }

    fn with_answer(&self, sample: &Sample, answer: Answer) -> Result<Vec<Contrast>> {
        let [old, new] = self.0.each_ref().map(|it| it.examine(&it.sample_input(sample), None));
        let examined = [old?, new?];
        let [old, new] = examined.each_ref().map(|it| {
            let record = Record::of_sample("", &it.whole.observation, None);
            Record { chunking: it.chunked.as_ref().map(|(fault, _)| &**fault), ..record }
        });
        if [old, new].iter().any(|it| it.shim_failure().is_some() || it.observation.is_withheld()) {
            return Ok(Vec::new());
        }
        let mut found: Vec<_> =
            document::between(old, new).filter(|it| self.compares(it.difference.kind())).collect();
        found.sort_by_key(|it| it.difference.kind());
        let contrast = |it: document::Finding| Contrast {
            sample: sample.clone(),
            difference: it.difference,
            chunks: it.chunks,
            is_shrunk: false,
            answer,
            sides: [old, new]
                .map(|it| (it.observation.outcome, Complaint::about(sample, it.observation))),
        };
        Ok(found.into_iter().map(contrast).collect())
    }

    /// Each parser has its own idea of where an event is.
    fn compares(&self, kind: Kind) -> bool {
        let [old, new] = self.0.each_ref().map(|it| it.parser.identity());
        match kind {
            Kind::Content => old.profile.events && new.profile.events,
            Kind::Delivery => old.name == new.name,
            _ => true,
        }
    }
}

impl Contrast {
    /// A well-formed document stays so and gains no construct, a malformed one keeps its fault, and
    /// none gains another.
    fn is_possible_with(&self, Answer { status, constructs }: Answer) -> bool {
        let own = self.answer.constructs;
        constructs.has(Construct::Distraction) <= own.has(Construct::Distraction)
            && match self.answer.status {
                Status::WellFormed => status == Status::WellFormed && constructs.is_within(own),
                Status::Malformed(_) => status == self.answer.status,
                Status::Free(_) => !matches!(status, Status::Malformed(_)),
            }
    }

    fn has_sides_of(&self, other: &Self) -> bool {
        self.sides
            .iter()
            .zip(&other.sides)
            .all(|(own, other)| own.0 == other.0 && own.1.is_like(&other.1))
    }

    /// Without what it has besides the cause of `known`, unless it lacks that.
    fn narrowed_to(mut self, known: &Difference) -> Option<Self> {
        let has_cause = match (&mut self.difference, known) {
            (Difference::Outcome(_), Difference::Outcome(_)) => true,
            (
                Difference::Content(ContentChange::Parts(own), _),
                Difference::Content(ContentChange::Parts(all), _),
            ) => own.contains(&all[0]),
            (Difference::Notes(_, own), Difference::Notes(_, all)) => {
                own.retain(|it| it.key == all[0].key);
                !own.is_empty()
            }
            (own, _) => {
                own.kind() == known.kind() && unsigned(own.causes()) == unsigned(known.causes())
            }
        };
        has_cause.then_some(self)
    }
}

/// A signature may quote the document, so the sides' complaints are compared in its place.
fn unsigned(mut causes: Vec<Cause>) -> Vec<Cause> {
    for cause in &mut causes {
        if let Cause::Complaint { signature, .. } = cause {
            *signature = None;
        }
    }
    causes
}
