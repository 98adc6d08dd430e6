//! The ruleset with its names turned into ids.

mod compile;
mod effects;
mod names;
mod omissions;
mod templates;

use std::ops::Index;

pub use effects::Effect;
use effects::Effects;
use serde::Serialize;

use crate::recipe::{Class, Water};

/// The most yields that a ruleset may have.
pub const MOST_YIELDS: usize = 8;

/// An amount of each yield.
pub type Yields = [i32; MOST_YIELDS];

macro_rules! ids {
    ($($id:ident => $list:ident: $rule:ty),*) => {$(
        /// A place in the list of the same name in [`Rules`].
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
        pub struct $id(pub u8);

        impl $id {
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl Index<$id> for Rules {
            type Output = $rule;

            fn index(&self, id: $id) -> &$rule {
                &self.$list[id.index()]
            }
        }
    )*};
}

ids!(TerrainId => terrains: TerrainRule, ShapeId => shapes: ShapeRule,
    FeatureId => features: FeatureRule, ResourceId => resources: ResourceRule,
    BiomeId => biomes: BiomeRule, TopologyId => topologies: TopologyRule,
    RichnessId => richness: RichnessRule);

/// The lowest shape: that of water and of level land.
pub const LEVEL: ShapeId = ShapeId(0);
/// The feature of a bare tile.
pub const BARE: FeatureId = FeatureId(0);

/// All that stands on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tile {
    pub terrain: TerrainId,
    pub shape: ShapeId,
    pub feature: FeatureId,
    pub resource: Option<ResourceId>,
}

impl Tile {
    /// Level, bare ground or water.
    pub fn of(terrain: TerrainId) -> Self {
        Self { terrain, shape: LEVEL, feature: BARE, resource: None }
    }
}

/// Where something may stand; each list is indexed by id.
#[derive(Clone, Debug)]
pub struct Habitat {
    pub terrains: Vec<bool>,
    pub shapes: Vec<bool>,
    pub features: Vec<bool>,
    pub river: Option<bool>,
    pub temperature: [f64; 2],
}

pub struct TerrainRule {
    pub name: String,
    pub water: Water,
    pub effect: Effect,
}

pub struct ShapeRule {
    pub name: String,
    pub height: u32,
    pub scatter: f64,
    pub effect: Effect,
}

pub struct FeatureRule {
    pub name: String,
    pub wonder: bool,
    pub habitat: Habitat,
    pub shunned_terrains: Vec<bool>,
    pub shunned_features: Vec<bool>,
    pub effect: Effect,
}

pub struct ResourceRule {
    pub name: String,
    pub class: Class,
    pub early: bool,
    pub start_distance: Option<u32>,
    pub habitat: Habitat,
    pub weight: f64,
    pub effect: Effect,
}

impl ResourceRule {
    /// Whether `promises.strategics` applies to it.
    pub fn is_promised(&self) -> bool {
        self.class == Class::Strategic && self.weight > 0.0
    }
}

pub struct BiomeRule {
    pub name: String,
    pub climate: [[f64; 2]; 2],
    pub weight: f64,
    pub shunned: Vec<bool>,
    pub terrains: Vec<f64>,
    /// The terrains whose weight is above 0.
    pub soils: Vec<TerrainId>,
    pub cover: Vec<f64>,
    pub rivers: f64,
    pub resources: Vec<f64>,
    pub strategies: Vec<f64>,
}

pub struct TopologyRule {
    pub name: String,
    pub weight: f64,
    pub shapes: Vec<f64>,
    pub resources: Vec<f64>,
    pub strategies: Vec<f64>,
}

pub struct RichnessRule {
    pub name: String,
    pub weight: f64,
    pub density: f64,
    pub score: [f64; 2],
    pub minimum: [f64; MOST_YIELDS],
}

pub struct YieldRule {
    pub name: String,
    pub score: f64,
    pub spread: Option<f64>,
    pub opening: u32,
}

/// What a strategy does.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    AddResource,
    MoveResource,
    RemoveResource,
    Lake,
    Coast,
    Land,
    Depth,
    Terrain,
    Shape(ShapeId),
    Feature(FeatureId),
}

impl Edit {
    pub fn is_of_resources(self) -> bool {
        matches!(self, Self::AddResource | Self::MoveResource | Self::RemoveResource)
    }
}

/// Everything that a recipe names, in the order of the map's legends.
pub struct Rules {
    pub yields: Vec<YieldRule>,
    pub terrains: Vec<TerrainRule>,
    /// From the lowest to the highest.
    pub shapes: Vec<ShapeRule>,
    /// [`BARE`], the features, and then the wonders.
    pub features: Vec<FeatureRule>,
    pub resources: Vec<ResourceRule>,
    pub biomes: Vec<BiomeRule>,
    pub topologies: Vec<TopologyRule>,
    pub richness: Vec<RichnessRule>,
    /// Each strategy with its weight.
    pub strategies: Vec<(Edit, f64)>,
    pub river_yields: Yields,
    pub lake: TerrainId,
    pub coast: TerrainId,
    pub ocean: TerrainId,
    effects: Box<Effects>,
}

impl Rules {
    pub fn feature_ids(&self) -> impl Iterator<Item = FeatureId> + use<> {
        (1..self.features.len() as u8).map(FeatureId)
    }

    pub fn resource_ids(&self) -> impl Iterator<Item = ResourceId> + Clone + use<> {
        (0..self.resources.len() as u8).map(ResourceId)
    }
}

#[inline]
pub fn add(first: Yields, second: Yields) -> Yields {
    std::array::from_fn(|index| first[index] + second[index])
}

/// All yields together: the measure of starts and territory.
#[inline]
pub fn total(yields: &Yields) -> f64 {
    yields.iter().sum::<i32>().into()
}
