//! Puts the water of rivers and lakes into the base terrain. Whatever the density has made of a
//! wet column or its neighbor, the bed and the bank are solid afterward.

use mapwright_field::Columns;

use super::RiverPlan;
use super::readings::NO_WATER;
use crate::model::{BlockId, Stack};

/// A column that has the water of a river or a lake in it or next to it. Each number is a y.
#[derive(Clone, Copy)]
struct Waterside {
    column: usize,
    /// The top of the ground that is made solid.
    bed: i32,
    /// The top of the water, and of that which is still.
    level: i32,
    still: i32,
}

impl RiverPlan {
    /// Adds rivers and lakes to the blocks of a chunk's base terrain, which has this ground.
    pub fn pour(&self, columns: &mut Columns, blocks: &mut Stack<BlockId>, ground: &[i32]) {
        for side in self.watersides(columns) {
            self.pour_column(&side, ground[side.column], blocks);
        }
    }

    /// Adds them to the ground of any tile, and to the y of each column's water and its top block.
    /// `plain` gives those two for a ground without a river.
    pub fn pour_tops(
        &self,
        columns: &mut Columns,
        ground: &mut [i32],
        tops: &mut [(i32, BlockId)],
        plain: impl Fn(i32) -> (i32, BlockId),
    ) {
        for side @ Waterside { column, bed, level, .. } in self.watersides(columns) {
            ground[column] = if bed < level { bed } else { ground[column].max(bed) };
            tops[column] = if bed < level {
                (level, self.fluid_at(&side, level))
            } else {
                plain(ground[column])
            };
        }
    }

    /// The columns of a tile that rivers and lakes touch.
    fn watersides(&self, columns: &mut Columns) -> Vec<Waterside> {
        let [grounds, levels, spills] =
            self.shape.map(|field| columns.sample(field, &[0.0]).to_vec());
        let waterside = |column: usize| {
            let level = levels[column] as i32;
            let bed = ((grounds[column].ceil() - 1.0) as i32).min(level).max(self.bottom);
            Waterside { column, bed, level, still: spills[column] as i32 }
        };
        (0..levels.len()).filter(|&at| levels[at] > NO_WATER.into()).map(waterside).collect()
    }

    /// Changes the blocks of a column whose ground is at this y.
    fn pour_column(&self, side: &Waterside, ground: i32, blocks: &mut Stack<BlockId>) {
        // The water next to the column is no deeper than this.
        let foot = (side.still - self.settings.lakes.deepest as i32).min(side.bed);
        (foot..=side.bed).for_each(|y| blocks.set(side.column, y, self.solid));
        if side.bed < side.level {
            (side.bed + 1..=side.level)
                .for_each(|y| blocks.set(side.column, y, self.fluid_at(side, y)));
            (side.level + 1..=ground).for_each(|y| blocks.set(side.column, y, self.air));
        }
    }

    fn fluid_at(&self, side: &Waterside, y: i32) -> BlockId {
        if y > side.still { self.flowing } else { self.fluid }
    }
}
