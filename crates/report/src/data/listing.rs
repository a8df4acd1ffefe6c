//! A document's bytes as lines that can be shown, whatever they hold.

use std::{collections::BTreeMap, mem};

use serde::Serialize;
use similar::{Algorithm, ChangeTag, utils::diff_slices};
use xmlassay_events::Position;
use xmlassay_text::counted;

/// How much of a file is looked at.
const BYTES: usize = 1 << 20;

/// A longer line is cut down to its start, its end and its places of interest.
const WIDTH: usize = 400;

/// How many characters, and how many lines, stay on each side of a place of interest.
const NEAR: usize = 80;
const NEAR_LINES: usize = 2;

#[derive(Debug, Serialize)]
pub struct Listing {
    pub path: String,
    /// What the lines don't show: the size, the encoding and the line ends.
    pub facts: Vec<String>,
    pub lines: Vec<Line>,
}

#[derive(Debug, Serialize)]
pub struct Line {
    /// `None` for a line that stands for those left out.
    pub number: Option<usize>,
    pub pieces: Vec<Piece>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Piece {
    pub text: String,
    /// The text is ours: it names a character that cannot be seen, a stray byte or an omission.
    pub symbol: bool,
    pub role: Role,
    /// For a reported position, its letter.
    pub mark: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Plain,
    Removed,
    Added,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Unit {
    Char(char),
    /// A byte that is no part of a character.
    Byte(u8),
    Surrogate(u16),
    /// The place after a line's last character.
    End,
}

#[derive(Clone, Debug)]
struct Cell {
    unit: Unit,
    role: Role,
    mark: Option<String>,
}

impl Listing {
    /// Shows a file of up to `height` lines whole, and of a longer one the lines near the marks.
    pub fn new(
        path: &str,
        bytes: &[u8],
        marks: &BTreeMap<Position, String>,
        height: usize,
    ) -> Self {
        let (units, facts) = decode(bytes);
        let mut lines = split(units.into_iter().map(|unit| (unit, Role::Plain)));
        for (at, letter) in marks {
            let Some(line) = lines.get_mut((at.line as usize).wrapping_sub(1)) else { continue };
            // Some parsers count bytes, and some have moved on by one. Further out is another file.
            let bytes = |cell: &Cell| if let Unit::Char(c) = cell.unit { c.len_utf8() } else { 1 };
            if at.column as usize <= line.iter().map(bytes).sum::<usize>() + 1 {
                let column = (at.column as usize).clamp(1, line.len());
                line[column - 1].mark.get_or_insert_default().push_str(letter);
            }
        }
        let is_marked = lines.iter().flatten().any(Cell::is_of_interest);
        let head = if lines.len() <= height || !is_marked { height } else { 0 };
        Self { path: path.into(), facts, lines: excerpt(&lines, head) }
    }

    /// The lines of `old` that `new` changes, with the words that it removes and adds.
    pub fn patch(path: &str, old: &[u8], new: &[u8]) -> Self {
        let is_word = |unit: &Unit| matches!(unit, Unit::Char(c) if c.is_ascii_alphanumeric());
        let [(old, was), (new, is)] = [old, new].map(decode);
        let [old, new] = [&old, &new]
            .map(|units| units.chunk_by(|a, b| is_word(a) && is_word(b)).collect::<Vec<_>>());
        let cells =
            diff_slices(Algorithm::Myers, &old, &new).into_iter().flat_map(|(tag, words)| {
                let role = match tag {
                    ChangeTag::Equal => Role::Plain,
                    ChangeTag::Delete => Role::Removed,
                    ChangeTag::Insert => Role::Added,
                };
                words.concat().into_iter().map(move |unit| (unit, role))
            });
        // A new size goes without saying, but a new encoding may be the whole repair.
        let change = || format!("{} → {}", was.join(", "), is.join(", "));
        let facts = Vec::from_iter((was[1..] != is[1..]).then(change));
        Self { path: path.into(), facts, lines: excerpt(&split(cells), 0) }
    }

    pub fn has_mark(&self, letter: &str) -> bool {
        let pieces = self.lines.iter().flat_map(|line| &line.pieces);
        pieces.filter_map(|piece| piece.mark.as_ref()).any(|mark| mark.contains(letter))
    }
}

/// Repairs nothing, because the faults are what tests are about. Also returns facts about the file.
fn decode(whole: &[u8]) -> (Vec<Unit>, Vec<String>) {
    let mut facts = vec![counted(whole.len(), "byte")];
    if whole.len() > BYTES {
        facts.push(format!("only the first {} MiB is shown", BYTES >> 20));
    }
    let (mark, mut units) = match &whole[..whole.len().min(BYTES)] {
        [0xFF, 0xFE, rest @ ..] => (Some("UTF-16LE"), utf16(rest, u16::from_le_bytes)),
        [0xFE, 0xFF, rest @ ..] => (Some("UTF-16BE"), utf16(rest, u16::from_be_bytes)),
        [0xEF, 0xBB, 0xBF, rest @ ..] => (Some("UTF-8"), utf8(rest)),
        bytes => (None, utf8(bytes)),
    };
    facts.extend(mark.map(|encoding| format!("{encoding} with a byte order mark")));

    let (cr, lf) = (Unit::Char('\r'), Unit::Char('\n'));
    let pairs = units.windows(2).filter(|pair| *pair == [cr, lf]).count();
    if pairs > 0 && units.iter().filter(|&&unit| unit == cr || unit == lf).count() == 2 * pairs {
        units.retain(|&unit| unit != cr);
        facts.push("lines end in CR LF".into());
    }
    (units, facts)
}

fn utf8(bytes: &[u8]) -> Vec<Unit> {
    let chunks = bytes.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(Unit::Char).chain(chunk.invalid().iter().copied().map(Unit::Byte))
    });
    chunks.collect()
}

