//! Every stage at once, in a pack that shares nothing with the presets.

use std::sync::Arc;

use mapwright_core::Workers;
use mapwright_world::{Plan, check};

use super::{MOON, map, merged};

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

fn plan() -> Arc<Plan> {
    let files =
        [MOON, include_str!("moon_processors.toml"), include_str!("moon_features.toml"), RIVERS];
    Plan::new(&merged(&files)).unwrap()
}

#[test]
fn a_pack_written_from_nothing_keeps_every_promise() {
    let (plan, mut rivers, mut markers) = (plan(), 0, 0);
    for seed in 0..9 {
        let corner = [-40, 999_999_990, -1_000_000_010][seed as usize % 3];
        let map = map(&plan.world(&seed.into()), [corner, -corner], [112, 112], 1, true);
        assert_eq!(check(&map).unwrap().broken().next(), None, "seed {seed}");
        rivers += map.links_of("river").count();
        markers += map.markers.len();
    }
    assert!(rivers > 0 && markers > 0, "{rivers} river links and {markers} markers");
}

#[test]
fn its_chunks_are_the_same_in_any_order_on_any_threads_with_any_cache() {
    let (plan, place) = (plan(), |index: usize| (index as i32 % 3 - 1, index as i32 / 3 - 1));
    let first = plan.world(&7.into());
    let expected = Vec::from_iter((0..9).map(place).map(|(x, z)| first.chunk(x, z)));
    for (threads, room) in [(1, 16), (3, 40), (4, 999)] {
        let world = plan.world(&7.into()).with_cache_size(room);
        let same = Workers::new(threads).map(9, |step| {
            let (x, z) = place(step * 5 % 9);
            world.chunk(x, z) == expected[step * 5 % 9]
        });
        assert!(!same.contains(&false), "{threads} threads, room for {room}");
    }
}
