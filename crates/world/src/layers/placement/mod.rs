//! `place = {...}`: the spots at which features grow and creatures appear.

mod finder;

use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use finder::{Spot, SpotFinder};

use crate::compile::{Condition, Context, Height, Reader, When};
use crate::model::{Anchor, BlockSet, Bounds, ChunkSwell, Scatter, Wrap, chunk_of, swell_around};

/// How many blocks beyond its chunk the search for a spot reads, for `beside`.
pub(crate) const SPOT_REACH: u32 = 1;
/// The widest spacing, and the largest patch.
const WIDEST: u32 = 4096;
/// How soft the edge of a patch is, as a share of the range of the noise that makes it.
const FRINGE: f64 = 0.12;
/// Below this spacing, a chunk has enough tries to share the work on that noise.
const SHARED_BELOW: u32 = 5;

/// How spots are scattered, and what they need.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlaceSettings {
    /// The kind of spot.
    pub on: Habitat,
    /// One column is tried in each square of this side; in `rock`, one block in each cube.
    #[schemars(range(min = 1, max = 4096))]
    pub spacing: u32,
    /// The least distance along x or z between two tries, up to `spacing`.
    #[schemars(range(min = 1, max = 4096))]
    pub gap: u32,
    /// The share of the tries that are kept.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// Gathers the spots into patches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patches: Option<Patches>,
    /// The blocks that a spot may stand on, hang from or lie in. By default any solid block, and
    /// on `water` the `fluid`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soil: Option<Vec<String>>,
    /// The fluids that count as water. By default the sea's, or any in a world without a sea.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fluid: Option<Vec<String>>,
    /// Blocks of which one must be next to the soil, on the same level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beside: Option<Vec<String>>,
    /// The y at which spots are commonest. They thin out to none at `min_y` and `max_y`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub richest: Option<Height>,
}

/// A kind of spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Habitat {
    /// Dry ground under the sky.
    Land,
    /// The ground under water.
    Bed,
    /// The ground, dry or under water.
    Ground,
    /// The top of the water.
    Water,
    /// Every dry floor under the ground.
    Floor,
    /// Every dry ceiling under the ground. What grows there hangs.
    Ceiling,
    /// Every floor under the ground that water covers.
    Pool,
    /// Inside solid blocks.
    Rock,
}

/// Irregular areas, with bare ground between them.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Patches {
    /// About how many blocks a patch is across.
    #[schemars(range(min = 2, max = 4096))]
    pub size: u32,
    /// About what share of the ground the patches cover.
    #[schemars(range(min = 0, max = 1))]
    pub share: f64,
}

impl Patches {
    /// The noise is below this in a patch.
    fn limit(self) -> f64 {
        self.share * (1.0 + FRINGE)
    }

    #[inline]
    fn hold(self, anchor: &Anchor, noise: f64) -> bool {
        noise + FRINGE * anchor.stream.at(i64::MIN).unit() < self.limit()
    }
}

impl Default for PlaceSettings {
    fn default() -> Self {
        Self {
            on: Habitat::Land,
            spacing: 1,
            gap: 1,
            chance: 1.0,
            patches: None,
            soil: None,
            fluid: None,
            beside: None,
            richest: None,
        }
    }
}

/// A compiled `place` with its `when`.
#[derive(Debug)]
pub(crate) struct Placement {
    pub on: Habitat,
    pub spacing: u32,
    gap: u32,
    chance: f64,
    wrap: Wrap,
    patches: Option<Patches>,
    pub soil: BlockSet,
    fluid: BlockSet,
    beside: Option<BlockSet>,
    /// The lowest, the richest and the highest y.
    band: Option<[i32; 3]>,
    pub when: Condition,
    /// The layers of cubes to try in rock. Other habitats have the one layer 0.
    layers: RangeInclusive<i32>,
}

/// A column in which spots are sought; in rock, one cube of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Try {
    pub anchor: Anchor,
    pub layer: i32,
}

