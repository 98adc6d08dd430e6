//! The settings of rivers and their lakes.

use mapwright_core::{Problem, key};
use mapwright_expr::Formula;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Rivers that run downhill to the sea or a lake. Expressions can read five values. `rivers.ground`
/// is `land` with the valleys, banks and beds. `rivers.valley` is 1 on a valley's floor or a lake's
/// shore, and falls to 0 at the top of its side. `rivers.distance` is the blocks to the nearest
/// river's edge: negative in the river, and at most 16. `rivers.depth` is the depth of a river and
/// `rivers.lake` that of a lake, or else 0.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RiverSettings {
    /// Whether there are any rivers or lakes. Without them `rivers.ground` is `land`.
    pub enabled: bool,
    /// The height of the land before rivers cut it. It may not change with y. Build the density on
    /// `rivers.ground`, which is this height with the valleys and the beds. If the density does not
    /// use it, or lifts the ground more than 4 blocks above it, the rivers cut the density's own
    /// surface instead, which is slower.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub land: Option<Formula>,
    /// How much water each place gives, from 0 to 16. It may not change with y.
    pub rain: Formula,
    /// The block of still water. Its class is `fluid`.
    pub fluid: String,
    /// The block at rapids and falls. Its class is `fluid`, and its state `flowing` is `true`.
    pub flowing: String,
    /// How dense the streams are. At 1, with a `rain` of 1, one rises wherever 40,000 columns
    /// drain together; twice the frequency needs a quarter of that. At 0 there are none.
    #[schemars(range(min = 0, max = 4))]
    pub frequency: f64,
    /// How fast rivers widen and deepen with their flow.
    #[schemars(range(min = 0, max = 8))]
    pub size: f64,
    /// The width in blocks at which a river stops growing. Its mouth may be wider.
    #[schemars(range(min = 2, max = 64))]
    pub widest: f64,
    /// How far rivers swing from side to side on level land.
    #[schemars(range(min = 0, max = 1.5))]
    pub meander: f64,
    /// How far valleys spread, up to 160 blocks on each side, or 120 with erosion.
    #[schemars(range(min = 0.1, max = 4))]
    pub valley_width: f64,
    /// How many blocks a river lies under the land, at the height of the sea.
    #[schemars(range(min = 1, max = 32))]
    pub valley_depth: f64,
    /// How much deeper it lies for each block that the land is above the sea.
    #[schemars(range(min = 0, max = 0.5))]
    pub incision: f64,
    /// The blocks between the places at which the land is sampled. Raise it for larger landforms.
    /// With erosion, it is the distance between the smallest gullies.
    #[schemars(range(min = 16, max = 128))]
    pub spacing: u32,
    /// How many times a basin without a way to the sea joins the one over its lowest pass. More
    /// give longer rivers and fewer that end in a lake, and make the first chunk slower.
    #[schemars(range(min = 1, max = 6))]
    pub basin_rounds: u32,
    /// The lakes that gather in hollows.
    pub lakes: RiverLakeSettings,
    /// Cuts the whole land into branching valleys and ridges. Without this table only rivers cut it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub erosion: Option<ErosionSettings>,
}

/// Valleys wherever water gathers. Expressions can read five values, which are 0 without erosion.
/// `rivers.cut` is the blocks that erosion took from `land`. `rivers.flow` is the number of
/// columns, weighted by rain, that drain through the gully which cut this place. `rivers.wetness`
/// goes from 0 on dry ridges toward 1 on the floor of a large, level valley. `rivers.slope` is the
/// rise for each block across, over about one `spacing`; biomes can read it. `rivers.sediment` goes
/// from 0 to 1 where a stream is large and slow enough to drop what it carries, and is 1 on fans
/// and deltas.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ErosionSettings {
    /// How deeply the water cuts, from 0 to 4. At 0 the land stays as it is. It may not change with y.
    pub strength: Formula,
    /// How hard the rock is, from 0.5 to 8. Above 1 only larger streams cut it, into gorges with
    /// steep walls. It may not change with y.
    pub hardness: Formula,
    /// The share of the steep reaches of rivers that gather their drop in a waterfall.
    #[schemars(range(min = 0, max = 1))]
    pub falls: f64,
    /// The share of the mouths of rivers that have a delta, and of steep gullies that end in a fan.
    #[schemars(range(min = 0, max = 1))]
    pub deposits: f64,
}

impl Default for ErosionSettings {
    fn default() -> Self {
        Self { strength: "1".into(), hardness: "1".into(), falls: 0.7, deposits: 0.8 }
    }
}

/// The lakes that gather in hollows.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RiverLakeSettings {
    /// The share of hollows that hold a lake. A river drains the others through a gorge.
    #[schemars(range(min = 0, max = 1))]
    pub frequency: f64,
    /// How full a hollow gets, from its floor at 0 to its outlet at 1.
    #[schemars(range(min = 0, max = 1))]
    pub size: f64,
    /// The greatest depth of water, in blocks.
    #[schemars(range(min = 2, max = 64))]
    pub deepest: u32,
    /// A hollow that would need a deeper gorge than this, in blocks, holds a lake in any case.
    #[schemars(range(min = 0, max = 4096))]
    pub deepest_gorge: f64,
}

impl Default for RiverSettings {
    fn default() -> Self {
        Self {
            enabled: true,
            land: None,
            rain: "1".into(),
            fluid: String::new(),
            flowing: String::new(),
            frequency: 1.0,
            size: 1.0,
            widest: 36.0,
            meander: 1.0,
            valley_width: 1.0,
            valley_depth: 2.0,
            incision: 0.12,
            spacing: 32,
            basin_rounds: 4,
            lakes: RiverLakeSettings::default(),
            erosion: None,
        }
    }
}

impl Default for RiverLakeSettings {
    fn default() -> Self {
        Self { frequency: 0.7, size: 0.7, deepest: 20, deepest_gorge: 36.0 }
    }
}

impl RiverSettings {
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        let (lakes, erosion) = (&self.lakes, self.erosion.clone().unwrap_or_default());
        let ranges = [
            (key!["rivers", "frequency"], self.frequency, 0.0..=4.0),
            (key!["rivers", "size"], self.size, 0.0..=8.0),
            (key!["rivers", "widest"], self.widest, 2.0..=64.0),
            (key!["rivers", "meander"], self.meander, 0.0..=1.5),
            (key!["rivers", "valley_width"], self.valley_width, 0.1..=4.0),
            (key!["rivers", "valley_depth"], self.valley_depth, 1.0..=32.0),
            (key!["rivers", "incision"], self.incision, 0.0..=0.5),
            (key!["rivers", "spacing"], self.spacing.into(), 16.0..=128.0),
            (key!["rivers", "basin_rounds"], self.basin_rounds.into(), 1.0..=6.0),
            (key!["rivers", "lakes", "frequency"], lakes.frequency, 0.0..=1.0),
            (key!["rivers", "lakes", "size"], lakes.size, 0.0..=1.0),
            (key!["rivers", "lakes", "deepest"], lakes.deepest.into(), 2.0..=64.0),
            (key!["rivers", "lakes", "deepest_gorge"], lakes.deepest_gorge, 0.0..=4096.0),
            (key!["rivers", "erosion", "falls"], erosion.falls, 0.0..=1.0),
            (key!["rivers", "erosion", "deposits"], erosion.deposits, 0.0..=1.0),
        ];
        ranges
            .into_iter()
            .try_for_each(|(key, value, range)| Problem::unless_within(key, value, range))
    }
}
