//! Streams meshes around a moving player, out to the horizon, and digs as it goes.
//!
//! `cargo run --release --example stream [SAVE]` walks east through a save, or a temporary one.

use std::collections::BTreeMap;
use std::time::Duration;

use mapwright::{Edit, Recipe, Save, Streaming};

const FRAMES: i32 = 600;
const FRAME: Duration = Duration::from_millis(16);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let temporary = tempfile::tempdir()?;
    let save = match std::env::args().nth(1) {
        Some(path) => Save::open(path)?,
        None => Save::create(temporary.path().join("walk.save"), &Recipe::preset("overworld")?, 7)?,
    };
    let world = save.world();
    let (stream, air) = (world.stream(&Streaming::new())?, world.block_id("air")?);
    // An engine would keep a mesh for each.
    let mut triangles = BTreeMap::new();
    for x in 0..FRAMES {
        stream.set_viewers(&[[x, 0]])?;
        while let Some(update) = stream.poll() {
            triangles.retain(|id, _| !update.hide.contains(id));
            for view in update.show {
                let corners: usize = view.mesh.parts().map(|(_, part)| part.indices.len()).sum();
                triangles.insert(view.id, corners / 3);
            }
            update.failed.iter().for_each(|(_, error)| eprintln!("{error}"));
        }
        if x % 64 == 0 {
            let ground = world.chunk(x / 16, 0)?.ground(0, 0).unwrap_or_default();
            world.apply(Edit::new().block([x, ground, 0], air))?;
            let (chunks, all) = (triangles.len(), triangles.values().sum::<usize>());
            println!(
                "x = {x:3}: {chunks} chunks with {all} triangles, in {} MB",
                stream.bytes() >> 20
            );
        }
        std::thread::sleep(FRAME);
    }
    drop(stream);
    Ok(save.close()?)
}
