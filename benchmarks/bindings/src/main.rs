//! A standard hex map through C, Python and JavaScript, beside the native call.
//!
//! Each entrant loads the recipe, and then for every seed tells the CPU time of making the map, and
//! of making it and reading all its layers, markers and links. They take turns, and each seed's
//! best time counts.

use std::hint::black_box;
use std::process::{Command, Stdio};

use cpu_time::ThreadTime;
use mapwright::{Recipe, generate};

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const SEEDS: u64 = 20;
const ROUNDS: usize = 5;
const JOBS: [&str; 2] = ["Generate", "Generate and read all"];

/// Seconds, for each seed and in it for each job.
type Times = Vec<f64>;

fn native() -> Times {
    let recipe = Recipe::preset("continents").expect("the preset loads");
    let time = |seed| {
        let start = ThreadTime::now();
        let map = generate(&recipe, seed).expect("a fair map");
        let made = start.elapsed();
        map.layers().for_each(|(_, layer)| {
            black_box((Vec::from_iter(layer.values()), Vec::from_iter(layer.legend())));
        });
        black_box((Vec::from_iter(map.markers()), Vec::from_iter(map.links())));
        [made, start.elapsed()].map(|time| time.as_secs_f64())
    };
    (0..SEEDS).flat_map(time).collect()
}

fn through(language: &str, action: &str) -> Times {
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    let mut entrant = Command::new(format!("{HERE}/entrant"));
    entrant.args([action, language, profile, &SEEDS.to_string()]).stderr(Stdio::inherit());
    let done = entrant.output().expect("the script starts");
    assert!(done.status.success(), "cannot {action} the entrant in {language}");
    let text = String::from_utf8_lossy(&done.stdout);
    text.split_whitespace().map(|seconds| seconds.parse().expect("a time")).collect()
}

fn main() {
    for language in ["c", "python", "js"] {
        through(language, "build");
    }
    let mut best = [(); 4].map(|()| vec![f64::MAX; SEEDS as usize * JOBS.len()]);
    for _ in 0..ROUNDS {
        let round = [native(), through("c", "run"), through("python", "run"), through("js", "run")];
        for (best, time) in best.iter_mut().flatten().zip(round.iter().flatten()) {
            *best = best.min(*time);
        }
    }
    println!("Milliseconds a `continents` map, the mean of {SEEDS} seeds\n");
    println!("| | Rust | C | Python | JavaScript |\n|---|---|---|---|---|");
    for (index, job) in JOBS.iter().enumerate() {
        let [rust, c, python, js] = best.each_ref().map(|times| {
            times[index..].iter().step_by(JOBS.len()).sum::<f64>() * 1000.0 / SEEDS as f64
        });
        let beside = |time: f64| format!("{time:.1} ({:.2}×)", time / rust);
        println!("| {job} | {rust:.1} | {} |", [c, python, js].map(beside).join(" | "));
    }
}
