//! The promises that a recipe states: limits on what is measured in its maps.

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::{Formula, Type};
use mapwright_field::{Access, Fields, Sources};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Recipe;
use crate::check::METRICS;
use crate::recipe::check_id;
use crate::zones::members;

/// A limit on one figure of every map. It gives one of `metric`, `biomes` and `terrains`.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "WorldPromise")]
pub struct PromiseSettings {
    /// A metric that `check` reports, such as `highest_ground`.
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

/// The recipe's promises, by id.
pub(crate) fn limits(recipe: &Recipe) -> Result<Vec<Limit<'_>>, Problem> {
    if recipe.promises.is_empty() {
        return Ok(Vec::new());
    }
    let (mut constants, mut limits) = (constants(recipe)?, Vec::new());
    for (id, settings) in &recipe.promises {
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
        let (subject, metrics) = figure(settings, recipe, key)?;
        limits.push(Limit { id, subject, metrics, min, max, min_side, max_scale });
    }
    Ok(limits)
}

/// The names that are the same everywhere.
fn constants(recipe: &Recipe) -> Result<Fields, Problem> {
    let mut sources = Sources::default();
    crate::parameters::declare_heights(recipe, &mut sources);
    for (name, formula) in &recipe.definitions {
        if !matches!(formula, Formula::Text(text) if text != "true" && text != "false") {
            sources.define(name, formula, key!["definitions", name], Access::Derived)?;
        }
    }
    Fields::compile(sources)
}

fn figure(
    settings: &PromiseSettings,
    recipe: &Recipe,
    key: KeyPath,
) -> Result<(String, Vec<String>), Problem> {
    let share = |noun: &str, table, list: &[String]| {
        let ids = members(noun, table, list, &key.join(&format!("{noun}s")))?;
        let metrics = ids.into_iter().map(|id| format!("{noun}.{id}"));
        Ok((format!("the share of {}", list.join(", ")), metrics.collect()))
    };
    match (&settings.metric, &settings.biomes, &settings.terrains) {
        (None, Some(list), None) => share("biome", &recipe.biomes, list),
        (None, None, Some(list)) => share("terrain", &recipe.terrains, list),
        (Some(metric), None, None) => {
            let counts = recipe.structures.keys().map(|id| format!("structures.{id}"));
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
