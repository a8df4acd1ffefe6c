//! Turns bytes into text, in the encoding that XML's own rules name.
//!
//! A byte order mark overrides the server's charset, which overrides the XML declaration. Where
//! the bytes show the one that counts to be wrong, the blame goes to it and not to the feed.

mod bytes;
mod charset;
mod messages;

use std::{borrow::Cow, mem};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub use self::{bytes::FeedBytes, messages::MESSAGES};
use self::{
    charset::{Charset, Reading, is_mostly_utf8},
    messages::*,
};
use crate::{
    base::{Message, limits},
    engine::{Context, faults::ValidatorLimit},
    malformed::Flaw,
    xml::Declaration,
};

#[derive(Default)]
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub flaws: Vec<Flaw>,
    /// Some bytes could not be read, and U+FFFD stands for them.
    pub is_lossy: bool,
}

impl<'a> Decoded<'a> {
    fn new(reading: Reading<'a>, flaws: impl IntoIterator<Item = Flaw>) -> Self {
        let is_lossy = !reading.faults.is_empty();
        Self { text: reading.text, flaws: Vec::from_iter(flaws), is_lossy }
    }

    /// With a flaw for each run of bytes that could not be read.
    fn blaming(reading: Reading<'a>, message: &'static Message, label: &str) -> Self {
        let flaws = reading.faults.iter().map(|&at| Flaw::new(message).with(label).at(at));
        let flaws = Vec::from_iter(flaws);
        Self::new(reading, flaws)
    }

    fn after(mut self, flaw: Flaw) -> Self {
        self.flaws.insert(0, flaw);
        self
    }
}

type FindDeclaration = fn(&str) -> Option<Declaration<'_>>;

/// Why no decoding can be tried.
pub fn refusal(bytes: &[u8]) -> Option<Flaw> {
    if bytes.len() > limits::SIZE {
        Some(Flaw::new(&ValidatorLimit).with(format!("it is over {} MiB", limits::SIZE >> 20)))
    } else {
        let is_utf32 = matches!(bytes, [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..]);
        is_utf32.then(|| Flaw::new(&UnknownEncoding).with("UTF-32"))
    }
}

/// The encoding that the first bytes show, and the bytes after any byte order mark.
pub fn marked(bytes: &[u8]) -> Option<(&'static Encoding, &[u8])> {
    match bytes {
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => Some((UTF_16LE, bytes)),
        [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => Some((UTF_16BE, bytes)),
        _ => Encoding::for_bom(bytes).map(|(it, length)| (it, &bytes[length..])),
    }
}

pub fn decode<'a>(
    mut bytes: FeedBytes<'a>,
    served: Option<&str>,
    find: FindDeclaration,
) -> Decoded<'a> {
    // In UTF-8 these may take three times the room, so they are not even held while it fills.
    if let FeedBytes::Spendable(bytes) = &mut bytes
        && refusal(bytes).is_none()
        && marked(bytes).is_none()
        && let Some(label) = served.map(Into::into).or_else(|| declared(bytes, find))
        && let Some(charset) = Charset::named(&label).filter(|it| it.widens_each_of(bytes))
    {
        return Decoded { text: charset.widen(mem::take(bytes)).into(), ..Decoded::default() };
    }
    bytes.decode_with(|bytes| as_named(bytes, served, find))
}

fn as_named<'a>(bytes: &'a [u8], served: Option<&str>, find: FindDeclaration) -> Decoded<'a> {
    if let Some(flaw) = refusal(bytes) {
        return Decoded::default().after(flaw);
    }
    let Some((encoding, body)) = marked(bytes) else {
        let declared = declared(bytes, find);
        return match served {
            Some(label) => as_served(bytes, label, declared.as_deref()),
            None => as_declared(bytes, declared.as_deref()),
        };
    };
    let decoded = as_marked(body, encoding, served, find);
    let is_told = body.len() < bytes.len()
        || decoded.text.starts_with("<?")
        || served.and_then(Charset::named).is_some_and(Charset::is_utf16);
    if is_told { decoded } else { decoded.after(Flaw::new(&UnmarkedUtf16).at(0)) }
}

/// Reads a text that has no other way to name its encoding than a byte order mark.
pub fn unicode<'a>(bytes: &'a [u8], fault: &'static Message) -> Decoded<'a> {
    let (encoding, body) = marked(bytes).unwrap_or((encoding_rs::UTF_8, bytes));
    Decoded::blaming(Charset::Other(encoding).read(body), fault, encoding.name())
}

fn as_marked<'a>(
    body: &'a [u8],
    encoding: &'static Encoding,
    served: Option<&str>,
    find: FindDeclaration,
) -> Decoded<'a> {
    let charset = Charset::Other(encoding);
    let reading = charset.read(body);
    let declared = find(&reading.text).and_then(|it| it.encoding).map(String::from);
    let other = declared.filter(|it| !Charset::named(it).is_some_and(|it| it.agrees_with(charset)));
    if let Some(label) = other.as_deref().or(served)
        && !reading.faults.is_empty()
        && !charset.is_utf16()
        && let Some(sound) = read_soundly(body, label)
    {
        let flaw = Flaw::new(&WrongByteOrderMark).noting(label).at(first_beyond_ascii(&sound));
        return Decoded::new(sound, [flaw]);
    }
    let decoded = Decoded::blaming(reading, &StrayBytes, encoding.name());
    match other.filter(|_| served.is_none()) {
        Some(declared) => decoded.after(contradiction(&declared, encoding.name())),
        None => decoded,
    }
}

