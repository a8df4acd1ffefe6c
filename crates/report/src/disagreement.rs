//! Where processors disagree about the files of a corpus.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;
use xmlassay_conformance::{FileResult, Invocation, ProcessorRun, Run, observe::Part};
use xmlassay_events::{Mode, Namespaces};

use crate::results::symptom;

/// Files on which the same processors part ways, in the same way.
#[derive(Debug, Serialize)]
pub struct Disagreement {
    /// What they disagree about, such as "well-formedness" or "attributes".
    pub about: String,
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

/// The disagreements in a run, the most common first. A file counts for its gravest one.
pub fn disagreements(run: &Run) -> Vec<Disagreement> {
    let mut files: BTreeMap<&str, Vec<Voice<'_>>> = BTreeMap::new();
    for processor in &run.processors {
        for file in &processor.records.corpus {
            if file.observation.outcome.is_answer() || file.observation.outcome.is_breakdown() {
                files.entry(&file.id).or_default().push((processor, file));
            }
        }
    }
    let mut groups = BTreeMap::new();
    for (id, voices) in files {
        let Some((about, camps)) = dispute(&voices) else { continue };
        let lineup: Vec<Vec<_>> =
            camps.iter().map(|camp| camp.iter().map(|it| &it.0.spec).collect()).collect();
        let complaints: Vec<_> = (camps.iter().map(|camp| &camp[0].1.observation))
            .map(|it| (it.outcome, it.signature().filter(|_| about.is_outcome())))
            .collect();
        let group =
            groups.entry((about, lineup, complaints)).or_insert_with(|| about.describe(&camps));
        group.files.push(id.into());
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.files.len()));
    groups
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum About {
    WellFormedness,
    Content(Part),
    Validity,
    Chunking,
}

fn dispute<'a>(voices: &[Voice<'a>]) -> Option<(About, Vec<Vec<Voice<'a>>>)> {
    let all = [About::WellFormedness].into_iter().chain(COMPARED.map(About::Content));
    all.chain([About::Validity, About::Chunking]).find_map(|about| {
        let mut camps: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &voice in voices {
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
    fn is_outcome(self) -> bool {
        matches!(self, Self::WellFormedness | Self::Validity)
    }

    /// Equal for processors that agree, and `None` for one that has no say.
    fn stance(self, (processor, file): Voice<'_>) -> Option<String> {
        let (profile, seen) = (processor.identity.profile, &file.observation);
        match self {
            Self::WellFormedness if seen.outcome.is_well_formed() => Some("well-formed".into()),
            Self::WellFormedness => Some(seen.outcome.to_string()),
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

    fn describe(self, camps: &[Vec<Voice<'_>>]) -> Disagreement {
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
        Disagreement {
            about: about.into(),
            camps: camps.iter().enumerate().map(camp).collect(),
            files: Vec::new(),
        }
    }
}
