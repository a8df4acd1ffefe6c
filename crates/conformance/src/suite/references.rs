//! Finds the files that a document names, without parsing it: it may well be malformed.

/// Elements and instructions whose `href` a program reads along with the document.
const INCLUDING: [&str; 4] = ["include", "import", "xml-stylesheet", "xml-model"];

#[derive(Debug, PartialEq, Eq)]
pub struct Reference {
    pub uri: String,
    /// Its content becomes part of the document, as an entity's does and a schema's doesn't.
    pub is_content: bool,
}

pub fn references(document: &[u8]) -> Vec<Reference> {
    // Without its zeros, the ASCII of UTF-16 reads as it does in any other encoding.
    let text = String::from_utf8_lossy(document).replace('\0', "");
    let has_xinclude = text.contains("/XInclude");
    let mut found = Vec::new();
    let mut add = |uri: &str, is_content| found.push(Reference { uri: uri.into(), is_content });
    for markup in text.split('<').skip(1) {
        let (name, rest) = markup.split_once(char::is_whitespace).unwrap_or_default();
        let local = name.rsplit([':', '?']).next().unwrap_or_default();
        if matches!(name, "!DOCTYPE" | "!ENTITY") {
            system_literal(rest).into_iter().for_each(|uri| add(uri, true));
        } else if INCLUDING.contains(&local) {
            let is_content = has_xinclude && local == "include";
            attribute(rest, "href").into_iter().for_each(|uri| add(uri, is_content));
        }
        let schemas = ["schemaLocation", "SchemaLocation"].map(|name| attribute(rest, name));
        schemas.into_iter().flatten().flat_map(str::split_whitespace).for_each(|it| add(it, false));
    }
    found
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

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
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
            let all = references(bytes);
            let of_kind = |is_content| -> Vec<_> {
                all.iter().filter(|it| it.is_content == is_content).map(|it| &it.uri).collect()
            };
            assert_eq!(of_kind(true), ["dtd", "pe", "nested", "part"]);
            assert_eq!(of_kind(false), ["m", "ns", "xsd"]);
        }
    }
}
