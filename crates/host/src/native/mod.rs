//! Shims in C and C++, which are compiled against the very library under test.

mod build;
mod compile;
mod deb;
mod export;
pub mod header_only;
mod headers;
mod interface;
pub mod library;
mod memo;
pub mod package;
mod search;
mod shared;
mod system;

pub use build::Build;
use build::Code;
pub use compile::{Binding, shim};
pub use export::{Exported, export};
pub use interface::interface;
pub use library::{SharedLibrary, describe, exported_functions};
