//! The default parser: XML 1.0, fifth edition, with namespaces and the internal subset.
//!
//! It reads nothing but the text that it is given. `docs/feeds-internals.md` has the measurements
//! that ruled out the existing parsers.

mod content;
mod cursor;
mod declaration;
mod dtd;
mod entities;
mod listener;
mod namespaces;
mod source;
mod tag;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use xmlassay_events::{Event, Position, Sink};

use self::{cursor::Cursor, dtd::Dtd, entities::Entities, namespaces::Namespaces};
pub use self::{
    cursor::{forbidden_runs, is_char, is_space, trim},
    declaration::Declaration,
    listener::{Listener, Patch, elements_with_cdata},
    namespaces::{XML, unbound_prefix},
    source::Source,
};
use crate::base::locator::Locator;

#[derive(Debug)]
pub struct Error {
    /// Where the faulty construct starts, in bytes.
    pub offset: usize,
    pub fault: Fault,
}

/// Why a document was rejected. The causes that deserve their own advice stand apart.
#[derive(Debug)]
pub enum Fault {
    Syntax(String),
    BareAmpersand,
    /// A `<` in text that is no start of a mistyped tag either.
    BareLessThan,
    UndefinedEntity(String),
    ForbiddenCharacter(char),
    /// An `&#` that no number and `;` follow.
    MalformedReference,
    /// A reference to a surrogate, or to a number beyond Unicode.
    NoSuchCharacter,
    /// More than comments and the like follows the root element.
    AfterRoot,
    /// The text ends inside what is named.
    Truncated(String),
    Limit(String),
}

type Result<T = ()> = std::result::Result<T, Box<Error>>;

impl Fault {
    fn at<T>(self, offset: usize) -> Result<T> {
        Err(Box::new(Error { offset, fault: self }))
    }
}

fn syntax<T>(offset: usize, complaint: impl Into<String>) -> Result<T> {
    Fault::Syntax(complaint.into()).at(offset)
}

/// Reports the document to `sink`, up to its first fatal error.
///
/// A prefix that is not declared is no fatal error: the name is reported with no URI.
pub fn parse(text: &str, sink: &mut impl Sink) -> Result {
    // Stopping short of the first forbidden character spares every production the check.
    let forbidden = forbidden_runs(text).next();
    let end = forbidden.as_ref().map_or(text.len(), |(run, _)| run.start);
    let result = read(&Source::new(&text[..end]), &mut listener::Plain(sink));
    let reached_end =
        result.as_ref().err().is_none_or(|it| matches!(it.fault, Fault::Truncated(_)));
    match forbidden {
        Some((_, c)) if reached_end => Fault::ForbiddenCharacter(c).at(end),
        _ => result,
    }
}

/// Like [`parse`], for a sink that hears more and may mend faults, and for a source from which the
/// [`forbidden_runs`] have been cut. Positions are in the whole, and offsets in what was kept.
pub fn read(source: &Source, sink: &mut impl Listener) -> Result {
    let text = source.text();
    let mut parser = Parser {
        sink,
        source,
        locator: Locator::new(source.whole),
        entities: Entities::default(),
        dtd: Dtd::default(),
        namespaces: Namespaces::default(),
        open: Vec::new(),
        open_names: String::new(),
        has_carriage_returns: memchr::memchr(b'\r', text.as_bytes()).is_some(),
    };
    parser.document(&mut Cursor::new(text)).or_else(|error| {
        // Markup that fails after the last `>` of the text fails because the rest is missing.
        let tail = text.rfind('>').map_or(0, |at| at + 1);
        let is_markup = !matches!(
            error.fault,
            Fault::UndefinedEntity(_)
                | Fault::ForbiddenCharacter(_)
                | Fault::Truncated(_)
                | Fault::Limit(_)
        );
        let is_cut = is_markup
            && error.offset >= tail
            && (!parser.open.is_empty() || text[tail..].trim_start().starts_with('<'));
        if is_cut { parser.unclosed(error.offset) } else { Err(error) }
    })
}

struct Parser<'a, S> {
    sink: &'a mut S,
    source: &'a Source<'a>,
    locator: Locator<'a>,
    entities: Entities,
    dtd: Dtd,
    namespaces: Namespaces,
    open: Vec<tag::OpenElement>,
    /// The names of the open elements, one after another.
    open_names: String,
    has_carriage_returns: bool,
}

impl<S: Listener> Parser<'_, S> {
    fn document(&mut self, cursor: &mut Cursor) -> Result {
        let declaration = Declaration::read(cursor)?;
        self.entities.standalone = declaration.is_some_and(|it| it.standalone);
        self.misc(cursor)?;
        if cursor.sees("<!DOCTYPE") {
            self.doctype(cursor)?;
            self.misc(cursor)?;
        }
        if cursor.at_end() {
            return Fault::Truncated("the prolog, before any element".into()).at(cursor.offset);
        }
        if !cursor.sees("<") {
            return syntax(cursor.offset, "there is text before the root element");
        }
        self.root(cursor)?;
        self.misc(cursor)?;
        if !cursor.at_end() {
            let error = Error { offset: cursor.offset, fault: Fault::AfterRoot };
            self.mend(error.into(), cursor)?;
        }
        Ok(())
    }

    /// The comments, processing instructions and space that may surround the root element.
    fn misc(&mut self, cursor: &mut Cursor) -> Result {
        loop {
            cursor.skip_space();
            if cursor.sees("<!--") {
                self.comment(cursor)?;
            } else if cursor.sees("<?") {
                self.processing_instruction(cursor)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Steps over a fault if the sink has a text to stand in for it. One in an entity is final,
    /// since it would come again with every reference.
    #[cold]
    fn mend(&mut self, error: Box<Error>, cursor: &mut Cursor) -> Result<String> {
        let patch = self.entities.origin().is_none().then(|| self.sink.mend(&error));
        let Some(Patch { length, text }) = patch.flatten() else { return Err(error) };
        cursor.offset = error.offset + length;
        Ok(text)
    }

    /// Turns CR LF and CR into LF. In an entity, a CR came from a character reference and stays.
    #[inline]
    fn normalize_lines<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.has_carriage_returns && self.entities.origin().is_none() {
            with_line_feeds(text)
        } else {
            text.into()
        }
    }

    /// The sink, and a way for it to find the position of an offset. What comes from an entity is
    /// placed at the reference to it.
    #[inline]
    fn sink_at(&mut self, offset: usize) -> (&mut S, impl FnOnce() -> Position) {
        let Self { sink, source, locator, entities, .. } = self;
        (sink, move || {
            locator.position(source.offset_in_whole(entities.origin().unwrap_or(offset)))
        })
    }

    fn position(&mut self, offset: usize) -> Position {
        self.sink_at(offset).1()
    }

    fn emit(&mut self, event: Event, offset: usize) {
        let (sink, position) = self.sink_at(offset);
        sink.event(event, Some(position()));
    }
}

fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let (mut normal, mut next) = (String::new(), 0);
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        normal.reserve(text.len() - next);
        normal += &text[next..at];
        next = at + 1;
        if !text[next..].starts_with('\n') {
            normal.push('\n');
        }
    }
    if next == 0 { text.into() } else { (normal + &text[next..]).into() }
}
