//! The folder of `--export`.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use xmlassay_files::replace_folder;
use xmlassay_report::export::Export;
use xmlassay_text::Plain;

use crate::stdout::stdout;

#[derive(Clone, Copy, Debug)]
pub struct ExportFolder<'a>(&'a Path);

impl<'a> ExportFolder<'a> {
    /// Refuses a folder that would fail only once the work is done.
    pub fn new(path: &'a Path) -> Result<Self> {
        fs::create_dir_all(path)
            .with_context(|| format!("cannot make the folder {}", path.display()))?;
        Ok(Self(path))
    }

    /// It says what it wrote, unless standard output is taken by a format for programs.
    pub fn write(self, export: &Export, may_speak: bool) -> Result<()> {
        replace_folder(self.0, &export.files)?;
        let mut out = stdout();
        if may_speak {
            writeln!(out, "{}: {}", Plain(self.0.display()), export.notes.join(" "))?;
        }
        Ok(out.flush()?)
    }
}
