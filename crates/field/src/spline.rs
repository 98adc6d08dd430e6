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

/// The curve between two knots, or past an end.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    /// The position and the value of its knot.
    pub start: f64,
    from: f64,
    course: Course,
}

#[derive(Clone, Copy)]
enum Course {
    Straight { slope: f64 },
    Cubic { width: f64, rise: f64, early: f64, late: f64 },
}

impl Piece {
    #[inline(always)]
    pub fn at(self, input: f64) -> f64 {
        match self.course {
            Course::Straight { slope } => self.from + slope * (input - self.start),
            Course::Cubic { width, rise, early, late } => {
                let t = (input - self.start) / width;
                self.from + rise * t + t * (1.0 - t) * (early + (late - early) * t)
            }
        }
    }
}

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
        self.piece(self.passed(input), value).at(input)
    }

    /// The curve where the input has passed so many knots.
    #[inline(always)]
    pub fn piece(&self, passed: usize, value: impl Fn(usize) -> f64) -> Piece {
        let knot = passed.saturating_sub(1);
        let (left, from) = (self.0[knot], value(knot));
        let course = match self.0.get(passed).filter(|_| passed > 0) {
            None => Course::Straight { slope: left.slope.0 },
            Some(right) => {
                let (width, rise) = (right.position.0 - left.position.0, value(passed) - from);
                let (early, late) = (left.slope.0 * width - rise, rise - right.slope.0 * width);
                Course::Cubic { width, rise, early, late }
            }
        };
        Piece { start: left.position.0, from, course }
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

    /// How many knots lie at or before an input.
    #[inline(always)]
    pub fn passed(&self, input: f64) -> usize {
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
