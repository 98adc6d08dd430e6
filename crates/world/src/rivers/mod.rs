//! Rivers that branch, widen and run downhill, in a world without edges.
//!
//! The land is divided into finite `basins`, whatever the order in which they are asked for. For
//! each, `drainage` finds the way of the water, `levels` its height and its lakes, and `courses`
//! its winding lines. `section` then works out what they make of any column.
//!
//! Fields read that as an overlay. So valleys are a part of the density, and biomes, caves and
//! features follow them like any other parameter. `pour` adds the water.

mod basins;
mod courses;
mod curve;
mod district;
mod drainage;
mod land;
mod levels;
mod links;
mod network;
mod pour;
mod section;
mod settings;

use std::sync::Arc;

use mapwright_core::{Problem, Seeds, key};
use mapwright_expr::{Formula, Type};
use mapwright_field::{Field, Fields, Program, Sources};
use mapwright_map::Map;

use crate::plan::USUAL_CACHE_SIZE;
use crate::stamp::Bounds;
use crate::{Area, BlockId, Blocks, Class, Recipe, World};
use land::Land;
pub(crate) use network::Network;
use section::Reading;
pub use settings::RiverSettings;

/// The stage's name in `[seeds]`. It moves the courses within the same land.
pub(crate) const STAGE: &str = "rivers";

/// The readings that expressions can use.
const NAMES: [(&str, Reading); 5] = [
    ("rivers.ground", Reading::Ground),
    ("rivers.valley", Reading::Valley),
    ("rivers.distance", Reading::Distance),
    ("rivers.depth", Reading::Depth),
    ("rivers.lake", Reading::Lake),
];

/// A map whose cells are more than this many nodes across leaves rivers out. Each cell would hide
/// them, and finding them would take far longer than the rest of the map.
const MOST_NODES_A_CELL: u32 = 2;

/// A recipe's rivers, checked and compiled.
#[derive(Debug)]
pub(crate) struct Rivers {
    settings: RiverSettings,
    land: Field,
    rain: Field,
    /// The ground, the level and the spill of each column.
    shape: [Field; 3],
    bottom: i32,
    top: i32,
    datum: i32,
    /// The columns within the border, if there is one.
    inside: Option<Bounds>,
    sea: Option<i32>,
    solid: BlockId,
    air: BlockId,
    fluid: BlockId,
    flowing: BlockId,
}

impl Rivers {
    /// Lets expressions read the rivers.
    pub fn declare(recipe: &Recipe, sources: &mut Sources) -> Result<(), Problem> {
        let Some(settings) = &recipe.rivers else { return Ok(()) };
        let land = land_of(settings)?;
        NAMES.into_iter().try_for_each(|(name, reading)| {
            sources.channel(name, reading as usize, land, key!["rivers", "land"])
        })
    }

    pub fn new(
        recipe: &Recipe,
        blocks: &Blocks,
        fields: &mut Fields,
    ) -> Result<Option<Self>, Problem> {
        let Some(settings) = &recipe.rivers else { return Ok(None) };
        settings.validate()?;
        if recipe.top == recipe.bottom {
            let problem =
                Problem::new(key!["rivers"], "one layer has no room for a river and its bed");
            return Err(problem.help("raise `top`, or remove `rivers`"));
        }
        let land = flat(fields, land_of(settings)?, "land")?;
        let shape = [Reading::Ground, Reading::Level, Reading::Spill];
        let flowing = fluid(blocks, &settings.flowing, "flowing")?;
        if !blocks[flowing].entry.flag("flowing") {
            let message = format!("`{}` is not in the state `flowing=true`", settings.flowing);
            let help = "give the block `states = { flowing = [\"true\"] }`";
            return Err(Problem::new(key!["rivers", "flowing"], message).help(help));
        }
        Ok(Some(Self {
            settings: settings.clone(),
            land,
            rain: flat(fields, &settings.rain, "rain")?,
            shape: shape.map(|reading| fields.channel(reading as usize, land)),
            bottom: recipe.bottom,
            top: recipe.top,
            datum: recipe.sea_level,
            inside: recipe.border.as_ref().map(|border| border.inside()),
            sea: recipe.base.sea.as_ref().map(|_| recipe.sea_level),
            solid: blocks.find(&recipe.base.solid, &key!["base", "solid"])?,
            air: blocks.find(&recipe.base.air, &key!["base", "air"])?,
            fluid: fluid(blocks, &settings.fluid, "fluid")?,
            flowing,
        }))
    }

