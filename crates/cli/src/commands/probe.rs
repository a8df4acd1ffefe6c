use std::{io::Write, path::PathBuf, slice};

use anyhow::{Result, ensure};
use clap::Args;
use xmlassay_conformance::{
    Run,
    baseline::Baseline,
    checks::{Check, Plan, Standing, probe::ProbeCheck},
};
use xmlassay_events::Mode;
use xmlassay_host::Spec;
use xmlassay_report::{checks, gate};

use crate::{exit::Exit, options::ProcessorOptions, output::Output, stdout::stdout};

/// Measure what a library's default settings do with very large and very deep input
///
/// Each document is well-formed, and is parsed at two sizes under limits on CPU time and memory.
/// It also says whether the defaults read an external entity, and how fast ordinary XML is parsed.
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:
  xmlassay probe expat libxml2 xerces
  xmlassay probe libxml2@build --timeout 10 -o probe.json",
    mut_arg("timeout", |it| it.help("The CPU time that one document may take [default: 2]")),
    mut_arg("edition", |it| it.hide(true)),
    mut_arg("jobs", |it| it.hide(true))
)]
pub struct Probe {
    /// NAME[@WHERE]
    #[arg(value_name = "PROCESSOR", required = true)]
    processors: Vec<Spec>,

    /// Save the run file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Probe {
    pub fn run(self) -> Result<Exit> {
        for spec in &self.processors {
            ensure!(
                spec.mode != Some(Mode::Validating),
                "cannot probe {spec}: probes use a library's defaults, so they run in plain mode"
            );
        }
        let output = Output::new(self.output.as_deref())?;
        let (driver, plan) =
            (self.options.driver(output)?, Plan { probe: Some(()), ..Plan::default() });
        let plain: Vec<_> = self.processors.iter().map(|it| it.in_mode(Mode::Plain)).collect();
        let selection = driver.select(&plain)?;
        selection.selected.iter().for_each(|selected| selected.processor.rest());

        let (mut out, mut all) = (stdout(), Run::without_suite(Vec::new()));
        for selected in &selection.selected {
            for processor in driver.run(slice::from_ref(selected), &plan)?.processors {
                checks::screen(&mut out, ProbeCheck::LABEL, &all, &processor)?;
                writeln!(out)?;
                out.flush()?;
                all.processors.push(processor);
            }
        }
        checks::probe_legend(&mut out)?;
        out.flush()?;
        output.save(&all)?;
        // No result of a probe is wrong, so none is scored.
        let standing = Standing::of(&all, &Baseline::default()).max(Standing::Passed);
        Exit::of(standing, || gate::obstacle(&all, standing))
    }
}
