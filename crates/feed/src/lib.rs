//! Validates feeds. It does no I/O.
//!
//! Bytes are decoded, a parser turns the text into events, and the dispatcher holds each element
//! to the rules that its parent names for it. The rules report to one log, which becomes the
//! [`Report`]. `docs/feeds-rules.md` shows how to add a rule.
//!
//! ```
//! use xmlassay_feed::{Options, validate};
//!
//! let report = validate(b"<rss version='2.0'/>", &Options::default());
//! assert_eq!(report.findings[0].text, "`rss` has no `channel`");
//! ```

mod accidents;
mod context;
mod decode;
mod dispatch;
mod doctype;
mod element;
#[cfg(test)]
mod examples;
mod extensions;
mod formats;
pub mod limits;
mod locator;
mod log;
mod message;
mod namespace;
mod options;
mod report;
mod rule;
mod secrets;
mod structure;
pub mod transport;
mod values;
mod vocabulary;
mod xml;

use std::{borrow::Cow, convert::Infallible};

use crate::{
    accidents::Stop,
    locator::{Locator, START},
};
pub use crate::{
    dispatch::Dispatcher,
    formats::Format,
    message::{Example, Level, Message},
    options::{Options, Profile},
    report::{Finding, Report},
    secrets::Secrets,
};

/// The messages that belong to no format and no kind of value.
static MESSAGES: &[&[&Message]] = &[
    accidents::MESSAGES,
    decode::MESSAGES,
    doctype::MESSAGES,
    namespace::MESSAGES,
    structure::MESSAGES,
    transport::MESSAGES,
];

/// Validates a feed with the default parser.
pub fn validate<'a>(bytes: &'a [u8], options: &Options) -> Report<'a> {
    let Ok(report) = validate_with(bytes, options, |new_sink| {
        let mut dispatcher = new_sink();
        let text = dispatcher.source();
        if let Err(error) = xml::parse(text, &mut dispatcher) {
            let (message, detail) = accidents::name(error.fault);
            dispatcher.stop(message, &detail, Some(Locator::new(text).position(error.offset)));
        }
        Ok::<_, Infallible>(dispatcher)
    });
    report
}

/// Validates a feed with another parser.
///
/// `parse` runs it on the same bytes, with namespaces on, into a sink from the function that it is
/// given, and returns that sink. It is not called for bytes that are plainly not XML.
pub fn validate_with<'a, E>(
    bytes: &'a [u8],
    options: &Options,
    parse: impl for<'t> FnOnce(&dyn Fn() -> Dispatcher<'t>) -> Result<Dispatcher<'t>, E>,
) -> Result<Report<'a>, E> {
    let decode::Decoded { text, is_text, stop } = decode::decode(bytes, options.charset.as_deref());
    let declaration = xml::Declaration::of(&text);
    let new_sink = || {
        let mut dispatcher = Dispatcher::new(&text, options);
        if let Some(declaration) = declaration {
            decode::check_declaration(&mut dispatcher.context().at(Some(START)), declaration);
        }
        dispatcher
    };
    let dispatcher = match accidents::foresee(&text).filter(|_| is_text).or(stop) {
        Some(Stop { message, detail, offset }) => {
            let mut dispatcher = new_sink();
            dispatcher.stop(message, &detail, offset.map(|it| Locator::new(&text).position(it)));
            dispatcher
        }
        None => parse(&new_sink)?,
    };
    let state = dispatcher.finish();
    let mut findings = state.log.into_findings();
    report::place(&mut findings, &text);
    let declared_encoding = declaration.and_then(|it| it.encoding).map(Into::into);
    let text = match options.secrets.hide(&text) {
        Cow::Owned(hidden) => hidden.into(),
        Cow::Borrowed(_) => text,
    };
    let is_well_formed = !state.is_malformed;
    Ok(Report { findings, text, format: state.format, declared_encoding, is_well_formed })
}
