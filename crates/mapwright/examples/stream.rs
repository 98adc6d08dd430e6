//! Streams chunks around a moving player, nearest first, in constant memory.
//!
//! `cargo run --release --example stream [SAVE]` walks east through a save, or a temporary one.

use std::collections::BTreeMap;

use mapwright::{Chunk, Recipe, Save};

/// Chunks within this many of the player's are kept loaded.
const RADIUS: i32 = 6;
/// Chunks that may be loaded in one frame, so that no frame is long.
const PER_FRAME: usize = 4;
const FRAMES: i32 = 480;
/// Frames in which the player crosses one chunk.
const PACE: i32 = 8;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let temporary = tempfile::tempdir()?;
    let save = match std::env::args().nth(1) {
        Some(path) => Save::open(path)?,
        None => Save::create(temporary.path().join("walk.save"), &Recipe::preset("overworld")?, 7)?,
    };
    let world = save.world();

    let square = (-RADIUS..=RADIUS).flat_map(|x| (-RADIUS..=RADIUS).map(move |z| [x, z]));
    let distance = |&[x, z]: &[i32; 2]| x * x + z * z;
    let mut nearest_first =
        Vec::from_iter(square.filter(|offset| distance(offset) <= RADIUS * RADIUS));
    nearest_first.sort_by_key(distance);

    let mut loaded: BTreeMap<[i32; 2], Chunk> = BTreeMap::new();
    for frame in 0..FRAMES {
        let player = [frame / PACE, 0];
        // The margin spares a player who turns back from loading the same chunks again.
        loaded
            .retain(|&[x, z], _| distance(&[x - player[0], z - player[1]]) <= (RADIUS + 1).pow(2));
        let wanted = nearest_first.iter().map(|[x, z]| [player[0] + x, player[1] + z]);
        for [x, z] in Vec::from_iter(wanted.filter(|at| !loaded.contains_key(at)).take(PER_FRAME)) {
            loaded.insert([x, z], world.chunk(x, z)?);
        }
        if frame % (PACE * 5) == 0 {
            let chunk = &loaded[&player];
            let biome = chunk
                .ground(8, 8)
                .and_then(|y| chunk.biome(8, y, 8))
                .map_or("the void", |biome| biome.name);
            let (x, creatures) =
                (chunk.origin()[0] + 8, loaded.values().flat_map(Chunk::creatures).count());
            println!(
                "x = {x:4}: {biome}, {} chunks loaded with {creatures} creatures",
                loaded.len()
            );
        }
    }
    println!("{} chunks stored", save.summary()?.chunks());
    Ok(())
}
