//! Each kind at its usual size, and at ten times the cells.

use crate::process::Mapwright;

/// A preset, how many seeds are made and checked, and the flags of each size.
const JOBS: [(&str, u32, [&str; 2]); 5] = [
    ("continents", 20, ["", "--set width=252 --set height=166"]),
    ("caves", 10, ["", "--set width=1265 --set height=1265"]),
    ("arena", 200, ["", "--set width=152 --set height=152"]),
    ("spire", 2000, ["", "--set height=150"]),
    ("overworld", 3, ["--area 0,0,512,512", "--area 0,0,1620,1620"]),
];

pub fn measure(mapwright: &Mapwright) {
    println!("One thread, at the usual size and at ten times the cells\n");
    println!("| Preset | CPU milliseconds a map | Tenfold | Peak memory, MB | Tenfold |");
    println!("|---|---|---|---|---|");
    for (preset, seeds, sizes) in JOBS {
        let start = mapwright.run(&format!("options {preset}")).cpu_seconds;
        let costs = sizes.map(|size| {
            mapwright.run(&format!("check {preset} --seeds 0..{seeds} --threads 1 {size}"))
        });
        let times = costs.map(|cost| (cost.cpu_seconds - start) * 1000.0 / f64::from(seeds));
        let [times, peaks] = [times, costs.map(|cost| cost.peak_megabytes)]
            .map(|[usual, large]| format!("{usual:.2} | {large:.2} ({:.1}×)", large / usual));
        println!("| `{preset}` | {times} | {peaks} |");
    }
    println!();
}
