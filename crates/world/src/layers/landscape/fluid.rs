//! Floods carved caves.
//!
//! Two flat fields give each column a *wet* band of heights. A carved block in the band becomes
//! fluid. A carved block outside it, with the band beside or above it, becomes a barrier, and so
//! does one in the band that has bare air beside or below it. Each block decides from fields and
//! bare blocks alone, so the walls close across chunk borders.

use mapwright_core::{KeyPath, Problem};
use mapwright_expr::{Formula, Type};
use mapwright_field::Field;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Job;
use crate::compile::Context;
use crate::layers::terrain::SIDES;
use crate::model::{BlockId, COLUMNS, Class, SIDE};

/// The columns along a side of a chunk with its rim.
const RIMMED: usize = SIDE + 2;

/// Floods carved caves from `floor` up to `level`, and walls the fluid in.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FluidSettings {
    /// Processors run from the lowest order up, and then by id. Fluids come after carvers.
    #[serde(default)]
    pub order: i32,
    /// The fluid.
    pub block: String,
    /// The solid block that holds it in where a cave would let it out.
    pub barrier: String,
    /// The y of the fluid's top in each column: a number, or an expression that ignores y. Keep
    /// it the same over wide areas, since each step in it is a wall.
    pub level: Formula,
    /// The y of its lowest blocks, likewise. Where this is above `level` there is none.
    #[serde(default = "lowest")]
    pub floor: Formula,
}

fn lowest() -> Formula {
    "bottom".into()
}

#[derive(Debug)]
pub(super) struct Fluid {
    pub level: Field,
    pub floor: Field,
    block: BlockId,
    barrier: BlockId,
}

impl Fluid {
    pub fn new(
        settings: &FluidSettings,
        key: &KeyPath,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let mut flat = |name: &str, formula| {
            let field = context.fields.add(formula, &Type::Number, &key.join(name))?;
            if context.fields.is_flat(field) {
                return Ok(field);
            }
            let problem =
                Problem::new(key.join(name), format!("a fluid's `{name}` cannot change with y"));
            Err(problem.help("use only x, z and parameters that ignore y, or `at_y`"))
        };
        let (level, floor) = (flat("level", &settings.level)?, flat("floor", &settings.floor)?);
        let block =
            context.blocks.find_of_class(&settings.block, Class::Fluid, &key.join("block"))?;
        let barrier =
            context.blocks.find_of_class(&settings.barrier, Class::Solid, &key.join("barrier"))?;
        Ok(Self { level, floor, block, barrier })
    }

    pub fn run(&self, job: &mut Job) {
        let lowest = job.rimmed.bounds(self.floor, 0.0, 0.0).low - 1.0;
        let highest = job.rimmed.bounds(self.level, 0.0, 0.0).high;
        let floors = job.rimmed.sample(self.floor, &[0.0]).to_vec();
        let levels = job.rimmed.sample(self.level, &[0.0]);
        let wet = |at: usize, y: i32| floors[at] <= y.into() && levels[at] >= y.into();
        for (index, low) in job.terrain.heights().step_by(SIDE).enumerate() {
            if f64::from(low) > highest || f64::from(low + SIDE as i32) <= lowest {
                continue;
            }
            let section = job.chunk.blocks.section_mut(index);
            job.hollow[index].retain(|cell| {
                let (column, y) = (cell % COLUMNS, low + (cell / COLUMNS) as i32);
                let at = (column / SIDE + 1) * RIMMED + column % SIDE + 1;
                let beside = |[east, south]: [i32; 2]| {
                    wet(at.wrapping_add_signed((south * RIMMED as i32 + east) as isize), y)
                };
                let block = if !wet(at, y) {
                    (wet(at, y + 1) || SIDES.into_iter().any(beside)).then_some(self.barrier)
                } else if job.bare.touches(job.terrain.blocks(), Class::Air, column, y, -1) {
                    Some(self.barrier)
                } else {
                    Some(self.block)
                };
                block.map(|block| section.set(cell, block)).is_none()
            });
        }
    }
}
