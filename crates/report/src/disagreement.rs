//! Where processors disagree about the files of a corpus.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;
use xmlassay_conformance::{
    FileResult, Invocation, Observation, Outcome, ProcessorRun, Run,
    answer::{Answer, Construct, Freedom, Rule, Status},
    observe::Part,
};
use xmlassay_events::{Mode, Namespaces};

use crate::{answer, results::symptom};

/// Files on which the same processors part ways, in the same way.
#[derive(Debug, Serialize)]
pub struct Disagreement {
    /// What they disagree about, such as "well-formedness" or "attributes".
    pub about: String,
    /// What the specifications make of the first file, if they leave no choice.
    pub why: Option<String>,
    /// The processors that agree with each other on the first file, the largest camp first.
    pub camps: Vec<Camp>,
    pub files: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Camp {
    pub specs: Vec<String>,
    /// What the first of them did.
    pub view: String,
    /// How to run that one again.
    #[serde(skip)]
    pub speaker: Invocation,
}

/// Parsers differ by design in which comments and declarations they report.
const COMPARED: [Part; 5] =
    [Part::Elements, Part::Attributes, Part::Namespaces, Part::Text, Part::Instructions];

type Voice<'a> = (&'a ProcessorRun, &'a FileResult);

/// The files of a corpus that processors differ on.
#[derive(Debug, Serialize)]
pub struct Disputes {
    /// The most common first. A file counts for its gravest one.
    pub disagreements: Vec<Disagreement>,
    pub set_apart: Vec<SetApart>,
}

/// Files on which processors differ only where they are free to.
#[derive(Debug, Serialize)]
pub struct SetApart {
    pub reason: &'static str,
    pub files: Vec<String>,
    /// How to run one processor of each camp on the first file again.
    #[serde(skip)]
    pub speakers: Vec<Invocation>,
}

impl Disputes {
    pub fn of(run: &Run) -> Self {
        let (mut groups, mut set_apart) = (BTreeMap::new(), BTreeMap::new());
        for (id, voices) in voices(run) {
            let Some((about, all_camps)) = dispute(&voices, |_, _| true) else { continue };
            let answer = run.answers.get(id).map(|it| it.answer);
            // No document gives a parser the right to break down.
            let excuse =
                answer.filter(|_| voices.iter().all(|(_, it)| it.observation.outcome.is_answer()));
            let freedom = |about: About, voice: Voice<'_>| about.freedom(excuse?, voice.0);
            let Some((about, camps)) =
                dispute(&voices, |about, voice| freedom(about, voice).is_none())
            else {
                let reason = voices.iter().find_map(|&voice| freedom(about, voice));
                let reason = answer::freedom(reason.expect("a voice was left out"));
                let speakers = all_camps.iter().map(|camp| camp[0].0.invocation());
                let new = || SetApart { reason, files: Vec::new(), speakers: speakers.collect() };
                set_apart.entry(reason).or_insert_with(new).files.push(id.into());
                continue;
            };
            let lineup: Vec<Vec<_>> =
                camps.iter().map(|camp| camp.iter().map(|it| &it.0.spec).collect()).collect();
            let key = (about, lineup, about.cause(answer, &camps));
            groups
                .entry(key)
                .or_insert_with(|| about.describe(answer, &camps))
                .files
                .push(id.into());
        }
        let mut disagreements: Vec<_> = groups.into_values().collect();
        disagreements.sort_by_key(|group| Reverse(group.files.len()));
        let mut set_apart: Vec<_> = set_apart.into_values().collect();
        set_apart.sort_by_key(|it| Reverse(it.files.len()));
        Self { disagreements, set_apart }
    }
}

/// What each processor made of each file. The smallest files come first, as the best examples.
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

/// What tells one cause from another, among files on which the same processors part ways.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    Rule(Rule),
    Complaints(Vec<(Outcome, Option<String>)>),
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum About {
    WellFormedness,
    Content(Part),
    Validity,
    Chunking,
}

/// The gravest that there is among the voices that have a say in it.
fn dispute<'a>(
    voices: &[Voice<'a>],
    has_say: impl Fn(About, Voice<'a>) -> bool,
) -> Option<(About, Vec<Vec<Voice<'a>>>)> {
    let all = [About::WellFormedness].into_iter().chain(COMPARED.map(About::Content));
    all.chain([About::Validity, About::Chunking]).find_map(|about| {
        let mut camps: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &voice in voices.iter().filter(|&&voice| has_say(about, voice)) {
            about
                .stance(voice)
                .into_iter()
                .for_each(|stance| camps.entry(stance).or_default().push(voice));
        }
        // A parser that disagrees with itself needs no second.
        let alone = about == About::Chunking
            && camps.values().flatten().any(|(_, file)| file.chunking.is_some());
        let mut camps: Vec<_> = camps.into_values().collect();
        camps.sort_by_key(|camp| (Reverse(camp.len()), &camp[0].0.spec));
        (camps.len() > 1 || alone).then_some((about, camps))
    })
}

impl About {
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

    fn cause(self, answer: Option<Answer>, camps: &[Vec<Voice<'_>>]) -> Cause {
        let seen = || camps.iter().map(|camp| &camp[0].1.observation);
        match (self, answer.map(|it| it.status)) {
            (_, Some(Status::Malformed(rule))) if seen().all(|it| it.outcome.is_answer()) => {
                Cause::Rule(rule)
            }
            (Self::WellFormedness | Self::Validity, _) => {
                let is_telling =
                    |it: &Observation| self == Self::Validity || !it.outcome.is_well_formed();
                Cause::Complaints(
                    seen()
                        .filter(|it| is_telling(it))
                        .map(|it| (it.outcome, it.signature()))
                        .collect(),
                )
            }
            _ => Cause::Unknown,
        }
    }

    /// Equal for processors that agree, and `None` for one that has no say.
    fn stance(self, (processor, file): Voice<'_>) -> Option<String> {
        let (profile, seen) = (processor.identity.profile, &file.observation);
        match self {
            Self::WellFormedness if seen.outcome.is_well_formed() => Some("well-formed".into()),
            Self::WellFormedness => Some(seen.outcome.to_string()),
            Self::Content(_) | Self::Validity if !seen.outcome.is_well_formed() => None,
            Self::Validity => {
                (processor.mode == Mode::Validating).then(|| seen.outcome.to_string())
            }
            Self::Content(Part::Namespaces) if profile.namespaces == Namespaces::Never => None,
            Self::Content(part) => profile
                .events
                .then(|| seen.content.get(&part).map(ToString::to_string).unwrap_or_default()),
            Self::Chunking if file.chunking.as_ref().is_some_and(|it| it.is_spoiled()) => None,
            Self::Chunking => (!processor.chunks.is_empty()).then(|| {
                file.chunking
                    .as_ref()
                    .map_or("the same in chunks".into(), |it| symptom(&it.symptom(seen)))
            }),
        }
    }

    fn describe(self, answer: Option<Answer>, camps: &[Vec<Voice<'_>>]) -> Disagreement {
        let camp = |(index, camp): (usize, &Vec<Voice<'_>>)| Camp {
            specs: camp.iter().map(|(processor, _)| processor.spec.clone()).collect(),
            speaker: camp[0].0.invocation(),
            view: match self {
                Self::Content(_) => format!("reading {}", index + 1),
                Self::Chunking => self.stance(camp[0]).unwrap_or_default(),
                _ => camp[0].1.observation.to_string(),
            },
        };
        let about = match self {
            Self::WellFormedness => "well-formedness",
            Self::Content(part) => part.as_str(),
            Self::Validity => "validity",
            Self::Chunking => "chunking",
        };
        // A large file has too many constructs for any one to be named.
        let why = answer.and_then(|it| match it.status {
            Status::Malformed(_) => Some(answer::explanation(it)),
            Status::WellFormed => Some("The document is well-formed.".into()),
            Status::Free(_) => None,
        });
        Disagreement {
            about: about.into(),
            why,
            camps: camps.iter().enumerate().map(camp).collect(),
            files: Vec::new(),
        }
    }
}
