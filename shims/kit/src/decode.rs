//! Text for the parsers that take no bytes. No shim or worker decodes in any other way.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252, mem};
use xmlassay_text::declared_encoding;

const MARK: char = '\u{FEFF}';

/// The bytes never became text, so the parser has no say: see `Status::Unsupported`.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this parser takes only text, and the bytes cannot be decoded as {0}")]
pub struct Undecodable(String);

/// An encoding. encoding_rs follows browsers, which take the first two for windows-1252.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    Latin1,
    Other(&'static Encoding),
}

impl Charset {
    /// The one that a declaration names, which was itself read as ASCII.
    pub fn declared_as(label: &str) -> Option<Self> {
        let label = Some(label.to_ascii_lowercase()).filter(|it| is_encoding_name(it))?;
        let encoding = Encoding::for_label(label.as_bytes())?;
        if encoding != WINDOWS_1252 || label.contains("1252") {
            return (encoding.output_encoding() == encoding).then_some(Self::Other(encoding));
        }
        let is_ascii = label.contains("ascii") || label.starts_with("ansi");
        Some(if is_ascii { Self::Ascii } else { Self::Latin1 })
    }

    pub fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        match self {
            Self::Ascii => bytes.is_ascii().then(|| mem::decode_latin1(bytes)),
            Self::Latin1 => Some(mem::decode_latin1(bytes)),
            Self::Other(it) => it.decode_without_bom_handling_and_without_replacement(bytes),
        }
    }

    /// How many whole characters lie before each cut.
    fn characters_before(self, bytes: &[u8], cuts: &[u32]) -> Vec<usize> {
        let Self::Other(encoding) = self else {
            return cuts.iter().map(|&cut| cut as usize).collect();
        };
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let (mut start, mut count) = (0, 0);
        let before = |&cut: &u32| {
            let chunk = &bytes[start..cut as usize];
            let room = decoder.max_utf8_buffer_length(chunk.len()).expect("a document is small");
            let mut text = String::with_capacity(room);
            _ = decoder.decode_to_string(chunk, &mut text, false);
            (start, count) = (cut as usize, count + text.chars().count());
            count
        };
        cuts.iter().map(before).collect()
    }
}

/// Decodes by the byte order mark, or else by the XML declaration, or else as UTF-8.
///
/// The mark goes, unless a U+FEFF follows it, which a parser that skips a mark would take for one.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Undecodable> {
    Ok(decode_with_cuts(bytes, &[])?.0)
}

/// Like [`decode`], with the cuts moved to the start of the character that each falls in.
pub fn decode_with_cuts<'a>(
    bytes: &'a [u8],
    cuts: &[u32],
) -> Result<(Cow<'a, str>, Vec<u32>), Undecodable> {
    let (charset, text) = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => (Charset::Other(encoding), decode_marked(bytes, encoding)?),
        None => decode_unmarked(bytes)?,
    };
    if text.chars().take(4).filter(|&c| c == '\0').count() > 1 {
        return Err(Undecodable("UTF-8 or UTF-16: they look like a wider encoding".into()));
    }
    let loses_mark = text.strip_prefix(MARK).is_some_and(|rest| !rest.starts_with(MARK));
    let skipped = if loses_mark { MARK.len_utf8() } else { 0 };

    let mut starts = text.char_indices().map(|(offset, _)| offset).enumerate();
    let mut counts = charset.characters_before(bytes, cuts);
    counts.dedup();
    let offsets = counts.into_iter().filter_map(|count| starts.find(|it| it.0 == count));
    let cuts = offsets.filter(|it| it.1 > skipped).map(|it| (it.1 - skipped) as u32).collect();
    let text = match text {
        Cow::Borrowed(text) => text[skipped..].into(),
        Cow::Owned(mut text) => text.split_off(skipped).into(),
    };
    Ok((text, cuts))
}

