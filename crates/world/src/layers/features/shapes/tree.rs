//! A trunk with roots, branches and crowns: also a cactus, a coral, a giant mushroom.

use mapwright_core::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::crown::{Crown, CrownSettings};
use super::{Size, TALLEST, TrimSettings};
use crate::compile::{Choice, Reader, Weights};
use crate::layers::features::sketch::{Part, Sketch, toward};
use crate::model::{BlockId, Class, line};

/// How far a trunk or a root reaches down for ground that falls away.
const FOOTING: u8 = 6;
/// The turn from one branch to the next: the golden angle, which never repeats a direction.
const SPIRAL: f64 = 0.381_966;

/// A trunk with roots, branches and crowns.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TreeSettings {
    /// A solid block. A state of it with the values `x`, `y` and `z` follows each limb.
    pub wood: Weights,
    /// The least and the greatest height of the trunk, from 1 to 96.
    pub height: [i32; 2],
    /// The width of the trunk.
    #[serde(default = "slender")]
    #[schemars(range(min = 1, max = 4))]
    pub width: i32,
    /// The least and the most blocks by which the trunk curves aside, up to 16.
    #[serde(default)]
    pub lean: [f64; 2],
    /// Roots above the ground.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roots: Option<Roots>,
    /// Limbs from the trunk.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branches: Option<Branches>,
    /// The leaves around the top of the trunk and the end of each branch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crown: Option<CrownSettings>,
    /// What grows on it.
    #[serde(default)]
    pub trim: Vec<TrimSettings>,
}

/// Roots that spread from the trunk to the ground.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Roots {
    /// The fewest and the most, up to 16.
    pub count: [i32; 2],
    /// The least and the most blocks from the trunk, from 1 to 16.
    pub length: [f64; 2],
    /// The least and the greatest height at which they leave the trunk, from 1 to 16.
    pub height: [i32; 2],
    /// Whether they are open underneath, like stilts, and not buttresses.
    #[serde(default)]
    pub arched: bool,
}

/// Limbs that spiral up a trunk.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Branches {
    /// The fewest and the most, up to 32.
    pub count: [i32; 2],
    /// The part of the trunk that bears them, from 0 at its foot to 1 at its top.
    pub along: [f64; 2],
    /// The least and the most blocks outward, from 1 to 24.
    pub length: [f64; 2],
    /// The least and the most blocks upward on the way, from -16 to 32.
    #[serde(default)]
    pub rise: [i32; 2],
    /// The least and the most blocks straight up at the end, up to 16.
    #[serde(default)]
    pub upturn: [i32; 2],
    /// Whether they keep to the four directions of the grid.
    #[serde(default)]
    pub square: bool,
    /// The size of each one's crown beside the trunk's. At 0 they are bare.
    #[serde(default = "full_size")]
    #[schemars(range(min = 0, max = 2))]
    pub crown: f64,
}

fn slender() -> i32 {
    1
}

fn full_size() -> f64 {
    1.0
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// Each wood as it lies along x, y and z.
    wood: Choice<[BlockId; 3]>,
    height: [i32; 2],
    width: i32,
    lean: [f64; 2],
    roots: Option<Roots>,
    branches: Option<Branches>,
    crown: Option<Crown>,
}

impl Tree {
    pub fn new(settings: &TreeSettings, reader: &Reader) -> Result<Self, Problem> {
        let &TreeSettings { height, width, lean, roots, branches, .. } = settings;
        reader.span("height", height, 1..=TALLEST)?;
        reader.number("width", width, 1..=4)?;
        reader.span("lean", lean, 0.0..=16.0)?;
        roots.map(|roots| roots.check(&reader.inner("roots"))).transpose()?;
        branches.map(|branches| branches.check(&reader.inner("branches"))).transpose()?;
        let wood = settings.wood.resolve(&reader.key.join("wood"), |name, key| {
            let variants = reader.variants(name, key, &[Class::Solid])?;
            Ok(variants.into_iter().map(|wood| reader.blocks.along_axes(wood)).collect())
        })?;
        let crown = settings.crown.as_ref().map(|crown| Crown::new(crown, &reader.inner("crown")));
        Ok(Self { wood, height, width, lean, roots, branches, crown: crown.transpose()? })
    }

    pub fn size(&self) -> Size {
        let blocks = |length: f64| length.round() as i32;
        let (radius, layers) = self.crown.as_ref().map_or((0.0, 0), |c| (c.radius[1], c.height[1]));
        let mut spread = blocks(radius);
        let crown = Size::of_box(spread, layers).blocks;
        let trunk = (self.height[1] + blocks(2.0 * self.lean[1])) * self.width * self.width;
        let mut written = f64::from(trunk) + 2.0 * crown;
        if let Some(Branches { count, length, rise, upturn, crown: scale, .. }) = self.branches {
            spread = spread.max(blocks(length[1]) + blocks(radius * scale));
            let limb = 2.0 * length[1] + f64::from(rise[0].abs().max(rise[1]) + upturn[1]);
            written += f64::from(count[1]) * (limb + crown * scale * scale * scale);
        }
        if let Some(Roots { count, length, height, .. }) = self.roots {
            spread = spread.max(blocks(length[1]));
            written += f64::from(count[1]) * 2.0 * (2.0 * length[1] + f64::from(height[1]));
        }
        Size { reach: blocks(self.lean[1]) + spread + self.width / 2, blocks: written }
    }

