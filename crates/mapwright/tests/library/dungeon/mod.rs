//! Dungeons.

mod checker;
mod editors;
mod plans;
mod player;
mod wide;

use mapwright::{DungeonMap, Error, Loader, Map, Recipe, generate};
use serde_json::{Value, json};

fn document(map: &Map) -> Value {
    serde_json::from_str(&map.to_json()).unwrap()
}

fn make(text: &str, seed: u64) -> Result<Map, Error> {
    generate(&Recipe::parse(text)?, seed)
}

/// A plan from ways such as `a-b`, `a>b` for one way, `a?b` for a secret one and `a-b:KEY`, and
/// from keys such as `KEY@a`. It begins in `a` and ends in `z`. The key `small` is spent.
fn written(words: &str) -> String {
    let mut recipe = json!({"kind": "dungeon", "plan": {"rooms": {"a": {"role": "entrance"}, "z": {"role": "exit"}}}});
    let mut ways = Vec::new();
    for word in words.split_whitespace() {
        if let Some((key, room)) = word.split_once('@') {
            recipe["keys"][key] = json!({"style": if key == "small" { "small" } else { "key" }});
            let keys = &mut recipe["plan"]["rooms"][room]["keys"];
            *keys = keys.as_array().into_iter().flatten().cloned().chain([key.into()]).collect();
            continue;
        }
        let (way, needs) = word.split_once(':').map_or((word, None), |(way, key)| (way, Some(key)));
        let (from, to) = way.split_once(['-', '>', '?']).unwrap();
        [from, to].into_iter().for_each(|room| recipe["plan"]["rooms"][room]["floor"] = 0.into());
        ways.push(json!({"from": from, "to": to, "one_way": way.contains('>'), "secret": way.contains('?')}));
        needs.into_iter().for_each(|key| ways.last_mut().unwrap()["needs"] = key.into());
    }
    recipe["plan"]["ways"] = ways.into();
    recipe.to_string()
}

#[test]
fn each_preset_has_the_rooms_and_the_loops_that_it_asks_for() {
    for (name, figures) in [
        ("dungeon", [30, 4, 1]),
        ("temple", [28, 4, 1]),
        ("screens", [15, 1, 1]),
        ("keep", [39, 7, 3]),
        ("crypt", [14, 3, 1]),
    ] {
        for seed in 0..20 {
            let map = generate(&Recipe::preset(name).unwrap(), seed).unwrap();
            assert_eq!(
                ["rooms", "loops", "floors"].map(|it| map.report().metric(it).unwrap() as u32),
                figures,
                "{name} {seed}"
            );
        }
    }
}

#[test]
fn the_recipes_of_the_manual_do_what_it_says() {
    let page = std::fs::read_to_string("../../docs/dungeons.md").unwrap();
    let texts =
        Vec::from_iter(page.split("```toml").skip(1).filter_map(|rest| rest.split("```").next()));
    let mut wells = 0;
    for seed in 0..10 {
        let [grown, own, drawn] = [0, 1, 2].map(|index| make(texts[index], seed).unwrap());
        assert!((100.0..=300.0).contains(&grown.report().metric("solution_steps").unwrap()));
        let moves = document(&own)["tables"][0]["rows"].clone();
        let moves =
            Vec::from_iter(moves.as_array().unwrap().iter().map(|row| row[0].as_str().unwrap()));
        assert_eq!(
            Vec::from_iter(moves.into_iter().filter(|&it| it != "walk" && it != "pass")),
            ["start", "take", "open", "exit"]
        );
        wells += drawn.to_json().matches(r#""kind":"well""#).count();
    }
    assert!(wells > 20, "{wells}");
}

#[test]
fn monsters_grow_with_the_depth_of_their_rooms() {
    let map = document(&generate(&Recipe::preset("keep").unwrap(), 3).unwrap());
    let of_type = |kind: &'static str| {
        map["markers"].as_array().unwrap().iter().filter(move |it| it["type"] == kind)
    };
    let depth =
        |room: &Value| of_type("room").find(|it| it["room"] == *room).unwrap()["depth"].as_i64();
    let mut levels = Vec::from_iter(
        of_type("guard").map(|it| (depth(&it["room"]), it["level"].as_i64().unwrap())),
    );
    levels.sort_unstable();
    assert!(
        levels.is_sorted_by_key(|it| it.1) && levels[levels.len() - 1].1 >= levels[0].1 + 4,
        "{levels:?}"
    );
}

#[test]
fn new_furniture_moves_no_room() {
    let [before, after] = ["growth.loops=2", "furniture.urn.count=[2, 2]"]
        .map(|set| generate(&Loader::default().set(set).load("temple").unwrap(), 5).unwrap());
    assert_eq!(document(&before)["layers"], document(&after)["layers"]);
    assert!(after.markers().count() > before.markers().count());
}

#[test]
fn wrong_settings_are_refused_with_their_cause() {
    let drawing = |rows: &str| format!("rooms.own.drawing = \"{rows}\"");
    for (text, cause) in [
        (drawing("#+#\\n#.#\\n#x#"), "`x` in row 3, column 2 stands for nothing"),
        (drawing("\\t#+#\\n\\t#.#\\n\\t###"), "there is a tab in row 1, column 1"),
        (drawing("#+###\\n#.#.#"), "row 2, column 4 is cut off"),
        (drawing("...\\n.+.\\n..."), "row 2, column 2 does not lead"),
        (drawing("..."), "no door"),
        (drawing(""), "no floor"),
        ("growth.shortcuts = 1".into(), "the main path has none"),
        ("keys.red.side_gates = 1".into(), "1 side gates for 0 dead ends"),
        ("keys.red.gates = 16".into(), "need 18 rooms"),
        ("furniture.gate = {}".into(), "its own `gate`"),
        ("furniture.rat.roles = ['figth']".into(), "fight"),
        ("roles.fight = {}".into(), "0 roles have `place = \"start\"`"),
        ("width = 20\nheight = 20".into(), "16 rooms need at least 480 cells"),
        ("width = 26\nheight = 24".into(), "no place for a"),
        ("limits.dead_ends = [30, 40]".into(), "`dead_ends` is"),
    ] {
        let error = make(&format!("kind = 'dungeon'\n{text}"), 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn themes_keep_to_their_depths_and_their_furniture() {
    for seed in 0..10 {
        let map = DungeonMap::generate(&Recipe::preset("dungeon").unwrap(), seed).unwrap();
        let deepest = map.rooms().map(|room| room.depth).max().unwrap();
        assert!(map.rooms().all(|room| room.theme != Some("depths") || 2 * room.depth > deepest));
        assert_eq!(map.start().room().unwrap().theme, Some("cellars"));
        assert!(
            map.things()
                .filter(|it| it.kind == "barrel")
                .all(|it| it.cell.room().unwrap().theme == Some("cellars"))
        );
    }
}
