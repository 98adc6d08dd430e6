//! The biomes and tiles, with each tile's colour profile.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use mapwright_core::{Digest, KeyPath, Problem, Stream, key};
use mapwright_recipe::{Color, File, Image};
use serde::Serialize;

use crate::Settings;
use crate::recipe::{Biome, Pattern, Tile, Tiling};

/// The tiles of a biome that has none: their names, shades of its tint, and patterns.
const SHADES: [(&str, f32, Pattern); 3] = [
    ("dark", 0.8, Pattern::Cracks),
    ("plain", 0.95, Pattern::Grain),
    ("light", 1.1, Pattern::Pebbles),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct BiomeId(pub u16);

impl BiomeId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct TileId(pub u16);

/// The mean colour of a tile, and of its top, right, bottom and left sides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    pub whole: Color,
    pub sides: [Color; 4],
}

#[derive(Debug)]
pub(crate) struct PoolBiome {
    pub id: String,
    pub settings: Biome,
    /// The tiles that may be laid in it. At least one does not block.
    pub tiles: Vec<TileId>,
}

#[derive(Debug)]
pub(crate) struct PoolTile {
    pub id: String,
    pub settings: Tile,
    pub profile: Profile,
}

/// Biomes and tiles in the order of their ids, so the order of a pool's files never shows.
#[derive(Debug)]
pub(crate) struct Pool {
    pub biomes: Vec<PoolBiome>,
    pub tiles: Vec<PoolTile>,
    pub digest: Digest,
}

impl Pool {
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        let mut images = BTreeMap::new();
        let mut tiles = Vec::new();
        for (id, tile) in with_shades(settings) {
            let profile = match (&tile.image, tile.color) {
                (Some(file), None) => Profile::of_image(
                    decoded(file, &id, &mut images)?,
                    &id,
                    &tile,
                    &settings.tiling,
                )?,
                (None, Some(color)) if tile.region.is_none() => {
                    Profile::of_color(color, &id, tile.shading)
                }
                _ => {
                    return Err(Problem::new(
                        key!["tiles", &id],
                        format!("the tile `{id}` needs a `color` or an `image`, and not both"),
                    )
                    .help("give one of them; only an image has a `region`"));
                }
            };
            tiles.push(PoolTile { id, settings: tile, profile });
        }
        let biome = |(id, biome): (&String, &Biome)| {
            let own = (0..).zip(&tiles).filter(|(_, tile)| lies_in(&tile.settings, id));
            PoolBiome {
                id: id.clone(),
                settings: biome.clone(),
                tiles: own.map(|(index, _)| TileId(index)).collect(),
            }
        };
        let biomes = settings.biomes.iter().map(biome).collect();
        let pool = Self { biomes, tiles, digest: settings.pool_digest() };
        match pool
            .biomes
            .iter()
            .find(|biome| biome.tiles.iter().all(|&tile| !pool.tile(tile).settings.walkable))
        {
            Some(PoolBiome { id, .. }) => Err(Problem::new(
                key!["biomes", id],
                format!("the biome `{id}` has no tile to walk on"),
            )
            .help("give it a tile that does not block")),
            None => Ok(pool),
        }
    }

    pub fn tile(&self, id: TileId) -> &PoolTile {
        &self.tiles[usize::from(id.0)]
    }

    pub fn tile_named(&self, name: &str, key: KeyPath) -> Result<TileId, Problem> {
        let ids = || self.tiles.iter().map(|tile| &tile.id);
        let index = ids().position(|id| id == name);
        index
            .map(|index| TileId(index as u16))
            .ok_or_else(|| Problem::unknown(key, "tile", name, ids()))
    }

    /// For each biome, whether a list of ids takes it in. An empty list takes in all.
    pub fn selection(&self, ids: &[String]) -> Vec<bool> {
        self.biomes.iter().map(|biome| ids.is_empty() || ids.contains(&biome.id)).collect()
    }
}

fn lies_in(tile: &Tile, biome: &String) -> bool {
    tile.weight > 0.0 && (tile.biomes.is_empty() || tile.biomes.contains(biome))
}

/// The recipe's tiles, and [`SHADES`] for each biome that has none to walk on.
fn with_shades(settings: &Settings) -> BTreeMap<String, Tile> {
    let mut tiles = settings.tiles.clone();
    for (id, biome) in &settings.biomes {
        if !settings.tiles.values().any(|tile| lies_in(tile, id) && tile.walkable) {
            for (name, shade, pattern) in SHADES {
                let color = Some(biome.color.shade(shade));
                let tile = Tile { biomes: vec![id.clone()], color, pattern, ..Tile::default() };
                tiles.entry(format!("{id}/{name}")).or_insert(tile);
            }
        }
    }
    tiles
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

impl Profile {
    /// The colour that faces up (0), right, down or left, after some quarter turns clockwise.
    #[inline]
    pub fn side(&self, facing: u8, turns: u8) -> Color {
        self.sides[usize::from((facing + 4 - turns) % 4)]
    }

    /// A made texture is painted to fit its profile, so better painting changes no map.
    fn of_color(whole: Color, id: &str, shading: f64) -> Self {
        let mut rng = Stream::new(0).named(id).rng();
        let (down, across) = (rng.between(-shading, shading), rng.between(-shading, shading));
        Self {
            whole,
            sides: [-down, across, down, -across].map(|lighter| whole.shade(1.0 + lighter as f32)),
        }
    }

    /// A side is the strip that blends with the neighbour, or the outermost pixels.
    fn of_image(image: &Image, id: &str, tile: &Tile, tiling: &Tiling) -> Result<Self, Problem> {
        let [left, top, width, height] =
            tile.region.unwrap_or([0, 0, image.width(), image.height()]);
        let fits =
            |start: u32, length: u32, side: u32| length > 0 && start.saturating_add(length) <= side;
        if !fits(left, width, image.width()) || !fits(top, height, image.height()) {
            let message = format!("the region of the tile `{id}` is not a part of its image");
            let help = format!("the image has {} x {} pixels", image.width(), image.height());
            return Err(Problem::new(key!["tiles", id, "region"], message).help(help));
        }
        let strip = |length: u32| {
            ((u64::from(length) * u64::from(tiling.overlap) / u64::from(tiling.size)) as u32).max(1)
        };
        let (across, down) = (strip(width), strip(height));
        let sides = [
            [left, top, width, down],
            [left + width - across, top, across, height],
            [left, top + height - down, width, down],
            [left, top, across, height],
        ];
        Ok(Self {
            whole: mean(image, [left, top, width, height]),
            sides: sides.map(|side| mean(image, side)),
        })
    }
}

/// Pixels count by their opacity.
fn mean(image: &Image, [left, top, width, height]: [u32; 4]) -> Color {
    let (mut sums, mut total) = ([0u64; 3], 0);
    for (x, y) in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
        let [red, green, blue, alpha] = image.rgba(x, y).map(u64::from);
        sums = [sums[0] + red * alpha, sums[1] + green * alpha, sums[2] + blue * alpha];
        total += alpha;
    }
    Color(sums.map(|sum| ((sum + total / 2) / total.max(1)) as u8))
}
