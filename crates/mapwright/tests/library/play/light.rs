//! Light, against a plain flood fill over many chunks.

use std::collections::VecDeque;

use mapwright::{Block, BlockClass, Chunk, Light, Recipe, World};
use mapwright_core::Stream;

use super::{between, put, workshop};

/// Its opacity and its emission, as the manual has them.
fn passage(block: Block) -> [u8; 2] {
    let fields = block.fields;
    let is_shaped = fields.text("shape").is_some_and(|it| it != "cube")
        || fields.keys().any(|it| it == "boxes");
    let usual = match block.class() {
        BlockClass::Solid if !is_shaped && fields.number("alpha").is_none_or(|it| it == 1.0) => {
            15.0
        }
        BlockClass::Fluid => 1.0,
        _ => f64::from(block.is_waterlogged()),
    };
    [
        fields.number("opacity").unwrap_or(usual) as u8,
        fields.number("emission").unwrap_or(0.0) as u8,
    ]
}

/// Floods 5 x 5 chunks, and compares the middle 3 x 3. Gives the counts of dim and of lamplit blocks.
fn compare(
    middle: [i32; 2],
    blocks: &[[u8; 2]],
    chunk: impl Fn(i32, i32) -> Chunk,
    light: impl Fn(i32, i32) -> Light,
) -> [usize; 2] {
    const SIDE: usize = 80;
    let mut cells = Vec::new();
    for index in 0..25 {
        let ids = chunk(middle[0] - 2 + index as i32 % 5, middle[1] - 2 + index as i32 / 5)
            .block_indices();
        cells.resize(ids.len() * 25, [0; 2]);
        for (cell, id) in ids.into_iter().enumerate() {
            cells[(cell / 256 * SIDE + index / 5 * 16 + cell / 16 % 16) * SIDE
                + index % 5 * 16
                + cell % 16] = blocks[usize::from(id)];
        }
    }
    let mut sky = vec![0u8; cells.len()];
    for cell in (0..cells.len()).rev() {
        sky[cell] =
            if cells[cell][0] == 0 { *sky.get(cell + SIDE * SIDE).unwrap_or(&15) } else { 0 };
    }
    let [sky, lamps] = [sky, cells.iter().map(|it| it[1]).collect()].map(|mut levels| {
        let mut open = VecDeque::from_iter((0..cells.len()).filter(|&cell| levels[cell] > 1));
        while let Some(cell) = open.pop_front() {
            // What wraps round at the window's sides never gets as far as its middle.
            for step in [1, SIDE, SIDE * SIDE] {
                for next in [cell + step, cell.wrapping_sub(step)]
                    .into_iter()
                    .filter(|&it| it < cells.len())
                {
                    let level = levels[cell].saturating_sub(cells[next][0].max(1));
                    if level > levels[next] {
                        levels[next] = level;
                        open.push_back(next);
                    }
                }
            }
        }
        levels
    });
    let mut counts = [0; 2];
    for index in [8, 0, 5, 3, 1, 7, 2, 6, 4] {
        let levels =
            light(middle[0] - 1 + index as i32 % 3, middle[1] - 1 + index as i32 / 3).levels();
        assert_eq!(levels.len() * 25, cells.len());
        for (cell, both) in levels.into_iter().enumerate() {
            let at = (cell / 256 * SIDE + index / 3 * 16 + 16 + cell / 16 % 16) * SIDE
                + index % 3 * 16
                + 16
                + cell % 16;
            assert_eq!(
                [both >> 4, both & 15],
                [sky[at], lamps[at]],
                "cell {cell} of chunk {index}"
            );
            counts =
                [counts[0] + usize::from(sky[at] % 15 > 0), counts[1] + usize::from(lamps[at] > 0)];
        }
    }
    counts
}

#[test]
fn generated_land_has_the_light_of_a_flood_fill() {
    let overworld = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let village = overworld.locate_structure("village", [0, 0], 8192).unwrap().unwrap().at;
    let mut counts = [0; 2];
    for (dimension, [x, _, z]) in [
        ("overworld", village),
        ("overworld", [-900, 0, 333]),
        ("nether", [0; 3]),
        ("sky", [40; 3]),
    ] {
        let world = overworld.dimension(dimension).unwrap();
        let blocks = Vec::from_iter(world.blocks().map(passage));
        let found = compare(
            [x >> 4, z >> 4],
            &blocks,
            |x, z| world.chunk(x, z),
            |x, z| world.light(x, z).unwrap(),
        );
        counts = [counts[0] + found[0], counts[1] + found[1]];
    }
    assert!(counts.iter().all(|&count| count > 5000), "{counts:?}");
}

#[test]
fn light_follows_edits_across_borders() {
    let (save, _, _folder) = workshop();
    let (world, mut rng) = (save.world(), Stream::new(3).rng());
    let blocks = Vec::from_iter(world.blocks().map(passage));
    put(world, between([-20, 12, -20], [30, 12, 25]).map(|at| (at, "clay")));
    for _ in 0..6 {
        let names = [
            "air", "air", "brick", "brick", "pane", "hedge", "brine", "shelf", "weed", "ember",
            "candle",
        ];
        let place = |_| {
            (
                [rng.range(-30..=45), rng.range(-4..=43) / rng.range(1..=3), rng.range(-30..=45)],
                *rng.pick(&names).unwrap(),
            )
        };
        put(world, Vec::from_iter((0..300).map(place)));
        let counts = compare(
            [0, 0],
            &blocks,
            |x, z| world.chunk(x, z).unwrap(),
            |x, z| world.light(x, z).unwrap(),
        );
        assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
    }
}

#[test]
fn a_lamp_lights_the_next_chunk_until_it_is_taken_away() {
    let (save, _, _folder) = workshop();
    let world = save.world();
    let lit = || world.light(-1, 0).unwrap().block(13, 4, 0);
    assert_eq!(lit(), Some(0));
    put(world, [([1, 4, 0], "candle")]);
    assert_eq!(lit(), Some(5));
    put(world, [([1, 4, 0], "air")]);
    assert_eq!(lit(), Some(0));
    let light = world.light(0, 0).unwrap();
    assert_eq!(
        [light.sky(0, 4, 0), light.sky(0, 3, 0), light.sky(0, 44, 0), light.sky(16, 4, 0)],
        [Some(15), Some(0), None, None]
    );
}