    /// The fields that say where the water is.
    pub fn fields(&self) -> [Field; 3] {
        self.shape
    }

    /// The fields as they are far from any river.
    fn without(fields: &Fields) -> Fields {
        fields.with_overlay(Arc::new(network::Dry))
    }

    /// Gives the fields of one seed their rivers, if the recipe has any.
    pub fn seeded(
        rivers: Option<&Self>,
        fields: Fields,
        seeds: &Seeds,
    ) -> (Fields, Option<Arc<Network>>) {
        let Some(rivers) = rivers else { return (fields, None) };
        let dry = Self::without(&fields);
        if !rivers.settings.enabled {
            return (dry, None);
        }
        let network = Arc::new(Network::new(Land::new(rivers, &dry, seeds.stream(STAGE))));
        network.set_cache_size(USUAL_CACHE_SIZE);
        (fields.with_overlay(network.clone()), Some(network))
    }

    /// Whether a map with this many blocks along a cell has rivers.
    fn show_at(&self, scale: u32) -> bool {
        scale <= MOST_NODES_A_CELL * self.settings.spacing
    }
}

impl World {
    /// The program for columns that lie this many blocks apart.
    pub(crate) fn program_at(&self, scale: u32) -> &Program {
        if self.plan.rivers.as_ref().is_none_or(|rivers| rivers.show_at(scale)) {
            return &self.program;
        }
        self.coarse_program.get_or_init(|| self.fields_at(scale).program(self.plan.fields_read()))
    }

    /// The fields for columns that lie this many blocks apart.
    pub(crate) fn fields_at(&self, scale: u32) -> Fields {
        match self.plan.rivers.as_ref().is_none_or(|rivers| rivers.show_at(scale)) {
            true => self.fields.clone(),
            false => Rivers::without(&self.fields),
        }
    }

    /// Gives the map of an area the links and markers of its rivers.
    pub(crate) fn show_rivers(&self, area: &Area, map: &mut Map) {
        if self.plan.rivers.as_ref().is_some_and(|rivers| rivers.show_at(area.scale)) {
            self.rivers.iter().for_each(|network| network.show(area, map));
        }
    }
}

fn land_of(settings: &RiverSettings) -> Result<&Formula, Problem> {
    settings.land.as_ref().ok_or_else(|| {
        Problem::new(key!["rivers"], "rivers need `land`, the height of the land that they cut")
            .help("add one such as `land = \"70 + 30 * hills\"`, and use `rivers.ground` in the density")
    })
}

fn flat(fields: &mut Fields, formula: &Formula, name: &str) -> Result<Field, Problem> {
    let field = fields.add(formula, &Type::Number, &key!["rivers", name])?;
    if fields.is_flat(field) {
        return Ok(field);
    }
    let problem = Problem::new(key!["rivers", name], format!("`rivers.{name}` changes with y"));
    Err(problem.help("use parameters of x and z alone, or fix the height with `at_y`"))
}

fn fluid(blocks: &Blocks, block: &str, name: &str) -> Result<BlockId, Problem> {
    if block.is_empty() {
        let problem = Problem::new(key!["rivers", name], format!("`rivers.{name}` names no block"));
        return Err(problem.help("define a fluid under `[blocks]` and give its id here"));
    }
    blocks.find_of_class(block, Class::Fluid, &key!["rivers", name])
}
