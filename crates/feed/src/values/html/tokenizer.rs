//! Reads tags in any form that HTML allows, and has each one judged.

use html5gum::{Emitter, Error, State, Tokenizer};

use super::{BrokenTag, attribute, escaping::less_than, tag};
use crate::engine::Context;

/// Judges tags as it is driven. It yields each offset from which a new tokenizer would read
/// on in the same way.
pub fn tokenize<'c>(cx: &'c mut Context, html: &'c str) -> impl Iterator<Item = usize> {
    Tokenizer::new_with_emitter(html, Tags::new(cx, html)).flatten()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Start,
    End,
}

/// Receives tokens, and keeps nothing but the tag that is being read.
struct Tags<'c, 'a> {
    cx: &'c mut Context<'a>,
    html: &'c str,
    /// How far the tokenizer has read.
    offset: usize,
    /// The tag that is being read, and where it starts.
    open: Option<Side>,
    start: usize,
    /// The first thing that is wrong with it.
    complaint: Option<&'static str>,
    is_self_closing: bool,
    name: Vec<u8>,
    last_start: Vec<u8>,
    attribute: Vec<u8>,
    value: Vec<u8>,
    /// How many `svg` and `math` elements are open. Their content is not HTML.
    foreign: usize,
    /// The end of the tag that has just been read, if ordinary HTML follows it.
    end: Option<usize>,
}

impl<'c, 'a> Tags<'c, 'a> {
    fn new(cx: &'c mut Context<'a>, html: &'c str) -> Self {
        let [name, last_start, attribute, value] = Default::default();
        Self {
            cx,
            html,
            offset: 0,
            open: None,
            start: 0,
            complaint: None,
            is_self_closing: false,
            name,
            last_start,
            attribute,
            value,
            foreign: 0,
            end: None,
        }
    }

    fn begin(&mut self, side: Side) {
        self.open = Some(side);
        let read = self.html.as_bytes().get(..self.offset).unwrap_or_default();
        self.start = memchr::memrchr(b'<', read).unwrap_or_default();
        self.is_self_closing = false;
        self.name.clear();
    }

    /// The tag as it is written.
    fn written(&self) -> &'c str {
        self.html.get(self.start..self.offset.min(self.html.len())).unwrap_or_default()
    }

    fn report_complaint(&mut self) {
        if let Some(complaint) = self.complaint.take() {
            // After a missing quote, the tag runs on through the text that follows it.
            let written = self.written().split_inclusive('>').next().unwrap_or_default();
            let escape = less_than(self.cx);
            self.cx.about_value(written).noting(&escape).report_with(&BrokenTag, complaint);
        }
    }

    fn finish_attribute(&mut self) {
        // A script is reported as a whole.
        if !self.attribute.is_empty() && self.name != b"script" {
            attribute(self.cx, as_text(&self.attribute), as_text(&self.value));
        }
        self.attribute.clear();
        self.value.clear();
    }

    /// Gives the state in which to read on, unless that is the usual one.
    fn finish_tag(&mut self) -> Option<State> {
        self.finish_attribute();
        self.report_complaint();
        let is_foreign = matches!(&*self.name, b"svg" | b"math");
        if self.open.take() == Some(Side::End) {
            self.foreign = self.foreign.saturating_sub(is_foreign.into());
            return None;
        }
        if self.foreign == 0 || self.name == b"script" {
            let written = self.written();
            tag(&mut self.cx.about_value(written), as_text(&self.name), less_than);
        }
        self.foreign += usize::from(is_foreign && !self.is_self_closing);
        let next = html5gum::naive_next_state(&self.name).filter(|_| self.foreign == 0)?;
        self.last_start.clone_from(&self.name);
        Some(next)
    }
}

/// The tokenizer was given text, and cuts it only at ASCII.
fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

impl Emitter for Tags<'_, '_> {
    type Token = usize;

    fn init_start_tag(&mut self) {
        self.begin(Side::Start);
    }

    fn init_end_tag(&mut self) {
        self.begin(Side::End);
    }

    fn push_tag_name(&mut self, part: &[u8]) {
        self.name.extend_from_slice(part);
    }

    fn set_self_closing(&mut self) {
        self.is_self_closing = true;
    }

    fn init_attribute(&mut self) {
        self.finish_attribute();
    }

    fn push_attribute_name(&mut self, part: &[u8]) {
        self.attribute.extend_from_slice(part);
    }

    fn push_attribute_value(&mut self, part: &[u8]) {
        self.value.extend_from_slice(part);
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        let next = self.finish_tag();
        if next.is_none() && self.foreign == 0 {
            self.end = Some(self.offset);
        }
        next
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.open == Some(Side::End) && self.name == self.last_start
    }

    /// What is wrong between tags is harmless, and looking for it is slow.
    fn should_emit_errors(&mut self) -> bool {
        self.open.is_some()
    }

    fn emit_error(&mut self, error: Error) {
        let complaint = match error {
            Error::EofInTag => "that is never closed",
            Error::UnexpectedCharacterInAttributeName
            | Error::UnexpectedEqualsSignBeforeAttributeName
            | Error::MissingWhitespaceBetweenAttributes => "with a stray quote, `<` or `=`",
            Error::MissingAttributeValue => "with nothing after an `=`",
            Error::EndTagWithAttributes => "that ends an element and has attributes",
            _ => return,
        };
        self.complaint.get_or_insert(complaint);
    }

    fn emit_eof(&mut self) {
        self.report_complaint();
    }

    fn move_position(&mut self, by: isize) {
        self.offset = self.offset.saturating_add_signed(by);
    }

    fn pop_token(&mut self) -> Option<Self::Token> {
        self.end.take()
    }

    fn emit_string(&mut self, _: &[u8]) {}
    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}
    fn init_comment(&mut self) {}
    fn push_comment(&mut self, _: &[u8]) {}
    fn emit_current_comment(&mut self) {}
    fn init_doctype(&mut self) {}
    fn push_doctype_name(&mut self, _: &[u8]) {}
    fn set_force_quirks(&mut self) {}
    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn emit_current_doctype(&mut self) {}
    fn init_processing_instruction(&mut self) {}
    fn push_processing_instruction_target(&mut self, _: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _: &[u8]) {}
    fn emit_current_processing_instruction(&mut self) {}
}
