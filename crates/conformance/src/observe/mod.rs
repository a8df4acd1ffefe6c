//! What a parser did with a document, before anyone asks whether that was right.

mod canonical;
mod complaint;
mod digest;
mod items;
mod notes;
mod outcome_sink;
mod text_run;
mod trace;

use std::{collections::BTreeSet, fmt};

pub use canonical::{Canonical, Form};
pub use complaint::Complaint;
pub use digest::{Content, Digest, Part, differing_parts};
use digest::{Digester, Digests, known_layout, known_parts};
pub use items::Subject;
pub(crate) use items::{Item, Items};
use notes::NoteDigester;
pub use notes::{NoteChange, NoteKey, Notes};
pub(crate) use outcome_sink::OutcomeSink;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use trace::{Focus, Trace};
use xmlassay_events::{
    Category, Diagnostic, Ending, Event, Note, Options, Position, Severity, Sink, Status,
};
use xxhash_rust::xxh3::xxh3_64;

use crate::keywords;

/// How many diagnostics are kept for one document, and how many bytes of each.
const DIAGNOSTICS: usize = 8;
const MESSAGE: usize = 1000;

const NO_FATAL_ERROR: &str = "the rejection had no fatal error";

keywords! {
    Outcome {
        Accepted = "accepted",
        /// Well-formed, with a validity error. Only in validating mode.
        Invalid = "invalid",
        Rejected = "rejected",
        Crash = "crash",
        Timeout = "timeout",
        /// It used too much memory, or sent too many events.
        Limit = "limit",
        /// The document could not be put to the parser.
        Unsupported = "unsupported",
        /// The shim failed, which says nothing about the parser.
        ShimError = "shim-error",
        /// The run was stopped before it, because the parser broke down too often in a row.
        NotRun = "not-run",
    }
}

impl Outcome {
    /// What one diagnostic amounts to. Of several, the greatest holds.
    pub(crate) fn reported_by(diagnostic: &Diagnostic, options: Options) -> Self {
        match (diagnostic.severity, diagnostic.category) {
            (Severity::Fatal, _) => Self::Rejected,
            (Severity::Error, Category::Namespace) if options.namespaces => Self::Rejected,
            (Severity::Error, Category::Validity) if options.validate => Self::Invalid,
            _ => Self::Accepted,
        }
    }

    /// The outcome of a parse whose diagnostics amount to `self`.
    pub(crate) fn ended_by(self, ending: &Ending) -> Self {
        match ending {
            Ending::Returned(Status::Finished) => self,
            Ending::Returned(Status::Rejected) => Self::Rejected,
            Ending::Returned(Status::Unsupported) | Ending::Withheld(_) => Self::Unsupported,
            Ending::Returned(Status::Exhausted) | Ending::Limit(_) => Self::Limit,
            Ending::Returned(Status::ShimError) | Ending::Garbled(_) => Self::ShimError,
            Ending::Returned(Status::Panicked) | Ending::Crash(_) => Self::Crash,
            Ending::Timeout(_) => Self::Timeout,
        }
    }

    pub fn is_well_formed(self) -> bool {
        matches!(self, Self::Accepted | Self::Invalid)
    }

    /// Whether the parser said what it makes of the document.
    pub fn is_answer(self) -> bool {
        self.is_well_formed() || self == Self::Rejected
    }

    /// Whether the parser had to be stopped, or stopped by dying.
    pub fn is_breakdown(self) -> bool {
        matches!(self, Self::Crash | Self::Timeout | Self::Limit)
    }

    /// Whether a breakdown, on this document or on earlier ones, cost it its answer.
    pub fn is_lost(self) -> bool {
        self.is_breakdown() || self == Self::NotRun
    }
}

