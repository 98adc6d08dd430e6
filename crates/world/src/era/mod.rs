//! What makes a save's new chunks under one of its recipes: that recipe's world, blended into the
//! land that was stored before.
//!
//! In the band around the [`Frontier`] two generators run: this one, and the era before it. `mix`
//! gives each column a ground between theirs, and says whose blocks it has. `reshape` moves that
//! column to its ground, and `seal` closes whatever could then leak. Trees are drawn last, each whole
//! by the generator that has its spot. Next to stored land all is the earlier era's, so there is no
//! seam. Where no generator gives the stored land, `edges` stands in for the earlier era.

mod edges;
mod ids;
mod mix;
mod reshape;
mod seal;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use ids::Ids;
use mapwright_map::Entry;
use mix::{Mix, Mixer};
use reshape::SKIN;

use crate::layers::features::{Brush, Filling, Standing};
use crate::model::{
    BlockId, Bounds, Cache, Canopy, Chunk, CoarseCell, Frontier, Marker, Sounding, Stack, Tile,
    chunk_of,
};
use crate::query;
use crate::world::World;

/// Where the land stays the same, what lies on it is blended over no more blocks than this.
const NARROW: u32 = 32;
/// The chunks of the band whose half-made work is kept.
const KEPT: usize = 256;

/// One dimension under one recipe of a save. Its chunks have the save's ids.
#[derive(Debug)]
pub struct Era {
    /// Its own generator.
    pub world: Arc<World>,
    /// The save's ids for that generator's.
    pub ids: Ids,
    frontier: Option<Arc<Frontier>>,
    earlier: Option<Arc<Self>>,
    brush: Brush,
    mixes: Cache<[i32; 2], Vec<Mix>>,
    /// Before they are sealed, with and without structures.
    grounds: Cache<([i32; 2], bool), Chunk>,
}

impl Era {
    /// `legend` is the save's blocks. A world with an `earlier` era must keep off the frontier.
    pub fn new(
        world: Arc<World>,
        (ids, legend): (Ids, &[Entry]),
        frontier: Option<Arc<Frontier>>,
        earlier: Option<Arc<Self>>,
    ) -> Self {
        let (brush, mixes, grounds) =
            (Brush::new(legend.iter()), Cache::new(KEPT), Cache::new(KEPT));
        Self { world, ids, frontier, earlier, brush, mixes, grounds }
    }

    /// The frontier at which another world takes over from this era, unless none is wanted.
    pub fn frontier_with(&self, next: &World, stored: &BTreeSet<[i32; 2]>) -> Option<Frontier> {
        let mut frontier = Frontier::new(stored, next.plan().blend, next.wrap());
        if frontier.rim.iter().all(|&it| self.soundings(it) == *next.terrain().soundings_of(it)) {
            frontier.distance = frontier.distance.min(NARROW);
        }
        Some(frontier).filter(|it| it.distance > 0 && !stored.is_empty())
    }

    /// Whether a chunk was stored before this era began to blend.
    pub fn inherits(&self, position: [i32; 2]) -> bool {
        self.frontier
            .as_ref()
            .is_some_and(|frontier| frontier.holds(self.world.wrap().home_of_chunk(position)))
    }

    /// Whether it can make a chunk as it was stored. No era gives land of which only the edges are known.
    pub fn gives(&self, position: [i32; 2]) -> bool {
        !self.inherits(position) || self.earlier.as_ref().is_some_and(|it| it.gives(position))
    }

    /// Whether a chunk has the ground and the water of its own world.
    pub fn keeps_land(&self, position: [i32; 2]) -> bool {
        !self.blends(position)
            || self.gives(position)
                && self.mixes(position).iter().map(|mix| &mix.to).eq(self
                    .world
                    .terrain()
                    .soundings_of(position)
                    .iter())
    }

    /// Whether a chunk may differ from its world's.
    pub fn blends(&self, position: [i32; 2]) -> bool {
        let home = Bounds::of_chunk(self.world.wrap().home_of_chunk(position));
        self.frontier.as_ref().is_some_and(|it| it.is_near(home))
    }

