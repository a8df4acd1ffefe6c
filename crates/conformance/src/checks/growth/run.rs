//! Measures the curves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use rayon::prelude::*;
use xmlassay_events::{Identity, Meter, Mode, Route};

use super::{Curve, Point, Shape, shapes::SHAPES};
use crate::{Outcome, Patience, Runner, checks::route::RouteChoice, suite::Files};

/// At the largest, work of a nanosecond for each pair of items stands out.
pub const SIZES: [usize; 7] = [250, 500, 1000, 2000, 4000, 8000, 16_000];

/// A curve ends at a cost of this many seconds, once it has the sizes to show its growth.
const DEAR: f64 = 0.06;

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

    fn curve(&self, shape: &Shape, mut curve: Curve) -> Result<Curve> {
        for n in SIZES {
            let mut measured = self.measure(shape, n)?;
            // An earlier document may have done the harm, and now the worker is another.
            if measured.is_err_and(Outcome::is_breakdown) {
                measured = self.measure(shape, n)?;
            }
            match measured {
                Ok(point) => curve.points.push(point),
                Err(outcome) => return Ok(Curve { end: Some((n, outcome)), ..curve }),
            }
            self.confirm(shape, &mut curve)?;
            if curve.is_steep() || curve.span().is_some_and(|[_, it]| it.cpu_seconds >= DEAR) {
                break;
            }
        }
        Ok(curve)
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
