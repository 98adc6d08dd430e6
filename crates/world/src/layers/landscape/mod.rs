//! The landscape: *processors* give a bare chunk its soil, rock, caves and their fluids.
//!
//! They run in order and write only their own chunk. Of other chunks they read only bare blocks,
//! which is enough to keep every fluid in its place: see [`carve`] and [`fluid`].
//! Only [`collapse`], which comes last, reads what the others have made of the next chunks.

mod carve;
mod collapse;
mod fluid;
mod mask;
mod region;
mod replace;
mod surface;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use mapwright_core::{Problem, Seeds, Stream, key};
use mapwright_field::{Columns, Field, Program};
use mapwright_recipe::{Typed, ordered};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use carve::{Carve, CarveSettings};
use collapse::{Collapse, CollapseSettings};
use fluid::{Fluid, FluidSettings};
use mask::Mask;
use replace::{Replace, ReplaceSettings};
use surface::{Surface, SurfaceSettings};

use crate::compile::{Context, Tester};
use crate::layers::earthworks::Earthworks;
use crate::layers::terrain::{Surroundings, Terrain, TopReader};
use crate::model::{
    BlockId, Bounds, COLUMNS, Cache, Chunk, Class, SLOPE_REACH, Tile, TopView, check_id,
};

/// The stage's name in `[seeds]`. It rolls thicknesses and chances; shapes come from noises.
pub(crate) const STAGE: &str = "processors";

/// The most processors in a recipe.
const MOST_PROCESSORS: usize = 256;

/// One step that changes the blocks of the terrain.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "type")]
pub enum ProcessorSettings {
    /// Covers the ground with layers, such as grass on dirt.
    Surface(SurfaceSettings),
    /// Changes solid blocks for others: rock variants, strata and ore veins.
    Replace(ReplaceSettings),
    /// Hollows out caves and ravines. It leaves the blocks beside and under a sea, a lake or a
    /// river.
    Carve(CarveSettings),
    /// Floods what has been carved: aquifers and lava.
    Fluid(FluidSettings),
    /// Takes away loose lumps of rock, after every other processor.
    Collapse(CollapseSettings),
}

impl ProcessorSettings {
    fn order(&self) -> i32 {
        match self {
            Self::Surface(settings) => settings.order,
            Self::Replace(settings) => settings.order,
            Self::Carve(settings) => settings.order,
            Self::Fluid(settings) => settings.order,
            Self::Collapse(_) => i32::MAX,
        }
    }
}

#[derive(Debug)]
enum Processor {
    Surface(Surface),
    Replace(Replace),
    Carve(Carve),
    Fluid(Fluid),
}

#[derive(Debug, Default)]
pub(crate) struct LandscapePlan {
    /// A recipe's processors by id, in the order in which they run.
    steps: Vec<(String, Processor)>,
    /// The widest lump that collapses.
    collapse: Option<u32>,
}

#[derive(Debug)]
pub(crate) struct Landscape {
    plan: Arc<LandscapePlan>,
    terrain: Arc<Terrain>,
    earthworks: Earthworks,
    stream: Stream,
    /// For a chunk's own columns.
    inner: Program,
    /// For a chunk's columns and one more on each side.
    rimmed: Program,
    /// For the carvers' tests alone.
    probing: OnceLock<Program>,
    chunks: Cache<[i32; 2], Chunk>,
    /// Those of them that lose lumps.
    collapsed: Cache<[i32; 2], Option<Arc<Chunk>>>,
}

/// One chunk under way.
struct Job<'a> {
    terrain: &'a Terrain,
    chunk: Chunk,
    bare: &'a Surroundings,
    columns: Columns<'a>,
    rimmed: Columns<'a>,
    /// For each section, the cells that carvers have opened and nothing has filled again.
    hollow: Vec<Mask>,
}

