//! What a shim is made of: a [`Shim`] that says how to get its parser running and, for a
//! parser in Rust, a safe way to stand behind the C ABI.

mod decode;
mod extension;
mod host;
mod linked;
mod names;
mod recipe;
pub mod strings;
mod tree;

pub use decode::{Charset, Undecodable, decode, decode_with_cuts};
pub use extension::{Extension, Extensions, Offer};
pub use host::{Host, position};
pub use linked::{Linked, Request, table};
pub use names::{Scope, declaration, qualified};
pub use recipe::{BuildStep, Foreign, Form, Native, Recipe, Shim, Source, UsersParser, Worker};
pub use tree::{Step, walk};
pub use xmlassay_events as events;
