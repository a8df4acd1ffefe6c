//! The options and the report that `diff` and `bisect` share.

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::{Args, ValueEnum};
use xmlassay_conformance::diff::Diff;
use xmlassay_driver::{DiffRequest, Driver};
use xmlassay_report::{diff, export, html, text};

use crate::{
    export::ExportFolder,
    format,
    options::{ProcessorOptions, SuiteOptions},
    output::Output,
};

#[derive(Debug, Args)]
pub struct DiffOptions {
    /// Also compare on the XML files below this folder
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,

    /// How many documents to generate [default: 20000, or none with --only or a run file]
    #[arg(long, value_name = "N")]
    generate: Option<u32>,

    /// Which documents to generate
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Feed documents only whole, which is much faster
    #[arg(long, conflicts_with = "chunks")]
    no_chunks: bool,

    /// Don't measure how the cost grows with the size of a document
    #[arg(long)]
    no_growth: bool,

    /// Leave the documents of tests and of the corpus out of the report
    #[arg(long)]
    no_sources: bool,

    /// [default: as the extension of -o says, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write the examples to this folder as a suite, each with a note to send upstream
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,

    #[command(flatten)]
    suite: SuiteOptions,

    #[command(flatten)]
    options: ProcessorOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    /// One page that needs no other file
    Html,
}

impl DiffOptions {
    /// Has `job` make a diff, and writes its report.
    pub fn run(self, job: impl FnOnce(&Driver, DiffRequest) -> Result<Diff>) -> Result<Diff> {
        let output = Output::new(self.output.as_deref())?;
        let format = self.format.or(format::of_path(output.path())).unwrap_or(Format::Text);
        let (run, may_speak) =
            (self.suite.request(self.corpus), format == Format::Text || output.path().is_some());
        let folder = |path| ExportFolder::new(path, &run.suite, run.corpus.as_deref(), may_speak);
        let folder = self.export.as_deref().map(folder).transpose()?;
        let request = DiffRequest {
            run,
            whole_only: self.no_chunks,
            skips_growth: self.no_growth,
            generate: self.generate.map(|it| it as usize),
            seed: self.seed,
            hides_sources: self.no_sources,
            exports: folder.is_some(),
            ..DiffRequest::default()
        };
        let driver = self.options.driver(output)?;
        let found = job(&driver, request)?;

        let (view, mut report) = (diff::View::of(&found), Vec::new());
        match format {
            Format::Text => text::diff(&mut report, &view)?,
            Format::Json => writeln!(report, "{}", serde_json::to_string_pretty(&view)?)?,
            Format::Html => report = html::diff(&view)?.into(),
            Format::Markdown => diff::markdown(&mut report, &view)?,
        }
        output.write_styled(&report)?;
        if let Some(folder) = folder {
            let samples =
                export::examples(&found).filter_map(|(_, it)| it.change.sample().cloned());
            let export = export::of_diff(&found, &view, &driver.specimens(samples)?);
            folder.write(&export, found.stops.is_empty())?;
        }
        Ok(found)
    }
}
