//! No output replaces what the job reads, or a save.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::saves::with_save;
use crate::user::User;

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let of = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => contents(&path),
    };
    entries.flat_map(of).collect()
}

/// The command is refused for this cause, and writes none of its outputs.
fn refused(user: &User, arguments: &str, cause: &str) {
    let before = contents(&user.path(""));
    let said = user.refused(arguments);
    assert!(said.contains(cause), "{arguments}\n{said}");
    assert!(contents(&user.path("")) == before, "{arguments}");
}

const MADE_FROM: &str = "which this map is made from";

#[test]
fn a_recipe_its_parent_and_its_packs_are_not_replaced_under_any_spelling() {
    let user = User::new();
    user.write("island.txt", "Dimensions: 12x12");
    refused(&user, "generate island.txt --seed 1 -o first.png -o island.txt", MADE_FROM);

    user.write("r.json", r#"{"extends": "base/parent.json", "packs": ["pack"]}"#);
    user.write("base/parent.json", r#"{"extends": "arena"}"#);
    user.write("pack/more.json", "{}");
    fs::hard_link(user.path("r.json"), user.path("hard.json")).unwrap();
    let mut outputs = vec!["r.json", "./base/../r.json", "base/parent.json", "pack/more.json"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("r.json", user.path("link.json")).unwrap();
        std::os::unix::fs::symlink("base", user.path("elsewhere")).unwrap();
        outputs.extend(["link.json", "hard.json", "elsewhere/parent.json"]);
    }
    for output in outputs {
        refused(&user, &format!("generate r.json --seed 1 -o {output}"), MADE_FROM);
    }
    // What the job does not read is replaced, as ever.
    (0..2).for_each(|seed| drop(user.ok(&format!("generate r.json --seed {seed} -o map.json"))));
    assert_eq!(user.json("map.json")["seed"], "1");
}

#[test]
fn a_picture_that_a_recipe_reads_is_not_replaced() {
    let user = User::new();
    user.ok("generate arena --seed 1 --pixels 1 -o painted.png");
    user.write("world.toml", "extends = 'overworld'\nimages.land.file = 'painted.png'");
    user.write(
        "cave.toml",
        "extends = 'caves'\ntiles.mine = { image = 'painted.png', biomes = ['forest'] }",
    );
    for command in [
        "generate world.toml --seed 1 -o",
        "generate cave.toml --seed 1 -o",
        "generate overworld --set images.land.file=painted.png --seed 1 -o",
        "search cave.toml --seeds 0..2 --sheet",
    ] {
        refused(&user, &format!("{command} painted.png"), MADE_FROM);
    }
}

#[test]
fn a_formats_side_file_replaces_no_input() {
    let user = User::new();
    user.ok("generate arena --seed 1 -o m.tmx");
    let side_file = user.files().into_iter().find(|name| name.ends_with(".png")).unwrap();
    user.write(&side_file, "extends = 'arena'");
    refused(&user, &format!("generate {side_file} --seed 1 -o m.tmx"), MADE_FROM);

    user.ok(&format!("generate arena --seed 1 --format json -o {side_file}"));
    refused(&user, &format!("convert {side_file} -o m.tmx"), MADE_FROM);
}

#[test]
fn converting_replaces_neither_the_map_nor_the_recipe() {
    let user = User::new();
    user.ok("generate arena --seed 1 -o m.json");
    user.write("r.json", r#"{"extends": "arena"}"#);
    refused(&user, "convert m.json -o m.json", MADE_FROM);
    refused(&user, "convert m.json --format png -o ./m.json", MADE_FROM);
    refused(&user, "convert m.json --recipe r.json -o r.json", MADE_FROM);
    refused(&user, "convert m.json --fog r.json --format png -o r.json", MADE_FROM);
}

#[test]
fn no_output_replaces_a_save_or_its_side_files() {
    let user = with_save();
    user.write("home.sav", user.read("a.save"));
    user.write("home.png", user.read("a.save"));
    refused(&user, "generate freeciv --seed 1 -o home.sav", "it is a saved world");
    refused(&user, "generate a.save --format png -o a.save", "it is a saved world");
    refused(&user, "search arena --seeds 0..2 --sheet home.png", "it is a saved world");
    refused(&user, "generate arena --seed 1 --format json -o a.save-wal", "saved world `a.save`");
    refused(&user, "new arena a.save-journal", "saved world `a.save`");
}

#[test]
fn two_spellings_of_one_output_do_not_overwrite_each_other() {
    let user = User::new();
    user.ok("generate arena --seed 1 -o m.tmx");
    let side_file = user.files().into_iter().find(|name| name.ends_with(".png")).unwrap();
    user.write("folder/kept", "");
    let arguments = format!("generate arena --seed 1 -o m.tmx -o folder/../{side_file}");
    refused(&user, &arguments, "two outputs would both write");
}
