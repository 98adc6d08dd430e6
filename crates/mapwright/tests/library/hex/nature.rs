//! Land, climate, outlines and pictures.

use std::collections::BTreeSet;

use mapwright::{Export, MemoryFiles};

use super::*;

#[test]
fn desert_never_touches_jungle_and_every_feature_appears() {
    let mut seen = BTreeSet::new();
    for map in maps("pangaea", &[], 5) {
        let (terrain, feature) = (names(&map, "terrain"), names(&map, "feature"));
        for cell in (0..map.cell_count()).filter(|&cell| feature[cell] == "jungle") {
            assert!(map.neighbours(cell).all(|other| terrain[other] != "desert"));
        }
        seen.extend(feature.into_iter().chain(terrain));
    }
    for name in ["forest", "jungle", "marsh", "oasis", "flood_plain", "ice", "lake", "tundra"] {
        assert!(seen.contains(name), "{name}");
    }
}

#[test]
fn the_polar_band_sets_how_far_the_ice_reaches() {
    let ice = |settings| {
        let feature = names(&maps("continents", settings, 1)[0], "feature");
        feature.iter().filter(|name| *name == "ice").count()
    };
    let usual = ice(&[]);
    assert!((100..500).contains(&usual), "{usual}");
    assert!(ice(&["climate.polar_band=0.2"]) > usual * 3 / 2);
}

#[test]
fn a_painted_mask_is_the_land() {
    let original = &maps("pangaea", &["land.islands=0"], 1)[0];
    let is_land: Vec<_> = names(original, "water").iter().map(|it| it == "land").collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 80, 52);
    encoder.set_color(png::ColorType::Grayscale);
    let pixels: Vec<_> = is_land.iter().map(|&land| u8::from(land) * 255).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    let loader = Loader::new(MemoryFiles::new().with("land.png", bytes));
    let map = generate(&loader.set("land.mask=land.png").load("continents").unwrap(), 9).unwrap();
    for (water, is_land) in names(&map, "water").iter().zip(is_land) {
        assert!(water == "lake" || (water == "land") == is_land);
    }
}

#[test]
fn no_outline_runs_down_the_middle_of_a_river() {
    let map = &maps("pangaea", &[], 1)[0];
    let owners = numbers(map, "homeland");
    let outlines = map.outlines(owners.iter().copied()).unwrap();
    let mut borders = 0;
    for link in map.links().filter(|link| owners[link.from] != owners[link.to]) {
        let [from, to] = [link.from, link.to].map(|cell| map.position(cell).unwrap());
        // How far a line of this owner's passes from the point a share of the way across.
        let gap = |owner: i32, share: f64| {
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            let lines =
                outlines.iter().filter(|it| it.owner == owner).flat_map(|it| it.points.windows(2));
            let distance = |line: &[[f64; 2]]| {
                let ([a, b], [u, v]) =
                    (line[0], [line[1][0] - line[0][0], line[1][1] - line[0][1]]);
                let along = (((x - a) * u + (y - b) * v) / (u * u + v * v)).clamp(0.0, 1.0);
                [x - a - along * u, y - b - along * v].iter().map(|it| it * it).sum::<f64>().sqrt()
            };
            lines.map(distance).fold(f64::MAX, f64::min)
        };
        assert!(gap(owners[link.from], 0.5) > 0.19 && gap(owners[link.from], 0.3) < 0.1);
        assert!(gap(owners[link.to], 0.5) > 0.19 && gap(owners[link.to], 0.7) < 0.1);
        borders += 1;
    }
    assert!(borders > 10);
    assert!(map.outlines([0, 1]).unwrap_err().message().contains("2 owners for 4160 cells"));
}

#[test]
fn the_picture_has_a_legend_and_the_terrain_view_none() {
    let map = &maps("pangaea", &["width=40", "height=24", "players=2"], 1)[0];
    let svg = |export| {
        String::from_utf8(map.export("map.svg", &export).unwrap()[0].bytes.clone()).unwrap()
    };
    let full = svg(Export::new());
    assert!(
        [">grassland<", ">iron<", ">city state<", ">start<"].iter().all(|it| full.contains(it))
    );
    assert!(!svg(Export::new().view("terrain")).contains("<text"));
}
