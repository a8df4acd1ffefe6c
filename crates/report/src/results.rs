//! Phrases about results, which every format shares.

use std::borrow::Borrow;

use xmlassay_conformance::{
    Expected, Outcome, ProcessorRun, TestResult, chunks::Symptom, observe::Part,
};
use xmlassay_text::counted;

/// A processor with its version.
pub fn title(processor: &ProcessorRun) -> String {
    format!("{} {}", processor.spec, processor.identity.library.version).trim_end().into()
}

/// What a test asks of a processor.
pub fn expectation(expected: Expected<'_>) -> String {
    let outcome = match expected.outcome() {
        _ if expected.exemption().is_some() => return "any answer, but no breakdown".into(),
        Some(Outcome::Rejected) => "rejected as not well-formed",
        Some(Outcome::Invalid) => "a validity error, and no fatal one",
        _ if expected.options().validate => "accepted as valid",
        _ => "accepted",
    };
    let output = expected.output().map(|(_, path)| format!(", with the output in {path}"));
    format!("{outcome}{}", output.unwrap_or_default())
}

/// What the processor did with a test.
pub fn happening(result: &TestResult) -> String {
    let outcome = result.observation.outcome;
    match (result.decisive_chunks(), result.decisive_twin()) {
        (Some(fault), _) => {
            format!("{} (--chunks {})", symptom(&fault.symptom(&result.observation)), fault.chunks)
        }
        (_, Some(twin)) => format!("{outcome}, and then a {} on its repaired twin", twin.outcome),
        _ if result.mismatch.is_some() => format!("{outcome}, with other output"),
        _ if outcome == Outcome::Invalid => "a validity error".into(),
        _ => outcome.to_string(),
    }
}

/// What happens in chunks, as a phrase.
pub fn symptom(symptom: &Symptom) -> String {
    match symptom {
        Symptom::Outcome { chunked, whole } => format!("{chunked} in chunks, {whole} whole"),
        Symptom::Recovery { in_chunks: true } => {
            "a recoverable error in chunks, a fatal error whole".into()
        }
        Symptom::Recovery { in_chunks: false } => {
            "a fatal error in chunks, a recoverable error whole".into()
        }
        Symptom::Content(list) if list.is_empty() => "another result in chunks".into(),
        Symptom::Content(list) => format!("other {} in chunks", parts(list)),
    }
}

/// Parts of content as a phrase, such as "attributes and text".
pub fn parts(parts: &[Part]) -> String {
    let names = parts.iter().map(|part| match part {
        Part::Order => "order of events",
        Part::EndTags => "namespaces of end tags",
        Part::Ignorable => "ignorable white space",
        _ => part.as_str(),
    });
    listed(&Vec::from_iter(names))
}

/// Such as "a, b and c".
pub fn listed<S: Borrow<str>>(items: &[S]) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {}", rest.join(", "), last.borrow()),
        _ => items.concat(),
    }
}

/// Says how many files of a corpus name entities that it doesn't hold.
pub fn unserved(files: usize, example: &str) -> String {
    let count = counted(files, "file");
    format!("In {count}, entities that are not in the corpus read as empty, such as {example}.")
}
