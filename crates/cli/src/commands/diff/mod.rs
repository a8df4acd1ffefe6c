mod beyond;
mod example;
mod side;

use std::{collections::BTreeSet, io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use beyond::BeyondOptions;
use clap::{Args, ValueEnum};
use example::Examples;
use side::Side;
use xmlassay_conformance::{
    Run, Suite,
    chunks::Chunks,
    corpus::Corpus,
    diff::{self, Kind, Need, Needs},
};
use xmlassay_report::{changes, html, text};
use xmlassay_text::counted;

use crate::{
    exit::Exit,
    output::Output,
    processors::ProcessorOptions,
    suites,
    work::{SuiteOptions, Work},
};

/// Say what changed between two builds of a parser
///
/// Runs the W3C's suite and our own in every mode, and feeds each document in two pieces at every
/// split too. With a saved run on one side, the other runs what that ran.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay diff libxml2 libxml2@build
  xmlassay diff expat@old.deb expat@new.deb --corpus ~/documents --format markdown
  xmlassay diff before.json libxml2")]
pub struct Diff {
    /// A processor, NAME[:MODE][@WHERE], or a run file
    old: String,

    /// A processor or a run file
    new: String,

    /// Also compare on the XML files below this folder
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,

    /// The kinds of change that exit with 1: outcome, content, chunking, position, message
    /// [default: outcome,content,chunking]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    fail_on: Option<Vec<Kind>>,

    /// Feed documents only whole, which is much faster
    #[arg(long, conflicts_with = "chunks")]
    no_chunks: bool,

    #[command(flatten)]
    beyond: BeyondOptions,

    /// The parser to compare, in run files that hold several
    #[arg(long, value_name = "NAME")]
    processor: Option<String>,

    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    suite: SuiteOptions,

    #[command(flatten)]
    options: ProcessorOptions,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    /// One page that needs no other file
    Html,
}

impl Diff {
    pub fn run(self) -> Result<Exit> {
        self.options.start_threads()?;
        let output = Output::new(self.output.as_deref())?;
        let corpus = self.corpus.as_deref().map(Corpus::open).transpose()?;
        output.spare_corpus(corpus.as_ref())?;
        let open = |argument| Side::open(argument, &self, output);
        let (old, new) = rayon::join(|| open(&self.old), || open(&self.new));
        let mut sides = [old?, new?];
        let has_unnamed_corpus = corpus.is_none() && Side::leave_out_corpus(&mut sides);
        self.options.check_profile(sides.iter().filter_map(Side::spec))?;
        sides.iter().filter_map(Side::saved).try_for_each(|run| self.check_saved(run))?;

        let saved = sides.iter().find_map(Side::saved);
        let all_saved = sides.iter().all(|side| side.saved().is_some());
        ensure!(
            !all_saved || corpus.is_none(),
            "--corpus needs a processor: a saved run holds its own results"
        );
        let beyond = self.beyond.plan(sides.iter().filter_map(Side::saved))?;
        let has_tests = saved.is_none_or(|run| !run.tests.is_empty());
        let suite =
            (!all_saved && has_tests).then(|| self.load_suite(saved, output)).transpose()?;
        let chunks = self.chunks(saved);
        let work =
            suite.as_ref().map(|suite| Work { suite, corpus: corpus.as_ref(), chunks: &chunks });
        let run = |index: usize| sides[index].run(work, &beyond, &self.options);
        let (old, new) = (run(0)?, run(1)?);

        let mut diff = diff::Diff::between(&old, &new, self.needs(&sides))?;
        diff.notes.extend(text::unserved_note(&new).or_else(|| text::unserved_note(&old)));
        if has_unnamed_corpus {
            diff.notes
                .push("The saved run's corpus was not compared: name it with --corpus.".into());
        }
        let folder = new.corpus.as_deref();
        Examples { arguments: &self, sides: &sides, work, folder }.complete(&mut diff)?;
        self.write(&diff, output)?;
        ensure!(
            diff.shim_errors == 0,
            "a shim failed on {}",
            counted(diff.shim_errors, "document")
        );
        if diff.has_any(self.fail_on()) {
            return Ok(Exit::Found);
        }
        ensure!(diff.compared + diff.swept + diff.probed > 0, "no document could be compared");
        let missed = changes::missed(&diff).unwrap_or_default();
        ensure!(diff.gaps.is_empty(), "the diff is incomplete: it could not compare {missed}");
        Ok(Exit::Success)
    }

    fn fail_on(&self) -> &[Kind] {
        self.fail_on.as_deref().unwrap_or(&[Kind::Outcome, Kind::Content, Kind::Chunking])
    }

    /// What the arguments ask to have compared.
    fn needs(&self, sides: &[Side; 2]) -> Needs {
        let by_fail_on = |kind| match (self.fail_on().contains(&kind), &self.fail_on) {
            (false, _) => Need::Waived,
            (true, None) => Need::Usual,
            (true, Some(_)) => Need::Demanded,
        };
        let has_saved = sides.iter().any(|side| side.saved().is_some());
        let chunking = match by_fail_on(Kind::Chunking) {
            _ if !self.suite.chunks.is_empty() || self.fail_on() == [Kind::Chunking] => {
                Need::Demanded
            }
            _ if self.no_chunks => Need::Waived,
            // A saved run says how documents are fed.
            Need::Demanded if has_saved => Need::Usual,
            need => need,
        };
        let modes = if Side::have_chosen_modes(sides) { Need::Waived } else { Need::Usual };
        Needs { modes, chunking, content: by_fail_on(Kind::Content) }
    }

    /// A diff must not pass on what it was asked to compare and could not.
    fn check_saved(&self, run: &Run) -> Result<()> {
        ensure!(
            self.corpus.is_none() || run.corpus.is_some(),
            "the saved run holds no results on a corpus: save it with `compare --corpus`"
        );
        let asked = BTreeSet::from_iter(&self.suite.chunks);
        let mut fed = run.processors.iter().filter(|it| it.identity.profile.chunks);
        ensure!(
            asked.is_empty() || fed.all(|it| BTreeSet::from_iter(&it.chunks) == asked),
            "the saved run was not fed in those chunks: save it with the same --chunks"
        );
        Ok(())
    }

    fn load_suite(&self, saved: Option<&Run>, output: Output<'_>) -> Result<Suite> {
        let Some(run) = saved else {
            return self.suite.narrow(suites::with_extra(self.suite.load(output)?)?);
        };
        let suite = suites::of_run(&run.suite, self.suite.suite.as_deref())?;
        output.spare(&self.suite.suite)?;
        output.spare_suite(&suite)?;
        self.suite.narrow(Suite { tests: run.tests.clone(), ..suite })
    }

    fn chunks(&self, saved: Option<&Run>) -> Vec<Chunks> {
        match saved {
            _ if self.no_chunks || !self.suite.chunks.is_empty() => self.suite.chunks.clone(),
            Some(run) => {
                run.processors.iter().map(|it| it.chunks.clone()).max().unwrap_or_default()
            }
            None => vec![Chunks::EverySplit],
        }
    }

    fn write(&self, diff: &diff::Diff, output: Output<'_>) -> Result<()> {
        let mut report = Vec::new();
        match self.format {
            Format::Text => text::diff(&mut report, diff)?,
            Format::Json => writeln!(report, "{}", serde_json::to_string_pretty(diff)?)?,
            Format::Html => report = html::diff(diff)?.into(),
            Format::Markdown => changes::markdown(&mut report, diff)?,
        }
        output.write_styled(&report)
    }
}
