//! Examples as a suite that `--suite` reads, each with a note to send upstream.

mod diff;
mod hunt;

use std::fmt::Write;

pub use diff::{examples, of_diff};
pub use hunt::of_hunt;
use quick_xml::escape::escape;
use xmlassay_conformance::{
    TestType,
    answer::{Answer, Specimen},
};
use xmlassay_generate::Sample;
use xmlassay_text::{Plain, counted};

use crate::{answer, html::Files, markdown::code, sample};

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
    specimen: &'a Specimen,
    /// The specimen's, as it bears on the parser.
    answer: Answer,
    /// `None` keeps it out of the catalog.
    kind: Option<TestType>,
    has_output: bool,
    /// In Markdown: a heading, and the labelled lines to follow the document.
    title: String,
    facts: Vec<(&'static str, String)>,
    command: String,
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
        let summary = format!(
            "Exported {}, each with a note to send upstream.",
            counted(tests.len(), "test")
        );
        Self {
            files,
            notes: vec![if entries.is_empty() {
                "There is nothing to export.".into()
            } else {
                summary
            }],
        }
    }

    fn note(&mut self, count: usize, what: &str) {
        self.notes.extend((count > 0).then(|| format!("{what}: {}.", counted(count, "example"))));
    }
}

impl Entry<'_> {
    fn output(&self) -> Option<&str> {
        self.specimen.output.as_deref().filter(|_| self.has_output)
    }

    fn files(&self) -> Files {
        let (note, output) = (self.note(), self.output().map(|it| (OUTPUT, it.as_bytes())));
        let all = self.specimen.sample.files().chain(output).chain([("note.md", note.as_bytes())]);
        all.map(|(path, bytes)| (format!("{}/{path}", self.id), bytes.into())).collect()
    }

    fn test(&self) -> Option<String> {
        let (id, answer) = (&self.id, self.answer);
        let clause = answer::clause(answer);
        let entities = match self.specimen.answer.entities() {
            (false, false) => None,
            (true, false) => Some("general"),
            (false, true) => Some("parameter"),
            (true, true) => Some("both"),
        };
        let attributes = [
            ("ID", Some(id.clone())),
            ("TYPE", Some(self.kind?.to_string())),
            ("URI", Some(format!("{id}/{}", Sample::PATH))),
            ("OUTPUT", self.output().map(|_| format!("{id}/{OUTPUT}"))),
            ("ENTITIES", entities.map(String::from)),
            ("RECOMMENDATION", clause.filter(|it| it.is_about_namespaces).map(|_| "NS1.0".into())),
            ("SECTIONS", Some(clause.map_or("5.1", |it| it.sections).into())),
        ];
        let each = attributes
            .into_iter()
            .filter_map(|(name, value)| Some(format!(" {name}=\"{}\"", value?)));
        let description = text(&answer::explanation(answer));
        Some(format!("  <TEST{}>\n    {description}\n  </TEST>\n", each.collect::<String>()))
    }

    fn note(&self) -> String {
        let sample = &self.specimen.sample;
        let mut note = format!("# {}\n\n", self.title);
        for (label, file) in sample::lines(sample) {
            _ = writeln!(note, "- {}: {}", sample::markdown_label(label), code(&file));
        }
        self.facts.iter().for_each(|(label, fact)| _ = writeln!(note, "- {label}: {fact}"));
        // The line begins with a word, so it cannot close its fence.
        let command = Plain(&self.command);
        note + &format!(
            "\nThis writes the very bytes, and shows the result with xmlassay:\n\n```sh\n{command}\n```\n"
        )
    }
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
