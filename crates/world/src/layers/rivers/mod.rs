//! Rivers that branch, widen and run downhill, in a world without edges.
//!
//! The land is divided into finite `basins`, whatever the order in which they are asked for. For
//! each, `drainage` finds the way of the water, `erosion` the valleys that it cuts, `levels` its
//! height and its lakes, and `courses` its winding lines. `falls` and `deposits` add to those.
//! `columns` then works out what they make of any column.
//!
//! Fields read that as an overlay. So valleys are a part of the density, and biomes, caves and
//! features follow them like any other parameter. `pour` adds the water.

mod basins;
mod columns;
mod courses;
mod currents;
mod curve;
mod deposits;
mod district;
mod drainage;
mod erosion;
mod falls;
mod follow;
mod land;
mod levels;
mod links;
mod network;
mod positions;
mod pour;
mod readings;
mod settings;

use std::ops::Range;
use std::sync::Arc;

use mapwright_core::{Canceled, Problem, Run, Seeds, key};
use mapwright_expr::Formula;
use mapwright_field::{Field, Fields, Sources};
use mapwright_map::Map;

pub(crate) use follow::follow_density;
use land::Land;
use network::Network;
use readings::Reading;
use settings::ErosionSettings;
pub use settings::RiverSettings;

use crate::compile::{CommonSettings, flat};
use crate::model::{Area, BlockId, Blocks, Bounds, Class, Wrap, refusal};

/// The stage's name in `[seeds]`. It moves the courses within the same land.
pub(crate) const STAGE: &str = "rivers";

/// The readings that expressions can use.
const NAMES: [(&str, Reading); 10] = [
    ("rivers.ground", Reading::Ground),
    ("rivers.valley", Reading::Valley),
    ("rivers.distance", Reading::Distance),
    ("rivers.depth", Reading::Depth),
    ("rivers.lake", Reading::Lake),
    ("rivers.cut", Reading::Cut),
    ("rivers.flow", Reading::Flow),
    ("rivers.wetness", Reading::Wetness),
    ("rivers.slope", Reading::Slope),
    ("rivers.sediment", Reading::Sediment),
];

/// The most columns that one map may span. However few it shows, it needs every river among them.
const MOST_SPANNED: i64 = 1 << 37;

/// A recipe's rivers, checked and compiled.
#[derive(Debug)]
pub(crate) struct RiverPlan {
    settings: RiverSettings,
    land: Field,
    /// Whether that is the surface of the density, and not the setting.
    pub follows_density: bool,
    rain: Field,
    /// The strength of any erosion, and the hardness of the rock.
    erosion: Option<[Field; 2]>,
    /// The ground, the level and the spill of each column.
    pub shape: [Field; 3],
    /// The blocks to the nearest river.
    pub distance: Field,
    bottom: i32,
    top: i32,
    datum: i32,
    /// The columns within the border, if there is one.
    inside: Option<Bounds>,
    wrap: Wrap,
    sea: Option<i32>,
    solid: BlockId,
    air: BlockId,
    fluid: BlockId,
    flowing: BlockId,
}

impl RiverSettings {
    /// The side of the largest squares that rivers are found in.
    pub(crate) fn square(&self) -> u32 {
        self.spacing * (land::CELL * basins::PATCH) as u32
    }
}

impl RiverPlan {
    /// Lets expressions read the rivers.
    pub fn declare(settings: &RiverSettings, sources: &mut Sources) -> Result<(), Problem> {
        let land = land_of(settings)?;
        NAMES.into_iter().try_for_each(|(name, reading)| {
            sources.channel(name, reading as usize, land, key!["rivers", "land"])
        })
    }

    /// `found` is the land that [`follow_density`] gave, and `inside` what lies within the border.
    pub fn new(
        settings: &RiverSettings,
        found: Option<Field>,
        inside: Option<Bounds>,
        common: &CommonSettings,
        blocks: &Blocks,
        fields: &mut Fields,
    ) -> Result<Self, Problem> {
        settings.validate()?;
        if common.top == common.bottom {
            let problem =
                Problem::new(key!["rivers"], "one layer has no room for a river and its bed");
            return Err(problem.help("raise `top`, or remove `rivers`"));
        }
        let land = found.unwrap_or(flat(fields, land_of(settings)?, key!["rivers", "land"])?);
        let shape = [Reading::Ground, Reading::Level, Reading::Spill];
        let flowing = fluid(blocks, &settings.flowing, "flowing")?;
        if !blocks[flowing].entry.flag("flowing") {
            let message = format!("`{}` is not in the state `flowing=true`", settings.flowing);
            let help = "give the block `states = { flowing = [\"true\"] }`";
            return Err(Problem::new(key!["rivers", "flowing"], message).help(help));
        }
        Ok(Self {
            settings: settings.clone(),
            land,
            follows_density: found.is_some(),
            rain: flat(fields, &settings.rain, key!["rivers", "rain"])?,
            erosion: settings.erosion.as_ref().map(|own| erosion_of(own, fields)).transpose()?,
            shape: shape.map(|reading| fields.channel(reading as usize, land)),
            distance: fields.channel(Reading::Distance as usize, land),
            bottom: common.bottom,
            top: common.top,
            datum: common.sea_level,
            inside,
            wrap: common.wrap,
            sea: common.base.sea.as_ref().map(|_| common.sea_level),
            solid: blocks.find(&common.base.solid, &key!["base", "solid"])?,
            air: blocks.find(&common.base.air, &key!["base", "air"])?,
            fluid: fluid(blocks, &settings.fluid, "fluid")?,
            flowing,
        })
    }
}

