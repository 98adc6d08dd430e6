//! Finds a safe place for one end of a gateway.
//!
//! A berth takes the place of nothing but air, the plants that stand in it, and the top blocks of
//! the ground. So it cuts no tree or building, lets no fluid go, and leaves nothing afloat.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::End;
use crate::stamp::{Anchor, Bounds, Stamp};
use crate::structures::{Ground, Stance};
use crate::{BlockId, Chunk, Class, World, chunk_of};

/// The blocks between the places that are tried.
const STEP: i64 = 2;

/// An end in its place.
#[derive(Clone, Debug)]
pub(super) struct Berth {
    /// Where a traveller arrives.
    pub feet: [i64; 3],
    /// The piece's box, down to the lowest ground under it.
    pub bounds: Bounds,
    pub blocks: Arc<Stamp<BlockId>>,
}

/// The finished chunks around an anchor, made as they are needed.
struct Vicinity<'a> {
    world: &'a World,
    chunks: BTreeMap<[i32; 2], Chunk>,
}

impl World {
    /// The berth nearest to an anchor whose room, with its rim, `is_free`.
    pub(super) fn seek_berth(
        &self,
        end: &End,
        anchor: Anchor,
        is_free: impl Fn(Bounds) -> bool,
    ) -> Option<Berth> {
        let steps = || -i64::from(end.search) / STEP..=i64::from(end.search) / STEP;
        let mut offsets = Vec::from_iter(steps().flat_map(|z| steps().map(move |x| [x, z])));
        offsets.sort_by_key(|[x, z]| x * x + z * z);
        let stream = anchor.stream.named(self.name());
        let (mut surveyed, mut finished) =
            (Ground::new(self), Vicinity { world: self, chunks: BTreeMap::new() });
        offsets.into_iter().find_map(|[east, south]| {
            let [x, z] = [anchor.x + east * STEP, anchor.z + south * STEP];
            let mut stance = end.monument.stand([x, z], stream);
            self.admits(stance.bounds.widened(1)).then_some(())?;
            // Surveys rule out most places before any block is made.
            self.level_ground(end, &stance, |x, z| {
                let sight = surveyed.at(x, z);
                (sight.ground, sight.water)
            })?;
            self.holds_on_ground(&end.when, x, z).then_some(())?;
            let [lowest, floor] = self.level_ground(end, &stance, |x, z| {
                let (chunk, column) = finished.at(x, z);
                (chunk.ground[column], chunk.water[column])
            })?;
            stance.lift(floor);
            let mut bounds = stance.bounds;
            bounds.low[1] = lowest.into();
            let room = bounds.widened(1);
            let is_safe =
                finished.is_open(room) && self.building_plots(room).is_empty() && is_free(room);
            is_safe.then(|| {
                let ground = |x, z| {
                    let (chunk, column) = finished.at(x, z);
                    chunk.ground[column]
                };
                let blocks = self.raise(&end.monument, &stance, stream, ground).into();
                Berth { feet: stance.feet, bounds, blocks }
            })
        })
    }

    /// The lowest ground in and around a piece and the highest under it, if all of that is dry
    /// and level enough. `column` gives the ground and the water at an x and a z.
    fn level_ground(
        &self,
        end: &End,
        stance: &Stance,
        mut column: impl FnMut(i64, i64) -> (i32, i32),
    ) -> Option<[i32; 2]> {
        let dry = self.plan.base.bottom..self.plan.base.lookout();
        let (mut lowest, mut highest, mut floor) = (i32::MAX, i32::MIN, i32::MIN);
        for [x, z] in stance.bounds.widened(1).columns() {
            let (ground, water) = column(x, z);
            (lowest, highest) = (lowest.min(ground), highest.max(ground));
            if water > ground
                || !dry.contains(&ground)
                || highest.abs_diff(lowest) > end.monument.max_rise
            {
                return None;
            }
            if stance.bounds.meets(&Bounds::at([x, stance.bounds.low[1], z])) {
                floor = floor.max(ground);
            }
        }
        Some([lowest, floor])
    }
}

impl Vicinity<'_> {
    fn at(&mut self, x: i64, z: i64) -> (&Chunk, usize) {
        let (at, column) = chunk_of(x, z);
        (self.chunks.entry(at).or_insert_with(|| self.world.decorated(at[0], at[1])), column)
    }

    /// Whether a box has no marker, and over its ground only dry plants and then air, up to and
    /// with the layer above it.
    fn is_open(&mut self, room: Bounds) -> bool {
        let (blocks, top) = (self.world.blocks(), room.high[1] as i32 + 1);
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