fn utf16(bytes: &[u8], number: fn([u8; 2]) -> u16) -> Vec<Unit> {
    let (pairs, odd) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(number))
        .map(|it| it.map_or_else(|error| Unit::Surrogate(error.unpaired_surrogate()), Unit::Char))
        .chain(odd.iter().copied().map(Unit::Byte))
        .collect()
}

/// Breaks lines as XML 1.0 does. Each ends in a [`Unit::End`].
fn split(units: impl Iterator<Item = (Unit, Role)>) -> Vec<Vec<Cell>> {
    let cell = |unit, role| Cell { unit, role, mark: None };
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    let mut units = units.peekable();
    while let Some((unit, role)) = units.next() {
        let is_lf = |unit| unit == Unit::Char('\n');
        if !is_lf(unit) || role != Role::Plain {
            line.push(cell(unit, role));
        }
        let ends =
            is_lf(unit) || unit == Unit::Char('\r') && !units.peek().is_some_and(|it| is_lf(it.0));
        // The numbers are those of the original's lines.
        if ends && role != Role::Added {
            lines.push(mem::take(&mut line));
        }
    }
    lines.push(line);
    lines.iter_mut().for_each(|line| line.push(cell(Unit::End, Role::Plain)));
    lines
}

/// The first `head` lines, and those near a place of interest.
fn excerpt(mut lines: &[Vec<Cell>], head: usize) -> Vec<Line> {
    let is_of_interest = |line: &Vec<Cell>| line.iter().any(Cell::is_of_interest);
    // After the last line end there is no line, unless a parser points there.
    if let [rest @ .., last] = lines
        && last.len() == 1
        && !is_of_interest(last)
    {
        lines = rest;
    }
    let kept = keep(lines.iter().map(is_of_interest), head, NEAR_LINES);
    let (mut shown, mut next) = (Vec::new(), 0);
    for run in kept.chunk_by(|a, b| a == b) {
        let range = next..next + run.len();
        next = range.end;
        if run[0] || run.len() == 1 {
            shown.extend(range.map(|at| Line { number: Some(at + 1), pieces: pieces(&lines[at]) }));
        } else {
            shown.push(Line { number: None, pieces: vec![omission(run.len(), "line")] });
        }
    }
    shown
}

/// Which items are among the first `head`, or within `near` of one that is of interest.
fn keep(interest: impl ExactSizeIterator<Item = bool>, head: usize, near: usize) -> Vec<bool> {
    let count = interest.len();
    let mut kept: Vec<_> = (0..count).map(|index| index < head).collect();
    for (index, _) in interest.enumerate().filter(|(_, is_of_interest)| *is_of_interest) {
        kept[index.saturating_sub(near)..count.min(index + near + 1)].fill(true);
    }
    kept
}

