use std::{io::Write, mem, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use xmlassay_host::Spec;
use xmlassay_report::{checks, text};

use crate::{
    exit::Exit,
    options::{ProcessorOptions, SuiteOptions},
    output::{self, Output},
    stdout::stdout,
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
        let output = Output::new(self.output.as_deref())?;
        let request = self.suite.request(self.corpus);
        let (mut run, selection) =
            self.options.driver(output)?.compare(&self.processors, &request)?;

        // Only the ranking has the two suites joined, so all else is made first.
        let file = output.path().map(|_| run.to_json());
        let mut below = Vec::new();
        output::skipped(&mut below, &selection.skipped)?;
        run.processors.iter().try_for_each(|it| checks::screens(&mut below, &run, it))?;
        text::corpus(&mut below, &run)?;
        run.join_extra();

        let mut out = stdout();
        text::ranking(&mut out, &run, None)?;
        out.write_all(&below)?;
        out.flush()?;
        file.map_or(Ok(()), |json| output.write(&json))?;
        ensure!(
            !run.is_stopped(),
            "the comparison is incomplete, because a parser had to be stopped"
        );
        // The process ends next, which is quicker than freeing each result.
        mem::forget(run);
        Ok(Exit::Success)
    }
}
