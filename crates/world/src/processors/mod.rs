//! Processors turn a *bare* chunk, of solid, sea and air, into a landscape.
//!
//! They run in order and write only their own chunk. Of other chunks they read only bare blocks,
//! which is enough to keep every fluid in its place: see [`carve`] and [`fluid`].

mod carve;
mod fluid;
mod mask;
mod region;
mod replace;
mod surface;

use mapwright_core::{Problem, key};
use mapwright_field::{Columns, Field, Fields, Program};
use mapwright_recipe::{Typed, ordered};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::area::Tile;
use crate::bare::Surroundings;
use crate::chunk::COLUMNS;
use crate::recipe::check_id;
use crate::survey::Survey;
use crate::{Chunk, Class, Context, World};
use carve::{Carve, CarveSettings};
use fluid::{Fluid, FluidSettings};
use mask::Mask;
use replace::{Replace, ReplaceSettings};
use surface::{Surface, SurfaceSettings};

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
    /// Hollows out caves and ravines.
    Carve(CarveSettings),
    /// Floods what has been carved: aquifers and lava.
    Fluid(FluidSettings),
}

impl ProcessorSettings {
    fn order(&self) -> i32 {
        match self {
            Self::Surface(settings) => settings.order,
            Self::Replace(settings) => settings.order,
            Self::Carve(settings) => settings.order,
            Self::Fluid(settings) => settings.order,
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

/// A recipe's processors by id, in the order in which they run.
#[derive(Debug)]
pub(crate) struct Processors(Vec<(String, Processor)>);

/// The processors' fields, with a seed.
#[derive(Debug)]
pub(crate) struct Programs {
    /// For a chunk's own columns.
    inner: Program,
    /// The fields whose values `inner` takes from the bare chunk.
    pub given: Vec<Field>,
    /// For a chunk's columns and one more on each side.
    rimmed: Program,
}

/// One chunk under way.
struct Job<'a> {
    world: &'a World,
    chunk: Chunk,
    bare: &'a Surroundings,
    columns: Columns<'a>,
    rimmed: Columns<'a>,
    /// For each section, the cells that carvers have opened and nothing has filled again.
    hollow: Vec<Mask>,
}

impl Processors {
    pub fn new(context: &mut Context) -> Result<Self, Problem> {
        let (mut steps, mut flooded) = (Vec::new(), None);
        for (id, Typed(settings)) in
            ordered(&context.recipe.processors, |settings| settings.order())
        {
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
                (ProcessorSettings::Fluid(own), _) => {
                    flooded = Some(id);
                    Processor::Fluid(Fluid::new(own, &key, context)?)
                }
            };
            steps.push((id.clone(), step));
        }
        Ok(Self(steps))
    }

    /// The same, or none.
    pub fn only_if(mut self, enabled: bool) -> Self {
        self.0.retain(|_| enabled);
        self
    }

    /// `tests` are the plan's, and `earlier` the fields that a bare chunk reads.
    pub fn programs(&self, fields: &Fields, tests: &[Field], earlier: &[Field]) -> Programs {
        let (mut inner, mut rimmed) = (Vec::new(), Vec::new());
        for (_, step) in &self.0 {
            match step {
                Processor::Surface(_) => {}
                Processor::Replace(step) => inner.extend(step.region.fields(fields, tests)),
                Processor::Carve(step) => inner.extend(step.region.fields(fields, tests)),
                Processor::Fluid(step) => rimmed.extend([step.level, step.floor]),
            }
        }
        let given = fields.shared(earlier, &inner);
        Programs {
            inner: fields.program_given(&inner, &given),
            rimmed: fields.program(rimmed),
            given,
        }
    }
}

impl World {
    /// Runs every processor on the bare chunk at `x`, `z`.
    pub(crate) fn process(&self, x: i32, z: i32) -> Chunk {
        let (steps, programs) = (&self.plan.processors.0, &self.processor_programs);
        let (bare, tile) = (self.surroundings(x, z), Tile::of_chunk(x, z));
        let chunk = bare.middle(self);
        if steps.is_empty() || (0..COLUMNS).all(|column| self.is_barren(tile.coordinates(column))) {
            return chunk;
        }
        let mut job = Job {
            world: self,
            bare: &bare,
            columns: tile.columns_given(&programs.inner, self.level, bare.handed_on()),
            rimmed: tile.with_rim().columns(&programs.rimmed, self.level),
            hollow: vec![Mask::NONE; chunk.blocks.sections().len()],
            chunk,
        };
        let stream = self.stream(STAGE);
        for (id, step) in steps {
            match step {
                Processor::Surface(step) => step.run(&mut job, stream.named(id)),
                Processor::Replace(step) => step.run(&mut job, stream.named(id)),
                Processor::Carve(step) => step.run(&mut job, stream.named(id)),
                Processor::Fluid(step) => step.run(&mut job),
            }
        }
        self.lower_ground(&mut job.chunk);
        self.plan.border.iter().for_each(|border| border.sweep(&mut job.chunk));
        job.chunk
    }

    /// Gives an overview's columns the top blocks that the surface rules would.
    pub(crate) fn cover(&self, tile: Tile, survey: &mut Survey) {
        let slopes = tile.slopes(&survey.columns);
        for (_, step) in &self.plan.processors.0 {
            if let Processor::Surface(surface) = step {
                surface.cover(self, tile, survey, &slopes);
            }
        }
    }

    /// Finds the ground and the water again where a cave has opened to the sky.
    fn lower_ground(&self, chunk: &mut Chunk) {
        for column in 0..COLUMNS {
            let class = |y| chunk.blocks.get(column, y).map(|block| self.plan.blocks[block].class);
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
