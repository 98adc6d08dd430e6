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
