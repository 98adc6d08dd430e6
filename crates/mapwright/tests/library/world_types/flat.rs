//! Superflat.

use mapwright::{Area, World, WorldMap};
use serde_json::json;

use super::{PLACES, blocks, broken_by, keeps, load, metric, overview, try_load};

fn runs(map: &WorldMap) -> Vec<(&str, usize)> {
    let volume = map.volume().unwrap();
    let name = |block| volume.legend().nth(block).unwrap().name;
    volume.runs().map(|(block, count)| (name(block), count as usize / map.cell_count())).collect()
}

#[test]
fn every_column_is_the_layers() {
    let pool = "layers=bedrock, 20 * stone, air, sand,3*water";
    for [x, z] in PLACES {
        let map = |sets| {
            WorldMap::new(blocks(&load("superflat", sets), Area::new(x - 8, z - 8, 24, 24)))
                .unwrap()
        };
        let (usual, pool) = (map(&[]), map(&[pool]));
        assert_eq!(runs(&usual), [("bedrock", 1), ("dirt", 2), ("grass_block", 1), ("air", 380)]);
        let wanted = [("bedrock", 1), ("stone", 20), ("air", 1), ("sand", 1), ("water", 3)];
        assert_eq!(runs(&pool)[..5], wanted);
        assert!(keeps(&usual, "layers_are_kept") && keeps(&pool, "layers_are_kept"));
        assert_eq!((metric(&pool, "mean_ground"), metric(&pool, "land_share")), (-42.0, 0.0));
    }
    assert_eq!(World::new(&load("superflat", &[]), 7).unwrap().spawn().unwrap().at[1], -60);
}

#[test]
fn the_biome_the_features_and_the_structures_are_the_players_to_choose() {
    let trees = |sets| metric(&blocks(&load("superflat", sets), Area::new(0, 0, 32, 32)), "trees");
    assert_eq!(trees(&["biome=forest"]), 0.0);
    assert!(trees(&["biome=forest", "features=true"]) > 3.0 + trees(&["features=true"]));

    let villages =
        |sets| metric(&overview(&load("superflat", sets), [0, 0], 2048, 256), "structures.village");
    assert!(villages(&[]) == 0.0 && villages(&["structures=true"]) > 5.0);
    let gates = |sets| {
        let world = World::new(&load("superflat", sets), 7).unwrap();
        world.locate_gateway("ember_gate", [0, 0], 2048).unwrap().is_some()
    };
    assert!(gates(&["structures=true"]) && !gates(&[]));
}

#[test]
fn other_layers_than_the_recipes_are_caught() {
    let map = blocks(&load("superflat", &[]), Area::new(0, 0, 4, 4));
    for layers in ["bedrock, 2*stone, grass_block", "bedrock, 3*dirt, grass_block"] {
        let broken = broken_by(&map, |map| map["recipe"]["base"]["layers"] = json!(layers));
        assert_eq!(broken, ["layers_are_kept"]);
    }
}

#[test]
fn wrong_layers_are_refused_at_the_layer() {
    for (layers, message) in [
        ("stone,drit", "unknown block `drit`"),
        ("stone,0*dirt", "a layer is a block"),
        ("stone,,dirt", "a layer is a block"),
        ("stone,384*dirt", "thicker than the world's 384 blocks"),
        ("stone,wheat", "a plant is no layer"),
        ("1*air,water", "this fluid lies on air"),
    ] {
        let error = try_load("superflat", &[&format!("options.layers={layers}")]).unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert_eq!(error.location().unwrap().column, 22, "{error}");
    }
}
