//! Compares the routes besides `main`, one at a time, so that at most two are in memory.

use std::borrow::Cow;

use xmlassay_conformance::{
    Runner,
    checks::route::{RoutePlan, RouteRun},
    diff::{Diff, Needs, Omission, Pair, Stop},
};

use super::live::{Live, LiveSides};
use crate::{Driver, Result, progress::Tally};

impl Driver {
    /// It returns those that the sides share, each with the pair of its mode.
    pub(super) fn add_routes<'a>(
        &self,
        diff: &mut Diff,
        pairs: &[Pair<'a>],
        sides: LiveSides<'_>,
        plan: &RoutePlan,
        needs: &Needs,
    ) -> Result<Vec<(Pair<'a>, &'a str)>> {
        let mut routes = Vec::new();
        for &pair in pairs {
            routes.extend(diff.shared_routes(pair, needs).into_iter().map(|name| (pair, name)));
        }
        sides.iter().flatten().for_each(|it| it.patience.expect_hangs(0));
        let tally =
            Tally::new(self, routes.len() * plan.documents() * sides.iter().flatten().count());
        let mut waiting = None;
        for &(pair, name) in &routes {
            if !diff.stops.is_empty() {
                diff.omit_route(name, Omission::Stopped, true);
                continue;
            }
            let record = |side: usize| match sides[side] {
                Some(live) => run(live, pair, name, plan, &tally).map(Cow::Owned),
                None => {
                    let saved =
                        pair.sides[side].records.route_runs.iter().find(|it| it.name == name);
                    Ok(Cow::Borrowed(saved.expect("a shared route is one that was saved")))
                }
            };
            // Comparing takes one thread, so the others start on the next route meanwhile.
            let both = || rayon::join(|| record(0), || record(1));
            let ((old, new), ()) = self.threads.join(both, || compare(diff, waiting));
            waiting = Some((pair, [old?, new?]));
            add_stops(diff, sides, name);
        }
        compare(diff, waiting);
        Ok(routes)
    }
}

fn compare(diff: &mut Diff, route: Option<(Pair<'_>, [Cow<'_, RouteRun>; 2])>) {
    if let Some((pair, [old, new])) = route {
        diff.add_route(pair, [&old, &new]);
    }
}

/// Records each side whose patience was spent on this route.
pub fn add_stops(diff: &mut Diff, sides: LiveSides<'_>, route: &str) {
    for (side, live) in sides.into_iter().enumerate() {
        if let Some(breakdowns) = live.and_then(|it| it.patience.spent_on()) {
            diff.add_stop(Stop { is_new: side == 1, route: route.into(), breakdowns });
        }
    }
}

fn run(
    live: &Live,
    pair: Pair<'_>,
    name: &str,
    plan: &RoutePlan,
    tally: &Tally<'_>,
) -> Result<RouteRun> {
    let label = format!("{}, route {name}", live.selected.spec);
    let (progress, patience) = (&|steps| tally.add(&label, steps), Some(&live.patience));
    let runner = live.runner(pair.mode(), name).map(|it| Runner { progress, patience, ..it });
    runner.and_then(|it| it.run_route(plan, &pair.sides)).map_err(|it| live.failed(it))
}
