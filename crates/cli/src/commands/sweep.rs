use std::{io::Write, path::PathBuf};

use anyhow::{Context as _, Result, ensure};
use clap::Args;
use xmlassay_conformance::{
    ProcessorRun, Run, Runner,
    sweep::{CODE_POINTS, Context, Encoding, Scope},
};
use xmlassay_host::Spec;
use xmlassay_report::text;
use xmlassay_text::Plain;

use crate::{
    exit::Exit,
    output::Output,
    processors::{ProcessorOptions, Selected},
    progress,
    stdout::stdout,
};

/// Try every Unicode code point in names, text, attribute values, comments and references
///
/// Exits with 1 if one is wrongly accepted, wrongly rejected or not delivered intact.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay sweep expat
  xmlassay sweep expat --edition 5 --context name-start -o sweep.json
  xmlassay sweep libxml2:plain@build --encoding utf-8,utf-16")]
pub struct Sweep {
    /// NAME[:MODE][@WHERE]
    #[arg(value_name = "PROCESSOR", required = true)]
    processors: Vec<Spec>,

    /// The encodings of the documents: utf-8, utf-16
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "utf-8")]
    encoding: Vec<Encoding>,

    /// Only these contexts: name-start, name-char, text, attribute-value, comment, char-ref
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    context: Vec<Context>,

    /// Save the run file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Sweep {
    pub fn run(self) -> Result<Exit> {
        self.options.start_threads()?;
        let output = Output::new(self.output.as_deref())?;
        let contexts = if self.context.is_empty() { Context::ALL.into() } else { self.context };
        let scope = Scope { encodings: self.encoding, contexts };

        let selection = self.options.select(&self.processors)?;
        selection.selected.iter().try_for_each(|it| output.spare_parser(it))?;

        let (mut out, mut processors) = (stdout(), Vec::new());
        for selected in selection.selected {
            for &mode in &selected.modes {
                let mut run = selected.empty_run(mode);
                add_sweep(&mut run, &selected, &scope)?;
                if !processors.is_empty() {
                    writeln!(out)?;
                }
                text::sweep(&mut out, &run)?;
                out.flush()?;
                processors.push(run);
            }
        }
        let run = Run::without_suite(processors);
        output.save(|| run.to_json())?;

        // A gate must not open because it was never put to the test.
        let mut sweeps =
            run.processors.iter().filter_map(|it| Some((&it.spec, it.sweep.as_ref()?)));
        if sweeps.clone().any(|(_, sweep)| !sweep.wrong.is_empty()) {
            return Ok(Exit::Found);
        }
        sweeps.try_for_each(|(spec, sweep)| {
            ensure!(sweep.is_complete(), "the sweep of {spec} could not be completed");
            Ok(())
        })?;
        Ok(Exit::Success)
    }
}

/// Sweeps `selected` in the mode of `run`.
pub fn add_sweep(run: &mut ProcessorRun, selected: &Selected, scope: &Scope) -> Result<()> {
    let bar = progress::bar(scope.lanes(&run.identity.profile).len() * CODE_POINTS as usize);
    bar.set_message(Plain(&run.spec).to_string());
    let progress = &|count| bar.inc(count as u64);
    let runner = Runner { parser: &selected.processor, mode: run.mode, chunks: &[], progress };
    run.sweep = Some(runner.sweep(scope).with_context(|| format!("cannot run {}", run.spec))?);
    selected.processor.rest();
    Ok(())
}