fn as_served<'a>(bytes: &'a [u8], label: &str, declared: Option<&str>) -> Decoded<'a> {
    let own = declared.unwrap_or("UTF-8");
    let Some(charset) = Charset::named(label) else {
        let right = Charset::named(own).filter(|it| !it.is_utf16()).unwrap_or(Charset::UTF_8);
        let flaw = Flaw::new(&UnknownCharset).with(label).noting(right.name());
        return as_declared(bytes, declared).after(flaw);
    };
    let reading = charset.read(bytes);
    // Nearly any bytes can be read as UTF-16, but markup in it is full of zeros.
    let is_narrow = charset.is_utf16() && !bytes.is_empty() && !bytes.contains(&0);
    if reading.faults.is_empty() && !is_narrow {
        return Decoded::new(reading, None);
    }
    // It is as large as the next reading, and seldom wanted again.
    drop(reading);
    if let Some(sound) = read_soundly(bytes, own) {
        let flaw = Flaw::new(&WrongCharset).with(label).noting(own).at(first_beyond_ascii(&sound));
        Decoded::new(sound, [flaw])
    } else if is_narrow {
        as_declared(bytes, declared).after(Flaw::new(&NotInCharset).with(label).at(0))
    } else {
        let message = if is_mostly_in(charset, bytes) { &StrayBytes } else { &NotInCharset };
        Decoded::blaming(charset.read(bytes), message, label)
    }
}

fn as_declared<'a>(bytes: &'a [u8], declared: Option<&str>) -> Decoded<'a> {
    let label = declared.unwrap_or("UTF-8, the default");
    let flaw = match declared.map_or(Some(Charset::UTF_8), Charset::named) {
        None => Flaw::new(&UnknownEncoding).with(label),
        // The declaration could be read as ASCII, so it is wrong.
        Some(charset) if charset.is_utf16() => contradiction(label, "an encoding of single bytes"),
        Some(charset) => {
            let reading = charset.read(bytes);
            let are_strays = !reading.faults.is_empty() && is_mostly_in(charset, bytes);
            let message = if are_strays { &StrayBytes } else { &UnicodeError };
            return Decoded::blaming(reading, message, label);
        }
    };
    Decoded::new(Charset::UTF_8.read(bytes), [flaw])
}

fn contradiction(declared: &str, real: &str) -> Flaw {
    let detail = format!("says {declared}, but the file is saved in {real}");
    Flaw::new(&ContradictedEncoding).with(detail).at(0)
}

fn is_mostly_in(charset: Charset, bytes: &[u8]) -> bool {
    charset == Charset::UTF_8 && is_mostly_utf8(bytes)
}

/// The bytes in another encoding, if there is reason to think that they are in it.
fn read_soundly<'a>(bytes: &'a [u8], label: &str) -> Option<Reading<'a>> {
    let charset = Charset::named(label).filter(|it| !it.is_utf16())?;
    // Any bytes at all can be read as Latin-1, and UTF-8 would come out garbled.
    let is_plausible = charset == Charset::UTF_8 || !is_mostly_utf8(bytes);
    Some(charset.read(bytes)).filter(|it| is_plausible && it.faults.is_empty())
}

fn first_beyond_ascii(reading: &Reading) -> usize {
    reading.text.bytes().position(|it| !it.is_ascii()).unwrap_or(0)
}

/// The encoding that the XML declaration names, rightly or not.
pub fn declared_encoding(bytes: &[u8], find: FindDeclaration) -> Option<String> {
    /// Room for a script's warnings before the declaration.
    const HEAD: usize = 64 << 10;
    let Some((encoding, body)) = marked(bytes) else { return declared(bytes, find) };
    let head = Charset::Other(encoding).read(&body[..body.len().min(HEAD)]);
    find(&head.text)?.encoding.map(Into::into)
}

/// The encoding in a declaration that can be read as ASCII. Unlike
/// `xmlassay_text::declared_encoding`, it takes only a well-formed declaration, so that a fault in
/// one is not reported as an unknown encoding.
fn declared(bytes: &[u8], find: FindDeclaration) -> Option<String> {
    let start = memchr::memmem::find(bytes, b"<?xml")?;
    let end = start + memchr::memchr(b'>', &bytes[start..])?;
    find(&String::from_utf8_lossy(&bytes[..=end]))?.encoding.map(Into::into)
}

pub fn check_declaration(cx: &mut Context, declaration: Declaration) {
    /// Preferred MIME names that are not what the web calls the same encodings.
    const ALSO_STANDARD: [&str; 6] =
        ["US-ASCII", "ISO-8859-1", "ISO-8859-9", "UTF-16", "GB2312", "TIS-620"];
    if declaration.version != "1.0" {
        cx.report_with(&BadXmlVersion, declaration.version);
    }
    if let Some(label) = declaration.encoding
        && let Some(encoding) = Encoding::for_label_no_replacement(label.as_bytes())
        && !ALSO_STANDARD.iter().chain([&encoding.name()]).any(|it| it.eq_ignore_ascii_case(label))
    {
        let standard = Charset::named(label).map_or(encoding.name(), Charset::name);
        cx.noting(standard).report_with(&ObscureEncoding, label);
    }
}
