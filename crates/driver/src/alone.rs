//! The checks that need no suite, each as a job of its own.

use std::slice;

use xmlassay_conformance::{
    ProcessorRun, Run,
    baseline::Baseline,
    checks::{Plan, Standing, sweep::Scope},
};
use xmlassay_events::Mode;
use xmlassay_host::Spec;

use crate::{Driver, Error, Selected};

/// Both jobs are slow, so they show `each` every processor's results as they come, after the run so
/// far. An error from it ends the job.
impl Driver {
    pub fn sweep<E: From<Error>>(
        &self,
        named: &[Spec],
        scope: Scope,
        each: impl FnMut(&Run, &ProcessorRun) -> Result<(), E>,
    ) -> Result<(Run, Standing), E> {
        let plan = Plan { sweep: Some(scope), ..Plan::default() };
        self.run_in_turn(&self.select(named)?.selected, &plan, each)
    }

    pub fn probe<E: From<Error>>(
        &self,
        named: &[Spec],
        each: impl FnMut(&Run, &ProcessorRun) -> Result<(), E>,
    ) -> Result<(Run, Standing), E> {
        if let Some(spec) = named.iter().find(|it| it.mode == Some(Mode::Validating)) {
            return Err(Error::ProbeValidating(spec.clone()).into());
        }
        let plain: Vec<_> = named.iter().map(|it| it.in_mode(Mode::Plain)).collect();
        let selected = self.select(&plain)?.selected;
        selected.iter().for_each(|it| it.processor.rest());
        let plan = Plan { probe: Some(()), ..Plan::default() };
        let (run, standing) = self.run_in_turn(&selected, &plan, each)?;
        // No result of a probe is wrong, so none is scored.
        Ok((run, standing.max(Standing::Passed)))
    }

    fn run_in_turn<E: From<Error>>(
        &self,
        selected: &[Selected],
        plan: &Plan,
        mut each: impl FnMut(&Run, &ProcessorRun) -> Result<(), E>,
    ) -> Result<(Run, Standing), E> {
        let mut all = Run::without_suite(Vec::new());
        for selected in selected {
            for processor in self.run(slice::from_ref(selected), plan)?.processors {
                each(&all, &processor)?;
                all.processors.push(processor);
            }
        }
        let standing = Standing::of(&all, &Baseline::default());
        Ok((all, standing))
    }
}
