//! Where a command's result goes: to the path of `-o`, or else to standard output.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use xmlassay_conformance::Run;
use xmlassay_driver::{Error, Spec};
use xmlassay_files::{Destination, replace_folder};
use xmlassay_report::{Data, html, text::DIM};
use xmlassay_text::Plain;

use crate::{
    hints::obstacle,
    stdout::{stdout, write_raw},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Output<'a>(Option<Destination<'a>>);

impl<'a> Output<'a> {
    pub fn new(path: Option<&'a Path>) -> Result<Self> {
        path.map(Destination::new).transpose().map(Self)
    }

    pub fn path(self) -> Option<&'a Path> {
        self.0.map(Destination::path)
    }

    /// Writes the run file, if one is wanted.
    pub fn save(self, run: &Run) -> Result<()> {
        self.0.map_or(Ok(()), |file| file.write(&run.to_json()))
    }

    pub fn write(self, bytes: &[u8]) -> Result<()> {
        if let Some(file) = self.0 {
            return file.write(bytes);
        }
        let mut out = stdout();
        out.write_all(bytes)?;
        Ok(out.flush()?)
    }

    /// Like [`Output::write`], for bytes that a pipe must get even where they look like styles.
    pub fn write_exactly(self, bytes: &[u8]) -> Result<()> {
        self.0.map_or_else(|| Ok(write_raw(bytes)?), |file| file.write(bytes))
    }

    /// Like [`Output::write`], for text with styles, which no file gets.
    pub fn write_styled(self, text: &[u8]) -> Result<()> {
        match self.0 {
            Some(file) => file.write(&anstream::adapter::strip_bytes(text).into_vec()),
            None => self.write(text),
        }
    }
}

/// Writes the HTML pages, and says where they begin.
pub fn pages(folder: Option<&Path>, data: &Data<'_>) -> Result<()> {
    let folder = folder.context("--format html writes a folder: name it with -o")?;
    replace_folder(folder, &html::site(data)?)?;
    let mut out = stdout();
    data.notes.iter().try_for_each(|note| writeln!(out, "{}", Plain(note)))?;
    writeln!(out, "Wrote {}", Plain(folder.join("index.html").display()))?;
    Ok(out.flush()?)
}

/// Names the processors that this machine cannot run.
pub fn skipped(out: &mut impl Write, skipped: &[(Spec, Error)]) -> std::io::Result<()> {
    skipped.iter().try_for_each(|(spec, error)| {
        writeln!(out, "{DIM}Skipped {spec}: {}{DIM:#}", Plain(obstacle(spec, error)))
    })
}
