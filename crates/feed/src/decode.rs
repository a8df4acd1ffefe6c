//! Turns bytes into text, in the encoding that XML's own rules name. Nothing is guessed.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{
    base::{Message, limits, messages},
    engine::{Context, faults::ValidatorLimit},
    malformed::Stop,
    xml::Declaration,
};

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// False when no decoding was tried, and the text is empty for that reason.
    pub is_text: bool,
    pub stop: Option<Stop>,
}

/// The web treats the labels of ASCII and Latin-1 as windows-1252. XML does not.
#[derive(Clone, Copy, PartialEq)]
enum Charset {
    Ascii,
    Latin1,
    Other(&'static Encoding),
}

impl Charset {
    fn named(label: &str) -> Option<Self> {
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

    fn is_utf16(self) -> bool {
        self == Self::Other(UTF_16LE) || self == Self::Other(UTF_16BE)
    }

    /// The text, and the offset in it of the first bytes that are not in this charset.
    fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, Option<usize>) {
        match self {
            Self::Latin1 => (encoding_rs::mem::decode_latin1(bytes), None),
            Self::Ascii => {
                let end = Encoding::ascii_valid_up_to(bytes);
                (String::from_utf8_lossy(bytes), (end < bytes.len()).then_some(end))
            }
            Self::Other(encoding) => {
                let (text, is_faulty) = encoding.decode_without_bom_handling(bytes);
                let first = is_faulty.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
                (text, first)
            }
        }
    }
}

pub fn decode<'a>(bytes: &'a [u8], transport: Option<&str>) -> Decoded<'a> {
    let refuse = |message: &'static Message, detail: &str| Decoded {
        text: "".into(),
        is_text: false,
        stop: Some(Stop { message, detail: detail.into(), offset: None }),
    };
    let (marked, body) = match bytes {
        _ if bytes.len() > limits::SIZE => {
            return refuse(&ValidatorLimit, &format!("it is over {} MiB", limits::SIZE >> 20));
        }
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return refuse(&UnknownEncoding, "UTF-32");
        }
        [0x1F, 0x8B, ..] => return refuse(&Compressed, ""),
        [b'<', 0, b'?', 0, ..] => (Some(UTF_16LE), bytes),
        [0, b'<', 0, b'?', ..] => (Some(UTF_16BE), bytes),
        _ => Encoding::for_bom(bytes).map_or((None, bytes), |(it, bom)| (Some(it), &bytes[bom..])),
    };
    let label = marked.map(Encoding::name).or(transport).or_else(|| declared(body));
    let Some(mut charset) = Charset::named(label.unwrap_or("UTF-8")) else {
        return refuse(&UnknownEncoding, label.unwrap_or_default());
    };
    let mut label = label.unwrap_or("UTF-8, the default");
    if charset.is_utf16() && marked.is_none() && transport.is_none() {
        // The declaration could be read as ASCII, so it is wrong. That is reported below.
        (charset, label) = (Charset::Other(UTF_8), "an encoding of single bytes");
    }
    let (text, faulty) = charset.decode(body);
    let contradiction = Declaration::of(&text).and_then(|it| it.encoding).filter(|declared| {
        let agrees = |it: Charset| it == charset || (it.is_utf16() && charset.is_utf16());
        transport.is_none() && !Charset::named(declared).is_some_and(agrees)
    });
    let stop = if let Some(declared) = contradiction {
        let detail = format!("says {declared}, but the file is saved in {label}");
        Some(Stop { message: &ContradictedEncoding, detail, offset: Some(0) })
    } else {
        faulty.map(|at| Stop { message: &UnicodeError, detail: label.into(), offset: Some(at) })
    };
    Decoded { text, is_text: true, stop }
}

/// The encoding in a declaration that can be read as ASCII. Unlike
/// `xmlassay_text::declared_encoding`, it takes only a well-formed declaration, so that a fault in
/// one is not reported as an unknown encoding.
fn declared(bytes: &[u8]) -> Option<&str> {
    let end = memchr::memchr(b'>', bytes)?;
    Declaration::of(str::from_utf8(&bytes[..=end]).ok()?)?.encoding
}

pub fn check_declaration(cx: &mut Context, declaration: Declaration) {
    /// Preferred MIME names that are not what the web calls the same encodings.
    const ALSO_STANDARD: [&str; 6] =
        ["US-ASCII", "ISO-8859-1", "ISO-8859-9", "UTF-16", "GB2312", "TIS-620"];
    if declaration.version != "1.0" {
        cx.report_with(&BadXmlVersion, declaration.version);
    }
    if let Some(label) = declaration.encoding
        && let Some(encoding) = Encoding::for_label(label.as_bytes())
        && !ALSO_STANDARD.iter().chain([&encoding.name()]).any(|it| it.eq_ignore_ascii_case(label))
    {
        cx.report_with(&ObscureEncoding, label);
    }
}

messages! {
    /// A feed is read in the encoding that its byte order mark or its XML declaration names, and
    /// in UTF-8 if neither does. Bytes that are not legal in that encoding are a fatal error.
    Error UnicodeError {
        text: "the bytes here are not in the feed's encoding, which is {detail}",
        fix: "save the feed as UTF-8, or name its real encoding in the XML declaration",
        clause: "XML 1.0, section 4.3.3",
        example: Document(r#"<?xml version="1.0" encoding="US-ASCII"?><rss>é</rss>"#),
    }

    /// The first bytes of the file show one encoding, and its XML declaration names another. This
    /// happens when an editor saves a file anew and the declaration is left as it was.
    Error ContradictedEncoding as UnicodeError {
        text: "the XML declaration {detail}",
        fix: "save the feed as UTF-8, and declare `encoding=\"UTF-8\"`",
        clause: "XML 1.0, section 4.3.3",
        example: Document(r#"<?xml version="1.0" encoding="UTF-16"?><rss/>"#),
    }

    /// A parser need only know UTF-8 and UTF-16. The validator also knows the encodings that web
    /// browsers do, and this is none of them.
    Error UnknownEncoding {
        text: "the encoding `{detail}` is not known",
        fix: "save the feed as UTF-8, and declare `encoding=\"UTF-8\"`",
        clause: "XML 1.0, section 4.3.3",
        example: Document(r#"<?xml version="1.0" encoding="ANSI"?><rss/>"#),
    }

    /// The file is compressed. That is a matter for HTTP, and a saved feed must be plain XML.
    Error Compressed as SAXError {
        text: "the file is compressed with gzip",
        fix: "decompress it first",
        clause: "XML 1.0, section 2.1",
        example: TestedBy("common_causes_are_named"),
    }

    /// An encoding should be declared by its preferred registered name. Many parsers know no
    /// aliases, and reject the whole feed.
    Warning ObscureEncoding {
        text: "`{detail}` is not the standard name of the encoding",
        fix: "use the standard name, such as `UTF-8`, `ISO-8859-1` or `windows-1252`",
        clause: "XML 1.0, section 4.3.3",
        example: Document(r#"<?xml version="1.0" encoding="utf8"?><rss/>"#),
    }

    /// RSS and Atom are defined on XML 1.0, and many parsers reject any other version.
    Error BadXmlVersion {
        text: "the feed declares XML {detail}",
        fix: "declare `version=\"1.0\"`",
        clause: "RSS 2.0, \"What is RSS?\"; RFC 4287, section 2",
        example: Document(r#"<?xml version="1.1"?><rss/>"#),
    }
}