keywords! {
    /// Something wrong with the events themselves.
    Flaw {
        InvalidUtf8 = "invalid-utf8",
        /// The parse succeeded, but starts and ends of elements don't pair up.
        Unbalanced = "unbalanced",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Observation {
    pub outcome: Outcome,
    /// For a rejection, whether the parser went on and reported success, as some do after a
    /// namespace error.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovered: Option<bool>,
    /// The parser's first few. The one that decided the outcome stands first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diagnostics: Vec<Diagnostic>,
    /// What the worker did, if it gave no answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// Digests of the events of a document that the parser held well-formed.
    #[serde(default, skip_serializing_if = "Content::is_empty", deserialize_with = "known_parts")]
    pub content: Content,
    /// Digests of what `content` leaves out. Where this is absent, they were not taken.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "known_layout")]
    pub layout: Option<Content>,
    /// A digest of the positions of those events.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub positions: Option<Digest>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub flaws: BTreeSet<Flaw>,
    /// Those of a route, whose record stores them for all its documents together.
    #[serde(skip)]
    pub notes: Notes,
}

impl Observation {
    /// For a document that never reached a worker.
    pub(crate) fn untried(outcome: Outcome, detail: String) -> Self {
        Self {
            outcome,
            recovered: None,
            diagnostics: Vec::new(),
            detail: Some(detail),
            content: Content::new(),
            layout: None,
            positions: None,
            notes: Notes::default(),
            flaws: BTreeSet::new(),
        }
    }

    /// Whether it was we who kept the document from the parser.
    pub fn is_withheld(&self) -> bool {
        self.outcome == Outcome::Unsupported && self.detail.is_some()
    }

    /// Whether it has `layout` or `recovered`, which the run files of 0.1.0 lack.
    pub fn is_detailed(&self) -> bool {
        self.layout.is_some() || self.recovered.is_some()
    }

    /// The parts in which the events differ. Layout moves with content, so it is named only alone.
    pub fn differing_parts(&self, other: &Self) -> Vec<Part> {
        let parts = differing_parts(&self.content, &other.content);
        match self.layout.as_ref().zip(other.layout.as_ref()) {
            Some((own, other)) if parts.is_empty() => differing_parts(own, other),
            _ => parts,
        }
    }

    /// The best one-line account of the outcome, if there is any.
    pub fn explanation(&self) -> Option<String> {
        let detail = self.detail.as_ref().map(|detail| format!("it {detail}"));
        let first = || {
            Some(format!("{NO_FATAL_ERROR}; the first message is {}", self.diagnostics.first()?))
        };
        detail.or_else(|| self.deciding().map(Diagnostic::to_string)).or_else(first)
    }

    /// The diagnostic that accounts for the outcome. A parser may reject a document and report only
    /// warnings and validity errors, as libxml2 does once it has reported a hundred errors.
    pub fn deciding(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|it| match (it.severity, it.category) {
            (Severity::Warning, _) | (Severity::Error, Category::Validity) => {
                self.outcome != Outcome::Rejected
            }
            _ => true,
        })
    }

    /// The same for complaints of one kind: the first diagnostic's code, or failing that its gist.
    pub fn signature(&self) -> Option<String> {
        self.diagnostics.first().and_then(|it| it.code.clone()).or_else(|| self.gist())
    }

    /// The first line of the deciding diagnostic, or of what the worker did.
    pub fn complaint(&self) -> Option<&str> {
        match (&self.detail, self.deciding()) {
            (None, Some(deciding)) => deciding.message.lines().next(),
            (None, None) => self.diagnostics.first().map(|_| NO_FATAL_ERROR),
            (Some(detail), _) => detail.lines().next(),
        }
    }

    fn first_words(&self) -> Option<&str> {
        self.detail.as_ref().or(self.diagnostics.first().map(|it| &it.message))?.lines().next()
    }

    /// Its first words without names and numbers, which are the same for one cause. It is a key
    /// to group by, and not for people.
    pub fn gist(&self) -> Option<String> {
        let mut gist = String::new();
        let mut quote = None;
        let mut previous = ' ';
        for c in self.first_words()?.chars() {
            match (quote, c) {
                (Some(open), _) if open == c => quote = None,
                (Some(_), _) => {}
                (None, '\'' | '"' | '`') if !previous.is_alphanumeric() => {
                    quote = Some(c);
                    gist.push('…');
                }
                (None, '0'..='9') if !previous.is_alphabetic() && previous != '-' => {
                    if !gist.ends_with('#') {
                        gist.push('#');
                    }
                }
                _ => gist.push(c),
            }
            previous = c;
        }
        Some(gist)
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.outcome)?;
        self.explanation().iter().try_for_each(|why| write!(f, " ({why})"))
    }
}

