//! The documents that put code points to a parser, and what it should deliver of them.
//!
//! Every code point stands between two letters. That keeps it from forming markup or a line end with
//! its neighbour, and from being dropped as white space or as a byte order mark.

use std::{fmt::Write, ops::Range};

use xmlassay_generate::Sample;

use super::{
    Context, Encoding, Lane, Version,
    rules::{Rule, Rules},
};
use crate::Origin;

impl Lane {
    /// Adds a document that holds each of `codes` to `bytes`.
    pub(super) fn write(&self, codes: Range<u32>, bytes: &mut Vec<u8>) {
        let is = |c: char| codes.start == u32::from(c);
        let (open, before, after, close) = match self.context {
            Context::NameStart => ("<r>", "<", "x/>", "</r>"),
            Context::NameChar if is(':') => ("<r xmlns:x=\"urn:x\">", "<x", "x/>", "</r>"),
            Context::NameChar => ("<r>", "<x", "x/>", "</r>"),
            Context::Text => ("<r>x", "", "x", "</r>"),
            Context::AttributeValue if is('"') => ("<r a='x", "", "x", "'/>"),
            Context::AttributeValue => ("<r a=\"x", "", "x", "\"/>"),
            Context::Comment => ("<r><!--x", "", "x", "--></r>"),
            Context::CharRef => ("<r>x", "&#x", ";x", "</r>"),
        };
        let mut out = Writer { bytes, encoding: self.encoding };
        if self.encoding == Encoding::Utf16 {
            out.code(0xFEFF);
        }
        if self.version == Version::Xml11 {
            out.ascii("<?xml version=\"1.1\"?>");
        }
        out.ascii(open);
        for code in codes {
            out.ascii(before);
            match self.context {
                Context::CharRef => write!(out, "{code:X}").expect("a vector takes anything"),
                _ => out.code(code),
            }
            out.ascii(after);
        }
        out.ascii(close);
    }

    /// The document for `codes`, as a format that any printf(1) turns back into it.
    pub(crate) fn printable(&self, codes: Range<u32>) -> String {
        let mut bytes = Vec::new();
        self.write(codes, &mut bytes);
        let shown = |byte: u8| match byte {
            b' '..=b'~' if !b"%\\'".contains(&byte) => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        bytes.into_iter().map(shown).collect()
    }
}

/// A document as the run file keeps it, where each backslash begins three octal digits.
pub fn origin_of(printable: &str) -> Origin {
    let mut pieces = printable.split('\\');
    let mut document = Vec::from(pieces.next().unwrap_or_default());
    for (digits, rest) in pieces.filter_map(|it| it.split_at_checked(3)) {
        document.extend(u8::from_str_radix(digits, 8).into_iter().chain(rest.bytes()));
    }
    Origin::Sample(Sample::from(document).into())
}

impl Rules {
    /// What a parser that takes each of `codes` as data delivers, as a `DeliverySink` joins it.
    pub fn delivery(&self, codes: Range<u32>) -> String {
        let (open, before) = match self.lane.context {
            Context::NameStart => ("r", " "),
            Context::NameChar => ("r", " x"),
            _ => ("x", ""),
        };
        let mut delivery = String::from(open);
        for code in codes {
            if let Rule::Allowed(c) | Rule::Markup(c) = self.of(code) {
                delivery.push_str(before);
                delivery.extend([c, 'x']);
            }
        }
        delivery
    }
}

struct Writer<'a> {
    bytes: &'a mut Vec<u8>,
    encoding: Encoding,
}

impl Writer<'_> {
    fn ascii(&mut self, text: &str) {
        match self.encoding {
            Encoding::Utf8 => self.bytes.extend_from_slice(text.as_bytes()),
            Encoding::Utf16 => self.bytes.extend(text.bytes().flat_map(|byte| [byte, 0])),
        }
    }

    /// A surrogate is written as the encoding would write it if it were a character.
    fn code(&mut self, code: u32) {
        match (self.encoding, char::from_u32(code)) {
            (Encoding::Utf8, Some(c)) => self.bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            (Encoding::Utf8, None) => self.bytes.extend(
                [0xE0 | code >> 12, 0x80 | code >> 6 & 0x3F, 0x80 | code & 0x3F].map(|it| it as u8),
            ),
            (Encoding::Utf16, Some(c)) => {
                self.bytes
                    .extend(c.encode_utf16(&mut [0; 2]).iter().flat_map(|it| it.to_le_bytes()));
            }
            (Encoding::Utf16, None) => self.bytes.extend((code as u16).to_le_bytes()),
        }
    }
}

impl Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.ascii(text);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Context::*, Encoding::*, *};

    #[test]
    fn any_code_point_can_be_written_and_shown() {
        for (encoding, context, code, document) in [
            (Utf8, Text, 0xDFFF, r"<r>x\355\277\277x</r>"),
            (Utf8, Text, 0x25, r"<r>x\045x</r>"),
            (Utf8, CharRef, 0xD800, "<r>x&#xD800;x</r>"),
            (Utf8, AttributeValue, 0x22, r#"<r a=\047x"x\047/>"#),
            (Utf16, Text, 0xD801, r"\377\376<\000r\000>\000x\000\001\330x\000<\000/\000r\000>\000"),
        ] {
            let lane = Lane { version: Version::Xml10, encoding, context };
            assert_eq!(lane.printable(code..code + 1), document);
        }
    }
}
