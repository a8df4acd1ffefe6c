//! Gets parsers running, each in confined worker processes, and keeps their faults to one document.
//!
//! [`Processor`] is the driver's end. [`worker`] is the other end for shims behind the C ABI.

mod cache;
mod driver;
mod foreign;
mod guard;
mod native;
mod open;
mod printed;
mod registry;
mod spec;
pub mod worker;

pub use cache::Cache;
pub use driver::{Limits, Processor};
pub use guard::Scratch;
pub use native::{Exported, export};
pub use open::{Unavailable, open};
pub use registry::{BUILT_IN, SHIMS};
pub use spec::Spec;
pub use worker::BadTable;
pub use xmlassay_abi::HEADER;
