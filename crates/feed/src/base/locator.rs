//! Converts between byte offsets and positions.

use xmlassay_events::Position;

pub const START: Position = Position { line: 1, column: 1 };

/// Walks forward through a text, so any number of ascending questions cost one pass over it.
///
/// A line ends at LF, CR LF or CR, and a column is a character.
#[derive(Clone, Copy, Debug)]
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    position: Position,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::starting(text, START)
    }

    /// For a text whose first character is at `position`.
    pub fn starting(text: &'a str, position: Position) -> Self {
        Self { text, offset: 0, position }
    }

    /// An offset that has been passed gives the position that has been reached.
    pub fn position(&mut self, offset: usize) -> Position {
        if offset <= self.offset {
            return self.position;
        }
        let bytes = self.text.as_bytes();
        let from = self.offset;
        for at in memchr::memchr2_iter(b'\n', b'\r', &bytes[from..offset]) {
            if ends_line(bytes, from + at) {
                self.offset = from + at + 1;
                self.position = Position { line: self.position.line + 1, column: 1 };
            }
        }
        self.position.column += self.text[self.offset..offset].chars().count() as u32;
        self.offset = offset;
        self.position
    }

    /// The offset of a position, or of the end of its line if that is nearer, unless it has
    /// been passed.
    pub fn offset(&mut self, wanted: Position) -> Option<usize> {
        let wanted = Position { column: wanted.column.max(1), ..wanted };
        if wanted < self.position {
            return None;
        }
        let bytes = self.text.as_bytes();
        while self.position.line < wanted.line {
            let at = self.offset + memchr::memchr2(b'\n', b'\r', &bytes[self.offset..])?;
            self.offset = at + 1;
            if ends_line(bytes, at) {
                self.position = Position { line: self.position.line + 1, column: 1 };
            }
        }
        let line = self.text[self.offset..].chars().take_while(|c| !matches!(c, '\n' | '\r'));
        for c in line.take((wanted.column - self.position.column) as usize) {
            self.offset += c.len_utf8();
            self.position.column += 1;
        }
        Some(self.offset)
    }
}

fn ends_line(bytes: &[u8], at: usize) -> bool {
    bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_and_positions_agree_under_every_line_ending() {
        let text = "aé\r\nb\rçd\n\ne";
        let (mut forth, mut back) = (Locator::new(text), Locator::new(text));
        for (c, line, column) in [('é', 1, 2), ('b', 2, 1), ('d', 3, 2), ('e', 5, 1)] {
            let (offset, position) = (text.find(c).unwrap(), Position { line, column });
            assert_eq!(forth.position(offset), position);
            assert_eq!(back.offset(position), Some(offset));
        }
    }
}
