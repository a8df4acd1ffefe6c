//! Validates feeds. It does no I/O.
//!
//! Bytes are decoded, a parser turns the text into events, and the dispatcher holds each element
//! to the rules that its parent names for it. The rules report to one log, which becomes the
//! [`Report`]. `docs/feeds-internals.md` gives the layers, and shows how to add a rule.
//!
//! ```
//! use xmlassay_feed::{Options, validate};
//!
//! let report = validate(b"<rss version='2.0'/>", &Options::default());
//! assert_eq!(report.findings[0].first().text, "`rss` has no `channel`");
//! ```

mod base;
mod consistency;
mod decode;
pub mod directories;
mod engine;
#[cfg(test)]
mod examples;
mod extensions;
mod external_parser;
mod formats;
mod gather;
pub mod json;
mod json_feed;
pub mod links;
mod locate;
mod malformed;
pub mod messages;
mod parse;
pub mod previous;
mod remarks;
mod report;
mod rulebook;
pub mod summary;
pub mod transport;
mod validate;
mod values;
mod xml;

pub use crate::{
    base::{
        Example, Finding, ItemName, Level, Message, Occurrence, Options, Profile, Secrets,
        contents, limits,
    },
    decode::FeedBytes,
    engine::Format,
    external_parser::{ExternalParser, ParserFailure, UnfitParser},
    malformed::{is_feed, not_feed::is_binary},
    parse::parse,
    remarks::Remarks,
    report::Report,
    validate::{declared_encoding, validate},
};
