use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use xmlassay_conformance::{ProcessorRun, corpus::Corpus};
use xmlassay_host::Spec;
use xmlassay_report::text;

use crate::{
    exit::Exit,
    output::Output,
    processors::ProcessorOptions,
    stdout::stdout,
    work::{SuiteOptions, Work},
};

/// Run the suite on several processors and rank them
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay compare
  xmlassay compare expat libxml2:plain -o run.json
  xmlassay compare expat libxml2:plain --corpus ~/documents")]
pub struct Compare {
    /// NAME[:MODE][@WHERE] [default: all that are available]
    #[arg(value_name = "PROCESSOR")]
    processors: Vec<Spec>,

    /// Save the run file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Also parse the XML files below this folder, and show where the processors disagree
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,

    #[command(flatten)]
    suite: SuiteOptions,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Compare {
    pub fn run(self) -> Result<Exit> {
        self.options.start_threads()?;
        let output = Output::new(self.output.as_deref())?;
        let corpus = self.corpus.as_deref().map(Corpus::open).transpose()?;
        output.spare_corpus(corpus.as_ref())?;
        let (selection, suite) =
            rayon::join(|| self.options.select(&self.processors), || self.suite.load(output));
        let (selection, suite) = (selection?, self.suite.narrow(suite?)?);
        selection.selected.iter().try_for_each(|it| output.spare_parser(it))?;
        let work = Work { suite: &suite, corpus: corpus.as_ref(), chunks: &self.suite.chunks };
        let run = work.run(&selection.selected)?;

        let mut out = stdout();
        text::ranking(&mut out, &run)?;
        selection.write_skipped(&mut out)?;
        text::corpus(&mut out, &run)?;
        out.flush()?;
        output.save(|| run.to_json())?;
        let not_run: usize = run.processors.iter().map(ProcessorRun::not_run).sum();
        ensure!(not_run == 0, "the comparison is incomplete, because a parser had to be stopped");
        Ok(Exit::Success)
    }
}
