//! The borders of whatever is owned on a hex map.

use crate::{Error, Map};

/// One closed border of one owner, who lies on its right as the map is drawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// The number that the cells inside have.
    pub owner: i32,
    /// The corners, in the units of [`Map::position`]. They run on past a wrapped edge. The last
    /// is the first again, or lies a map's width from it when the border goes round the world.
    pub points: Vec<[f64; 2]>,
}

impl Map {
    /// The borders of an ownership layer on a map of hexagons.
    ///
    /// `owners` has a number for each cell, and a negative one for nobody: the layer `homeland`,
    /// or your game's own territory. A border follows the edges of cells. Along a river it runs
    /// 0.2 inside the owner's own bank, so it never lies in the water.
    ///
    /// ```
    /// let map = mapwright::HexMap::generate(&mapwright::Recipe::preset("pangaea")?, 7)?;
    /// let borders = map.outlines(map.layer_of("homeland")?.values())?;
    /// assert!(borders.iter().any(|border| border.owner == 7));
    /// # Ok::<(), mapwright::Error>(())
    /// ```
    pub fn outlines(&self, owners: impl IntoIterator<Item = i32>) -> Result<Vec<Outline>, Error> {
        let found = mapwright_map::outline::outlines(&self.0, &Vec::from_iter(owners), 0.0);
        let found = found.map_err(Error::of_map)?.into_iter();
        Ok(found.map(|outline| Outline { owner: outline.owner, points: outline.points }).collect())
    }
}
