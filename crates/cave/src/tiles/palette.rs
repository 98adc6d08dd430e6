//! One biome's tiles, laid out for scoring.

use std::cmp::Reverse;

use mapwright_core::Stream;
use mapwright_recipe::Color;

use super::Laid;
use crate::pool::{Pool, PoolBiome, PoolTile};
use crate::recipe::Tiling;

/// What a cell asks of its tile.
pub(super) struct Wish {
    /// The colour of the side that it shares with the tile above, if there is one.
    pub above: Option<Color>,
    pub left: Option<Color>,
    /// The rank of the noise that makes patches.
    pub patch: u8,
    pub blocks: bool,
    pub chance: u16,
}

/// Candidates are scored so many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;

/// One colour for each lane, as planes of red, green and blue.
type Planes = [[u8; LANES]; 3];

/// Some tiles, each in one turn.
#[derive(Default)]
struct Batch {
    laid: Vec<Laid>,
    tops: Planes,
    lefts: Planes,
    wholes: Planes,
    /// These make each one's jitter its own, whichever other tiles there are.
    salts: [u16; LANES],
}

pub(super) struct Palette {
    /// The candidates that do not block, and those that do.
    batches: [Vec<Batch>; 2],
    /// The colour that each rank of patch pulls towards, and whether its tile blocks.
    patches: Vec<(Color, bool)>,
    /// The colour of the last patch that does not block, for cells that cannot be spared.
    shore: Color,
    /// In sixteenths.
    pull: u16,
    jitter: u16,
}

impl Palette {
    pub fn new(biome: &PoolBiome, pool: &Pool, tiling: &Tiling) -> Self {
        // Neighbouring patches get tiles of like brightness, and the darkest rings those that block.
        let mut tiles = Vec::from_iter(biome.tiles.iter().map(|&id| (id, pool.tile(id))));
        tiles.sort_by_key(|(_, tile)| {
            (tile.settings.blocks, Reverse(tile.profile.whole.0.map(u32::from).iter().sum::<u32>()))
        });
        let total: f64 = tiles.iter().map(|(_, tile)| tile.settings.weight).sum();
        let (mut patches, mut so_far, mut shore) = (Vec::new(), 0.0, Color::BLACK);
        let mut batches = [Vec::new(), Vec::new()];
        for (id, tile) in tiles {
            let blocks = tile.settings.blocks;
            so_far += tile.settings.weight;
            patches.resize((256.0 * so_far / total).round() as usize, (tile.profile.whole, blocks));
            shore = if blocks { shore } else { tile.profile.whole };
            for turns in 0..if tile.settings.rotate { 4 } else { 1 } {
                add(&mut batches[usize::from(blocks)], Laid { tile: id, turns }, tile);
            }
        }
        let pull = (tiling.patch_pull * 16.0).round() as u16;
        Self { batches, patches, shore, pull, jitter: tiling.jitter as u16 }
    }

    /// Whether a patch of this rank is one of a blocking tile.
    pub fn blocks_at(&self, patch: u8) -> bool {
        self.patches[usize::from(patch)].1
    }

    /// The candidate with the least sum of seams, distance from the patch's colour, and jitter.
    pub fn best(&self, wish: &Wish) -> Laid {
        let (color, blocks) = self.patches[usize::from(wish.patch)];
        let wanted = if blocks == wish.blocks { color } else { self.shore };
        let batches = &self.batches[usize::from(wish.blocks)];
        let mut best = u64::MAX;
        for (number, batch) in batches.iter().enumerate() {
            let seam = |theirs: Option<Color>, ours| {
                theirs.map_or([0; LANES], |theirs| distances(theirs, ours))
            };
            let (above, left) = (seam(wish.above, &batch.tops), seam(wish.left, &batch.lefts));
            let away = distances(wanted, &batch.wholes);
            let scores: [u32; LANES] = std::array::from_fn(|lane| {
                let chance = u32::from(wish.chance.wrapping_mul(batch.salts[lane]));
                16 * u32::from(above[lane] + left[lane])
                    + u32::from(self.pull) * u32::from(away[lane])
                    + ((chance * u32::from(self.jitter)) >> 12)
            });
            for (lane, &score) in scores.iter().enumerate().take(batch.laid.len()) {
                best = best.min(u64::from(score) << 32 | (number * LANES + lane) as u64);
            }
        }
        let best = best as u32 as usize;
        batches[best / LANES].laid[best % LANES]
    }
}

fn add(batches: &mut Vec<Batch>, laid: Laid, tile: &PoolTile) {
    let mut batch = batches.pop_if(|last| last.laid.len() < LANES).unwrap_or_default();
    let lane = batch.laid.len();
    let (top, left) = (tile.profile.side(0, laid.turns), tile.profile.side(3, laid.turns));
    for (planes, color) in
        [(&mut batch.tops, top), (&mut batch.lefts, left), (&mut batch.wholes, tile.profile.whole)]
    {
        planes.iter_mut().zip(color.0).for_each(|(plane, level)| plane[lane] = level);
    }
    batch.salts[lane] = Stream::new(0).named(&tile.id).at(laid.turns).bits() as u16 | 1;
    batch.laid.push(laid);
    batches.push(batch);
}

/// For each lane, the sum of the differences in red, green and blue.
#[inline]
fn distances(Color(color): Color, planes: &Planes) -> [u16; LANES] {
    let mut sums = [0; LANES];
    for (plane, level) in planes.iter().zip(color) {
        for lane in 0..LANES {
            sums[lane] += u16::from(plane[lane].abs_diff(level));
        }
    }
    sums
}
