//! A text with parts cut out of it, whose positions are still those of the whole.

use std::{borrow::Cow, ops::Range};

pub struct Source<'a> {
    pub(super) whole: &'a str,
    kept: Cow<'a, str>,
    /// For each cut, where it is in what was kept, and how many bytes it and those before it took.
    cuts: Vec<(usize, usize)>,
}

impl<'a> Source<'a> {
    pub fn new(whole: &'a str) -> Self {
        Self { whole, kept: whole.into(), cuts: Vec::new() }
    }

    /// The parts may overlap, and come in any order.
    pub fn without(whole: &'a str, mut parts: Vec<Range<usize>>) -> Self {
        parts.sort_by_key(|it| it.start);
        let (mut kept, mut cuts, mut next) = (Cow::Borrowed(""), Vec::new(), 0);
        // Adding to an empty text only borrows, so a cut at either end copies nothing.
        for part in parts {
            kept += &whole[next..part.start.max(next)];
            next = part.end.max(next);
            cuts.push((kept.len(), next - kept.len()));
        }
        kept += &whole[next..];
        Self { whole, kept, cuts }
    }

    /// With a space for each of these characters, which must be ASCII.
    pub fn spacing(mut self, characters: &[char]) -> Self {
        if !characters.is_empty() {
            self.kept = self.kept.replace(characters, " ").into();
        }
        self
    }

    pub fn text(&self) -> &str {
        &self.kept
    }

    pub fn offset_in_whole(&self, offset: usize) -> usize {
        let passed = self.cuts.partition_point(|&(at, _)| at <= offset);
        offset + self.cuts[..passed].last().map_or(0, |&(_, taken)| taken)
    }
}

#[test]
fn what_is_kept_is_found_in_the_whole() {
    let whole = "--a-bc---d-";
    let source = Source::without(whole, vec![6..9, 0..2, 3..4, 7..8, 10..11]);
    assert_eq!(source.text(), "abcd");
    for (offset, c) in source.text().char_indices() {
        assert_eq!(Some(source.offset_in_whole(offset)), whole.find(c));
    }
}
