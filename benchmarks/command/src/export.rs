//! `world export` of `overworld` on two threads, beside `world pregen` of the same land.

use harness::Row;
use tempfile::TempDir;

use crate::pregen::{Filled, square};
use crate::process::Mapwright;

/// The side, in chunks, of a square of 2,048 blocks.
const SIDE: i32 = 128;

pub fn measure(mapwright: &Mapwright) {
    let peer = Filled::new(mapwright, 7, square(SIDE), 2).cost;
    let area = square(SIDE).map(|chunks| (chunks * 16).to_string()).join(",");
    for (game, format) in [("Minecraft", "anvil"), ("Luanti", "luanti")] {
        let folder = TempDir::new_in(&mapwright.folder).expect("a temporary folder");
        let name = folder.path().file_name().expect("a name").display();
        let world = "overworld --seed 7 --dimension overworld --threads 2";
        let cost = mapwright
            .run(&format!("world export {world} --area {area} --format {format} -o {name}"));
        let unit = format!("s, in {:.0} MB", cost.peak_megabytes);
        Row::new(format!("Exporting 2,048 × 2,048 blocks for {game}"), cost.seconds, &unit)
            .as_long_as("storing them", cost.seconds / peer.seconds)
            .add();
    }
}
