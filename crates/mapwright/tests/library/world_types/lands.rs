//! Islands, mountains, plains and large biomes.

use mapwright::{Area, Loader, Map, Options, generate_with};

use super::{PLACES, keeps, load, metric, overview};

#[test]
fn no_island_is_large_and_the_land_size_says_how_large() {
    let widest = [256, 1024].map(|size: u32| {
        let recipe = load(
            "islands",
            &[&format!("land_size={size}"), "rivers.enabled=false", "enabled.structures=false"],
        );
        let widths = PLACES.map(|place| {
            let map = overview(&recipe, place, 6 * size, size / 32);
            assert!(keeps(&map, "no_large_land"));
            assert!((0.02..0.45).contains(&metric(&map, "land_share")), "{}", map.report());
            metric(&map, "widest_land")
        });
        widths[0].max(widths[1])
    });
    assert!((128.0..512.0).contains(&widest[0]) && widest[1] > 3.0 * widest[0], "{widest:?}");
}

fn ranges(sets: &[&str], place: [i32; 2]) -> [f64; 2] {
    let map = overview(&load("mountains", sets), place, 16_384, 256);
    assert!(["many_mountains", "no_ocean"].iter().all(|name| keeps(&map, name)));
    let share = metric(&map, "terrain.mountain") + metric(&map, "terrain.peaks");
    [share, metric(&map, "highest_ground")]
}

#[test]
fn mountains_are_everywhere_and_as_frequent_and_large_as_asked() {
    for place in PLACES {
        let [few, many] = ["mountain_frequency=0.5", "mountain_frequency=2"];
        let [few, many] = [few, many].map(|set| ranges(&[set], place));
        assert!(many[0] > 2.0 * few[0], "{few:?} {many:?}");
        let [low, high] = ["mountain_size=0.5", "mountain_size=1.35"];
        let [low, high] = [low, high].map(|set| ranges(&[set], place));
        assert!(high[0] > 1.5 * low[0] && high[1] > low[1] + 120.0, "{low:?} {high:?}");
        assert!(high[1] < 383.0, "the highest peaks meet the top of the world");
    }
}

#[test]
fn plains_are_low_land_without_mountain_or_ocean() {
    for place in PLACES {
        let map = overview(&load("plains", &[]), place, 16_384, 128);
        let promises = ["no_mountains", "low_land", "no_ocean", "mostly_land"];
        assert!(promises.iter().all(|name| keeps(&map, name)), "{}", map.report());
        assert!(metric(&map, "biomes") > 12.0);
    }
}

/// The cells of each lake.
fn lake_sizes(map: &Map) -> Vec<usize> {
    let mut unseen = Vec::from_iter(map.layer("rivers.lake").unwrap().values().map(|it| it > 0.0));
    let mut sizes = Vec::new();
    while let Some(first) = unseen.iter().position(|&wet| wet) {
        let (mut open, mut size) = (vec![first], 0);
        while let Some(cell) = open.pop() {
            if std::mem::take(&mut unseen[cell]) {
                open.extend(map.neighbours(cell));
                size += 1;
            }
        }
        sizes.push(size);
    }
    sizes
}

/// The length of a map's rivers, the width of the widest, the number of lakes and their mean size.
fn waters(preset: &str, [x, z]: [i32; 2], rivers: [f64; 2], lakes: [f64; 2]) -> [f64; 4] {
    let names = ["river_frequency", "river_size", "lake_frequency", "lake_size"];
    let sets =
        names.iter().zip([rivers, lakes].concat()).map(|(id, value)| format!("{id}={value}"));
    let loader = sets.fold(Loader::default().set("enabled.structures=false"), Loader::set);
    let options = Options::new().area(Area::new(x, z, 2560, 2560)).scale(32);
    let map = generate_with(&loader.load(preset).unwrap(), 7, &options.parameter("rivers.lake"));
    let map = map.unwrap();
    assert!(keeps(&map, "no_ocean") && metric(&map, "river_flow_to_sea") == 0.0);
    let sizes = lake_sizes(&map);
    let (count, cells) = (sizes.len() as f64, sizes.iter().sum::<usize>() as f64);
    [metric(&map, "river_length"), metric(&map, "widest_river"), count, cells / count]
}

#[test]
fn inland_rivers_and_lakes_are_as_frequent_and_large_as_asked() {
    for (preset, place) in [("mountains", PLACES[0]), ("plains", PLACES[1])] {
        let many = waters(preset, place, [2.0, 0.5], [1.0, 1.0]);
        let few = waters(preset, place, [0.5, 0.5], [0.0, 1.0]);
        assert!(many[0] > 2.0 * few[0] && many[2] > 3.0 * few[2], "{preset}: {many:?} {few:?}");
        // Wide rivers and small lakes, so that neither can pass for the other.
        let other = waters(preset, place, [2.0, 2.0], [1.0, 0.1]);
        assert!(
            other[1] > 1.5 * many[1] && many[3] > 3.0 * other[3],
            "{preset}: {many:?} {other:?}"
        );
    }
}

#[test]
fn large_biomes_are_larger_than_the_overworlds() {
    for place in PLACES {
        let [usual, large] = ["overworld", "large-biomes"]
            .map(|name| overview(&load(name, &["rivers.enabled=false"]), place, 65_536, 512));
        assert!(keeps(&large, "large_biomes") && metric(&large, "biomes") > 25.0);
        assert!(metric(&large, "biome_likeness") > 2.0 * metric(&usual, "biome_likeness"));
    }
}
