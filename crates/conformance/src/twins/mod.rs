//! Twins: negative tests with their one fault repaired.
//!
//! A parser that rejects a test and accepts its twin rejected the test for the right reason. The
//! patches are model-written, and each applies only to the very bytes that it was written for.

mod quotation;

use std::{borrow::Cow, collections::HashMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use xmlassay_events::{Diagnostic, Position, Severity};
use xmlassay_files::sha256_of;

use self::quotation::{Change, Quotations};
use crate::{Observation, Outcome, Suite, Test, TestType, keywords};

keywords! {
    /// What the twin shows about a passed negative test.
    Reason {
        /// The twin is accepted.
        Confirmed = "confirmed",
        /// The twin gets the same error, so the parser objected to something else.
        Wrong = "wrong",
        /// The twin gets another error.
        Inconclusive = "inconclusive",
        /// The test has no twin.
        Unchecked = "unchecked",
    }
}

/// How the IDs of our own suite start.
const EXTRA_PREFIX: &str = "extra-";

/// How the name of our own suite ends, whether it is whole, earlier or joined to the W3C's.
const EXTRA_TITLE: &str = "xmlassay extra";

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/twins");

static PATCHES: LazyLock<HashMap<&str, Vec<Patch>>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Line {
        id: &'static str,
        patches: Vec<Patch>,
    }
    let tables =
        SOURCES.files().filter(|file| file.path().extension().is_some_and(|it| it == "jsonl"));
    (tables.flat_map(|file| file.contents_utf8().expect("the tables are ASCII").lines()))
        .map(|line| serde_json::from_str(line).expect("each line is a twin"))
        .map(|line: Line| (line.id, line.patches))
        .collect()
});

/// The edits to one file.
#[derive(Debug, Deserialize)]
pub struct Patch {
    pub file: &'static str,
    sha256: &'static str,
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
}

/// Replaces the bytes `start..end`.
#[derive(Debug, Deserialize)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    /// Each character stands for the byte of its number.
    with: Cow<'static, str>,
}

impl Edit {
    pub fn replacement(&self) -> Vec<u8> {
        self.with.chars().map(|c| c as u8).collect()
    }
}

#[derive(Debug)]
pub struct Twin {
    pub patches: &'static [Patch],
    /// The patched files, by path.
    pub files: Vec<(String, Vec<u8>)>,
    /// The same files before their patches.
    originals: Vec<Vec<u8>>,
    /// How far the edits can have moved what follows them.
    shift: Position,
}

impl Twin {
    /// The test's twin, if it has one and its files are those that the patches were written for.
    pub fn of(test: &Test, suite: &Suite) -> Option<Self> {
        // Another suite may have borrowed a test of ours, and changed a file that no patch covers.
        if test.id.starts_with(EXTRA_PREFIX) && !suite.id.name.ends_with(EXTRA_TITLE) {
            return None;
        }
        let patches = PATCHES.get(test.id.as_str())?;
        let shift = Position { line: 0, column: 0 };
        let mut twin = Self { patches, files: Vec::new(), originals: Vec::new(), shift };
        for patch in patches {
            let mut bytes = suite.files.read(patch.file).ok()?.into_owned();
            (sha256_of(&bytes) == patch.sha256).then_some(())?;
            twin.originals.push(bytes.clone());
            for edit in patch.edits.iter().rev() {
                let added = edit.replacement();
                let removed: Vec<_> =
                    bytes.splice(edit.start..edit.end, added.iter().copied()).collect();
                for &byte in added.iter().chain(&removed) {
                    twin.shift.line += u32::from(matches!(byte, b'\n' | b'\r'));
                    twin.shift.column += 1;
                }
            }
            twin.files.push((patch.file.into(), bytes));
        }
        Some(twin)
    }

    pub fn reason(&self, test: &Test, original: &Observation, twin: &Observation) -> Reason {
        // The twin of a not-wf test need only be well-formed.
        let accepted = match test.kind {
            TestType::Invalid => twin.outcome == Outcome::Accepted,
            _ => twin.outcome.is_well_formed(),
        };
        if accepted {
            Reason::Confirmed
        } else if twin.outcome == original.outcome && self.has_every_error(original, twin) {
            Reason::Wrong
        } else {
            Reason::Inconclusive
        }
    }

    /// Every one, because a parser that goes on may have found the real fault beside one that it
    /// imagines.
    fn has_every_error(&self, original: &Observation, twin: &Observation) -> bool {
        let files = self.originals.iter().zip(&self.files).zip(self.patches);
        let quotations = Quotations::of(files.map(|((old, (_, new)), patch)| Change {
            old,
            new,
            edits: &patch.edits,
        }));
        let mut errors = original.diagnostics.iter().filter(|it| it.severity > Severity::Warning);
        errors.all(|error| {
            twin.diagnostics.iter().any(|other| {
                error.code == other.code
                    && self.is_same_place(error, other)
                    && quotations.same_words(&error.message, &other.message)
            })
        })
    }

    /// Allows for the patch. An error with no position may be anywhere.
    fn is_same_place(&self, one: &Diagnostic, other: &Diagnostic) -> bool {
        one.position.zip(other.position).is_none_or(|(one, other)| {
            one.line.abs_diff(other.line) <= self.shift.line
                && (self.shift.line > 0 || one.column.abs_diff(other.column) <= self.shift.column)
        })
    }
}
