//! Settings that were checked and prepared once, for any number of seeds.

use mapwright_core::{Digest, Problem, Unkept, key};
use mapwright_grid::pieces::{self, PiecePlan};
use mapwright_grid::tiles::TilePool;
use mapwright_grid::{BiomeNames, Size};

use crate::Settings;
use crate::shades::with_shades;

/// The types of marker that no set piece may hold.
const RESERVED_MARKERS: [&str; 1] = ["chamber"];
/// Floors in a row that may fail. In a small map, where the pieces happen to fall decides whether
/// the passages between them fit the open share, and a floor costs little.
const LEAST_ATTEMPTS: usize = 4;
const MOST_ATTEMPTS: usize = 100;
const CELLS_FOR_ATTEMPTS: usize = 4_000_000;

/// A recipe that is ready to run.
#[derive(Debug)]
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) size: Size,
    pub(crate) biomes: BiomeNames,
    pub(crate) tiles: TilePool,
    pub(crate) pieces: Vec<PiecePlan>,
    pub(crate) pool_digest: Digest,
}

impl Plan {
    /// Checks the settings, reads the tiles' profiles and the pieces' drawings.
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        settings.validate()?;
        let (biomes, pool_digest) = (settings.biome_names(), settings.pool_digest());
        let tiles = TilePool::new(with_shades(settings), &settings.tiling, &biomes)?;
        let pieces =
            pieces::read(&settings.pieces, &tiles, settings.walker_width, &RESERVED_MARKERS)?;
        at_most_one("start", settings.start, &pieces)?;
        at_most_one("exit", settings.exit, &pieces)?;
        pieces.iter().try_for_each(|piece| can_be_placed(piece, settings))?;
        let size = Size { width: settings.width as usize, height: settings.height as usize };
        Ok(Self { settings: settings.clone(), size, biomes, tiles, pieces, pool_digest })
    }

    /// How many floors in a row may fail before the recipe is given up.
    pub(crate) fn attempts(&self) -> u32 {
        let affordable = CELLS_FOR_ATTEMPTS / self.size.count();
        let attempts = if self.settings.fit_pieces { affordable } else { 0 };
        attempts.clamp(LEAST_ATTEMPTS, MOST_ATTEMPTS) as u32
    }

    pub(crate) fn fits_pieces(&self) -> bool {
        self.settings.fit_pieces && !self.pieces.is_empty()
    }

    /// Whether the biomes decide where a piece lies, and so come before the floor.
    pub(crate) fn has_pieces_in_biomes(&self) -> bool {
        self.pieces.iter().any(|piece| !piece.settings.biomes.is_empty())
    }

    /// How many cells should be open.
    pub(crate) fn target(&self) -> usize {
        (self.settings.open_share * self.size.count() as f64).round() as usize
    }

    /// Whether so many open cells keep the promise `open_share`.
    pub(crate) fn tolerates(&self, open: usize) -> bool {
        let share = open as f64 / self.size.count() as f64;
        (share - self.settings.open_share).abs() <= self.settings.open_tolerance
    }

    pub(crate) fn border(&self) -> i32 {
        self.settings.border as i32
    }

    /// Refuses a target that no seed can meet, before any work is done.
    pub(crate) fn has_room(&self) -> Result<(), Unkept> {
        let Settings { width, height, border, open_share, .. } = self.settings;
        let inside = ((width - 2 * border) * (height - 2 * border)) as usize;
        if self.target() > inside && !self.tolerates(inside) {
            let reason = format!(
                "{:.1}% of the cells should be open, but only {:.1}% lie inside the border",
                100.0 * open_share,
                100.0 * inside as f64 / self.size.count() as f64
            );
            return Err(Unkept::new("open_share", reason)
                .settings([key!["open_share"], key!["border"], key!["width"], key!["height"]])
                .help("lower `open_share`, or make the border thinner or the map larger"));
        }
        Ok(())
    }
}

/// `end` is `start` or `exit`.
fn at_most_one(end: &str, fixed: Option<[u32; 2]>, pieces: &[PiecePlan]) -> Result<(), Problem> {
    let mut by_id = Vec::from_iter(pieces);
    by_id.sort_by_key(|piece| &piece.id);
    let mut count = usize::from(fixed.is_some());
    for piece in by_id {
        count += piece.settings.count as usize * piece.count_markers(end);
        if count > 1 {
            let message = format!("with this piece the cave has more than one {end}");
            return Err(Problem::new(key!["pieces", &piece.id], message).help(format!(
                "keep one: the key `{end}`, or one `{end}` marker in a piece with `count = 1`"
            )));
        }
    }
    Ok(())
}

fn can_be_placed(plan: &PiecePlan, settings: &Settings) -> Result<(), Problem> {
    let (id, piece, has_start) = (&plan.id, &plan.settings, plan.count_markers("start") > 0);
    let limits = [
        ("min_steps", piece.min_steps.is_some()),
        ("max_steps", piece.max_steps.is_some()),
        ("min_distance", piece.min_distance > 0),
        ("max_distance", piece.max_distance.is_some()),
    ];
    if let Some(&(name, _)) = limits.iter().find(|(_, is_set)| *is_set && has_start) {
        let message = format!("`{id}` holds the start, so it has no distance from it");
        return Err(Problem::new(key!["pieces", id, name], message).help("delete this key"));
    }
    if !settings.fit_pieces && (has_start || limits[0].1 || limits[1].1 || !piece.biomes.is_empty())
    {
        let message = "a piece with the start, with `biomes` or with steps needs `fit_pieces`";
        return Err(Problem::new(key!["pieces", id], message).help("set `fit_pieces = true`"));
    }
    Ok(())
}
