//! From the recipe's templates and strategies to [`Rules`].

use mapwright_core::{KeyPath, Problem, key};
use mapwright_recipe::ordered;

use super::compile::{Compiler, each};
use super::names::{Names, WEIGHTS, check_pair};
use super::*;
use crate::recipe::{Action, Biome, Strategy, Weights};

impl Compiler<'_> {
    pub fn biomes(&self) -> Result<Vec<BiomeRule>, Problem> {
        let biomes = ordered(&self.settings.biomes, |it| it.order);
        let names = Names::of("biome", &biomes);
        let mut rules = each(&biomes, |name, it| self.biome(name, it, &names))?;
        for (one, other) in (0..rules.len()).flat_map(|a| (0..biomes.len()).map(move |b| (a, b))) {
            rules[other].shunned[one] |= rules[one].shunned[other];
        }
        if !rules.iter().any(|rule| rule.weight > 0.0 && !rule.shunned.contains(&true)) {
            return Err(Problem::new(key!["biomes"], "no biome can lie beside all the others")
                .help("keep one with a weight above 0 out of every `never_beside`"));
        }
        Ok(rules)
    }

    fn biome(&self, name: &str, it: &Biome, biomes: &Names) -> Result<BiomeRule, Problem> {
        let key = key!["biomes", name];
        check_pair(&key.join("temperature"), it.temperature, 0.0..=1.0)?;
        check_pair(&key.join("moisture"), it.moisture, 0.0..=1.0)?;
        Problem::unless_within(key.join("weight"), it.weight, WEIGHTS)?;
        Problem::unless_within(key.join("rivers"), it.rivers, WEIGHTS)?;
        let ground = key.join("terrains");
        let terrains = self.terrains.numbers(&ground, &it.terrains, |_| 0.0, WEIGHTS)?;
        let is_wet = |name: &&String| self.settings.terrains[*name].water != Water::Land;
        if let Some(wet) = it.terrains.keys().find(is_wet) {
            return Err(Problem::new(ground.join(wet), format!("`{wet}` is water"))
                .help("list only the terrains of the biome's land"));
        }
        let usual = |id: usize| {
            self.settings.features.get(self.features.all[id]).map_or(0.0, |feature| feature.cover)
        };
        let cover = self.features.numbers(&key.join("features"), &it.features, usual, 0.0..=1.0)?;
        if let Some(name) = it.features.keys().find(|it| !self.settings.features.contains_key(*it))
        {
            let key = key.join("features").join(name);
            return Err(Problem::unknown(key, "feature", name, self.settings.features.keys()));
        }
        let [resources, strategies] = self.factors(&key, &it.resources, &it.strategies)?;
        Ok(BiomeRule {
            name: name.to_owned(),
            climate: [it.temperature, it.moisture],
            weight: it.weight,
            shunned: biomes.flags(&key.join("never_beside"), &it.never_beside)?,
            soils: (0..)
                .map(TerrainId)
                .zip(&terrains)
                .filter(|it| *it.1 > 0.0)
                .map(|it| it.0)
                .collect(),
            terrains,
            cover,
            rivers: it.rivers,
            resources,
            strategies,
        })
    }

    fn factors(
        &self,
        key: &KeyPath,
        resources: &Weights,
        strategies: &Weights,
    ) -> Result<[Vec<f64>; 2], Problem> {
        let names = Names::of("strategy", &Vec::from_iter(&self.settings.strategies));
        Ok([
            self.resources.numbers(&key.join("resources"), resources, |_| 1.0, WEIGHTS)?,
            names.numbers(&key.join("strategies"), strategies, |_| 1.0, WEIGHTS)?,
        ])
    }

    pub fn topologies(&self) -> Result<Vec<TopologyRule>, Problem> {
        let rules = each(&Vec::from_iter(&self.settings.topologies), |name, it| {
            let key = key!["topologies", name];
            Problem::unless_within(key.join("weight"), it.weight, WEIGHTS)?;
            let shapes =
                self.shapes.numbers(&key.join("shapes"), &it.shapes, |_| 0.0, 0.0..=1.0)?;
            if shapes.iter().sum::<f64>() > 1.0 + 1e-9 {
                return Err(Problem::new(key.join("shapes"), "the shares add up to more than 1"));
            }
            let relief = self.settings.land.relief * (1.0 - self.settings.land.wear);
            let shapes = shapes.iter().map(|share| share * relief).collect();
            let [resources, strategies] = self.factors(&key, &it.resources, &it.strategies)?;
            let (name, weight) = (name.to_owned(), it.weight);
            Ok(TopologyRule { name, weight, shapes, resources, strategies })
        })?;
        need_weight("topologies", rules.iter().map(|rule| rule.weight))?;
        Ok(rules)
    }

    pub fn richness(&self) -> Result<Vec<RichnessRule>, Problem> {
        let rules = each(&Vec::from_iter(&self.settings.richness), |name, it| {
            let key = key!["richness", name];
            Problem::unless_within(key.join("weight"), it.weight, WEIGHTS)?;
            Problem::unless_within(key.join("density"), it.density, 0.0..=1.0)?;
            check_pair(&key.join("score"), it.score, -1000.0..=1000.0)?;
            let least =
                self.yields.numbers(&key.join("minimum"), &it.minimum, |_| 0.0, 0.0..=100.0)?;
            Ok(RichnessRule {
                name: name.to_owned(),
                weight: it.weight,
                density: it.density * self.settings.abundance.bonus,
                score: it.score,
                minimum: std::array::from_fn(|id| least.get(id).copied().unwrap_or(0.0)),
            })
        })?;
        need_weight("richness", rules.iter().map(|rule| rule.weight))?;
        Ok(rules)
    }

    pub fn strategies(&self) -> Result<Vec<(Edit, f64)>, Problem> {
        each(&Vec::from_iter(&self.settings.strategies), |name, it| {
            let key = key!["strategies", name];
            Problem::unless_within(key.join("weight"), it.weight, WEIGHTS)?;
            Ok((self.edit(key.join("to"), it)?, it.weight))
        })
    }

    fn edit(&self, key: KeyPath, strategy: &Strategy) -> Result<Edit, Problem> {
        Ok(match (strategy.action, &strategy.to) {
            (Action::Shape, Some(to)) => Edit::Shape(ShapeId(self.shapes.find(key, to)? as u8)),
            (Action::Feature, Some(to)) => {
                Edit::Feature(FeatureId(self.features.find(key, to)? as u8))
            }
            (Action::Shape | Action::Feature, None) => {
                return Err(Problem::new(key, "this action needs `to`")
                    .help("name the shape or the feature that it makes"));
            }
            (_, Some(_)) => {
                return Err(Problem::new(key, "this action takes no `to`").help("remove it"));
            }
            (Action::AddResource, None) => Edit::AddResource,
            (Action::MoveResource, None) => Edit::MoveResource,
            (Action::RemoveResource, None) => Edit::RemoveResource,
            (Action::Lake, None) => Edit::Lake,
            (Action::Coast, None) => Edit::Coast,
            (Action::Land, None) => Edit::Land,
            (Action::Depth, None) => Edit::Depth,
            (Action::Terrain, None) => Edit::Terrain,
        })
    }
}

fn need_weight(table: &str, mut weights: impl Iterator<Item = f64>) -> Result<(), Problem> {
    if weights.any(|weight| weight > 0.0) {
        return Ok(());
    }
    Err(Problem::new(key![table], format!("all of `{table}` have a weight of 0")).help("raise one"))
}
