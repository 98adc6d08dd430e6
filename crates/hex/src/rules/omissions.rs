//! All that a ruleset lacks, in one error.

use mapwright_core::{KeyPath, Problem, key};

use crate::recipe::{Class, Settings, Water};

pub fn refuse(settings: &Settings) -> Result<(), Problem> {
    let mut lacks: Vec<(KeyPath, String)> = Vec::new();
    let mut need = |is_lacking: bool, key: KeyPath, what: String| {
        lacks.extend(is_lacking.then_some((key, what)))
    };
    let has = |water| settings.terrains.values().any(|terrain| terrain.water == water);
    need(settings.yields.is_empty(), key!["yields"], "`yields`".into());
    need(!has(Water::Land), key!["terrains"], "`terrains` of land".into());
    for (water, word) in [(Water::Lake, "lake"), (Water::Coast, "coast"), (Water::Ocean, "ocean")] {
        need(!has(water), key!["terrains"], format!("a terrain with `water = \"{word}\"`"));
    }
    let tables = [
        ("shapes", settings.shapes.is_empty()),
        ("biomes", settings.biomes.is_empty() && has(Water::Land)),
        ("topologies", settings.topologies.is_empty()),
        ("richness", settings.richness.is_empty()),
        ("wonders", settings.wonders.is_empty() && settings.natural_wonders > Some(0)),
    ];
    tables
        .into_iter()
        .for_each(|(table, is_empty)| need(is_empty, key![table], format!("`{table}`")));
    for (name, biome) in &settings.biomes {
        let is_bare = biome.terrains.values().all(|&weight| weight == 0.0);
        need(
            is_bare,
            key!["biomes", name, "terrains"],
            format!("`terrains` for the biome `{name}`"),
        );
    }
    let count = |class| {
        settings.resources.values().filter(|it| it.class == class && it.weight > 0.0).count() as u32
    };
    let promises = &settings.promises;
    let luxuries = promises.luxuries[0].max(promises.start_luxuries);
    let what = format!("the {luxuries} kinds of luxury that `promises.luxuries` gives a homeland");
    need(count(Class::Luxury) < luxuries, key!["promises", "luxuries"], what);
    let what = "a bonus resource for `promises.bonuses`".into();
    need(count(Class::Bonus) == 0 && promises.bonuses > 0, key!["promises", "bonuses"], what);
    let (keys, things): (Vec<_>, Vec<_>) = lacks.into_iter().unzip();
    let Some(key) = keys.into_iter().next() else { return Ok(()) };
    Err(Problem::new(key, format!("the ruleset lacks {}", things.join("; ")))
        .help("add what it lacks, or use the standard ruleset: `packs = [\"hex-standard\"]`"))
}
