//! Reads the user's files, and keeps the caller's output from replacing any input.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use xmlassay_conformance::{
    Merged, Run, Suite,
    baseline::Baseline,
    checks::{corpus::Corpus, extra},
    suite::{FileResolver, Files, Survey},
};
use xmlassay_files::real_path;

use crate::{Driver, Error, Result, Selected, SuiteChoice};

impl Driver {
    /// Says that the caller is going to write `path`. Any job that reads it is then refused.
    pub fn sparing_inputs_from(self, path: Option<&Path>) -> Self {
        let output = path.and_then(real_path).filter(|it| it.is_file() || !it.exists());
        Self { output, ..self }
    }

    /// Refuses to have one of `inputs` replaced, even one that is yet to be written.
    pub fn spare(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
        let Some(output) = &self.output else { return Ok(()) };
        let mut inputs = inputs.into_iter();
        match inputs.find(|it| real_path(it.as_ref()).as_ref() == Some(output)) {
            Some(input) => Err(Error::OutputIsInput(input.as_ref().into())),
            None => Ok(()),
        }
    }

    pub fn read_run(&self, path: &Path) -> Result<Run> {
        self.spare([path])?;
        let run = read(path, Run::from_json);
        let run = run.map_err(|source| Error::RunFile { path: path.into(), source })?;
        if let Some(files) = run.corpus.as_ref().and_then(|it| Files::folder(Path::new(it)).ok()) {
            let results = run.files();
            self.spare_documents(&files, BTreeSet::from_iter(results.map(|file| &file.id)))?;
        }
        Ok(run)
    }

    /// Joins run files into one. `suite` says where their suite is now.
    pub fn merge(&self, paths: &[PathBuf], suite: Option<&SuiteChoice>) -> Result<Merged> {
        let named = |path: &PathBuf| Ok((path.display().to_string(), self.read_run(path)?));
        let mut runs: Vec<_> =
            self.threads.install(|| paths.par_iter().map(named).collect::<Result<_>>())?;
        extra::join_to_match(&mut runs);
        self.align_suites(runs.iter_mut().map(|(_, run)| run));
        let mut merged = Merged::of(runs).map_err(Error::Merge)?;
        merged.processors().next().ok_or(Error::NoProcessor)?;
        if let Some(path) = suite.and_then(|it| it.path_to_keep(&merged.run.suite)) {
            merged.run.suite_path = Some(path);
        }
        Ok(merged)
    }

    pub fn read_baseline(&self, path: &Path) -> Result<Baseline> {
        self.spare([path])?;
        read(path, Baseline::parse).map_err(|source| Error::Baseline { path: path.into(), source })
    }

    pub fn corpus(&self, folder: &Path) -> Result<Corpus> {
        let corpus = Corpus::open(folder).map_err(Error::Corpus)?;
        self.spare_documents(&corpus.files, &corpus.documents)?;
        Ok(corpus)
    }

    pub(crate) fn spare_parser(&self, selected: &Selected) -> Result<()> {
        if self.existing_output().is_none() {
            return Ok(());
        }
        let library = &selected.processor.identity.library;
        self.spare(library.path.iter().chain(&library.loads))?;
        self.spare(self.host.files(&selected.spec))
    }

    pub(crate) fn spare_suite(&self, suite: &Suite) -> Result<()> {
        self.spare_documents(&suite.files, suite.paths())
    }

    /// Spares the documents, and all that they name.
    fn spare_documents<'p>(
        &self,
        files: &Files,
        paths: impl IntoIterator<Item = &'p String>,
    ) -> Result<()> {
        let Some((root, output)) = files.root().zip(self.existing_output()) else { return Ok(()) };
        paths.into_iter().try_for_each(|path| {
            // A document may be a link to anywhere, but what it names must be in the folder.
            let document = output.starts_with(root).then(|| files.read(path).ok()).flatten();
            let resolver = FileResolver::lenient(files);
            let named = Survey::by_text(&resolver, path, &document.unwrap_or_default()).files;
            self.spare(named.iter().map(|(path, _)| path).chain([path]).map(|it| root.join(it)))
        })
    }

    fn existing_output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|it| it.exists())
    }
}

fn read<T>(path: &Path, parse: fn(&[u8]) -> anyhow::Result<T>) -> anyhow::Result<T> {
    parse(&fs::read(path)?)
}
