//! The check that finds how a parser's cost grows with the size of a document.
//!
//! Unlike the probes it takes a second or so, and uses each route that it can, so every diff runs it.

mod curve;
mod run;
mod shapes;

use anyhow::Result;
pub use curve::{Curve, Point, SPAN};
pub(crate) use run::SIZES;
pub use shapes::{Piece, Shape};
use xmlassay_events::{Meter, Route};

use super::{Check, Label, Ruling, route::RouteChoice};
use crate::{
    Case, Origin, ProcessorRun, Run, Runner,
    baseline::Baseline,
    diff::{Change, Diff, Difference, Effect, Gap, Pair},
};

#[derive(Debug)]
pub struct GrowthCheck;

impl Check for GrowthCheck {
    const LABEL: Label = Label { name: "growth", title: "Growth", unit: "curve" };
    type Plan = RouteChoice;
    type Record = Vec<Curve>;

    fn usual_plan() -> Option<RouteChoice> {
        Some(RouteChoice::default())
    }

    fn plan_of(curves: &Vec<Curve>) -> Option<RouteChoice> {
        Some(RouteChoice::Named(curves.iter().map(|it| it.route.clone()).collect()))
    }

    fn steps(routes: &RouteChoice, processor: &ProcessorRun) -> usize {
        run::subjects(routes, &processor.identity, processor.mode).len()
    }

    fn run<P: Meter>(
        routes: &RouteChoice,
        runner: &Runner<'_, P>,
        _: &ProcessorRun,
    ) -> Result<Vec<Curve>> {
        runner.curves(routes)
    }

    /// No two runs measure the same times.
    fn agree(known: &Vec<Curve>, new: &Vec<Curve>) -> bool {
        new.iter().all(|new| {
            let own = known.iter().find(|it| it.has_subject_of(new));
            own.is_none_or(|it| {
                (it.is_steep(), it.breakdown()) == (new.is_steep(), new.breakdown())
            })
        })
    }

    fn absorb(known: &mut Vec<Curve>, mut new: Vec<Curve>) {
        new.retain(|new| !known.iter().any(|it| it.has_subject_of(new)));
        known.extend(new);
    }

    fn diff(pair: Pair<'_>, diff: &mut Diff) {
        let [olds, news] = pair.sides.map(|it| &it.records.growth);
        for new in news.iter().filter(|_| pair.is_one_parser()) {
            let old = olds.iter().find(|it| it.has_subject_of(new));
            let Some((old, shape)) = old.zip(Shape::named(&new.shape)) else { continue };
            if !old.is_sound() || !new.is_sound() {
                diff.gaps.insert(Gap::Check(Self::LABEL));
                continue;
            }
            diff.count(Self::LABEL, diff.count_of(Self::LABEL) + 1);
            diff.now_linear.extend(old.outgrows(new).map(|_| shape.name));
            let Some((n, effect, difference)) = between(shape, [old, new]) else { continue };
            let change =
                Change::new(shape.name.into(), Self::LABEL.name, pair.mode(), effect, difference);
            let route = Some(new.route.clone()).filter(|it| it != Route::MAIN);
            let chunks = Vec::from_iter(shape.chunks());
            let case = Some(Case { origin: Origin::Shape { shape, n }, route, chunks });
            diff.changes.push(Change { case, ..change });
        }
    }

    /// Only another build says what it should be.
    fn rule<'a>(_: &'a Run, _: &'a ProcessorRun, _: &Baseline) -> Vec<Ruling<'a>> {
        Vec::new()
    }
}

/// The change in one shape, with the size that shows it.
fn between(shape: &'static Shape, [old, new]: [&Curve; 2]) -> Option<(usize, Effect, Difference)> {
    if let Some(n) = new.outgrows(old) {
        let difference = Difference::Growth(shape, [old.clone(), new.clone()].into());
        return Some((n, Effect::Regression, difference));
    }
    let n = [old, new].into_iter().filter_map(|it| Some(it.end?.0)).min()?;
    let outcomes @ [was, now] = [old.outcome_at(n)?, new.outcome_at(n)?];
    // A limit is for a parser to choose, and a breakdown is not.
    let effect = Effect::of(Some(was.is_answer()), Some(now.is_answer()));
    (was != now).then_some((n, effect, Difference::AtSize { shape, n, outcomes }))
}
