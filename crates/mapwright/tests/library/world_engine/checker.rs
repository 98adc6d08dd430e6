//! The checker passes a sound map and catches a broken one.

use mapwright_map::{Layer, Map, Volume};
use mapwright_world::check;

use super::{map, moon};

fn sound() -> Map {
    map(&moon(), [0, 0], [64, 64], 1, true)
}

pub fn broken(map: &Map) -> Vec<String> {
    check(map).unwrap().broken().map(|promise| promise.name.clone()).collect()
}

/// The map with the block at each x, y and z changed to the one that `edit` names.
pub fn edited(map: &Map, edit: impl Fn([i64; 3], &str) -> Option<&'static str>) -> Map {
    let old = map.volume.as_ref().unwrap();
    let [width, _, depth] = old.size.map(i64::from);
    let mut volume = Volume::new(old.origin, old.size, old.legend.clone());
    for (cell, block) in (0..).zip(old.expand(|block| block)) {
        let offset = [cell % width, cell / (width * depth), cell / width % depth];
        let place = [0, 1, 2].map(|axis| old.origin[axis] + offset[axis]);
        let index = |name| old.legend.iter().position(|entry| entry.name == name).unwrap() as u32;
        volume.push(edit(place, &old.legend[block as usize].name).map_or(block, index), 1);
    }
    Map { volume: Some(volume), ..map.clone() }
}

#[test]
fn a_generated_map_keeps_every_promise() {
    let report = check(&sound()).unwrap();
    assert_eq!((report.promises.len(), report.broken().count()), (9, 0));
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
