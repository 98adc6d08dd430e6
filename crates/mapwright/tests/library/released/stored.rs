//! Recipes, maps and saves as a released program wrote them.

use std::fmt::Write;

use mapwright::{Area, Export, Map, Options, Recipe, Save, check, generate_with};

const MAPS: [&str; 5] = [
    include_str!("stored/format-1-world.json"),
    include_str!("stored/format-1-hex.json"),
    include_str!("stored/format-1-rules.json"),
    include_str!("stored/format-1-cave.json"),
    include_str!("stored/format-1-route.json"),
];

#[test]
fn a_map_of_format_1_opens_whole() {
    for text in MAPS {
        let map = Map::from_json(text).unwrap();
        let report = check(&map).unwrap();
        assert!(report.passed() && report.promises().any(|it| it.name == "intact"), "{report}");
        let document: serde_json::Value = serde_json::from_str(text).unwrap();
        assert!(serde_json::from_str::<serde_json::Value>(&map.to_json()).unwrap() == document);
        let picture = |map: &Map| map.picture(&Export::new().pixels(2)).unwrap().png;
        assert!(picture(&map) == picture(&made_again(&document)), "{}", map.kind());
    }
}

fn made_again(document: &serde_json::Value) -> Map {
    let recipe = Recipe::parse(&document["recipe"].to_string()).unwrap();
    assert!(
        recipe.warnings().iter().all(|it| recipe.kind() == "world" && it.contains("may differ"))
    );
    let options = match recipe.kind() {
        "world" => Options::new().area(Area::new(0, 0, 8, 8)).blocks(true),
        _ => Options::new(),
    };
    generate_with(&recipe, recipe.seed().unwrap(), &options).unwrap()
}

#[test]
fn a_resolved_recipe_of_format_1_gives_the_map_that_it_gave() {
    for text in MAPS {
        let document: serde_json::Value = serde_json::from_str(text).unwrap();
        assert_eq!(document["digest"], made_again(&document).digest(), "{}", document["kind"]);
    }
}

#[test]
fn a_recipe_written_for_the_first_release_loads() {
    let text = include_str!("stored/format-1-written.toml");
    let map = generate_with(&Recipe::parse(text).unwrap(), 7, &Options::new()).unwrap();
    assert!(map.report().metric("resources.amber").unwrap() > 0.0);
}

#[test]
fn a_save_of_format_1_opens_whole_and_continues_without_a_seam() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1.save");
    std::fs::write(&path, include_bytes!("stored/format-1.save")).unwrap();
    let save = Save::open(&path).unwrap();
    assert!(save.verify(&Options::new()).unwrap().passed());
    assert_eq!(
        (save.summary().unwrap().chunks(), save.summary().unwrap().recipe_version()),
        (3, 2)
    );

    // The first place holds its stored chunks, from both of its recipes. It lacks all the others.
    for line in include_str!("stored/format-1.txt").lines() {
        let [name, x, z, digest] = Vec::from_iter(line.split_whitespace())[..] else { panic!() };
        let [x, z] = [x, z].map(|along| along.parse::<i32>().unwrap());
        let options = Options::new().area(Area::new(x - 24, z - 16, 56, 32)).blocks(true);
        assert_eq!(save.world().map(&options).unwrap().digest(), digest, "{name}");
    }
}

/// In each dimension the released program put a block at three places, and a box of desert.
#[test]
fn a_save_of_format_1_keeps_its_edits_and_options_when_it_is_read_and_when_it_is_migrated() {
    let (folder, released) =
        (tempfile::tempdir().unwrap(), include_bytes!("stored/format-1-edited.save"));
    let path = folder.path().join("1.save");
    std::fs::write(&path, released).unwrap();
    let is_whole = |save: Save| {
        let found = save.verify(&Options::new()).unwrap();
        assert_eq!((found.passed(), found.digest()), (true, "79be9f5bc6f7a42bc9e0a57b388dbec4"));
        for (dimension, y, block) in [
            ("overworld", 316, "acacia_log[axis=y]"),
            ("empty", 252, "stone"),
            ("nether", 124, "chest[facing=north]"),
            ("sky", 188, "chest[facing=north]"),
        ] {
            let chunk = |x, z| save.dimension(dimension).unwrap().chunk(x, z).unwrap();
            for (chunk, x, z) in
                [(chunk(-1, 0), 15, 5), (chunk(0, 0), 0, 5), (chunk(62_500_000, -1), 3, 9)]
            {
                assert_eq!(chunk.block(x, y, z).unwrap().name, block);
            }
            assert_eq!(chunk(0, 0).biome(4, y - 1, 3).unwrap().name, "desert");
        }
        let plan = save.plan_upgrade(&Recipe::preset("islands").unwrap(), &[]).unwrap();
        assert!(plan.to_string().starts_with("options.land_size stays 400"), "{plan}");
    };
    is_whole(Save::open_read_only(&path).unwrap());
    assert!(std::fs::read(&path).unwrap() == released);
    is_whole(Save::open(&path).unwrap());
    assert_eq!(std::fs::read(&path).unwrap()[60..64], [0, 0, 0, 3]);
    is_whole(Save::open_read_only(&path).unwrap());
}

/// This save has what the first lacks: dimensions, one in the place of the overworld, a roof,
/// gateways, options, every kind of border, layers, one drawn biome and a `.vox` piece.
#[test]
fn a_save_of_format_1_with_dimensions_continues_in_each_of_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1.save");
    std::fs::write(&path, include_bytes!("stored/format-1-dimensions.save")).unwrap();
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
    assert_eq!(page, include_str!("stored/format-1-dimensions.txt"));
}

#[test]
fn a_save_of_format_2_opens_whole_and_is_migrated() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("2.save");
    std::fs::write(&path, include_bytes!("stored/format-2.save")).unwrap();
    for open in [Save::open_read_only, Save::open, Save::open_read_only] {
        let found = open(&path).unwrap().verify(&Options::new()).unwrap();
        assert_eq!((found.passed(), found.digest()), (true, "e19822d493192b12e5a58fd933ebff49"));
    }
    assert_eq!(std::fs::read(&path).unwrap()[60..64], [0, 0, 0, 3]);
}
