use std::path::Path;

use anyhow::Result;
use clap::Args;
use xmlassay_conformance::{
    checks::{Check, probe::ProbeCheck, sweep::SweepCheck},
    diff::Kind,
};
use xmlassay_driver::{DiffRequest, Side};
use xmlassay_host::Spec;
use xmlassay_report::diff::obstacle;
use xmlassay_shims::SHIMS;

use crate::{diff_options::DiffOptions, exit::Exit};

/// Say what changed between two builds of a parser
///
/// Runs the W3C's suite and our own in every mode and on every route through the library, and feeds
/// each document in pieces too, cut where parsers break. It also tries generated documents, and compares what
/// the library exports and how its cost grows. With a saved run on one side, the other runs what that ran.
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

    /// The kinds of change that exit with 1: outcome, content, chunking, interface, growth, delivery,
    /// position, message [default: all but the last two]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    fail_on: Option<Vec<Kind>>,

    /// Also compare on every code point, as `xmlassay sweep` tries them
    #[arg(long)]
    sweep: bool,

    /// Also compare on the documents of `xmlassay probe`. Timing alone is never a change
    #[arg(long)]
    probe: bool,

    /// The parser to compare, in run files that hold several
    #[arg(long, value_name = "NAME")]
    processor: Option<String>,

    #[command(flatten)]
    options: DiffOptions,
}

impl Diff {
    pub fn run(self) -> Result<Exit> {
        let (sides, mut kinds) = ([side(&self.old)?, side(&self.new)?], Vec::new());
        let found = self.options.run(|driver, request| {
            let mut request =
                DiffRequest { fail_on: self.fail_on, parser: self.processor, ..request };
            request.run.checks.extend(self.sweep.then_some(SweepCheck::LABEL));
            request.run.checks.extend(self.probe.then_some(ProbeCheck::LABEL));
            kinds = request.kinds();
            Ok(driver.diff(&sides, &request)?)
        })?;
        let standing = found.standing(&kinds);
        Exit::of(standing, || obstacle(&found, standing))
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
