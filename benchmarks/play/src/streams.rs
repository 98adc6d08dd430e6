//! Streams, with their worker threads.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use harness::{Row, milliseconds, quantile};
use mapwright::{Edit, Recipe, Save, Stream, Streaming};

use crate::{PLACES, overworld};

const FRAME: Duration = Duration::from_micros(16_667);

fn settle(stream: &Stream, viewer: [i32; 2]) -> usize {
    stream.set_viewers(&[viewer]).expect("a place in the world");
    std::iter::from_fn(|| stream.wait()).map(|update| update.show.len()).sum()
}

fn with_save(work: impl FnOnce(&Save)) {
    let (folder, recipe) = (tempfile::tempdir().expect("a folder"), Recipe::preset("overworld"));
    let path = folder.path().join("play.save");
    work(&Save::create(path, &recipe.expect("the preset loads"), 7).expect("a save"));
}

fn wall_milliseconds<T>(job: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(job());
    start.elapsed().as_secs_f64() * 1000.0
}

/// All of the default view, beside 2,000 chunks of the same place without light or meshes.
pub fn far_view() {
    println!("The view to 4,096 blocks, in seconds of all threads\n");
    println!("| Place | Views | MB | Seconds | 2,000 chunks | Ratio |\n|---|---|---|---|---|---|");
    for [x, z] in PLACES {
        let (mut best, mut shown) = ([f64::MAX; 2], (0, 0));
        for _ in 0..3 {
            let (world, start) = (overworld(), ProcessTime::now());
            let stream = world.stream(&Streaming::new()).expect("a stream");
            shown = (settle(&stream, [x * 16, z * 16]), stream.bytes() >> 20);
            let (view, world) = (start.elapsed().as_secs_f64(), overworld());
            let chunk = |at| drop(black_box(world.chunk(x + at % 40 - 20, z + at / 40 - 25)));
            let whole = milliseconds(|| (0..2000).for_each(chunk)) / 1000.0;
            best = [best[0].min(view), best[1].min(whole)];
        }
        let ([view, whole], (views, megabytes)) = (best, shown);
        println!(
            "| {x}, {z} | {views} | {megabytes} | {view:.2} | {whole:.2} | {:.2}× |",
            view / whole
        );
    }
    println!();
}

/// Half a minute over a new save at 40 blocks a second, from a cold start, with an edit each second.
pub fn flight() {
    with_save(|save| {
        let world = save.world();
        let stream = world.stream(&Streaming::new()).expect("a stream");
        let stone = world.block_id("stone").expect("stone");
        let (mut pauses, mut edits, mut views) = (Vec::new(), Vec::new(), 0);
        for frame in 1..=1800 {
            let (at, start) = ([frame * 2 / 3 - 2000, 1600], Instant::now());
            let updates = Vec::from_iter({
                stream.set_viewers(&[at]).expect("a place in the world");
                std::iter::from_fn(|| stream.poll())
            });
            views += updates.into_iter().map(|update| update.show.len()).sum::<usize>();
            pauses.push(start.elapsed().as_secs_f64() * 1000.0);
            if frame % 60 == 0 {
                let edit = Edit::new().block([at[0], 200, at[1]], stone);
                edits.push(wall_milliseconds(|| world.apply(edit).expect("an edit")));
            }
            std::thread::sleep(FRAME.saturating_sub(start.elapsed()));
        }
        let pause = quantile(pauses.iter().copied(), 0.99);
        Row::new("A frame's streaming calls in flight, 99th percentile", pause, "ms").add();
        println!("The main thread in a flight that shows {views} views, in wall milliseconds\n");
        println!("| | Median | 99th percentile | Worst |\n|---|---|---|---|");
        for (name, times) in [("A frame's calls", pauses), ("An edit", edits)] {
            let cells =
                [0.5, 0.99, 1.0].map(|it| format!("{:.3}", quantile(times.iter().copied(), it)));
            println!("| {name} | {} |", cells.join(" | "));
        }
        println!();
    });
}

/// One block at a time, in chunks that are shown.
pub fn edits() {
    with_save(|save| {
        let world = save.world();
        let stream = world.stream(&Streaming::new().radius(3).distance(0)).expect("a stream");
        let stone = world.block_id("stone").expect("stone");
        settle(&stream, [0, 1600]);
        let times = Vec::from_iter((0..200).map(|turn| {
            let at = [turn % 32 - 16, 150 + turn / 32, turn % 7 + 1600];
            let made =
                wall_milliseconds(|| world.apply(Edit::new().block(at, stone)).expect("an edit"));
            let shown = made + wall_milliseconds(|| while stream.wait().is_some() {});
            [made, shown, wall_milliseconds(|| save.flush().expect("room on the disk"))]
        }));
        println!("An edit, in wall milliseconds\n\n| | Median |\n|---|---|");
        for (step, name) in
            ["`apply`", "Until all its meshes are there", "`flush`"].iter().enumerate()
        {
            println!("| {name} | {:.3} |", quantile(times.iter().map(|it| it[step]), 0.5));
        }
    });
}
