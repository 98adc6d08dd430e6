//! The promises that a recipe states: limits on what is measured in its maps.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::{Formula, Type};
use mapwright_field::{Access, Fields};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::compile::{CommonSettings, members, parameters};
use crate::model::check_id;

/// The metrics that do not depend on a recipe's ids.
const METRICS: &[&str] = &[
    "land_share",
    "widest_land",
    "lowest_ground",
    "highest_ground",
    "mean_ground",
    "mean_slope",
    "biomes",
    "biome_likeness",
    "terrains",
    "river_length",
    "widest_river",
    "river_flow_to_sea",
    "river_flow_to_lakes",
    "road_length",
    "trees",
    "creatures",
];

/// A limit on one figure of every map. It gives one of `metric`, `biomes` and `terrains`.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "WorldPromise")]
pub struct PromiseSettings {
    /// A metric that `check` reports, such as `highest_ground`. Among the others are `land_share`,
    /// `mean_slope`, `widest_land` (the most blocks that one piece of dry land spans along x or z)
    /// and `biome_likeness` (the share of the pairs of cells 1,024 blocks apart that have the same
    /// biome). A map that lacks the metric is an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metric: Option<String>,
    /// The figure is the share of the map that has one of these biomes at its ground.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub biomes: Option<Vec<String>>,
    /// The figure is the share of the map that has one of these terrains.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrains: Option<Vec<String>>,
    /// The least that it may be: a number, or an expression of options and plain definitions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<Formula>,
    /// The most that it may be, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<Formula>,
    /// It is judged only on maps that span this many blocks each way, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_side: Option<Formula>,
    /// It is judged only on maps whose cells are at most this many blocks across, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_scale: Option<Formula>,
}

/// A stated promise, checked and with its limits worked out.
pub(crate) struct Limit<'a> {
    pub id: &'a str,
    /// What is measured, in words.
    pub subject: String,
    /// The metrics whose sum is the figure.
    pub metrics: Vec<String>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub min_side: Option<f64>,
    pub max_scale: Option<f64>,
}

/// A recipe's promises, by id. `structures` are the ids of its structures.
pub(crate) fn limits<'a>(
    promises: &'a BTreeMap<String, PromiseSettings>,
    structures: &[&String],
    common: &CommonSettings,
) -> Result<Vec<Limit<'a>>, Problem> {
    if promises.is_empty() {
        return Ok(Vec::new());
    }
    let (mut constants, mut limits) = (constants(common)?, Vec::new());
    for (id, settings) in promises {
        let key = key!["promises", id];
        check_id(id, &key)?;
        let mut number = |name: &str, formula: &Option<Formula>| {
            let Some(formula) = formula else { return Ok(None) };
            let field = constants.add(formula, &Type::Number, &key.join(name))?;
            Ok::<_, Problem>(Some(constants.at(field, [0.0; 3])))
        };
        let (min, max) = (number("min", &settings.min)?, number("max", &settings.max)?);
        let min_side = number("min_side", &settings.min_side)?;
        let max_scale = number("max_scale", &settings.max_scale)?;
        if min.or(max).is_none() || min.zip(max).is_some_and(|(min, max)| min > max) {
            return Err(Problem::new(key, "a promise needs a limit that a map can keep")
                .help("give `min`, `max` or both, with `min` the lesser"));
        }
        let (subject, metrics) = figure(settings, structures, common, key)?;
        limits.push(Limit { id, subject, metrics, min, max, min_side, max_scale });
    }
    Ok(limits)
}

/// The names that are the same everywhere.
fn constants(common: &CommonSettings) -> Result<Fields, Problem> {
    let mut sources = parameters::heights(common);
    for (name, formula) in common.definitions {
        if !matches!(formula, Formula::Text(text) if text != "true" && text != "false") {
            sources.define(name, formula, key!["definitions", name], Access::Derived)?;
        }
    }
    Fields::compile(sources)
}

fn figure(
    settings: &PromiseSettings,
    structures: &[&String],
    common: &CommonSettings,
    key: KeyPath,
) -> Result<(String, Vec<String>), Problem> {
    let share = |noun: &str, table, list: &[String]| {
        let ids = members(noun, table, list, &key.join(&format!("{noun}s")))?;
        let metrics = ids.into_iter().map(|id| format!("{noun}.{id}"));
        Ok((format!("the share of {}", list.join(", ")), metrics.collect()))
    };
    match (&settings.metric, &settings.biomes, &settings.terrains) {
        (None, Some(list), None) => share("biome", common.biomes, list),
        (None, None, Some(list)) => share("terrain", common.terrains, list),
        (Some(metric), None, None) => {
            let counts = structures.iter().map(|id| format!("structures.{id}"));
            let known = Vec::from_iter(METRICS.iter().map(|&name| name.to_owned()).chain(counts));
            if !known.contains(metric) {
                return Err(Problem::unknown(key.join("metric"), "metric", metric, known));
            }
            Ok((format!("`{metric}`"), vec![metric.clone()]))
        }
        _ => Err(Problem::new(key, "a promise limits exactly one figure")
            .help("give one of `metric`, `biomes` and `terrains`")),
    }
}