/// The sink that makes an [`Observation`].
pub struct Observer {
    options: Options,
    canonical: Option<Canonical>,
    digester: Digester,
    notes: NoteDigester,
    diagnostics: Vec<Diagnostic>,
    /// What the diagnostics so far amount to.
    reported: Outcome,
    has_fatal: bool,
    /// The hashes of the open elements' names.
    open: Vec<u64>,
    flaws: BTreeSet<Flaw>,
}

impl Observer {
    pub fn new(options: Options, canonical: Option<Canonical>) -> Self {
        Self {
            options,
            canonical,
            digester: Digester::default(),
            notes: NoteDigester::default(),
            diagnostics: Vec::new(),
            reported: Outcome::Accepted,
            has_fatal: false,
            open: Vec::new(),
            flaws: BTreeSet::new(),
        }
    }

    /// The observation and, if it was asked for and the parse succeeded, the canonical form.
    pub fn finish(mut self, ending: &Ending) -> (Observation, Option<String>) {
        let outcome = self.reported.ended_by(ending);
        match ending {
            Ending::Returned(Status::Finished | Status::Rejected) => {}
            // The shim's last word says why it gave up.
            Ending::Returned(_) => self.diagnostics.reverse(),
            // How much arrived before the end is a matter of timing.
            _ => (self.diagnostics, self.flaws) = Default::default(),
        }
        let succeeded = outcome.is_well_formed();
        if !succeeded {
            self.flaws.remove(&Flaw::Unbalanced);
        } else if !self.open.is_empty() {
            self.flaws.insert(Flaw::Unbalanced);
        }
        let Digests { content, layout, positions } =
            if succeeded { self.digester.finish() } else { Default::default() };
        let detail = ending.detail().map(String::from);
        let observation = Observation {
            outcome,
            recovered: (outcome == Outcome::Rejected)
                .then(|| *ending == Ending::Returned(Status::Finished) && !self.has_fatal),
            diagnostics: self.diagnostics,
            detail,
            content,
            layout: succeeded.then_some(layout),
            positions,
            flaws: self.flaws,
            notes: if outcome.is_answer() { self.notes.finish() } else { Notes::default() },
        };
        (observation, self.canonical.filter(|_| succeeded).map(Canonical::finish))
    }
}

impl Sink for Observer {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        match event {
            Event::StartElement { name, .. } => self.open.push(xxh3_64(name.qname.as_bytes())),
            Event::EndElement { name } => {
                let closed = self.open.pop();
                if closed != Some(xxh3_64(name.qname.as_bytes())) {
                    self.flaws.insert(Flaw::Unbalanced);
                }
            }
            // Some parsers pass on the white space around the root element, which is not data.
            Event::Text { text, .. } if self.open.is_empty() && text.trim_ascii().is_empty() => {
                return;
            }
            _ => {}
        }
        self.digester.event(event, at);
        if let Some(canonical) = &mut self.canonical {
            canonical.event(event);
        }
    }

    fn diagnostic(&mut self, mut diagnostic: Diagnostic) {
        let message = diagnostic.message.trim_end();
        let end = (0..=MESSAGE.min(message.len())).rfind(|&end| message.is_char_boundary(end));
        diagnostic.message.truncate(end.unwrap_or(0));
        diagnostic.message.shrink_to_fit();

        self.has_fatal |= diagnostic.severity == Severity::Fatal;
        let weight = Outcome::reported_by(&diagnostic, self.options);
        if weight > self.reported {
            self.reported = weight;
            self.diagnostics.insert(0, diagnostic);
            self.diagnostics.truncate(DIAGNOSTICS);
        } else if self.diagnostics.len() < DIAGNOSTICS {
            self.diagnostics.push(diagnostic);
        }
    }

    fn note(&mut self, note: Note<'_>) {
        self.notes.note(note);
    }

    fn invalid_utf8(&mut self) {
        self.flaws.insert(Flaw::InvalidUtf8);
    }
}
