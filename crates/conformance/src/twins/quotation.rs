//! Whether two messages are the same, apart from what a patch changed in their quotations.
//!
//! Parsers mark quotations in many ways, or not at all. So a quotation is known by its text: where
//! two messages part, each must go on as its own file does at one and the same edit.

use std::collections::HashSet;

use super::Edit;

/// What follows a quotation in a message, such as `">`, may match the file by chance for this long.
const CHANCE: usize = 3;

/// One file of a test, before and after its edits.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub old: &'a [u8],
    pub new: &'a [u8],
    pub edits: &'a [Edit],
}

/// The passages of a test that its patch changed, each with what it is in the twin.
pub struct Quotations(Vec<[Passage; 2]>);

impl Quotations {
    pub fn of<'a>(changes: impl IntoIterator<Item = Change<'a>>) -> Self {
        let mut pairs = Vec::new();
        for Change { old, new, edits } in changes {
            // Where the last edit ended, in each file.
            let (mut old_end, mut new_end) = (0, 0);
            for edit in edits {
                let unchanged = &old[old_end..edit.start];
                let starts = [edit.start, new_end + unchanged.len()];
                (old_end, new_end) = (edit.end, starts[1] + edit.replacement().len());

                let rests = |back| [&old[starts[0] - back..], &new[starts[1] - back..]];
                let sides = [&old[starts[0]..old_end], &new[starts[1]..new_end]].map(words);
                if sides.iter().any(Vec::is_empty) {
                    // Not what follows: after a deletion that is a character from another place.
                    pairs.push(sides.map(|text| Passage { least: text.len(), text }));
                } else {
                    pairs.extend(readings(rests(0), 1));
                }
                // Two quotations that begin with the same word are of one place, wherever they end.
                if let Some((word, back)) = last_word(unchanged) {
                    pairs.extend(readings(rests(back), word.len()));
                }
            }
        }
        Self(pairs)
    }

    /// Whether the message about the test, `old`, says what that about the twin does.
    pub fn same_words(&self, old: &str, new: &str) -> bool {
        let (old, new) = (words(old.as_bytes()), words(new.as_bytes()));
        // Each is a pair of lengths up to which the messages agree.
        let mut pending = vec![(0, 0)];
        let mut seen = HashSet::new();
        while let Some((i, j)) = pending.pop() {
            if !seen.insert((i, j)) {
                continue;
            }
            match (old.get(i), new.get(j)) {
                (None, None) => return true,
                (one, other) if one == other => pending.push((i + 1, j + 1)),
                _ => {}
            }
            for [before, after] in &self.0 {
                for one in before.lengths_in(&old[i..]) {
                    pending.extend(after.lengths_in(&new[j..]).map(|other| (i + one, j + other)));
                }
            }
        }
        false
    }
}

/// Text of a file, of which a message may quote the first `least` bytes or more.
struct Passage {
    text: Vec<u8>,
    least: usize,
}

impl Passage {
    /// How long a quotation of this at the start of `message` can be.
    fn lengths_in(&self, message: &[u8]) -> impl Iterator<Item = usize> + use<> {
        let most = self.text.iter().zip(message).take_while(|(one, other)| one == other).count();
        self.least.max(most.saturating_sub(CHANCE))..=most
    }
}

/// A parser may quote the bytes as they are, or what it made of them.
fn readings(texts: [&[u8]; 2], least: usize) -> [[Passage; 2]; 2] {
    let passage = |text: &[u8]| Passage { text: words(text), least };
    [texts.map(passage), texts.map(|text| passage(expanded(text).as_bytes()))]
}

/// Leaves out digits, because messages give the place in numbers, and the carriage returns and the
/// zeros of UTF-16 that a quotation may have lost.
fn words(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !matches!(byte, b'0'..=b'9' | b'\r' | 0)).collect()
}

/// The last run of letters, and how far before the end it starts.
fn last_word(text: &[u8]) -> Option<(&[u8], usize)> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let end = text.iter().rposition(is_letter)? + 1;
    let start = text[..end].iter().rposition(|byte| !is_letter(byte)).map_or(0, |at| at + 1);
    Some((&text[start..end], text.len() - start))
}

/// The text as a parser quotes it that has decoded it and replaced its character references.
fn expanded(text: &[u8]) -> String {
    let reference = |text: &str| {
        let (number, rest) = text.split_once(';')?;
        let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
        Some(format!("{}{rest}", char::from_u32(u32::from_str_radix(digits, radix).ok()?)?))
    };
    let text = String::from_utf8_lossy(text);
    let mut pieces = text.split("&#");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |all, piece| all + &reference(piece).unwrap_or_else(|| format!("&#{piece}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Compares two messages about a document whose edits are written `{old|new}`.
    fn same(document: &str, one: &str, other: &str) -> bool {
        let (mut old, mut new, mut edits) = (String::new(), String::new(), Vec::new());
        for piece in document.split(['{', '}']) {
            let (removed, added) = piece.split_once('|').unwrap_or((piece, piece));
            if removed != added {
                let (start, end) = (old.len(), old.len() + removed.len());
                edits.push(Edit { start, end, with: added.bytes().map(char::from).collect() });
            }
            old += removed;
            new += added;
        }
        let change = Change { old: old.as_bytes(), new: new.as_bytes(), edits: &edits };
        Quotations::of([change]).same_words(one, other)
    }

    #[test]
    fn a_quotation_may_change_as_its_file_did() {
        for (document, one, other) in [
            ("<r>&{x|y};</r>", "no entity “x” on line 1", "no entity “y” on line 2"),
            ("<r><?{|p}?></r>", "bad value=", "bad value=p"),
            ("<r>&{ |}name;</r>", "' name' is unknown", "'name' is unknown"),
            ("<r{×|Ö}/>", "r× is no name, at ×", "rÖ is no name, at Ö"),
            ("<r{;|9}/>", "bad name r;", "bad name r9"),
            ("<{cdata|CDATA}>", "unexpected 'c'", "unexpected 'C'"),
            ("<{.|_}a b='{<|(}'/>", "in <.a b='<'/>", "in <_a b='('/>"),
            ("<?p one ?{| }> two ?>", "near p one", "near p one ? > two"),
            ("<!--a\r\n{-|}-b-->", "after <!--a\n--b-->", "after <!--a\n-b-->"),
            ("<r a='&#{|38;#}60;'>", "in <r a='<'>", "in <r a='&#60;'>"),
        ] {
            assert!(same(document, one, other), "{document}");
        }
    }

    #[test]
    fn nothing_else_may_change() {
        for (document, one, other) in [
            ("<r a='{@|}:'/>", "bad character '@'", "bad character ':'"),
            ("<r a='{@|a} b:'/>", "bad character '@'", "bad character ':'"),
            ("<r>&{x|y};&z;</r>", "no entity x", "no entity z"),
            ("<r>&{x|y};</r>", "no entity y", "no entity x"),
            ("<r>&x{|;}</r>", "bad entity &x (no semicolon)", "bad entity &x;"),
            ("<r><?p data{|?}></r>", "bad instruction", "bad instruction: p data"),
            ("<{.|_}a><{!|b}/>", "bad name '.'", "bad name 'b'"),
        ] {
            assert!(!same(document, one, other), "{document}");
        }
    }
}
