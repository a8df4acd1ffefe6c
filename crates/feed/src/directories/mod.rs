//! Holds a feed to the podcast directories' rules.

mod rules;
mod verdict;

use std::ptr;

pub(crate) use self::{rules::goes_by_names, verdict::Terms};
pub use self::{
    rules::source,
    verdict::{Outcome, Verdict, verdicts},
};
use crate::{
    base::{Finding, Level, Options, Profile, contents::Contents},
    extensions::podcast_profile::{self, psp, show::PodcastNotRss},
    formats::rss2,
    report::Report,
};

/// Where a directory's rule comes from.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub directory: Profile,
    pub citation: &'static str,
    /// The directory states the rule itself. Otherwise only its users have reported it.
    pub is_published: bool,
}

impl Source {
    /// What the directory's profile adds to the end of a message's text.
    pub fn note(self) -> String {
        let directory = if self.directory == Profile::Apple { "Apple Podcasts" } else { "Spotify" };
        let word = if self.is_published { "published at" } else { "only reported, at" };
        format!(" ({directory} refuses this, by a rule that is {word} {})", self.citation)
    }
}

/// A podcast's other rules are written for RSS, so this is all that is said of any other format.
pub(crate) fn check(report: &mut Report, options: &Options) {
    let Some(format) = report.format.filter(|&it| *it != rss2::FORMAT) else { return };
    let level =
        if options.profile == Some(Profile::Podcast) { Level::Error } else { Level::Warning };
    report.amend(options, |remarks, contents| {
        remarks.at(&contents.site).at_level(level).report_with(&PodcastNotRss, format);
    });
}

/// Makes an error of what the profile's directory refuses. Without a profile, withdraws what was
/// said of a podcast from a feed that has proved to be none.
pub(crate) fn enforce(findings: &mut Vec<Finding>, contents: &Contents, options: &Options) {
    let Some(profile) = options.profile else {
        if !contents.is_podcast() {
            findings.retain(|it| !podcast_profile::is_for_podcasts(it.message));
        }
        return;
    };
    for finding in findings {
        let Some(note) = source(finding, profile).map(Source::note) else { continue };
        finding.level = Level::Error;
        finding.occurrences.iter_mut().for_each(|it| it.text += &note);
    }
}

/// Whether it is an error under any profile or none.
fn is_breach(finding: &Finding) -> bool {
    finding.level == Level::Error
        && finding.message.level == Level::Error
        && !psp::MESSAGES.iter().any(|&it| ptr::eq(it, finding.message))
}
