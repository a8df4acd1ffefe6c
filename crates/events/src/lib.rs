//! The vocabulary that the rest of xmlassay shares: what a parser is asked, what it reports,
//! what it claims, and how all three travel between processes.

mod diagnostic;
mod event;
mod identity;
mod interface;
mod parse;
mod route;
pub mod wire;

pub use diagnostic::{Category, Diagnostic, Severity};
pub use event::{Attribute, Event, ExternalId, Name, Position, Sink};
pub use identity::{Edition, Identity, Library, Mode, Namespaces, Profile};
pub use interface::Interface;
pub use parse::{
    Cost, Document, Ending, Entity, Fed, Hazard, Job, Meter, NamedFiles, NoEntities, Options,
    Parsed, Parser, Resolver, Scout, Status,
};
pub use route::{Aspect, BadRoutes, Note, Route};
