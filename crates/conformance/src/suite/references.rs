//! Finds the files that a document names, without parsing it: it may well be malformed.

use encoding_rs::Encoding;
use xmlassay_text::declared_encoding;

/// `<?xm` in that encoding.
const EBCDIC: &[u8] = b"\x4C\x6F\xA7\x94";

/// Elements and instructions whose `href` a program reads along with the document.
const INCLUDING: [&str; 4] = ["include", "import", "xml-stylesheet", "xml-model"];

/// What the text of one file shows.
#[derive(Debug, Default)]
pub struct References {
    /// The system identifiers of its DTD and its parsed entities.
    pub entities: Vec<String>,
    /// Its inclusions, schemas and style sheets.
    pub others: Vec<String>,
    /// It has parameter entities, XInclude or an encoding that may spell markup in other bytes, so only
    /// a parser can be sure of its references.
    pub is_unclear: bool,
    /// It has what is meant as a DOCTYPE, however malformed.
    pub has_doctype: bool,
}

impl References {
    pub fn of(document: &[u8]) -> Self {
        // Without its zeros, the ASCII of UTF-16 reads as it does in any other encoding.
        let text = String::from_utf8_lossy(document).replace('\0', "");
        let is_unclear = text.contains("/XInclude") || may_hide_markup(document, &text);
        let mut found = Self { is_unclear, ..Self::default() };
        for markup in text.split('<').skip(1) {
            found.has_doctype |=
                markup.get(..8).is_some_and(|it| it.eq_ignore_ascii_case("!DOCTYPE"));
            let (name, rest) = markup.split_once(char::is_whitespace).unwrap_or_default();
            if matches!(name, "!DOCTYPE" | "!ENTITY") {
                found.is_unclear |= rest.trim_start().starts_with('%');
                found.entities.extend(system_literal(rest).map(String::from));
            } else {
                found.others.extend(linked(name, |name| attribute(rest, name)).map(String::from));
            }
        }
        found
    }
}

/// As EBCDIC does, and UTF-7 or ISO-2022-JP may.
fn may_hide_markup(document: &[u8], text: &str) -> bool {
    let is_plain = |label: &str| {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        encoding.is_some_and(|it| it.output_encoding().is_ascii_compatible())
    };
    let unmarked = text.trim_start_matches(['\u{FEFF}', char::REPLACEMENT_CHARACTER]);
    document.starts_with(EBCDIC) || !declared_encoding(unmarked.as_bytes()).is_none_or(is_plain)
}

/// The files that a tag or an instruction names, given a way to find the value of an attribute by
/// the end of its name.
pub fn linked<'a>(
    name: &str,
    value_of: impl Fn(&str) -> Option<&'a str>,
) -> impl Iterator<Item = &'a str> {
    let local = name.rsplit([':', '?']).next().unwrap_or_default();
    let href = INCLUDING.contains(&local).then(|| value_of("href")).flatten();
    let schemas = ["schemaLocation", "SchemaLocation"].map(value_of);
    href.into_iter().chain(schemas.into_iter().flatten().flat_map(str::split_whitespace))
}

/// That of a DOCTYPE or of a parsed entity, from what follows its keyword.
fn system_literal(declaration: &str) -> Option<&str> {
    let (words, rest) = declaration.split_at(declaration.find(['"', '\'', '[', '>'])?);
    let (uri, rest) = match words.split_whitespace().skip(1).last()? {
        "SYSTEM" => literal(rest)?,
        "PUBLIC" => literal(literal(rest)?.1)?,
        _ => return None,
    };
    (!rest.trim_start().starts_with("NDATA")).then_some(uri)
}

pub fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut values = tag.split(name).skip(1).filter_map(|it| it.trim_start().strip_prefix('='));
    Some(values.find_map(literal)?.0)
}

/// The quoted literal with which `text` begins, and what follows it.
fn literal(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    text[1..].split_once(quote)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_program_would_read_is_found_and_nothing_else() {
        let document = r#"<?xml-model href="m"?><!DOCTYPE a PUBLIC "p" 'dtd' [
            <!ENTITY % p SYSTEM "pe"><!ENTITY % n "<!ENTITY e SYSTEM 'nested'>">
            <!ENTITY SYSTEM "value"><!ENTITY u SYSTEM "u" NDATA n><!NOTATION n SYSTEM "n">]>
            <a xsi:schemaLocation="ns xsd" xmlns:i="http://www.w3.org/2001/XInclude">
            <i:include parse="text" href = 'part'/><a href="link"/>SYSTEM "text"</a>"#;
        let utf16: Vec<_> = document.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [document.as_bytes(), &utf16] {
            let found = References::of(bytes);
            assert_eq!(found.entities, ["dtd", "pe", "nested"]);
            assert_eq!(found.others, ["m", "ns", "xsd", "part"]);
            assert!(found.is_unclear);
        }
    }
}
