use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Result, anyhow};
use clap::Args;
use xmlassay_conformance::{checks::route::RouteChoice, chunks::Chunks};
use xmlassay_driver::Subject;
use xmlassay_host::Spec;
use xmlassay_report::text;

use crate::{
    exit::{Exit, complain},
    options::ProcessorOptions,
    output::Output,
};

/// Print the smallest document on which two processors still differ as they do on a file
///
/// A terminal gets the document with its escapes, and what each processor does. A pipe or -o gets its very
/// bytes. The file may read entities from its own folder, which stay as they are.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay shrink large.xml libxml2 libxml2@build -o small.xml
  xmlassay shrink feed.xml expat qt")]
pub struct Shrink {
    file: PathBuf,

    /// Each is NAME[:MODE][@WHERE]
    #[arg(value_name = "PROCESSOR", num_args = 2, required = true, action = clap::ArgAction::Set)]
    processors: Vec<Spec>,

    /// The ways to call the library, as `xmlassay list PROCESSOR` names them, or `all`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "main")]
    route: Vec<String>,

    /// Also feed the document in pieces: a list of sizes in bytes, at-OFFSET, weak-spots and every-split
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    chunks: Vec<Chunks>,

    /// Write the document to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Shrink {
    pub fn run(self) -> Result<Exit> {
        let output = Output::new(self.output.as_deref())?;
        let specs: &[Spec; 2] = self.processors[..].try_into()?;
        let driver = self.options.driver(output)?;
        driver.spare([&self.file])?;
        let (subject, routes) =
            (Subject::of_file(&self.file, None)?, RouteChoice::of_words(&self.route));
        let contrast = driver.shrink(&subject, specs, &routes, &self.chunks)?;

        let is_watched = io::stdout().is_terminal();
        if output.path().is_some() || !is_watched {
            output.write_exactly(&contrast.sample.document)?;
        }
        if is_watched {
            let mut report = Vec::new();
            text::contrast(&mut report, &contrast, specs.each_ref().map(ToString::to_string))?;
            Output::default().write(&report)?;
        }
        if !contrast.is_shrunk {
            complain(&anyhow!(
                "the search passed its limit on trials or on hangs, so a smaller document may exist"
            ));
        }
        Ok(Exit::Success)
    }
}
