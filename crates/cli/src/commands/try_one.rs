use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use xmlassay_conformance::{checks::route::RouteChoice, chunks::Chunks, observe::Form};
use xmlassay_driver::{Detail, Examined, Subject, SuiteChoice};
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
  xmlassay try extra-cdata-crlf libxml2:plain --chunks every-split
  xmlassay try feed.xml libxml2:plain libxml2:plain@build --route reader")]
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

    /// The ways to call the library, as `xmlassay list PROCESSOR` names them, or `all`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "main")]
    route: Vec<String>,

    /// Of a route's notes, show only those of this key
    #[arg(long, value_name = "KEY", conflicts_with = "events", allow_hyphen_values = true)]
    note: Option<String>,

    /// Show the CPU time of a parse, fed in the first of --chunks if there are any
    #[arg(long)]
    time: bool,

    /// Show the canonical output in the first, second or third form
    #[arg(long, value_name = "FORM")]
    canonical: Option<Form>,

    /// Also feed the document in pieces: a list of sizes in bytes, at-OFFSET, weak-spots and every-split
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
        let Self { chunks, canonical: form, events, note, time, .. } = self;
        let routes = RouteChoice::of_words(&self.route);
        let detail = Detail { routes, chunks, form, events, note, time };
        let all = driver.examine(&selection.selected, &subject, &detail)?;

        let mut out = stdout();
        if let Subject::Test { test, .. } = &subject {
            text::tried(&mut out, test)?;
        }
        for examined in all {
            let Examined { processor, route, examination } = examined?;
            text::parse(&mut out, &processor, &route, &examination, !detail.chunks.is_empty())?;
            out.flush()?;
        }
        output::skipped(&mut out, &selection.skipped)?;
        out.flush()?;
        Ok(Exit::Success)
    }
}
