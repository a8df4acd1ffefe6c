use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use xmlassay_conformance::checks::{Check, probe::ProbeCheck};
use xmlassay_host::Spec;
use xmlassay_report::{checks, gate};

use crate::{exit::Exit, options::ProcessorOptions, output::Output, stdout::stdout};

/// Measure what a library's default settings do with very large and very deep input
///
/// Each document is well-formed, and is parsed at two sizes under limits on CPU time and memory.
/// It also says whether the defaults read an external entity, and how fast ordinary XML is parsed.
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:
  xmlassay probe expat libxml2 xerces
  xmlassay probe libxml2@build --timeout 10 -o probe.json",
    mut_arg("timeout", |it| it.help("The CPU time that one document may take [default: 2]")),
    mut_arg("edition", |it| it.hide(true)),
    mut_arg("jobs", |it| it.hide(true))
)]
pub struct Probe {
    /// NAME[@WHERE]
    #[arg(value_name = "PROCESSOR", required = true)]
    processors: Vec<Spec>,

    /// Save the run file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Probe {
    pub fn run(self) -> Result<Exit> {
        let output = Output::new(self.output.as_deref())?;
        let (driver, mut out) = (self.options.driver(output)?, stdout());
        let (all, standing) = driver.probe(&self.processors, |earlier, processor| {
            checks::screen(&mut out, ProbeCheck::LABEL, earlier, processor)?;
            writeln!(out)?;
            anyhow::Ok(out.flush()?)
        })?;
        checks::probe_legend(&mut out)?;
        out.flush()?;
        output.save(&all)?;
        Exit::of(standing, || gate::obstacle(&all, standing))
    }
}
