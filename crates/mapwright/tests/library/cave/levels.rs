//! Caves of a roguelike's size, pieces that are fitted to them, and packs.

use std::collections::BTreeMap;

use mapwright::{CaveCell, CaveMap, Options, check_seeds};
use serde_json::{Value, json};

use super::checker::broken_in;
use super::*;

const LEVEL: &str = include_str!("../../../../../examples/caves/level.toml");

fn level(seed: u32) -> CaveMap {
    CaveMap::generate(&Recipe::parse(LEVEL).unwrap(), seed).unwrap()
}

fn sized(preset: &str, width: u32, height: u32, more: &str) -> Result<Recipe, Error> {
    Recipe::parse(&format!("extends = '{preset}'\nwidth = {width}\nheight = {height}\n{more}"))
}

fn resolved(recipe: Result<Recipe, Error>) -> Value {
    serde_json::from_str(&recipe.unwrap().to_json()).unwrap()
}

#[test]
fn every_preset_is_a_level_at_a_roguelikes_size() {
    for (preset, (width, height)) in
        ["caves", "tunnels", "caverns"].into_iter().flat_map(|it| [(it, (40, 25)), (it, (80, 50))])
    {
        let recipe = sized(preset, width, height, "").unwrap();
        let survey = check_seeds(&recipe, 0..40, &Options::new()).unwrap();
        assert!(survey.passed(), "{survey}");
        let least = [
            ("chambers", 2),
            ("loops", 1),
            ("spawns_monster", 5),
            ("spawns_loot", 2),
            ("exit_steps", 30),
        ];
        for (name, least) in least {
            assert!(survey.metric(name).unwrap().min >= least.into(), "{preset} {width}: {survey}");
        }
    }
}

#[test]
fn a_value_follows_the_size_unless_it_is_plain() {
    let reach = |width, height, more| {
        resolved(sized("caves", width, height, more))["carving"]["reach"].clone()
    };
    let sizes = [(16, 16), (40, 25), (113, 113), (400, 400), (4096, 4096), (4096, 16)];
    let own = "carving.reach = { small = 2, large = 32 }";
    assert_eq!(sizes.map(|(width, height)| reach(width, height, own)), [2, 2, 8, 32, 32, 2]);
    assert_eq!(reach(40, 25, "carving.reach = 9"), 9);
    let data = resolved(sized("caves", 40, 25, "spawns.loot.data = { small = 1, large = 9 }"));
    assert_eq!(data["spawns"]["loot"]["data"], json!({"small": 1, "large": 9}));
    for wrong in [
        "border = { small = 2 }",
        "carving.brush.small = 3",
        "border = { small = 1, large = 2, huge = 3 }",
    ] {
        let error = sized("caves", 40, 25, wrong).unwrap_err();
        assert!(error.message().contains("needs a `small` and a `large`"), "{error}");
        assert_eq!(error.location().map(|place| place.line), Some(4), "{error}");
    }
}

#[test]
fn pieces_hold_both_ends_and_keep_their_biome_and_steps() {
    for seed in 0..40 {
        let cave = level(seed);
        let drawn = Vec::from_iter(cave.piece_markers().map(|it| (it.piece, it.cell)));
        assert!(
            drawn.contains(&("camp", cave.start())) && drawn.contains(&("stairs", cave.exit()))
        );
        let forge = cave.pieces().find(|piece| piece.name == "forge").unwrap();
        let steps = cave.start().path_to(forge.entrance, CaveCell::is_walkable).unwrap().len() - 1;
        assert!((25..=45).contains(&steps), "seed {seed}: {steps}");
        let [x, y] = [0, 1].map(|axis| forge.origin[axis] as usize + forge.size[axis] as usize / 2);
        assert_eq!(name_at(&cave, "biome", y * 60 + x), "volcano", "seed {seed}");
    }
}

