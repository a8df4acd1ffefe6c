use std::{fmt::Write, ops::Range};

use xmlassay_events::{Diagnostic, Event, ExternalId, Name, Note, Position, Sink};
use xxhash_rust::xxh3::xxh3_64;

/// What a trace has lines for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// Events and notes.
    #[default]
    All,
    Events,
    /// Events, each with its position in its line.
    Positions,
    /// The notes of this key, or of every key.
    Notes(Option<String>),
}

/// A parse as lines that a person can read, and that are the same however its text was split.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    focus: Focus,
    /// The numbers of the lines to keep.
    window: Range<usize>,
    lines: Vec<(Option<Position>, String)>,
    /// One for each line, kept or not.
    digests: Vec<u64>,
    /// The line that is being written.
    open: Option<(Option<Position>, String)>,
    /// The open line is text, and whether that is ignorable.
    open_text: Option<bool>,
}

impl Trace {
    /// Keeps the lines with these numbers. A large document has millions.
    pub fn keeping(focus: Focus, window: Range<usize>) -> Self {
        Self { focus, window, ..Self::default() }
    }

    pub fn finish(mut self) -> Self {
        self.close_line();
        self
    }

    pub fn lines(&self) -> &[(Option<Position>, String)] {
        &self.lines
    }

    /// How many lines, kept or not, are the same in both before the first that differs.
    pub fn lines_shared_with(&self, other: &Self) -> usize {
        self.digests.iter().zip(&other.digests).take_while(|(own, other)| own == other).count()
    }

    fn open_line(&mut self, at: Option<Position>, line: String) {
        self.close_line();
        self.open = Some((at, line));
    }

    fn close_line(&mut self) {
        let Some((at, mut line)) = self.open.take() else { return };
        if let Some(at) = at.filter(|_| self.focus == Focus::Positions) {
            line.insert_str(0, &format!("{at} "));
        }
        let is_kept = self.window.contains(&self.digests.len());
        self.digests.push(xxh3_64(line.as_bytes()));
        self.lines.extend(is_kept.then_some((at, line)));
    }
}

impl Sink for Trace {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        let line = match event {
            _ if matches!(self.focus, Focus::Notes(_)) => return,
            Event::Text { text, ignorable } => {
                if self.open_text.replace(ignorable) != Some(ignorable) {
                    self.open_line(at, if ignorable { "space \"\"" } else { "text \"\"" }.into());
                }
                let (_, line) = self.open.as_mut().expect("a line of text is open");
                line.pop(); // its closing quote
                return line.push_str(&quote(text)[1..]);
            }
            Event::StartElement { name, attributes } => {
                let each =
                    attributes.iter().map(|it| format!(" {}={}", expand(it.name), quote(it.value)));
                format!("start {}{}", expand(name), each.collect::<String>())
            }
            Event::EndElement { name } => format!("end {}", expand(name)),
            Event::Pi { target, data } => format!("pi {target} {}", quote(data)),
            Event::Comment { text } => format!("comment {}", quote(text)),
            Event::StartDoctype { name, id } => format!("doctype {name}{}", literals(id)),
            Event::EndDoctype => "end of doctype".into(),
            Event::Notation { name, id } => format!("notation {name}{}", literals(id)),
            Event::UnparsedEntity { name, id, notation } => {
                format!("unparsed entity {name}{} NDATA {notation}", literals(id))
            }
            Event::SkippedEntity { name } => format!("skipped entity {name}"),
            Event::StartEntity { .. } | Event::EndEntity => return,
        };
        self.open_text = None;
        self.open_line(at, line);
    }

    fn note(&mut self, Note { key, value, .. }: Note<'_>) {
        let is_wanted = match &self.focus {
            Focus::All => true,
            Focus::Events | Focus::Positions => false,
            Focus::Notes(wanted) => wanted.as_ref().is_none_or(|wanted| wanted == key),
        };
        if is_wanted {
            self.open_text = None;
            self.open_line(None, format!("{key}: {}", value.map_or("absent".into(), quote_bytes)));
        }
    }

    fn diagnostic(&mut self, _: Diagnostic) {}
}

/// Saved bytes may be in any encoding.
fn quote_bytes(bytes: &[u8]) -> String {
    let mut quoted = String::from('"');
    for chunk in bytes.utf8_chunks() {
        let valid = quote(chunk.valid());
        _ = write!(quoted, "{}{}", &valid[1..valid.len() - 1], chunk.invalid().escape_ascii());
    }
    quoted + "\""
}

fn quote(text: &str) -> String {
    format!("{text:?}")
}

fn expand(name: Name<&str>) -> String {
    match name.uri.filter(|_| !name.is_xmlns()) {
        Some(uri) => format!("{}{{{uri}}}", name.qname),
        None => name.qname.into(),
    }
}

fn literals(id: ExternalId<&str>) -> String {
    let each = [("PUBLIC", id.public), ("SYSTEM", id.system)].into_iter();
    each.filter_map(|(keyword, literal)| Some(format!(" {keyword} {}", quote(literal?)))).collect()
}
