//! Features: the plants, rocks, ores and lakes that are scattered over the landscape.
//!
//! A feature has a *place*, which finds *spots*, and *shapes*, one of which is drawn at each spot.
//! Spots and shapes follow from the seed, the feature's id and the landscape, never from another
//! feature. Only lakes take ground away, and nothing else grows where one has. Every other shape
//! only adds: a solid block fills what is not solid, and a plant the air or the still fluid that
//! it belongs in. So no order of drawing can cut a shape loose or let a fluid go.

mod brush;
mod cover;
mod growth;
mod lakes;
mod settings;
mod shapes;
mod sketch;

use std::sync::Arc;

use mapwright_core::{Problem, Seeds, Stream, key};
use mapwright_recipe::ordered;

pub use settings::FeatureSettings;
pub use shapes::ShapeSettings;

use crate::place::{Plot, Spot, Try};
use crate::stamp::{Anchor, Bounds};
use crate::{Cache, Chunk, Context, Marker, World, chunk_of};
use brush::Brush;
use growth::Growth;
use settings::{Feature, Method};
use shapes::{Catalogue, Shape};

/// The name in `[seeds]`.
pub(crate) const STAGE: &str = "features";
/// The most features in a recipe.
const MOST_FEATURES: usize = 4096;

/// A recipe's features, in their order.
#[derive(Debug)]
pub(crate) struct Features {
    all: Vec<Feature>,
    brush: Brush,
}

/// What a world with a seed keeps for its features.
#[derive(Debug)]
pub(crate) struct Nursery {
    /// One for each feature.
    streams: Vec<Stream>,
    /// The near features, by the chunk of their spots.
    sown: Cache<[i32; 2], Vec<Growth>>,
    wide: Singles<Growth>,
    lakes: Singles<lakes::Basin>,
}

/// What came of single tries, by feature, x, z and layer.
type Singles<T> = Cache<(usize, i64, i64, i32), Vec<T>>;

impl Features {
    pub fn new(context: &mut Context) -> Result<Self, Problem> {
        let recipe = context.recipe;
        if recipe.features.len() > MOST_FEATURES {
            let message = format!("there are {} features", recipe.features.len());
            let help = format!("keep to {MOST_FEATURES}");
            return Err(Problem::new(key!["features"], message).help(help));
        }
        let catalogue = Catalogue::new(recipe, context.blocks)?;
        let all = ordered(&recipe.features, |feature| feature.order)
            .into_iter()
            .map(|(id, settings)| Feature::new(id, settings, &catalogue, context))
            .collect::<Result<_, _>>()?;
        Ok(Self { all, brush: Brush::new(context.blocks) })
    }

    /// The same, or none.
    pub fn only_if(mut self, enabled: bool) -> Self {
        self.all.retain(|_| enabled);
        self
    }

    pub fn nursery(&self, seeds: &Seeds) -> Nursery {
        let stream = seeds.stream(STAGE);
        Nursery {
            streams: self.all.iter().map(|feature| stream.named(&feature.id)).collect(),
            sown: Cache::default(),
            wide: Cache::default(),
            lakes: Cache::default(),
        }
    }
}

/// A feature of a world with a seed.
#[derive(Clone, Copy)]
struct Seeded<'a> {
    index: usize,
    feature: &'a Feature,
    stream: Stream,
}

impl World {
    /// Adds a chunk's part of every feature.
    pub(crate) fn grow_features(&self, chunk: &mut Chunk) {
        self.dig_lakes(chunk);
        let cover = self.find_cover(chunk);
        self.draw_growths(chunk);
        self.plant_cover(&cover, chunk);
    }

    fn features(&self, method: Method) -> impl Iterator<Item = Seeded<'_>> {
        let all = self.plan.features.all.iter().zip(&self.nursery.streams).enumerate();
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
    fn work_out<T>(
        &self,
        cache: &Singles<T>,
        (Seeded { index, feature, stream }, tried): (Seeded, Try),
        make: impl FnOnce(&Plot, &[Spot]) -> Vec<T>,
    ) -> Arc<Vec<T>> {
        let Try { anchor: Anchor { x, z, .. }, layer } = tried;
        cache.get(self.cache_size(), (index, x, z, layer), || {
            let [x, z] = chunk_of(x, z).0;
            // Most tries lie in other biomes, and a landscape takes five bare chunks.
            if !Plot::new(self, &self.bare(x, z).chunk).has_biome_of(&feature.place) {
                return Vec::new();
            }
            let (landscape, mut spots) = (self.landscape(x, z), Vec::new());
            let plot = Plot::new(self, &landscape);
            plot.examine(&feature.place, stream, tried, &mut spots);
            make(&plot, &spots)
        })
    }
}

impl Feature {
    fn marker_at(&self, shape: &Shape, at: [i64; 3]) -> Marker {
        let mut fields = mapwright_map::Fields::new();
        fields.insert("name".to_owned(), self.id.as_str().into());
        fields.insert("shape".to_owned(), shape.id.as_str().into());
        if !self.data.is_empty() {
            fields.insert("data".to_owned(), self.data.clone().into());
        }
        Marker { kind: "feature".to_owned(), at, fields }
    }
}
