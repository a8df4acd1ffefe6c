//! An encoding, and where bytes depart from it.

use std::{array, borrow::Cow};

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::base::limits;

/// The web treats the labels of ASCII and Latin-1 as windows-1252. XML does not.
#[derive(Clone, Copy, PartialEq)]
pub enum Charset {
    Ascii,
    Latin1,
    Other(&'static Encoding),
}

pub struct Reading<'a> {
    /// With U+FFFD for what could not be read.
    pub text: Cow<'a, str>,
    /// The offset in the text of each run of bytes that are not in the charset, up to
    /// [`limits::OCCURRENCES`].
    pub faults: Vec<usize>,
}

impl Charset {
    pub const UTF_8: Self = Self::Other(UTF_8);

    pub fn named(label: &str) -> Option<Self> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
        let label = label.to_ascii_lowercase();
        Some(if encoding != WINDOWS_1252 || label.ends_with("1252") {
            Self::Other(encoding)
        } else if label.contains("ascii") || label.starts_with("ansi") {
            Self::Ascii
        } else {
            Self::Latin1
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ascii => "US-ASCII",
            Self::Latin1 => "ISO-8859-1",
            Self::Other(_) if self.is_utf16() => "UTF-16",
            Self::Other(encoding) => encoding.name(),
        }
    }

    pub fn is_utf16(self) -> bool {
        self == Self::Other(UTF_16LE) || self == Self::Other(UTF_16BE)
    }

    pub fn agrees_with(self, other: Self) -> bool {
        self == other || self.is_utf16() && other.is_utf16()
    }

    pub fn read(self, bytes: &[u8]) -> Reading<'_> {
        let sound = |text| Reading { text, faults: Vec::new() };
        match self {
            Self::Latin1 => sound(encoding_rs::mem::decode_latin1(bytes)),
            Self::Ascii => {
                let text = String::from_utf8_lossy(bytes);
                let all = text.as_bytes();
                let opens_run =
                    |&at: &usize| !all[at].is_ascii() && (at == 0 || all[at - 1].is_ascii());
                let faults = (0..all.len()).filter(opens_run).take(limits::OCCURRENCES).collect();
                Reading { text, faults }
            }
            // The decoder would fill room for the worst case, which is three times the bytes.
            Self::Other(encoding)
                if encoding != UTF_8 && !(encoding.is_ascii_compatible() && bytes.is_ascii()) =>
            {
                read_in_pieces(encoding, bytes)
            }
            Self::Other(encoding) => encoding
                .decode_without_bom_handling_and_without_replacement(bytes)
                .map_or_else(|| read_in_pieces(encoding, bytes), sound),
        }
    }

    /// Whether each of the bytes is a character of its own, and some are beyond ASCII.
    pub fn widens_each_of(self, bytes: &[u8]) -> bool {
        if self != Self::Latin1 && !matches!(self, Self::Other(it) if it.is_single_byte()) {
            return false;
        }
        let is_unused: [bool; 256] = array::from_fn(|it| !self.read(&[it as u8]).faults.is_empty());
        let has_fault =
            is_unused.contains(&true) && bytes.iter().any(|&it| is_unused[usize::from(it)]);
        !has_fault && !bytes.is_ascii()
    }

    /// Reads such bytes, and gives their memory back as it goes.
    pub fn widen(self, mut bytes: Vec<u8>) -> String {
        const PIECE: usize = 256 << 10;
        let mut text = String::with_capacity(bytes.len());
        // A vector can shrink only at its end.
        bytes.reverse();
        while !bytes.is_empty() {
            let start = bytes.len().saturating_sub(PIECE);
            bytes[start..].reverse();
            text += &self.read(&bytes[start..]).text;
            bytes.truncate(start);
            bytes.shrink_to_fit();
        }
        text
    }
}

fn read_in_pieces(encoding: &'static Encoding, mut bytes: &[u8]) -> Reading<'static> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut faults, mut end_of_run) = (String::new(), Vec::new(), None);
    // A small buffer, because the decoder touches all the room that it is given, at every call.
    let mut buffer = "\0".repeat(256);
    loop {
        let (result, read, written) =
            decoder.decode_to_str_without_replacement(bytes, &mut buffer, true);
        text += &buffer[..written];
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return Reading { text: text.into(), faults },
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                if end_of_run != Some(text.len()) && faults.len() < limits::OCCURRENCES {
                    faults.push(text.len());
                }
                text.push(char::REPLACEMENT_CHARACTER);
                end_of_run = Some(text.len());
            }
        }
    }
}

/// Whether more of what lies beyond ASCII is UTF-8 than is not, which is too much for chance.
pub fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut faulty) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|it| !it.is_ascii()).count();
        faulty += chunk.invalid().len();
    }
    sound > 2 * faulty
}
