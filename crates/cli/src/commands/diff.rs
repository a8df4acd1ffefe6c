use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::{Args, ValueEnum};
use xmlassay_conformance::{
    checks::{Check, probe::ProbeCheck, sweep::SweepCheck},
    diff::Kind,
};
use xmlassay_driver::{DiffRequest, Side};
use xmlassay_host::Spec;
use xmlassay_report::{diff, html, text};
use xmlassay_shims::SHIMS;

use crate::{
    exit::Exit,
    options::{ProcessorOptions, SuiteOptions},
    output::Output,
};

/// Say what changed between two builds of a parser
///
/// Runs the W3C's suite and our own in every mode and on every route through the library, and feeds
/// each document in two pieces at every split too. It also compares what the library exports, and
/// how its cost grows. With a saved run on one side, the other runs what that ran.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay diff libxml2 libxml2@build
  xmlassay diff expat@old.deb expat@new.deb --corpus ~/documents --format markdown
  xmlassay diff before.json libxml2")]
pub struct Diff {
    /// A processor, NAME[:MODE][@WHERE], or a run file
    old: String,

    /// A processor or a run file
    new: String,

    /// Also compare on the XML files below this folder
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,

    /// The kinds of change that exit with 1: outcome, content, chunking, interface, growth, delivery,
    /// position, message [default: all but the last two]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    fail_on: Option<Vec<Kind>>,

    /// Feed documents only whole, which is much faster
    #[arg(long, conflicts_with = "chunks")]
    no_chunks: bool,

    /// Don't measure how the cost grows with the size of a document
    #[arg(long)]
    no_growth: bool,

    /// Also compare on every code point, as `xmlassay sweep` tries them
    #[arg(long)]
    sweep: bool,

    /// Also compare on the documents of `xmlassay probe`. Timing alone is never a change
    #[arg(long)]
    probe: bool,

    /// The parser to compare, in run files that hold several
    #[arg(long, value_name = "NAME")]
    processor: Option<String>,

    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    suite: SuiteOptions,

    #[command(flatten)]
    options: ProcessorOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    /// One page that needs no other file
    Html,
}

impl Diff {
    pub fn run(self) -> Result<Exit> {
        let output = Output::new(self.output.as_deref())?;
        let mut run = self.suite.request(self.corpus);
        run.checks.extend(self.sweep.then_some(SweepCheck::LABEL));
        run.checks.extend(self.probe.then_some(ProbeCheck::LABEL));
        let (whole_only, fail_on, parser) = (self.no_chunks, self.fail_on, self.processor);
        let request =
            DiffRequest { run, whole_only, skips_growth: self.no_growth, fail_on, parser };
        let sides = [side(&self.old)?, side(&self.new)?];
        let found = self.options.driver(output)?.diff(&sides, &request)?;

        let (view, mut report) = (diff::View::of(&found), Vec::new());
        match self.format {
            Format::Text => text::diff(&mut report, &view)?,
            Format::Json => writeln!(report, "{}", serde_json::to_string_pretty(&view)?)?,
            Format::Html => report = html::diff(&view)?.into(),
            Format::Markdown => diff::markdown(&mut report, &view)?,
        }
        output.write_styled(&report)?;
        let standing = found.standing(&request.kinds());
        Exit::of(standing, || diff::obstacle(&found, standing))
    }
}

/// A parser's name wins over a file of that name, such as the folder `expat` of its source.
fn side(argument: &str) -> Result<Side> {
    let spec = argument.parse::<Spec>();
    let name = spec.as_ref().map_or("", |spec| &spec.name);
    let is_known = SHIMS.iter().any(|shim| shim.name == name);
    match !is_known && (name.contains(['/', '.']) || Path::new(argument).is_file()) {
        true => Ok(Side::Saved(argument.into())),
        false => spec.map(Side::Processor),
    }
}
