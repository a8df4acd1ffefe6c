//! Runs checks on processors.

use std::{path::PathBuf, slice, sync::Arc};

use rayon::prelude::*;
use xmlassay_conformance::{
    Patience, Run, Runner, Suite,
    checks::{
        Label, Plan,
        extra::Extra,
        route::{RouteChoice, RoutePlan},
    },
    chunks::Chunks,
    suite::select,
};
use xmlassay_events::{Identity, Mode};
use xmlassay_host::Spec;

use crate::{Driver, Error, Result, Selected, Selection, SuiteChoice, disputes, progress::Tally};

/// What to put to each processor. The default is all of the W3C's suite, and nothing else.
#[derive(Clone, Debug, Default)]
pub struct RunRequest {
    pub suite: SuiteChoice,
    /// Globs, of which a test's ID must match one, if there are any.
    pub only: Vec<String>,
    /// How to feed each document besides whole.
    pub chunks: Vec<Chunks>,
    /// With none, a diff takes every route. Other jobs run `main` whatever is chosen, since the rest
    /// are held to it.
    pub routes: Option<RouteChoice>,
    /// A folder of the user's own files.
    pub corpus: Option<PathBuf>,
    /// Some of the [optional](xmlassay_conformance::checks::optional) checks.
    pub checks: Vec<Label>,
}

impl Driver {
    /// Runs the processors that are named or, if none is, all that this machine has.
    pub fn compare(&self, named: &[Spec], request: &RunRequest) -> Result<(Run, Selection)> {
        let (selection, plan) =
            self.threads.join(|| self.select(named), || self.ranking_plan(request));
        let (selection, plan) = (selection?, plan?);
        ensure_routes(request.routes.as_ref(), Selected::identities(&selection.selected))?;
        let mut run = self.run(&selection.selected, &plan)?;
        run.suite_path = request.suite.path_to_keep(&run.suite);
        if let Some(corpus) = &plan.corpus {
            run.answers = self.threads.install(|| corpus.answers());
            run.divergences = disputes::divergences(&run, &selection.selected, corpus)?;
        }
        // Freeing a suite takes a while, and nobody need wait for that.
        self.threads.spawn(|| drop(plan));
        Ok((run, selection))
    }

    /// Runs each check of the plan on each processor, in each of its modes.
    pub fn run(&self, selected: &[Selected], plan: &Plan) -> Result<Run> {
        self.run_within(selected, plan, None)
    }

    pub(crate) fn run_within(
        &self,
        selected: &[Selected],
        plan: &Plan,
        patience: Option<&Patience>,
    ) -> Result<Run> {
        let tally = Tally::new(self, Selected::each(selected).map(|(_, it)| plan.steps(&it)).sum());
        // Side by side, one parser's hang leaves no core idle. But costs are measured with nothing
        // else running, and where patience ends must not depend on who came first.
        let is_serial = plan.probe.is_some() || plan.growth.is_some() || patience.is_some();
        let at_least = if is_serial { usize::MAX } else { 1 };
        let in_mode = |it: &Selected, mode| {
            let mut processor = it.empty_run(mode);
            let label = processor.spec.clone();
            let (chunks, progress) = (&plan.chunks, &|steps| tally.add(&label, steps));
            let runner = Runner { chunks, progress, patience, ..Runner::new(&it.processor, mode) };
            let ran = plan.run(&runner, &mut processor);
            ran.map_err(|source| Error::Run { label: label.clone(), source })?;
            if processor.identity.profile.chunks {
                processor.chunks = plan.chunks.clone();
            }
            Ok(processor)
        };
        let in_each_mode = |it: &Selected| {
            let modes = it.modes.par_iter().with_min_len(at_least);
            let runs = modes.map(|&mode| in_mode(it, mode)).collect::<Result<Vec<_>>>();
            it.processor.rest();
            runs
        };
        let all = selected.par_iter().with_min_len(at_least).with_max_len(1).map(in_each_mode);
        let (all, mut run) =
            self.threads.join(|| all.collect::<Result<Vec<_>>>(), || empty_run(plan));
        run.processors = all?.into_iter().flatten().collect();
        run.score();
        Ok(run)
    }

    /// A ranking on all of the W3C's suite takes in our own.
    fn ranking_plan(&self, request: &RunRequest) -> Result<Plan> {
        let suite = self.suite(&request.suite)?;
        let has_extra = suite.id.is_w3c() && request.only.is_empty();
        let extra = has_extra.then(|| self.suite(&SuiteChoice::Extra)).transpose()?;
        Ok(Plan { extra: extra.map(Arc::new), ..self.plan(request, Some(suite))? })
    }

    /// A ranking names tests of our own suite, so people ask for them without naming that.
    fn narrow(&self, suite: &mut Suite, globs: &[String]) -> Result<()> {
        let Err(error) = select(&mut suite.tests, globs) else { return Ok(()) };
        let matches =
            |suite: &Suite, glob| select(&mut suite.tests.clone(), slice::from_ref(glob)).is_ok();
        match globs.iter().find(|glob| !matches(suite, glob)).filter(|_| suite.id.is_w3c()) {
            Some(glob) if matches(&self.suite(&SuiteChoice::Extra)?, glob) => {
                Err(Error::OnlyInExtra(glob.clone()))
            }
            _ => Err(Error::Suite(error)),
        }
    }

    /// The plan for a request, given its whole suite.
    pub(crate) fn plan(&self, request: &RunRequest, mut suite: Option<Suite>) -> Result<Plan> {
        if let Some(suite) = &mut suite {
            self.narrow(suite, &request.only)?;
        }
        let corpus = request.corpus.as_deref().map(|folder| self.corpus(folder)).transpose()?;
        let (suite, corpus) = (suite.map(Arc::new), corpus.map(Arc::new));
        let routes = request.routes.clone();
        let routes =
            routes.map(|choice| RoutePlan { choice, suite: suite.clone(), corpus: corpus.clone() });
        let chunks = request.chunks.clone();
        let mut plan = Plan { suite, corpus, routes, chunks, ..Plan::default() };
        request.checks.iter().for_each(|&check| plan.add(check));
        plan.growth = plan.growth.map(|usual| request.routes.clone().unwrap_or(usual));
        Ok(plan)
    }
}

/// A run of the plan's documents, with no processor yet.
pub(crate) fn empty_run(plan: &Plan) -> Run {
    let mut run = Run::without_suite(Vec::new());
    if let Some(suite) = &plan.suite {
        (run.suite, run.tests) = (suite.id.clone(), suite.tests.clone());
    }
    run.extra =
        plan.extra.as_ref().map(|it| Extra { suite: it.id.clone(), tests: it.tests.clone() });
    run.corpus = plan.corpus.as_ref().map(|corpus| corpus.folder.display().to_string());
    run
}

/// Refuses a route that none of these parsers has, each in its mode.
pub(crate) fn ensure_routes<'a>(
    choice: Option<&RouteChoice>,
    parsers: impl Iterator<Item = (&'a Identity, Mode)>,
) -> Result<()> {
    let mut known = Vec::new();
    for name in parsers.flat_map(|(identity, mode)| identity.route_names(mode)) {
        known.extend(Some(name).filter(|it| !known.contains(it)));
    }
    match choice.into_iter().flat_map(RouteChoice::names).find(|it| !known.contains(it)) {
        Some(name) => {
            let known = known.into_iter().map(String::from).collect();
            Err(Error::NoSuchRoute { name: name.into(), known })
        }
        None => Ok(()),
    }
}
