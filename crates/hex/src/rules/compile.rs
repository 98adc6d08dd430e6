//! From the recipe's terrains, shapes, features and resources to [`Rules`].

use mapwright_core::{KeyPath, Problem, key};
use mapwright_recipe::ordered;

use super::names::{Names, WEIGHTS, check_pair, check_table};
use super::*;
use crate::assemble::LAYERS;
use crate::recipe::{Amounts, Feature, NONE, Place, Resource, Settings, Shape, Terrain, Yield};

/// A recipe and the names in it.
pub struct Compiler<'a> {
    pub settings: &'a Settings,
    pub yields: Names<'a>,
    pub terrains: Names<'a>,
    pub shapes: Names<'a>,
    pub features: Names<'a>,
    pub resources: Names<'a>,
}

impl Rules {
    pub fn compile(settings: &Settings) -> Result<Self, Problem> {
        check_tables(settings)?;
        let yields = ordered(&settings.yields, |it| it.order);
        let terrains = ordered(&settings.terrains, |it| it.order);
        let shapes = ordered(&settings.shapes, |it| it.height);
        let resources = ordered(&settings.resources, |it| (it.class as u8, it.order));
        let (none, bare) = (NONE.to_owned(), Feature::default());
        let mut features = vec![(&none, &bare)];
        features.extend(ordered(&settings.features, |it| it.order));
        features.extend(ordered(&settings.wonders, |it| it.order));
        let compiler = Compiler {
            settings,
            yields: Names::of("yield", &yields),
            terrains: Names::of("terrain", &terrains),
            shapes: Names::of("shape", &shapes),
            features: Names::of("feature", &features),
            resources: Names::of("resource", &resources),
        };
        let rules = Self {
            yields: each(&yields, yield_rule)?,
            terrains: each(&terrains, |name, it| compiler.terrain(name, it))?,
            shapes: each(&shapes, |name, it| compiler.shape(name, it))?,
            features: each(&features, |name, it| compiler.feature(name, it))?,
            resources: each(&resources, |name, it| compiler.resource(name, it))?,
            biomes: compiler.biomes()?,
            topologies: compiler.topologies()?,
            richness: compiler.richness()?,
            strategies: compiler.strategies()?,
            river_yields: compiler
                .yields
                .amounts(&key!["rivers", "yields"], &settings.rivers.yields)?,
            lake: water_terrain(&terrains, Water::Lake, "lake")?,
            coast: water_terrain(&terrains, Water::Coast, "coast")?,
            ocean: water_terrain(&terrains, Water::Ocean, "ocean")?,
            effects: Effects::none(),
        };
        Ok(rules.with_effects())
    }
}

pub fn each<T, R>(
    things: &[(&String, &T)],
    compile: impl Fn(&str, &T) -> Result<R, Problem>,
) -> Result<Vec<R>, Problem> {
    things.iter().map(|(name, thing)| compile(name, thing)).collect()
}

fn check_tables(settings: &Settings) -> Result<(), Problem> {
    super::omissions::refuse(settings)?;
    check_table("yields", &settings.yields)?;
    check_table("terrains", &settings.terrains)?;
    check_table("shapes", &settings.shapes)?;
    check_table("features", &settings.features)?;
    check_table("wonders", &settings.wonders)?;
    check_table("resources", &settings.resources)?;
    check_table("biomes", &settings.biomes)?;
    check_table("topologies", &settings.topologies)?;
    check_table("richness", &settings.richness)?;
    check_table("seas", &settings.seas)?;
    check_table("strategies", &settings.strategies)?;
    for (name, sea) in &settings.seas {
        Problem::unless_within(key!["seas", name, "weight"], sea.weight, WEIGHTS)?;
        check_pair(&key!["seas", name, "islands"], sea.islands, 0..=32)?;
        check_pair(&key!["seas", name, "size"], sea.size, 1..=1000)?;
    }
    match settings.wonders.keys().find(|name| settings.features.contains_key(*name)) {
        None => Ok(()),
        Some(name) => Err(Problem::new(key!["wonders", name], "a feature has the same name")
            .help("wonders and features share a layer, so rename one")),
    }
}

fn yield_rule(name: &str, it: &Yield) -> Result<YieldRule, Problem> {
    let key = key!["yields", name];
    if LAYERS.contains(&name) || ["start", "territory", "rival", "near_land"].contains(&name) {
        return Err(Problem::new(key, format!("`{name}` already names a layer or a measure"))
            .help("give the yield another name"));
    }
    Problem::unless_within(key.join("score"), it.score, 0.0..=100.0)?;
    Problem::unless_within(key.join("spread"), it.spread.unwrap_or(0.0), 0.0..=64.0)?;
    Problem::unless_within(key.join("opening"), it.opening, 0..=1000)?;
    Ok(YieldRule { name: name.to_owned(), score: it.score, spread: it.spread, opening: it.opening })
}

fn water_terrain(
    terrains: &[(&String, &Terrain)],
    water: Water,
    word: &str,
) -> Result<TerrainId, Problem> {
    let found: Vec<_> = (0..terrains.len()).filter(|&id| terrains[id].1.water == water).collect();
    let key = match found[..] {
        [only] => return Ok(TerrainId(only as u8)),
        [] => key!["terrains"],
        [.., last] => key!["terrains", terrains[last].0, "water"],
    };
    Err(Problem::new(key, format!("{} terrains have `water = \"{word}\"`", found.len()))
        .help("exactly one must"))
}

