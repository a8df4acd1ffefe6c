//! The disputes about a corpus, in words.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use xmlassay_conformance::{
    Case, Divergence, FileResult, Origin, Run,
    answer::Status,
    checks::corpus::{Dispute, Topic},
    observe::Part,
};

use crate::{
    answer, divergence,
    reproduce::{self, Shown},
    results::symptom,
};

/// The files of a corpus that processors differ on.
#[derive(Debug, Default, Serialize)]
pub struct Disputes {
    /// The most common first. A file counts for its gravest one.
    pub disagreements: Vec<Disagreement>,
    pub set_apart: Vec<SetApart>,
}

/// Files on which the same processors part ways, in the same way.
#[derive(Debug, Serialize)]
pub struct Disagreement {
    /// What they disagree about, such as "well-formedness" or "attributes".
    pub about: &'static str,
    /// What the specifications make of the first file, if they leave no choice.
    pub why: Option<String>,
    /// The processors that agree with each other on the first file, the largest camp first.
    pub camps: Vec<Camp>,
    pub files: Vec<String>,
    /// It puts the first file to one processor of each camp.
    pub command: String,
}

#[derive(Debug, Serialize)]
pub struct Camp {
    pub specs: Vec<String>,
    /// What the first of them did.
    pub view: String,
}

/// Files on which processors differ only where they are free to.
#[derive(Debug, Serialize)]
pub struct SetApart {
    pub reason: &'static str,
    pub files: Vec<String>,
    pub command: String,
}

impl Disputes {
    pub fn of(run: &Run, folder: &str) -> Self {
        let mut all = Self::default();
        for dispute in Dispute::all(run) {
            let files = dispute.files.iter().map(|&it| it.into()).collect();
            let command = command(&dispute, folder);
            match dispute.freedom.map(answer::freedom) {
                Some(reason) => all.set_apart.push(SetApart { reason, files, command }),
                None => all.disagreements.push(Disagreement {
                    about: topic(dispute.about),
                    why: why(run, dispute.files[0]),
                    camps: camps(&dispute, run),
                    files,
                    command,
                }),
            }
        }
        all
    }
}

fn topic(about: Topic) -> &'static str {
    match about {
        Topic::WellFormedness => "well-formedness",
        Topic::Content(part) => part.as_str(),
        Topic::Validity => "validity",
        Topic::Chunking => "chunking",
    }
}

/// A large file has too many constructs for any one to be named.
fn why(run: &Run, path: &str) -> Option<String> {
    let answer = run.answers.get(path)?.answer;
    match answer.status {
        Status::Malformed(_) => Some(answer::explanation(answer)),
        Status::WellFormed => Some("The document is well-formed.".into()),
        Status::Free(_) => None,
    }
}

fn camps(dispute: &Dispute<'_>, run: &Run) -> Vec<Camp> {
    let known = run.divergences.get(dispute.files[0]).map_or(&[][..], Vec::as_slice);
    let view = |number: usize, file: &FileResult| match (dispute.about, &file.chunking) {
        (Topic::Content(part), _) => reading(file, part, dispute, known).unwrap_or_else(|| {
            format!("reading {number}, which only the command shows, since no run has recorded it")
        }),
        (Topic::Chunking, Some(fault)) => symptom(&fault.symptom(&file.observation)),
        (Topic::Chunking, None) => "the same in chunks".into(),
        _ => file.observation.to_string(),
    };
    let camps = (1..).zip(&dispute.camps).map(|(number, camp)| Camp {
        specs: camp.iter().map(|(processor, _)| processor.spec.clone()).collect(),
        view: view(number, camp[0].1),
    });
    camps.collect()
}

/// What one camp read where it first differs from each of the others, in the document's order.
fn reading(
    own: &FileResult,
    part: Part,
    dispute: &Dispute<'_>,
    known: &[Divergence],
) -> Option<String> {
    let digest = |file: &FileResult| file.observation.content.get(&part).copied();
    let mut lines = BTreeMap::new();
    for (_, other) in dispute.speakers() {
        for it in known.iter().filter(|it| it.subject.part() == part) {
            let is_own = |&side: &usize| {
                (it.digests[side], it.digests[1 - side]) == (digest(own), digest(other))
            };
            if let Some(side) = (0..2).find(is_own) {
                let line: &mut Option<_> =
                    lines.entry((it.tags, divergence::reading(it, side))).or_default();
                *line = line.or(it.line);
            }
        }
    }
    let places = lines.into_iter().map(|((_, read), line)| match line {
        Some(line) => format!("{read}, near line {line}"),
        None => read,
    });
    Some(Vec::from_iter(places).join("; ")).filter(|it| !it.is_empty())
}

fn command(dispute: &Dispute<'_>, folder: &str) -> String {
    let origin = Origin::File { folder: folder.into(), path: dispute.files[0].into() };
    let chunks = BTreeSet::from_iter(dispute.speakers().flat_map(|(it, _)| &it.chunks).copied());
    let case = Case { chunks: Vec::from_iter(chunks), ..origin.into() };
    let speakers = Vec::from_iter(dispute.speakers().map(|(it, _)| it.invocation()));
    reproduce::case(&case, &speakers, Shown::Events)
}
