//! What a hunt found, from the JSON that it wrote.

use anyhow::{Context, Result};
use serde::Deserialize;
use xmlassay_conformance::{ProcessorRun, hunt::Fault};
use xmlassay_events::{Library, Mode, Profile, Route};
use xmlassay_text::{counted, number, utf8};

use super::Sentence;
use crate::{hunt::without_mode, reproduce, results::listed};

/// The part of [`View`](crate::hunt::View) that a report needs.
#[derive(Debug, Deserialize)]
pub struct SavedHunt {
    processors: Vec<Hunted>,
    findings: Vec<Finding>,
}

#[derive(Debug, Deserialize)]
struct Hunted {
    #[serde(flatten)]
    pass: Pass,
    library: Library,
    profile: Profile,
    judged: usize,
}

#[derive(Debug, Deserialize)]
struct Finding {
    #[serde(flatten)]
    pass: Pass,
    fault: Fault,
    command: String,
    /// The labels of the later passes that show it too.
    also: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
struct Pass {
    processor: String,
    mode: Mode,
    route: String,
}

impl SavedHunt {
    pub fn from_json(json: &[u8]) -> Result<Self> {
        serde_json::from_str(utf8(json)?).context("it is damaged, or not the JSON of a hunt")
    }

    pub fn covers(&self, run: &ProcessorRun) -> bool {
        self.of(run).is_some()
    }

    /// The hunt in this very build, with this profile and in this mode.
    fn of(&self, run: &ProcessorRun) -> Option<&Hunted> {
        let (identity, spec) = (&run.identity, without_mode(&run.invocation().spec));
        // The library tells one build of our parsers from another, however its folder was spelled.
        // It says too little of a user's own program.
        let is_named = |other: &str| {
            other == spec || [other, &spec].iter().all(|it| name(it) == identity.name)
        };
        self.processors.iter().find(|Hunted { pass, library, profile, .. }| {
            is_named(&pass.processor)
                && (pass.mode, &*pass.route, *profile) == (run.mode, Route::MAIN, identity.profile)
                && (&library.version, &library.sha256)
                    == (&identity.library.version, &identity.library.sha256)
        })
    }

    fn findings(&self, pass: &Pass) -> Vec<&Finding> {
        let name = name(&pass.processor);
        let label = format!("{name}:{}{}", pass.mode, &pass.processor[name.len()..]);
        self.findings.iter().filter(|it| it.pass == *pass || it.also.contains(&label)).collect()
    }
}

fn name(spec: &str) -> &str {
    spec.split('@').next().unwrap_or_default()
}

pub fn sentence(run: &ProcessorRun, hunts: &[SavedHunt]) -> Sentence {
    let all = hunts.iter().filter_map(|hunt| Some((hunt, hunt.of(run)?)));
    let Some((hunt, hunted)) = all.max_by_key(|(_, it)| it.judged) else {
        return Sentence {
            text: "No hunt for faults that no test lists was given to this report.".into(),
            example: None,
            command: Some(reproduce::hunt(run.invocation())),
        };
    };
    let findings = hunt.findings(&hunted.pass);
    let kinds = [
        (Fault::Accepted, "wrongly accepts"),
        (Fault::Rejected, "wrongly rejects"),
        (Fault::Content, "misreads"),
        (Fault::Crash, "crashes on"),
        (Fault::Timeout, "hangs on"),
        (Fault::Limit, "passes a limit on"),
    ];
    let kinds = kinds.into_iter().filter_map(|(fault, does)| {
        let count = findings.iter().filter(|it| it.fault == fault).count();
        (count > 0).then(|| format!("{} that it {does}", number(count)))
    });
    let tried =
        format!("A hunt judged it on {}, and", counted(hunted.judged, "generated document"));
    let text = match findings.len() {
        0 => format!("{tried} found no fault."),
        count => {
            let (found, kinds) = (counted(count, "kind"), listed(&Vec::from_iter(kinds)));
            format!("{tried} found {found} of document that it gets wrong: {kinds}.")
        }
    };
    Sentence { text, example: None, command: findings.first().map(|it| it.command.clone()) }
}
