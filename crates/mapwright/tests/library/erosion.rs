//! Erosion, on lands of the tests' own.

use mapwright::{Area, Error, Map, Options, Recipe, generate_with};

/// Smooth swells of up to 200 blocks, over a sea.
const SWELLS: &str = r#"
kind = "world"
base = { solid = "stone", air = "air", sea = "water" }
blocks = { air.class = "air", stone = {}, water = { class = "fluid", states.flowing = ["false", "true"] } }
noises.swells = { wavelength = 2500, octaves = 2 }

[parameters]
land = "150 + 150 * noise.swells(x, z)"
density = "rivers.ground - y"
cut = "rivers.cut"
lake = "rivers.lake"
flow = "rivers.flow"
wetness = "rivers.wetness"
slope = "rivers.slope"
sediment = "rivers.sediment"

[rivers]
land = "land"
fluid = "water"
flowing = "water[flowing=true]"
incision = 0
basin_rounds = 3
"#;

const SIDE: usize = 256;

fn load(lines: &str) -> Result<Recipe, Error> {
    Recipe::parse(&format!("{SWELLS}{lines}"))
}

fn map(lines: &str, corner: i32, scale: u32) -> Map {
    let area = Area::new(corner, corner, SIDE as u32 * scale, SIDE as u32 * scale);
    let names = ["lake", "cut", "flow", "wetness", "slope", "sediment"];
    let options =
        names.into_iter().fold(Options::new().area(area).scale(scale), Options::parameter);
    generate_with(&load(lines).unwrap(), 3, &options).unwrap()
}

fn layer(map: &Map, name: &str) -> Vec<f64> {
    map.layer_of::<f64>(name).unwrap().values().collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    assert!(values.len() > 50, "only {} cells", values.len());
    values.iter().sum::<f64>() / values.len() as f64
}

fn inner() -> impl Iterator<Item = usize> {
    (SIDE..SIDE * SIDE - SIDE).filter(|cell| (1..SIDE - 1).contains(&(cell % SIDE)))
}

/// The share of the cells that stand at least a block over both of their neighbors on one axis.
fn ridges(map: &Map) -> f64 {
    let ground = layer(map, "ground");
    let crests = |cell: usize, step: usize| {
        ground[cell] > ground[cell - step].max(ground[cell + step]) + 1.0
    };
    mean(inner().map(|cell| f64::from(crests(cell, 1) || crests(cell, SIDE))))
}

#[test]
fn smooth_swells_get_ridges_and_never_rise() {
    let (plain, eroded) = (map("", 0, 8), map("erosion = {}", 0, 8));
    let [before, after] = [&plain, &eroded].map(ridges);
    assert!(after > 0.03 && after > 10.0 * before, "{before} {after}");
    assert!(layer(&plain, "cut").iter().all(|&cut| cut == 0.0));
    assert!(layer(&eroded, "cut").iter().all(|&cut| cut >= 0.0));
}

#[test]
fn strength_and_hardness_follow_a_field() {
    let cuts = |lines| {
        let cut = layer(&map(lines, -1024, 8), "cut");
        let of = |columns: std::ops::Range<usize>| {
            mean(inner().filter(|cell| columns.contains(&(cell % SIDE))).map(|cell| cut[cell]))
        };
        [of(0..100), of(156..SIDE)]
    };
    let [west, east] = cuts("erosion = {}");
    let [spared, _] = cuts("erosion.strength = 'if x < 0 then 0 else 1'");
    let [_, hard] = cuts("erosion.hardness = 'if x < 0 then 1 else 6'");
    assert!(west > 10.0 && spared == 0.0, "{west} {spared}");
    assert!(hard > 0.0 && hard < east / 3.0, "{east} {hard}");
}

/// A gully that one district or one basin missed would leave a step.
#[test]
fn the_cut_has_no_step_near_the_origin_or_far_from_it() {
    for (lines, corner) in [("", -300), ("", 1_000_000_000), ("spacing = 128", 5000)] {
        let cut = layer(&map(&format!("erosion = {{}}\n{lines}"), corner, 2), "cut");
        let step = |cell: usize| {
            (cut[cell] - cut[cell + 1]).abs().max((cut[cell] - cut[cell + SIDE]).abs())
        };
        let steepest = inner().map(step).fold(0.0, f64::max);
        assert!(steepest > 0.2 && steepest < 8.0, "{lines} at {corner}: {steepest}");
    }
}

