//! The promises that two ways of making the same land agree.

use mapwright_core::{CancelToken, Seeds};
use mapwright_map::{Cell, Map, MapError};

use crate::model::{Bounds, chunk_of};
use crate::world::{Tuning, World};

/// Makes a box's chunks again in a new world, backward and with small caches.
pub(super) fn other_order(
    world: &World,
    seeds: &Seeds,
    area: Bounds,
    cancel: &CancelToken,
) -> Option<String> {
    let again = world.anew(seeds, Tuning { cache_size: 64, ..Tuning::default() });
    let mut chunks =
        Vec::from_iter(area.chunks()).into_iter().rev().take_while(|_| !cancel.is_canceled());
    let [x, z] = chunks.find(|&[x, z]| again.chunk(x, z) != world.chunk(x, z))?;
    Some(format!("the chunk {x}, {z} differs when it is made in another order"))
}

/// Compares the cells around one with the blocks of their columns, before any cave or building.
pub(super) fn other_valley(
    map: &Map,
    world: &World,
    Cell(middle): Cell,
) -> Result<Option<String>, MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let around = |at: u32, count: u32| at.saturating_sub(1)..count.min(at + 2);
    let mut cells = around(middle / grid.width, grid.height)
        .flat_map(|row| around(middle % grid.width, grid.width).map(move |column| [column, row]));
    Ok(cells.find_map(|cell| {
        let [x, z] = [0, 1].map(|axis| grid.origin.unwrap_or_default()[axis] + i64::from(cell[axis]) * i64::from(grid.scale.unwrap_or(1)));
        let (([east, south], column), cell) = (chunk_of(x, z), (cell[1] * grid.width + cell[0]) as usize);
        let chunk = &world.terrain().bare(east, south).chunk;
        let (shown, made) = ([ground[cell], water[cell]], [chunk.ground[column], chunk.water[column]]);
        (shown != made).then(|| format!("at x {x}, z {z} the map has its ground and water at {shown:?}, and the blocks at {made:?}"))
    }))
}
