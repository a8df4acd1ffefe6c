//! The few sentences with which a processor's page opens.

mod hunt;
mod probes;
mod suite;

pub use hunt::SavedHunt;
use serde::Serialize;
use xmlassay_conformance::{ProcessorRun, Test};

use crate::patterns::Pattern;

#[derive(Debug, Serialize)]
pub struct Sentence {
    pub text: String,
    /// The index of a test that shows it.
    pub example: Option<usize>,
    /// A command that shows it, or that would find it out.
    pub command: Option<String>,
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self { text, example: None, command: None }
    }
}

pub fn synopsis(
    run: &ProcessorRun,
    tests: &[Test],
    patterns: &[Pattern],
    hunts: &[SavedHunt],
) -> Vec<Sentence> {
    let identity = &run.identity;
    let nature = [
        identity.engine.as_ref().map(|it| {
            format!("The code of {it} does its parsing, so the two are not independent witnesses.")
        }),
        identity.leaves_out.as_ref().map(|it| format!("By its own account it leaves out {it}.")),
    ];
    (nature.into_iter().flatten().map(Sentence::from))
        .chain(suite::sentences(run, tests, patterns))
        .chain(probes::sentence(run))
        .chain([hunt::sentence(run, hunts)])
        .collect()
}
