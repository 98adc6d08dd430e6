//! Tiles: each open cell gets the tile and turn whose sides best match its neighbours.
//!
//! Matching alone would lay one tile for ever, since nothing matches it better than itself. So
//! noise divides each biome into *patches*, and each pulls towards the colour of one tile.

mod palette;

use std::cmp::Reverse;

use mapwright_core::Rng;
use palette::{Palette, Wish};
use serde::Serialize;

use crate::floor::Floor;
use crate::pieces::Placed;
use crate::pool::{BiomeId, TileId};
use crate::{Plan, patches};

/// A blocking tile lies only where so many of the 25 cells around it are open: not in corridors.
const ROOM_TO_BLOCK: u8 = 22;

/// A tile, and its quarter turns clockwise.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Laid {
    pub tile: TileId,
    pub turns: u8,
}

#[derive(Debug, Serialize)]
pub(crate) struct Tiles {
    /// What lies on each cell. The others are rock.
    pub laid: Vec<Option<Laid>>,
    pub walkable: Vec<bool>,
}

/// Lays a tile on every open cell, row by row.
pub(crate) fn lay(
    mut floor: Floor,
    biomes: &[BiomeId],
    pieces: &[Placed],
    plan: &Plan,
    rng: &Rng,
) -> Tiles {
    let (size, pool, tiling) = (plan.size, &plan.pool, &plan.settings.tiling);
    let patches =
        patches::ranks(size, rng.stream().named("patches"), 2.0 * f64::from(tiling.patch_size), 3);
    let palettes: Vec<_> =
        pool.biomes.iter().map(|biome| Palette::new(biome, pool, tiling)).collect();
    let open = floor.walkable();
    let is_blocking = |index: usize| palettes[biomes[index].index()].blocks_at(patches[index]);
    block(&mut floor, &open, &patches, is_blocking);
    let walkable = floor.walkable();

    let mut laid = vec![None; size.count()];
    for (index, square) in pieces.iter().flat_map(|piece| piece.cells(plan)) {
        laid[index] = square.tile().map(|tile| Laid { tile, turns: 0 });
    }
    let (jitter, blur) = (rng.stream().named("jitter"), (tiling.patch_blur * 256.0) as i32);
    for index in (0..size.count()).filter(|&index| open[index]) {
        if laid[index].is_some() {
            continue;
        }
        let side = |neighbour: Option<Laid>, side: u8| {
            neighbour.map(|Laid { tile, turns }| pool.tile(tile).profile.side(side, turns))
        };
        let chance = jitter.at(index as u32).bits();
        let stray = (i32::from((chance >> 16) as i8) * blur) >> 8;
        let wish = Wish {
            above: side(laid[index - size.width], 2),
            left: side(laid[index - 1], 1),
            patch: patches[index].saturating_add_signed(if walkable[index] {
                stray as i8
            } else {
                0
            }),
            blocks: !walkable[index],
            chance: chance as u16,
        };
        laid[index] = Some(palettes[biomes[index].index()].best(&wish));
    }
    Tiles { laid, walkable }
}

/// Takes out of the floor the cells that should block and can be spared. Each patch grows from
/// its middle, so the ways that must stay open run along its rim.
fn block(floor: &mut Floor, open: &[bool], patches: &[u8], is_blocking: impl Fn(usize) -> bool) {
    let crowding = floor.size.crowding(open, 2);
    let roomy = (0..open.len()).filter(|&index| crowding[index] >= ROOM_TO_BLOCK && open[index]);
    let mut cells: Vec<_> = roomy.filter(|&index| is_blocking(index)).collect();
    cells.sort_by_key(|&index| Reverse(patches[index]));
    // A cell that joined two parts of a patch at first may be spared once the rest has grown.
    for _ in 0..2 {
        cells.retain(|&index| !floor.block(floor.size.point(index)));
    }
}
