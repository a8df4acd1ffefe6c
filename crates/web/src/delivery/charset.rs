//! Holds the server's `charset` against the feed, and lets the bytes say which of them is wrong.

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use xmlassay_feed::{
    Message,
    transport::{EncodingMismatch, WrongCharset, WrongDeclaration},
};
use xmlassay_text::shorten;

/// How the `charset` differs from what the bytes alone would be read as: a message and its detail.
pub fn disagreement(
    charset: &str,
    bytes: &[u8],
    declared: Option<&str>,
) -> Option<(&'static Message, String)> {
    let mark = Encoding::for_bom(bytes).map(|(it, _)| it);
    let (evidence, own) = match (mark, declared) {
        (Some(marked), _) => ("the byte order mark says", marked.name()),
        (None, Some(declared)) => ("the XML declaration says", declared),
        (None, None) => ("a feed that declares no encoding is taken for", UTF_8.name()),
    };
    if named(charset).is_some() && named(own) == named(charset) {
        return None;
    }
    let is_own_right = mark.is_some() || could_be_in(own, bytes);
    if named(charset).is_none() {
        let message = if is_own_right { &WrongCharset } else { &EncodingMismatch };
        return Some((message, format!("`{charset}`, which is no known encoding")));
    }
    let message = match (is_own_right, mark.is_none() && could_be_in(charset, bytes)) {
        (true, true) if bytes.is_ascii() && declared.is_none() => return None,
        (true, true) if bytes.is_ascii() => &WrongCharset,
        (true, false) => &WrongCharset,
        (false, true) => &WrongDeclaration,
        _ => &EncodingMismatch,
    };
    Some((message, format!("`{charset}`, but {evidence} `{}`", shorten(own, 80))))
}

/// The label `UTF-16` covers both byte orders.
fn named(label: &str) -> Option<&'static Encoding> {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
    Some(if encoding == UTF_16BE { UTF_16LE } else { encoding })
}

fn could_be_in(label: &str, bytes: &[u8]) -> bool {
    let Some(encoding) = named(label) else { return false };
    let is_wide = bytes.iter().take(2).any(|&it| it == 0);
    if is_wide || encoding == UTF_16LE {
        is_wide && encoding == UTF_16LE
    } else if bytes.is_ascii() {
        true
    } else if str::from_utf8(bytes).is_ok() {
        // Text in another encoding is hardly ever sound UTF-8 by chance.
        encoding == UTF_8
    } else {
        !label.to_ascii_lowercase().contains("ascii") && is_sound(encoding, bytes)
    }
}

fn is_sound(encoding: &'static Encoding, mut bytes: &[u8]) -> bool {
    let (mut decoder, mut discarded) = (encoding.new_decoder_without_bom_handling(), [0; 4096]);
    loop {
        match decoder.decode_to_utf8_without_replacement(bytes, &mut discarded, true) {
            (DecoderResult::OutputFull, read, _) => bytes = &bytes[read..],
            (result, ..) => return result == DecoderResult::InputEmpty,
        }
    }
}
