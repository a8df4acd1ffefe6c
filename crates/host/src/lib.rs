//! Gets parsers running, each in confined worker processes, and keeps their faults to one document.
//!
//! [`Processor`] is the driver's end. [`worker`] is the other end for shims behind the C ABI.

mod cache;
mod driver;
mod files;
mod foreign;
mod guard;
mod last_words;
mod native;
mod open;
mod registry;
mod spec;
pub mod worker;

pub use cache::Cache;
pub use driver::{Limits, Processor};
pub use files::{check_replaceable, is_same_file, sha256, update_atomically, write_atomically};
pub use guard::Scratch;
pub use native::{Exported, export};
pub use open::{Unavailable, open};
pub use registry::{BUILT_IN, SHIMS};
pub use spec::Spec;
pub use worker::BadTable;
pub use xmlassay_abi::HEADER;
