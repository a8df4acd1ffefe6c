//! What an observation is worth, by `testcases.dtd` and the processor's profile.

use xmlassay_events::{Mode, Namespaces, Options, Profile};

use crate::{Outcome, Test, TestType, keywords, observe::Form, suite::Entities};

keywords! {
    Verdict {
        Pass = "pass",
        Fail = "fail",
        /// Recorded, and not scored.
        Informative = "informative",
        NotApplicable = "not-applicable",
    }
}

keywords! {
    /// How a test failed.
    Failure {
        /// It accepted a document that is not well-formed, or one that it should have found invalid.
        Accepted = "accepted",
        /// It found only a validity error in a document that is not well-formed, or one in a valid one.
        Invalid = "invalid",
        /// It rejected a well-formed document.
        Rejected = "rejected",
        /// Its canonical output differs.
        Output = "output",
        /// It is right about the whole document, and does otherwise when fed in chunks.
        Chunking = "chunking",
        /// It is right on `main`, and gives other events on a route that promises the same.
        Route = "route",
        Crash = "crash",
        Timeout = "timeout",
        Limit = "limit",
    }
}

keywords! {
    /// Why a test is not scored.
    Exemption {
        /// It is for a version of XML that the processor doesn't claim.
        Version = "version",
        /// It is for another edition.
        Edition = "edition",
        /// It needs namespaces on, or off, and the processor cannot be set so.
        Namespaces = "namespaces",
        /// Its fault is in a kind of entity that the processor doesn't read.
        Entities = "entities",
        /// Processors are free to report its error or not.
        Optional = "optional",
        /// The document never reached the parser, or the shim failed on it.
        NotTried = "not-tried",
        /// The route has no right answer.
        Route = "route",
    }
}

impl Failure {
    /// No document gives a parser the right to crash or hang, whether or not its test is scored.
    pub fn of_breakdown(outcome: Outcome) -> Option<Self> {
        match outcome {
            Outcome::Crash => Some(Self::Crash),
            Outcome::Timeout => Some(Self::Timeout),
            Outcome::Limit => Some(Self::Limit),
            _ => None,
        }
    }
}

impl Exemption {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Optional | Self::NotTried | Self::Route => Verdict::Informative,
            _ => Verdict::NotApplicable,
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Version => "it is for a version of XML that the processor doesn't claim",
            Self::Edition => "it is for another edition of XML 1.0",
            Self::Namespaces => "the processor cannot treat namespaces as the test needs",
            Self::Entities => "the processor doesn't read the external entities that it needs",
            Self::Optional => "processors need not report its error",
            Self::Route => "this route has no right answer",
            Self::NotTried => "the document never reached the parser, or the shim failed on it",
        }
    }
}

/// What one test asks of one processor.
#[derive(Clone, Copy, Debug)]
pub struct Expected<'a> {
    pub test: &'a Test,
    pub profile: Profile,
    pub mode: Mode,
}

impl<'a> Expected<'a> {
    pub fn options(&self) -> Options {
        // The tests that rank are put alike to all, or a parser could rise by claiming less.
        let is_asked = self.test.is_core() || self.profile.namespaces != Namespaces::Never;
        Options {
            namespaces: self.test.namespaces && is_asked,
            validate: self.mode == Mode::Validating,
            ..Options::default()
        }
    }

    /// The right outcome, unless the processor is free to choose.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.test.kind, self.mode) {
            (TestType::Valid, _) | (TestType::Invalid, Mode::Plain) => Some(Outcome::Accepted),
            (TestType::Invalid, Mode::Validating) => Some(Outcome::Invalid),
            (TestType::NotWf, _) => Some(Outcome::Rejected),
            (TestType::Error, _) => None,
        }
    }

    /// Whether the processor must find a fault.
    pub fn is_negative(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Invalid | Outcome::Rejected))
    }

    /// The form that the output must have, and the file that holds it.
    pub fn output(&self) -> Option<(Form, &'a str)> {
        let third = self.test.output3.as_deref().filter(|_| self.mode == Mode::Validating);
        let second = || self.test.output.as_deref().map(|path| (Form::Second, path));
        let output = third.map(|path| (Form::Third, path)).or_else(second);
        output.filter(|_| self.profile.events && self.reads_entities())
    }

    /// Why the test doesn't bind the processor, whatever that does.
    pub fn exemption(&self) -> Option<Exemption> {
        let (test, profile) = (self.test, self.profile);
        let as_xml11 = profile.xml11 && test.binds_version("1.1");
        let edition_binds =
            test.editions.is_empty() || test.editions.contains(&profile.edition.into());
        if !test.binds_version("1.0") && !as_xml11 {
            Some(Exemption::Version)
        } else if test.binds_version("1.0") && !edition_binds {
            Some(Exemption::Edition)
        } else if test.is_about_namespaces() && profile.namespaces == Namespaces::Never {
            Some(Exemption::Namespaces)
        } else if test.kind == TestType::NotWf && !self.reads_entities() {
            Some(Exemption::Entities)
        } else {
            (test.kind == TestType::Error).then_some(Exemption::Optional)
        }
    }

    pub fn judge(&self, outcome: Outcome) -> Result<Option<Failure>, Exemption> {
        if let Some(breakdown) = Failure::of_breakdown(outcome) {
            return Ok(Some(breakdown));
        }
        self.exemption().map_or(Ok(()), Err)?;
        let cannot_ignore_colons =
            self.profile.namespaces == Namespaces::Always && !self.test.namespaces;
        let failure = match outcome {
            Outcome::Rejected if cannot_ignore_colons => return Err(Exemption::Namespaces),
            Outcome::Accepted => Failure::Accepted,
            Outcome::Invalid => Failure::Invalid,
            Outcome::Rejected => Failure::Rejected,
            _ => return Err(Exemption::NotTried),
        };
        Ok((Some(outcome) != self.outcome()).then_some(failure))
    }

    /// A validating processor must read them all.
    fn reads_entities(&self) -> bool {
        let Profile { general_entities, parameter_entities, .. } = self.profile;
        self.mode == Mode::Validating
            || match self.test.entities {
                Entities::None => true,
                Entities::General => general_entities,
                Entities::Parameter => parameter_entities,
                Entities::Both => general_entities && parameter_entities,
            }
    }
}
