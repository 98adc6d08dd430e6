//! Finds a safe place for one end of a gateway.
//!
//! An end takes the place of nothing but air, the plants that stand in it, and the top blocks of
//! the ground. So it cuts no tree or building, lets no fluid go, and leaves nothing afloat.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{Seeds, Stream};

use super::End;
use super::piece::PiecePosition;
use crate::layers::decoration::Decoration;
use crate::layers::layouts::StructurePlan;
use crate::layers::terrain::{Terrain, TopReader};
use crate::model::{
    Anchor, BlockId, Bounds, Cache, Chunk, Class, FARTHEST, Scatter, Stamp, Wrap, chunk_of,
};

/// The blocks between the places that are tried.
const STEP: i64 = 2;
/// The ends that are kept, whatever the cache size: each is small, and cost several chunks.
const ENDS_KEPT: usize = 256;

/// The column and the row of a square.
pub(super) type Square = [i64; 2];

/// An end in its place.
#[derive(Clone, Debug)]
pub(super) struct PlacedEnd {
    /// Where a traveler arrives.
    pub feet: [i64; 3],
    /// The piece's box, down to the lowest ground under it.
    pub bounds: Bounds,
    pub blocks: Arc<Stamp<BlockId>>,
}

/// The finished chunks around an anchor, made as they are needed.
struct FinishedChunks<'a> {
    decoration: &'a Decoration,
    chunks: BTreeMap<[i32; 2], Chunk>,
}

/// Finds the places of one dimension's ends, whether or not they have partners.
#[derive(Debug)]
pub(crate) struct EndFinder {
    pub(super) ends: Arc<[End]>,
    dimension: String,
    decoration: Arc<Decoration>,
    structures: Arc<StructurePlan>,
    /// That of the whole recipe, which both ends of a gateway share.
    stream: Stream,
    /// By end and square.
    placed: Cache<(usize, Square), Option<PlacedEnd>>,
}

impl EndFinder {
    /// `seeds` are those of the whole recipe, not of this dimension.
    pub fn new(
        dimension: &str,
        ends: &Arc<[End]>,
        decoration: &Arc<Decoration>,
        structures: &Arc<StructurePlan>,
        seeds: &Seeds,
    ) -> Self {
        Self {
            ends: Arc::clone(ends),
            dimension: dimension.to_owned(),
            decoration: Arc::clone(decoration),
            structures: Arc::clone(structures),
            stream: seeds.stream(super::STAGE),
            placed: Cache::new(ENDS_KEPT),
        }
    }

    /// The anchor of a square, if it has one. All that its end builds lies within the square.
    pub(super) fn anchor(&self, index: usize, square: Square) -> Option<Anchor> {
        let end = &self.ends[index];
        let (stream, reach) = (self.stream.named(&end.id), end.reach());
        let scatter = Scatter {
            spacing: end.spacing,
            gap: 2 * reach + 1,
            chance: end.chance,
            stream,
            cells: Wrap::default(),
        };
        let Anchor { x, z, stream } = scatter.in_cell(square)?;
        let [x, z] = [x, z].map(|along| along + i64::from(reach));
        // The other dimension may have other periods, so only the squares at home are paired.
        let is_home = self.terrain().plan.wrap.is_home(Bounds::of_column([x, z]).widened(reach));
        (is_home && x.abs().max(z.abs()) + i64::from(reach) < FARTHEST).then_some(Anchor {
            x,
            z,
            stream,
        })
    }

    /// An end keeps clear of earlier ones, so the asking ends.
    pub(super) fn in_square(&self, index: usize, square: Square) -> Option<PlacedEnd> {
        let (end, anchor) = (&self.ends[index], self.anchor(index, square)?);
        let around = Bounds::at([anchor.x, 0, anchor.z]).widened(end.reach());
        let border = self.terrain().plan.border.as_ref();
        if border.is_some_and(|it| it.shuts_out(around)) || !self.terrain().is_new_land(around) {
            return None;
        }
        let is_free = |room| (0..index).all(|earlier| self.meeting(earlier, room).next().is_none());
        Option::clone(&self.placed.get((index, square), || self.seek(end, anchor, is_free)))
    }

    /// The places of one end that meet a box.
    pub(super) fn meeting(
        &self,
        index: usize,
        area: Bounds,
    ) -> impl Iterator<Item = (Square, PlacedEnd)> {
        let end = &self.ends[index];
        let may_reach = move |&square: &Square| {
            let around = |Anchor { x, z, .. }| Bounds::at([x, area.low[1], z]).widened(end.reach());
            self.anchor(index, square).is_some_and(|anchor| around(anchor).meets(&area))
        };
        end.squares(area)
            .filter(may_reach)
            .filter_map(move |square| Some((square, self.in_square(index, square)?)))
            .filter(move |(_, placed)| placed.bounds.meets(&area))
    }

