//! Cuts short texts at ASCII characters.
//!
//! The methods of `str` decode each character, or set up a search that pays only on long texts. On
//! names and addresses they take several times as long as these.

use std::iter;

/// A set of ASCII characters.
pub struct Set([bool; 256]);

impl Set {
    pub const fn of(characters: &str) -> Self {
        Self([false; 256]).and(characters)
    }

    /// The letters, the digits and these.
    pub const fn alphanumeric_and(characters: &str) -> Self {
        Self::lower_case_and("ABCDEFGHIJKLMNOPQRSTUVWXYZ").and(characters)
    }

    /// The small letters, the digits and these.
    pub const fn lower_case_and(characters: &str) -> Self {
        Self::of("abcdefghijklmnopqrstuvwxyz0123456789").and(characters)
    }

    const fn and(mut self, characters: &str) -> Self {
        assert!(characters.is_ascii());
        let mut rest = characters.as_bytes();
        while let [first, others @ ..] = rest {
            self.0[*first as usize] = true;
            rest = others;
        }
        self
    }

    #[inline]
    pub fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }

    /// The characters of the set that open the text, and the rest.
    #[inline]
    pub fn split_after<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        text.split_at(text.bytes().position(|it| !self.has(it)).unwrap_or(text.len()))
    }

    /// What follows the characters of the set that open the text. It is for long runs of them.
    pub fn skip<'a>(&self, text: &'a str) -> &'a str {
        const BLOCK: usize = 8;
        let is_in = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, &it| all & self.has(it));
        let blocks = text.as_bytes().as_chunks().0.iter().take_while(is_in).count();
        self.split_after(&text[blocks * BLOCK..]).1
    }

    /// What comes before the first character of the set, and the rest.
    #[inline]
    pub fn split_before<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        text.split_at(text.bytes().position(|it| self.has(it)).unwrap_or(text.len()))
    }
}

/// The offset of the first byte that is wanted, in what may be a long text. If the test has no
/// branches, a whole block is judged at once.
#[inline]
pub fn find(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    const BLOCK: usize = 32;
    let lacks = |block: &&[u8; BLOCK]| !block.iter().fold(false, |any, &it| any | is_wanted(it));
    let start = BLOCK * bytes.as_chunks().0.iter().take_while(lacks).count();
    Some(start + bytes[start..].iter().position(|&it| is_wanted(it))?)
}

/// As [`str::split_once`].
#[inline]
pub fn split_once(text: &str, delimiter: u8) -> Option<(&str, &str)> {
    text.bytes().position(|it| it == delimiter).map(|at| (&text[..at], &text[at + 1..]))
}

/// As [`str::rsplit_once`].
#[inline]
pub fn rsplit_once(text: &str, delimiter: u8) -> Option<(&str, &str)> {
    text.bytes().rposition(|it| it == delimiter).map(|at| (&text[..at], &text[at + 1..]))
}

/// As [`str::split`].
pub fn split(text: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    iter::from_fn(move || {
        let text = rest?;
        let parts = split_once(text, delimiter);
        rest = parts.map(|(_, after)| after);
        Some(parts.map_or(text, |(before, _)| before))
    })
}

/// All of the text, if it has no such delimiter.
#[inline]
pub fn before(text: &str, delimiter: u8) -> &str {
    split_once(text, delimiter).map_or(text, |(start, _)| start)
}
