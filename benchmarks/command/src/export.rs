//! `world export` of `overworld`, beside `world pregen` of the same land.

use tempfile::TempDir;

use crate::pregen::{pregen, square};
use crate::process::Mapwright;

/// The sides, in chunks, of squares of 1,024 and 4,096 blocks.
const SIDES: [i32; 2] = [64, 256];

pub fn measure(mapwright: &Mapwright) {
    println!("`world export` by the wall clock, on two threads\n");
    println!("| Blocks a side | Work | Chunks a second | Beside `pregen` | Peak memory, MB |");
    println!("|---|---|---|---|---|");
    for side in SIDES {
        let peer = pregen(mapwright, 7, square(side), 2).0;
        let area = square(side).map(|chunks| (chunks * 16).to_string()).join(",");
        let export = |format| {
            let folder = TempDir::new_in(&mapwright.folder).expect("a temporary folder");
            let name = folder.path().file_name().expect("a name").display();
            let world = "overworld --seed 7 --dimension overworld --threads 2";
            mapwright
                .run(&format!("world export {world} --area {area} --format {format} -o {name}"))
        };
        for (work, cost) in
            [("pregen", peer), ("anvil", export("anvil")), ("luanti", export("luanti"))]
        {
            let (speed, ratio) =
                (f64::from(side * side) / cost.seconds, peer.seconds / cost.seconds);
            let (blocks, peak) = (side * 16, cost.peak_megabytes);
            println!("| {blocks} | `{work}` | {speed:.0} | {ratio:.2}× | {peak:.0} |");
        }
    }
    println!();
}
