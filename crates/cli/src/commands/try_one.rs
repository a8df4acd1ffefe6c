use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use xmlassay_conformance::{chunks::Chunks, observe::Form};
use xmlassay_driver::{Detail, Subject, SuiteChoice};
use xmlassay_host::Spec;
use xmlassay_report::text;

use crate::{
    exit::Exit,
    options::{ProcessorOptions, suite_choice},
    output::{self, Output},
    stdout::stdout,
};

/// Show what each processor does with one document
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay try feed.xml
  xmlassay try valid-sa-108 expat libxml2:plain --events
  xmlassay try extra-cdata-crlf libxml2:plain --chunks every-split")]
pub struct Try {
    /// A file, or the ID of a test in the W3C's suite or in ours
    #[arg(value_name = "FILE|TEST-ID")]
    document: PathBuf,

    /// NAME[:MODE][@WHERE] [default: all that are available]
    #[arg(value_name = "PROCESSOR")]
    processors: Vec<Spec>,

    /// Show the events
    #[arg(long)]
    events: bool,

    /// Show the canonical output in the first, second or third form
    #[arg(long, value_name = "FORM")]
    canonical: Option<Form>,

    /// Also feed the document in pieces: a list of sizes in bytes, at-OFFSET and every-split
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    chunks: Vec<Chunks>,

    /// The suite that holds the test
    #[arg(long, value_name = "PATH", value_parser = suite_choice())]
    suite: Option<SuiteChoice>,

    /// The folder from which a file may read external entities [default: its own]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Try {
    pub fn run(self) -> Result<Exit> {
        let driver = self.options.driver(Output::default())?;
        let id = self.document.to_string_lossy();
        let subject = match self.document.exists() || id.contains('/') && self.suite.is_none() {
            true => Subject::of_file(&self.document, self.root.as_deref())?,
            false => driver.find_test(&id, self.suite.as_ref())?,
        };
        let selection = driver.select(&self.processors)?;

        let mut out = stdout();
        if let Subject::Test { test, .. } = &subject {
            text::tried(&mut out, test)?;
        }
        let detail = Detail { form: self.canonical, events: self.events };
        for examined in driver.examine(&selection.selected, &subject, &self.chunks, detail) {
            let (processor, examination) = examined?;
            text::parse(&mut out, &processor, &examination, !self.chunks.is_empty())?;
            out.flush()?;
        }
        output::skipped(&mut out, &selection)?;
        out.flush()?;
        Ok(Exit::Success)
    }
}