impl Compiler<'_> {
    fn effect(&self, key: &KeyPath, yields: &Amounts, score: f64) -> Result<Effect, Problem> {
        Problem::unless_within(key.join("score"), score, -100.0..=100.0)?;
        let yields = self.yields.amounts(&key.join("yields"), yields)?;
        Ok(Effect { yields, score, ..Effect::NOTHING })
    }

    fn terrain(&self, name: &str, it: &Terrain) -> Result<TerrainRule, Problem> {
        let effect = self.effect(&key!["terrains", name], &it.yields, it.score)?;
        let effect = Effect { walkable: it.walkable, settle: it.settle, ..effect };
        Ok(TerrainRule { name: name.to_owned(), water: it.water, effect })
    }

    fn shape(&self, name: &str, it: &Shape) -> Result<ShapeRule, Problem> {
        let key = key!["shapes", name];
        Problem::unless_within(key.join("height"), it.height, 0..=100)?;
        Problem::unless_within(key.join("scatter"), it.scatter, 0.0..=1.0)?;
        if name == self.shapes.all[0] && !it.walkable {
            return Err(Problem::new(key.join("walkable"), "the lowest shape must be walkable")
                .help("give this one a greater `height`"));
        }
        let effect = self.effect(&key, &it.yields, it.score)?;
        let effect =
            Effect { walkable: it.walkable, settle: it.settle, replaces: it.replaces, ..effect };
        Ok(ShapeRule { name: name.to_owned(), height: it.height, scatter: it.scatter, effect })
    }

    fn feature(&self, name: &str, it: &Feature) -> Result<FeatureRule, Problem> {
        let wonder = self.settings.wonders.contains_key(name);
        let key = key![if wonder { "wonders" } else { "features" }, name];
        Problem::unless_within(key.join("cover"), it.cover, 0.0..=if wonder { 0.0 } else { 1.0 })?;
        if !it.on.features.is_empty() {
            return Err(Problem::new(key.join("on").join("features"), "a tile has one feature")
                .help("only a resource takes `on.features`"));
        }
        let (terrains, features) = (&self.terrains.all, &self.features.all);
        for (index, other) in it.never_beside.iter().enumerate() {
            let known = terrains.iter().chain(&features[1..]);
            if !known.clone().any(|name| name == other) {
                let key = key.join("never_beside").join(index);
                return Err(Problem::unknown(key, "terrain or feature", other, known));
            }
        }
        let shunned = |names: &[&str]| {
            names.iter().map(|name| it.never_beside.iter().any(|other| other == name)).collect()
        };
        Ok(FeatureRule {
            name: name.to_owned(),
            wonder,
            habitat: self.habitat(&key.join("on"), &it.on)?,
            shunned_terrains: shunned(terrains),
            shunned_features: shunned(features),
            effect: Effect {
                walkable: it.walkable,
                settle: it.settle && !wonder,
                replaces: it.replaces,
                ..self.effect(&key, &it.yields, it.score)?
            },
        })
    }

    fn resource(&self, name: &str, it: &Resource) -> Result<ResourceRule, Problem> {
        let key = key!["resources", name];
        Problem::unless_within(key.join("weight"), it.weight, WEIGHTS)?;
        Problem::unless_within(key.join("start_distance"), it.start_distance.unwrap_or(1), 1..=64)?;
        if it.early && it.class != Class::Strategic {
            return Err(Problem::new(key.join("early"), "only a strategic resource can be early")
                .help("set `class = \"strategic\"`"));
        }
        if it.symbol.as_ref().is_some_and(|symbol| !(1..=2).contains(&symbol.chars().count())) {
            return Err(Problem::new(key.join("symbol"), "a symbol has one or two characters"));
        }
        Ok(ResourceRule {
            name: name.to_owned(),
            class: it.class,
            early: it.early,
            start_distance: it.start_distance,
            habitat: self.habitat(&key.join("on"), &it.on)?,
            weight: it.weight,
            effect: self.effect(&key, &it.yields, it.score)?,
        })
    }

    fn habitat(&self, key: &KeyPath, place: &Place) -> Result<Habitat, Problem> {
        check_pair(&key.join("temperature"), place.temperature, 0.0..=1.0)?;
        let flags = |names: &Names, field: &str, list: &[String], usual: &dyn Fn(&str) -> bool| {
            if list.is_empty() {
                return Ok(names.all.iter().map(|name| usual(name)).collect());
            }
            names.flags(&key.join(field), list)
        };
        let Settings { terrains, shapes, features, .. } = self.settings;
        let is_land = |name: &str| terrains[name].water == Water::Land;
        let is_open = |name: &str| name == NONE || features.get(name).is_some_and(|it| it.walkable);
        Ok(Habitat {
            terrains: flags(&self.terrains, "terrains", &place.terrains, &is_land)?,
            shapes: flags(&self.shapes, "shapes", &place.shapes, &|name| shapes[name].walkable)?,
            features: flags(&self.features, "features", &place.features, &is_open)?,
            river: place.river,
            temperature: place.temperature,
        })
    }
}
