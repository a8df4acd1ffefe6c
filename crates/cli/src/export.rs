//! The folder of `--export`.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use xmlassay_driver::SuiteChoice;
use xmlassay_files::{check_replaceable_in, real_path, replace_folder};
use xmlassay_report::export::{CATALOG, Export};
use xmlassay_text::Plain;

use crate::stdout::stdout;

#[derive(Clone, Copy, Debug)]
pub struct ExportFolder<'a> {
    path: &'a Path,
    /// Standard output is not taken by a format for programs.
    may_speak: bool,
}

impl<'a> ExportFolder<'a> {
    /// Refuses a folder that would fail only once the work is done, or that holds an input.
    pub fn new(
        path: &'a Path,
        suite: &SuiteChoice,
        corpus: Option<&Path>,
        may_speak: bool,
    ) -> Result<Self> {
        let name = path.display();
        fs::create_dir_all(path).with_context(|| format!("cannot make the folder {name}"))?;
        let suite = if let SuiteChoice::Path(suite) = suite { Some(&**suite) } else { None };
        let (folder, mut inputs) =
            (path.canonicalize()?, suite.into_iter().chain(corpus).filter_map(real_path));
        ensure!(
            !inputs.any(|it| it.starts_with(&folder)),
            "--export would write into {name}, which holds an input"
        );
        check_replaceable_in(path, CATALOG)?;
        Ok(Self { path, may_speak })
    }

    /// An earlier export gives way only to one that is whole and has something in it.
    pub fn write(self, export: &Export, is_whole: bool) -> Result<()> {
        let said = match self.path.join(CATALOG).exists() {
            true if export.files.is_empty() || !is_whole => {
                let why =
                    if is_whole { "There is nothing to export" } else { "The work was cut short" };
                format!("{why}, so the earlier export stays.")
            }
            has_earlier => {
                replace_folder(self.path, &export.files)?;
                export.notes.join(" ")
                    + if has_earlier { " This replaces the earlier export." } else { "" }
            }
        };
        let mut out = stdout();
        if self.may_speak {
            writeln!(out, "{}: {said}", Plain(self.path.display()))?;
        }
        Ok(out.flush()?)
    }
}
