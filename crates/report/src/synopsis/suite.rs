//! What a processor wrongly accepts, wrongly rejects and misreads in a suite.

use std::cmp::Reverse;

use xmlassay_conformance::{
    Failure, Outcome, ProcessorRun, Reason, Section, Test, TestResult, TestType,
};
use xmlassay_text::{counted, number, shorten};

use super::Sentence;
use crate::{
    caveats::Untried,
    patterns::{Pattern, differing_part},
    results::listed,
};

/// How many topics a sentence names.
const TOPICS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Accepts,
    Rejects,
    Misreads,
    BreaksDown,
    MissesInvalidity,
    CallsInvalid,
    DependsOnChunks,
    WrongReason,
}

impl Fault {
    const ALL: [Self; 8] = [
        Self::Accepts,
        Self::Rejects,
        Self::Misreads,
        Self::BreaksDown,
        Self::MissesInvalidity,
        Self::CallsInvalid,
        Self::DependsOnChunks,
        Self::WrongReason,
    ];

    fn of(result: &TestResult) -> Option<Self> {
        if result.reason == Some(Reason::Wrong) {
            return Some(Self::WrongReason);
        }
        Some(match (result.failure?, result.kind) {
            (Failure::Accepted | Failure::Invalid, TestType::NotWf) => Self::Accepts,
            (Failure::Accepted, _) => Self::MissesInvalidity,
            (Failure::Invalid, _) => Self::CallsInvalid,
            (Failure::Rejected, _) => Self::Rejects,
            (Failure::Output | Failure::Route, _) => Self::Misreads,
            (Failure::Chunking, _) => Self::DependsOnChunks,
            (Failure::Crash | Failure::Timeout | Failure::Limit, _) => Self::BreaksDown,
        })
    }

    fn clause(self, count: usize) -> String {
        let some = |kind: &str| counted(count, format!("{kind} document").trim_start());
        match self {
            Self::Accepts => format!("wrongly accepts {}", some("malformed")),
            Self::Rejects => format!("wrongly rejects {}", some("well-formed")),
            Self::Misreads => format!("misreads {}", some("")),
            Self::BreaksDown => format!("crashes, hangs or passes a limit on {}", some("")),
            Self::MissesInvalidity => format!("misses the validity error in {}", some("")),
            Self::CallsInvalid => format!("finds a validity error in {}", some("valid")),
            Self::DependsOnChunks => format!("does otherwise on {} fed in chunks", some("")),
            Self::WrongReason => format!("objects to {} for the wrong reason", some("faulty")),
        }
    }
}

pub fn sentences(run: &ProcessorRun, tests: &[Test], patterns: &[Pattern]) -> Vec<Sentence> {
    let results = run.results();
    let sentence = |fault| {
        let own = patterns.iter().filter(|it| Fault::of(&results[it.example]) == Some(fault));
        let own: Vec<_> = own.collect();
        let (largest, members) = (own.first()?, own.iter().flat_map(|it| &it.tests));
        let count = members.clone().count();
        let detail = match (fault, &largest.message) {
            (Fault::Accepts | Fault::MissesInvalidity, _) => {
                topics(members.map(|&at| Section::of(&tests[at]).title()), count, "under")
            }
            (Fault::Misreads, _) => {
                let parts = members.filter_map(|&at| results[at].mismatch.as_deref());
                topics(parts.map(differing_part), count, "in")
            }
            (_, Some(message)) => {
                format!(", saying for instance “{}”", shorten(message.trim_end_matches('.'), 120))
            }
            (_, None) => String::new(),
        };
        let text = format!("It {}{detail}.", fault.clause(count));
        Some(Sentence { example: Some(largest.example), ..text.into() })
    };
    let mut sentences: Vec<_> = Fault::ALL.into_iter().filter_map(sentence).collect();
    let passes = results.iter().filter(|it| it.exemption.is_none()).count();
    if sentences.is_empty() && passes > 0 {
        let all = counted(passes, "scored test");
        sentences.push(format!("It is right about all of {all}.").into());
    }
    let withheld = Untried::of(run, tests).withheld;
    if withheld > 0 {
        let is_withheld = |&at: &usize| {
            tests[at].is_core() && results[at].observation.outcome == Outcome::Unsupported
        };
        let text = format!(
            "It earns no point on {} that could not be put to it, which is no fault of its own. \
             A parser that takes only text, for one, never sees a fault in the encoding.",
            counted(withheld, "ranked test")
        );
        sentences.push(Sentence { example: (0..results.len()).find(is_withheld), ..text.into() });
    }
    if !results.is_empty() && !run.is_ranked() {
        sentences.push(String::from("It reports no content, so none was checked.").into());
    }
    sentences
}

/// The commonest of `all`, each with its count, as the end of a sentence.
fn topics(all: impl Iterator<Item = &'static str>, total: usize, preposition: &str) -> String {
    let mut all = Vec::from_iter(all);
    all.sort_unstable();
    let mut counts = Vec::from_iter(all.chunk_by(|a, b| a == b).map(|it| (it[0], it.len())));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let named = counts.iter().take(TOPICS);
    let named = named.map(|&(it, count)| format!("{} {preposition} {it}", number(count)));
    match counts[..] {
        [] => String::new(),
        [(only, count)] if count == total => format!(", {preposition} {only}"),
        _ if counts.len() > TOPICS => format!(", among them {}", listed(&Vec::from_iter(named))),
        _ => format!(": {}", listed(&Vec::from_iter(named))),
    }
}
