//! What goes wrong when people save or paste a file.

use std::{error::Error, fmt};

/// Why a file that somebody saved is no UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotUtf8 {
    Utf16,
    Line(usize),
}

/// The text of a file that must be in UTF-8, without its byte order mark.
pub fn utf8(bytes: &[u8]) -> Result<&str, NotUtf8> {
    let text = str::from_utf8(bytes).map_err(|error| match bytes {
        [0xFE, 0xFF, ..] | [0xFF, 0xFE, ..] => NotUtf8::Utf16,
        _ => NotUtf8::Line(bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count()),
    })?;
    Ok(text.strip_prefix('\u{FEFF}').unwrap_or(text))
}

/// A sentence to follow a complaint about this line, if the cause may be one that nobody can see.
pub fn odd_space(line: &str) -> Option<String> {
    let space = line.chars().find(|c| c.is_whitespace() && !c.is_ascii())?;
    Some(format!("The line holds U+{:04X}, which only looks like a space.", u32::from(space)))
}

impl fmt::Display for NotUtf8 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Utf16 => f.write_str("it is in UTF-16")?,
            Self::Line(line) => write!(f, "line {line} is not in UTF-8")?,
        }
        f.write_str(", so save the file as UTF-8")
    }
}

impl Error for NotUtf8 {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_or_the_encoding_is_named() {
        assert_eq!(utf8("\u{FEFF}é".as_bytes()), Ok("é"));
        assert_eq!(utf8(b"a\r\nb\r\n\xE9"), Err(NotUtf8::Line(3)));
        assert_eq!(utf8(b"\xFF\xFEa\0"), Err(NotUtf8::Utf16));
    }
}
