//! Features: the plants, rocks, ores and lakes that are scattered over the landscape.
//!
//! A feature has a *place*, which finds *spots*, and *shapes*, one of which is drawn at each spot.
//! Spots and shapes follow from the seed, the feature's id and the landscape, never from another
//! feature. Only lakes take ground away, and nothing else grows where one has. Every other shape
//! only adds: a solid block fills what is not solid, and a plant the air or the still fluid that
//! it belongs in. So no order of drawing can cut a shape loose or let a fluid go.

mod brush;
mod canopy;
mod cover;
mod lakes;
mod placed;
mod settings;
mod shapes;
mod sketch;
mod standing;

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{Problem, Seeds, Stream, key};
use mapwright_recipe::{Typed, ordered};

pub use settings::FeatureSettings;
pub use shapes::ShapeSettings;

pub(crate) use brush::{Brush, Filling};
use lakes::DugLake;
use placed::PlacedShapes;
use settings::{Feature, Method};
use shapes::{Shape, ShapeTable};
pub(crate) use standing::Standing;

use crate::compile::Context;
use crate::layers::landscape::Landscape;
use crate::layers::pieces::PieceTable;
use crate::layers::placement::{Habitat, SPOT_REACH, Spot, SpotFinder, Try};
use crate::layers::{Decorator, ReservedGround};
use crate::model::{Anchor, Bounds, Cache, Chunk, Marker, SIDE, chunk_of};

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "features";
/// The most features in a recipe.
const MOST_FEATURES: usize = 4096;

/// A recipe's features, in their order.
#[derive(Debug)]
pub(crate) struct FeaturePlan {
    all: Vec<Feature>,
    brush: Brush,
}

#[derive(Debug)]
pub(crate) struct Features {
    plan: Arc<FeaturePlan>,
    landscape: Arc<Landscape>,
    ground: Arc<dyn ReservedGround>,
    /// One for each feature.
    streams: Vec<Stream>,
    /// The near features, by the chunk of their spots.
    near: Cache<[i32; 2], PlacedShapes>,
    wide: Singles<PlacedShapes>,
    lakes: Singles<Vec<DugLake>>,
}

/// What came of single tries, by feature, x, z and layer.
type Singles<T> = Cache<(usize, i64, i64, i32), T>;

impl FeaturePlan {
    pub fn new(
        features: &BTreeMap<String, FeatureSettings>,
        shapes: &BTreeMap<String, Typed<ShapeSettings>>,
        pieces: &PieceTable,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        if features.len() > MOST_FEATURES {
            let message = format!("there are {} features", features.len());
            let help = format!("keep to {MOST_FEATURES}");
            return Err(Problem::new(key!["features"], message).help(help));
        }
        let shape_table =
            ShapeTable::new(shapes, context.blocks, &context.common.base.air, pieces)?;
        let all = ordered(features, |feature| feature.order)
            .into_iter()
            .map(|(id, settings)| Feature::new(id, settings, &shape_table, context))
            .collect::<Result<_, _>>()?;
        Ok(Self { all, brush: Brush::new(context.blocks.all().iter().map(|block| &block.entry)) })
    }

    /// The same, or none.
    pub fn only_if(mut self, enabled: bool) -> Self {
        self.all.retain(|_| enabled);
        self
    }
}

/// A feature of a world with a seed.
#[derive(Clone, Copy)]
struct Seeded<'a> {
    index: usize,
    feature: &'a Feature,
    stream: Stream,
}

impl Decorator for Features {
    fn name(&self) -> &'static str {
        STAGE
    }

    /// A shape near the chunk gives way to a lake near that shape, and the lake to its rivals.
    fn reach(&self) -> u32 {
        let [near, wide, lake] = [Method::Near, Method::Wide, Method::Lake]
            .map(|method| self.widest(method).unwrap_or(0));
        SIDE as u32 + 2 * near.max(wide) + 4 * lake + SPOT_REACH
    }

    fn decorate(&self, chunk: &mut Chunk) {
        self.decorate_with(chunk, |_| true);
    }
}

impl Features {
    pub fn new(
        plan: &Arc<FeaturePlan>,
        landscape: &Arc<Landscape>,
        ground: Arc<dyn ReservedGround>,
        seeds: &Seeds,
        cache_size: usize,
    ) -> Self {
        let stream = seeds.stream(STAGE);
        Self {
            plan: Arc::clone(plan),
            landscape: Arc::clone(landscape),
            ground,
            streams: plan.all.iter().map(|feature| stream.named(&feature.id)).collect(),
            near: Cache::new(cache_size),
            wide: Cache::new(cache_size),
            lakes: Cache::new(cache_size),
        }
    }

    /// Of the shapes that cross chunks it draws those of the features that it `takes`.
    fn decorate_with(&self, chunk: &mut Chunk, takes: fn(&Feature) -> bool) {
        self.dig_lakes(chunk);
        let cover = self.find_cover(chunk);
        self.draw_shapes(chunk, takes);
        self.plant_cover(&cover, chunk);
    }

    /// How far the widest of these features spreads, if there are any.
    fn widest(&self, method: Method) -> Option<u32> {
        self.features(method).map(|seeded| seeded.feature.reach).max()
    }

    fn features(&self, method: Method) -> impl Iterator<Item = Seeded<'_>> {
        let all = self.plan.all.iter().zip(&self.streams).enumerate();
        all.map(|(index, (feature, &stream))| Seeded { index, feature, stream })
            .filter(move |seeded| seeded.feature.method == method)
    }

    /// The tries of these features from which one could touch a box.
    fn tries(&self, method: Method, near: Bounds) -> impl Iterator<Item = (Seeded<'_>, Try)> {
        self.features(method).flat_map(move |seeded @ Seeded { feature, stream, .. }| {
            let tries = feature.place.tries(stream, near.widened(feature.reach));
            tries.map(move |tried| (seeded, tried))
        })
    }

    /// What `make` makes of each spot of one try, by way of a cache.
    fn work_out<T: Default>(
        &self,
        cache: &Singles<T>,
        (Seeded { index, feature, stream }, tried): (Seeded, Try),
        make: impl FnOnce(&SpotFinder, &[Spot]) -> T,
    ) -> Arc<T> {
        let Try { anchor: Anchor { x, z, .. }, layer } = tried;
        cache.get((index, x, z, layer), || {
            let [x, z] = chunk_of(x, z).0;
            // Most tries lie in other biomes, and a landscape takes five bare chunks.
            if !SpotFinder::new(&self.landscape, &self.landscape.terrain().bare(x, z).chunk)
                .has_biome_of(&feature.place)
            {
                return T::default();
            }
            let (landscape, mut spots) = (self.landscape.chunk([x, z]), Vec::new());
            let finder = SpotFinder::new(&self.landscape, &landscape);
            finder.examine(&feature.place, stream, tried, &mut spots);
            make(&finder, &spots)
        })
    }
}

impl Feature {
    /// Whether its shapes stand in the open or in a cave, and are no part of the rock.
    fn stands(&self) -> bool {
        self.replaces.is_none() && self.place.on != Habitat::Rock
    }

    fn marker_at(&self, shape: &Shape, at: [i64; 3]) -> Marker {
        let marker = Marker::new("feature", at).with("name", &*self.id).with("shape", &*shape.id);
        marker.with_data(&self.data)
    }
}
