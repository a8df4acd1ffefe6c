use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use xmlassay_text::{Plain, counted};

use crate::{exit::Exit, options::ProcessorOptions, output::Output, stdout::stdout};

/// Put the W3C suite in the cache, so that later runs need no network
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay suite fetch
  xmlassay suite fetch --from xmlts20130923.zip --unpack xmlconf")]
pub struct Fetch {
    /// Take the archive from this file, and not from the network
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Also copy the archive to this file, for --suite on another machine
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Also unpack the suite into this new or empty folder
    #[arg(long, value_name = "DIR")]
    unpack: Option<PathBuf>,
}

impl Fetch {
    pub fn run(self) -> Result<Exit> {
        let output = Output::new(self.output.as_deref())?;
        let driver = ProcessorOptions::default().driver(output)?;
        let (archive, suite, cache) = driver.cache_w3c(self.from.as_deref())?;
        output.path().map(|_| output.write(archive.bytes())).transpose()?;
        self.unpack.as_ref().map(|folder| archive.unpack(folder)).transpose()?;

        let (mut out, tests) = (stdout(), counted(suite.tests.len(), "test"));
        writeln!(out, "{}: {tests}, cached in {}", suite.id.name, Plain(cache.display()))?;
        if let Some(file) = output.path() {
            writeln!(out, "Copied the archive to {}.", Plain(file.display()))?;
        }
        if let Some(folder) = &self.unpack {
            writeln!(out, "Unpacked the suite into {}.", Plain(folder.display()))?;
        }
        out.flush()?;
        Ok(Exit::Success)
    }
}
