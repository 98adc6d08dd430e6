//! From the generator's own types to a map.

use mapwright_core::Canceled;
use mapwright_map::{Cell, Color, Entry, Layer, Link, Map, Marker, Space};
use serde_json::json;

use crate::country::Country;
use crate::homelands::Homelands;
use crate::recipe::{NONE, Water};
use crate::regions::Regions;
use crate::sites::Sites;

/// The layers of every hex map. Those of the yields come on top.
pub const LAYERS: [&str; 14] = [
    "biome",
    "elevation",
    "feature",
    "homeland",
    "region",
    "resource",
    "richness",
    "section",
    "shape",
    "terrain",
    "topology",
    "walkable",
    "water",
    "zone",
];

const WATERS: [(&str, u32); 4] =
    [("land", 0x6a9c4a), ("lake", 0x5aaadc), ("coast", 0x4f93b8), ("ocean", 0x27527a)];

const ZONES: [(&str, u32); 5] = [
    ("ocean", 0x27527a),
    ("wild", 0x7d8471),
    ("hinterland", 0x6a9c4a),
    ("core", 0xc2c95a),
    ("start", 0xf4e9b0),
];

pub fn assemble(
    country: &Country,
    regions: &Regions,
    homelands: &Homelands,
    sites: &Sites,
) -> Result<Map, Canceled> {
    let (board, rules) = (&country.plan.board, &country.plan.rules);
    let mut map = Map::new(Space::Grid(board.grid.clone()));
    let each = |value: &dyn Fn(Cell) -> i32| Layer::whole(board.cells().map(value));
    let fixed = |names: &[(&str, u32)]| {
        names.iter().map(|&(name, color)| Entry::new(name).color(Color::hex(color))).collect()
    };
    map.add_layer(
        "water",
        Layer::named(fixed(&WATERS), board.cells().map(|it| country.water(it) as u8)),
    );
    map.add_layer("zone", Layer::named(fixed(&ZONES), homelands.zone.iter().map(|&it| it as u8)));
    map.add_layer("walkable", each(&|cell| country.is_walkable(cell).into()));
    country.cancel.check()?;
    map.add_layer("homeland", each(&|cell| homelands.owner[cell].map_or(-1, i32::from)));
    map.add_layer("region", each(&|cell| homelands.region[cell] as i32));
    map.add_layer("section", each(&|cell| regions.section[cell] as i32));
    let elevation = |cell| match country.water(cell) {
        Water::Land | Water::Lake => country.rivers.elevation[cell] as i32,
        Water::Coast | Water::Ocean => 0,
    };
    map.add_layer("elevation", each(&elevation));
    country.cancel.check()?;
    let yields = board.per_cell(|cell| country.yields(cell));
    for (id, rule) in rules.yields.iter().enumerate() {
        let mut layer = each(&|cell| yields[cell][id]);
        let data = &country.plan.settings.yields[&rule.name].data;
        layer.fields.extend((!data.is_empty()).then(|| ("data".to_owned(), json!(data))));
        map.add_layer(&rule.name, layer);
    }
    country.cancel.check()?;
    add_tiles(&mut map, country);
    country.cancel.check()?;
    add_templates(&mut map, country, homelands);
    add_markers(&mut map, country, homelands, sites);
    country.cancel.check()?;
    let river = |&(edge, flow): &(crate::rivers::Edge, u32)| {
        Link::new("river", edge.left, edge.right(board)).with("flow", flow)
    };
    map.links = country.rivers.edges.iter().map(river).collect();
    Ok(map)
}

fn add_tiles(map: &mut Map, country: &Country) {
    let (settings, rules, tiles) = (&country.plan.settings, &country.plan.rules, &country.tiles);
    let terrains = rules.terrains.iter().map(|rule| {
        let it = &settings.terrains[&rule.name];
        Entry::new(&rule.name).color(it.color).data(&it.data)
    });
    map.add_layer("terrain", Layer::named(terrains.collect(), tiles.iter().map(|it| it.terrain.0)));
    let shapes = rules.shapes.iter().map(|rule| {
        let it = &settings.shapes[&rule.name];
        Entry::new(&rule.name).color(it.color).with("icon", json!(it.icon)).data(&it.data)
    });
    map.add_layer("shape", Layer::named(shapes.collect(), tiles.iter().map(|it| it.shape.0)));
    let features = rules.features[1..].iter().map(|rule| {
        let it = &(if rule.wonder { &settings.wonders } else { &settings.features })[&rule.name];
        let entry = Entry::new(&rule.name).color(it.color).with("icon", json!(it.icon));
        (if rule.wonder { entry.with("wonder", true) } else { entry }).data(&it.data)
    });
    let none = || [Entry::new(NONE).color(Color::hex(0x23272e))].into_iter();
    let cells = tiles.iter().map(|it| it.feature.0);
    map.add_layer("feature", Layer::named(none().chain(features).collect(), cells));
    let resources = rules.resources.iter().map(|rule| {
        let it = &settings.resources[&rule.name];
        let entry = Entry::new(&rule.name).color(it.color).with("class", json!(it.class));
        it.symbol.iter().fold(entry, |entry, symbol| entry.with("symbol", &**symbol)).data(&it.data)
    });
    let cells = tiles.iter().map(|it| it.resource.map_or(0, |id| id.0 + 1));
    map.add_layer("resource", Layer::named(none().chain(resources).collect(), cells));
}

fn add_templates(map: &mut Map, country: &Country, homelands: &Homelands) {
    let (settings, rules) = (&country.plan.settings, &country.plan.rules);
    let templates = country.climate.templates.iter();
    let biomes = rules.biomes.iter().map(|rule| {
        let it = &settings.biomes[&rule.name];
        Entry::new(&rule.name).color(it.color).data(&it.data)
    });
    map.add_layer("biome", Layer::named(biomes.collect(), templates.clone().map(|it| it.biome.0)));
    let topologies = rules.topologies.iter();
    let topologies =
        topologies.map(|it| Entry::new(&it.name).data(&settings.topologies[&it.name].data));
    map.add_layer(
        "topology",
        Layer::named(topologies.collect(), templates.map(|it| it.topology.0)),
    );
    let richness = rules.richness.iter();
    let richness = richness.map(|it| Entry::new(&it.name).data(&settings.richness[&it.name].data));
    map.add_layer(
        "richness",
        Layer::named(richness.collect(), homelands.richness.iter().map(|it| it.0)),
    );
}

fn add_markers(map: &mut Map, country: &Country, homelands: &Homelands, sites: &Sites) {
    let plan = country.plan;
    for (player, &cell) in (0u32..).zip(&homelands.starts) {
        let start = Marker::new("start", cell).with("player", player);
        let team = plan.settings.teams.iter().position(|team| team.contains(&player));
        map.markers.push(team.into_iter().fold(start, |start, team| start.with("team", team)));
    }
    let site = |&(cell, player): &(Cell, u8)| Marker::new("city_site", cell).with("player", player);
    map.markers.extend(sites.cities.iter().map(site));
    map.markers.extend(sites.city_states.iter().map(|&cell| Marker::new("city_state", cell)));
    for cell in plan.board.cells() {
        let feature = &plan.rules[country.tiles[cell].feature];
        if feature.wonder {
            let wonder = Marker::new("wonder", cell).with("name", &*feature.name);
            map.markers.push(wonder.data(&plan.settings.wonders[&feature.name].data));
        }
    }
}
