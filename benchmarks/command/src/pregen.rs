//! `world pregen` of `overworld`: beside Luanti, on two threads, and at ten times the size.

use std::thread;

use harness::quantile;
use tempfile::TempDir;

use crate::luanti;
use crate::process::{Cost, Mapwright};

const CHUNK_BLOCKS: f64 = 16.0 * 384.0 * 16.0;
/// The sides of squares of about 10,000 and 100,000 chunks.
const SIDE: i32 = 100;
const TENFOLD: i32 = 317;
const ROUNDS: usize = 5;

/// The chunks across a strip of the large square. Ten make it up, each of about 10,000 chunks.
const STRIP: i32 = 32;

/// A square of chunks around the origin, as its x, z, width and depth.
pub fn square(side: i32) -> [i32; 4] {
    [-side / 2, -side / 2, side, side]
}

/// Fills a new save with a rectangle of chunks. Also gives the save's megabytes.
pub fn pregen(mapwright: &Mapwright, seed: u32, chunks: [i32; 4], threads: u32) -> (Cost, f64) {
    let folder = TempDir::new_in(&mapwright.folder).expect("a temporary folder");
    let save = format!("{}/world.save", folder.path().file_name().expect("a name").display());
    mapwright.run(&format!("world create overworld {save} --seed {seed}"));
    let area = chunks.map(|chunks| (chunks * 16).to_string()).join(",");
    let cost = mapwright.run(&format!("world pregen {save} --area {area} --threads {threads}"));
    let bytes = folder.path().join("world.save").metadata().expect("a save").len();
    (cost, bytes as f64 / 1e6)
}

/// The mean seconds of two processes that each fill the small square at once. They share nothing
/// but the machine, so two threads can gain no more than they do.
fn side_by_side(mapwright: &Mapwright) -> f64 {
    let job = || pregen(mapwright, 7, square(SIDE), 1).0.seconds;
    thread::scope(|scope| {
        let other = scope.spawn(job);
        job().midpoint(other.join().expect("the other process ends"))
    })
}

pub fn measure(mapwright: &Mapwright) {
    beside_luanti(mapwright);

    let both = || [1, 2].map(|threads| pregen(mapwright, 7, square(SIDE), threads));
    let (mut runs, mut apart) = (both(), side_by_side(mapwright));
    for _ in 1..ROUNDS {
        runs.iter_mut().zip(both()).for_each(|(best, run)| best.0 = best.0.best(run.0));
        apart = apart.min(side_by_side(mapwright));
    }
    let rows = [(SIDE, 1, runs[0]), (SIDE, 2, runs[1])];
    let large = (TENFOLD, 2, pregen(mapwright, 7, square(TENFOLD), 2));
    println!("`world pregen` by the wall clock\n");
    println!("| Chunks | Threads | Chunks a second | Peak memory, MB | Save, MB |");
    println!("|---|---|---|---|---|");
    let first = runs[0].0;
    for (side, threads, (cost, save)) in rows.into_iter().chain([large]) {
        let speed = f64::from(side * side) / cost.seconds;
        let ratio = speed / (f64::from(SIDE * SIDE) / first.seconds);
        let (chunks, peak) = (side * side, cost.peak_megabytes);
        println!("| {chunks} | {threads} | {speed:.0} ({ratio:.2}×) | {peak:.0} | {save:.0} |");
    }
    println!("\nTwo processes side by side make {:.2}×", 2.0 * first.seconds / apart);

    // The caches hold more where the land is rich, so the large run is set beside the same land.
    let [west, north, _, depth] = square(TENFOLD);
    let strip = |index| pregen(mapwright, 7, [west + index * STRIP, north, STRIP, depth], 2).0;
    let peaks = Vec::from_iter((0..10).map(|index| strip(index).peak_megabytes));
    let [least, most] = [0.0, 1.0].map(|share| quantile(peaks.iter().copied(), share));
    println!(
        "The large square's strips of {} chunks peak at {least:.0} to {most:.0} MB\n",
        STRIP * depth
    );
}

/// The seeds differ in how much of the square is sea.
fn beside_luanti(mapwright: &Mapwright) {
    let Some(peer) = (0..ROUNDS).filter_map(|_| luanti::speed()).reduce(f64::max) else {
        return println!("SKIPPED the comparison with Luanti: {} is missing\n", luanti::SERVER);
    };
    println!("Million blocks made and stored a CPU second, on one thread\n");
    println!("| Generator | Speed | Beside Luanti |\n|---|---|---|");
    println!("| Luanti v7 | {:.1} | |", peer / 1e6);
    for seed in 1..=4 {
        let cost = pregen(mapwright, seed, square(SIDE), 1).0;
        let speed = f64::from(SIDE * SIDE) * CHUNK_BLOCKS / cost.cpu_seconds;
        println!("| `overworld`, seed {seed} | {:.0} | {:.1}× |", speed / 1e6, speed / peer);
    }
    println!();
}