    fn terrain(&self) -> &Terrain {
        self.decoration.landscape.terrain()
    }

    /// The safe place nearest to an anchor whose room, with its rim, `is_free`.
    fn seek(
        &self,
        end: &End,
        anchor: Anchor,
        is_free: impl Fn(Bounds) -> bool,
    ) -> Option<PlacedEnd> {
        let steps = || -i64::from(end.search) / STEP..=i64::from(end.search) / STEP;
        let mut offsets = Vec::from_iter(steps().flat_map(|z| steps().map(move |x| [x, z])));
        offsets.sort_by_key(|[x, z]| x * x + z * z);
        let stream = anchor.stream.named(&self.dimension);
        let (terrain, mut tops) = (self.terrain(), TopReader::new(self.terrain()));
        let mut finished = FinishedChunks { decoration: &self.decoration, chunks: BTreeMap::new() };
        offsets.into_iter().find_map(|[east, south]| {
            let [x, z] = [anchor.x + east * STEP, anchor.z + south * STEP];
            let mut position = end.piece.stand([x, z], stream);
            terrain.admits(position.bounds.widened(1)).then_some(())?;
            // Top views rule out most places before any block is made.
            self.level_ground(end, &position, |x, z| {
                let top = tops.at(x, z);
                (top.ground, top.water)
            })?;
            terrain.holds_on_ground(&end.when, x, z).then_some(())?;
            let [lowest, floor] = self.level_ground(end, &position, |x, z| {
                let (chunk, column) = finished.at(x, z);
                (chunk.ground[column], chunk.water[column])
            })?;
            position.lift(floor);
            let mut bounds = position.bounds;
            bounds.low[1] = lowest.into();
            let room = bounds.widened(1);
            let is_safe = finished.is_open(room)
                && self.decoration.ground.reserved(room).is_empty()
                && is_free(room);
            is_safe.then(|| {
                let ground = |x, z| {
                    let (chunk, column) = finished.at(x, z);
                    chunk.ground[column]
                };
                let blocks = end
                    .piece
                    .blocks(&self.structures.table, terrain.blocks(), &position, stream, ground)
                    .into();
                PlacedEnd { feet: position.feet, bounds, blocks }
            })
        })
    }

    /// The lowest ground in and around a piece and the highest under it, if all of that is dry
    /// and level enough. `column` gives the ground and the water at an x and a z.
    fn level_ground(
        &self,
        end: &End,
        position: &PiecePosition,
        mut column: impl FnMut(i64, i64) -> (i32, i32),
    ) -> Option<[i32; 2]> {
        let dry = self.terrain().plan.base.bottom..self.terrain().plan.base.view_height();
        let (mut lowest, mut highest, mut floor) = (i32::MAX, i32::MIN, i32::MIN);
        for [x, z] in position.bounds.widened(1).columns() {
            let (ground, water) = column(x, z);
            (lowest, highest) = (lowest.min(ground), highest.max(ground));
            if water > ground
                || !dry.contains(&ground)
                || highest.abs_diff(lowest) > end.piece.max_rise
            {
                return None;
            }
            if position.bounds.meets(&Bounds::at([x, position.bounds.low[1], z])) {
                floor = floor.max(ground);
            }
        }
        Some([lowest, floor])
    }
}

impl FinishedChunks<'_> {
    fn at(&mut self, x: i64, z: i64) -> (&Chunk, usize) {
        let (at, column) = chunk_of(x, z);
        (self.chunks.entry(at).or_insert_with(|| self.decoration.chunk(at)), column)
    }

    /// Whether a box has no marker, and over its ground only dry plants and then air, up to and
    /// with the layer above it.
    fn is_open(&mut self, room: Bounds) -> bool {
        let (blocks, top) = (self.decoration.landscape.terrain().blocks(), room.high[1] as i32 + 1);
        room.columns().all(|[x, z]| {
            let (chunk, column) = self.at(x, z);
            let block = |y| chunk.blocks.get(column, y).map(|block| &blocks[block]);
            let is_weed = |&y: &i32| {
                block(y).is_some_and(|is| is.class == Class::Plant && !is.entry.flag("waterlogged"))
            };
            let mut over_plants = (chunk.ground[column] + 1..top).skip_while(is_weed).chain([top]);
            over_plants.all(|y| block(y).is_some_and(|is| is.class == Class::Air))
                && !chunk.markers.iter().any(|marker| room.meets(&Bounds::at(marker.at)))
        })
    }
}
