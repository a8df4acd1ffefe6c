use std::fmt::{self, Write};

/// Displays someone else's text on one line, with nothing in it that a terminal would obey.
#[derive(Clone, Copy, Debug)]
pub struct Plain<T>(pub T);

impl<T: fmt::Display> fmt::Display for Plain<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = String::new();
        for c in self.0.to_string().chars() {
            if c.is_control() || rearranges_text(c) || is_noncharacter(c) {
                write!(shown, "{}", c.escape_default())?;
            } else {
                shown.push(c);
            }
        }
        f.pad(&shown)
    }
}

/// Line and paragraph separators, and the bidirectional embeddings, overrides and isolates.
fn rearranges_text(c: char) -> bool {
    matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// HTML allows none of these, and XML lacks two.
fn is_noncharacter(c: char) -> bool {
    matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(c) & 0xFFFE == 0xFFFE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_visible() {
        let shown = Plain("é\x1b[2J\r\n\u{9b}\u{202e}").to_string();
        assert_eq!(shown, r"é\u{1b}[2J\r\n\u{9b}\u{202e}");
    }

    #[test]
    fn so_do_noncharacters() {
        let shown = Plain("\u{fdd0}\u{fffd}\u{ffff}\u{1fffe}").to_string();
        assert_eq!(shown, "\\u{fdd0}\u{fffd}\\u{ffff}\\u{1fffe}");
    }
}
