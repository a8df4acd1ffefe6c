use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use xmlassay_conformance::{Exemption, Outcome, Run, Suite, baseline::Baseline};
use xmlassay_files::{check_replaceable, update_atomically};
use xmlassay_host::Spec;
use xmlassay_report::{
    changes::some_of,
    gate,
    text::{self, BAD},
};
use xmlassay_text::{Plain, counted, did_you_mean};

use crate::{
    exit::Exit,
    output::Output,
    processors::{ProcessorOptions, Selected},
    stdout::stdout,
    work::{SuiteOptions, Work, read_baseline},
};

/// How many likely causes follow the totals.
const PATTERNS: usize = 5;

/// Run the suite as a gate, and explain each failure
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay test expat --only 'not-wf-sa-*'
  xmlassay test libxml2 --baseline known.toml --update-baseline
  xmlassay test libxml2@build --baseline known.toml")]
pub struct Test {
    /// NAME[:MODE][@WHERE]
    processor: Spec,

    /// The known failures. Any other result than it lists, and any change of claims, fails the gate
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// Make the baseline list what fails now, creating it if need be
    #[arg(long, requires = "baseline")]
    update_baseline: bool,

    /// Save the run file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    suite: SuiteOptions,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Test {
    pub fn run(self) -> Result<Exit> {
        self.options.start_threads()?;
        self.options.check_profile([&self.processor])?;
        let (path, output) = (self.baseline.as_deref(), Output::new(self.output.as_deref())?);
        output.spare(path)?;
        path.filter(|_| self.update_baseline).map(check_replaceable).transpose()?;
        let existing = path.filter(|path| !self.update_baseline || path.exists());
        let baseline = existing.map(read_baseline).transpose()?.unwrap_or_default();
        let (selected, suite) =
            rayon::join(|| self.options.open(&self.processor), || self.suite.load(output));
        let (selected, suite) = (selected?, suite?);
        output.spare_parser(&selected)?;
        self.ensure_checkable(&baseline, &selected, &suite)?;
        let suite = self.suite.narrow(suite)?;
        let run =
            Work { suite: &suite, corpus: None, chunks: &self.suite.chunks }.run([&selected])?;

        let mut out = stdout();
        let news = explain(&mut out, &run, &suite, &baseline)?;
        out.flush()?;
        output.save(|| run.to_json())?;
        if run.processors.iter().any(|it| it.not_run() > 0) {
            ensure!(!self.update_baseline, "the baseline was not updated, as the run was stopped");
            return Ok(Exit::Found);
        }
        ensure_judged(&run, news)?;
        if let Some(path) = path {
            self.conclude(&mut out, path, &baseline, &run, news)?;
            out.flush()?;
        }
        Ok(Exit::found_if(news.any() && !self.update_baseline))
    }

    /// Refuses what the baseline or the options ask for, and this run could not check.
    fn ensure_checkable(
        &self,
        baseline: &Baseline,
        parser: &Selected,
        suite: &Suite,
    ) -> Result<()> {
        if let Some(lost) = baseline.modes().find(|mode| !parser.modes.contains(mode)) {
            ensure!(
                self.processor.mode.is_some(),
                "the baseline covers {lost} mode, which this build lacks; to test it without, \
                 name {}",
                self.processor.in_mode(parser.modes[0])
            );
        }
        if let unknown @ [first, ..] = &baseline.unknown_ids(&parser.modes, &suite.tests)[..] {
            bail!(
                "the baseline lists {}, which the suite doesn't have{}\n\
                 Correct or delete the entry, or name the baseline's suite with --suite",
                some_of(unknown),
                did_you_mean(first, suite.tests.iter().map(|test| test.id.as_str()))
            );
        }
        // Where the baseline has the claim, its loss is a finding like any other.
        let was_claimed = |&mode| baseline.claim_changes(&parser.empty_run(mode));
        let is_lost = parser.modes.iter().flat_map(was_claimed).any(|it| it.claim == "chunks");
        ensure!(
            self.suite.chunks.is_empty()
                || parser.processor.identity.profile.chunks
                || is_lost && !self.update_baseline,
            "{} takes no chunks, so --chunks cannot be checked",
            self.processor
        );
        Ok(())
    }

