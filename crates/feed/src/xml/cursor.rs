//! The small productions that every part of the grammar reads.

use std::{iter, ops::Range};

use super::{Fault, Result, syntax};
use crate::base::{
    ascii::{self, Set},
    limits,
};

static SPACE: Set = Set::of(" \t\n\r");
static ASCII_IN_NAME: Set = Set::alphanumeric_and(":_-.");

pub struct Cursor<'a> {
    text: &'a str,
    pub offset: usize,
}

pub enum Reference<'a> {
    Character(char),
    Entity(&'a str),
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.offset).copied()
    }

    pub fn at_end(&self) -> bool {
        self.offset == self.text.len()
    }

    #[inline]
    pub fn sees(&self, literal: &str) -> bool {
        self.text.as_bytes()[self.offset..].starts_with(literal.as_bytes())
    }

    #[inline]
    pub fn eat(&mut self, literal: &str) -> bool {
        let found = self.sees(literal);
        if found {
            self.offset += literal.len();
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, literal: &str) -> Result {
        if self.eat(literal) { Ok(()) } else { self.missed(literal) }
    }

    #[cold]
    fn missed(&self, literal: &str) -> Result {
        self.expected(&format!("`{literal}`"))
    }

    #[cold]
    pub fn expected<T>(&self, what: &str) -> Result<T> {
        match self.rest().chars().next() {
            None => Fault::Truncated("the middle of some markup".into()).at(self.offset),
            Some(c) if is_space(c) => {
                syntax(self.offset, format!("expected {what}, found a space"))
            }
            Some(c) => syntax(self.offset, format!("expected {what}, found `{c}`")),
        }
    }

    #[inline]
    pub fn take(&mut self, length: usize) -> &'a str {
        self.offset += length;
        &self.text[self.offset - length..self.offset]
    }

    #[inline]
    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.offset]
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        self.take(rest.find(|c| !wanted(c)).unwrap_or(rest.len()))
    }

    /// Reads up to `end` and past it, for the construct `what` that began at `start`.
    #[inline]
    pub fn until(&mut self, end: &str, what: &str, start: usize) -> Result<&'a str> {
        let rest = self.rest().as_bytes();
        let end = end.as_bytes();
        let found = memchr::memchr_iter(end[0], rest).find(|&at| rest[at..].starts_with(end));
        let Some(length) = found else {
            return Fault::Truncated(format!("{what} that is never closed")).at(start);
        };
        let inside = self.take(length);
        self.offset += end.len();
        Ok(inside)
    }

    /// Says whether there was any.
    #[inline]
    pub fn skip_space(&mut self) -> bool {
        let rest = &self.text.as_bytes()[self.offset..];
        let length = rest.iter().take_while(|&&byte| SPACE.has(byte)).count();
        self.offset += length;
        length > 0
    }

    pub fn space(&mut self) -> Result {
        if self.skip_space() { Ok(()) } else { self.expected("a space") }
    }

    pub fn equals(&mut self) -> Result {
        self.skip_space();
        self.expect("=")?;
        self.skip_space();
        Ok(())
    }

    #[inline]
    pub fn name(&mut self) -> Result<&'a str> {
        if self.rest().starts_with(is_name_start) { self.token() } else { self.expected("a name") }
    }

    /// An `Nmtoken`.
    pub fn token(&mut self) -> Result<&'a str> {
        let start = self.offset;
        self.offset += ASCII_IN_NAME.split_after(self.rest()).0.len();
        if self.peek().is_some_and(|byte| !byte.is_ascii()) {
            self.take_while(is_name_char);
        }
        match self.since(start) {
            "" => self.expected("a name"),
            long if long.len() > limits::NAME => {
                Fault::Limit(format!("a name is longer than {} bytes", limits::NAME)).at(start)
            }
            token => Ok(token),
        }
    }

    pub fn sees_quote(&self) -> bool {
        matches!(self.peek(), Some(b'"' | b'\''))
    }

    /// Reads a quoted literal, and gives a cursor over its inside that keeps these offsets.
    pub fn quoted(&mut self) -> Result<Self> {
        if !self.sees_quote() {
            return self.expected("a value in quotes");
        }
        let start = self.offset;
        let quote = self.take(1);
        self.until(quote, "a quoted value", start)?;
        Ok(Self { text: &self.text[..self.offset - 1], offset: start + 1 })
    }

    /// Reads a reference to one of the entities that need no declaration, if one comes next.
    #[inline]
    pub fn predefined(&mut self) -> Option<&'static str> {
        let (length, text) = match self.text.as_bytes()[self.offset..] {
            [b'&', b'l', b't', b';', ..] => (4, "<"),
            [b'&', b'g', b't', b';', ..] => (4, ">"),
            [b'&', b'a', b'm', b'p', b';', ..] => (5, "&"),
            [b'&', b'a', b'p', b'o', b's', b';', ..] => (6, "'"),
            [b'&', b'q', b'u', b'o', b't', b';', ..] => (6, "\""),
            _ => return None,
        };
        self.offset += length;
        Some(text)
    }

    /// Reads from an `&` to its `;`.
    pub fn reference(&mut self) -> Result<Reference<'a>> {
        let start = self.offset;
        self.expect("&")?;
        if !self.eat("#") {
            return match self.name() {
                Ok(name) if self.eat(";") => Ok(Reference::Entity(name)),
                _ => Fault::BareAmpersand.at(start),
            };
        }
        let radix = if self.eat("x") { 16 } else { 10 };
        let digits = self.take_while(|c| c.is_digit(radix));
        if digits.is_empty() || !self.eat(";") {
            return Fault::MalformedReference.at(start);
        }
        match u32::from_str_radix(digits, radix).ok().and_then(char::from_u32) {
            Some(c) if is_char(c) => Ok(Reference::Character(c)),
            Some(c) => Fault::ForbiddenCharacter(c).at(start),
            None => Fault::NoSuchCharacter.at(start),
        }
    }
}

pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '\r')
}

/// The text without the space around it.
#[inline]
pub fn trim(text: &str) -> &str {
    let is_kept = |byte: u8| !is_space(byte.into());
    let end = text.bytes().rposition(is_kept).map_or(0, |last| last + 1);
    &text[text.bytes().position(is_kept).unwrap_or(0)..end]
}

pub fn is_char(c: char) -> bool {
    (c >= ' ' || is_space(c)) && !matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

/// Each run of one character that XML does not allow.
pub fn forbidden_runs(text: &str) -> impl Iterator<Item = (Range<usize>, char)> {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + allowed_prefix(&text[end..]);
        let c = text[start..].chars().next()?;
        end = text.len() - text[start..].trim_start_matches(c).len();
        Some((start..end, c))
    })
}

/// The length of the longest prefix that holds only characters which XML allows.
fn allowed_prefix(text: &str) -> usize {
    // U+FFFE and U+FFFF begin with 0xEF.
    let suspect = |b: u8| (b < b' ') & (b != b'\n') & (b != b'\r') & (b != b'\t') | (b == 0xEF);
    let mut start = 0;
    while let Some(at) = ascii::find(&text.as_bytes()[start..], suspect).map(|it| start + it) {
        if !text[at..].starts_with(is_char) {
            return at;
        }
        start = at + 1;
    }
    text.len()
}

#[inline]
pub fn is_name_start(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic() || matches!(c, ':' | '_');
    }
    matches!(c, '\u{C0}'..='\u{D6}' | '\u{D8}'..='\u{F6}' | '\u{F8}'..='\u{2FF}'
            | '\u{370}'..='\u{37D}' | '\u{37F}'..='\u{1FFF}' | '\u{200C}'..='\u{200D}'
            | '\u{2070}'..='\u{218F}' | '\u{2C00}'..='\u{2FEF}' | '\u{3001}'..='\u{D7FF}'
            | '\u{F900}'..='\u{FDCF}' | '\u{FDF0}'..='\u{FFFD}' | '\u{10000}'..='\u{EFFFF}')
}

fn is_name_char(c: char) -> bool {
    if c.is_ascii() {
        return ASCII_IN_NAME.has(c as u8);
    }
    is_name_start(c) || matches!(c, '\u{B7}' | '\u{300}'..='\u{36F}' | '\u{203F}'..='\u{2040}')
}
