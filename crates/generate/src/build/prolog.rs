//! What stands around the root element, and how a file begins and is encoded.

use super::{Builder, Topic, data::UNENCODABLE};
use crate::Encoding;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum File {
    Document,
    Entity,
}

/// Overlong forms, a surrogate, beyond Unicode, cut short, and stray bytes.
#[rustfmt::skip]
const NOT_UTF8: &[&[u8]] = &[
    b"\xC0\xAF", b"\xE0\x80\xAF", b"\xF0\x80\x80\xAF", b"\xED\xA0\x80", b"\xF4\x90\x80\x80", b"\xE2\x82",
    b"\xF0\x9F\x8C", b"\x80", b"\xE9", b"\xFF",
];

impl Builder<'_> {
    /// Production 27, any number of times.
    pub fn misc(&mut self) -> String {
        let misc =
            self.some(2, |it| it.comment_or_instruction().unwrap_or(it.optional_space().into()));
        let strays =
            ["x", "<a/>", "&#32;", "&amp;", "<![CDATA[]]>", "<!DOCTYPE a>", "\u{A0}", "</a>"];
        misc + self.slip(&strays).unwrap_or_default()
    }

    pub fn comment_or_instruction(&mut self) -> Option<String> {
        match self.rng.one_in(2) {
            true => self.has(Topic::Comments).then(|| self.comment()),
            false => self.has(Topic::Instructions).then(|| self.instruction()),
        }
    }

    /// The bytes of a file that holds `text`, perhaps after a declaration.
    pub fn file(&mut self, file: File, text: &str) -> Vec<u8> {
        let (name, mark, encoding) = match self.has(Topic::Encodings) {
            true => self.rng.pick(&[
                ("UTF-8", "\u{FEFF}", Encoding::AsIs),
                ("UTF-16", "", Encoding::Utf16Le),
                ("UTF-16", "", Encoding::Utf16Be),
                ("ISO-8859-1", "", Encoding::AsIs),
            ]),
            false => ("UTF-8", "", Encoding::AsIs),
        };
        let is_optional = !name.starts_with("UTF");
        // U+FEFF at the very start would be taken for a byte order mark.
        let is_needed = is_optional || text.starts_with('\u{FEFF}');
        let declaration = match is_needed || self.has(Topic::XmlDeclaration) {
            true => self.declaration(file, name, is_optional),
            false => String::new(),
        };
        let text = [mark, &declaration, text].concat();
        let pieces: Vec<_> = text.split(UNENCODABLE).map(str::as_bytes).collect();
        let bytes = pieces.join(self.rng.pick(NOT_UTF8));
        // What follows an optional encoding's name is right only if it is ASCII.
        match is_optional && !bytes.is_ascii() {
            true => text.replacen(name, "UTF-8", 1).into(),
            false => encoding.encode(bytes),
        }
    }

    /// Production 23 for a document, and 77 for an entity.
    fn declaration(&mut self, file: File, encoding: &str, names_encoding: bool) -> String {
        let is_document = file == File::Document;
        let has_version = is_document || self.rng.one_in(2);
        let has_encoding = !is_document || names_encoding || self.rng.one_in(2);
        let is_alone = self.files.is_empty() && !self.has(Topic::ParameterEntities);
        let standalone = self.rng.pick(if is_alone { &["yes", "no"] } else { &["no"] });
        let has_standalone = is_document && self.rng.one_in(2);
        let mut facts = Vec::new();
        for (is_given, name, value, mistakes) in [
            (has_version, "version", "1.0", &["", "1", "1.", "2.0", "1.0 ", "1,0", "1.0a"][..]),
            (has_encoding, "encoding", encoding, &["", "8", "-UTF8", "UTF 8", "UTF/8", " UTF-8"]),
            (has_standalone, "standalone", standalone, &["", "YES", "No", "true", "yes "]),
        ] {
            if is_given != self.slip(&[()]).is_some() {
                let value = self.slip(mistakes).unwrap_or(value);
                facts.push([self.space(), name, &self.equals(), &self.quoted(value)].concat());
            }
        }
        if self.slip(&[()]).is_some() {
            facts.reverse();
        }
        let start = self.slip(&[" <?xml", "<?XML", "<!----><?xml"]).unwrap_or("<?xml");
        [start, &facts.concat(), self.optional_space(), "?>"].concat()
    }
}
