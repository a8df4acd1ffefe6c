//! The result of a validation, which is all that a formatter reads.

use std::borrow::Cow;

use crate::{
    base::{Finding, Level, Options, Profile, contents::Contents, log::Log},
    directories::{self, Terms},
    engine::Format,
    links::Coverage,
    locate::locate,
    remarks::Remarks,
    summary::Summary,
};

#[derive(Debug)]
pub struct Report<'a> {
    /// In the order of the source, after those that have no place in it.
    pub findings: Vec<Finding>,
    /// The decoded feed, without its byte order mark, and with the options' secrets masked.
    pub text: Cow<'a, str>,
    pub format: Option<&'static Format>,
    /// The encoding that the XML declaration names.
    pub declared_encoding: Option<String>,
    /// The whole feed was read, and it is namespace-well-formed XML.
    pub is_well_formed: bool,
    /// The feed was read to its end, so `contents` lacks nothing that it says.
    pub is_whole: bool,
    pub contents: Contents,
    pub summary: Summary,
    /// Absent unless the feed's links were followed.
    pub online: Option<Coverage>,
    pub(crate) terms: Terms,
}

impl Report<'_> {
    pub fn is_valid(&self) -> bool {
        self.count(Level::Error) == 0
    }

    /// The profile that it was validated under.
    pub fn profile(&self) -> Option<Profile> {
        self.terms.profile
    }

    /// The problems at a level, however often each occurs.
    pub fn count(&self, level: Level) -> usize {
        self.findings.iter().filter(|it| it.level == level).count()
    }

    /// Adds what a check finds from outside the parse, such as what HTTP showed.
    pub fn amend(&mut self, options: &Options, check: impl FnOnce(&mut Remarks, &Contents)) {
        let mut log = Log::default();
        check(&mut Remarks::new(&mut log, options), &self.contents);
        self.take_in(log, options);
    }

    pub(crate) fn take_in(&mut self, log: Log, options: &Options) {
        let mut findings = log.into_findings();
        directories::enforce(&mut findings, &self.contents, options);
        if !options.secrets.is_empty() {
            // A name that a rule knows is a standard's, and to mask it would change a verdict.
            let others = findings.iter_mut().filter(|it| !directories::goes_by_names(it));
            others.for_each(|it| it.hide_in_names(&options.secrets));
        }
        locate(&mut findings, &self.text, &self.contents, &options.secrets);
        self.findings.append(&mut findings);
        self.findings.sort_by_key(|it| (it.first().position, it.level));
    }
}