    /// A finished chunk. One that it inherits is made as it was then.
    pub fn chunk(&self, position @ [x, z]: [i32; 2]) -> Chunk {
        let home = self.world.wrap().home_of_chunk(position);
        if home != position {
            return self.chunk(home).moved_to(position);
        }
        let is_inherited = self.inherits(position);
        if let Some(earlier) = self.earlier.as_ref().filter(|_| is_inherited) {
            return earlier.chunk(position);
        }
        if is_inherited || !self.blends(position) {
            return self.ids.chunk(self.world.chunk(x, z));
        }
        let mut chunk = self.ground(position, true);
        Standing::draw_all(self.standing(position), &self.brush, &mut chunk);
        self.world.gateways.decorate_with(&mut chunk, |block| self.ids.block(block));
        let Chunk { markers, blocks, .. } = &mut chunk;
        markers.retain(|it| it.kind != "creature" || self.has_room(it, blocks));
        chunk
    }

    /// Whether a creature still fits, and stands, swims or hangs.
    fn has_room(&self, creature: &Marker, blocks: &Stack<BlockId>) -> bool {
        let [x, y, z] = creature.at;
        let height = creature.fields.get("height").and_then(|it| it.as_i64()).unwrap_or(1);
        let block = |up: i64| blocks.get(chunk_of(x, z).1, (y + up) as i32);
        let is_solid = |up| block(up).is_some_and(|it| self.brush.is_solid(it));
        let swims = block(-1)
            .is_some_and(|it| matches!(self.brush.filling(it), Filling::Still | Filling::Flowing));
        !(0..height).any(is_solid) && (is_solid(-1) || swims || is_solid(height))
    }

    /// As [`query::coarse`]. Gives `None` where those are its world's own.
    pub fn blended_cells(&self, first: [i64; 2], scale: u32) -> Option<Vec<CoarseCell>> {
        let tile = Tile::square(self.world.wrap().home(first), scale);
        let mixer = self.mixer(tile)?;
        let new = self.own_cells(first, scale);
        let old = self.earlier.as_ref().map(|earlier| earlier.cells(first, scale));
        let cell = |column: usize| {
            let (old, [x, z]) = (old.as_ref().map(|old| old[column]), tile.coordinates(column));
            if self.inherits(chunk_of(x, z).0) {
                return old.unwrap_or(new[column]);
            }
            let mix = mixer.at(
                tile.coordinates(column),
                old.map(|it| it.sounding()),
                new[column].sounding(),
            );
            let mut cell = old.filter(|_| !mix.is_new).unwrap_or(new[column]);
            let (lift, to) = (mix.lift(), mix.to);
            let lifted = |it: Canopy| Canopy { low: it.low + lift, high: it.high + lift, ..it };
            cell.canopy = cell.canopy.filter(|_| mix.keeps_its_cover()).map(lifted);
            if !mix.keeps_its_cover() {
                cell.surface = self.sea().filter(|_| to.is_wet()).unwrap_or(cell.top);
            }
            CoarseCell { ground: to.ground, water: to.water, ..cell }
        };
        Some((0..new.len()).map(cell).collect())
    }

    /// As [`query::coarse`].
    pub fn cells(&self, first: [i64; 2], scale: u32) -> Vec<CoarseCell> {
        self.blended_cells(first, scale).unwrap_or_else(|| self.own_cells(first, scale))
    }

