//! Names, white space, character data and the other small productions.

use super::{Builder, Topic};

const PLAIN: &[&str] = &["x", "y z", "1", " ", "  "];
const LINE_ENDS: &[&str] = &["\n", "\r", "\r\n", "\n\r", "\r\r\n", "\t", "\u{85}", "\u{2028}"];

/// The ends of each range of production 2, and of each length in UTF-8.
#[rustfmt::skip]
const UNICODE: &[&str] = &[
    "é", "€", "🌊", "\u{7F}", "\u{80}", "\u{A0}", "\u{7FF}", "\u{800}", "\u{3000}", "\u{D7FF}",
    "\u{E000}", "\u{FDD0}", "\u{FEFF}", "\u{FFFD}", "\u{10000}", "\u{1FFFF}", "\u{10FFFF}",
];

#[rustfmt::skip]
const DELIMITERS: &[&str] = &[
    ">", "]", "]]", "]]>", "]>", "-", "--", "->", "-->", "?", "?>", "'", "\"", "=", "/", "/>", "%", "%e;",
    ";", "<", "&", "&amp;", "<a>", "</a>", "<!--", "<?", "<![CDATA[", "[",
];

const NO_CHARACTERS: &[&str] = &["\0", "\u{1}", "\u{B}", "\u{C}", "\u{1F}", "\u{FFFE}", "\u{FFFF}"];

/// Stands for bytes that are no character, until the file is encoded.
pub const UNENCODABLE: &str = "\u{F8FF}";

#[rustfmt::skip]
const REFERENCES: &[&str] = &[
    "&lt;", "&gt;", "&amp;", "&apos;", "&quot;", "&#9;", "&#10;", "&#13;", "&#32;", "&#x20;", "&#xD;&#xA;",
    "&#38;", "&#60;", "&#x3c;", "&#93;", "&#65;", "&#0000000000065;", "&#x0000000000041;", "&#x85;",
    "&#xE9;", "&#xD7FF;", "&#xE000;", "&#xFFFD;", "&#x10000;", "&#127754;", "&#x10FFFF;", "&amp;lt;",
];

#[rustfmt::skip]
const BAD_REFERENCES: &[&str] = &[
    "&#0;", "&#1;", "&#x1F;", "&#xD800;", "&#xDFFF;", "&#xD83C;&#xDF0A;", "&#xFFFE;", "&#xFFFF;", "&#x110000;",
    "&#4294967361;", "&#x100000041;", "&#18446744073709551681;", "&#X41;", "&#x;", "&#;", "&#-1;", "&#+65;",
    "&#x+41;", "&#x0x41;", "&#6A;", "&#٦٥;", "&nbsp;", "&LT;",
];

/// Every edition takes these, and namespaces do.
const NAMES: &[&str] = &["_", "A", "a-b", "a.1", "xmlnsx", "é", "a·", "a\u{300}", "名"];

#[rustfmt::skip]
const BAD_NAMES: &[&str] = &[
    "1", "-a", ".a", "·", "\u{300}", "a×", "a\u{A0}", "a\u{37E}", "a\u{3000}", "a\u{F0000}", "a$", "a:", ":a",
    "a:b:c", "a::b",
];

impl Builder<'_> {
    /// Mostly one of `usual`.
    pub fn name(&mut self, usual: &[&'static str]) -> &'static str {
        let names = if self.has(Topic::Unicode) && self.rng.one_in(3) { NAMES } else { usual };
        let name = self.rng.pick(names);
        self.slip(BAD_NAMES).unwrap_or(name)
    }

    pub fn element_name(&mut self) -> &'static str {
        self.name(&["a", "a", "b"])
    }

    pub fn attribute_name(&mut self) -> &'static str {
        self.name(&["c", "d", "cd"])
    }

    pub fn space(&mut self) -> &'static str {
        match self.tries(Topic::LineEnds) {
            true => self.rng.pick(&["\n", "\r", "\r\n", "\t", " \n "]),
            false => " ",
        }
    }

    pub fn optional_space(&mut self) -> &'static str {
        if self.rng.one_in(5) { self.space() } else { "" }
    }

    /// The words, with white space between them.
    pub fn spaced(&mut self, words: &[&str]) -> String {
        let mut words = words.iter().filter(|it| !it.is_empty());
        let first = words.next().map(|it| it.to_string()).unwrap_or_default();
        words.fold(first, |all, word| all + self.space() + word)
    }

    pub fn equals(&mut self) -> String {
        [self.optional_space(), "=", self.optional_space()].concat()
    }

    pub fn quote(&mut self) -> &'static str {
        self.rng.pick(&["\"", "'"])
    }

    /// Text that holds no quote, as a literal.
    pub fn quoted(&mut self, text: &str) -> String {
        let quote = self.quote();
        [quote, text, quote].concat()
    }

    /// Characters that hold none of `forbidden`.
    pub fn data(&mut self, forbidden: &[&str]) -> String {
        let mut data = String::new();
        for _ in 0..self.rng.below(4) {
            let longer = data.clone() + self.characters();
            if !forbidden.iter().any(|it| longer.contains(it)) {
                data = longer;
            }
        }
        let mistakes = [forbidden, forbidden, NO_CHARACTERS, &[UNENCODABLE; 4]].concat();
        data + self.slip(&mistakes).unwrap_or_default()
    }

    fn characters(&mut self) -> &'static str {
        let kinds = [
            (Topic::Delimiters, DELIMITERS),
            (Topic::LineEnds, LINE_ENDS),
            (Topic::Unicode, UNICODE),
        ];
        let kind = kinds.into_iter().find(|(topic, _)| self.tries(*topic));
        self.rng.pick(kind.map_or(PLAIN, |(_, characters)| characters))
    }

    /// To a character, or to a predefined entity.
    pub fn reference(&mut self) -> &'static str {
        let reference = self.rng.pick(REFERENCES);
        self.slip(BAD_REFERENCES).unwrap_or(reference)
    }

    pub fn comment(&mut self) -> String {
        let text = self.data(&["--"]);
        format!("<!--{text}{}-->", if text.ends_with('-') { " " } else { "" })
    }

    pub fn instruction(&mut self) -> String {
        let target = self.name(&["t", "t", "xml-t", "xm", "xmlt"]);
        let target = self.slip(&["xml", "XML", "xMl", "t:u"]).unwrap_or(target);
        match self.rng.one_in(4) {
            true => format!("<?{target}?>"),
            false => format!("<?{target}{}{}?>", self.space(), self.data(&["?>"])),
        }
    }
}
