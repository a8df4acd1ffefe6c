//! The vocabulary that the rest of xmlassay shares: what a parser is asked, what it reports,
//! what it claims, and how all three travel between processes.

mod diagnostic;
mod event;
mod identity;
mod parse;
mod plain;
mod suggest;
pub mod wire;
pub mod words;

pub use diagnostic::{Category, Diagnostic, Severity};
pub use event::{Attribute, Event, ExternalId, Name, Position, Sink};
pub use identity::{Edition, Identity, Library, Mode, Namespaces, Profile};
pub use parse::{
    Cost, Document, Ending, Entity, Job, Meter, NoEntities, Options, Parsed, Parser, Resolver,
    Scout, Status, Surroundings,
};
pub use plain::Plain;
pub use suggest::did_you_mean;
