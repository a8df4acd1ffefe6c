//! Shows what processors do with one document.

use std::path::{Path, PathBuf};

use anyhow::Context;
use xmlassay_conformance::{
    Examination, Input, ProcessorRun, Runner, Suite, Test,
    checks::route::RouteChoice,
    chunks::Chunks,
    observe::{Focus, Form},
    suite::{Files, read_file},
};
use xmlassay_host::Processor;
use xmlassay_text::did_you_mean;

use crate::{Driver, Error, Result, Selected, SuiteChoice, run::ensure_routes};

/// The document to examine.
#[derive(Debug)]
pub enum Subject {
    File { files: Files, path: String, bytes: Vec<u8> },
    Test { suite: Box<Suite>, test: Box<Test> },
}

/// How to parse the document, and what to keep besides the observation.
#[derive(Clone, Debug, Default)]
pub struct Detail {
    pub routes: RouteChoice,
    /// How to feed it on `main`, besides whole.
    pub chunks: Vec<Chunks>,
    /// The canonical output in this form.
    pub form: Option<Form>,
    pub events: bool,
    /// The one key whose notes to keep, if not all.
    pub note: Option<String>,
    /// Find the CPU time of a parse, which is fed in the first of `chunks` if there are any.
    pub time: bool,
}

/// What one processor does with the document, in one mode and on one route.
#[derive(Debug)]
pub struct Examined {
    pub processor: ProcessorRun,
    pub route: String,
    pub examination: Examination,
}

impl Subject {
    /// A file, which may read entities from `root`, or else from its own folder.
    pub fn of_file(file: &Path, root: Option<&Path>) -> Result<Self> {
        let open = || -> anyhow::Result<_> {
            let (bytes, file) = (read_file(file)?, std::path::absolute(file)?);
            let folder = file.parent().expect("a file is in a folder").canonicalize()?;
            let root = root.map(|it| it.canonicalize().context(it.display().to_string()));
            let root: PathBuf = root.transpose()?.unwrap_or(folder.clone());
            let below = folder.strip_prefix(&root).map_err(|_| Error::OutsideRoot)?;
            let path = below.join(file.file_name().unwrap_or_default()).display().to_string();
            Ok(Self::File { files: Files::Folder(root), path, bytes })
        };
        open().map_err(|source| Error::Document { path: file.into(), source })
    }

    pub(crate) fn input(&self, runner: &Runner<'_, Processor>) -> anyhow::Result<Input<'_>> {
        match self {
            Self::File { files, path, bytes } => Ok(runner.file_input(files, path, bytes.into())),
            Self::Test { suite, test } => runner.input(suite, test),
        }
    }
}

impl Driver {
    /// The test of this ID: in the chosen suite or in ours, or with no choice in ours or the W3C's.
    pub fn find_test(&self, id: &str, choice: Option<&SuiteChoice>) -> Result<Subject> {
        // Our own suite comes before the W3C's, because it needs no download.
        let choices = match choice {
            Some(choice) => [choice, &SuiteChoice::Extra],
            None => [&SuiteChoice::Extra, &SuiteChoice::W3c],
        };
        let mut ids = Vec::new();
        for choice in choices {
            let suite = self.suite(choice);
            let suite =
                suite.map_err(|error| Error::TestLookup { id: id.into(), source: error.into() })?;
            if let Some(test) = suite.test(id).cloned() {
                return Ok(Subject::Test { suite: suite.into(), test: test.into() });
            }
            ids.extend(suite.tests.into_iter().map(|test| test.id));
        }
        let suggestion = did_you_mean(id, ids.iter().map(String::as_str));
        Err(Error::NoSuchDocument { id: id.into(), suggestion })
    }

    /// Puts the subject to each processor, in each of its modes and on each of the chosen routes that
    /// it has, as the iterator is advanced.
    pub fn examine<'a>(
        &'a self,
        selected: &'a [Selected],
        subject: &'a Subject,
        detail: &'a Detail,
    ) -> Result<impl Iterator<Item = Result<Examined>>> {
        ensure_routes(Some(&detail.routes), Selected::identities(selected))?;
        Ok(Selected::each(selected).flat_map(move |(parser, processor)| {
            detail.routes.of(&parser.identity, processor.mode).filter_map(move |route| {
                let main = Runner { chunks: &detail.chunks, ..Runner::new(parser, processor.mode) };
                let (runner, processor) = (main.on_route(route)?, processor.clone());
                Some(match self.threads.install(|| examine(&runner, subject, detail)) {
                    Ok(examination) => Ok(Examined { processor, route: route.into(), examination }),
                    Err(source) => Err(Error::Run { label: processor.spec, source }),
                })
            })
        }))
    }
}

fn examine(
    runner: &Runner<'_, Processor>,
    subject: &Subject,
    detail: &Detail,
) -> anyhow::Result<Examination> {
    let result = match subject {
        Subject::File { .. } => None,
        Subject::Test { suite, test } => {
            Runner { chunks: &[], ..*runner }.tests(suite, &[test])?.pop()
        }
    };
    let input = Input { form: detail.form, ..subject.input(runner)? };
    let focus = match &detail.note {
        None if detail.events => Some(Focus::All),
        // Notes would drown what was asked for.
        None if detail.time => None,
        key => runner.route.map(|_| Focus::Notes(key.clone())),
    };
    let cuts = runner.chunks.first().map(|it| it.cuts(input.bytes.len())).unwrap_or_default();
    let cpu = detail.time.then(|| runner.time(&input, &cuts)).transpose()?.map(|(cpu, _)| cpu);
    Ok(Examination { result, cpu, ..runner.examine(&input, focus)? })
}
