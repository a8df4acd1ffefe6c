//! Small things about text that both halves of xmlassay need.

mod declaration;
mod plain;
mod saved;
mod suggest;
mod words;

pub use declaration::declared_encoding;
pub use plain::Plain;
pub use saved::{NotUtf8, odd_space, utf8};
pub use suggest::did_you_mean;
pub use words::{counted, number, percent, shorten, some_of};
