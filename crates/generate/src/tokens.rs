//! Cuts any bytes into what would be XML's tokens.

use std::ops::Range;

/// Where one begins another, the longer comes first.
const DELIMITERS: &[&str] =
    &["<![CDATA[", "<!--", "<![", "<!", "<?", "</", "-->", "]]>", "?>", "/>", "&#"];

/// Delimiters, words, runs of white space and single bytes. Together they are all of `text`.
pub fn spans(text: &[u8]) -> Vec<Range<usize>> {
    let (mut spans, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let end = start + length(&text[start..]);
        spans.push(start..end);
        start = end;
    }
    spans
}

pub fn split(text: &[u8]) -> Vec<&[u8]> {
    spans(text).into_iter().map(|span| &text[span]).collect()
}

/// Hyphens and colons stand alone, since comments and namespaces give them a meaning.
pub fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | 0x80..)
}

fn length(rest: &[u8]) -> usize {
    let run = |is_in_run: fn(&u8) -> bool| rest.iter().take_while(|it| is_in_run(it)).count();
    match DELIMITERS.iter().find(|it| rest.starts_with(it.as_bytes())) {
        Some(delimiter) => delimiter.len(),
        None => run(is_in_word).max(run(u8::is_ascii_whitespace)).max(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delimiters_and_words_are_whole() {
        let tokens = split("<!--é1--><p:a \n/>]]>&#x9;".as_bytes()).join(&b'|');
        assert_eq!(tokens, "<!--|é1|-->|<|p|:|a| \n|/>|]]>|&#|x9|;".as_bytes());
    }
}
