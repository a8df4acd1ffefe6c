use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use xmlassay_conformance::{Merged, Run, Suite};
use xmlassay_driver::SuiteChoice;
use xmlassay_report::{Data, SavedHunt, junit, markdown, template, text};
use xmlassay_text::number;

use crate::{
    exit::Exit,
    format,
    options::{ProcessorOptions, suite_choice},
    output::{self, Output},
};

/// Render run files as web pages, Markdown, JUnit or text, or through your own template
///
/// Several run files of one suite merge into one report, with those of sweeps and probes.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay report run.json --format html -o site
  xmlassay report run.json probes.json --hunt hunt.json -o site
  xmlassay report run.json sweep.json probes.json --format markdown
  xmlassay report run.json --format junit -o junit.xml --baseline known.toml
  xmlassay report run.json --template scores.md.j2")]
pub struct Report {
    /// Files that compare, test, sweep or probe saved with -o
    #[arg(value_name = "RUN", required = true)]
    runs: Vec<PathBuf>,

    /// [default: as the extension of -o says, html for a folder, text with no -o]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// The file to write, or for html the folder [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// Render this Jinja template into one file. --format then says only how to escape values
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,

    /// The suite that the runs were made with, for its documents [default: the W3C's from the
    /// cache, or ours]
    #[arg(long, value_name = "PATH", value_parser = suite_choice())]
    suite: Option<SuiteChoice>,

    /// Leave the suite's documents and their twins out
    #[arg(long, conflicts_with = "suite")]
    no_sources: bool,

    /// What `hunt --format json` wrote, for each processor's page to say what it found
    #[arg(long, value_name = "FILE")]
    hunt: Vec<PathBuf>,

    /// For junit: skip the known failures in this file, and fail its unexpected passes
    #[arg(long, value_name = "FILE", conflicts_with = "template")]
    baseline: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Html,
    Markdown,
    Junit,
    Text,
}

impl Format {
    const fn extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Markdown => "md",
            Self::Junit => "xml",
            Self::Text => "txt",
        }
    }
}

impl Report {
    pub fn run(self) -> Result<Exit> {
        let path = self.output.as_deref();
        let usual = if path.is_some() { Format::Html } else { Format::Text };
        let format = self.format.or(format::of_path(path)).unwrap_or(usual);
        ensure!(
            self.baseline.is_none() || format == Format::Junit,
            "--baseline is for --format junit"
        );
        // Pages go into a folder, where they replace only their own kind.
        let is_pages = format == Format::Html && self.template.is_none();
        let output = Output::new(path.filter(|path| !is_pages || path.is_file()))?;
        let driver = ProcessorOptions::default().driver(output)?;
        driver.spare(&self.template)?;

        let mut merged = driver.merge(&self.runs, self.suite.as_ref())?;
        // JUnit is a gate, and says what `test` would.
        if format != Format::Junit || self.template.is_some() {
            merged.run.join_extra();
        }
        driver.spare(&self.hunt)?;
        let hunts = self.hunt.iter().map(|path| read_hunt(path, &merged));
        let hunts = hunts.collect::<Result<Vec<_>>>()?;
        let mut suite = None;
        if !self.no_sources && !merged.run.tests.is_empty() {
            suite = driver.sources(&merged.run, self.suite.as_ref())?;
            let shows_sources = format == Format::Html || self.template.is_some();
            merged.notes.extend(note(&merged.run, suite.as_ref(), shows_sources));
        }
        let (merged, suite) = (&merged, suite.as_ref());
        let data = || Data::of_runs(merged, suite, &hunts);

        let mut report = Vec::new();
        match (&self.template, format) {
            (Some(template), _) => {
                let name = path.and_then(Path::file_name).and_then(|name| name.to_str());
                let kinds =
                    Vec::from_iter(self.format.map(Format::extension).into_iter().chain(name));
                let rendered = template::custom(template, &kinds, &data())?;
                driver.spare(rendered.included)?;
                output.write(rendered.text.as_bytes())?;
            }
            (None, Format::Html) => output::pages(path, &data())?,
            (None, Format::Markdown) => output.write(markdown(&data())?.as_bytes())?,
            (None, Format::Junit) => {
                let baseline = self.baseline.map(|it| driver.read_baseline(&it)).transpose()?;
                junit(&mut report, merged, &baseline.unwrap_or_default())?;
                output.write(&report)?;
            }
            (None, Format::Text) => {
                text::report(&mut report, merged, suite)?;
                output.write_styled(&report)?;
            }
        }
        Ok(Exit::Success)
    }
}

fn read_hunt(path: &Path, merged: &Merged) -> Result<SavedHunt> {
    let read = || SavedHunt::from_json(&fs::read(path)?);
    let hunt = read().with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        merged.processors().any(|it| hunt.covers(it)),
        "{} is a hunt in none of the builds of these runs, or was made with another profile",
        path.display()
    );
    Ok(hunt)
}

/// What the reader would miss of the suite that the run was made with.
fn note(run: &Run, suite: Option<&Suite>, shows_sources: bool) -> Option<String> {
    let Some(suite) = suite else {
        let remedy =
            if run.suite.is_w3c() { "run `xmlassay suite fetch`" } else { "name it with --suite" };
        return shows_sources.then(|| {
            format!("Sources and twins are not shown, because the suite was not at hand: {remedy}.")
        });
    };
    let [some, all] = [run.tests.len(), suite.tests.len()];
    (some < all).then(|| {
        format!("This report covers only {} of the suite's {} tests.", number(some), number(all))
    })
}
