//! The layers of one dimension, joined and given a seed.

use std::ops::RangeInclusive;
use std::sync::Arc;

use mapwright_core::{Digest, Seed, Seeds};
use mapwright_field::Level;

use crate::compile::{Tester, Zones};
use crate::layers::creatures::Creatures;
use crate::layers::decoration::{BorderSweep, Decoration};
use crate::layers::earthworks::Earthworks;
use crate::layers::features::Features;
use crate::layers::gateways::{Crossing, EndFinder, Gateways};
use crate::layers::landscape::Landscape;
use crate::layers::layouts::Layouts;
use crate::layers::rivers::Rivers;
use crate::layers::roads::Roads;
use crate::layers::structures::Structures;
use crate::layers::terrain::Terrain;
use crate::layers::{
    Decorator, ReservedGround, creatures, decoration, features, gateways, landscape, layouts,
    rivers,
};
use crate::model::{Blocks, Bounds, Chunk, Frontiers, Wrap};
use crate::plan::{Dimensions, Plan};
use crate::recipe::MAIN_DIMENSION;

/// The stages that `[seeds]` may name. Noises are not among them: their seeds cannot be set.
pub const STAGES: &[&str] = &[
    rivers::STAGE,
    landscape::STAGE,
    features::STAGE,
    layouts::STAGE,
    creatures::STAGE,
    gateways::STAGE,
];

/// The cache size for the other end of a gateway, which needs only the chunks around one anchor.
const PARTNER_CACHE_SIZE: usize = 64;

/// Choices that change a world's speed and memory, and never a block.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The most landscapes that are kept. Each other cache takes its room in proportion to this.
    pub cache_size: usize,
    /// The vector instructions that fields are worked out with.
    pub level: Level,
}

impl Default for Tuning {
    /// The caches then take from 50 to 150 MB in the overworld.
    fn default() -> Self {
        Self { cache_size: 768, level: Level::best() }
    }
}

/// One dimension with a seed. Only its caches change, and threads can share it.
#[derive(Debug)]
pub struct World {
    dimensions: Arc<Dimensions>,
    index: usize,
    seeds: Seeds,
    tuning: Tuning,
    frontiers: Frontiers,
    pub(crate) features: Arc<Features>,
    pub(crate) roads: Arc<Roads>,
    pub(crate) structures: Arc<Structures>,
    pub(crate) decoration: Arc<Decoration>,
    pub(crate) gateways: Gateways,
}

/// The layers of one dimension that queries ask.
struct Layers {
    features: Arc<Features>,
    roads: Arc<Roads>,
    structures: Arc<Structures>,
    decoration: Arc<Decoration>,
}

/// The pipeline of one dimension, up to its gateways. Each layer is handed those that it reads.
fn layers(plan: &Plan, seeds: &Seeds, tuning: Tuning, frontiers: &Frontiers) -> Layers {
    let Tuning { cache_size, level } = tuning;
    let fields = plan.fields(seeds);
    let rivers = plan.rivers.as_ref().map(|own| Rivers::new(own, &fields, seeds, cache_size));
    let fields = rivers.iter().fold(fields, |fields, rivers| rivers.added_to(&fields));
    let tester = Tester::new(fields, &plan.tests, level);
    let [read_later, _] = plan.landscape.fields(&tester);

    let mut terrain = Terrain::new(&plan.terrain, rivers, tester, &read_later, cache_size);
    terrain.frontier = frontiers.get(&plan.name).cloned();
    let terrain = Arc::new(terrain);
    let layouts = Arc::new(Layouts::new(&plan.structures, &terrain, seeds, cache_size));
    let roads = Arc::new(Roads::new(plan.roads.as_ref(), &layouts, cache_size));
    let earthworks = Earthworks::new(&layouts, &roads, cache_size);
    let landscape = Arc::new(Landscape::new(&plan.landscape, earthworks, seeds, cache_size));
    let structures =
        Arc::new(Structures::new(&layouts, &landscape, plan.has_creatures, cache_size));
    let builders: Vec<Arc<dyn ReservedGround>> = vec![structures.clone(), roads.clone()];
    let ground = Arc::new(builders);
    let features = Features::new(&plan.features, &landscape, ground.clone(), seeds, cache_size);
    let features = Arc::new(features);
    let creatures = Creatures::new(&plan.creatures, &landscape, seeds);

    let mut decorators: Vec<Arc<dyn Decorator>> = vec![features.clone()];
    decorators.extend(plan.roads.iter().map(|_| roads.clone() as Arc<dyn Decorator>));
    decorators.extend([
        structures.clone() as Arc<dyn Decorator>,
        Arc::new(creatures),
        Arc::new(BorderSweep(terrain)),
    ]);
    Layers {
        features,
        roads,
        structures,
        decoration: Arc::new(Decoration { landscape, ground, decorators }),
    }
}

