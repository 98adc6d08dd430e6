//! One biome's tiles, laid out for scoring.

use mapwright_core::Stream;
use mapwright_recipe::Color;

use super::Laid;
use crate::pool::{Pool, PoolBiome, TileId};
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

/// One tile in one turn.
struct Candidate {
    laid: Laid,
    top: Color,
    left: Color,
    whole: Color,
    /// Makes its jitter its own, whichever other tiles there are.
    salt: u16,
}

pub(super) struct Palette {
    /// Those that do not block, and those that do.
    candidates: [Vec<Candidate>; 2],
    /// The colour that each rank of patch pulls towards, and whether its tile blocks.
    patches: Vec<(Color, bool)>,
    /// The colour of the last patch that does not block, for cells that cannot be spared.
    shore: Color,
    /// In sixteenths.
    pull: u32,
    jitter: u32,
}

impl Palette {
    pub fn new(biome: &PoolBiome, pool: &Pool, tiling: &Tiling) -> Self {
        // Neighbouring patches get tiles of like brightness, and blocking ones are ringed by the darkest.
        let mut tiles = biome.tiles.clone();
        tiles.sort_by_key(|&id| {
            let tile = pool.tile(id);
            (tile.settings.blocks, u32::MAX - distance(tile.profile.whole, Color::BLACK))
        });
        let weight = |&id: &TileId| pool.tile(id).settings.weight;
        let total: f64 = tiles.iter().map(weight).sum();
        let (mut patches, mut so_far, mut shore) = (Vec::new(), 0.0, Color::BLACK);
        let mut candidates = [Vec::new(), Vec::new()];
        for id in tiles {
            let (tile, blocks) = (pool.tile(id), pool.tile(id).settings.blocks);
            so_far += weight(&id);
            patches.resize((256.0 * so_far / total).round() as usize, (tile.profile.whole, blocks));
            shore = if blocks { shore } else { tile.profile.whole };
            for turns in 0..if tile.settings.rotate { 4 } else { 1 } {
                let side = |side: u8| tile.profile.sides[usize::from((side + 4 - turns) % 4)];
                let salt = Stream::new(0).named(&tile.id).at(turns).bits() as u16 | 1;
                let (laid, whole) = (Laid { tile: id, turns }, tile.profile.whole);
                candidates[usize::from(blocks)].push(Candidate {
                    laid,
                    top: side(0),
                    left: side(3),
                    whole,
                    salt,
                });
            }
        }
        let pull = (tiling.patch_pull * 16.0).round() as u32;
        Self { candidates, patches, shore, pull, jitter: tiling.jitter }
    }

    /// Whether a patch of this rank is one of a blocking tile.
    pub fn blocks_at(&self, patch: u8) -> bool {
        self.patches[usize::from(patch)].1
    }

    /// The candidate with the least sum of seams, distance from the patch's colour, and jitter.
    pub fn best(&self, wish: &Wish) -> Laid {
        let (color, blocks) = self.patches[usize::from(wish.patch)];
        let wanted = if blocks == wish.blocks { color } else { self.shore };
        let score = |candidate: &&Candidate| {
            let seam =
                |theirs: Option<Color>, ours| theirs.map_or(0, |theirs| distance(theirs, ours));
            let jitter = (u32::from(wish.chance.wrapping_mul(candidate.salt)) * self.jitter) >> 12;
            16 * (seam(wish.above, candidate.top) + seam(wish.left, candidate.left))
                + self.pull * distance(wanted, candidate.whole)
                + jitter
        };
        let best = self.candidates[usize::from(wish.blocks)].iter().min_by_key(score);
        best.expect("a cell blocks only in the patch of a tile that does").laid
    }
}

/// The sum of the differences in red, green and blue.
#[inline]
fn distance(Color(one): Color, Color(other): Color) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum()
}
