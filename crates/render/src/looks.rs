//! What differs between the kinds of map when they become tiles, meshes and tables.

use mapwright_core::CancelToken;
use mapwright_map::{Color, Map, MapError};

use crate::layer;
use crate::mesh::Mesh;
use crate::tiles::Tiling;

/// Makes something of a map, given a size where the user states one.
type Maker<Size, Made> = fn(&Map, Option<Size>, &CancelToken) -> Result<Made, MapError>;

/// Gives each cell a color.
type Palette = fn(&Map, &CancelToken) -> Result<Vec<Color>, MapError>;

/// How one kind of map appears in other tools.
#[derive(Clone, Copy, Debug)]
pub struct Looks {
    /// The layer that says most, for a format that holds one.
    pub layer: &'static str,
    /// The colors of that layer, where its legend does not hold them.
    pub colors: Option<Palette>,
    /// The layer of heights.
    pub heights: Option<&'static str>,
    /// Its tiles at so many pixels across, where they are more than flat colors.
    pub tiles: Option<Maker<u32, Tiling>>,
    /// Its surface, with the highest point so many cells above the lowest.
    pub mesh: Option<Maker<f32, Mesh>>,
}

impl Looks {
    /// One layer in flat colors, without heights.
    pub const fn flat(layer: &'static str) -> Self {
        Self { layer, colors: None, heights: None, tiles: None, mesh: None }
    }

    /// The color of every cell of a layer.
    pub fn colors_of(
        &self,
        map: &Map,
        name: &str,
        cancel: &CancelToken,
    ) -> Result<Vec<Color>, MapError> {
        match self.colors {
            Some(colors) if name == self.layer => colors(map, cancel),
            _ => Ok(layer::colors(map.layer(name)?, cancel)?),
        }
    }
}
