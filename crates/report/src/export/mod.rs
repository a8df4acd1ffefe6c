//! Examples as a suite that `--suite` reads, each with a note to send upstream.

mod claim;
mod diff;
mod hunt;

use std::fmt::Write;

use claim::Claim;
pub use diff::{examples, of_diff};
pub use hunt::of_hunt;
use quick_xml::escape::escape;
use xmlassay_conformance::Invocation;
use xmlassay_events::Library;
use xmlassay_generate::Sample;
use xmlassay_text::{Plain, counted};

use crate::{
    diff::build,
    html::Files,
    line_diff::DiffLine,
    markdown::{code, diff_block},
    sample,
};

pub const CATALOG: &str = "catalog.xml";
const OUTPUT: &str = "case.out";

#[derive(Debug, Default)]
pub struct Export {
    pub files: Files,
    /// What the user must know of it.
    pub notes: Vec<String>,
}

/// One example, which gets a folder of its own.
struct Entry<'a> {
    id: String,
    sample: &'a Sample,
    /// `None` keeps it out of the catalog.
    claim: Option<Claim<'a>>,
    /// In Markdown: a heading, and the labelled lines to follow the document.
    title: String,
    facts: Vec<(&'static str, String)>,
    events: Vec<DiffLine>,
    command: String,
    /// The words that stand for builds in the command.
    places: Vec<&'static str>,
}

impl Export {
    fn of(title: &str, entries: &[Entry<'_>]) -> Self {
        let mut files: Files = entries.iter().flat_map(Entry::files).collect();
        let tests: Vec<_> = entries.iter().filter_map(Entry::test).collect();
        if !tests.is_empty() {
            let catalog = format!(
                "<TESTCASES PROFILE=\"{}\">\n{}</TESTCASES>\n",
                text(title),
                tests.concat()
            );
            files.push((CATALOG.into(), catalog.into()));
        }
        let summary = match tests.len() {
            _ if entries.is_empty() => "There is nothing to export.".into(),
            0 => "Exported no test.".into(),
            1 => "Exported 1 test, with a note to send upstream.".into(),
            n => format!("Exported {}, each with a note to send upstream.", counted(n, "test")),
        };
        Self { files, notes: vec![summary] }
    }

    fn note(&mut self, count: usize, what: &str) {
        self.notes.extend((count > 0).then(|| format!("{what}: {}.", counted(count, "example"))));
    }
}

impl Entry<'_> {
    fn files(&self) -> Files {
        let (note, output) = (self.note(), self.claim.as_ref().and_then(|it| it.output));
        let others =
            output.map(|it| (OUTPUT, it)).into_iter().chain([("note.md", note.as_bytes())]);
        let all = self.sample.files().chain(others);
        all.map(|(path, bytes)| (format!("{}/{path}", self.id), bytes.into())).collect()
    }

    fn test(&self) -> Option<String> {
        let (id, claim) = (&self.id, self.claim.as_ref()?);
        let own = [
            ("ID", id.clone()),
            ("TYPE", claim.kind.to_string()),
            ("URI", format!("{id}/{}", Sample::PATH)),
            ("OUTPUT", claim.output.map(|_| format!("{id}/{OUTPUT}")).unwrap_or_default()),
        ];
        let all = own.iter().chain(&claim.attributes).filter(|(_, value)| !value.is_empty());
        let attributes: String =
            all.map(|(name, value)| format!(" {name}=\"{}\"", text(value))).collect();
        Some(format!("  <TEST{attributes}>\n    {}\n  </TEST>\n", text(&claim.description)))
    }

    fn note(&self) -> String {
        let mut note = format!("# {}\n\n", self.title);
        for (label, file) in sample::lines(self.sample) {
            _ = writeln!(note, "- {}: {}", sample::markdown_label(label), code(&file));
        }
        self.facts.iter().for_each(|(label, fact)| _ = writeln!(note, "- {label}: {fact}"));
        if !self.events.is_empty() {
            note += "\nThe events, with `-` for the old build and `+` for the new:\n";
            note += &diff_block(&self.events);
        }
        note += "\nThis writes the very bytes, and shows the result with xmlassay.";
        if !self.places.is_empty() {
            _ = write!(note, " For {}, put the path of your build.", self.places.join(" and for "));
        }
        // The line begins with a word, so it cannot close its fence.
        note + &format!("\n\n```sh\n{}\n```\n", Plain(&self.command))
    }
}

/// A note is for others to read, so it has no path of this machine.
fn version(name: &str, library: &Library) -> String {
    code(&build(name, &Library { path: None, ..library.clone() }))
}

/// Puts `word` where the invocation says where its build is, and then adds it to `used`.
fn elsewhere(
    mut invocation: Invocation,
    word: &'static str,
    used: &mut Vec<&'static str>,
) -> Invocation {
    if let Some((parser, _)) = invocation.spec.split_once('@') {
        invocation.spec = format!("{parser}@{word}");
        used.push(word);
    }
    invocation
}

fn text(text: &str) -> String {
    escape(Plain(text).to_string()).into()
}

/// An ID is a folder's name, and a parser's own name may be anything.
fn id(name: &str, number: usize, what: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    format!(
        "{:.40}-{number}-{what}",
        Some(name.trim_matches('-')).filter(|it| !it.is_empty()).unwrap_or("parser")
    )
}
