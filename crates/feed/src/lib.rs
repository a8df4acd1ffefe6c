//! Validates feeds. It does no I/O.
//!
//! Bytes are decoded, a parser turns the text into events, and the dispatcher holds each element
//! to the rules that its parent names for it. The rules report to one log, which becomes the
//! [`Report`]. `docs/feeds-rules.md` gives the layers, and shows how to add a rule.
//!
//! ```
//! use xmlassay_feed::{Options, validate};
//!
//! let report = validate(b"<rss version='2.0'/>", &Options::default());
//! assert_eq!(report.findings[0].text, "`rss` has no `channel`");
//! ```

mod base;
mod decode;
mod engine;
#[cfg(test)]
mod examples;
mod extensions;
mod external_parser;
mod formats;
pub mod json;
mod malformed;
pub mod messages;
mod parse;
mod report;
mod rulebook;
pub mod transport;
mod validate;
mod values;
mod xml;

pub use crate::{
    base::{Example, Finding, Level, Message, Options, Profile, Secrets, limits},
    engine::Format,
    external_parser::{ExternalParser, ParserFailure, UnfitParser},
    parse::parse,
    report::Report,
    validate::validate,
};
