//! Rivers, on a recipe of their own.

use std::collections::BTreeMap;

use mapwright_map::{Layer, Map};
use mapwright_world::{Dimensions, Recipe, World, check};

use super::{map, recipe, seeded, with_cache};

const MARSH: &str = include_str!("marsh.toml");
const CORNERS: [[i64; 2]; 2] = [[-300, -300], [1_999_000_000, -1_999_000_000]];

fn marsh(seed: u64, change: impl FnOnce(&mut Recipe)) -> World {
    let mut recipe = recipe(MARSH);
    change(&mut recipe);
    seeded(&Dimensions::new(&recipe).unwrap(), seed)
}

fn with_land(land: &'static str) -> impl FnOnce(&mut Recipe) {
    move |recipe| {
        recipe.base.sea = None;
        recipe.rivers.as_mut().unwrap().land = Some(land.into());
    }
}

fn broken(map: &Map) -> Vec<String> {
    check(map)
        .unwrap()
        .broken()
        .map(|promise| format!("{}: {}", promise.name, promise.detail))
        .collect()
}

fn metric(map: &Map, name: &str) -> f64 {
    check(map).unwrap().metrics[name]
}

fn overview(world: &World, corner: [i64; 2]) -> Map {
    map(world, corner, [3072; 2], 32, false)
}

/// The corners of squares of 48 blocks with a river in the middle, at all sorts of places.
fn riversides(world: &World, corner: [i64; 2], count: usize) -> Vec<[i64; 2]> {
    let overview = overview(world, corner);
    let cells = Vec::from_iter(overview.links_of("river").map(|link| i64::from(link.from.0)));
    let place = |&cell: &i64| [corner[0] + cell % 96 * 32 - 8, corner[1] + cell / 96 * 32 - 8];
    cells.iter().step_by(cells.len() / count).map(place).collect()
}

#[test]
fn water_is_held_and_runs_downhill_whatever_the_density_does() {
    let mut rapids = 0;
    for (seed, corner) in (0..).zip(CORNERS) {
        let world = marsh(seed, |_| ());
        for origin in riversides(&world, corner, 24) {
            let (blocks, plain) =
                (map(&world, origin, [48; 2], 1, true), map(&world, origin, [48; 2], 1, false));
            assert_eq!(broken(&blocks), [""; 0]);
            assert!(
                ["ground", "water", "top"]
                    .iter()
                    .all(|name| blocks.layer(name) == plain.layer(name))
            );
            let (legend, tops) = blocks.named("top").unwrap();
            rapids += usize::from(tops.iter().any(|&top| legend[top as usize].flag("flowing")));
        }
    }
    assert!(rapids > 10, "{rapids}");
}

#[test]
fn rivers_are_the_same_in_any_order_with_any_cache() {
    let (first, second) =
        (marsh(3, |_| ()), with_cache(&Dimensions::new(&recipe(MARSH)).unwrap(), 3, 0));
    let places = riversides(&first, CORNERS[0], 8);
    let expected = Vec::from_iter(places.iter().map(|&at| map(&first, at, [32; 2], 1, true)));
    // A far excursion between two places pushes every basin out of the small cache.
    for (at, expected) in places.iter().zip(&expected).rev().step_by(3) {
        assert!(map(&second, *at, [32; 2], 1, true) == *expected);
        map(&second, [50_000, 0], [64, 16_000], 64, false);
    }
}

#[test]
fn rivers_branch_and_widen_toward_the_sea() {
    let map = map(&marsh(1, |_| ()), [0, 0], [2048; 2], 4, false);
    let mut inflows = BTreeMap::new();
    map.links_of("river").for_each(|link| *inflows.entry(link.to).or_insert(0) += 1);
    assert!(inflows.values().filter(|&&count| count > 1).count() > 20);
    let mean_width = |flows: std::ops::Range<f64>| {
        let links =
            map.links_of("river").filter(|link| flows.contains(&link.number("flow").unwrap()));
        links.clone().map(|link| link.number("width").unwrap()).sum::<f64>() / links.count() as f64
    };
    assert!(mean_width(200_000.0..1e12) > 2.0 * mean_width(0.0..25_000.0));
    assert!(metric(&map, "river_flow_to_sea") > 0.0);
}

