//! Every stage at once, in a pack that shares nothing with the presets.

use std::sync::Arc;

use mapwright_core::Workers;
use mapwright_world::{Dimensions, check};

use super::{MOON, map, merged, seeded, with_cache};

/// Gives the moon rivers, and the parameter that its processors read.
const RIVERS: &str = r#"
    noises.swells = { wavelength = 900, octaves = 4 }
    rivers = { land = "38 + 50 * swells + 5 * dunes", fluid = "mercury", flowing = "mercury[flowing=true]", frequency = 2 }

    [parameters]
    swells = "noise.swells(x, z)"
    depth = "rivers.ground - y"
    density = "depth + 5 * pores"
    hollows = "interpolate(noise.hollows(x, y, z), 4, 4)"
"#;

fn plan() -> Arc<Dimensions> {
    let files =
        [MOON, include_str!("moon_processors.toml"), include_str!("moon_features.toml"), RIVERS];
    Dimensions::new(&merged(&files)).unwrap()
}

#[test]
fn a_pack_written_from_nothing_keeps_every_promise() {
    let (plan, mut rivers, mut markers) = (plan(), 0, 0);
    for seed in 0..9 {
        let corner = [-40, 999_999_990, -1_000_000_010][seed as usize % 3];
        let map = map(&seeded(&plan, seed), [corner, -corner], [112, 112], 1, true);
        assert_eq!(check(&map).unwrap().broken().next(), None, "seed {seed}");
        rivers += map.links_of("river").count();
        markers += map.markers.len();
    }
    assert!(rivers > 0 && markers > 0, "{rivers} river links and {markers} markers");
}

#[test]
fn its_chunks_are_the_same_in_any_order_on_any_threads_with_any_cache() {
    let (plan, place) = (plan(), |index: usize| (index as i32 % 3 - 1, index as i32 / 3 - 1));
    let first = seeded(&plan, 7);
    let expected = Vec::from_iter((0..9).map(place).map(|(x, z)| first.chunk(x, z)));
    for (threads, room) in [(1, 16), (3, 40), (4, 999)] {
        let world = with_cache(&plan, 7, room);
        let same = Workers::new(threads).map(9, |step| {
            let (x, z) = place(step * 5 % 9);
            world.chunk(x, z) == expected[step * 5 % 9]
        });
        assert!(!same.contains(&false), "{threads} threads, room for {room}");
    }
}

#[test]
fn a_chunk_needs_no_landscape_beyond_the_reach_of_the_layers() {
    let (plan, mut farthest) = (plan(), 0);
    for seed in 0..6 {
        let world = with_cache(&plan, seed, usize::MAX);
        let reaches = world.reaches();
        let names = Vec::from_iter(reaches.iter().map(|&(name, _)| name));
        assert_eq!(
            names,
            ["rivers", "processors", "features", "structures", "creatures", "border", "gateways"]
        );
        let allowed = reaches[2..].iter().map(|&(_, blocks)| blocks.div_ceil(16)).max().unwrap();
        world.chunk(0, 0);
        let away = world.cached_landscapes().flatten().map(i32::unsigned_abs).max().unwrap();
        assert!(away <= allowed, "seed {seed} read {away} chunks away: {reaches:?}");
        farthest = farthest.max(away);
    }
    assert!(farthest > 0, "no layer read another chunk");
}
