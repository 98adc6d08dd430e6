//! The way that the water of a river runs.

use super::Network;
use super::district::district_at;
use super::positions::Positions;
use crate::model::{COLUMNS, Tile};

/// A channel's wet columns lie no farther than this beyond its radius.
const BANK: f32 = 1.5;

impl Network {
    /// For each column of a chunk, the level and the direction of the nearest channel that covers it.
    pub(super) fn currents(&self, [x, z]: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>> {
        let place = |column| Tile::of_chunk(x, z).coordinates(column).map(|along| along as f64);
        let district = district_at(place(0));
        let places = Positions::new(district, &Vec::from_iter((0..COLUMNS).map(place)));
        let (mut currents, mut nearest) = (vec![None; COLUMNS], [f32::MAX; COLUMNS]);
        self.visit(district, |waters| {
            for channel in waters.channels.iter().filter(|it| places.reach(&it.shape, BANK)) {
                let (run, reach) = (channel.shape.run, channel.shape.radius + BANK);
                let length = (run[0] * run[0] + run[1] * run[1]).sqrt();
                for (column, (_, square)) in places.from(channel.shape).enumerate() {
                    if length > 0.0 && square < nearest[column].min(reach * reach) {
                        nearest[column] = square;
                        currents[column] = Some((channel.level as i32, run.map(|it| it / length)));
                    }
                }
            }
        });
        currents
    }
}
