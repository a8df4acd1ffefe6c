//! What each directory would make of a show.

use std::ptr;

use serde::Serialize;

use super::{
    is_breach,
    rules::{self, TAKEN_BY_APPLE, source},
};
use crate::{
    base::{Finding, Options, Profile},
    engine::faults::ValidatorLimit,
    report::Report,
};

const DIRECTORIES: [Profile; 2] = [Profile::Apple, Profile::Spotify];

/// What a directory would make of a show, whichever profile it was validated under.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    pub directory: Profile,
    pub outcome: Outcome,
    /// The indexes of the report's findings for which it is refused.
    #[serde(rename = "messages")]
    pub reasons: Vec<usize>,
    /// The feed has a fault whose effect on this directory is not known.
    #[serde(skip)]
    pub is_in_doubt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The directory refuses the show, or one of its episodes.
    Refused,
    /// No reason to refuse it was found, but not all that matters was checked, or it has a fault
    /// whose effect on this directory is not known.
    Unknown,
    /// It breaks none of the directory's rules that are known, in the feed or behind its links.
    Passed,
}

/// What a verdict needs to know of the options.
#[derive(Debug)]
pub(crate) struct Terms {
    pub profile: Option<Profile>,
    /// A message that could have decided a verdict is left out, and nothing says whether it arose.
    may_hide_a_reason: bool,
}

impl From<&Options> for Terms {
    fn from(options: &Options) -> Self {
        let may_hide_a_reason = options.allow.iter().any(|name| rules::can_decide(name));
        Self { profile: options.profile, may_hide_a_reason }
    }
}

/// There are none for a feed that is no podcast, unless a profile holds it to be one.
pub fn verdicts(report: &Report) -> Vec<Verdict> {
    let is_due = report.profile().is_some() || report.contents.is_podcast();
    DIRECTORIES.into_iter().filter(|_| is_due).map(|it| verdict(report, it)).collect()
}

fn verdict(report: &Report, directory: Profile) -> Verdict {
    let findings = &report.findings;
    // A feed beyond the validator's limits may be sound for all that.
    let is_malformed =
        !report.is_well_formed && !findings.iter().any(|it| ptr::eq(it.message, &ValidatorLimit));
    let is_reason = |it: &Finding| source(it, directory).is_some() || is_malformed && it.is_fatal;
    let reasons: Vec<_> = (0..findings.len()).filter(|&it| is_reason(&findings[it])).collect();
    let is_in_doubt = findings.iter().any(|it| raises_doubt(it, directory));
    let outcome = if is_malformed || !reasons.is_empty() {
        Outcome::Refused
    } else if is_all_checked(report) && !is_in_doubt {
        Outcome::Passed
    } else {
        Outcome::Unknown
    };
    Verdict { directory, outcome, reasons, is_in_doubt }
}

fn is_all_checked(report: &Report) -> bool {
    report.is_whole
        && report.contents.items.len() == report.contents.item_count
        && report.findings.iter().all(|it| it.occurrences.len() == it.count)
        && report.online.as_ref().is_some_and(|it| it.unchecked == 0)
        && !report.terms.may_hide_a_reason
}

/// Apple asks for valid RSS, and yet lists shows that have errors. Of Spotify's rules only some
/// are known. So neither an error nor what another directory refuses settles anything.
fn raises_doubt(finding: &Finding, directory: Profile) -> bool {
    let is_taken = directory == Profile::Apple
        && TAKEN_BY_APPLE.iter().any(|&it| ptr::eq(it, finding.message));
    let is_refused_elsewhere = DIRECTORIES.iter().any(|&it| source(finding, it).is_some());
    is_breach(finding) || rules::may_not_play(finding) || is_refused_elsewhere && !is_taken
}
