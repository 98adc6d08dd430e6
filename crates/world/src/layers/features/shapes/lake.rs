//! A pond or a pool. It is the one shape that takes ground away, so it reads all that it touches.

use std::collections::BTreeMap;

use mapwright_core::{Problem, Rng, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Size;
use crate::compile::{Mix, Reader, Weights};
use crate::model::{BlockId, Blocks, Class, Stamp, swell};

/// How far the ground of a lake and its shore may lie above or below the spot.
const RELIEF: i32 = 3;
/// The width of the shore, which rises a block for each block.
const SHORE: i32 = 3;
/// The most that bays and headlands take from the radius, as a share of it.
const BAYS: f64 = 0.5;
const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// A bowl of fluid, dug only where the ground will hold it.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LakeSettings {
    /// The block that fills it. Its class is `fluid`.
    pub fluid: String,
    /// The solid blocks under it.
    pub bed: Weights,
    /// The solid blocks around it. By default the ground keeps its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shore: Option<Weights>,
    /// The least and the greatest radius, from 2 to 32 blocks.
    pub radius: [f64; 2],
    /// The least and the greatest depth, from 1 to 16.
    pub depth: [i32; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Lake {
    fluid: BlockId,
    air: BlockId,
    bed: Mix,
    shore: Option<Mix>,
    radius: [f64; 2],
    depth: [i32; 2],
}

/// The landscape, by offsets from a spot.
pub(crate) struct LakeGround<'a> {
    pub blocks: &'a Blocks,
    pub at: &'a dyn Fn([i32; 3]) -> Option<BlockId>,
}

/// A column of a lake or of its shore.
struct LakeColumn {
    x: i32,
    z: i32,
    floor: i32,
    /// The distance from the middle as a share of the waterline's, and the blocks past that line.
    outward: f64,
    ashore: f64,
}

impl Lake {
    pub fn new(settings: &LakeSettings, reader: &Reader, air: BlockId) -> Result<Self, Problem> {
        let &LakeSettings { ref fluid, ref bed, ref shore, radius, depth } = settings;
        reader.span("radius", radius, 2.0..=32.0)?;
        reader.span("depth", depth, 1..=16)?;
        let solid = |name, weights| reader.mix(name, weights, &[Class::Solid]);
        Ok(Self {
            fluid: reader.blocks.find_of_class(fluid, Class::Fluid, &reader.key.join("fluid"))?,
            air,
            bed: solid("bed", bed)?,
            shore: shore.as_ref().map(|shore| solid("shore", shore)).transpose()?,
            radius,
            depth,
        })
    }

    pub fn size(&self) -> Size {
        // It also reads the blocks next to those that it writes.
        Size::of_box(self.radius[1] as i32 + SHORE + 1, self.depth[1] + 2 * RELIEF)
    }

    /// The blocks that it changes, or `None` where the ground does not suit it.
    pub fn dig(
        &self,
        origin: [i64; 3],
        ground: &LakeGround,
        mut rng: Rng,
    ) -> Option<Stamp<BlockId>> {
        let radius = rng.between(self.radius[0], self.radius[1]);
        let depth = f64::from(rng.range(self.depth[0]..=self.depth[1]));
        let columns = ground.sound(radius, Stream::new(rng.bits()))?;
        let level = columns.iter().filter(|at| at.ashore < 1.5).map(|at| at.floor).min()?;
        let mut dug = BTreeMap::new();
        for &LakeColumn { x, z, floor, outward, ashore } in &columns {
            let wet = ashore < 0.0;
            let deep = (depth * (1.0 - outward * outward)).round().max(1.0);
            let top = if wet { level - deep as i32 } else { floor.min(level + ashore as i32) };
            let cover = match &self.shore {
                _ if wet => *self.bed.pick(&mut rng),
                Some(shore) if ashore < rng.between(0.5, 2.0) => *shore.pick(&mut rng),
                _ => (ground.at)([x, floor, z])?,
            };
            // A cave that comes this near would be left with a roof of nothing.
            if !(top..=floor).all(|y| ground.class([x, y, z]) == Some(Class::Solid)) {
                return None;
            }
            dug.insert([x, top, z], cover);
            let filling = |y| if wet && y <= level { self.fluid } else { self.air };
            dug.extend((top + 1..=floor).map(|y| ([x, y, z], filling(y))));
        }
        let mut stamp = Stamp::new(origin);
        dug.iter().for_each(|(&at, &block)| stamp.put(at, block));
        self.is_sound(&dug, ground).then_some(stamp)
    }

    /// Whether its own fluid is held, and it lays no other fluid or plant bare.
    fn is_sound(&self, dug: &BTreeMap<[i32; 3], BlockId>, ground: &LakeGround) -> bool {
        let class = |at| match dug.get(&at) {
            Some(&block) => Some(ground.blocks[block].class),
            None => ground.class(at),
        };
        dug.iter().all(|(&[x, y, z], &block)| {
            let mut beside = SIDES.into_iter().map(|[east, south]| [x + east, y, z + south]);
            let is_solid = |at| class(at) == Some(Class::Solid);
            let is_dry = |at| matches!(class(at), Some(Class::Solid | Class::Air));
            let is_own = |at| dug.get(&at) == Some(&self.fluid);
            let above = [x, y + 1, z];
            match ground.blocks[block].class {
                Class::Air => is_dry(above) && beside.all(is_dry),
                Class::Fluid => {
                    (is_own(above) || is_dry(above)) && beside.all(|at| is_own(at) || is_solid(at))
                }
                Class::Solid | Class::Plant => true,
            }
        })
    }
}

impl LakeGround<'_> {
    fn class(&self, at: [i32; 3]) -> Option<Class> {
        (self.at)(at).map(|block| self.blocks[block].class)
    }

    /// The columns within the shore, or `None` if it falls away or is mostly wall.
    fn sound(&self, radius: f64, bays: Stream) -> Option<Vec<LakeColumn>> {
        let (span, mut columns, mut walls) = (radius as i32 + SHORE, Vec::new(), 0);
        for (x, z) in (-span..=span).flat_map(|z| (-span..=span).map(move |x| (x, z))) {
            let waterline =
                radius * (1.0 - BAYS * swell(bays, [x, z].map(i64::from), radius as u32));
            let distance = f64::from(x * x + z * z).sqrt();
            let (outward, ashore) = (distance / waterline, distance - waterline);
            if ashore >= f64::from(SHORE) {
                continue;
            }
            let solid = |y| self.class([x, y, z]) == Some(Class::Solid);
            match (-1 - RELIEF..RELIEF).rev().find(|&y| solid(y) && !solid(y + 1)) {
                Some(floor) => columns.push(LakeColumn { x, z, floor, outward, ashore }),
                None if solid(-1) => walls += 1,
                None => return None,
            }
        }
        (walls * 2 < columns.len()).then_some(columns)
    }
}