    /// Draws it, unless its trunk and crown need more than the open blocks above the spot.
    pub fn grow(&self, sketch: &mut Sketch, room: impl Fn(i32) -> i32) -> bool {
        let height = sketch.whole(self.height);
        let needed = height + i32::from(self.crown.is_some());
        if room(needed) < needed {
            return false;
        }
        let wood = *self.wood.pick(&mut sketch.rng);
        let trunk = self.trunk(sketch, height, wood[1]);
        if let Some(roots) = &self.roots {
            self.roots(sketch, roots, &trunk, wood[1]);
        }
        if let Some(branches) = &self.branches {
            self.branches(sketch, branches, &trunk, wood);
        }
        if let Some(crown) = &self.crown {
            // A wide trunk has a crown on two opposite corners, so that the leaves are centered.
            let [x, y, z] = trunk[trunk.len() - 1];
            crown.grow(sketch, [x, y, z], 1.0);
            if self.width % 2 == 0 {
                crown.grow(sketch, [x + 1, y, z + 1], 1.0);
            }
        }
        true
    }

    /// Draws the trunk, and gives the block at its middle in each layer.
    fn trunk(&self, sketch: &mut Sketch, height: i32, wood: BlockId) -> Vec<[i32; 3]> {
        let (turns, lean) = (sketch.rng.unit(), sketch.real(self.lean));
        let [east, south] = toward(turns, lean).map(f64::from);
        let middles = Vec::from_iter((0..height).map(|y| {
            let risen = f64::from(y) / f64::from(height.max(2) - 1);
            let [x, z] = [east, south].map(|aside| (aside * risen * risen).round() as i32);
            [x, y, z]
        }));
        let across = || -(self.width - 1) / 2..=self.width / 2;
        for (east, south) in across().flat_map(|east| across().map(move |south| (east, south))) {
            sketch.put(Part::Frame, [east, 0, south], wood);
            if (east, south) != (0, 0) {
                sketch.pillar([east, -1, south], wood, FOOTING);
            }
            for [x, y, z] in middles.windows(2).flat_map(|pair| line(pair[0], pair[1])) {
                sketch.put(Part::Frame, [x + east, y, z + south], wood);
            }
        }
        middles
    }

    /// The block of a trunk's layer from which a limb leaves in a direction.
    fn bark(&self, [x, y, z]: [i32; 3], [east, south]: [i32; 2]) -> [i32; 3] {
        let edge = |outward: i32| outward.clamp(-(self.width - 1) / 2, self.width / 2);
        [x + edge(east), y, z + edge(south)]
    }

    fn roots(&self, sketch: &mut Sketch, roots: &Roots, trunk: &[[i32; 3]], wood: BlockId) {
        let (count, first) = (sketch.whole(roots.count), sketch.rng.unit());
        for root in 0..count {
            let turns = first + f64::from(root) / f64::from(count);
            let outward @ [east, south] = toward(turns, sketch.real(roots.length));
            let layer = (sketch.whole(roots.height) as usize).min(trunk.len()) - 1;
            let from @ [x, y, z] = self.bark(trunk[layer], outward);
            let end = [x + east, if roots.arched { (y - 1).max(0) } else { 0 }, z + south];
            for at in line(from, end) {
                sketch.put(Part::Frame, at, wood);
                if !roots.arched || at == end {
                    sketch.pillar([at[0], at[1] - 1, at[2]], wood, FOOTING);
                }
            }
        }
    }

    fn branches(
        &self,
        sketch: &mut Sketch,
        set: &Branches,
        trunk: &[[i32; 3]],
        wood: [BlockId; 3],
    ) {
        let (count, first) = (sketch.whole(set.count), sketch.rng.unit());
        for branch in 0..count {
            let turns = first + f64::from(branch) * SPIRAL;
            let turns = if set.square { (turns * 4.0).round() / 4.0 } else { turns };
            let outward @ [east, south] = toward(turns, sketch.real(set.length));
            let share = (f64::from(branch) + sketch.rng.unit()) / f64::from(count);
            let along = set.along[0] + (set.along[1] - set.along[0]) * share;
            let layer = (along * (trunk.len() - 1) as f64).round() as usize;
            let from @ [x, y, z] = self.bark(trunk[layer], outward);
            let rise = sketch.whole(set.rise);
            let elbow = [x + east, y + rise, z + south];
            let end = [elbow[0], elbow[1] + sketch.whole(set.upturn), elbow[2]];
            let lying = match (east.abs(), rise.abs(), south.abs()) {
                (east, rise, south) if rise > east.max(south) => wood[1],
                (east, _, south) if east >= south => wood[0],
                _ => wood[2],
            };
            line(from, elbow).for_each(|at| sketch.put(Part::Frame, at, lying));
            line(elbow, end).for_each(|at| sketch.put(Part::Frame, at, wood[1]));
            if let Some(crown) = self.crown.as_ref().filter(|_| set.crown > 0.0 && end[1] >= 0) {
                crown.grow(sketch, end, set.crown);
            }
        }
    }
}

impl Roots {
    fn check(&self, reader: &Reader) -> Result<(), Problem> {
        reader.span("count", self.count, 0..=16)?;
        reader.span("length", self.length, 1.0..=16.0)?;
        reader.span("height", self.height, 1..=16)
    }
}

impl Branches {
    fn check(&self, reader: &Reader) -> Result<(), Problem> {
        reader.span("count", self.count, 0..=32)?;
        reader.span("along", self.along, 0.0..=1.0)?;
        reader.span("length", self.length, 1.0..=24.0)?;
        reader.span("rise", self.rise, -16..=32)?;
        reader.span("upturn", self.upturn, 0..=16)?;
        reader.number("crown", self.crown, 0.0..=2.0)
    }
}
