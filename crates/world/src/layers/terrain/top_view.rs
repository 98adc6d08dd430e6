//! Columns as they are seen from above, found without making their blocks.

use std::sync::Arc;

use mapwright_field::Columns;

use super::Terrain;
use crate::compile::{Condition, Unmet};
use crate::model::{BlockId, ColumnTop, Sounding, Tile, TopView, chunk_of, slope};

impl Terrain {
    /// The top of any column. A cave may yet open under its ground.
    pub fn top(&self, x: i64, z: i64) -> ColumnTop {
        let (chunk, column) = chunk_of(x, z);
        self.view_of_chunk(chunk).columns[column]
    }

    /// Whether a condition holds at the ground of a column.
    pub fn holds_on_ground(&self, condition: &Condition, x: i64, z: i64) -> bool {
        self.unmet_on_ground(condition, x, z).is_none()
    }

    /// What keeps it from holding there, if anything does.
    pub fn unmet_on_ground(&self, condition: &Condition, x: i64, z: i64) -> Option<Unmet> {
        let (chunk, column) = chunk_of(x, z);
        let view = self.view_of_chunk(chunk);
        let around = |east, south| self.top(x + east, z + south).ground;
        let slope = if condition.reads_slope() { slope(around) } else { 0.0 };
        let facts = view.columns[column].facts(x, z, slope);
        self.tester.unmet(condition, &facts, &view.results, column)
    }

    /// The top of each column of a tile.
    pub fn view(&self, tile: Tile) -> TopView {
        self.view_in(tile, &mut self.columns(tile))
    }

    /// The same from its [`columns`](Self::columns).
    pub fn view_in(&self, tile: Tile, columns: &mut Columns) -> TopView {
        let (plan, mut grounds) = (&self.plan, self.plan.base.ground(columns));
        let waters = self.add_waters(tile, columns, &mut grounds);
        let surface = Vec::from_iter(grounds.iter().map(|&y| f64::from(y.max(plan.base.bottom))));
        let biomes = plan.biomes.at_heights(columns, &surface);
        let terrains = plan.terrains.of_columns(columns);
        let top = |at: usize| {
            let (water, top) = waters[at];
            ColumnTop { ground: grounds[at], water, biome: biomes[at], terrain: terrains[at], top }
        };
        let tops = (0..grounds.len()).map(top).collect();
        TopView { columns: tops, results: self.tester.results(columns) }
    }

    /// The ground and the water of each column of a tile, and the distance to a river if there are any.
    pub fn sound(&self, tile: Tile) -> (Vec<Sounding>, Option<Vec<f64>>) {
        let (plan, fields) = (&self.plan, &self.tester.fields);
        let river = self.rivers.as_ref().map(|rivers| rivers.plan.distance);
        let program = self.sounding.get_or_init(|| {
            let shape = self.rivers.iter().flat_map(|rivers| rivers.plan.shape).chain(river);
            fields.program(
                shape
                    .chain(plan.border.iter().map(|border| border.floor))
                    .chain([plan.base.density]),
            )
        });
        let mut columns = tile.columns(program, self.tester.level);
        let mut grounds = plan.base.ground(&mut columns);
        let waters = self.add_waters(tile, &mut columns, &mut grounds);
        let soundings =
            grounds.into_iter().zip(waters).map(|(ground, (water, _))| Sounding { ground, water });
        (soundings.collect(), river.map(|field| columns.sample(field, &[0.0]).to_vec()))
    }

    /// Gives the base terrain's ground its rivers and its border. Returns the y of each column's
    /// top water block, or of its ground where it is dry, and its top block.
    pub(super) fn add_waters(
        &self,
        tile: Tile,
        columns: &mut Columns,
        grounds: &mut [i32],
    ) -> Vec<(i32, BlockId)> {
        let base = &self.plan.base;
        let plain = |ground: i32| (base.water_above(ground), base.top_block(ground));
        let mut tops = Vec::from_iter(grounds.iter().copied().map(plain));
        if let Some(rivers) = &self.rivers {
            rivers.plan.pour_tops(columns, grounds, &mut tops, plain);
        }
        if let Some(border) = &self.plan.border {
            border.enclose_tops(tile, columns, grounds, &mut tops);
        }
        tops
    }

    /// The ground and the water of each column of a chunk.
    pub fn soundings_of(&self, chunk @ [x, z]: [i32; 2]) -> Arc<Vec<Sounding>> {
        self.soundings.get(chunk, || self.sound(Tile::of_chunk(x, z)).0)
    }

    fn view_of_chunk(&self, [x, z]: [i32; 2]) -> Arc<TopView> {
        self.views.get([x, z], || self.view(Tile::of_chunk(x, z)))
    }
}

/// Reads the ground and the water of many columns near each other. It holds on to what it has
/// read, whatever the cache does.
pub(crate) struct TopReader<'a> {
    pub terrain: &'a Terrain,
    /// The one that was read last comes first.
    chunks: Vec<([i32; 2], Arc<Vec<Sounding>>)>,
}

impl<'a> TopReader<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        Self { terrain, chunks: Vec::new() }
    }

    pub fn at(&mut self, x: i64, z: i64) -> Sounding {
        let ((chunk, column), terrain) = (chunk_of(x, z), self.terrain);
        let index = self.chunks.iter().position(|known| known.0 == chunk).unwrap_or_else(|| {
            self.chunks.push((chunk, terrain.soundings_of(chunk)));
            self.chunks.len() - 1
        });
        self.chunks[..=index].rotate_right(1);
        self.chunks[0].1[column]
    }
}
