use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::{Args, ValueEnum};
use xmlassay_conformance::checks::route::RouteChoice;
use xmlassay_driver::{HuntRequest, SuiteChoice};
use xmlassay_host::Spec;
use xmlassay_report::{export, hunt::View, text};

use crate::{
    exit::Exit,
    export::ExportFolder,
    format, interrupt,
    options::{ProcessorOptions, suite_choice},
    output::{self, Output},
};

/// Look for a parser's faults with generated documents
///
/// Builds documents from XML's grammar, shifts constructs across the boundaries of buffers, and mutates
/// the suites' documents. Each cause gets a shrunk example, which three other parsers confirm. Ctrl-C
/// ends the hunt with what it has.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay hunt qt
  xmlassay hunt libxml2:plain@build --route all --generate 500000 --seed 7
  xmlassay hunt 'command@myparser {}' --export findings")]
pub struct Hunt {
    /// NAME[:MODE][@WHERE] [default: all that are available]
    #[arg(value_name = "PROCESSOR")]
    processors: Vec<Spec>,

    /// How many documents to generate
    #[arg(long, value_name = "N", default_value_t = HuntRequest::DOCUMENTS as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    generate: u32,

    /// Which documents to generate
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The ways to call the library, as `xmlassay list PROCESSOR` names them, or `all`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "main")]
    route: Vec<String>,

    /// The suite whose documents are mutated: a path, `extra` for our own, or `all` for the W3C's and ours
    #[arg(long, value_name = "PATH", value_parser = suite_choice(), default_value = "all")]
    suite: SuiteChoice,

    /// Write the examples to this folder as a suite, each with a note to send upstream
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,

    /// [default: as the extension of -o says, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Hunt {
    pub fn run(self) -> Result<Exit> {
        let output = Output::new(self.output.as_deref())?;
        let format = self.format.or(format::of_path(output.path())).unwrap_or(Format::Text);
        let may_speak = format == Format::Text || output.path().is_some();
        let folder = self
            .export
            .as_deref()
            .map(|it| ExportFolder::new(it, &self.suite, None, may_speak))
            .transpose()?;
        let (documents, routes) = (self.generate as usize, RouteChoice::of_words(&self.route));
        let request = HuntRequest { documents, seed: self.seed, routes, suite: self.suite };
        let driver = self.options.driver(output)?;
        let hunted = driver.hunt(&self.processors, &request, &*interrupt::flag()?)?;

        let (view, mut report) =
            (View::of(&hunted.hunts, self.seed, hunted.is_interrupted), Vec::new());
        match format {
            Format::Text => {
                text::hunt(&mut report, &view).and(output::skipped(&mut report, &hunted.skipped))?
            }
            Format::Json => writeln!(report, "{}", serde_json::to_string_pretty(&view)?)?,
        }
        output.write_styled(&report)?;
        if let Some(folder) = folder {
            let specimens = driver.specimens(view.findings.iter().map(|it| it.sample().clone()))?;
            folder.write(&export::of_hunt(&view, &specimens), !hunted.is_interrupted)?;
        }
        Exit::of(hunted.standing, || view.obstacle())
    }
}