impl LandscapePlan {
    pub fn new(
        processors: &BTreeMap<String, Typed<ProcessorSettings>>,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let (mut steps, mut flooded, mut collapse) = (Vec::new(), None, None);
        for (id, Typed(settings)) in ordered(processors, |settings| settings.order()) {
            let key = key!["processors", id];
            check_id(id, &key)?;
            if steps.len() == MOST_PROCESSORS {
                let message = format!("there are more than {MOST_PROCESSORS} processors");
                return Err(Problem::new(key, message).help("merge or remove some"));
            }
            let step = match (settings, flooded) {
                (ProcessorSettings::Carve(_), Some(fluid)) => {
                    let message = format!("this carver runs after `{fluid}`, and would let it out");
                    let help = "give every carver a lower `order` than every fluid";
                    return Err(Problem::new(key.join("order"), message).help(help));
                }
                (ProcessorSettings::Carve(own), None) => {
                    Processor::Carve(Carve::new(own, &key, context)?)
                }
                (ProcessorSettings::Surface(own), _) => {
                    Processor::Surface(Surface::new(own, &key, context)?)
                }
                (ProcessorSettings::Replace(own), _) => {
                    Processor::Replace(Replace::new(own, &key, context)?)
                }
                (ProcessorSettings::Collapse(own), _) => {
                    collapse = collapse.max(Some(own.widest(&key)?));
                    continue;
                }
                (ProcessorSettings::Fluid(own), _) => {
                    flooded = Some(id);
                    Processor::Fluid(Fluid::new(own, &key, context)?)
                }
            };
            steps.push((id.clone(), step));
        }
        Ok(Self { steps, collapse })
    }

    /// The same, or none.
    pub fn only_if(self, enabled: bool) -> Self {
        if enabled { self } else { Self::default() }
    }

    /// The fields that it reads in a chunk's own columns, and those that it also reads around them.
    pub fn fields(&self, Tester { fields, tests, .. }: &Tester) -> [Vec<Field>; 2] {
        let (mut inner, mut rimmed) = (Vec::new(), Vec::new());
        for (_, step) in &self.steps {
            match step {
                Processor::Surface(_) => {}
                Processor::Replace(step) => inner.extend(step.region.fields(fields, tests)),
                Processor::Carve(step) => inner.extend(step.region.fields(fields, tests)),
                Processor::Fluid(step) => rimmed.extend([step.level, step.floor]),
            }
        }
        [inner, rimmed]
    }
}

impl Landscape {
    /// How many blocks beyond a chunk it reads.
    pub fn reach(&self) -> u32 {
        SLOPE_REACH as u32 + self.plan.collapse.unwrap_or(0)
    }

    pub fn new(
        plan: &Arc<LandscapePlan>,
        earthworks: Earthworks,
        seeds: &Seeds,
        cache_size: usize,
    ) -> Self {
        let terrain = Arc::clone(&earthworks.terrain);
        let ([inner, rimmed], fields) = (plan.fields(&terrain.tester), &terrain.tester.fields);
        Self {
            plan: Arc::clone(plan),
            earthworks,
            stream: seeds.stream(STAGE),
            inner: fields.program_given(&inner, &terrain.handed_on),
            rimmed: fields.program(rimmed),
            probing: OnceLock::new(),
            chunks: Cache::new(cache_size),
            collapsed: Cache::new(cache_size),
            terrain,
        }
    }

    /// The terrain that it is made of.
    #[inline]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The chunk at a position, after every processor.
    pub fn chunk(&self, position: [i32; 2]) -> Arc<Chunk> {
        let processed = |at @ [x, z]: [i32; 2]| self.chunks.get(at, || self.process(x, z));
        let collapsed = self.plan.collapse.map(|widest| {
            self.collapsed.get(position, || {
                let mut chunk = Collapse::run(&self.terrain, widest, position, &processed)?;
                self.lower_ground(&mut chunk);
                Some(Arc::new(chunk))
            })
        });
        collapsed.and_then(|chunk| Option::clone(&chunk)).unwrap_or_else(|| processed(position))
    }

