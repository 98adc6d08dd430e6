//! One biome's tiles, laid out for scoring.

use std::cmp::Reverse;

use mapwright_core::Stream;
use mapwright_recipe::Color;

use super::pool::PoolTile;
use super::{LaidTile, TileId, TilePool};

/// What a cell asks of its tile.
pub(super) struct Request {
    /// The color of the side that it shares with the tile above, if there is one.
    pub above: Option<Color>,
    pub left: Option<Color>,
    /// The rank of the noise that makes patches.
    pub patch: u8,
    pub blocks: bool,
    pub chance: u16,
}

/// Candidates are scored so many at a time, which the compiler turns into vector instructions.
const LANES: usize = 8;

/// One color for each lane, as planes of red, green and blue.
type Planes = [[i16; LANES]; 3];

/// Scores count eighths of a level of color. The pull adds at most this, so that all fit 15 bits.
const MOST_PULL: i16 = 12_000;

/// Some tiles, each in one turn. The last also fills the lanes after its own.
#[derive(Default)]
struct Batch {
    laid: Vec<LaidTile>,
    tops: Planes,
    lefts: Planes,
    wholes: Planes,
    /// These make each one's jitter its own, whichever other tiles there are.
    salts: [u16; LANES],
}

pub(super) struct Candidates {
    /// The candidates that do not block, and those that do.
    batches: [Vec<Batch>; 2],
    /// The color that each rank of patch pulls toward, and whether its tile blocks.
    patches: Vec<(Color, bool)>,
    /// The color of the last patch that does not block, for cells that cannot be spared.
    walkable_color: Color,
    /// These two in eighths.
    pull: i16,
    jitter: u16,
    /// The distance from a patch's color at which the pull is [`MOST_PULL`].
    farthest: i16,
}

impl Candidates {
    pub fn new(ids: &[TileId], pool: &TilePool) -> Self {
        let tiling = &pool.tiling;
        // Neighboring patches get tiles of like brightness, and the darkest rings those that block.
        let mut tiles = Vec::from_iter(ids.iter().map(|&id| (id, pool.tile(id))));
        tiles.sort_by_key(|(_, tile)| {
            (
                !tile.settings.walkable,
                Reverse(tile.profile.whole.0.map(u32::from).iter().sum::<u32>()),
            )
        });
        let total: f64 = tiles.iter().map(|(_, tile)| tile.settings.weight).sum();
        let (mut patches, mut so_far, mut walkable_color) = (Vec::new(), 0.0, Color::BLACK);
        let mut batches = [Vec::new(), Vec::new()];
        for (id, tile) in tiles {
            let blocks = !tile.settings.walkable;
            so_far += tile.settings.weight;
            patches.resize((256.0 * so_far / total).round() as usize, (tile.profile.whole, blocks));
            walkable_color = if blocks { walkable_color } else { tile.profile.whole };
            for turns in 0..if tile.settings.rotate { 4 } else { 1 } {
                add(&mut batches[usize::from(blocks)], LaidTile { tile: id, turns }, tile);
            }
        }
        let pull = (tiling.patch_pull * 8.0).round() as i16;
        let (jitter, farthest) = (8 * tiling.jitter as u16, MOST_PULL / pull.max(1));
        Self { batches, patches, walkable_color, pull, jitter, farthest }
    }

    /// Whether a patch of this rank is one of a blocking tile.
    #[inline]
    pub fn blocks_at(&self, patch: u8) -> bool {
        self.patches[usize::from(patch)].1
    }

    /// The candidate with the least sum of seams, distance from the patch's color, and jitter.
    #[inline]
    pub fn best(&self, request: &Request) -> LaidTile {
        let (color, blocks) = self.patches[usize::from(request.patch)];
        let wanted = if blocks == request.blocks { color } else { self.walkable_color };
        let batches = &self.batches[usize::from(request.blocks)];
        let [(top, top_weight), (side, side_weight)] = [request.above, request.left]
            .map(|theirs| (theirs.unwrap_or(wanted), 8 * i16::from(theirs.is_some())));
        let (mut least, mut numbers) = ([i16::MAX; LANES], [0u16; LANES]);
        for (number, batch) in batches.iter().enumerate() {
            let (above, left) = (distances(top, &batch.tops), distances(side, &batch.lefts));
            let away = distances(wanted, &batch.wholes);
            for lane in 0..LANES {
                let chance = u32::from(request.chance.wrapping_mul(batch.salts[lane]));
                let score = top_weight * above[lane]
                    + side_weight * left[lane]
                    + self.pull * away[lane].min(self.farthest)
                    + ((chance * u32::from(self.jitter)) >> 16) as i16;
                numbers[lane] = if score < least[lane] { number as u16 } else { numbers[lane] };
                least[lane] = least[lane].min(score);
            }
        }
        let keys = (0..LANES).map(|lane| least[lane] as usize * LANES + lane);
        let lane = keys.fold(usize::MAX, usize::min) % LANES;
        let laid = &batches[usize::from(numbers[lane])].laid;
        laid[lane.min(laid.len() - 1)]
    }
}

fn add(batches: &mut Vec<Batch>, laid: LaidTile, tile: &PoolTile) {
    let mut batch = batches.pop_if(|last| last.laid.len() < LANES).unwrap_or_default();
    let lane = batch.laid.len();
    let (top, left) = (tile.profile.side(0, laid.turns), tile.profile.side(3, laid.turns));
    for (planes, color) in
        [(&mut batch.tops, top), (&mut batch.lefts, left), (&mut batch.wholes, tile.profile.whole)]
    {
        planes.iter_mut().zip(color.0).for_each(|(plane, level)| plane[lane..].fill(level.into()));
    }
    batch.salts[lane..].fill(Stream::new(0).named(&tile.id).at(laid.turns).bits() as u16 | 1);
    batch.laid.push(laid);
    batches.push(batch);
}

/// For each lane, the sum of the differences in red, green and blue.
#[inline]
fn distances(Color(color): Color, planes: &Planes) -> [i16; LANES] {
    let mut sums = [0; LANES];
    for (plane, level) in planes.iter().zip(color) {
        for lane in 0..LANES {
            sums[lane] += (plane[lane] - i16::from(level)).abs();
        }
    }
    sums
}