impl Placement {
    /// Compiles the `place` and the `when` of the table at `key`.
    pub fn new(
        settings: &PlaceSettings,
        when: &When,
        key: &KeyPath,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let &PlaceSettings { on, spacing, gap, chance, patches, .. } = settings;
        let (common, reader) =
            (context.common, Reader { blocks: context.blocks, key: key.join("place") });
        reader.number("spacing", spacing, 1..=WIDEST)?;
        reader.number("gap", gap, 1..=spacing)?;
        reader.number("chance", chance, 0.0..=1.0)?;
        if let Some(Patches { size, share }) = patches {
            reader.inner("patches").number("size", size, 2..=WIDEST)?;
            reader.inner("patches").number("share", share, 0.0..=1.0)?;
        }
        let (spacing, gap, chance) =
            match common.wrap.fit(spacing, gap).or(common.wrap.fit(spacing, 1)) {
                Some(fitted) if fitted != spacing => {
                    let ratio = f64::from(fitted) / f64::from(spacing);
                    (
                        fitted,
                        gap.min(fitted),
                        chance * ratio * ratio * if on == Habitat::Rock { ratio } else { 1.0 },
                    )
                }
                _ => (spacing, gap, chance),
            };
        let [low, high] = context.ys(when, &key.join("when"))?;
        let [low, high] = [low.unwrap_or(common.bottom), high.unwrap_or(common.top)];
        let richest = settings.richest.as_ref();
        let richest =
            richest.map(|y| y.in_blocks(context.fields, reader.key.join("richest"))).transpose()?;
        richest.map(|y| reader.number("richest", y, low..=high)).transpose()?;

        let set = |name, list: &[String]| reader.blocks.set(list, &reader.key.join(name));
        let sea = [common.base.sea.clone().unwrap_or_else(|| "#fluid".to_owned())];
        let fluid = settings.fluid.as_deref().unwrap_or(&sea);
        let layer = |y: i32| y.clamp(common.bottom, common.top).div_euclid(spacing as i32);
        let solid = ["#solid".to_owned()];
        let usual_soil = if on == Habitat::Water { fluid } else { &solid };
        Ok(Self {
            on,
            spacing,
            gap,
            chance,
            wrap: common.wrap,
            patches,
            fluid: set("fluid", fluid)?,
            soil: set("soil", settings.soil.as_deref().unwrap_or(usual_soil))?,
            beside: settings.beside.as_ref().map(|list| set("beside", list)).transpose()?,
            layers: if on == Habitat::Rock { layer(low)..=layer(high) } else { 0..=0 },
            band: richest.map(|richest| [low, richest, high]),
            when: context.condition(when, &key.join("when"))?,
        })
    }

    /// The tries whose columns pass through a box. In rock, each layer of cubes has its own.
    pub fn tries(&self, stream: Stream, bounds: Bounds) -> impl Iterator<Item = Try> + use<> {
        self.scatters(stream).flat_map(move |(layer, scatter)| {
            scatter.within(bounds).map(move |anchor| Try { anchor, layer })
        })
    }

    /// Each layer, from the lowest up, with its anchors.
    #[inline]
    fn scatters(&self, stream: Stream) -> impl Iterator<Item = (i32, Scatter)> + use<> {
        let Self { spacing, gap, chance, wrap, .. } = *self;
        let cells = wrap.per(spacing);
        let scatter =
            move |layer| Scatter { spacing, gap, chance, stream: stream.at(layer), cells };
        self.layers.clone().map(move |layer| (layer, scatter(layer)))
    }

    /// Whether its spots lie under the sky.
    pub fn is_outdoors(&self) -> bool {
        matches!(self.on, Habitat::Land | Habitat::Bed | Habitat::Ground | Habitat::Water)
    }

    /// About how many tries are kept in each column.
    pub fn density(&self) -> f64 {
        self.chance * self.layers.clone().count() as f64 / f64::from(self.spacing * self.spacing)
    }

    pub fn in_patch(&self, anchor: &Anchor, stream: Stream) -> bool {
        self.patches.is_none_or(|patches| {
            let (stream, column) = (stream.at(i64::MIN), [anchor.x, anchor.z]);
            patches.hold(anchor, swell_around(self.wrap, stream, column, patches.size))
        })
    }

    /// Visits the tries in a chunk that are [`Self::in_patch`], but for cubes above `top`.
    #[inline]
    pub fn tries_in_patches(
        &self,
        stream: Stream,
        chunk: [i32; 2],
        top: i32,
        mut visit: impl FnMut(Try),
    ) {
        let Bounds { low: [x, _, z], .. } = Bounds::of_chunk(chunk);
        let mut shared = None;
        if let Some(patches) =
            self.patches.filter(|_| self.wrap.is_none() && self.spacing < SHARED_BELOW)
        {
            let swell =
                ChunkSwell::if_below(stream.at(i64::MIN), [x, z], patches.size, patches.limit());
            let Some(swell) = swell else { return };
            shared = Some((patches, swell));
        }
        for (layer, scatter) in
            self.scatters(stream).take_while(|it| it.0 * self.spacing as i32 <= top)
        {
            scatter.visit_chunk(chunk, |anchor| {
                let is_in = match &shared {
                    Some((patches, swell)) => {
                        patches.hold(&anchor, swell.at(chunk_of(anchor.x, anchor.z).1))
                    }
                    None => self.in_patch(&anchor, stream),
                };
                if is_in {
                    visit(Try { anchor, layer });
                }
            });
        }
    }

    /// The share of the spots at a height that `richest` leaves.
    fn richness(&self, y: i32) -> f64 {
        self.band.map_or(1.0, |band| {
            let (low, richest, high) = (f64::from(band[0]), f64::from(band[1]), f64::from(band[2]));
            let edge = if f64::from(y) < richest { low - 1.0 } else { high + 1.0 };
            (f64::from(y) - edge) / (richest - edge)
        })
    }
}
