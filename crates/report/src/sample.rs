//! The bytes of a small document, for people, for JSON and for printf(1).

use std::{collections::BTreeMap, fmt::Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Serialize;
use xmlassay_generate::{Encoding, Sample, Text};
use xmlassay_text::{number, shorten};

use crate::{markdown::code, shell::command};

const DOCUMENT: &str = "document";

/// A run of one character is given by its length from here on.
const RUN: usize = 24;

/// How many characters of a file are shown.
const SHOWN: usize = 600;

/// A file in JSON.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Json<'a> {
    Text(&'a str),
    Bytes { base64: String },
}

impl<'a> Json<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        str::from_utf8(bytes)
            .map_or_else(|_| Self::Bytes { base64: BASE64_STANDARD.encode(bytes) }, Self::Text)
    }

    pub fn of_entities(sample: &'a Sample) -> BTreeMap<&'a str, Self> {
        sample.entities.iter().map(|(path, bytes)| (&**path, Self::of(bytes))).collect()
    }
}

/// Each file on one line, after its label.
pub fn lines(sample: &Sample) -> Vec<(&str, String)> {
    let label = |path| if path == Sample::PATH { DOCUMENT } else { path };
    sample.files().map(|(path, bytes)| (label(path), shown(bytes))).collect()
}

/// The label of one of those lines, in Markdown.
pub fn markdown_label(label: &str) -> String {
    if label == DOCUMENT { "Document".into() } else { format!("Entity {}", code(label)) }
}

/// One line, in which whatever cannot be seen is escaped.
pub fn shown(file: &[u8]) -> String {
    let Text { bytes, encoding } = Text::decode(file);
    let mut line = String::new();
    for chunk in bytes.utf8_chunks() {
        line += &visible(chunk.valid());
        chunk.invalid().iter().for_each(|byte| _ = write!(line, "\\x{byte:02X}"));
    }
    let line = if line.is_empty() { "(empty)".into() } else { shorten(&line, SHOWN) };
    iconv_name(encoding).map(|name| format!("(in {name}) {line}")).unwrap_or(line)
}

/// Text with its escapes, and with long runs as their length.
pub fn visible(text: &str) -> String {
    let characters: Vec<_> = text.chars().collect();
    let each = characters.chunk_by(|one, next| one == next).map(|run| {
        let character = match run[0] {
            c @ ('\'' | '"') => c.to_string(),
            c if c.is_ascii() || c.is_alphanumeric() => c.escape_debug().to_string(),
            // Some look like ASCII, as U+037E does.
            c => c.escape_unicode().to_string(),
        };
        match run.len() {
            ..RUN => character.repeat(run.len()),
            count => format!("{{{} × '{character}'}}", number(count)),
        }
    });
    each.collect()
}

/// A line of shell that writes the files.
pub fn write_command(sample: &Sample) -> String {
    let each = sample.files().map(|(path, file)| {
        let Text { bytes, encoding } = Text::decode(file);
        let write = match iconv_name(encoding) {
            Some(name) => {
                format!(r"printf '\357\273\277{}' | iconv -f UTF-8 -t {name}", format(&bytes))
            }
            None => format!("printf '{}'", format(&bytes)),
        };
        format!("{write} >{}", command([path]))
    });
    each.collect::<Vec<_>>().join("; ")
}

fn iconv_name(encoding: Encoding) -> Option<&'static str> {
    match encoding {
        Encoding::AsIs => None,
        Encoding::Utf16Le => Some("UTF-16LE"),
        Encoding::Utf16Be => Some("UTF-16BE"),
    }
}

/// With no arguments, `%09d` gives nine zeros and `%9s` nine spaces.
fn format(bytes: &[u8]) -> String {
    let each = bytes.chunk_by(|one, next| one == next).map(|run| match (run[0], run.len()) {
        (b'0', count @ RUN..) => format!("%0{count}d"),
        (b' ', count @ RUN..) => format!("%{count}s"),
        (b'%', count) => "%%".repeat(count),
        (b'\t' | b'\n' | b'\r' | b'\\', _) => run.escape_ascii().to_string(),
        (byte @ b' '..=b'~', count) if byte != b'\'' => char::from(byte).to_string().repeat(count),
        (byte, count) => format!("\\{byte:03o}").repeat(count),
    });
    let format: String = each.collect();
    // It would be taken for an option.
    format.strip_prefix('-').map(|rest| format!(r"\055{rest}")).unwrap_or(format)
}

#[cfg(test)]
mod tests {
    use std::{fs, process::Command};

    use super::*;

    #[test]
    fn the_command_writes_the_very_bytes() {
        let all: Vec<u8> = (0..=255).collect();
        let padded =
            format!("-{}1{}%d\\n'\u{FFFF}🌊", "0".repeat(4000), " ".repeat(300)).into_bytes();
        let encodings = [Encoding::AsIs, Encoding::Utf16Le, Encoding::Utf16Be];
        for document in encodings.map(|it| it.encode(padded.clone())) {
            let sample = Sample { document, entities: vec![("a b.ent".into(), all.clone())] };
            let (folder, command) = (tempfile::tempdir().unwrap(), write_command(&sample));
            assert!(command.len() < 1000, "{command}");
            assert!(
                Command::new("sh")
                    .args(["-c", &command])
                    .current_dir(&folder)
                    .status()
                    .unwrap()
                    .success()
            );
            for (path, bytes) in sample.files() {
                assert!(fs::read(folder.path().join(path)).unwrap() == bytes, "{command}");
            }
        }
    }

    #[test]
    fn nothing_that_is_shown_is_invisible() {
        let file =
            [b"<a b='\r\x1B\xFF", "é\u{A0}\u{FEFF}\u{202E}".as_bytes(), &[b'0'; 2000]].concat();
        assert_eq!(shown(&file), r"<a b='\r\u{1b}\xFFé\u{a0}\u{feff}\u{202e}{2,000 × '0'}");
    }
}
