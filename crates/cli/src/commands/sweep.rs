use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use xmlassay_conformance::checks::{
    Check,
    sweep::{Context, Encoding, Scope, SweepCheck},
};
use xmlassay_host::Spec;
use xmlassay_report::{checks, gate};

use crate::{exit::Exit, options::ProcessorOptions, output::Output, stdout::stdout};

/// Try every Unicode code point in names, text, attribute values, comments and references
///
/// Exits with 1 if one is wrongly accepted, wrongly rejected or not delivered intact.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay sweep expat
  xmlassay sweep expat --edition 5 --context name-start -o sweep.json
  xmlassay sweep libxml2:plain@build --encoding utf-8,utf-16")]
pub struct Sweep {
    /// NAME[:MODE][@WHERE]
    #[arg(value_name = "PROCESSOR", required = true)]
    processors: Vec<Spec>,

    /// The encodings of the documents: utf-8, utf-16
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "utf-8")]
    encoding: Vec<Encoding>,

    /// Only these contexts: name-start, name-char, text, attribute-value, comment, char-ref
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    context: Vec<Context>,

    /// Save the run file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Sweep {
    pub fn run(self) -> Result<Exit> {
        let output = Output::new(self.output.as_deref())?;
        let contexts = if self.context.is_empty() { Context::ALL.into() } else { self.context };
        let scope = Scope { encodings: self.encoding, contexts };
        let (driver, mut out) = (self.options.driver(output)?, stdout());
        let (all, standing) = driver.sweep(&self.processors, scope, |earlier, processor| {
            if !earlier.processors.is_empty() {
                writeln!(out)?;
            }
            checks::screen(&mut out, SweepCheck::LABEL, earlier, processor)?;
            anyhow::Ok(out.flush()?)
        })?;
        output.save(&all)?;
        Exit::of(standing, || gate::obstacle(&all, standing))
    }
}
