//! Earthworks: bare chunks whose ground is fitted to graded pieces and to roads.
//!
//! Under each *work* the ground takes its height. Around it the ground is held within two cones,
//! which open until they leave the land as it is. No wet column changes, and no column is cut
//! below the water next to it, so every fluid stays where it is.

use std::sync::Arc;

use crate::layers::layouts::{Layouts, Ramp};
use crate::layers::roads::Roads;
use crate::layers::terrain::{Bare, SIDES, Surroundings, Terrain, TopReader};
use crate::model::{Bounds, COLUMNS, Cache};

/// The ground in and around a work is solid for this many blocks, whatever the caves do.
const BEARING: i32 = 5;
/// The slope of the ground next to a work.
const SHOULDER: f64 = 0.5;

#[derive(Debug)]
pub(crate) struct Earthworks {
    pub terrain: Arc<Terrain>,
    layouts: Arc<Layouts>,
    roads: Arc<Roads>,
    /// The sets that have graded structures.
    sets: Vec<usize>,
    /// None for a chunk without works.
    chunks: Cache<[i32; 2], Option<Arc<Bare>>>,
}

/// A piece, or one column of a road.
struct Work {
    bounds: Bounds,
    floor: Ramp,
    /// How far beyond its box the floor goes on, and over how many more blocks it meets the land.
    margin: f64,
    blend: f64,
    /// A bridge only ever cuts.
    fills: bool,
}

impl Earthworks {
    pub fn new(layouts: &Arc<Layouts>, roads: &Arc<Roads>, cache_size: usize) -> Self {
        let sets = &layouts.plan.sets;
        let is_graded =
            |&set: &usize| sets[set].structures.iter().any(|it| it.settings.grading.is_some());
        Self {
            terrain: Arc::clone(&layouts.terrain),
            layouts: Arc::clone(layouts),
            roads: Arc::clone(roads),
            sets: (0..sets.len()).filter(is_graded).collect(),
            chunks: Cache::new(cache_size),
        }
    }

    pub fn surroundings(&self, x: i32, z: i32) -> Surroundings {
        Surroundings::new(&self.terrain, [x, z], |at @ [x, z]| {
            let graded = (!self.sets.is_empty()).then(|| self.chunks.get(at, || self.grade(at)));
            graded
                .and_then(|graded| Option::clone(&graded))
                .unwrap_or_else(|| self.terrain.bare(x, z))
        })
    }

    /// The works that may change a box, the pieces first.
    fn works(&self, area: Bounds) -> Vec<Work> {
        let mut works = Vec::new();
        for site in self.sets.iter().flat_map(|&set| self.layouts.sites_reaching(set, area)) {
            let Some(blend) = self.layouts.plan.structure_of(&site).settings.grading else {
                continue;
            };
            let layout = self.layouts.of(site);
            let near =
                layout.pieces.iter().filter(|piece| piece.bounds.widened(blend).meets(&area));
            works.extend(near.filter_map(|piece| {
                Some(Work {
                    bounds: piece.bounds,
                    floor: piece.ramp?,
                    margin: 0.0,
                    blend: (blend + 1).into(),
                    fills: true,
                })
            }));
        }
        let margin = self.roads.half_width() + 0.5;
        works.extend(self.roads.middles(area.widened(self.roads.spread())).iter().map(|middle| {
            Work {
                bounds: Bounds::of_column(middle.at),
                floor: Ramp::level(middle.y),
                margin,
                blend: f64::from(self.roads.spread()) + 1.0 - margin,
                fills: !middle.is_bridge,
            }
        }));
        works
    }

    fn grade(&self, position @ [x, z]: [i32; 2]) -> Option<Arc<Bare>> {
        let works =
            Some(self.works(Bounds::of_chunk(position))).filter(|works| !works.is_empty())?;
        let (terrain, mut tops) = (&self.terrain, TopReader::new(&self.terrain));
        let (base, mut bare) = (&terrain.plan.base, Bare::clone(&terrain.bare(x, z)));
        bare.uncarved = vec![i32::MAX; COLUMNS];
        for column in 0..COLUMNS {
            let (at @ [x, z], old) = (bare.chunk.coordinates(column), bare.chunk.ground[column]);
            let is_free = bare.chunk.water[column] == old
                && old >= base.bottom
                && terrain.admits(Bounds::of_column(at).widened(1));
            let Some(mut new) = height(&works, at, old).filter(|_| is_free) else { continue };
            if new < old {
                let beside =
                    SIDES.map(|[east, south]| tops.at(x + i64::from(east), z + i64::from(south)));
                let waters =
                    beside.iter().filter(|top| top.water > top.ground).map(|top| top.water);
                new = waters.fold(base.water_above(new), i32::max).min(old);
            }
            let (blocks, foot) = (&mut bare.chunk.blocks, old.min(new) - BEARING + 1);
            (new + 1..=old).for_each(|y| blocks.set(column, y, base.air()));
            for y in foot..=new {
                if y > old || !base.is_layered() {
                    blocks.set(column, y, base.solid());
                }
            }
            (bare.chunk.ground[column], bare.chunk.water[column], bare.uncarved[column]) =
                (new, new, foot);
        }
        Some(Arc::new(bare))
    }
}

/// The y that some works give a column's ground, if any of them reaches it.
fn height(works: &[Work], column: [i64; 2], ground: i32) -> Option<i32> {
    let (mut lowest, mut highest) = (f64::NEG_INFINITY, f64::INFINITY);
    let mut nearest: Option<(i64, i32)> = None;
    for work in works {
        let (square, reach) = (work.bounds.away(column), work.margin + work.blend);
        if square as f64 >= reach * reach {
            continue;
        }
        let (beyond, y) =
            ((square as f64).sqrt() - work.margin, work.floor.at(work.bounds.nearest(column)));
        if beyond > 0.0 {
            let leeway = SHOULDER * beyond / (1.0 - beyond / work.blend);
            highest = highest.min(f64::from(y) + leeway);
            lowest = if work.fills { lowest.max(f64::from(y) - leeway) } else { lowest };
        } else if nearest.is_none_or(|(least, _)| square < least) {
            nearest = Some((square, if work.fills { y } else { y.min(ground) }));
        }
    }
    let blended = if lowest > highest {
        lowest.midpoint(highest)
    } else {
        f64::from(ground).clamp(lowest, highest)
    };
    nearest.map(|(_, y)| y).or(highest.is_finite().then(|| blended.round() as i32))
}
