//! What users stored with a released version. These fixtures and their snapshots never change:
//! a new format gets a fixture of its own.

use std::fmt::Write;

use mapwright::{Area, Export, Map, Options, Recipe, Save, check, generate_with};

const MAPS: [&str; 5] = [
    include_str!("fixtures/format-1-world.json"),
    include_str!("fixtures/format-1-hex.json"),
    include_str!("fixtures/format-1-rules.json"),
    include_str!("fixtures/format-1-cave.json"),
    include_str!("fixtures/format-1-route.json"),
];

#[test]
fn a_map_of_format_1_opens_whole() {
    for text in MAPS {
        let map = Map::from_json(text).unwrap();
        let report = check(&map).unwrap();
        assert!(report.passed() && report.promises().any(|it| it.name == "intact"), "{report}");
        assert!(map.picture(&Export::new().pixels(2)).unwrap().width > 0);
    }
}

#[test]
fn a_resolved_recipe_of_format_1_gives_the_map_that_it_gave() {
    for text in MAPS {
        let document: serde_json::Value = serde_json::from_str(text).unwrap();
        let recipe = Recipe::parse(&document["recipe"].to_string()).unwrap();
        let options = match recipe.kind() {
            "world" => Options::new().area(Area::new(0, 0, 8, 8)).blocks(true),
            _ => Options::new(),
        };
        let map = generate_with(&recipe, recipe.seed().unwrap(), &options).unwrap();
        assert_eq!(document["digest"], map.digest(), "{}", recipe.kind());
        assert_eq!(recipe.warnings(), [""; 0]);
    }
}

#[test]
fn a_recipe_written_for_the_first_release_loads() {
    let text = include_str!("fixtures/format-1-written.toml");
    let map = generate_with(&Recipe::parse(text).unwrap(), 7, &Options::new()).unwrap();
    assert!(map.report().metric("resources.amber").unwrap() > 0.0);
}

#[test]
fn a_save_of_format_1_opens_whole_and_continues_without_a_seam() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1.save");
    std::fs::write(&path, include_bytes!("fixtures/format-1.save")).unwrap();
    let save = Save::open(&path).unwrap();
    assert!(save.verify(&Options::new()).unwrap().passed());
    assert_eq!(
        (save.summary().unwrap().chunks(), save.summary().unwrap().recipe_version()),
        (3, 2)
    );

    // The first place holds its stored chunks, from both of its recipes. It lacks all the others.
    let (world, mut page) = (save.world(), String::new());
    let mut places = vec![("origin", [16, 0, 8]), ("far", [1_000_000_000, 0, -1_000_000_000])];
    for name in
        ["village", "forest_remains", "underground_remains", "mine", "shipwreck", "deep_ruin"]
    {
        places.push((
            name,
            world.generator().locate_structure(name, [0, 0], 8192).unwrap().unwrap().at,
        ));
    }
    for name in ["river", "jagged_peaks", "warm_ocean", "lush_caves", "ice_spikes"] {
        places.push((
            name,
            world.generator().locate_biome(name, [0, 0], 16_384).unwrap().unwrap().at,
        ));
    }
    for (name, [x, _, z]) in places {
        let map = world
            .map(&Options::new().area(Area::new(x - 24, z - 16, 56, 32)).blocks(true))
            .unwrap();
        writeln!(page, "{name:20} {x:10} {z:11} {}", map.digest()).unwrap();
    }
    insta::assert_snapshot!("save_format_1", page);
}

/// This save has what the first lacks: dimensions, one in the place of the overworld, a roof,
/// gateways, options, every kind of border, layers, one drawn biome and a `.vox` piece.
#[test]
fn a_save_of_format_1_with_dimensions_continues_in_each_of_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1.save");
    std::fs::write(&path, include_bytes!("fixtures/format-1-dimensions.save")).unwrap();
    let save = Save::open(&path).unwrap();
    assert!(save.verify(&Options::new()).unwrap().passed());
    assert_eq!(save.summary().unwrap().chunks(), 5);

    // It has the near end of the first gateway, and a chunk at the origin of four dimensions.
    let generator = |name: &str| save.dimension(name).unwrap().generator();
    let origins = save.recipe().dimensions().into_iter();
    let mut places = Vec::from_iter(origins.map(|name| (name.to_owned(), "origin", [0; 3])));
    for name in ["ember_gate", "cloud_gate"] {
        let found = generator("overworld").locate_gateway(name, [0, 0], 1024).unwrap().unwrap();
        let to = found.to.unwrap();
        places.extend([("overworld".to_owned(), name, found.at), (to.dimension, name, to.at)]);
    }
    for (dimension, name) in [("sky", "sky_temple"), ("sky", "balloon"), ("nether", "fortress")] {
        let found = generator(dimension).locate_structure(name, [0, 0], 4096).unwrap().unwrap();
        places.push((dimension.to_owned(), name, found.at));
    }
    let mut page = String::new();
    for (dimension, name, [x, _, z]) in places {
        let options = Options::new().area(Area::new(x - 16, z - 16, 32, 32)).blocks(true);
        let map = save.dimension(&dimension).unwrap().map(&options).unwrap();
        writeln!(page, "{dimension:10} {name:12} {x:5} {z:5} {}", map.digest()).unwrap();
    }
    insta::assert_snapshot!("save_format_1_dimensions", page);
}