/// Seeds of its own for a further dimension, so that it repeats nothing of another.
fn seeds_within(dimension: &str, seeds: &Seeds) -> Seeds {
    if dimension == MAIN_DIMENSION {
        return seeds.clone();
    }
    let main = seeds.main().root().named("dimensions").named(dimension);
    let of_stage =
        |&stage: &&str| (stage.to_owned(), Seed::from(seeds.stream(stage).named(dimension).bits()));
    Seeds::new(main.bits().into(), STAGES.iter().map(of_stage).collect())
}

impl World {
    /// The dimension with this index, in the world of a seed.
    pub fn new(dimensions: &Arc<Dimensions>, index: usize, seeds: &Seeds, tuning: Tuning) -> Self {
        Self::around(dimensions, index, seeds, tuning, &Frontiers::new())
    }

    /// The same world, whose structures and gateways keep away from stored land.
    #[must_use]
    pub fn keeping_off(&self, frontiers: &Frontiers) -> Self {
        Self::around(&self.dimensions, self.index, &self.seeds, self.tuning, frontiers)
    }

    fn around(
        dimensions: &Arc<Dimensions>,
        index: usize,
        seeds: &Seeds,
        tuning: Tuning,
        frontiers: &Frontiers,
    ) -> Self {
        let plan = &dimensions.0[index];
        let Layers { features, roads, structures, decoration } =
            layers(plan, &seeds_within(&plan.name, seeds), tuning, frontiers);
        let here = EndFinder::new(&plan.name, &plan.ends, &decoration, &plan.structures, seeds);

        let (all, shared, stored) = (Arc::clone(dimensions), seeds.clone(), frontiers.clone());
        let small = Tuning { cache_size: tuning.cache_size.min(PARTNER_CACHE_SIZE), ..tuning };
        let gateways = Gateways::new(here, move |name| {
            let plan = &all.0[all.find(name).expect("a gateway joins two of the dimensions")];
            let Layers { decoration, .. } =
                layers(plan, &seeds_within(name, &shared), small, &stored);
            EndFinder::new(name, &plan.ends, &decoration, &plan.structures, &shared)
        });
        let (dimensions, seeds, frontiers) =
            (Arc::clone(dimensions), seeds.clone(), frontiers.clone());
        Self {
            dimensions,
            index,
            seeds,
            tuning,
            frontiers,
            features,
            roads,
            structures,
            decoration,
            gateways,
        }
    }

    /// The same dimension with empty caches.
    pub(crate) fn anew(&self, seeds: &Seeds, tuning: Tuning) -> Self {
        Self::around(&self.dimensions, self.index, seeds, tuning, &self.frontiers)
    }

    /// The chunk whose first column is at `x * 16`, `z * 16`.
    pub fn chunk(&self, x: i32, z: i32) -> Chunk {
        let mut chunk = self.decoration.chunk(self.wrap().home_of_chunk([x, z]));
        self.gateways.decorate(&mut chunk);
        chunk.moved_to([x, z])
    }

