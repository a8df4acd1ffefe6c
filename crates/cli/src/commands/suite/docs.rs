use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use xmlassay_driver::SuiteChoice;
use xmlassay_report::{Data, markdown};

use crate::{
    exit::Exit,
    format,
    options::{ProcessorOptions, suite_choice},
    output::{self, Output},
};

/// Render a suite's tests as documentation, by section of the specification
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay suite docs -o suite-docs
  xmlassay suite docs --suite extra --format markdown")]
pub struct Docs {
    /// A folder, a catalog file, the W3C's archive, `extra` or `all` [default: the W3C's]
    #[arg(long, value_name = "PATH", value_parser = suite_choice())]
    suite: Option<SuiteChoice>,

    /// [default: html, or markdown with no -o or one that ends in .md]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// The folder to write, or for markdown the file [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    /// An index, and a page for each test with its source and its twin
    Html,
    /// One document, without the sources
    Markdown,
}

impl Docs {
    pub fn run(self) -> Result<Exit> {
        let path = self.output.as_deref();
        let usual = if path.is_some() { Format::Html } else { Format::Markdown };
        let format = self.format.or(format::of_path(path)).unwrap_or(usual);
        let output = Output::new(path.filter(|_| matches!(format, Format::Markdown)))?;
        let driver = ProcessorOptions::default().driver(output)?;
        let suite = driver.suite(&self.suite.unwrap_or_default())?;
        let data = Data::of_suite(&suite);
        match format {
            Format::Markdown => output.write(markdown(&data)?.as_bytes())?,
            Format::Html => output::pages(path, &data)?,
        }
        Ok(Exit::Success)
    }
}
