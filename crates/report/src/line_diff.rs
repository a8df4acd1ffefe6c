//! Two texts as the lines in which they differ.

use xmlassay_conformance::Mismatch;
use xmlassay_text::shorten;

/// One line of a diff: its sign, which is a space, `-` or `+`, and its text.
pub type DiffLine = (char, String);

/// The differences between two lists of lines, with two lines around each, and "…" between them.
pub fn diff_lines(old: &[&str], new: &[&str]) -> Vec<DiffLine> {
    let diff = similar::TextDiff::from_slices(old, new);
    let hunks = diff.grouped_ops(2).into_iter().map(|hunk| {
        let changes = hunk.iter().flat_map(|operation| diff.iter_changes(operation));
        let line = |change: similar::Change<&str>| {
            let sign = match change.tag() {
                similar::ChangeTag::Equal => ' ',
                similar::ChangeTag::Delete => '-',
                similar::ChangeTag::Insert => '+',
            };
            (sign, change.value().to_owned())
        };
        changes.map(line).collect::<Vec<_>>()
    });
    let mut lines = hunks.collect::<Vec<_>>().join(&(' ', "…".to_owned()));
    narrow(&mut lines);
    lines
}

/// Cuts long lines down, keeping the place where a removed line and the added one after it part.
fn narrow(lines: &mut [DiffLine]) {
    const LEAD: usize = 40;
    const WIDTH: usize = 120;
    for index in 1..lines.len() {
        if let [('-', old), ('+', new)] = &mut lines[index - 1..=index] {
            let shared = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
            for line in [old, new].into_iter().filter(|_| shared > 2 * LEAD) {
                *line = ['…'].into_iter().chain(line.chars().skip(shared - LEAD)).collect();
            }
        }
    }
    lines.iter_mut().for_each(|(_, text)| *text = shorten(text, WIDTH));
}

/// The expected output against the actual. Canonical XML is one long line, so each tag ends one.
pub fn output_diff(mismatch: &Mismatch) -> Vec<DiffLine> {
    fn lines(xml: &str) -> Vec<&str> {
        let pieces = xml.split('\n').flat_map(|line| line.split_inclusive('>'));
        pieces.collect()
    }
    diff_lines(&lines(&mismatch.expected), &lines(&mismatch.actual))
}
