use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use xmlassay_conformance::{
    ProcessorRun, Run,
    probe::{CPU_LIMIT, ProbeName, ProbeResult, Prober},
};
use xmlassay_events::Mode;
use xmlassay_host::{Scratch, Spec};
use xmlassay_report::text;
use xmlassay_text::Plain;

use crate::{
    exit::Exit,
    output::Output,
    processors::{ProcessorOptions, Selected},
    progress,
    stdout::stdout,
};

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
        self.options.start_threads()?;
        let output = Output::new(self.output.as_deref())?;
        let selection = self.options.select(&self.processors)?;
        selection.selected.iter().try_for_each(|it| output.spare_parser(it))?;
        selection.selected.iter().for_each(|selected| selected.processor.rest());

        let (mut out, mut processors) = (stdout(), Vec::new());
        for selected in &selection.selected {
            let mut run = selected.empty_run(Mode::Plain);
            add_probes(&mut run, selected, &self.options)?;
            text::probes(&mut out, &run)?;
            writeln!(out)?;
            out.flush()?;
            processors.push(run);
        }
        text::probe_legend(&mut out)?;
        out.flush()?;
        let run = Run::without_suite(processors);
        output.save(|| run.to_json())?;

        for processor in &run.processors {
            let is_spoiled = processor.probes.iter().any(|it| it.result == ProbeResult::ShimError);
            ensure!(!is_spoiled, "the shim of {} failed on a probe", processor.spec);
        }
        Ok(Exit::Success)
    }
}

pub fn add_probes(
    run: &mut ProcessorRun,
    selected: &Selected,
    options: &ProcessorOptions,
) -> Result<()> {
    let (scratch, bar) = (Scratch::new()?, progress::bar(ProbeName::ALL.len()));
    let progress = &|name| {
        bar.set_message(format!("{} {name}", Plain(&run.spec)));
        bar.set_position(ProbeName::ALL.partition_point(|&it| it < name) as u64);
    };
    let (folder, cpu) = (&scratch.path().canonicalize()?, options.timeout.unwrap_or(CPU_LIMIT));
    let probes = Prober { parser: &selected.processor, folder, cpu, progress }.run();
    run.probes = probes.with_context(|| format!("cannot run {}", run.spec))?;
    Ok(())
}
