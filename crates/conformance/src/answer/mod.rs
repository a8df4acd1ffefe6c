//! The right answer for any document, with the clause that gives it, or why there is none.
//!
//! It comes from a reader that follows XML 1.0 and its namespaces clause by clause. Wherever a
//! conforming parser has a choice, or the text can be read in two ways, it calls the document free.

mod construct;
mod freedom;
mod reader;
mod rule;
mod specimen;

pub use construct::{Construct, Constructs};
pub use freedom::Freedom;
pub use rule::Rule;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use specimen::Specimen;
use xmlassay_events::{Mode, Namespaces, Profile, Resolver, Sink};
use xmlassay_generate::Sample;

use crate::{
    observe::Trace,
    suite::{FileResolver, uri},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    pub status: Status,
    /// What the document has, as far as it was read.
    pub constructs: Constructs,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    WellFormed,
    /// A fault in its syntax counts before a broken constraint, and else the first.
    Malformed(Rule),
    Free(Freedom),
}

/// A place in a specification, and what it says in our words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    pub is_about_namespaces: bool,
    /// As a catalog writes them, such as `3.1 [41]`.
    pub sections: &'static str,
    pub says: &'static str,
}

impl Answer {
    /// Reads a document whose URI is `base`. `sink` gets the events that make its second canonical
    /// form, which are right if it is well-formed.
    pub fn of(document: &[u8], base: &str, resolver: &dyn Resolver, sink: &mut dyn Sink) -> Self {
        reader::read(document, base, resolver, sink)
    }

    /// For a document whose content is of no interest.
    pub fn without_content(document: &[u8], path: &str, resolver: &dyn Resolver) -> Self {
        Self::of(document, &uri::of(path), resolver, &mut None::<Trace>)
    }

    pub fn of_sample(sample: &Sample) -> Self {
        Self::without_content(&sample.document, Sample::PATH, &FileResolver::of_sample(sample))
    }

    /// What binds a parser that claims no more than `profile`.
    pub fn status_for(&self, profile: Profile, mode: Mode) -> Status {
        let (general, parameter) = self.entities();
        let skips_entities = mode == Mode::Plain
            && (general && !profile.general_entities || parameter && !profile.parameter_entities);
        match self.status {
            _ if skips_entities => Status::Free(Freedom::Entities),
            Status::Malformed(rule)
                if rule.clause().is_about_namespaces && profile.namespaces == Namespaces::Never =>
            {
                Status::Free(Freedom::Namespaces)
            }
            status => status,
        }
    }

    /// Whether the answer rests on external general entities, and whether on parameter entities.
    pub fn entities(&self) -> (bool, bool) {
        let has = |construct| self.constructs.has(construct);
        let has_parameter = has(Construct::ParameterEntity) || has(Construct::ExternalSubset);
        (has(Construct::ExternalEntity), has_parameter)
    }
}

/// Declares keywords that each have a [`Clause`].
macro_rules! clauses {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal, $sections:literal, $says:literal;)* }) => {
        crate::keywords! { $(#[$doc])* $name { $($variant = $word,)* } }

        impl $name {
            pub fn clause(self) -> super::Clause {
                let (sections, says) = match self { $(Self::$variant => ($sections, $says),)* };
                let of_namespaces = sections.strip_prefix("NS ");
                let sections = of_namespaces.unwrap_or(sections);
                super::Clause { is_about_namespaces: of_namespaces.is_some(), sections, says }
            }
        }
    };
}
use clauses;
