//! What a baseline says of one test.

use std::{fmt, str::FromStr};

use anyhow::{Error, Result, anyhow};
use xmlassay_events::Namespaces;

use crate::{Exemption, Failure, Outcome, ProcessorRun, Reason, TestResult, keywords};

keywords! {
    /// A way to earn no point without failing, which depends on what the parser does.
    Excuse {
        Unsupported = "unsupported",
        /// It cannot turn namespaces off, and rejects the test's colons.
        NotApplicable = "not-applicable",
        WrongReason = "wrong-reason",
    }
}

/// How a result falls short of a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Failed(Failure),
    Excused(Excuse),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub shortfall: Shortfall,
    /// How the parser breaks down when fed in pieces, which no other failure may hide.
    pub in_chunks: Option<Outcome>,
}

impl Entry {
    /// `None` for a sound pass, and for a test that the profile exempts.
    pub fn of(run: &ProcessorRun, result: &TestResult) -> Option<Self> {
        let has_namespaces = run.identity.profile.namespaces != Namespaces::Never;
        let excuse = match result.exemption {
            Some(Exemption::NotTried) => Some(Excuse::Unsupported),
            Some(Exemption::Namespaces) if has_namespaces => Some(Excuse::NotApplicable),
            _ => (result.reason == Some(Reason::Wrong)).then_some(Excuse::WrongReason),
        };
        let in_chunks = result.chunking.as_ref().map(|fault| fault.observation.outcome);
        let failure = result.failure.or(Failure::of_breakdown(result.decisive().outcome));
        Some(Self {
            shortfall: failure.map(Shortfall::Failed).or(excuse.map(Shortfall::Excused))?,
            in_chunks: in_chunks.filter(|outcome| outcome.is_breakdown()),
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.shortfall)?;
        self.in_chunks.iter().try_for_each(|outcome| write!(f, ", with a {outcome} in chunks"))
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(failure) => failure.fmt(f),
            Self::Excused(excuse) => excuse.fmt(f),
        }
    }
}

impl FromStr for Shortfall {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let failures = Failure::ALL.iter().copied().map(Self::Failed);
        let all = failures.chain(Excuse::ALL.iter().copied().map(Self::Excused));
        all.clone().find(|it| it.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
            let words: Vec<_> = all.map(|it| it.to_string()).collect();
            anyhow!("`{word}` is not one of {}", words.join(", "))
        })
    }
}
