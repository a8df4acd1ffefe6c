use std::{
    collections::HashSet,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use rayon::prelude::*;
use xmlassay_conformance::{Merged, Suite};
use xmlassay_report::{
    Data, junit, markdown, template,
    text::{self, NOTE},
};
use xmlassay_text::{Plain, number};

use crate::{
    exit::Exit,
    output::Output,
    publish, suites,
    work::{read_baseline, read_run},
};

/// How many likely causes the text report gives for each processor.
const PATTERNS: usize = 10;

/// Render run files as web pages, Markdown, JUnit or text, or through your own template
///
/// Several run files of one suite merge into one report, with those of sweeps and probes.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay report run.json --format html -o site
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
    #[arg(long, value_name = "PATH")]
    suite: Option<PathBuf>,

    /// Leave the suite's documents and their twins out
    #[arg(long, conflicts_with = "suite")]
    no_sources: bool,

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

    fn of_output(path: Option<&Path>) -> Self {
        let Some(path) = path else { return Self::Text };
        let extension = path.extension().unwrap_or_default();
        let mut all = Self::value_variants().iter().copied();
        all.find(|it| extension.eq_ignore_ascii_case(it.extension())).unwrap_or(Self::Html)
    }
}

impl Report {
    pub fn run(self) -> Result<Exit> {
        let path = self.output.as_deref();
        let format = self.format.unwrap_or_else(|| Format::of_output(path));
        ensure!(
            self.baseline.is_none() || format == Format::Junit,
            "--baseline is for --format junit"
        );
        // Pages go into a folder, where they replace only their own kind.
        let is_pages = format == Format::Html && self.template.is_none();
        let output = Output::new(path.filter(|path| !is_pages || path.is_file()))?;
        let inputs = [&self.template, &self.baseline, &self.suite].into_iter().flatten();
        output.spare(self.runs.iter().chain(inputs))?;

        let runs =
            self.runs.par_iter().map(|path| Ok((path.display().to_string(), read_run(path)?)));
        let runs: Vec<_> = runs.collect::<Result<_>>()?;
        runs.iter().try_for_each(|(_, run)| output.spare_saved_corpus(run))?;
        let mut merged = Merged::of(runs)?;
        ensure!(merged.processors().next().is_some(), "the runs hold no processor");
        let suite = self.sources(&mut merged, format)?;
        let (merged, suite) = (&merged, suite.as_ref());
        suite.iter().try_for_each(|suite| output.spare_suite(suite))?;
        let own_suite = self.suite.as_ref().filter(|_| !merged.run.suite.is_w3c());
        let data = || Data::of_runs(merged, suite, own_suite.and_then(|path| path.to_str()));

        let mut report = Vec::new();
        match (&self.template, format) {
            (Some(template), _) => {
                let name = path.and_then(Path::file_name).and_then(|name| name.to_str());
                let kinds = self.format.map(Format::extension).into_iter().chain(name);
                let rendered = template::custom(template, &Vec::from_iter(kinds), &data())?;
                output.spare(rendered.included)?;
                output.write(rendered.text.as_bytes())?;
            }
            (None, Format::Html) => publish::pages(path, &data())?,
            (None, Format::Markdown) => output.write(markdown(&data())?.as_bytes())?,
            (None, Format::Junit) => {
                let baseline = self.baseline.as_deref().map(read_baseline).transpose()?;
                junit(&mut report, merged, &baseline.unwrap_or_default())?;
                output.write(&report)?;
            }
            (None, Format::Text) => {
                write_text(&mut report, merged, suite)?;
                output.write_styled(&report)?;
            }
        }
        Ok(Exit::Success)
    }

    /// The suite that the runs were made with. Adds a note where the reader would miss something.
    fn sources(&self, merged: &mut Merged, format: Format) -> Result<Option<Suite>> {
        let Merged { run, notes, .. } = merged;
        if self.no_sources || run.tests.is_empty() {
            return Ok(None);
        }
        let suite = match &self.suite {
            Some(path) => Some(suites::of_run(&run.suite, Some(path))?),
            None => suites::at_hand(&run.suite),
        };
        let Some(suite) = suite else {
            if format == Format::Html || self.template.is_some() {
                let remedy = if run.suite.is_w3c() {
                    "run `xmlassay suite fetch`"
                } else {
                    "name it with --suite"
                };
                notes.push(format!(
                    "Sources and twins are not shown, because the suite was not at hand: {remedy}."
                ));
            }
            return Ok(None);
        };
        // A run file may be anyone's, and its paths are about to be read and published.
        let own: HashSet<_> = suite.tests.iter().map(|it| (&it.path, &it.output)).collect();
        if let Some(test) = run.tests.iter().find(|it| !own.contains(&(&it.path, &it.output))) {
            bail!("a run is damaged: its test {} is not that of the suite", test.id);
        }
        if run.tests.len() < suite.tests.len() {
            let [some, all] = [run.tests.len(), suite.tests.len()].map(number);
            notes.push(format!("This report covers only {some} of the suite's {all} tests."));
        }
        Ok(Some(suite))
    }
}

fn write_text(out: &mut impl Write, merged: &Merged, suite: Option<&Suite>) -> Result<()> {
    let run = &merged.run;
    merged.notes.iter().try_for_each(|note| writeln!(out, "{NOTE}{}{NOTE:#}\n", Plain(note)))?;
    if !run.processors.is_empty() {
        text::ranking(out, run)?;
    }
    for processor in &run.processors {
        writeln!(out)?;
        text::summary(out, processor)?;
        text::patterns(out, processor, &run.tests, suite, PATTERNS)?;
    }
    for processor in merged.processors() {
        if processor.sweep.is_some() {
            writeln!(out)?;
            text::sweep(out, processor)?;
        }
        if !processor.probes.is_empty() {
            writeln!(out)?;
            text::probes(out, processor)?;
        }
    }
    Ok(text::corpus(out, run)?)
}
