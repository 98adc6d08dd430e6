//! Dungeons: in tiles, as a game shows them, or as ink on paper.

mod art;
pub mod ink;
mod masonry;
mod signs;
mod tiles;

use mapwright_map::{Color, Entry, Grid, Map, MapError, Marker, Shape};
pub use signs::add_signs;

use crate::Looks;

/// `map` has the tiles and the markers, and `tiles` the tiles alone. `solution` adds the shortest
/// walk to the exit to the `ink`, and `plan` the graph of rooms.
pub const VIEWS: &[&str] = &["map", "tiles", "ink", "solution", "plan"];

/// In other tools a dungeon has its tiles.
pub const LOOKS: Looks = Looks { tiles: Some(tiles::tiling), ..Looks::flat("tile") };

fn squares(map: &Map) -> Result<&Grid, MapError> {
    let grid = Some(map.grid()?).filter(|grid| grid.shape == Shape::Square);
    grid.ok_or_else(|| MapError::new("a dungeon's cells must be squares"))
}

/// The color that the recipe gives to a role, a key or some furniture.
fn stated_color(map: &Map, table: &str, id: &str) -> Option<Color> {
    map.recipe[table][id]["color"].as_str()?.to_owned().try_into().ok()
}

/// The recipe's color for a key and its gates, or else one that follows from its name.
fn key_color(map: &Map, name: &str) -> Color {
    stated_color(map, "keys", name).unwrap_or_else(|| Entry::new(name).shown_color())
}

/// Whether a door has its wall to the north and the south.
fn leads_east(map: &Map, door: &Marker) -> Result<bool, MapError> {
    let (grid, Ok((legend, tiles))) = (map.grid()?, map.named("tile")) else { return Ok(false) };
    let (x, y) = grid.position(door.cell);
    Ok(grid.cell(x, y - 1).is_some_and(|cell| legend[tiles[cell.index()] as usize].name == "wall"))
}
