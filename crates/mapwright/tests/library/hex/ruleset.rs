//! No name of the standard ruleset is built in.

use super::*;

const MOON: &str = r##"
kind = "hex"
width = 56
height = 36
players = 4
land.layout = "pangaea"
rivers.yields = { air = 1 }
starts.work_radius = 2
promises.luxuries = [2, 2]
promises.start_luxuries = 1

[yields]
air = { spread = 0.3 }
power = { score = 2.0, data = { unit = "kW" } }

[terrains]
regolith = { yields = { air = 1, power = 1 } }
basalt = { yields = { power = 2 }, data = { hard = true } }
puddle = { water = "lake", yields = { air = 2 } }
shelf = { water = "coast", yields = { air = 1 } }
abyss = { water = "ocean" }

[shapes]
level = {}
rubble = { height = 1, scatter = 0.5, yields = { power = 1 } }
wall = { height = 3, walkable = false, replaces = true }

[features]
lichen = { yields = { air = 1 } }
rift = { walkable = false, replaces = true, cover = 0.05 }

[resources]
algae = { yields = { air = 1 } }
thorium = { yields = { power = 1 } }
helium = { class = "strategic", early = true }
opal = { class = "luxury" }
amber = { class = "luxury" }

[biomes]
mare = { terrains = { regolith = 1, basalt = 1 }, features = { lichen = 0.3 } }

[topologies]
cratered = { shapes = { rubble = 0.2, wall = 0.05 } }

[richness]
thin = { score = [2.5, 4.5], minimum = { air = 0.5 } }

[strategies]
seed = { action = "add_resource" }
strip = { action = "remove_resource" }
grow = { action = "feature", to = "lichen" }
scrape = { action = "feature", to = "none" }
heap = { action = "shape", to = "rubble" }
melt = { action = "terrain" }
"##;

#[test]
fn a_standard_resource_or_strategy_can_be_removed() {
    let recipe =
        Recipe::parse("extends = 'pangaea'\nremove = ['resources.iron', 'strategies.lake']");
    assert!(
        !names(&generate(&recipe.unwrap(), 1).unwrap(), "resource").contains(&"iron".to_owned())
    );
    assert!(load("pangaea", &["biomes.desert.resources.irno=2"]).is_err());
}

#[test]
fn a_ruleset_with_other_names_and_yields_keeps_the_promises() {
    let recipe = Recipe::parse(MOON).unwrap();
    for seed in 0..5 {
        let map = generate(&recipe, seed).unwrap();
        assert!(map.report().metric("air_spread").unwrap() <= 0.3);
        assert!(numbers(&map, "power").iter().sum::<i32>() > 500);
        assert_eq!(names(&map, "zone").iter().filter(|it| *it == "start").count(), 4 * 19);
        let document = map.to_json();
        assert!(
            ["food", "production", "gold", "forest", "hills"]
                .iter()
                .all(|it| !document.contains(it))
        );
        let mut terrains = map.layer("terrain").unwrap().legend();
        assert!(
            terrains
                .any(|it| it.fields.table("data").is_some_and(|it| it.flag("hard") == Some(true)))
        );
    }
}

const SHORT: &str = r#"
kind = "hex"
yields = { food = {}, ore = {} }

[terrains]
steppe = { yields = { food = 1, ore = 1 } }
meadow = { yields = { food = 3 } }
waste = {}
pond = { water = "lake", yields = { food = 2 } }
shallows = { water = "coast", yields = { food = 1 } }
deep = { water = "ocean" }
"#;

#[test]
fn a_ruleset_of_yields_and_terrains_alone_is_fair() {
    let recipe = Recipe::parse(SHORT).unwrap();
    for seed in 0..20 {
        let report = generate(&recipe, seed).unwrap().report();
        assert!(report.metric("territory_spread").unwrap() <= 0.06);
    }
}

#[test]
fn a_ruleset_learns_all_that_it_lacks_at_once() {
    let text = "kind = 'hex'\nnatural_wonders = 2\nterrains.sand = {}\nterrains.sea.water = 'ocean'\nbiomes.dunes = {}";
    let error = Recipe::parse(text).unwrap_err();
    for lack in ["`yields`", "\"lake\"", "\"coast\"", "`wonders`", "`dunes`"] {
        assert!(error.message().contains(lack), "{lack}: {error}");
    }
    assert!(!error.message().contains("ocean"), "{error}");
}
