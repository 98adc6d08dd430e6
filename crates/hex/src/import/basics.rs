//! What a ruleset may leave out. The resolved recipe states it all, so none of it changes a stored one.

use mapwright_grid::import::{entries, put_under};
use mapwright_recipe::{Node, Table, Value};
use serde_json::{Value as Json, json};

use crate::recipe::{NONE, Promises};

/// The shares of land that the shapes above the lowest have between them: those that units can
/// enter, and the others.
const HILLS: f64 = 0.2;
const MOUNTAINS: f64 = 0.06;

pub fn complete(tree: &mut Node) {
    fill(
        tree,
        &[],
        json!({"balancing": "directed", "shapes": {"flat": {}}, "richness": {"usual": {}}}),
    );
    let land = names(&table(tree, "terrains"), |it| text(it, "water").unwrap_or("land") == "land");
    if !land.is_empty() {
        let terrains = Json::from_iter(land.into_iter().map(|name| (name, 1)));
        fill(tree, &[], json!({"biomes": {"everywhere": {"terrains": terrains}}}));
    }
    fill(
        tree,
        &[],
        json!({"topologies": {"usual": {"shapes": relief(tree)}}, "strategies": strategies(tree)}),
    );
    fill(tree, &["homelands"], json!({"aim": 0.8}));
    fill(tree, &["promises"], promises(tree));
    // Islands are reached by boat, unless the user says otherwise.
    let layout = tree.get("land").and_then(|land| text(land, "layout"));
    if layout == Some("archipelago") && !tree.get("cross_shallows").is_some_and(Node::is_own) {
        tree.take("cross_shallows");
        fill(tree, &[], json!({"cross_shallows": true}));
    }
}

/// Adds the keys that a table lacks.
fn fill(tree: &mut Node, keys: &[&str], usual: Json) {
    let usual = Node::from_json(&usual, &tree.place);
    put_under(tree, keys, usual);
}

fn table(tree: &Node, key: &str) -> Table {
    entries(tree.get(key).cloned())
}

fn text<'a>(thing: &'a Node, key: &str) -> Option<&'a str> {
    thing.get(key)?.text().ok()
}

fn names(things: &Table, test: impl Fn(&Node) -> bool) -> Vec<String> {
    things.iter().filter(|(_, thing)| test(thing)).map(|(name, _)| name.clone()).collect()
}

fn relief(tree: &Node) -> Json {
    let mut shapes = table(tree, "shapes");
    let height = |shape: &Node| match shape.get("height").map(|it| &it.value) {
        Some(&Value::Integer(height)) => height,
        _ => 0,
    };
    let lowest = shapes.iter().min_by_key(|(_, shape)| height(shape)).map(|(name, _)| name.clone());
    lowest.into_iter().for_each(|name| drop(shapes.remove(&name)));
    let blocks = |shape: &Node| {
        shape.get("walkable").is_some_and(|it| matches!(it.value, Value::Bool(false)))
    };
    let kinds = [(names(&shapes, |it| !blocks(it)), HILLS), (names(&shapes, blocks), MOUNTAINS)];
    let shares = kinds
        .iter()
        .flat_map(|(names, share)| names.iter().map(move |it| (it, share / names.len() as f64)));
    shares.collect()
}

/// Every edit that the ruleset allows. Those of the shore are the last resort.
fn strategies(tree: &Node) -> Json {
    let mut all = json!({});
    for action in ["add_resource", "move_resource", "remove_resource", "terrain", "depth"] {
        all[action] = json!({"action": action, "weight": 3});
    }
    for action in ["lake", "coast", "land"] {
        all[action] = json!({"action": action});
    }
    let shapes = table(tree, "shapes").into_keys().map(|name| ("shape", name));
    let features =
        table(tree, "features").into_keys().chain([NONE.to_owned()]).map(|name| ("feature", name));
    for (action, to) in shapes.chain(features) {
        all[format!("{action}_{to}")] = json!({"action": action, "to": to, "weight": 3});
    }
    all
}

/// As much as the ruleset has the resources for.
fn promises(tree: &Node) -> Json {
    let (resources, usual) = (table(tree, "resources"), Promises::default());
    let count =
        |class| names(&resources, |it| text(it, "class").unwrap_or("bonus") == class).len() as u32;
    let mut promises = json!({"strategics": 1});
    if count("luxury") < usual.luxuries[0] {
        promises["luxuries"] = json!([count("luxury").min(1), usual.luxuries[1]]);
        promises["start_luxuries"] = json!(0);
    }
    promises
}
