//! Tiles: each open cell gets the tile and turn whose sides best match its neighbors.
//!
//! Matching alone would lay one tile for ever, since nothing matches it better than itself. So
//! noise divides each biome into *patches*, and each pulls toward the color of one tile.

use std::cmp::Reverse;

use mapwright_core::{CancelToken, Cancelable, Canceled, Rng};
use serde::Serialize;

use super::candidates::{Candidates, Request};
use super::{TileId, TilePool};
use crate::{BiomeId, Floor, patches};

/// A blocking tile lies only where so many of the 25 cells around it are open: not in corridors.
const ROOM_TO_BLOCK: u8 = 22;

/// A tile on a cell, with its quarter turns clockwise.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct LaidTile {
    /// Which tile.
    pub tile: TileId,
    /// From 0 to 3.
    pub turns: u8,
}

/// The tiles of a map.
#[derive(Debug, Serialize)]
pub struct Tiles {
    /// What lies on each cell. The others are rock.
    pub laid: Vec<Option<LaidTile>>,
    /// Whether each cell has a tile that does not block.
    pub walkable: Vec<bool>,
}

/// Lays a tile on every open cell, row by row. The cells in `fixed` keep the tile that it gives.
pub fn lay(
    mut floor: Floor,
    biomes: &[BiomeId],
    fixed: impl IntoIterator<Item = (usize, LaidTile)>,
    pool: &TilePool,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<Tiles, Canceled> {
    let (size, tiling) = (floor.size, &pool.tiling);
    let patches = patches::ranks(
        size,
        rng.stream().named("patches"),
        2.0 * f64::from(tiling.patch_size),
        3,
        cancel,
    )?;
    let candidates: Vec<_> =
        pool.by_biome.iter().map(|tiles| Candidates::new(tiles, pool)).collect();
    let open = floor.walkable();
    let is_blocking = |index: usize| candidates[biomes[index].index()].blocks_at(patches[index]);
    block(&mut floor, &open, &patches, is_blocking, cancel)?;
    let walkable = floor.walkable();

    let mut laid = vec![None; size.count()];
    for (index, tile) in fixed {
        laid[index] = Some(tile);
    }
    let (jitter, blur) = (rng.stream().named("jitter"), (tiling.patch_blur * 256.0) as i32);
    for index in (0..size.count()).until_canceled(cancel).filter(|&index| open[index]) {
        if laid[index].is_some() {
            continue;
        }
        let side = |neighbour: Option<LaidTile>, side: u8| {
            neighbour.map(|LaidTile { tile, turns }| pool.tile(tile).profile.side(side, turns))
        };
        let chance = jitter.at(index as u32).bits();
        let stray = (i32::from((chance >> 16) as i8) * blur) >> 8;
        let request = Request {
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
        laid[index] = Some(candidates[biomes[index].index()].best(&request));
    }
    cancel.check().map(|()| Tiles { laid, walkable })
}

/// Takes out of the floor the cells that should block and can be spared. Each patch grows from
/// its middle, so the ways that must stay open run along its rim.
fn block(
    floor: &mut Floor,
    open: &[bool],
    patches: &[u8],
    is_blocking: impl Fn(usize) -> bool,
    cancel: &CancelToken,
) -> Result<(), Canceled> {
    let crowding = floor.size.crowding(open, 2, cancel)?;
    let roomy = (0..open.len())
        .until_canceled(cancel)
        .filter(|&index| crowding[index] >= ROOM_TO_BLOCK && open[index]);
    let mut cells: Vec<_> = roomy.filter(|&index| is_blocking(index)).collect();
    cancel.check()?;
    cells.sort_by_key(|&index| Reverse(patches[index]));
    // A cell that joined two parts of a patch at first may be spared once the rest has grown.
    for _ in 0..2 {
        let left = cells.into_iter().until_canceled(cancel);
        cells = left.filter(|&index| !floor.block(floor.size.point(index))).collect();
    }
    cancel.check()
}
