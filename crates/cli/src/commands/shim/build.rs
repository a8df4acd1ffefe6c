use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use xmlassay_host::Spec;
use xmlassay_text::Plain;

use crate::{exit::Exit, options::ProcessorOptions, output::Output, stdout::stdout};

/// Compile a C or C++ parser's shim into a file, for a machine with no compiler
#[derive(Debug, Args)]
#[command(after_help = "Example:
  xmlassay shim build libxml2 -o libxml2-shim.so
  xmlassay test shim@libxml2-shim.so")]
pub struct Build {
    #[arg(value_name = "NAME[@WHERE]")]
    processor: Spec,

    /// Where to write the shim
    #[arg(short, long, value_name = "FILE.so")]
    output: PathBuf,

    /// Load whichever library of this soname is installed, and not the one at WHERE
    #[arg(long)]
    portable: bool,
}

impl Build {
    pub fn run(self) -> Result<Exit> {
        let output = Output::new(Some(&self.output))?;
        let driver = ProcessorOptions::default().driver(output)?;
        let shim = driver.build_shim(&self.processor, self.portable)?;
        output.write(&shim.bytes)?;
        let (mut out, file) = (stdout(), Plain(self.output.display()));
        writeln!(out, "Wrote {file}, which loads {}. Run it as shim@{file}", Plain(shim.needs))?;
        out.flush()?;
        Ok(Exit::Success)
    }
}
