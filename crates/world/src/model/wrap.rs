//! Worlds that repeat. A place is *at home* within half a period of the origin, and every other is
//! a copy of one that is.

use mapwright_core::math::{lerp, smoothstep};
use mapwright_core::{KeyPath, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bounds, SIDE};

/// What all squares that the layers work in divide.
const UNIT: u32 = 256;
const LENGTHS: [u32; 2] = [2 * UNIT, 1 << 24];

/// The blocks after which a world repeats. Each is a multiple of 256, and with rivers also of 24
/// times their `spacing`: usually of 768. Each dimension has its own. Gateways lie only in the copy
/// around the origin.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WrapSettings {
    /// From west to east.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<u32>,
    /// From north to south.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub z: Option<u32>,
}

impl WrapSettings {
    /// `square` is a further side that must divide its lengths.
    pub(crate) fn validate(self, square: u32, key: &KeyPath) -> Result<(), Problem> {
        if self.x.or(self.z).is_none() {
            return Err(
                Problem::new(key.clone(), "`wrap` has no length").help("give `x`, `z` or both")
            );
        }
        let unit = UNIT / divisor(UNIT, square) * square;
        for (name, length) in
            [("x", self.x), ("z", self.z)].into_iter().filter_map(|(name, it)| Some((name, it?)))
        {
            Problem::unless_within(key.join(name), length, LENGTHS[0]..=LENGTHS[1])?;
            if !length.is_multiple_of(unit) {
                let problem = Problem::new(
                    key.join(name),
                    format!("this world cannot repeat after {length} blocks"),
                );
                return Err(problem.help(format!(
                    "use a multiple of {unit}, such as {}",
                    length.next_multiple_of(unit)
                )));
            }
        }
        Ok(())
    }
}

/// The periods along x and z. One of 0 is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Wrap(pub [u32; 2]);

impl From<Option<WrapSettings>> for Wrap {
    fn from(settings: Option<WrapSettings>) -> Self {
        let WrapSettings { x, z } = settings.unwrap_or_default();
        Self([x, z].map(Option::unwrap_or_default))
    }
}

impl Wrap {
    /// Whether the world does not repeat.
    #[inline]
    pub fn is_none(self) -> bool {
        self.0 == [0; 2]
    }

    /// The column at home that is the same as this one.
    #[inline]
    pub fn home(self, column: [i64; 2]) -> [i64; 2] {
        let along = |at: i64, period: i64| match period {
            0 => at,
            _ => (at + period / 2).rem_euclid(period) - period / 2,
        };
        [along(column[0], self.0[0].into()), along(column[1], self.0[1].into())]
    }

    /// The same for a chunk.
    #[inline]
    pub fn home_of_chunk(self, position: [i32; 2]) -> [i32; 2] {
        self.per(SIDE as u32).home(position.map(i64::from)).map(|along| along as i32)
    }

    /// The same periods, counted in squares of a side that divides them.
    #[inline]
    pub(crate) fn per(self, side: u32) -> Self {
        if self.is_none() { self } else { Self([self.0[0] / side, self.0[1] / side]) }
    }

    /// How far from home each copy of the world lies that has a column from `low` to `high`.
    pub fn copies(self, low: [i64; 2], high: [i64; 2]) -> impl Iterator<Item = [i64; 2]> {
        let [first, last] = [low, high].map(|it| [0, 1].map(|axis| it[axis] - self.home(it)[axis]));
        let along =
            move |axis: usize| (first[axis]..=last[axis]).step_by(self.0[axis].max(1) as usize);
        along(1).flat_map(move |z| along(0).map(move |x| [x, z]))
    }

    /// Whether all of a box is at home.
    pub(crate) fn is_home(self, Bounds { low, high }: Bounds) -> bool {
        [low, high].iter().all(|&[x, _, z]| self.home([x, z]) == [x, z])
    }

    /// The spacing nearest to one that divides the periods, and is no less than `gap`. It prefers
    /// a smaller one, for which a lower chance can make up.
    pub(crate) fn fit(self, spacing: u32, gap: u32) -> Option<u32> {
        let common = divisor(self.0[0], self.0[1]);
        (gap.max(1)..=spacing).rev().chain(spacing..=common).find(|&it| common.is_multiple_of(it))
    }

    /// A smooth value that repeats: over the last `band` of each period it fades into the first.
    pub(crate) fn faded(self, place: [f64; 2], band: f64, value: impl Fn([f64; 2]) -> f64) -> f64 {
        if self.is_none() {
            return value(place);
        }
        let along = |axis: usize, value: &dyn Fn(f64) -> f64| {
            let period = f64::from(self.0[axis]);
            if period == 0.0 {
                return value(place[axis]);
            }
            let at = place[axis] - period * (place[axis] / period + 0.5).floor();
            let share = smoothstep(period / 2.0 - band.min(period / 2.0), period / 2.0, at);
            if share > 0.0 { lerp(value(at), value(at - period), share) } else { value(at) }
        };
        along(1, &|z| along(0, &|x| value([x, z])))
    }
}

/// The greatest common one.
fn divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { divisor(b, a % b) }
}
