//! The check that measures what a library's default settings do with very large and very deep input.

mod diff;
mod external;
mod record;
mod run;
mod shapes;

use std::time::Duration;

use anyhow::Result;
pub use diff::Remark;
pub use record::{Growth, Measurement, Probe, ProbeName, ProbeResult};
use run::{CPU_LIMIT, Prober};
use xmlassay_events::{Meter, Mode};

use super::{About, Check, Label, Ruling, Standing};
use crate::{
    ProcessorRun, Run, Runner,
    baseline::Baseline,
    diff::{Diff, Pair},
};

#[derive(Debug)]
pub struct ProbeCheck;

impl Check for ProbeCheck {
    const LABEL: Label = Label { name: "probe", title: "Under load", unit: "probe" };
    type Plan = ();
    type Record = Vec<Probe>;

    fn usual_plan() -> Option<()> {
        Some(())
    }

    fn steps((): &(), processor: &ProcessorRun) -> usize {
        if processor.mode == Mode::Plain { ProbeName::ALL.len() } else { 0 }
    }

    fn run<P: Meter>(
        (): &(),
        runner: &Runner<'_, P>,
        processor: &ProcessorRun,
    ) -> Result<Vec<Probe>> {
        // No library validates by default.
        if processor.mode != Mode::Plain {
            return Ok(Vec::new());
        }
        let scratch = runner.parser.scratch()?;
        let folder = &(*scratch).as_ref().canonicalize()?;
        let cpu = processor.overrides.timeout.map_or(CPU_LIMIT, Duration::from_secs_f64);
        Prober { parser: runner.parser, folder, cpu, progress: &|| (runner.progress)(1) }.run()
    }

    /// No two runs measure the same times.
    fn agree(known: &Vec<Probe>, new: &Vec<Probe>) -> bool {
        let result = |it: &Probe| (it.name, it.result);
        known.iter().map(result).eq(new.iter().map(result))
    }

    fn diff(pair: Pair<'_>, diff: &mut Diff) {
        diff::add(pair, diff);
    }

    /// A probe has no right result, so all that is asked is that it was made.
    fn rule<'a>(_: &'a Run, processor: &'a ProcessorRun, _: &Baseline) -> Vec<Ruling<'a>> {
        let probes = processor.records.probes.iter();
        let spoiled = probes.filter(|it| it.result == ProbeResult::ShimError).map(|it| {
            let (name, detail) = (it.name.to_string(), it.detail.clone());
            About::Item { check: Self::LABEL, name, detail }
        });
        spoiled.map(|about| Ruling { standing: Standing::Spoiled, about }).collect()
    }
}
