//! The color and the height of each state.

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Cell, Color, Layer, Map, MapError};

/// From low ground to high, for states that have no colors of their own.
const TERRAIN: [Color; 5] = [
    Color::hex(0xa9c87a),
    Color::hex(0x5f9654),
    Color::hex(0x8f8a5a),
    Color::hex(0x7a6a60),
    Color::hex(0xeeeae2),
];

/// The most steps of height that are drawn at full size; a larger range is squeezed into these.
const MOST_STEPS: f64 = 8.0;

pub struct Palette<'a> {
    states: &'a Layer,
    /// States and their colors, from low to high.
    stops: Vec<(f64, Color)>,
    lowest: f64,
    range: f64,
    /// Whether all states are whole.
    pub is_stepped: bool,
}

impl<'a> Palette<'a> {
    pub fn of(map: &'a Map, cancel: &CancelToken) -> Result<Self, MapError> {
        let states = map.layer("state")?;
        let values = || states.values().until_canceled(cancel);
        let lowest = values().fold(f64::MAX, f64::min);
        let range = values().fold(f64::MIN, f64::max) - lowest;
        let is_stepped = values().all(|state| state.fract() == 0.0);
        cancel.check()?;
        let named = states.fields.get("states").and_then(|list| list.as_array());
        let coloured = named.into_iter().flatten().filter_map(|entry| {
            let color = Color::try_from(entry.get("color")?.as_str()?.to_owned()).ok()?;
            Some((entry.get("value")?.as_f64()?, color))
        });
        let mut stops = Vec::from_iter(coloured);
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        if stops.is_empty() {
            let last = (TERRAIN.len() - 1) as f64;
            let step = if is_stepped { (range / last).max(1.0) } else { range / last };
            stops.extend((0..).map(|index| lowest + step * f64::from(index)).zip(TERRAIN));
        }
        Ok(Self { states, stops, lowest, range, is_stepped })
    }

    pub fn state(&self, cell: Cell) -> f64 {
        self.states.at(cell)
    }

    /// A state between two that have colors gets a blend, and one beyond them a shade.
    pub fn color(&self, cell: Cell) -> Color {
        let state = self.state(cell);
        let above = self.stops.partition_point(|stop| stop.0 < state);
        let ends = [above.saturating_sub(1), above.min(self.stops.len() - 1)];
        let [(from, low), (to, high)] = ends.map(|index| self.stops[index]);
        if from < to {
            return low.mix(high, ((state - from) / (to - from)) as f32);
        }
        let beyond =
            if state == from { 0.0 } else { ((state - from) / self.range).clamp(-1.0, 1.0) };
        low.mix(if beyond < 0.0 { Color::BLACK } else { Color::WHITE }, 0.6 * beyond.abs() as f32)
    }

    /// How many steps a cell stands above the lowest.
    pub fn height(&self, cell: Cell) -> f32 {
        let steps = if self.is_stepped { self.range.min(MOST_STEPS) } else { MOST_STEPS };
        if self.range > 0.0 {
            ((self.state(cell) - self.lowest) / self.range * steps) as f32
        } else {
            0.0
        }
    }
}
