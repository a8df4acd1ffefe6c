//! Running processors over suites and a corpus, which `compare`, `test` and `diff` share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use xmlassay_conformance::{
    FORMAT, Run, Runner, Suite, baseline::Baseline, chunks::Chunks, corpus::Corpus,
};
use xmlassay_text::Plain;

use crate::{output::Output, processors::Selected, progress, suites};

#[derive(Debug, Args)]
#[command(next_help_heading = "Suite options")]
pub struct SuiteOptions {
    /// A folder, a catalog file, the W3C's archive, `extra` for our own suite, or `all` for the W3C's and ours
    /// [default: the W3C's, fetched on first use; diff adds ours to it]
    #[arg(long, value_name = "PATH")]
    pub suite: Option<PathBuf>,

    /// Run only the tests whose ID matches; * and ? are wildcards
    #[arg(long, value_name = "GLOB")]
    pub only: Vec<String>,

    /// Also feed each document in pieces, which must make no difference: a list of sizes in bytes,
    /// at-OFFSET and every-split
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub chunks: Vec<Chunks>,
}

impl SuiteOptions {
    /// The whole suite, none of whose files may be `output`.
    pub fn load(&self, output: Output<'_>) -> Result<Suite> {
        let suite = suites::load(self.suite.as_deref())?;
        output.spare(&self.suite)?;
        output.spare_suite(&suite)?;
        Ok(suite)
    }

    /// The suite, with only the chosen tests.
    pub fn narrow(&self, mut suite: Suite) -> Result<Suite> {
        xmlassay_conformance::suite::select(&mut suite.tests, &self.only)?;
        Ok(suite)
    }
}

/// What to put to each processor.
#[derive(Clone, Copy, Debug)]
pub struct Work<'a> {
    pub suite: &'a Suite,
    pub corpus: Option<&'a Corpus>,
    pub chunks: &'a [Chunks],
}

impl Work<'_> {
    pub fn run<'s>(&self, selected: impl IntoIterator<Item = &'s Selected> + Clone) -> Result<Run> {
        let Self { suite, corpus, chunks } = *self;
        let documents = suite.tests.len() + corpus.map_or(0, |corpus| corpus.documents.len());
        let bar =
            progress::bar(selected.clone().into_iter().map(|it| it.modes.len() * documents).sum());
        let progress = &|count| bar.inc(count as u64);

        let mut processors = Vec::new();
        for selected in selected {
            for &mode in &selected.modes {
                let mut run = selected.empty_run(mode);
                bar.set_message(Plain(&run.spec).to_string());
                let runner = Runner { parser: &selected.processor, mode, chunks, progress };
                let context = || format!("cannot run {}", selected.label(mode));
                run.record(&suite.tests, runner.tests(suite, &suite.tests).with_context(context)?);
                if let Some(corpus) = corpus {
                    run.corpus = runner.corpus(corpus).with_context(context)?;
                }
                if run.identity.profile.chunks {
                    run.chunks = chunks.into();
                }
                processors.push(run);
            }
            selected.processor.rest();
        }
        Ok(Run {
            format: FORMAT,
            suite: suite.id.clone(),
            processors,
            tests: suite.tests.clone(),
            corpus: corpus.map(|corpus| corpus.folder.display().to_string()),
        })
    }
}

pub fn read_run(path: &Path) -> Result<Run> {
    let context = || format!("cannot read the run file {}", path.display());
    Run::from_json(&std::fs::read(path).with_context(context)?).with_context(context)
}

pub fn read_baseline(path: &Path) -> Result<Baseline> {
    let context = || format!("cannot read the baseline {}", path.display());
    Baseline::parse(&std::fs::read(path).with_context(context)?).with_context(context)
}
