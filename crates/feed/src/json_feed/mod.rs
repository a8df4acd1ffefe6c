//! JSON Feed 1.0 and 1.1.
//!
//! One pass holds the text to JSON's syntax. A second walks it beside the table in `rules`, and
//! gives each value to the same checks that the XML formats use.

mod gather;
mod names;
mod raw;
mod recognition;
mod rules;
mod shape;
mod surroundings;
mod syntax;
#[cfg(test)]
mod tests;

use encoding_rs::Encoding;

pub use self::recognition::{is_feed, start};
use self::{recognition::NotJsonFeed, shape::Walker};
use crate::{
    base::{Message, locator::START},
    decode::{self, Decoded},
    engine::{Dispatcher, Format},
    malformed::{self, Flaw},
};

pub static FORMAT: Format = Format {
    name: "JSON Feed",
    media_type: "application/feed+json",
    other_media_types: &["application/json"],
};

pub static MESSAGES: &[&[&Message]] = &[
    recognition::MESSAGES,
    surroundings::MESSAGES,
    syntax::MESSAGES,
    shape::MESSAGES,
    names::MESSAGES,
    rules::MESSAGES,
];

pub fn is_json(bytes: &[u8]) -> bool {
    /// Room for a script's warnings before the feed.
    const HEAD: usize = 16 << 10;
    start(&decode(&bytes[..bytes.len().min(HEAD)]).text).is_some()
}

/// RFC 8259 gives JSON no charset, so the server's has no say.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    decode::unicode(bytes, &syntax::NotUnicode)
}

/// Validates the dispatcher's source, whose first bytes showed the `marked` encoding.
pub fn read(dispatcher: &mut Dispatcher, marked: Option<&'static Encoding>) {
    let text = dispatcher.source();
    let json = &text[start(text).unwrap_or(0)..];
    let is_feed = recognition::may_be_feed(json);
    if is_feed {
        dispatcher.set_format(&FORMAT);
        syntax::check_encoding(&mut dispatcher.context().at(Some(START)), marked);
    }
    malformed::report(dispatcher, surroundings::before(&text[..text.len() - json.len()]));
    match syntax::check(dispatcher, json) {
        Err(flaw) => flaw.stop(dispatcher),
        Ok(root) if !is_feed => {
            Flaw::new(&NotJsonFeed).at(raw::offset(root, text)).stop(dispatcher)
        }
        Ok(root) => {
            let end = raw::offset(root, text) + root.get().len();
            match surroundings::after(text, end) {
                Err(flaw) => return flaw.stop(dispatcher),
                Ok(flaw) => malformed::report(dispatcher, flaw),
            }
            Walker::new(dispatcher).root(root, &rules::FEED);
        }
    }
}