/// A parser that is handed text could not see that the declaration contradicts the mark.
fn decode_marked<'a>(
    bytes: &'a [u8],
    marked: &'static Encoding,
) -> Result<Cow<'a, str>, Undecodable> {
    let text = Charset::Other(marked).decode(bytes);
    let text = text.ok_or_else(|| Undecodable(marked.name().into()))?;
    let agrees = |label: &str| {
        Encoding::for_label(label.as_bytes()) == Some(marked)
            || (marked != UTF_8 && label.eq_ignore_ascii_case("UTF-16"))
    };
    match label(&text.as_bytes()[MARK.len_utf8()..]) {
        Some(label) if !agrees(label) => Err(Undecodable(label.into())),
        _ => Ok(text),
    }
}

fn decode_unmarked(bytes: &[u8]) -> Result<(Charset, Cow<'_, str>), Undecodable> {
    let label = label(bytes).unwrap_or("UTF-8");
    let decoded = Charset::declared_as(label).and_then(|it| Some((it, it.decode(bytes)?)));
    decoded.ok_or_else(|| Undecodable(label.into()))
}

/// One that is no EncName is a fault of syntax, and is left for the parser to find.
fn label(bytes: &[u8]) -> Option<&str> {
    declared_encoding(bytes).filter(|it| is_encoding_name(it))
}

fn is_encoding_name(label: &str) -> bool {
    label.starts_with(|c: char| c.is_ascii_alphabetic())
        && label.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_goes_unless_another_follows() {
        assert_eq!(decode(b"\xFF\xFE<\0\xE9\0").unwrap(), "<é");
        assert_eq!(decode("\u{FEFF}<é".as_bytes()).unwrap(), "<é");
        assert_eq!(decode("\u{FEFF}\u{FEFF}<".as_bytes()).unwrap(), "\u{FEFF}\u{FEFF}<");
    }

    #[test]
    fn only_a_declaration_names_the_encoding() {
        assert!(decode(b"<?xml\nencoding = \"iso-8859-1\"?>\x85").unwrap().ends_with('\u{85}'));
        assert!(decode(b"<?xml encoding='latin1'?>\x80").unwrap().ends_with('\u{80}'));
        assert!(decode(b"<?xml encoding='windows-1252'?>\x80").unwrap().ends_with('€'));
        assert!(decode("<?xml-x encoding='latin1'?>é".as_bytes()).unwrap().ends_with(">é"));
        assert!(decode("<?xml ?><a encoding='latin1'>é".as_bytes()).unwrap().ends_with(">é"));
        assert!(decode("<?xml encoding=' latin1'?>é".as_bytes()).unwrap().ends_with(">é"));
    }

    #[test]
    fn nothing_is_replaced_or_guessed() {
        let refused = |bytes| decode(bytes).unwrap_err().0;
        assert_eq!(refused(b"<a>\xE9</a>"), "UTF-8");
        assert_eq!(refused(b"<?xml encoding='us-ascii'?>\xE9"), "us-ascii");
        assert_eq!(refused(b"<?xml encoding='x-y'?><a/>"), "x-y");
        assert_eq!(refused(b"<?xml encoding='UTF-16'?><a />"), "UTF-16");
        assert_eq!(refused("\u{FEFF}<?xml encoding='koi8-r'?>".as_bytes()), "koi8-r");
        for wide in [&b"<\0?\0"[..], b"\0<\0?", b"\xFF\xFE\0\0<\0\0\0"] {
            assert!(refused(wide).contains("wider"));
        }
        assert_eq!(decode(b"\0<a/>").unwrap(), "\0<a/>");
    }

    #[test]
    fn cuts_fall_between_characters_and_inside_the_text() {
        let every_byte = |bytes: &[u8]| {
            decode_with_cuts(bytes, &Vec::from_iter(1..bytes.len() as u32)).unwrap().1
        };
        assert_eq!(every_byte("\u{FEFF}aé🌊b".as_bytes()), [1, 3, 7]);
        assert_eq!(every_byte(b"\xFF\xFEa\0\xE9\0\x3C\xD8\x0A\xDFb\0"), [1, 3, 7]);
        let latin = b"<?xml encoding='latin1'?>\x80\xE9.";
        assert_eq!(decode_with_cuts(latin, &[26, 27]).unwrap().1, [27, 29]);
    }
}