    /// The stages that add blocks, in order.
    pub fn stages(&self) -> Vec<&'static str> {
        let later = self.decorators().map(|it| it.name());
        let later = later.filter(|name| ![creatures::STAGE, decoration::SWEEP].contains(name));
        ["terrain", landscape::STAGE].into_iter().chain(later).collect()
    }

    /// A chunk as one of those leaves it.
    pub fn chunk_after(&self, stage: &str, position @ [x, z]: [i32; 2]) -> Chunk {
        let mut decorators = Vec::from_iter(self.decorators());
        let last = decorators.iter().position(|it| it.name() == stage);
        if last.is_none() && stage != landscape::STAGE {
            return self.terrain().bare(x, z).chunk.clone();
        }
        decorators.truncate(last.map_or(0, |last| last + 1));
        let mut chunk = Chunk::clone(&self.decoration.landscape.chunk(position));
        decorators.into_iter().for_each(|decorator| decorator.decorate(&mut chunk));
        chunk
    }

    /// A chunk without the shapes that stand under the sky, and without gateways.
    pub(crate) fn ground(&self, position: [i32; 2], has_structures: bool) -> Chunk {
        let home = self.wrap().home_of_chunk(position);
        let mut chunk = Chunk::clone(&self.decoration.landscape.chunk(home));
        self.features.decorate_ground(&mut chunk);
        let is_drawn = |name| name != features::STAGE && (has_structures || name != layouts::STAGE);
        let others = self.decoration.decorators.iter().filter(|it| is_drawn(it.name()));
        others.for_each(|decorator| decorator.decorate(&mut chunk));
        chunk.moved_to(position)
    }

    /// For each column of a chunk, the level of any river there and its direction as east and
    /// south. It is empty in a world without rivers.
    pub fn currents(&self, chunk: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>> {
        self.terrain().rivers.as_ref().map(|rivers| rivers.currents(chunk)).unwrap_or_default()
    }

    /// The digest of that chunk after each stage. The first to differ names the stage that changed.
    pub fn digests_by_stage(&self, x: i32, z: i32) -> Vec<(&'static str, Digest)> {
        let mut chunk = Chunk::clone(&self.decoration.landscape.chunk([x, z]));
        let bare = &self.terrain().bare(x, z).chunk;
        let mut digests = vec![
            ("zones", bare.digest_of_zones()),
            ("bare", bare.digest_of_contents()),
            (landscape::STAGE, chunk.digest_of_contents()),
        ];
        for decorator in self.decorators() {
            decorator.decorate(&mut chunk);
            digests.push((decorator.name(), chunk.digest_of_contents()));
        }
        digests
    }

    /// The reach of each layer that has one, in blocks.
    pub fn reaches(&self) -> Vec<(&'static str, u32)> {
        let rivers = self.terrain().rivers.as_ref().map_or(0, Rivers::reach);
        let first =
            [(rivers::STAGE, rivers), (landscape::STAGE, self.decoration.landscape.reach())];
        first.into_iter().chain(self.decorators().map(|it| (it.name(), it.reach()))).collect()
    }

    /// The chunks whose landscapes it holds, in any order.
    pub fn cached_landscapes(&self) -> impl Iterator<Item = [i32; 2]> {
        self.decoration.landscape.cached()
    }

    /// Every chunk of each structure that has a piece in this chunk.
    pub fn chunks_of_structures_in(&self, chunk: [i32; 2]) -> Vec<[i32; 2]> {
        let chunks = self.structures.chunks_of_those_in(chunk).into_iter();
        chunks.map(|it| self.wrap().home_of_chunk(it)).collect()
    }

    /// Whether the first revision may have made other blocks in a chunk.
    pub fn is_corrected(&self, chunk: [i32; 2]) -> bool {
        self.has_corrected_land()
            || !self.chunks_of_structures_in(chunk).is_empty()
            || !self.crossings_in(chunk).is_empty()
    }

    /// Whether the first revision made other land.
    pub fn has_corrected_land(&self) -> bool {
        self.plan().rivers.as_ref().is_some_and(|rivers| rivers.follows_density)
    }

    /// The gateways that have a block in a chunk.
    pub fn crossings_in(&self, chunk: [i32; 2]) -> Vec<Crossing> {
        self.gateways.crossings_in(chunk)
    }

    /// The value of a parameter, a definition or a category at one place. It is slow.
    pub fn value(&self, name: &str, position: [i64; 3]) -> Option<f64> {
        self.terrain().tester.value(name, position)
    }

    /// The name of its dimension.
    pub fn name(&self) -> &str {
        &self.plan().name
    }

    /// The blocks over which its land blends into that of an earlier recipe.
    pub fn blend(&self) -> u32 {
        self.plan().blend
    }

    /// The blocks after which it repeats.
    pub fn wrap(&self) -> Wrap {
        self.plan().terrain.wrap
    }

    /// Its weather tags.
    pub fn weather(&self) -> &[String] {
        &self.plan().weather
    }

    /// The lowest and the highest y.
    pub fn heights(&self) -> RangeInclusive<i32> {
        self.terrain().heights()
    }

    /// The y from which columns are seen: the roof's, or else the highest.
    pub fn view_height(&self) -> i32 {
        self.plan().terrain.base.view_height()
    }

    /// The north-west corner and the size of the part within the border, if there is one.
    pub fn within_border(&self) -> Option<([i64; 2], [u32; 2])> {
        let Bounds { low, high } = self.plan().terrain.border.as_ref()?.inside;
        Some(([low[0], low[2]], [0, 2].map(|axis| (high[axis] - low[axis] + 1) as u32)))
    }

    /// The table that block ids index.
    pub fn blocks(&self) -> &Blocks {
        &self.plan().terrain.blocks
    }

    /// The table that biome ids index.
    pub fn biomes(&self) -> &Zones {
        &self.plan().terrain.biomes
    }

    /// The table that terrain ids index.
    pub fn terrains(&self) -> &Zones {
        &self.plan().terrain.terrains
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.dimensions.0[self.index]
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        self.decoration.landscape.terrain()
    }

    fn decorators(&self) -> impl Iterator<Item = &dyn Decorator> {
        self.decoration.decorators.iter().map(Arc::as_ref).chain([&self.gateways as &dyn Decorator])
    }
}
