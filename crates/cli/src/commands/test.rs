use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use xmlassay_conformance::checks::Standing;
use xmlassay_driver::{Gate, GateRequest};
use xmlassay_host::Spec;
use xmlassay_report::gate::{self, News};
use xmlassay_text::Plain;

use crate::{
    exit::Exit,
    options::{ProcessorOptions, SuiteOptions},
    output::Output,
    stdout::stdout,
};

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
        let output = Output::new(self.output.as_deref())?;
        let Self { baseline, update_baseline, .. } = self;
        let request = GateRequest { run: self.suite.request(None), baseline, update_baseline };
        let gate = self.options.driver(output)?.gate(&self.processor, &request)?;

        let mut out = stdout();
        let news = gate::explain(&mut out, &gate.run, &gate.suite, &gate.baseline)?;
        let is_stopped = gate.run.is_stopped();
        let is_judged = gate.standing.is_pass() || gate.standing == Standing::Failed;
        if let Some(path) = request.baseline.filter(|_| is_judged && !is_stopped) {
            writeln!(out, "{}", conclusion(&Plain(path.display()).to_string(), &gate, news))?;
        }
        out.flush()?;
        output.save(&gate.run)?;
        ensure!(
            !(update_baseline && is_stopped),
            "the baseline was not updated, as the run was stopped"
        );
        Exit::of(gate.standing, || gate::obstacle(&gate.run, gate.standing))
    }
}

fn conclusion(baseline: &str, gate: &Gate, news: News) -> String {
    let agrees = format!("Every result is as {baseline} says.");
    if gate.is_updated {
        format!("Updated {baseline} with {news}.")
    } else if news.any() {
        format!("{baseline} is at odds with {news}. --update-baseline accepts them.")
    } else if !gate.standing.is_pass() {
        format!("Every test is as {baseline} says, but another check failed.")
    } else if gate.run.processors.iter().all(|it| gate.baseline.is_complete(it.mode)) {
        agrees
    } else {
        format!(
            "{baseline} lists no claims, so a pass that is lost without a failure may go unseen. \
             --update-baseline adds them.\n{agrees}"
        )
    }
}
