//! What it costs a seat to differ from the others, in the directed search.

use super::bars::Bar;
use crate::claims::Dispersion;

/// The most by which the middle leans toward an ideal.
const LEAN: f32 = 0.7;
/// The factors on a seat's pressure for a round that leaves it poor, and for any other.
const PRESSURE: f32 = 1.25;
const RELIEF: f32 = 0.9;
/// The most that pressure multiplies a weight by. It is less where any spread is bearable.
const MOST_PRESSURE: f32 = 100.0;
const MOST_IF_BEARABLE: f32 = 20.0;

/// Something in which the seats should be alike.
pub struct Measure {
    pub bar: Bar,
    /// By seat: as surveyed, and then as estimated.
    pub values: Vec<f32>,
    /// By seat, the weight of its cost. It grows while the seat lies outside what is good, until
    /// the neighbors give way.
    pressures: Vec<f32>,
    middle: f32,
    /// 1 over the distance from the middle that is still good.
    scale: f32,
}

impl Measure {
    pub fn new(bar: Bar) -> Self {
        Self { bar, values: Vec::new(), pressures: Vec::new(), middle: 0.0, scale: 0.0 }
    }

    pub fn pressure(&self, seat: usize) -> f32 {
        self.pressures[seat]
    }

    /// What it costs a seat to have a value.
    #[inline]
    pub fn cost(&self, seat: usize, value: f32) -> f32 {
        let off = (value - self.middle).abs() * self.scale - 1.0;
        let off = if off > 0.0 { off } else { 0.0 };
        self.pressures[seat] * off * (1.0 + off)
    }

    /// Takes new values, and returns their spread. While that is good, the middle leans toward an `ideal`.
    pub fn read(&mut self, values: Vec<f32>, ideal: f32) -> f64 {
        let Dispersion { mean, spread, .. } = Dispersion::of(values.iter().map(|&it| it.into()));
        // A seat that cannot come nearer to the others draws them toward itself.
        let halfway =
            values.iter().copied().fold(f32::MAX, f32::min) + (spread * mean / 2.0) as f32;
        self.middle = halfway.midpoint(mean as f32);
        self.middle +=
            (ideal - self.middle).clamp(0.0, if spread > self.bar.good { 0.0 } else { LEAN });
        self.scale = 2.0 / (self.bar.good * mean).max(1.0) as f32;
        let least = self.bar.weight as f32;
        let most =
            least * if self.bar.bearable.is_finite() { MOST_PRESSURE } else { MOST_IF_BEARABLE };
        self.pressures.resize(values.len(), least);
        for (pressure, value) in self.pressures.iter_mut().zip(&values) {
            let is_poor = spread > self.bar.good && (value - self.middle).abs() * self.scale > 1.0;
            *pressure = (*pressure * if is_poor { PRESSURE } else { RELIEF }).clamp(least, most);
        }
        self.values = values;
        spread
    }
}
