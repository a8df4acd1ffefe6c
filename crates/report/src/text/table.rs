use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use xmlassay_text::Plain;

use super::BOLD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// Columns of styled text, each as wide as it needs to be.
#[derive(Debug)]
pub struct Table<const N: usize> {
    aligns: [Align; N],
    rows: Vec<[(Style, String); N]>,
}

impl<const N: usize> Table<N> {
    pub fn new(columns: [(&str, Align); N]) -> Self {
        let heading = columns.map(|(title, _)| (BOLD, title.into()));
        Self { aligns: columns.map(|(_, align)| align), rows: vec![heading] }
    }

    pub fn row(&mut self, cells: [(Style, String); N]) {
        self.rows.push(cells.map(|(style, text)| (style, Plain(text).to_string())));
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let widths: [usize; N] = std::array::from_fn(|column| {
            self.rows.iter().map(|row| row[column].1.width()).max().unwrap_or(0)
        });
        for row in &self.rows {
            let used =
                row.iter().rposition(|(_, text)| !text.is_empty()).map_or(0, |last| last + 1);
            for (column, (style, text)) in row[..used].iter().enumerate() {
                let gap = if column == 0 { "" } else { "  " };
                let padding = " ".repeat(widths[column] - text.width());
                match self.aligns[column] {
                    Align::Left if column + 1 == used => write!(out, "{gap}{style}{text}{style:#}"),
                    Align::Left => write!(out, "{gap}{style}{text}{style:#}{padding}"),
                    Align::Right => write!(out, "{gap}{padding}{style}{text}{style:#}"),
                }?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_take_two_columns() {
        let mut table = Table::new([("a", Align::Left), ("b", Align::Right)]);
        for name in ["日本", "xyz"] {
            table.row([(Style::new(), name.into()), (Style::new(), "1".into())]);
        }
        let mut out = Vec::new();
        table.write(&mut out).unwrap();
        assert!(out.ends_with("日本  1\nxyz   1\n".as_bytes()));
    }
}
