//! Where processors disagree about the files of a corpus.

use std::{cmp::Reverse, collections::BTreeMap};

use xmlassay_events::{Mode, Namespaces};

use crate::{
    FileResult, Observation, Outcome, ProcessorRun, Run,
    answer::{Answer, Construct, Freedom, Rule, Status},
    chunks::Symptom,
    observe::{Digest, Part},
};

/// Parsers differ by design in which comments and declarations they report.
const COMPARED: [Part; 5] =
    [Part::Elements, Part::Attributes, Part::Namespaces, Part::Text, Part::Instructions];

/// What one processor made of one file.
pub type Voice<'a> = (&'a ProcessorRun, &'a FileResult);

/// Files on which the same processors part ways, in the same way.
#[derive(Debug)]
pub struct Dispute<'a> {
    pub about: Topic,
    /// Why they may, if the specifications leave them free to.
    pub freedom: Option<Freedom>,
    /// The processors that agree with each other on the first file, the largest camp first.
    pub camps: Vec<Vec<Voice<'a>>>,
    /// The smallest first, as the best example.
    pub files: Vec<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    WellFormedness,
    Content(Part),
    Validity,
    Chunking,
}

/// Equal for processors that agree.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stance {
    Outcome(Outcome),
    Content(Option<Digest>),
    Chunking(Option<Symptom>),
}

/// What tells one cause from another, among files on which the same processors part ways.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    Rule(Rule),
    Complaints(Vec<(Outcome, Option<String>)>),
    Unknown,
}

impl<'a> Dispute<'a> {
    /// The most common first. A file counts for its gravest one.
    pub fn all(run: &'a Run) -> Vec<Self> {
        let (mut bound, mut free) = (BTreeMap::new(), BTreeMap::new());
        for (id, voices) in voices(run) {
            let Some(any) = Self::gravest(&voices, |_, _| true) else { continue };
            let answer = run.answers.get(id).map(|it| it.answer);
            // No document gives a parser the right to break down.
            let excuse =
                answer.filter(|_| voices.iter().all(|(_, it)| it.observation.outcome.is_answer()));
            let freedom = |about: Topic, voice: Voice<'_>| about.freedom(excuse?, voice.0);
            let known = match Self::gravest(&voices, |about, it| freedom(about, it).is_none()) {
                Some(it) => bound.entry((it.about, it.lineup(), it.cause(answer))).or_insert(it),
                None => {
                    let freedom = voices.iter().find_map(|&voice| freedom(any.about, voice));
                    free.entry(freedom).or_insert(Self { freedom, ..any })
                }
            };
            known.files.push(id);
        }
        let mut all = Vec::from_iter(bound.into_values().chain(free.into_values()));
        all.sort_by_key(|it| Reverse(it.files.len()));
        all
    }

    /// One voice for each camp.
    pub fn speakers(&self) -> impl Iterator<Item = Voice<'a>> {
        self.camps.iter().map(|camp| camp[0])
    }

    /// The gravest that there is among the voices that have a say in it, with no file yet.
    fn gravest(voices: &[Voice<'a>], has_say: impl Fn(Topic, Voice<'a>) -> bool) -> Option<Self> {
        let all = [Topic::WellFormedness].into_iter().chain(COMPARED.map(Topic::Content));
        all.chain([Topic::Validity, Topic::Chunking]).find_map(|about| {
            let mut camps: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for &voice in voices.iter().filter(|&&voice| has_say(about, voice)) {
                if let Some(stance) = about.stance(voice) {
                    camps.entry(stance).or_default().push(voice);
                }
            }
            // A parser that disagrees with itself needs no second.
            let alone = about == Topic::Chunking
                && camps.values().flatten().any(|(_, file)| file.chunking.is_some());
            let mut camps: Vec<_> = camps.into_values().collect();
            camps.sort_by_key(|camp| (Reverse(camp.len()), &camp[0].0.spec));
            let is_dispute = camps.len() > 1 || alone;
            is_dispute.then_some(Self { about, freedom: None, camps, files: Vec::new() })
        })
    }

    fn lineup(&self) -> Vec<Vec<&'a String>> {
        self.camps.iter().map(|camp| camp.iter().map(|it| &it.0.spec).collect()).collect()
    }

    fn cause(&self, answer: Option<Answer>) -> Cause {
        let seen = || self.speakers().map(|(_, file)| &file.observation);
        match (self.about, answer.map(|it| it.status)) {
            (_, Some(Status::Malformed(rule))) if seen().all(|it| it.outcome.is_answer()) => {
                Cause::Rule(rule)
            }
            (Topic::WellFormedness | Topic::Validity, _) => {
                let is_telling = |it: &&Observation| {
                    self.about == Topic::Validity || !it.outcome.is_well_formed()
                };
                let complaints = seen().filter(is_telling).map(|it| (it.outcome, it.signature()));
                Cause::Complaints(complaints.collect())
            }
            _ => Cause::Unknown,
        }
    }
}

/// What each processor made of each file, the smallest first.
fn voices(run: &Run) -> Vec<(&str, Vec<Voice<'_>>)> {
    let mut files: BTreeMap<&str, Vec<Voice<'_>>> = BTreeMap::new();
    for processor in &run.processors {
        for file in &processor.records.corpus {
            if file.observation.outcome.is_answer() || file.observation.outcome.is_breakdown() {
                files.entry(&file.id).or_default().push((processor, file));
            }
        }
    }
    let mut files = Vec::from_iter(files);
    files.sort_by_cached_key(|(id, _)| run.answers.get(*id).map(|it| it.size));
    files
}

impl Topic {
    /// Why a processor may differ from the others on this.
    fn freedom(self, answer: Answer, processor: &ProcessorRun) -> Option<Freedom> {
        match (self, answer.status_for(processor.identity.profile, processor.mode)) {
            (Self::Chunking, _) => None,
            (Self::WellFormedness, Status::Free(freedom)) => {
                Some(freedom).filter(|it| it.is_taken_up())
            }
            (_, Status::Free(freedom)) if freedom.bears_on_content() => Some(freedom),
            (Self::Content(Part::Instructions), _) => {
                answer.constructs.has(Construct::MiscInDtd).then_some(Freedom::MiscInDtd)
            }
            _ => None,
        }
    }

    /// `None` for a processor that has no say.
    fn stance(self, (processor, file): Voice<'_>) -> Option<Stance> {
        let (profile, seen) = (processor.identity.profile, &file.observation);
        match self {
            Self::WellFormedness if seen.outcome.is_well_formed() => {
                Some(Stance::Outcome(Outcome::Accepted))
            }
            Self::WellFormedness => Some(Stance::Outcome(seen.outcome)),
            Self::Content(_) | Self::Validity if !seen.outcome.is_well_formed() => None,
            Self::Validity => {
                (processor.mode == Mode::Validating).then_some(Stance::Outcome(seen.outcome))
            }
            Self::Content(Part::Namespaces) if profile.namespaces == Namespaces::Never => None,
            Self::Content(part) => {
                profile.events.then(|| Stance::Content(seen.content.get(&part).copied()))
            }
            Self::Chunking if file.chunking.as_ref().is_some_and(|it| it.is_spoiled()) => None,
            Self::Chunking => (!processor.chunks.is_empty())
                .then(|| Stance::Chunking(file.chunking.as_ref().map(|it| it.symptom(seen)))),
        }
    }
}