/// The rivers of one seed. They read no layer, only the fields that their settings name.
#[derive(Debug)]
pub(crate) struct Rivers {
    pub plan: Arc<RiverPlan>,
    /// None where the recipe has switched them off.
    network: Option<Arc<Network>>,
}

impl Rivers {
    pub fn new(plan: &Arc<RiverPlan>, fields: &Fields, seeds: &Seeds, cache_size: usize) -> Self {
        let land = || Land::new(plan, &Self::taken_from(fields), seeds.stream(STAGE));
        let network = plan.settings.enabled.then(|| Arc::new(Network::new(land(), cache_size)));
        Self { plan: Arc::clone(plan), network }
    }

    /// How many blocks beyond its basin a river may shape the land.
    pub fn reach(&self) -> u32 {
        self.network.as_ref().map_or(0, |network| network.reach() as u32)
    }

    /// The fields with these rivers in them.
    pub fn added_to(&self, fields: &Fields) -> Fields {
        match &self.network {
            Some(network) => fields.with_overlay(network.clone()),
            None => Self::taken_from(fields),
        }
    }

    /// The fields as they are far from any river.
    fn taken_from(fields: &Fields) -> Fields {
        fields.with_overlay(Arc::new(network::Dry))
    }

    /// Refuses an area whose rivers would take hours to find.
    pub fn admit(&self, area: &Area) -> Result<(), Problem> {
        if self.network.is_none() || area.columns() <= MOST_SPANNED {
            return Ok(());
        }
        let message = format!(
            "the area spans {} columns, and rivers are traced over at most {MOST_SPANNED}",
            area.columns()
        );
        Err(refusal(message, "choose a smaller area, or set `rivers.enabled = false`"))
    }

    /// Whether a field changes at the edge of a river or a lake, however narrow.
    pub fn marks_water(field: Field, fields: &Fields) -> bool {
        let wet = [Reading::Distance, Reading::Depth, Reading::Lake];
        let read = fields.channels_in(field);
        wet.into_iter().any(|reading| read.contains(&(reading as usize)))
    }

    /// Whether a box may hold a river or a lake.
    pub fn may_wet(&self, bounds: Bounds) -> bool {
        self.network.as_ref().is_some_and(|network| network.may_wet(bounds))
    }

    /// For each column of a chunk, the level of any river there and its direction as east and south.
    pub fn currents(&self, chunk: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>> {
        self.network.as_ref().map(|network| network.currents(chunk)).unwrap_or_default()
    }

    /// Gives the map of an area the links and markers of the rivers in some of its rows.
    pub fn show(
        &self,
        area: &Area,
        rows: Range<u32>,
        map: &mut Map,
        run: &Run,
    ) -> Result<(), Canceled> {
        self.network.as_ref().map_or(Ok(()), |network| network.show(area, rows, map, run))
    }
}

fn land_of(settings: &RiverSettings) -> Result<&Formula, Problem> {
    settings.land.as_ref().ok_or_else(|| {
        Problem::new(key!["rivers"], "rivers need `land`, the height of the land that they cut")
            .help("add one such as `land = \"70 + 30 * hills\"`, and use `rivers.ground` in the density")
    })
}

fn erosion_of(settings: &ErosionSettings, fields: &mut Fields) -> Result<[Field; 2], Problem> {
    let mut field = |formula, name: &str| flat(fields, formula, key!["rivers", "erosion", name]);
    Ok([field(&settings.strength, "strength")?, field(&settings.hardness, "hardness")?])
}

fn fluid(blocks: &Blocks, block: &str, name: &str) -> Result<BlockId, Problem> {
    if block.is_empty() {
        let problem = Problem::new(key!["rivers", name], format!("`rivers.{name}` names no block"));
        return Err(problem.help("define a fluid under `[blocks]` and give its id here"));
    }
    blocks.find_of_class(block, Class::Fluid, &key!["rivers", name])
}