fn pieces(line: &[Cell]) -> Vec<Piece> {
    let interest = line.iter().map(|cell| cell.is_of_interest() || cell.unit == Unit::End);
    let kept = keep(interest, if line.len() <= WIDTH { WIDTH } else { NEAR }, NEAR);
    let (mut pieces, mut rest) = (Vec::<Piece>::new(), line);
    for run in kept.chunk_by(|a, b| a == b) {
        let cells = rest.split_off(..run.len()).expect("each cell is kept or not");
        if !run[0] {
            pieces.push(omission(run.len(), "character"));
            continue;
        }
        for piece in cells.iter().filter_map(Cell::piece) {
            let is_bare = |it: &Piece| !it.symbol && it.mark.is_none() && it.role == piece.role;
            match pieces.last_mut() {
                Some(last) if is_bare(last) && is_bare(&piece) => last.text += &piece.text,
                _ => pieces.push(piece),
            }
        }
    }
    pieces
}

fn omission(count: usize, noun: &str) -> Piece {
    let text = format!("… {} …", counted(count, noun));
    Piece { text, symbol: true, role: Role::Plain, mark: None }
}

impl Cell {
    fn is_of_interest(&self) -> bool {
        self.role != Role::Plain || self.mark.is_some()
    }

    fn piece(&self) -> Option<Piece> {
        let (symbol, text) = match self.unit {
            Unit::End => (false, self.mark.as_ref().map(|_| " ".into())?),
            Unit::Char('\r') => (true, "CR".into()),
            Unit::Char('\n') => (true, "LF".into()),
            // Rust knows which characters have no shape of their own.
            Unit::Char(c) if c == '\0' || c.escape_debug().len() > 2 => {
                (true, format!("U+{:04X}", u32::from(c)))
            }
            Unit::Char(c) => (false, c.into()),
            Unit::Surrogate(unit) => (true, format!("U+{unit:04X}")),
            Unit::Byte(byte) => (true, format!("0x{byte:02X}")),
        };
        Some(Piece { text, symbol, role: self.role, mark: self.mark.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(listing: &Listing) -> String {
        let piece = |piece: &Piece| match (&piece.mark, piece.role, &piece.text) {
            (Some(mark), _, text) => format!("{mark}^{text}"),
            (_, Role::Removed, text) => format!("[-{text}]"),
            (_, Role::Added, text) => format!("[+{text}]"),
            (_, _, text) if piece.symbol => format!("({text})"),
            (_, _, text) => text.clone(),
        };
        let line = |line: &Line| line.pieces.iter().map(piece).collect::<String>();
        listing.lines.iter().map(line).collect::<Vec<_>>().join("|")
    }

    fn marked(bytes: &[u8], line: u32, column: u32) -> String {
        shown(&Listing::new("", bytes, &[(Position { line, column }, "A".into())].into(), 8))
    }

    #[test]
    fn what_cannot_be_seen_is_named() {
        assert_eq!(marked(b"a\0\x1b\xFF\xE2\x80\xAE", 9, 1), "a(U+0000)(U+001B)(0xFF)(U+202E)");
        assert_eq!(marked(b"\xFF\xFEa\0\0\xD8b", 9, 1), "a(U+D800)(0x62)");
        assert_eq!(marked(b"a\r\nb\rc\n", 9, 1), "a(CR)|b(CR)|c");
        assert_eq!(marked(b"", 9, 1), "");
    }

    #[test]
    fn a_position_counts_characters_and_may_be_at_an_end() {
        assert_eq!(marked("\u{FEFF}éa\r\nb".as_bytes(), 1, 2), "éA^a|b");
        assert_eq!(marked(b"ab\n", 1, 4), "abA^ ");
        assert_eq!(marked(b"ab\n", 1, 99), "ab");
        assert_eq!(marked(b"ab\n", 2, 1), "ab|A^ ");
    }

    #[test]
    fn long_files_and_lines_keep_their_marks() {
        assert_eq!(marked(&b"x\n".repeat(99), 50, 1), "(… 47 lines …)|x|x|A^x|x|x|(… 47 lines …)");
        let line = marked(&[b'x'; 100_000], 1, 5000);
        assert!(line.len() < 500 && line.contains("A^x") && line.contains("4,839 characters"));
    }

    #[test]
    fn a_patch_shows_whole_words() {
        let patch = Listing::patch("", b"<!ELEMENT a EMPTY>", b"<!ELEMENT a ANY>");
        assert_eq!(shown(&patch), "<!ELEMENT a [-EMPTY][+ANY]>");
    }
}