    /// Whether a carver may take the ground of any of a box's columns, or the block under it. That
    /// is far quicker to find than their chunks.
    pub fn may_open(&self, bounds: Bounds) -> bool {
        let carvers = self.plan.steps.iter().filter_map(|(_, step)| match step {
            Processor::Carve(carve) => Some(&carve.region.condition),
            _ => None,
        });
        let Tester { fields, tests, level, .. } = &self.terrain.tester;
        let tested = carvers.clone().flat_map(|it| &it.tests).map(|test| tests[test.0]);
        let program = self.probing.get_or_init(|| fields.program(tested));
        let (mut tops, mut columns) =
            (TopReader::new(&self.terrain), Tile::over(bounds).columns(program, *level));
        let grounds = Vec::from_iter(bounds.columns().map(|[x, z]| tops.at(x, z).ground));
        carvers.flat_map(|condition| [(condition, 0), (condition, 1)]).any(|(condition, depth)| {
            let ys = Vec::from_iter(grounds.iter().map(|ground| f64::from(ground - depth)));
            let mut holds = Vec::from_iter(
                grounds.iter().map(|&it| condition.heights(it).contains(&(it - depth))),
            );
            for test in &condition.tests {
                if holds.contains(&true) {
                    let values = columns.sample_each(tests[test.0], &ys);
                    holds.iter_mut().zip(values).for_each(|(holds, &value)| *holds &= value != 0.0);
                }
            }
            holds.contains(&true)
        })
    }

    /// The positions of the chunks in its cache, in any order.
    pub fn cached(&self) -> impl Iterator<Item = [i32; 2]> {
        self.chunks.keys()
    }

    fn process(&self, x: i32, z: i32) -> Chunk {
        let home @ [home_x, home_z] = self.terrain.plan.wrap.home_of_chunk([x, z]);
        if home != [x, z] {
            return Chunk::clone(&self.chunks.get(home, || self.process(home_x, home_z)))
                .moved_to([x, z]);
        }
        let (steps, terrain, stream) = (&self.plan.steps, self.terrain(), self.stream);
        let (bare, tile) = (self.earthworks.surroundings(x, z), Tile::of_chunk(x, z));
        let chunk = bare.middle(terrain);
        if steps.is_empty() || (0..COLUMNS).all(|at| terrain.is_barren(tile.coordinates(at))) {
            return chunk;
        }
        let columns =
            tile.columns_given(&self.inner, terrain.tester.level, &bare.handed_on(terrain, tile));
        let mut job = Job {
            terrain,
            bare: &bare,
            columns,
            rimmed: tile.with_rim().columns(&self.rimmed, terrain.tester.level),
            hollow: vec![Mask::NONE; chunk.blocks.sections().len()],
            chunk,
        };
        for (id, step) in steps {
            match step {
                Processor::Surface(step) => step.run(&mut job, stream.named(id)),
                Processor::Replace(step) => step.run(&mut job, stream.named(id)),
                Processor::Carve(step) => step.run(&mut job, stream.named(id)),
                Processor::Fluid(step) => step.run(&mut job),
            }
        }
        self.lower_ground(&mut job.chunk);
        terrain.sweep(&mut job.chunk);
        job.chunk
    }

    /// Gives an overview's columns the top blocks that the surface rules would.
    pub(crate) fn cover(&self, tile: Tile, view: &mut TopView) {
        let slopes = tile.slopes(|column| view.columns[column].ground);
        for (_, step) in &self.plan.steps {
            if let Processor::Surface(surface) = step {
                surface.cover(&self.terrain, tile, view, &slopes);
            }
        }
    }

    /// The blocks that the surface rules would give the ground of an overview's columns.
    pub(crate) fn beds(&self, tile: Tile, view: &TopView, slopes: &[f32]) -> Vec<BlockId> {
        let base = &self.terrain.plan.base;
        let mut beds = Vec::from_iter(view.columns.iter().map(|top| base.solid_at(top.ground)));
        for (_, step) in
            self.plan.steps.iter().filter(|_| view.columns.iter().any(|it| it.water > it.ground))
        {
            if let Processor::Surface(surface) = step {
                surface.cover_beds(&self.terrain, tile, (view, slopes), &mut beds);
            }
        }
        beds
    }

    /// Finds the ground and the water again where a cave has opened to the sky.
    fn lower_ground(&self, chunk: &mut Chunk) {
        for column in 0..COLUMNS {
            let class = |y| chunk.blocks.get(column, y).map(|block| self.terrain.class(block));
            let (mut ground, mut pool) = (chunk.ground[column], None);
            while class(ground).is_some_and(|class| class != Class::Solid) {
                pool = pool.or((class(ground) == Some(Class::Fluid)).then_some(ground));
                ground -= 1;
            }
            if ground != chunk.ground[column] {
                (chunk.ground[column], chunk.water[column]) = (ground, pool.unwrap_or(ground));
            }
        }
    }
}
