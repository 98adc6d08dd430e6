//! Settings that can have no effect beside the others.

use mapwright_core::{KeyPath, Problem, key};

use crate::plan::Plan;
use crate::recipe::{Layout, Settings, Water};
use crate::rules::{BARE, FeatureId, Habitat, LEVEL, Rules};

impl Plan {
    /// The settings that change no map.
    pub fn idle(&self) -> Vec<Problem> {
        let (settings, rules) = (&self.settings, &self.rules);
        let mut idle = of_other_layouts(settings);
        let nowhere = |table: &str, name: &str| {
            let message = format!("no tile of this ruleset is as `{table}.{name}.on` asks");
            Problem::new(key![table, name, "on"], message).help(
                "name terrains, shapes and features that occur together; resources lie on land and in shallow water",
            )
        };
        for rule in &rules.features[1..] {
            if grounds(rules, &rule.habitat).next().is_none() {
                idle.push(nowhere(if rule.wonder { "wonders" } else { "features" }, &rule.name));
            }
        }
        for rule in &rules.resources {
            let mut shallow =
                grounds(rules, &rule.habitat).filter(|it| it[0] != rules.ocean.index());
            let mut under =
                rules.feature_ids().chain([BARE]).filter(|id| rule.habitat.features[id.index()]);
            let bears = |id| shallow.clone().any(|ground| covers(rules, id, ground, &rule.habitat));
            if !under.any(bears) || shallow.next().is_none() {
                idle.push(nowhere("resources", &rule.name));
            }
        }
        idle
    }
}

/// Each terrain and shape that occur together and suit a habitat.
fn grounds<'a>(rules: &'a Rules, habitat: &'a Habitat) -> impl Iterator<Item = [usize; 2]> + Clone {
    let shapes = 0..rules.shapes.len();
    let all =
        (0..rules.terrains.len()).flat_map(move |it| shapes.clone().map(move |shape| [it, shape]));
    all.filter(|&[terrain, shape]| {
        let is_level = shape == LEVEL.index();
        let occurs = match rules.terrains[terrain].water {
            Water::Land => {
                rules.biomes.iter().any(|it| it.weight > 0.0 && it.terrains[terrain] > 0.0)
                    && (is_level || rules.topologies.iter().any(|it| it.shapes[shape] > 0.0))
            }
            _ => is_level && habitat.river != Some(true),
        };
        occurs && habitat.terrains[terrain] && habitat.shapes[shape]
    })
}

/// Whether a feature can cover some ground on a tile that suits a resource's habitat.
fn covers(rules: &Rules, id: FeatureId, [terrain, shape]: [usize; 2], resource: &Habitat) -> bool {
    let (rule, [coldest, warmest]) = (&rules[id], resource.temperature);
    let own = &rule.habitat;
    id == BARE
        || (rule.wonder || rules.biomes.iter().any(|biome| biome.cover[id.index()] > 0.0))
            && own.terrains[terrain]
            && own.shapes[shape]
            && own.river.zip(resource.river).is_none_or(|(one, other)| one == other)
            && own.temperature[0] <= warmest
            && coldest <= own.temperature[1]
}

fn of_other_layouts(settings: &Settings) -> Vec<Problem> {
    let (land, promises, usual) = (&settings.land, &settings.promises, Settings::default());
    let mut idle = Vec::new();
    let mut only = |key: KeyPath, is_set: bool, (applies, what): (bool, &str)| {
        if is_set && !applies {
            let message = format!("`{key}` has no effect here: it is for {what}");
            idle.push(Problem::new(key, message).help("leave it out"));
        }
    };
    macro_rules! only {
        ($table:ident: $($field:ident),+ => $case:expr) => {$(
            only(key![stringify!($table), stringify!($field)], $table.$field != usual.$table.$field, $case);
        )+};
    }
    let is = |layout| land.own_layout() == Some(layout);
    let archipelago = (is(Layout::Archipelago), "the layout `archipelago`");
    only!(land: continents, continent_players => (is(Layout::Continents), "the layout `continents`"));
    only!(land: new_world, new_world_resources, new_world_wonders => (is(Layout::Terra), "the layout `terra`"));
    only!(land: seas => (is(Layout::InlandSea), "the layout `inland_sea`"));
    only!(land: sketch, grain => (is(Layout::Sketch), "the layout `sketch`"));
    only!(land: island_spacing => archipelago);
    only!(land: layout, share, sea_level, per_player, islands, raggedness => (land.own_layout().is_some(), "land without a `mask`"));
    only!(promises: mainland => (is(Layout::Pangaea), "the layout `pangaea`"));
    only!(promises: largest_island, islands_per_player => archipelago);
    let starts = &settings.starts;
    only!(starts: bias_tiles => (!starts.biases.is_empty(), "`starts.biases`"));
    idle
}
