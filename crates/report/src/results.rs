//! Phrases about results, which every format shares.

use xmlassay_conformance::{Expected, Outcome, ProcessorRun, TestResult};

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
            format!("{} (--chunks {})", fault.effect(&result.observation), fault.chunks)
        }
        (_, Some(twin)) => format!("{outcome}, and then a {} on its repaired twin", twin.outcome),
        _ if result.mismatch.is_some() => format!("{outcome}, with other output"),
        _ if outcome == Outcome::Invalid => "a validity error".into(),
        _ => outcome.to_string(),
    }
}