    fn conclude(
        &self,
        out: &mut impl Write,
        path: &Path,
        baseline: &Baseline,
        run: &Run,
        news: News,
    ) -> Result<()> {
        let name = Plain(path.display());
        if self.update_baseline {
            // Another run may have updated the file while this one was parsing.
            update_atomically(path, |bytes| {
                let mut baseline = Baseline::parse(bytes)
                    .with_context(|| format!("cannot read the baseline {}", path.display()))?;
                run.processors
                    .iter()
                    .for_each(|processor| baseline.update(processor, self.suite.only.is_empty()));
                Ok(baseline.to_string().into())
            })?;
            return Ok(writeln!(out, "Updated {name} with {news}.")?);
        }
        if news.any() {
            return Ok(writeln!(
                out,
                "{name} is at odds with {news}. --update-baseline accepts them."
            )?);
        }
        if !run.processors.iter().all(|it| baseline.is_complete(it.mode)) {
            writeln!(
                out,
                "{name} lists no claims, so a pass that is lost without a failure may go unseen. \
                 --update-baseline adds them."
            )?;
        }
        Ok(writeln!(out, "Every result is as {name} says.")?)
    }
}

/// How much of a run the baseline doesn't expect.
#[derive(Clone, Copy, Default)]
struct News {
    results: usize,
    claims: usize,
}

impl News {
    fn any(self) -> bool {
        self.results + self.claims > 0
    }
}

impl std::fmt::Display for News {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [results, claims] = [counted(self.results, "result"), counted(self.claims, "claim")];
        match (self.results, self.claims) {
            (_, 0) => f.write_str(&results),
            (0, _) => f.write_str(&claims),
            _ => write!(f, "{results} and {claims}"),
        }
    }
}

/// Writes out all that the baseline doesn't expect, then the totals.
fn explain(out: &mut impl Write, run: &Run, suite: &Suite, baseline: &Baseline) -> Result<News> {
    let mut news = News::default();
    for processor in &run.processors {
        for (test, result) in run.tests.iter().zip(&processor.results) {
            let heading = match baseline.surprise(processor, result) {
                _ if result.is_spoiled() => "SHIM ERROR".into(),
                Some(surprise) => gate::heading(surprise, result),
                None => continue,
            };
            news.results += 1;
            text::failure(out, &heading, processor, test, result)?;
        }
    }
    for processor in &run.processors {
        text::summary(out, processor)?;
        let mut untried = processor.results.iter().filter(|it| {
            it.exemption == Some(Exemption::NotTried) && it.observation.outcome != Outcome::NotRun
        });
        if let Some(first) = untried.next() {
            let (count, id) = (counted(1 + untried.count(), "test"), Plain(&first.id));
            writeln!(out, "{count} could not be put to the parser, such as {id}.")?;
        }
        if news.results > 1 {
            text::patterns(out, processor, &run.tests, Some(suite), PATTERNS)?;
        }
        for change in baseline.claim_changes(processor) {
            news.claims += 1;
            let (spec, change) = (Plain(&processor.spec), Plain(gate::claim(&change)));
            writeln!(out, "{BAD}{spec} {change}.{BAD:#}")?;
        }
        if let Some(stopped) = gate::stopped(processor) {
            writeln!(out, "{BAD}{}{BAD:#}", Plain(stopped))?;
        }
    }
    Ok(news)
}

/// A gate must not open because it was never put to the test.
fn ensure_judged(run: &Run, news: News) -> Result<()> {
    let results = run.processors.iter().flat_map(|processor| &processor.results);
    let spoiled = results.filter(|it| it.is_spoiled()).count();
    ensure!(
        spoiled == 0,
        "the shim failed on {}, so the parser was not judged",
        counted(spoiled, "test")
    );
    let judged = run.processors.iter().any(|it| it.totals.pass + it.totals.fail > 0);
    ensure!(judged || news.any(), "none of the tests is scored for this processor");
    Ok(())
}
