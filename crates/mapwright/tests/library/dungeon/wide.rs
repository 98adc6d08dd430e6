//! Walkers that are wider than one cell.

use std::collections::BTreeSet;

use mapwright::{DungeonMap, Loader, Map, check};

use super::{document, make};

fn wide(preset: &str, width: i32, seed: u64) -> DungeonMap {
    let loader = Loader::default().set(format!("walker_width={width}"));
    let text = format!(
        "extends = '{preset}'\nlimits.solution_steps = [1, 999]\n{}",
        if preset == "keep" { "width = 48\nheight = 48" } else { "" }
    );
    DungeonMap::generate(&loader.load_text("wide.toml", &text).unwrap(), seed).unwrap()
}

/// The cells that a square covers on its walks from the start.
fn covered(map: &DungeonMap, width: i32, passes_gates: bool) -> BTreeSet<[i32; 2]> {
    let square =
        |[x, y]: [i32; 2]| (0..width * width).map(move |it| [x + it % width, y + it / width]);
    let is_free = |[x, y]: [i32; 2]| {
        map.cell_at(x, y).is_some_and(|cell| {
            cell.is_walkable() && (passes_gates || map.gates().all(|gate| gate.cell != cell))
        })
    };
    let [x, y] = map.start().coordinates();
    let (mut seen, mut pending) =
        (BTreeSet::new(), Vec::from_iter(square([x + 1 - width, y + 1 - width])));
    let passages =
        Vec::from_iter(map.passages().map(|it| (it.from.coordinates(), it.to.coordinates())));
    while let Some(at @ [x, y]) = pending.pop() {
        if !seen.contains(&at) && square(at).all(is_free) {
            seen.insert(at);
            pending.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
            pending.extend(passages.iter().filter(|it| it.0 == at).map(|it| it.1));
        }
    }
    seen.into_iter().flat_map(square).collect()
}

#[test]
fn a_wide_walker_covers_all_floor_and_gets_past_no_gate() {
    for (preset, width) in
        [("dungeon", 2), ("dungeon", 3), ("temple", 2), ("temple", 3), ("keep", 2), ("screens", 3)]
    {
        for seed in 0..4 {
            let map = wide(preset, width, seed);
            let floor = BTreeSet::from_iter(
                map.cells().filter(|it| it.is_walkable()).map(|it| it.coordinates()),
            );
            assert!(covered(&map, width, true) == floor, "{preset} {width} {seed}");
            assert!(map.gates().all(|gate| gate.bounds[2] * gate.bounds[3] == width));
            let is_locked = matches!(preset, "temple" | "keep");
            assert_eq!(covered(&map, width, false).contains(&map.exit().coordinates()), !is_locked);
        }
    }
}

#[test]
fn a_narrowed_doorway_is_caught() {
    let map = wide("screens", 2, 1);
    let mut edited = document(&map);
    let door =
        edited["markers"].as_array().unwrap().iter().position(|it| it["type"] == "door").unwrap();
    let cell = edited["markers"].as_array_mut().unwrap().remove(door)["cell"].as_u64().unwrap();
    edited["layers"]["walkable"]["cells"][cell as usize] = 0.into();
    let report = check(&Map::from_json(&edited.to_string()).unwrap()).unwrap();
    assert!(
        report.promises().any(|it| it.name == "all_is_reached" && it.detail.contains("too narrow"))
    );
}

#[test]
fn a_drawn_door_must_be_as_wide_as_the_walker() {
    let recipe = |door: &str| {
        format!(
            "kind = 'dungeon'\nwalker_width = 2\ngrowth.rooms = 2\nrooms.cell.drawing = \"#{door}#\\n#..#\\n#..#\\n#..#\\n####\""
        )
    };
    assert!(
        make(&recipe("+#"), 1).unwrap_err().to_string().contains("row 1, column 2 does not lead")
    );
    assert_eq!(make(&recipe("++"), 1).unwrap().report().metric("rooms"), Some(2.0));
}
