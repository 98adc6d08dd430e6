//! What users stored with a released version. These fixtures and their snapshots never change:
//! a new format gets a fixture of its own.

use std::fmt::Write;

use mapwright::{Area, Options, Save};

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
