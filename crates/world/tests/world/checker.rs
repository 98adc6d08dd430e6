//! The checker passes a sound map and catches a broken one.

use mapwright_map::{Layer, Map, Volume};
use mapwright_world::check;

use crate::{map, moon};

fn sound() -> Map {
    map(&moon(), [0, 0], [64, 64], 1, true)
}

fn broken(map: &Map) -> Vec<String> {
    check(map).unwrap().broken().map(|promise| promise.name.clone()).collect()
}

#[test]
fn a_generated_map_keeps_every_promise() {
    let report = check(&sound()).unwrap();
    assert_eq!((report.promises.len(), report.broken().count()), (8, 0));
    assert!(report.metrics["land_share"] > 0.0 && report.metrics["land_share"] < 1.0);
}

#[test]
fn a_bubble_in_the_sea_is_caught() {
    let mut map = sound();
    let old = map.volume.take().unwrap();
    let index = |name: &str| old.legend.iter().position(|entry| entry.name == name).unwrap() as u32;
    let mut blocks = old.expand(|block| block);
    let wet = blocks.iter().position(|&block| block == index("mercury[flowing=false]")).unwrap();
    blocks[wet] = index("vacuum");
    let mut volume = Volume::new(old.origin, old.size, old.legend.clone());
    blocks.into_iter().for_each(|block| volume.push(block, 1));
    map.volume = Some(volume);
    assert_eq!(broken(&map), ["fluid_is_held"]);
}

#[test]
fn ground_in_the_air_is_caught() {
    let mut map = sound();
    let raised = Vec::from_iter(map.whole("ground").unwrap().iter().map(|y| y + 1));
    map.add_layer("ground", Layer::whole(raised));
    assert_eq!(broken(&map), ["water_above_ground", "ground_is_solid"]);
}