#[test]
fn valley_floors_are_wet_and_slopes_are_as_steep_as_the_ground() {
    let map = map("erosion = {}", 0, 8);
    let [ground, water, lake] = ["ground", "water", "lake"].map(|name| layer(&map, name));
    let in_river =
        |&cell: &usize| water[cell] > ground[cell] && water[cell] > 64.0 && lake[cell] == 0.0;
    for name in ["flow", "wetness", "sediment"] {
        let values = layer(&map, name);
        let [all, rivers] = [false, true].map(|only| {
            mean(inner().filter(|cell| !only || in_river(cell)).map(|cell| values[cell]))
        });
        assert!(rivers > 2.0 * all, "{name}: {rivers} in rivers, {all} in all");
    }
    let slope = layer(&map, "slope");
    let rise = |cell: usize| {
        let [east, south] =
            [1, SIDE].map(|step| (ground[cell + step] - ground[cell - step]) / 16.0);
        (east * east + south * south).sqrt()
    };
    for band in [0.05..0.2, 0.5..1.0] {
        let cells = || inner().filter(|&cell| band.contains(&slope[cell]) && ground[cell] > 64.0);
        let ratio = mean(cells().map(rise)) / mean(cells().map(|cell| slope[cell]));
        assert!((0.5..2.0).contains(&ratio), "{band:?}: {ratio}");
    }
}

#[test]
fn eroded_rivers_and_lakes_hold_their_water() {
    let recipe = load("erosion = {}\nlakes.frequency = 1").unwrap();
    let wide = map("erosion = {}\nlakes.frequency = 1", 0, 32);
    let lake = layer(&wide, "lake").iter().position(|&depth| depth > 4.0).unwrap();
    let [x, z] = [lake % SIDE, lake / SIDE].map(|along| along as i32 * 32 - 80);
    let blocks =
        generate_with(&recipe, 3, &Options::new().area(Area::new(x, z, 160, 160)).blocks(true));
    assert!(blocks.unwrap().report().passed());
}

#[test]
fn a_strength_that_changes_with_y_is_refused() {
    let error = load("erosion.strength = 'y / 100'").unwrap_err().to_string();
    assert!(error.contains("`rivers.erosion.strength` changes with y"), "{error}");
}

#[test]
fn steep_rivers_fall_over_steps() {
    let falls = |lines| {
        let map = mapwright::WorldMap::new(map(lines, 0, 4)).unwrap();
        assert!(map.report().passed());
        map.rivers().filter(|step| step.levels[0] - step.levels[1] >= 5).count()
    };
    let [without, with] =
        ["frequency = 2\nerosion.falls = 0", "frequency = 2\nerosion.falls = 1"].map(falls);
    assert!(with >= without + 5, "{without} {with}");
}

#[test]
fn deposits_raise_fans_on_valley_floors_and_deltas_that_leave_every_mouth_open() {
    let made = |share: f64, area: Area, scale: u32| {
        let recipe = format!(
            "extends = 'overworld'\nrivers.erosion.deposits = {share}\nremove = ['structure_sets.villages.roads']"
        );
        let options = Options::new().area(area).scale(scale);
        mapwright::WorldMap::new(
            generate_with(&Recipe::parse(&recipe).unwrap(), 7, &options).unwrap(),
        )
        .unwrap()
    };
    let [bare, silted] = [0.0, 1.0].map(|share| made(share, Area::new(1900, 600, 512, 768), 2));
    let raised =
        Vec::from_iter(bare.cells().zip(silted.cells()).filter(|(a, b)| b.ground() > a.ground()));
    assert!(raised.iter().filter(|(a, b)| !a.is_dry() && b.is_dry()).count() > 1000);
    assert!(raised.iter().filter(|(a, b)| a.is_dry() && b.ground() > a.ground() + 2).count() > 50);
    let deep = silted.cells().min_by_key(|cell| cell.ground()).unwrap();
    let (mut open, mut sea) = (vec![deep], std::collections::BTreeSet::new());
    while let Some(cell) = open.pop() {
        if !cell.is_dry() && sea.insert(cell.at()) {
            let [x, _, z] = cell.at();
            open.extend(
                [[2, 0], [-2, 0], [0, 2], [0, -2]]
                    .into_iter()
                    .filter_map(|[a, b]| silted.cell_over(x + a, z + b)),
            );
        }
    }
    let large = Vec::from_iter(silted.rivers().filter(|step| step.width > 8));
    assert!(large.len() > 20 && large.iter().all(|step| sea.contains(&step.to.at())));
}

#[test]
fn sea_cliffs_have_caves_with_air_over_their_water_and_passages_that_are_flooded() {
    let count = |[x, z]: [i32; 2], over: &str| {
        let options = Options::new().area(Area::around(x, z, 80)).blocks(true);
        let map = generate_with(&Recipe::preset("overworld").unwrap(), 7, &options).unwrap();
        let map = mapwright::WorldMap::new(map).unwrap();
        assert!(map.report().passed());
        let has_it = |&[x, _, z]: &[i32; 3]| {
            (56..=63).any(|y| {
                [y, y + 1].map(|y| map.block_at([x, y, z]).unwrap().name) == ["water", over]
            })
        };
        map.cells().map(|cell| cell.at()).filter(|at| at[1] > 72).filter(has_it).count()
    };
    assert!(count([536, 932], "air") > 100 && count([-40, 1240], "stone") > 100);
}
