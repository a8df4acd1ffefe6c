//! Looks for faults with generated documents.

mod panel;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use panel::Bench;
use xmlassay_conformance::{
    Runner,
    answer::Specimen,
    checks::{Standing, route::RouteChoice},
    hunt::{Examiner, Hunt, Search},
};
use xmlassay_events::Mode;
use xmlassay_generate::{Generator, Sample};
use xmlassay_host::{Processor, Spec};

use crate::{Driver, Error, Result, Selected, SuiteChoice, progress::Tally, run::ensure_routes};

#[derive(Clone, Debug)]
pub struct HuntRequest {
    /// How many for each processor, in each mode and on each route.
    pub documents: usize,
    pub seed: u64,
    pub routes: RouteChoice,
    /// The suite whose documents are mutated.
    pub suite: SuiteChoice,
}

impl HuntRequest {
    /// Enough for each shifted construct to have been on each boundary.
    pub const DOCUMENTS: usize = 75_000;
}

#[derive(Debug)]
pub struct Hunted {
    /// One for each parser that was reached.
    pub hunts: Vec<Hunt>,
    /// The processors that this machine cannot run, if none was named.
    pub skipped: Vec<(Spec, Error)>,
    pub is_interrupted: bool,
    pub standing: Standing,
}

impl Driver {
    /// Hunts in the processors that are named or, if none is, in all that this machine has. Once
    /// `interrupt` is set, it returns what it has.
    pub fn hunt(
        &self,
        named: &[Spec],
        request: &HuntRequest,
        interrupt: &AtomicBool,
    ) -> Result<Hunted> {
        let selection = self.select(named)?;
        let selected = &selection.selected;
        ensure_routes(Some(&request.routes), Selected::identities(selected))?;
        selected.iter().for_each(|it| it.processor.rest());
        let passes = selected.iter().flat_map(|it| passes(it, request)).count();
        let tally = Tally::new(self, passes.saturating_mul(request.documents));
        let (mut bench, mut hunts) = (Bench::new(self), Vec::new());
        // Only a panel can judge mutants, so the suite is read for the first parser that has one.
        let (without_mutants, mut with_mutants) = (Generator::new(request.seed, []), None);
        let wanted = selected.iter().filter(|it| self::passes(it, request).next().is_some());
        for parser in wanted.take_while(|_| !interrupt.load(Relaxed)) {
            let failed = |source| Error::Run { label: parser.spec.to_string(), source };
            let panel = bench.panel_for(parser);
            let generator = match &with_mutants {
                _ if panel.names().is_empty() => &without_mutants,
                Some(generator) => generator,
                None => {
                    let suite = self.suite(&request.suite)?;
                    with_mutants.insert(suite.generator(request.seed).map_err(Error::Suite)?)
                }
            };
            let search =
                Search { generator, documents: request.documents, panel: &panel, interrupt };
            hunts.push(
                self.threads.install(|| hunt(parser, request, &search, &tally)).map_err(failed)?,
            );
        }
        let is_interrupted = interrupt.load(Relaxed);
        let standings = hunts.iter().map(|it| it.standing(request.documents));
        let standing = standings.chain(is_interrupted.then_some(Standing::Incomplete)).max();
        Ok(Hunted {
            hunts,
            skipped: selection.skipped,
            is_interrupted,
            standing: standing.unwrap_or_default(),
        })
    }

    /// Finds out what a catalog must say of each sample.
    pub fn specimens(&self, samples: impl IntoIterator<Item = Sample>) -> Result<Vec<Specimen>> {
        let validator = self.host.open_built_in().map_err(Error::Open)?;
        let each = samples.into_iter().map(|sample| Specimen::of(sample, &validator));
        each.collect::<anyhow::Result<_>>().map_err(Error::Suite)
    }
}

fn passes<'a>(
    parser: &'a Selected,
    request: &'a HuntRequest,
) -> impl Iterator<Item = (Mode, &'a str)> {
    let identity = &parser.processor.identity;
    parser
        .modes
        .iter()
        .flat_map(|&mode| request.routes.of(identity, mode).map(move |it| (mode, it)))
}

fn hunt(
    parser: &Selected,
    request: &HuntRequest,
    search: &Search<'_, Processor>,
    tally: &Tally<'_>,
) -> anyhow::Result<Hunt> {
    let (identity, panel) = (parser.processor.identity.clone(), search.panel.names());
    let mut hunt = Hunt { identity, panel, passes: Vec::new(), findings: Vec::new() };
    for (mode, route) in passes(parser, request).take_while(|_| !search.interrupt.load(Relaxed)) {
        let invocation = parser.empty_run(mode).invocation();
        let label = invocation.spec.clone();
        let progress = &|steps| tally.add(&label, steps);
        let main = Runner { progress, ..Runner::new(&parser.processor, mode) };
        let examiner = Examiner::new(main.on_route(route).expect("the route is one of its own"))
            .calibrated()?;
        search.pass(&mut hunt, &examiner, invocation)?;
        parser.processor.rest();
        search.confirm(&mut hunt, &examiner)?;
    }
    parser.processor.rest();
    hunt.conclude();
    Ok(hunt)
}