#[test]
fn without_a_sea_rivers_end_in_lakes() {
    let world = marsh(2, with_land("60 + 60 * swells"));
    let overview = map(&world, [0, 0], [8192; 2], 64, false);
    assert_eq!((broken(&overview).len(), metric(&overview, "river_flow_to_sea")), (0, 0.0));
    let ends = overview.markers_of("river_end").filter(|end| end.text("into") == Some("lake"));
    assert!(ends.clone().count() > 0);
    for cell in ends.take(4).map(|end| i64::from(end.cell.0)) {
        let close = map(&world, [cell % 128 * 64 - 16, cell / 128 * 64 - 16], [96; 2], 1, true);
        assert_eq!(broken(&close), [""; 0]);
        assert!(metric(&close, "land_share") < 0.97);
    }
}

#[test]
fn flat_sloping_and_wild_land_take_bounded_work() {
    for land in
        ["50", "60 + x / 2000", "60 + 9000 * swells", "exp(9000 * swells) - exp(9000 * swells)"]
    {
        let world = marsh(5, with_land(land));
        assert_eq!(broken(&map(&world, [0, 0], [96; 2], 1, true)), [""; 0], "{land}");
    }
}

#[test]
fn settings_choose_the_frequency_and_the_size_of_rivers_and_lakes() {
    let figures = |[frequency, size, lakes, fullness]: [f64; 4]| {
        let world = marsh(4, |recipe| {
            with_land("60 + 60 * swells")(recipe);
            let rivers = recipe.rivers.as_mut().unwrap();
            (rivers.frequency, rivers.size) = (frequency, size);
            (rivers.lakes.frequency, rivers.lakes.size) = (lakes, fullness);
        });
        let map = overview(&world, [0, 0]);
        [
            metric(&map, "river_length"),
            metric(&map, "widest_river"),
            1.0 - metric(&map, "land_share"),
        ]
    };
    let [length, width, wet] = figures([1.0, 0.3, 1.0, 1.0]);
    assert!(figures([2.0, 0.3, 1.0, 1.0])[0] > 1.5 * length);
    assert!(figures([1.0, 0.9, 1.0, 1.0])[1] > 1.5 * width);
    assert!(figures([1.0, 0.3, 0.0, 1.0])[2] < wet && figures([1.0, 0.3, 1.0, 0.3])[2] < wet);
    let [length, _, wet] = figures([0.0, 1.0, 1.0, 1.0]);
    assert!(length == 0.0 && wet > 0.0);
}

#[test]
fn the_checker_catches_a_river_that_rises_dries_or_stops() {
    let world = marsh(1, |_| ());
    let sound = map(&world, [0, 0], [768; 2], 1, false);
    assert_eq!(broken(&sound), [""; 0]);
    let is_inner =
        |cell: u32| [cell % 768, cell / 768].iter().all(|along| (9..759).contains(along));
    let inner =
        sound.links.iter().position(|link| is_inner(link.to.0) && is_inner(link.from.0)).unwrap();
    let (from, to) = (sound.links[inner].from, sound.links[inner].to);
    let changed = |name: &str, y: i32| {
        let (mut map, mut cells) = (sound.clone(), sound.whole(name).unwrap().to_vec());
        cells[to.index()] = y;
        map.add_layer(name, Layer::whole(cells));
        broken(&map).concat()
    };
    let water = sound.whole("water").unwrap();
    assert!(changed("water", water[from.index()] + 1).contains("a river rises"));
    assert!(changed("ground", water[to.index()]).contains("a river runs dry"));
    let mut cut = sound.clone();
    cut.links.retain(|link| link.from != to);
    cut.markers.retain(|end| end.cell != to);
    assert!(broken(&cut).concat().contains("a river stops"));
}

#[test]
fn wrong_settings_are_named() {
    for (right, wrong, message) in [
        ("frequency = 1.5", "frequency = -1", "`rivers.frequency` is -1"),
        ("frequency = 1.5", "lakes.size = 2", "`rivers.lakes.size` is 2"),
        ("42 + 110 * swells", "42 + holes", "`rivers.land` changes with y"),
        ("42 + 110 * swells", "rivers.ground", "needs itself"),
        ("land = \"42 + 110 * swells\"", "", "rivers need `land`"),
        ("tea[flowing=true]", "tea", "not in the state `flowing=true`"),
        ("fluid = \"tea\"", "fluid = \"peat\"", "has the class `solid`"),
    ] {
        let problem =
            Dimensions::new(&recipe(&MARSH.replace(right, wrong))).unwrap_err().to_string();
        assert!(problem.contains(message), "{problem}");
    }
}
