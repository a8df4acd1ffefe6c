//! Text for the parsers that take no bytes.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, mem};
use xmlassay_text::declared_encoding;

/// The bytes never became text, so the parser has no say: see `Status::Unsupported`.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this parser takes only text, and the bytes cannot be decoded as {0}")]
pub struct Undecodable(String);

/// Decodes by the byte order mark, or else by the XML declaration, or else as UTF-8.
///
/// The mark stays, as it does in `fs::read_to_string`. A parser that skips one itself would
/// otherwise take a U+FEFF of the content for it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Undecodable> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.name());
    let label = marked.or_else(|| declared_encoding(bytes)).unwrap_or("UTF-8");
    let text = match label.to_ascii_uppercase().as_str() {
        // encoding_rs follows browsers, which read these two as windows-1252.
        "ISO-8859-1" => Some(mem::decode_latin1(bytes)),
        "US-ASCII" => bytes.is_ascii().then(|| mem::decode_latin1(bytes)),
        _ => Encoding::for_label(label.as_bytes())
            // A declaration that reads as ASCII is not in UTF-16, whatever it says.
            .filter(|encoding| marked.is_some() || ![UTF_16BE, UTF_16LE].contains(encoding))
            .and_then(|it| it.decode_without_bom_handling_and_without_replacement(bytes)),
    };
    text.ok_or_else(|| Undecodable(label.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mark_outranks_the_declaration_and_stays() {
        assert_eq!(decode(b"\xFF\xFE<\0\xE9\0").unwrap(), "\u{FEFF}<é");
        let text = "\u{FEFF}<?xml version='1.0' encoding='koi8-r'?>é";
        assert_eq!(decode(text.as_bytes()).unwrap(), text);
    }

    #[test]
    fn only_a_declaration_names_the_encoding() {
        assert!(decode(b"<?xml\nencoding = \"iso-8859-1\"?>\x85").unwrap().ends_with('\u{85}'));
        assert!(decode("<?xml-x encoding='latin1'?>é".as_bytes()).unwrap().ends_with(">é"));
        assert!(decode("<?xml ?><a encoding='latin1'>é".as_bytes()).unwrap().ends_with(">é"));
    }

    #[test]
    fn nothing_is_replaced_or_guessed() {
        let refused = |bytes| decode(bytes).unwrap_err().0;
        assert_eq!(refused(b"<a>\xE9</a>"), "UTF-8");
        assert_eq!(refused(b"<?xml encoding='us-ascii'?>\xE9"), "us-ascii");
        assert_eq!(refused(b"<?xml encoding='x-y'?><a/>"), "x-y");
        assert_eq!(refused(b"<?xml encoding='UTF-16'?><a />"), "UTF-16");
    }
}