/// In how many of 40 caves the way from the door to the start runs along more than half a wall.
fn doors_that_face_away(more: &str) -> usize {
    let vault = "[pieces.vault]\nrotate = true\ndrawing = \"#######\\n#.....#\\n#.....#\\n#.....#\\n###+###\"";
    let recipe = sized("caves", 80, 50, &format!("{more}\n{vault}")).unwrap();
    let faces_away = |&seed: &u32| {
        let cave = CaveMap::generate(&recipe, seed).unwrap();
        let (piece, start) = (cave.pieces().next().unwrap(), cave.start());
        let way = piece.entrance.path_to(start, CaveCell::is_walkable).unwrap();
        let hugs = |cell: &&CaveCell| {
            let near =
                |axis: usize| piece.origin[axis] - 1..=piece.origin[axis] + piece.size[axis] as i32;
            [0, 1].into_iter().all(|axis| near(axis).contains(&cell.coordinates()[axis]))
        };
        way.iter().filter(hugs).count() > 7
    };
    (0..40).filter(faces_away).count()
}

#[test]
fn the_way_from_a_door_seldom_runs_round_its_piece() {
    let (fitted, anywhere) = (doors_that_face_away(""), doors_that_face_away("fit_pieces = false"));
    assert!(fitted == 0 && anywhere > 3, "{fitted}, and {anywhere} without fitting");
}

#[test]
fn packs_stay_together_and_apart_from_others() {
    for seed in 0..20 {
        let (cave, mut packs) = (level(seed), BTreeMap::<_, u32>::new());
        let monsters = Vec::from_iter(cave.spawns().filter(|spawn| spawn.kind == "monster"));
        for one in &monsters {
            assert_eq!(one.pack.is_some(), one.name == Some("rat"));
            one.pack.into_iter().for_each(|pack| *packs.entry(pack).or_default() += 1);
            for other in monsters.iter().filter(|other| other.cell != one.cell) {
                let ([x, y], [u, v]) = (one.cell.coordinates(), other.cell.coordinates());
                match one.pack.is_some() && one.pack == other.pack {
                    true => assert!((x - u).abs() + (y - v).abs() <= 6 && one.level == other.level),
                    false => assert!((x - u).pow(2) + (y - v).pow(2) >= 36),
                }
            }
        }
        assert!(!packs.is_empty() && packs.values().all(|size| (3..=5).contains(size)));
    }
}

#[test]
fn the_checker_catches_a_misplaced_piece_and_a_broken_pack() {
    let map = generate(&Recipe::parse(LEVEL).unwrap(), 1).unwrap();
    let stricter = |pointer: &str, value: Value| {
        let (table, key) = pointer.rsplit_once('/').unwrap();
        broken_in(&map, |it| it["recipe"].pointer_mut(table).unwrap()[key] = value.clone())
    };
    assert!(stricter("/pieces/forge/max_steps", json!(46)).is_empty());
    assert_eq!(stricter("/pieces/camp/biomes", json!(["astral"])), ["set_pieces"]);
    assert_eq!(stricter("/pieces/stairs/max_steps", json!(10)), ["set_pieces"]);
    assert_eq!(stricter("/pieces/stairs/min_steps", json!(500)), ["set_pieces"]);
    assert_eq!(stricter("/spawns/monster/spacing", json!(20)), ["spawns"]);
    assert_eq!(stricter("/spawns/monster/pack_radius", json!(1)), ["spawns"]);
    assert_eq!(stricter("/spawns/monster/table/rat/pack", json!([6, 7])), ["spawns"]);
    assert_eq!(stricter("/spawns/monster/table/ogre/pack", json!([2, 2])), ["spawns"]);
}

#[test]
fn what_cannot_hold_is_refused_with_its_settings() {
    let fails = |from: &str, to: &str| {
        let recipe = Recipe::parse(&LEVEL.replace(from, to));
        recipe.and_then(|recipe| generate(&recipe, 1)).unwrap_err().to_string()
    };
    for (from, to, named) in [
        ("min_steps = 25\nmax_steps = 45", "min_steps = 900", "`pieces.forge.min_steps`"),
        ("spacing = 6", "spacing = 40", "`spawns.monster.spacing`"),
        ("width = 60", "width = 60\nstart = [5, 5]", "more than one start"),
        ("[pieces.camp]", "[pieces.camp]\nmin_steps = 3", "holds the start"),
        ("width = 60", "width = 60\nfit_pieces = false", "needs `fit_pieces`"),
        ("volcano", "vulcano", "did you mean `volcano`"),
    ] {
        assert!(fails(from, to).contains(named), "{}", fails(from, to));
    }
}
