//! Cubic Hermite splines, whose values may be fields of their own.

use crate::Interval;
use crate::op::Real;

/// The most that a slope of 1 lifts a Hermite piece of width 1 is 4/27, a little under this.
const OVERSHOOT: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Knot {
    position: Real,
    slope: Real,
}

/// A point as a recipe gives it.
pub(crate) struct Point {
    pub position: f64,
    /// `None` where the value varies over space.
    pub value: Option<f64>,
    pub slope: Option<f64>,
}

/// The positions and slopes of a spline. Its values are inputs of its node.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spline(Vec<Knot>);

impl Spline {
    /// The spline through one or more points whose positions rise.
    pub fn new(points: &[Point]) -> Self {
        let knot = |(index, point): (usize, &Point)| {
            let slope = point.slope.or_else(|| gentle_slope(points, index)).unwrap_or(0.0);
            Knot { position: Real(point.position), slope: Real(slope) }
        };
        Self(points.iter().enumerate().map(knot).collect())
    }

    /// The curve at `input`. Past either end it runs straight on.
    #[inline(always)]
    pub fn at(&self, input: f64, value: impl Fn(usize) -> f64) -> f64 {
        let passed = self.passed(input);
        if passed == 0 || passed == self.0.len() {
            let end = passed.saturating_sub(1);
            return value(end) + self.0[end].slope.0 * (input - self.0[end].position.0);
        }
        let (left, right) = (self.0[passed - 1], self.0[passed]);
        let (from, width) = (value(passed - 1), right.position.0 - left.position.0);
        let rise = value(passed) - from;
        let t = (input - left.position.0) / width;
        let (early, late) = (left.slope.0 * width - rise, rise - right.slope.0 * width);
        from + rise * t + t * (1.0 - t) * (early + (late - early) * t)
    }

    /// Holds the curve for every input and values in these intervals.
    pub fn bounds(&self, input: Interval, values: &[Interval]) -> Interval {
        let first = self.passed(input.low).saturating_sub(1);
        let last = self.passed(input.high).min(self.0.len() - 1);
        let hull = values[first..=last].iter().fold(values[first], |all, one| all.union(*one));
        let lift = |pair: &[Knot]| {
            let steepness = pair[0].slope.0.abs() + pair[1].slope.0.abs();
            OVERSHOOT * steepness * (pair[1].position.0 - pair[0].position.0)
        };
        let within = self.0[first..=last].windows(2).map(lift).fold(0.0, f64::max);
        let beyond = |end: Knot, distance: f64| end.slope.0.abs() * distance.max(0.0);
        let below = beyond(self.0[first], self.0[first].position.0 - input.low);
        let above = beyond(self.0[last], input.high - self.0[last].position.0);
        if input == Interval::ANY { input } else { hull.widen(within + below + above) }
    }

    #[inline(always)]
    fn passed(&self, input: f64) -> usize {
        self.0.iter().filter(|knot| knot.position.0 <= input).count()
    }
}

/// The harmonic mean of the two chords, with which a curve never overshoots its points.
fn gentle_slope(points: &[Point], index: usize) -> Option<f64> {
    let chord = |a: &Point, b: &Point| Some((b.value? - a.value?) / (b.position - a.position));
    let before = chord(&points[index.checked_sub(1)?], &points[index])?;
    let after = chord(&points[index], points.get(index + 1)?)?;
    (before * after > 0.0).then(|| 2.0 * before * after / (before + after))
}
