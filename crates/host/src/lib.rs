//! Gets parsers running, each in confined worker processes, and keeps their faults to one document.
//!
//! A [`Host`] opens a [`Processor`], which is the driver's end. [`worker`] is the other end.

mod cache;
mod driver;
mod error;
mod foreign;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod guard;
mod host;
mod native;
mod open;
mod place;
mod printed;
mod spec;
mod tool;
mod user_programs;
pub mod worker;

pub use cache::Cache;
pub use driver::{Limits, Processor};
pub use error::{BadTable, NoHello, Unavailable, UnknownProcessor};
pub use guard::{Guard, Scratch};
pub use host::Host;
pub use native::Exported;
pub use spec::Spec;
pub use tool::output as tool_output;
pub use xmlassay_abi::HEADER;
