//! Judges parsers: from a catalog and a [`Parser`](xmlassay_events::Parser) to a run file.
//!
//! An [`Observation`] says what a parser did, and a [`Verdict`] says what that is worth. This crate
//! starts no process.

pub mod answer;
pub mod baseline;
mod case;
mod characters;
pub mod checks;
pub mod chunks;
pub mod claims;
pub mod diff;
mod divergence;
pub mod hunt;
mod judge;
mod merge;
pub mod observe;
mod result;
mod run;
mod runner;
mod score;
mod section;
pub mod shim_check;
pub mod suite;
pub mod twins;

pub use case::{Case, Invocation, Origin, Overrides};
pub use divergence::{Divergence, Reading};
pub use judge::{Exemption, Expected, Failure, Verdict};
pub use merge::Merged;
pub use observe::{Observation, Outcome};
pub use result::{FileResult, Mismatch, Output, TestResult};
pub use run::{FORMAT, ProcessorRun, Run, SuiteId};
pub use runner::{
    BREAKDOWNS_IN_A_ROW, Breakdowns, DetailedParse, Examination, Input, Patience, Runner,
};
pub use score::{Core, Totals};
pub use section::Section;
pub use suite::{Suite, Test, TestType};
pub use twins::Reason;

/// Declares an enum that is written the same way in JSON and for people.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        pub enum $name {
            $($(#[$variant_doc])* #[serde(rename = $word)] #[strum(to_string = $word)] $variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            pub fn as_str(self) -> &'static str {
                self.into()
            }
        }

        impl std::str::FromStr for $name {
            type Err = anyhow::Error;

            fn from_str(word: &str) -> anyhow::Result<Self> {
                let found = Self::ALL.iter().find(|it| it.as_str().eq_ignore_ascii_case(word));
                found.copied().ok_or_else(|| {
                    anyhow::anyhow!("`{word}` is not one of {}", [$($word),*].join(", "))
                })
            }
        }
    };
}
pub(crate) use keywords;
