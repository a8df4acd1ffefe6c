//! Runs checks on processors.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use xmlassay_conformance::{
    Run, Runner, Suite,
    checks::{Label, Plan},
    chunks::Chunks,
    suite::select,
};
use xmlassay_host::Spec;

use crate::{Driver, Error, Result, Selected, Selection, SuiteChoice};

/// How far a run is. The steps are of no fixed size.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub processor: &'a str,
    pub done: usize,
    pub total: usize,
}

/// What to put to each processor. The default is all of the W3C's suite, and nothing else.
#[derive(Clone, Debug, Default)]
pub struct RunRequest {
    pub suite: SuiteChoice,
    /// Globs, of which a test's ID must match one, if there are any.
    pub only: Vec<String>,
    /// How to feed each document besides whole.
    pub chunks: Vec<Chunks>,
    /// A folder of the user's own files.
    pub corpus: Option<PathBuf>,
    /// Some of the [optional](xmlassay_conformance::checks::optional) checks.
    pub checks: Vec<Label>,
}

impl Driver {
    /// Runs the processors that are named or, if none is, all that this machine has.
    pub fn compare(&self, named: &[Spec], request: &RunRequest) -> Result<(Run, Selection)> {
        let suite = || self.plan(request, Some(self.suite(&request.suite)?));
        let (selection, plan) = self.threads.join(|| self.select(named), suite);
        let (selection, plan) = (selection?, plan?);
        let mut run = self.run(&selection.selected, &plan)?;
        run.suite_path = request.suite.path_to_keep(&run.suite);
        Ok((run, selection))
    }

    /// Runs each check of the plan on each processor, in each of its modes.
    pub fn run(&self, selected: &[Selected], plan: &Plan) -> Result<Run> {
        let mut run = Run::without_suite(Vec::new());
        if let Some(suite) = &plan.suite {
            (run.suite, run.tests) = (suite.id.clone(), suite.tests.clone());
        }
        run.corpus = plan.corpus.as_ref().map(|corpus| corpus.folder.display().to_string());

        let total = Selected::each(selected).map(|(_, it)| plan.steps(&it)).sum();
        let done = Mutex::new(0);
        let mut waiting = Selected::each(selected).peekable();
        while let Some((parser, mut processor)) = waiting.next() {
            let label = processor.spec.clone();
            let progress = &|steps| {
                // The lock also keeps the reports in order.
                let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
                *done += steps;
                (self.progress)(Progress { processor: &label, done: *done, total });
            };
            let runner = Runner { parser, mode: processor.mode, chunks: &plan.chunks, progress };
            let records = self.threads.install(|| plan.run(&runner, &processor));
            processor.records =
                records.map_err(|source| Error::Run { label: label.clone(), source })?;
            processor.score(&run.tests);
            if processor.identity.profile.chunks {
                processor.chunks = plan.chunks.clone();
            }
            run.processors.push(processor);
            if waiting.peek().is_none_or(|(next, _)| !std::ptr::eq(*next, parser)) {
                parser.rest();
            }
        }
        Ok(run)
    }

    /// The plan for a request, given its whole suite.
    pub(crate) fn plan(&self, request: &RunRequest, mut suite: Option<Suite>) -> Result<Plan> {
        if let Some(suite) = &mut suite {
            select(&mut suite.tests, &request.only).map_err(Error::Suite)?;
        }
        let corpus = request.corpus.as_deref().map(|folder| self.corpus(folder)).transpose()?;
        let (suite, corpus) = (suite.map(Arc::new), corpus.map(Arc::new));
        let mut plan = Plan { suite, corpus, chunks: request.chunks.clone(), ..Plan::default() };
        request.checks.iter().for_each(|&check| plan.add(check));
        Ok(plan)
    }
}
