use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use xmlassay_conformance::suite::read_file;
use xmlassay_text::{Plain, counted};

use crate::{
    exit::Exit,
    output::Output,
    stdout::stdout,
    suites::{self, Archive},
};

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
        output.spare(&self.from)?;
        let archive = match &self.from {
            Some(path) => (read_file(path).map_err(Into::into).and_then(Archive::verify))
                .with_context(|| format!("cannot read the suite {}", path.display()))?,
            None => suites::fetched_archive()?,
        };
        let kept = suites::keep(&archive)?;
        output.save(|| archive.bytes().into())?;
        if let Some(folder) = &self.unpack {
            unpack(&archive, folder)
                .with_context(|| format!("cannot unpack into {}", folder.display()))?;
        }
        let suite = suites::w3c(|| Ok(archive))?;

        let (tests, folder) = (counted(suite.tests.len(), "test"), kept.parent().unwrap_or(&kept));
        let mut out = stdout();
        writeln!(out, "{}: {tests}, cached in {}", suite.id.name, Plain(folder.display()))?;
        out.flush()?;
        Ok(Exit::Success)
    }
}

fn unpack(archive: &Archive, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    ensure!(fs::read_dir(folder)?.next().is_none(), "it is not empty");
    for (path, bytes) in archive.files()? {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().expect("a file is in a folder"))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
