//! The tiles of a recipe, each with its profile.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use mapwright_core::{Digest, KeyPath, Problem, key};
use mapwright_recipe::{File, Image};
use serde::Serialize;

use super::profile::Profile;
use super::{Tile, Tiling};
use crate::BiomeNames;

/// A tile, by its place in a [`TilePool`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TileId(pub u16);

#[derive(Debug)]
pub(super) struct PoolTile {
    pub id: String,
    pub settings: Tile,
    pub profile: Profile,
}

/// Tiles in the order of their ids, so the order of a pool's files never shows.
#[derive(Debug)]
pub struct TilePool {
    pub(super) tiles: Vec<PoolTile>,
    /// For each biome, the tiles that may be laid in it. At least one does not block.
    pub(super) by_biome: Vec<Vec<TileId>>,
    pub(super) tiling: Tiling,
}

impl TilePool {
    /// Reads the profiles of tiles whose settings were validated.
    pub fn new(
        settings: BTreeMap<String, Tile>,
        tiling: &Tiling,
        biomes: &BiomeNames,
    ) -> Result<Self, Problem> {
        let mut images = BTreeMap::new();
        let mut tiles = Vec::new();
        for (id, tile) in settings {
            let profile = match (&tile.image, tile.color) {
                (Some(file), None) => {
                    Profile::of_image(decoded(file, &id, &mut images)?, &id, &tile, tiling)?
                }
                (None, Some(color))
                    if tile.region.is_none() && tile.transparent.is_none() && !tile.mirrored =>
                {
                    Profile::of_color(color, &id, tile.shading)
                }
                _ => {
                    return Err(Problem::new(
                        key!["tiles", &id],
                        format!("the tile `{id}` needs a `color` or an `image`, and not both"),
                    )
                    .help("give one of them; only an image has a `region`, or is `transparent` or `mirrored`"));
                }
            };
            tiles.push(PoolTile { id, settings: tile, profile });
        }
        let in_biome = |id: &String| {
            let own = (0..).zip(&tiles).filter(|(_, tile)| tile.settings.lies_in(id));
            if own.clone().all(|(_, tile)| !tile.settings.walkable) {
                let message = format!("the biome `{id}` has no tile to walk on");
                return Err(Problem::new(key!["biomes", id], message)
                    .help("give it a tile that does not block"));
            }
            Ok(own.map(|(index, _)| TileId(index)).collect())
        };
        let by_biome = biomes.0.iter().map(in_biome).collect::<Result<_, _>>()?;
        Ok(Self { tiles, by_biome, tiling: tiling.clone() })
    }

    /// Whether a tile cannot be walked on.
    pub fn blocks(&self, id: TileId) -> bool {
        !self.tile(id).settings.walkable
    }

    /// Whether a tile may be turned.
    pub fn rotates(&self, id: TileId) -> bool {
        self.tile(id).settings.rotate
    }

    #[inline]
    pub(super) fn tile(&self, id: TileId) -> &PoolTile {
        &self.tiles[usize::from(id.0)]
    }

    /// The tile that the setting at `key` names.
    pub fn named(&self, name: &str, key: KeyPath) -> Result<TileId, Problem> {
        let ids = || self.tiles.iter().map(|tile| &tile.id);
        let index = ids().position(|id| id == name);
        index
            .map(|index| TileId(index as u16))
            .ok_or_else(|| Problem::unknown(key, "tile", name, ids()))
    }
}

/// Past this no further image is read, so one atlas may be larger.
const MOST_PIXELS: u64 = 1 << 25;

fn decoded<'a>(
    file: &File,
    id: &str,
    images: &'a mut BTreeMap<Digest, Image>,
) -> Result<&'a Image, Problem> {
    let pixels = |image: &Image| u64::from(image.width()) * u64::from(image.height());
    if !images.contains_key(&file.digest())
        && images.values().map(pixels).sum::<u64>() > MOST_PIXELS
    {
        let message = format!("the tiles' images have more than {MOST_PIXELS} pixels in all");
        return Err(Problem::new(key!["tiles", id, "image"], message).help("make them smaller"));
    }
    Ok(match images.entry(file.digest()) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => {
            let broken = |cause| {
                Problem::new(key!["tiles", id, "image"], format!("the tile `{id}`: {cause}"))
            };
            new.insert(file.image().map_err(|cause| broken(cause).help("save it as a PNG again"))?)
        }
    })
}
