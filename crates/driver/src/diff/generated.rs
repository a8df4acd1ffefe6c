//! Compares the two builds on generated documents, a round at a time.

use std::{collections::HashSet, sync::Arc};

use rayon::prelude::*;
use xmlassay_conformance::{
    Runner,
    checks::Plan,
    diff::{Diff, GENERATED, Generation, Omission, Pair},
};
use xmlassay_events::Route;
use xmlassay_generate::Generator;

use super::{
    DiffRequest, Focus,
    live::{Live, LiveSides},
    routes::add_stops,
};
use crate::{Driver, Error, Result, progress::Tally};

const ROUND: usize = 1024;

/// Most routes parse a document many times. They get as many as `main` between them, but each gets at
/// least this share.
const SHARES: usize = 25;

pub struct Generated<'a> {
    generator: Generator,
    seed: u64,
    count: usize,
    has_main: bool,
    sides: [&'a Live; 2],
    focus: Option<&'a Focus>,
}

impl<'a> Generated<'a> {
    /// What is to be generated, or why nothing is.
    pub fn plan(
        plan: &Plan,
        request: &DiffRequest,
        sides: LiveSides<'a>,
        focus: Option<&'a Focus>,
    ) -> Result<std::result::Result<Self, Omission>> {
        let (seed, count) = (request.seed, request.documents_to_generate());
        let (sides, suite) = match (sides, &plan.suite) {
            _ if count == 0 => return Ok(Err(Omission::NotAsked)),
            ([Some(old), Some(new)], Some(suite)) => ([old, new], suite),
            _ if request.generate.is_some() => return Err(Error::GeneratingNeedsProcessors),
            _ => return Ok(Err(Omission::NotLive)),
        };
        let (generator, has_main) =
            (suite.generator(seed).map_err(Error::Suite)?, request.has_route(Route::MAIN));
        Ok(Ok(Self { generator, seed, count, has_main, sides, focus }))
    }
}

impl Driver {
    /// `routes` are those besides `main` that the sides were compared on.
    pub(super) fn add_generated(
        &self,
        diff: &mut Diff,
        generated: &Generated<'_>,
        pairs: &[Pair<'_>],
        routes: &[(Pair<'_>, &str)],
    ) -> Result<()> {
        let Generated { seed, count, has_main, sides, .. } = *generated;
        let on_main = if has_main { count } else { 0 };
        let on_routes =
            if routes.is_empty() { 0 } else { count.div_ceil(routes.len().min(SHARES)) };
        let mains = pairs.iter().map(|&pair| (pair, Route::MAIN, on_main));
        let passes =
            Vec::from_iter(mains.chain(routes.iter().map(|&(pair, name)| (pair, name, on_routes))));
        let tally = Tally::new(self, passes.iter().map(|it| it.2).sum());
        sides.iter().for_each(|it| it.patience.expect_hangs(0));
        // A document that `main` breaks down on would cost each route as much.
        let mut lost = HashSet::new();
        for (pair, route, count) in passes {
            for first in (0..count).step_by(ROUND) {
                if !diff.stops.is_empty() {
                    diff.omitted_checks.push((GENERATED, Omission::Stopped));
                    return Ok(());
                }
                let round = first..count.min(first + ROUND);
                let is_wanted = |index: &usize| {
                    !lost.contains(&(pair.mode(), *index))
                        && generated.focus.is_none_or(|it| it.has(&Generation::id(*index)))
                };
                let wanted = Vec::from_iter(round.clone().filter(is_wanted));
                let broken =
                    self.threads.install(|| generated.compare(diff, pair, route, &wanted))?;
                lost.extend(
                    broken.into_iter().filter(|_| route == Route::MAIN).map(|it| (pair.mode(), it)),
                );
                tally.add(&format!("generated documents, route {route}"), round.len());
                add_stops(diff, sides.map(Some), route);
            }
        }
        diff.generation = Some(Generation { seed, on_main, on_routes });
        Ok(())
    }
}

impl Generated<'_> {
    /// Adds the changes on these documents, and returns those on which a side broke down.
    fn compare(
        &self,
        diff: &mut Diff,
        pair: Pair<'_>,
        route: &str,
        indexes: &[usize],
    ) -> Result<Vec<usize>> {
        let numbered: Vec<_> =
            indexes.par_iter().map(|&it| (it, Arc::new(self.generator.sample(it)))).collect();
        let samples = Vec::from_iter(numbered.iter().map(|(_, sample)| &**sample));
        let observe = |live: &Live| {
            let runner = live.runner(pair.mode(), route);
            let patient = runner.map(|it| Runner { patience: Some(&live.patience), ..it });
            patient.and_then(|it| it.samples(&samples)).map_err(|it| live.failed(it))
        };
        let (old, new) = rayon::join(|| observe(self.sides[0]), || observe(self.sides[1]));
        let mut broken = Vec::new();
        for (sample, (old, new)) in numbered.iter().zip(old?.iter().zip(&new?)) {
            diff.add_generated(
                pair,
                Some(route).filter(|it| *it != Route::MAIN),
                sample,
                [old, new],
            );
            broken.extend((old.outcome.is_lost() || new.outcome.is_lost()).then_some(sample.0));
        }
        Ok(broken)
    }
}
