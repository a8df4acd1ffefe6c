//! The check that runs a suite and a corpus on the routes besides `main`.

mod choice;
mod diff;
mod fault;
mod record;

use std::sync::Arc;

use anyhow::Result;
pub use choice::RouteChoice;
pub use fault::RouteFault;
pub use record::RouteRun;
use xmlassay_events::{Meter, Parser, Route};

use super::{About, Check, Label, Ruling, Standing, corpus::Corpus};
use crate::{
    ProcessorRun, Run, Runner, Suite,
    baseline::Baseline,
    diff::{Diff, Pair, Record},
};

#[derive(Debug)]
pub struct RouteCheck;

#[derive(Clone, Debug)]
pub struct RoutePlan {
    pub choice: RouteChoice,
    pub suite: Option<Arc<Suite>>,
    pub corpus: Option<Arc<Corpus>>,
}

impl RoutePlan {
    /// How many documents each route is given.
    pub fn documents(&self) -> usize {
        let tests = self.suite.as_ref().map_or(0, |it| it.tests.len());
        tests + self.corpus.as_ref().map_or(0, |it| it.documents.len())
    }

    fn names<'a>(&self, processor: &'a ProcessorRun) -> impl Iterator<Item = &'a str> {
        self.choice.of(&processor.identity, processor.mode).filter(|it| *it != Route::MAIN)
    }
}

impl Check for RouteCheck {
    const LABEL: Label = Label { name: "routes", title: "Routes", unit: "route" };
    type Plan = RoutePlan;
    type Record = Vec<RouteRun>;

    fn steps(plan: &RoutePlan, processor: &ProcessorRun) -> usize {
        plan.names(processor).count() * plan.documents()
    }

    fn run<P: Meter>(
        plan: &RoutePlan,
        runner: &Runner<'_, P>,
        processor: &ProcessorRun,
    ) -> Result<Vec<RouteRun>> {
        let runners = plan.names(processor).filter_map(|name| runner.on_route(name));
        runners.map(|runner| runner.run_route(plan, &[processor])).collect()
    }

    fn agree(known: &Vec<RouteRun>, new: &Vec<RouteRun>) -> bool {
        new.iter().all(|new| known.iter().all(|it| it.name != new.name || it == new))
    }

    fn absorb(known: &mut Vec<RouteRun>, mut new: Vec<RouteRun>) {
        new.retain(|new| known.iter().all(|it| it.name != new.name));
        known.extend(new);
    }

    /// The records of all routes would not fit in memory, so they are added one at a time, through
    /// [`Diff::shared_routes`].
    fn diff(_: Pair<'_>, _: &mut Diff) {}

    /// A route adds nothing to a pass on `main`, so only what goes wrong on one is ruled on.
    fn rule<'a>(run: &'a Run, processor: &'a ProcessorRun, baseline: &Baseline) -> Vec<Ruling<'a>> {
        let mut rulings = Vec::new();
        for route in &processor.records.route_runs {
            let mut passed_over = None;
            for fault in route.beside_main(processor, &run.tests) {
                passed_over = passed_over.or(fault.was_passed_over().then_some(fault.result));
                let surprise = baseline.route_surprise(processor, &fault);
                let standing = match fault.failure {
                    _ if fault.result.is_spoiled() => Standing::Spoiled,
                    _ if surprise.is_some() => Standing::Failed,
                    Some(_) => Standing::Known,
                    None => continue,
                };
                rulings.push(Ruling { standing, about: About::RouteTest { fault, surprise } });
            }
            if let Some(result) = passed_over {
                let (name, detail) = (route.name.clone(), result.observation.explanation());
                let about = About::Item { check: Self::LABEL, name, detail };
                rulings.push(Ruling { standing: Standing::Incomplete, about });
            }
        }
        rulings
    }
}

impl<P: Parser> Runner<'_, P> {
    /// Runs the plan's documents on this route, but for those that one of `mains` broke down on or
    /// did not reach. That fault is known, and each route would pay for it again.
    pub fn run_route(&self, plan: &RoutePlan, mains: &[&ProcessorRun]) -> Result<RouteRun> {
        let name = self.route_name().into();
        let (mut results, mut corpus) = (Vec::new(), Vec::new());
        if let Some(suite) = &plan.suite {
            let lost = Record::lost(mains.iter().flat_map(|it| it.results()).map(Record::of_test));
            let tests = suite.tests.iter().filter(|it| !lost.contains(&*it.id));
            results = self.tests(suite, &tests.collect::<Vec<_>>())?;
        }
        if let Some(own) = &plan.corpus {
            let lost =
                Record::lost(mains.iter().flat_map(|it| &it.records.corpus).map(Record::of_file));
            let paths = own.documents.iter().filter(|it| !lost.contains(it.as_str()));
            corpus = self.files(&own.files, &paths.cloned().collect::<Vec<_>>())?;
        }
        Ok(RouteRun::new(name, results, corpus))
    }
}
