//! What it costs to light the chunks of a save, as a game does when it shows them.

use std::path::Path;

use harness::milliseconds;
use mapwright::{Area, Options, Save, World};
use mapwright_map::Entry;
use mapwright_voxel::{BlockLooks, Light, Neighborhood, Voxels};

fn looks(world: &World) -> BlockLooks {
    let map = world.map(&Options::new().area(Area::new(0, 0, 1, 1)).blocks(true)).expect("a map");
    let mut document: serde_json::Value = serde_json::from_str(&map.to_json()).expect("JSON");
    let legend: Vec<Entry> =
        serde_json::from_value(document["volume"]["legend"].take()).expect("a legend");
    BlockLooks::new(&legend)
}

/// The CPU seconds for a stored rectangle of chunks. Loading them is not counted, since a game has
/// them in memory.
pub fn seconds(path: &Path, [west, north, width, depth]: [i32; 4]) -> f64 {
    let save = Save::open_read_only(path).expect("the save opens");
    let world = save.world();
    let (looks, heights) = (looks(world.generator()), world.generator().heights());
    let (outside, mut total) = (Voxels::new(&looks, Vec::new()), 0.0);
    let mut rows: [Vec<Voxels>; 3] = Default::default();
    for z in north..=north + depth {
        rows.rotate_left(1);
        rows[2].clear();
        for x in (west..west + width).filter(|_| z < north + depth) {
            let chunk = world.chunk(x, z).expect("a stored chunk");
            total += milliseconds(|| {
                rows[2].push(Voxels::new(&looks, chunk.block_indices()).lit(&looks));
            });
        }
        for x in 0..rows[1].len() {
            let near = |at: usize| rows[at / 3].get((x + at % 3).wrapping_sub(1));
            let chunks = std::array::from_fn(|at| near(at).unwrap_or(&outside));
            let (bottom, layers) = (*heights.start(), heights.clone().count());
            total +=
                milliseconds(|| Light::of(&Neighborhood { looks: &looks, chunks, bottom, layers }));
        }
    }
    total / 1000.0
}
