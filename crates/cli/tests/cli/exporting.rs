//! Writing other tools' files.

use crate::user::{SMALL, User};

const TINY: &str = "overworld --seed 1 --area 0,0,16,16";

#[test]
fn convert_writes_the_same_files_as_generate() {
    let (direct, later) = (User::new(), User::new());
    let outputs = "csv txt tmx tmj ldtk tscn glb height.png raw vox schem";
    let outputs: String = outputs.split(' ').map(|ending| format!(" -o a.{ending}")).collect();
    direct.ok(&format!("generate {TINY} -o a.json {outputs}"));
    later.write("a.json", direct.read("a.json"));
    later.ok(&format!("convert a.json {outputs}"));
    assert_eq!(direct.files(), later.files());
    for name in direct.files() {
        assert!(direct.read(&name) == later.read(&name), "{name}");
    }
}

#[test]
fn convert_says_when_the_blocks_are_missing() {
    let user = User::new();
    user.ok(&format!("generate {SMALL} --seed 1 -o a.json"));
    assert!(user.refused("convert a.json -o a.vox").contains("again with `--blocks`"));
}

#[test]
fn a_format_that_does_not_suit_lists_those_that_do() {
    let user = User::new();
    let message = user.refused(&format!("generate {SMALL} --seed 1 -o a.png -o a.dot"));
    assert!(
        message.contains("is for graphs") && message.contains(".tmx, .tmj, .ldtk"),
        "{message}"
    );
    assert_eq!(user.files(), [""; 0]);
}

#[test]
fn a_luanti_world_is_a_folder_that_never_replaces_another() {
    let user = User::new();
    user.ok(&format!("generate {TINY} -o home --format luanti"));
    user.write("home/map.sqlite", "played in");
    let message = user.refused(&format!("generate {TINY} -o other -o home --format luanti"));
    assert!(message.contains("never replaced"), "{message}");
    assert_eq!(
        (user.read("home/map.sqlite"), user.files()),
        (b"played in".into(), vec!["home".into()])
    );
    assert!(user.path("home/worldmods/mapwright/init.lua").is_file());
}

#[test]
fn a_tileset_travels_with_the_map_and_leaves_its_digest_alone() {
    let user = User::new();
    user.ok(&format!("generate {SMALL} --seed 1 -o plain.json -o art.png --pixels 1"));
    let table = "[export.tiles.tileset]\nimage = 'art.png'\nsize = [8, 8]\nids.top = { '*' = 5 }";
    user.write("own.toml", format!("extends = 'overworld'\n{table}"));
    let area = SMALL.replace("overworld", "own.toml");
    user.ok(&format!("generate {area} --seed 1 -o own.json"));
    user.ok("convert plain.json --recipe own.toml -o pointed.json");
    assert_eq!(user.json("own.json"), user.json("pointed.json"));
    assert_eq!(user.json("own.json")["digest"], user.json("plain.json")["digest"]);

    let art = user.read("art.png");
    std::fs::remove_file(user.path("art.png")).unwrap();
    user.ok("convert own.json --set export.tiles.tileset.ids.top.'*'=2 -o a.tmj");
    assert_eq!(
        (user.json("a.tmj")["layers"][0]["data"][0].as_u64(), user.read("a.tmj.png")),
        (Some(3), art)
    );
    assert!(user.refused("convert own.json --set top=90 -o a.tmj").contains("change the map"));
}

#[test]
fn a_wrong_export_setting_is_found_at_its_line_when_the_recipe_loads() {
    let user = User::new();
    user.write("r.toml", "extends = 'overworld'\n[export.luanti]\nglow.lava = 99\n");
    assert!(user.refused("generate r.toml --seed 1").contains("r.toml:3:13"));
}

#[test]
fn a_hex_map_measures_the_same_after_a_trip_through_freeciv_or_tiled() {
    let user = User::new();
    user.ok(
        "generate freeciv --seed 2 --set promises.near_steps=6 --set promises.near_land_spread=0.35 \
         --set export.freeciv.even_openings=false -o a.json -o a.sav -o a.sav.gz -o a.tmx -o a.tmj",
    );
    let own = &user.json("a.json")["metrics"];
    for file in ["a.sav", "a.sav.gz", "a.tmx", "a.tmj"] {
        let report = user.ok(&format!("check {file} --json")).json();
        assert_eq!(report["metrics"]["players"], 8.0);
        for measure in ["start", "food", "production", "gold", "territory", "near_land", "rival"] {
            let name = format!("{measure}_spread");
            let [found, stated] = [&report["metrics"], own].map(|all| all[&name].as_f64().unwrap());
            assert!((found - stated).abs() < 1e-9, "{file}: {name} is {found}, not {stated}");
        }
    }
}

#[test]
fn a_hex_map_that_is_painted_over_in_tiled_is_judged_as_it_is_drawn() {
    let user = User::new();
    user.ok("generate continents --seed 1 -o a.tmj");
    let food = || user.ok("check a.tmj --json").json()["tables"][0]["rows"].clone();
    let (before, mut map) = (food(), user.json("a.tmj"));
    let layers = map["layers"].as_array_mut().unwrap();
    let terrain = &mut layers.iter_mut().find(|layer| layer["name"] == "terrain").unwrap()["data"];
    let ocean = terrain[26 * 80].clone();
    terrain.as_array_mut().unwrap().fill(ocean);
    user.write("a.tmj", map.to_string());
    assert_ne!(food(), before);
}

#[test]
fn a_window_crops_tables_and_tile_maps_and_is_refused_where_it_does_nothing() {
    let user = User::new();
    user.ok("generate arena --seed 1 -o a.json");
    user.ok("convert a.json --window 2,3,5,4 -o a.csv -o a.tmj");
    let table = String::from_utf8(user.read("a.csv")).unwrap();
    assert_eq!((table.lines().count(), table.lines().next().unwrap().split(',').count()), (4, 5));
    assert_eq!(
        (user.json("a.tmj")["width"].as_u64(), user.json("a.tmj")["height"].as_u64()),
        (Some(5), Some(4))
    );
    assert!(user.refused("convert a.json --window 2,3,5,4 -o b.json").contains("window"));
}

#[test]
fn a_raw_heightmap_has_the_side_file_that_unreal_reads() {
    let user = User::new();
    user.ok(&format!("generate {SMALL} --seed 1 -o land.raw"));
    let side = user.json("land.json");
    assert_eq!(["width", "height", "bbp"].map(|key| side[key].as_u64()), [32, 16, 16].map(Some));
}

#[test]
fn a_layer_keeps_each_of_thousands_of_values_in_tiled() {
    let user = User::new();
    user.write("a.txt", "Dimensions: 64x64\nFirstState: x+64*y\nProcAlgorithm: x+64*y");
    user.ok("generate a.txt --seed 1 -o a.tmj");
    let map = user.json("a.tmj");
    let ids = map["layers"][0]["data"].as_array().unwrap().iter().map(|id| id.as_u64());
    assert_eq!(std::collections::BTreeSet::from_iter(ids).len(), 4096);
}
