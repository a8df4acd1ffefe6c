//! Finds what is wrong with a shim itself.
//!
//! A weak parser behind an honest shim passes. So the documents are ones that any parser can get
//! right, and a claim is at fault only where the parser's behaviour plainly says otherwise.

mod claims;
mod entities;
mod events;
mod state;
mod trial;

use std::io;

pub use trial::Sample;
use trial::SampleRunner;
use xmlassay_events::{Parser, Profile};

/// Something that the shim's author has to change.
#[derive(Debug)]
pub struct Fault {
    pub problem: String,
    /// The documents that show it, in the order in which one worker must parse them.
    pub samples: Vec<Sample>,
    pub remedy: &'static str,
}

#[derive(Debug)]
pub enum Finding {
    Passed,
    /// The check was not made, for this reason.
    Skipped(&'static str),
    Failed(Box<Fault>),
}

/// Why a check ends early.
enum Stop {
    Found(Finding),
    CannotRun(io::Error),
}

type Checked<T = ()> = Result<T, Stop>;
type Check = (&'static str, fn(&SampleRunner<'_>) -> Checked);

/// If one of these fails, no later answer can be trusted. State comes before any document that
/// could leave some behind.
const FOUNDATIONS: &[Check] = &[
    ("a simple document", events::simple),
    ("state", state::check),
    ("statuses", events::statuses),
];

const OTHERS: &[Check] = &[
    ("balanced events", events::balance),
    ("UTF-8", events::utf8),
    ("XML declaration", events::declaration),
    ("chunks", events::chunks),
    ("edition", claims::edition),
    ("XML 1.1", claims::xml11),
    ("namespaces", claims::namespaces),
    ("validation", claims::validation),
    ("general entities", entities::general),
    ("parameter entities", entities::parameter),
];

/// Makes every check, and gives each one's name and finding. Nothing else may be using the parser.
pub fn check(parser: &impl Parser) -> io::Result<Vec<(&'static str, Finding)>> {
    let parse = |sample: &Sample| sample.put_to(parser);
    let runner = SampleRunner::new(parser.identity().profile, &parse);
    let (mut findings, mut founded) = (Vec::new(), true);
    for (index, &(name, check)) in FOUNDATIONS.iter().chain(OTHERS).enumerate() {
        let finding = match founded.then(|| check(&runner)) {
            None => Finding::Skipped("the fault above comes first"),
            Some(Ok(())) => Finding::Passed,
            Some(Err(Stop::Found(finding))) => finding,
            Some(Err(Stop::CannotRun(error))) => return Err(error),
        };
        founded &= index >= FOUNDATIONS.len() || !matches!(finding, Finding::Failed(_));
        findings.push((name, finding));
    }
    Ok(findings)
}

fn fail<T>(problem: impl Into<String>, samples: &[&Sample], remedy: &'static str) -> Checked<T> {
    let samples = samples.iter().copied().cloned().collect();
    Err(Stop::Found(Finding::Failed(Box::new(Fault { problem: problem.into(), samples, remedy }))))
}

fn skip_unless(condition: bool, reason: &'static str) -> Checked {
    if condition { Ok(()) } else { Err(Stop::Found(Finding::Skipped(reason))) }
}

fn needs_events(profile: Profile) -> Checked {
    skip_unless(profile.events, "it reports no events")
}
