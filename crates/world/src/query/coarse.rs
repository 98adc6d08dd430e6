//! Coarse chunks: 16 x 16 cells of the land as it is seen from far away, found without any block.

use mapwright_map::Entry;

use crate::model::{BlockId, Canopy, Chunk, Class, CoarseCell, SIDE, Tile, ZoneId};
use crate::world::World;

/// The cells from the column at `first`, each `scale` blocks from the last.
pub fn coarse(world: &World, first: [i64; 2], scale: u32) -> Vec<CoarseCell> {
    let (tile, terrain) = (Tile::square(first, scale), world.terrain());
    let (base, landscape) = (&terrain.plan.base, &world.decoration.landscape);
    let mut columns = terrain.columns(tile);
    let mut view = terrain.view_in(tile, &mut columns);
    let grounds = Vec::from_iter(view.columns.iter().map(|top| top.ground));
    let (floors, slopes) = (base.floors(&mut columns, &grounds), tile.slopes(|at| grounds[at]));
    let beds = landscape.beds(tile, &view, &slopes);
    landscape.cover(tile, &mut view);
    let mut cells =
        Vec::from_iter(view.columns.iter().enumerate().map(|(column, it)| CoarseCell {
            ground: it.ground,
            floor: if terrain.is_inside(tile.coordinates(column)) {
                floors[column]
            } else {
                base.bottom
            },
            water: it.water,
            top: if it.water > it.ground { beds[column] } else { it.top },
            rock: base.solid(),
            surface: it.top,
            canopy: None,
            biome: it.biome,
            terrain: it.terrain,
        }));
    world.features.add_canopies(tile, &view, &slopes, &mut cells);
    for (column, cell) in cells.iter_mut().enumerate() {
        cell.canopy = cell.canopy.filter(|_| !terrain.is_barren(tile.coordinates(column)));
    }
    cells
}

/// The cell for one column of a finished chunk, which is seen from `view_height`.
pub fn coarse_of(chunk: &Chunk, column: usize, legend: &[Entry], view_height: i32) -> CoarseCell {
    let (bottom, ground) = (*chunk.blocks.heights().start(), chunk.ground[column]);
    let block = |y: i32| chunk.blocks.get(column, y.max(bottom)).unwrap_or(BlockId(0));
    let class = |y: i32| Class::of(&legend[usize::from(block(y).0)]);
    let is_solid = |&y: &i32| class(y) == Class::Solid;
    let floor = (bottom..=ground).rev().take_while(is_solid).last().filter(|_| !is_solid(&bottom));
    let water = chunk.water[column];
    let air = block(view_height);
    let above =
        (water + 1..=view_height).rev().skip_while(|&y| block(y) == air && !is_solid(&view_height));
    let mut crown = above.skip_while(|y| !is_solid(y)).take_while(is_solid);
    let canopy = crown.next().map(|high| Canopy {
        low: crown.last().unwrap_or(high),
        high,
        block: block(high),
        trunk: None,
    });
    // A plant that reaches the top of the water is not its surface.
    let surface = (ground + 1..=water).rfind(|&y| class(y) != Class::Plant);
    CoarseCell {
        ground,
        floor: floor.unwrap_or(bottom),
        water: if surface.is_some() { water } else { ground },
        top: block(ground),
        rock: block(
            (ground - SIDE as i32..=ground).map(|y| y.max(bottom)).find(is_solid).unwrap_or(ground),
        ),
        surface: block(surface.unwrap_or(ground)),
        canopy,
        biome: chunk.biomes.get(column, ground.max(bottom)).unwrap_or(ZoneId(0)),
        terrain: chunk.terrains[column],
    }
}
