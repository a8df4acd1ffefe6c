//! What one shape costs at several sizes, and when one build's cost has outgrown another's.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Outcome;

/// Growth is taken between the largest size and the one that is this many times smaller.
pub const SPAN: usize = 4;

/// Caches make linear work look somewhat steeper than 1, and quadratic work has a linear part too.
const STEEP: f64 = 1.6;
const LINEAR: f64 = 1.35;

/// A cost in seconds below which the worker's own, and the clock's, matter.
const LEAST: f64 = 0.012;

/// A curve ends at a cost of this many seconds, once it has the sizes to show its growth.
const DEAR: f64 = 0.06;

/// At the size where a curve is steep, it must also cost this many times as much as the other.
const MARGIN: f64 = 4.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Curve {
    pub shape: String,
    pub route: String,
    /// Smallest first, each two or four times the last.
    pub points: Vec<Point>,
    /// What came of the next size, if the parser did not accept that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end: Option<(usize, Outcome)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Point {
    /// The number of items.
    pub n: usize,
    pub cpu_seconds: f64,
}

impl Point {
    fn for_each_item(self) -> f64 {
        self.cpu_seconds / self.n as f64
    }
}

impl Curve {
    pub fn at(&self, n: usize) -> Option<Point> {
        self.points.iter().copied().find(|it| it.n == n)
    }

    /// The two points that its growth is taken from.
    pub fn span(&self) -> Option<[Point; 2]> {
        let large = *self.points.last()?;
        Some([self.at(large.n / SPAN).filter(|it| it.cpu_seconds > 0.0)?, large])
    }

    /// The power of the size at which the cost rises: 1 is linear and 2 is quadratic.
    pub fn exponent(&self) -> Option<f64> {
        let [small, large] = self.span()?;
        Some((large.cpu_seconds / small.cpu_seconds).log(SPAN as f64).max(0.0))
    }

    pub fn is_steep(&self) -> bool {
        self.exponent().is_some_and(|it| it >= STEEP)
            && self.points.last().is_some_and(|it| it.cpu_seconds >= LEAST)
    }

    /// Whether it looks worse than linear, at a cost that could be steep by the next size.
    pub(super) fn is_bending(&self) -> bool {
        self.exponent().is_some_and(|it| it > LINEAR)
            && self.points.last().is_some_and(|it| it.cpu_seconds >= LEAST / 4.0)
    }

    /// Whether a larger size would add nothing but cost.
    pub(super) fn is_complete(&self) -> bool {
        self.is_steep() || self.span().is_some_and(|[_, it]| it.cpu_seconds >= DEAR)
    }

    pub fn breakdown(&self) -> Option<(usize, Outcome)> {
        self.end.filter(|(_, outcome)| outcome.is_breakdown())
    }

    pub(super) fn has_subject_of(&self, other: &Self) -> bool {
        (&self.shape, &self.route) == (&other.shape, &other.route)
    }

    /// Whether it was measured as far as the parser allows.
    pub(super) fn is_sound(&self) -> bool {
        !matches!(self.end, Some((_, Outcome::NotRun | Outcome::ShimError)))
    }

    /// The point at this size, or the next if the curve stepped over it.
    fn at_least(&self, n: usize) -> Option<Point> {
        self.points.iter().copied().find(|it| it.n >= n)
    }

    /// `None` if it did not come as far as that size.
    pub(super) fn outcome_at(&self, n: usize) -> Option<Outcome> {
        let ended = self.end.filter(|(size, _)| *size == n).map(|(_, outcome)| outcome);
        self.at_least(n).map(|_| Outcome::Accepted).or(ended)
    }

    /// The size at which this is worse than linear, while `other` is linear.
    pub(super) fn outgrows(&self, other: &Self) -> Option<usize> {
        let own = self.points.last().filter(|_| self.is_steep())?;
        let is_dearer = own.for_each_item() >= MARGIN * other.at_least(own.n)?.for_each_item();
        (is_dearer && other.exponent()? <= LINEAR).then_some(own.n)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(milliseconds: [f64; 3]) -> Curve {
        curve_at([1000, 2000, 4000], milliseconds)
    }

    fn curve_at(sizes: [usize; 3], milliseconds: [f64; 3]) -> Curve {
        let point = |(n, ms): (usize, f64)| Point { n, cpu_seconds: ms / 1e3 };
        let points = sizes.into_iter().zip(milliseconds).map(point).collect();
        Curve { shape: String::new(), route: String::new(), points, end: None }
    }

    #[test]
    fn a_curve_answers_for_the_sizes_that_it_stepped_over() {
        let coarse = curve_at([1000, 4000, 16_000], [1.0, 4.0, 16.0]);
        let fine = |milliseconds| curve_at([2000, 4000, 8000], milliseconds);
        assert_eq!(fine([3.0, 10.0, 40.0]).outgrows(&coarse), Some(8000));
        assert_eq!(fine([2.0, 7.0, 28.0]).outgrows(&coarse), None);
        assert_eq!(coarse.outcome_at(8000), Some(Outcome::Accepted));
        assert_eq!(fine([2.0, 4.0, 8.0]).outcome_at(16_000), None);
    }

    #[test]
    fn only_a_steeper_curve_outgrows_and_never_a_dearer_one() {
        for (old, new, outgrows) in [
            ([1.0, 2.0, 4.0], [4.0, 15.0, 60.0], true),
            ([1.0, 2.0, 4.0], [100.0, 200.0, 400.0], false),
            ([1.0, 4.0, 16.0], [10.0, 40.0, 160.0], false),
            // Noise that made one steep, or the other flat.
            ([0.1, 0.2, 0.4], [0.1, 0.2, 2.0], false),
            ([9.0, 8.0, 32.0], [2.0, 8.0, 32.0], false),
        ] {
            assert_eq!(curve(new).outgrows(&curve(old)).is_some(), outgrows, "{old:?} to {new:?}");
        }
    }
}