    /// As [`World::currents`], by the generator that has each column.
    pub fn currents(&self, position: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>> {
        let new = self.world.currents(position);
        let Some(earlier) = self.earlier.as_ref().filter(|_| self.blends(position)) else {
            return new;
        };
        let (old, mixes) = (earlier.currents(position), self.mixes(position));
        let current =
            |(column, mix): (usize, &Mix)| *if mix.is_new { &new } else { &old }.get(column)?;
        mixes.iter().enumerate().map(current).collect()
    }

    fn own_cells(&self, first: [i64; 2], scale: u32) -> Vec<CoarseCell> {
        query::coarse(&self.world, first, scale).into_iter().map(|it| self.ids.cell(it)).collect()
    }

    fn sea(&self) -> Option<BlockId> {
        let own = self.world.terrain().plan.base.sea().map(|(_, fluid)| self.ids.block(fluid));
        own.or_else(|| self.earlier.as_ref()?.sea())
    }

    fn mixer(&self, tile: Tile) -> Option<Mixer<'_>> {
        let frontier = self.frontier.as_ref().filter(|it| it.is_near(tile.bounds()))?;
        Some(Mixer::new(frontier, tile, &self.world, self.earlier.as_ref().map(|it| &*it.world)))
    }

    fn mixes(&self, position: [i32; 2]) -> Arc<Vec<Mix>> {
        let position @ [x, z] = self.world.wrap().home_of_chunk(position);
        self.mixes.get(position, || {
            let (tile, new) = (Tile::of_chunk(x, z), self.world.terrain().soundings_of(position));
            let Some(mixer) = self.mixer(tile) else {
                return new.iter().map(|&own| Mix { is_new: true, from: own, to: own }).collect();
            };
            let old = self.earlier.as_ref().map(|earlier| earlier.soundings(position));
            let old = |column: usize| old.as_ref().map(|old| old[column]);
            (0..new.len()).map(|at| mixer.at(tile.coordinates(at), old(at), new[at])).collect()
        })
    }

    fn soundings(&self, position: [i32; 2]) -> Vec<Sounding> {
        self.mixes(position).iter().map(|mix| mix.to).collect()
    }

    /// A chunk without standing shapes.
    fn ground(&self, position @ [x, z]: [i32; 2], has_structures: bool) -> Chunk {
        let unsealed =
            |at| self.grounds.get((at, has_structures), || self.composed(at, has_structures));
        let mut chunk = Chunk::clone(&unsealed(position));
        if self.blends(position) && !self.inherits(position) {
            let beside = [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]].map(unsealed);
            seal::seal(&mut chunk, &beside, &self.brush, self.rock());
        }
        chunk
    }

    fn rock(&self) -> BlockId {
        self.ids.block(self.world.terrain().plan.base.solid())
    }

    /// The shapes that have a block in a chunk, each on the ground that its spot has come to have.
    fn standing(&self, position: [i32; 2]) -> Vec<Standing> {
        let mut own = self.world.features.standing(position);
        own.iter_mut().for_each(|shape| shape.translate(|block| self.ids.block(block)));
        let Some(frontier) = self.frontier.as_ref().filter(|_| self.blends(position)) else {
            return own;
        };
        let old = self.earlier.iter().flat_map(|earlier| earlier.standing(position));
        let all = old.map(|shape| (shape, false)).chain(own.into_iter().map(|shape| (shape, true)));
        let top = i64::from(*self.world.heights().end());
        let kept = all.filter_map(|(mut shape, is_new)| {
            // What reaches out of the band must be as the chunks out there have it.
            if shape.bounds.chunks().any(|it| frontier.holds(it)) {
                return (is_new == self.earlier.is_none()).then_some(shape);
            }
            if !shape.bounds.chunks().all(|it| self.blends(it)) {
                return is_new.then_some(shape);
            }
            let mix_at = |[x, z]: [i64; 2]| self.mixes(chunk_of(x, z).0)[chunk_of(x, z).1];
            let (mix, high) = (mix_at(shape.column), shape.bounds.high[1]);
            // One in a cave stays level with it, if all of that cave is still there.
            if !shape.is_outdoors {
                let is_left = |it: Mix| {
                    it.is_new == is_new
                        && (it.lift() == 0
                            || high <= i64::from(it.from.ground.min(it.to.ground) - SKIN))
                };
                return shape.bounds.columns().map(mix_at).all(is_left).then_some(shape);
            }
            shape.lift(mix.lift());
            (mix.is_new == is_new && mix.keeps_its_cover() && shape.bounds.high[1] <= top)
                .then_some(shape)
        });
        kept.collect()
    }
}
