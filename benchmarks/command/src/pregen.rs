//! `world pregen` of `overworld`: beside Luanti, on two threads, and at ten times the size.

use std::path::PathBuf;

use harness::Row;
use tempfile::TempDir;

use crate::process::{Cost, Mapwright};
use crate::{light, luanti};

const CHUNK_BLOCKS: f64 = 16.0 * 384.0 * 16.0;
/// The sides of squares of about 10,000 and 100,000 chunks.
const SIDE: i32 = 100;
const TENFOLD: i32 = 317;
/// They differ in how much of the square is sea.
const SEEDS: [u32; 4] = [1, 2, 3, 4];
const ROUNDS: usize = 3;
const MOST_MEGABYTES: f64 = 128.0;

/// A square of chunks around the origin, as its x, z, width and depth.
pub fn square(side: i32) -> [i32; 4] {
    [-side / 2, -side / 2, side, side]
}

/// A new save that was filled, and what that cost.
pub struct Filled {
    pub cost: Cost,
    folder: TempDir,
}

impl Filled {
    pub fn new(mapwright: &Mapwright, seed: u32, chunks: [i32; 4], threads: u32) -> Self {
        let folder = TempDir::new_in(&mapwright.folder).expect("a temporary folder");
        let save = format!("{}/world.save", folder.path().file_name().expect("a name").display());
        mapwright.run(&format!("world create overworld {save} --seed {seed}"));
        let area = chunks.map(|chunks| (chunks * 16).to_string()).join(",");
        let cost = mapwright.run(&format!("world pregen {save} --area {area} --threads {threads}"));
        Self { cost, folder }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("world.save")
    }
}

pub fn measure(mapwright: &Mapwright) {
    let run = |side, threads| Filled::new(mapwright, 7, square(side), threads).cost;
    let rounds = (0..ROUNDS).map(|_| [1, 2].map(|threads| run(SIDE, threads)));
    let [one, two] = rounds.reduce(|a, b| [a[0].best(b[0]), a[1].best(b[1])]).expect("a round");
    Row::new(
        "Chunks on two threads, by the clock",
        f64::from(SIDE * SIDE) / two.seconds,
        "a second",
    )
    .as_fast_as("one thread", one.seconds / two.seconds)
    .add();
    Row::new("Peak memory for 10,000 chunks on two threads", two.peak_megabytes, "MB").add();
    let peak = run(TENFOLD, 2).peak_megabytes;
    Row::new("The same for 100,000 chunks", peak, "MB")
        .aim_in_words(&format!("{MOST_MEGABYTES} MB"), peak < MOST_MEGABYTES)
        .add();
}

/// Both sides take turns, and each job's best round counts.
pub fn beside_luanti(mapwright: &Mapwright) {
    let (mut peer, mut ours) = ([0.0f64; 2], [[f64::MAX; 2]; SEEDS.len()]);
    for _ in 0..ROUNDS {
        for (index, (seed, [made, lit])) in SEEDS.into_iter().zip(&mut ours).enumerate() {
            let with_light = index % 2;
            peer[with_light] = peer[with_light].max(luanti::speed(with_light == 1));
            let filled = Filled::new(mapwright, seed, square(SIDE), 1);
            *made = made.min(filled.cost.cpu_seconds);
            *lit = lit.min(light::seconds(&filled.path(), square(SIDE)));
        }
    }
    let speed = |seconds: f64| f64::from(SIDE * SIDE) * CHUNK_BLOCKS / seconds / 1e6;
    let peer = peer.map(|speed| speed / 1e6);
    println!("Million blocks made and stored a CPU second, on one thread\n");
    println!("| Generator | Without light | With light |\n|---|---|---|");
    println!("| Luanti v7 | {:.1} | {:.1} |", peer[0], peer[1]);
    for (seed, [made, lit]) in SEEDS.into_iter().zip(ours) {
        println!("| `overworld`, seed {seed} | {:.0} | {:.0} |", speed(made), speed(made + lit));
    }
    println!();
    let [made, lit] =
        [0, 1].map(|part| ours.iter().map(|it| it[part]).sum::<f64>() / SEEDS.len() as f64);
    let rows = [
        ("Chunks made and stored, with erosion and roads", speed(made), peer[0], 15.0),
        ("The same with light", speed(made + lit), peer[1], 12.0),
    ];
    for (work, ours, peer, aim) in rows {
        Row::new(work, ours, "million blocks a second")
            .as_fast_as("Luanti", ours / peer)
            .aim(aim)
            .add();
    }
}
