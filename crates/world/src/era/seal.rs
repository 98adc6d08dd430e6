//! Where two lands meet, fluid may lie next to air. It then gives way to solid blocks. No air is
//! added by that, so each block decides from unsealed ones alone.

use std::sync::Arc;

use crate::layers::features::{Brush, Filling};
use crate::layers::terrain::SIDES;
use crate::model::{BlockId, COLUMNS, Chunk, SIDE};

/// `beside` are the unsealed chunks at its [`SIDES`].
pub(super) fn seal(chunk: &mut Chunk, beside: &[Arc<Chunk>; 4], brush: &Brush, rock: BlockId) {
    let is_wet = |block| {
        matches!(brush.filling(block), Filling::Still | Filling::Flowing | Filling::WetPlant)
    };
    let is_open = |(chunk, column): (&Chunk, usize), y| {
        chunk.blocks.get(column, y).is_some_and(|it| !is_wet(it) && !brush.is_solid(it))
    };
    let mut leaks = Vec::new();
    for (section, low) in chunk.blocks.sections().iter().zip(chunk.blocks.heights().step_by(SIDE)) {
        if !section.kinds().iter().any(|&it| is_wet(it)) {
            continue;
        }
        for (cell, block) in section.values().enumerate().filter(|&(_, block)| is_wet(block)) {
            let (column, y) = (cell % COLUMNS, low + (cell / COLUMNS) as i32);
            let mut around = SIDES.iter().zip(beside).map(|(&[east, south], next)| {
                let [x, z] = [(column % SIDE) as i32 + east, (column / SIDE) as i32 + south];
                let within = (0..SIDE as i32).contains(&x) && (0..SIDE as i32).contains(&z);
                (
                    if within { &*chunk } else { &**next },
                    ((z & 15) * SIDE as i32 + (x & 15)) as usize,
                )
            });
            // A fall may have air beside it, over other water.
            let may_fall = |(chunk, column): (&Chunk, usize)| {
                brush.filling(block) == Filling::Flowing
                    && chunk.water[column] > chunk.ground[column]
            };
            if is_open((chunk, column), y - 1) || around.any(|it| is_open(it, y) && !may_fall(it)) {
                leaks.push((column, y));
            }
        }
    }
    for (column, y) in leaks {
        let ground = chunk.ground[column];
        if y <= ground || y > chunk.water[column] {
            chunk.blocks.set(column, y, rock);
            continue;
        }
        let bed = chunk.blocks.get(column, ground).unwrap_or(rock);
        (ground + 1..=y).for_each(|y| chunk.blocks.set(column, y, bed));
        chunk.ground[column] = y;
    }
}
