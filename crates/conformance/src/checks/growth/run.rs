//! Measures the curves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use rayon::prelude::*;
use xmlassay_events::{Identity, Meter, Mode, Route};

use super::{Curve, Point, Shape, shapes::SHAPES};
use crate::{Outcome, Patience, Runner, checks::route::RouteChoice, suite::Files};

/// At the largest, work of a nanosecond for each pair of items stands out.
pub const SIZES: [usize; 7] = [250, 500, 1000, 2000, 4000, 8000, 16_000];

/// Noise only adds time, so the least of this many runs is kept where a curve looks steep.
const RUNS: usize = 3;

/// After so many hangs no further curve is begun, since the build may well hang on all.
const HANGS: usize = 2;

/// The routes and the shapes that are measured.
pub fn subjects<'a>(
    routes: &RouteChoice,
    identity: &'a Identity,
    mode: Mode,
) -> Vec<(&'a str, &'static Shape)> {
    let is_linear = |name: &&str| identity.route(name).is_none_or(|(_, it)| it.linear);
    let names = routes.of(identity, mode).filter(is_linear);
    let all = names.flat_map(|name| SHAPES.iter().map(move |shape| (name, shape)));
    all.filter(|(_, shape)| shape.is_valid || mode == Mode::Plain)
        .filter(|(name, shape)| {
            !shape.is_chunked || *name == Route::MAIN && identity.profile.chunks
        })
        .collect()
}

impl<P: Meter> Runner<'_, P> {
    pub(super) fn curves(&self, routes: &RouteChoice) -> Result<Vec<Curve>> {
        let hangs = AtomicUsize::new(0);
        let measure = |(route, shape): (&str, &Shape)| {
            let empty = Curve {
                shape: shape.name.into(),
                route: route.into(),
                points: Vec::new(),
                end: None,
            };
            let may_go_on =
                hangs.load(Relaxed) < HANGS && !self.patience.is_some_and(Patience::is_spent);
            let curve = match self.on_route(route).filter(|_| may_go_on) {
                Some(runner) => runner.curve(shape, empty)?,
                None => Curve { end: Some((SIZES[0], Outcome::NotRun)), ..empty },
            };
            hangs.fetch_add(
                curve.breakdown().is_some_and(|(_, it)| it != Outcome::Crash).into(),
                Relaxed,
            );
            (self.progress)(1);
            Ok(curve)
        };
        let subjects = subjects(routes, self.parser.identity(), self.mode);
        subjects.into_par_iter().with_max_len(1).map(measure).collect()
    }

    /// Every other size shows that a cost is linear, and takes two thirds of the time. All are needed to
    /// find a parser's limit, and where the cost bends upwards, since a long step would then be dear.
    fn curve(&self, shape: &Shape, mut curve: Curve) -> Result<Curve> {
        for n in SIZES.into_iter().step_by(2) {
            if curve.is_bending() {
                return self.refine(shape, &curve);
            }
            self.extend(shape, &mut curve, n)?;
            if curve.end.is_some() {
                return self.refine(shape, &curve);
            }
            if curve.is_complete() {
                break;
            }
        }
        Ok(curve)
    }

    /// The curve over every size. What `coarse` has found is not measured again.
    fn refine(&self, shape: &Shape, coarse: &Curve) -> Result<Curve> {
        let mut curve = Curve { points: Vec::new(), end: None, ..coarse.clone() };
        for n in SIZES {
            match (coarse.at(n), coarse.end) {
                (Some(point), _) => curve.points.push(point),
                (_, Some((limit, _))) if limit == n => curve.end = coarse.end,
                _ => self.extend(shape, &mut curve, n)?,
            }
            if curve.end.is_some() || curve.is_complete() {
                break;
            }
        }
        Ok(curve)
    }

    /// Adds the point at `n`, or ends the curve there.
    fn extend(&self, shape: &Shape, curve: &mut Curve, n: usize) -> Result<()> {
        let mut measured = self.measure(shape, n)?;
        // An earlier document may have done the harm, and now the worker is another.
        if measured.is_err_and(Outcome::is_breakdown) {
            measured = self.measure(shape, n)?;
        }
        match measured {
            Ok(point) => curve.points.push(point),
            Err(outcome) => curve.end = Some((n, outcome)),
        }
        self.confirm(shape, curve)
    }

    /// Measures the last point again for as long as the curve looks steep.
    fn confirm(&self, shape: &Shape, curve: &mut Curve) -> Result<()> {
        for _ in 1..RUNS {
            let is_steep = curve.is_steep();
            let Some(last) = curve.points.last_mut().filter(|_| is_steep) else { break };
            if let Ok(again) = self.measure(shape, last.n)? {
                last.cpu_seconds = last.cpu_seconds.min(again.cpu_seconds);
            }
        }
        Ok(())
    }

    /// The cost of a document that the parser accepts, or else the outcome.
    fn measure(&self, shape: &Shape, n: usize) -> Result<Result<Point, Outcome>> {
        let (document, files) = (shape.document(n), Files::memory([]));
        let cuts = shape.chunks().map(|it| it.cuts(document.len())).unwrap_or_default();
        let input = self.file_input(&files, "shape.xml", document.into_bytes().into());
        let (cpu, outcome) = self.time(&input, &cuts)?;
        let point = Point { n, cpu_seconds: cpu.as_micros() as f64 / 1e6 };
        Ok(if outcome.is_well_formed() { Ok(point) } else { Err(outcome) })
    }
}
