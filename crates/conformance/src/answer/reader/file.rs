//! From the bytes of a document or an external entity to its text: sections 2.2, 2.8, 2.11 and 4.3.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use xmlassay_text::declared_encoding;

use super::{Construct, Cursor, Freedom, Reader, Result, Rule, cursor::SPACE, ensure, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum File {
    Document,
    Entity,
}

/// Production 2, for what a `char` can be.
pub fn is_character(c: char) -> bool {
    matches!(c, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..)
}

/// Whether a document would break the rule in whatever encoding a parser takes this one's name for.
pub fn holds_in_any_reading(rule: Rule, encoding: &'static Encoding) -> bool {
    encoding.is_single_byte() && !matches!(rule, Rule::Character | Rule::Name | Rule::QualifiedName)
}

impl Reader<'_> {
    /// What follows the declaration, with its line ends normalized.
    pub(super) fn file(&mut self, bytes: &[u8], file: File) -> Result<String> {
        let (text, encoding) = self.decode(bytes)?;
        self.note_if(bytes.len() > limits::LONG, Construct::Long);
        self.note_if(text.contains('\r'), Construct::CarriageReturn);
        self.note_if(!text.is_ascii(), Construct::NonAscii);
        self.note_if(text.contains(|c| c > '\u{FFFF}'), Construct::Astral);
        self.require(text.chars().all(is_character), Rule::Character);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let input = &mut Cursor::new(&text);
        if let Some(declared) = self.declaration(input, file)? {
            self.check_encoding(declared, encoding)?;
        }
        Ok(input.rest.into())
    }

    fn decode<'b>(&mut self, bytes: &'b [u8]) -> Result<(Cow<'b, str>, &'static Encoding)> {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| {
            let declared =
                declared_encoding(bytes).map(str::as_bytes).and_then(Encoding::for_label);
            (declared.filter(|it| it.is_ascii_compatible()).unwrap_or(UTF_8), 0)
        });
        let (text, has_errors) = encoding.decode_without_bom_handling(&bytes[mark..]);
        // Appendix F finds UCS-4, EBCDIC and UTF-16 with no mark by these.
        let is_foreign =
            text.chars().take(4).any(|c| c == '\0') || bytes.starts_with(b"\x4C\x6F\xA7\x94");
        let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
        // A parser that is given text would take a second mark for the first.
        let has_two_marks = text.starts_with('\u{FEFF}');
        ensure(
            !is_foreign && !has_two_marks && (is_unicode || !has_errors),
            Freedom::UnclearEncoding,
        )?;
        if !is_unicode && !text.is_ascii() {
            self.doubtful_encoding = Some(encoding);
        }
        self.note_if(
            mark > 0,
            if encoding == UTF_8 { Construct::ByteOrderMark } else { Construct::Utf16 },
        );
        self.require(!has_errors, Rule::Encoding);
        Ok((text, encoding))
    }

    /// `used` is the encoding in which the declaration could be read.
    fn check_encoding(&mut self, declared: &str, used: &'static Encoding) -> Result {
        let own = if [UTF_16LE, UTF_16BE].contains(&used) { "UTF-16" } else { used.name() };
        let is_unicode = own.starts_with("UTF-");
        ensure(!is_unicode || declared.eq_ignore_ascii_case(own), Freedom::UnclearEncoding)?;
        self.free_if(!is_unicode, Freedom::Encoding);
        self.free_if(declared != own, Freedom::EncodingCase);
        Ok(())
    }

    /// Production 23 or 77, if there is one. It returns the encoding that it names.
    fn declaration<'t>(&mut self, input: &mut Cursor<'t>, file: File) -> Result<Option<&'t str>> {
        let Some(rest) = input.rest.strip_prefix("<?xml").filter(|it| it.starts_with(SPACE)) else {
            return Ok(None);
        };
        input.rest = rest;
        self.note(Construct::XmlDeclaration);
        let rule =
            if file == File::Document { Rule::XmlDeclaration } else { Rule::TextDeclaration };
        let version = fact(input, "version", rule)?;
        if let Some(version) = version {
            let minor = version.strip_prefix("1.").unwrap_or_default();
            let is_number = !minor.is_empty() && minor.bytes().all(|it| it.is_ascii_digit());
            self.require(is_number, Rule::Version);
            ensure(!is_number || minor == "0", Freedom::Version)?;
        }
        let encoding = fact(input, "encoding", rule)?;
        let standalone = fact(input, "standalone", rule)?;
        input.space();
        input.expect("?>", rule)?;
        match file {
            File::Document => ensure(version.is_some(), rule)?,
            File::Entity => ensure(encoding.is_some() && standalone.is_none(), rule)?,
        }
        self.require(matches!(standalone, None | Some("yes" | "no")), Rule::Standalone);
        self.is_standalone |= standalone == Some("yes");
        self.require(encoding.is_none_or(is_encoding_name), Rule::EncodingName);
        Ok(encoding.filter(|it| is_encoding_name(it)))
    }
}

/// The value of this pseudo-attribute, if it comes next.
fn fact<'t>(input: &mut Cursor<'t>, name: &str, rule: Rule) -> Result<Option<&'t str>> {
    let mut ahead = *input;
    if !(ahead.space() && ahead.eat(name)) {
        return Ok(None);
    }
    *input = ahead;
    input.equals(rule)?;
    input.literal(rule).map(Some)
}

fn is_encoding_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}
