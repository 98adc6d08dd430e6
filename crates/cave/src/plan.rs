//! Settings that were checked and prepared once, for any number of seeds.

use mapwright_core::{Digest, Problem, Unkept, key};
use mapwright_grid::pieces::{self, PiecePlan};
use mapwright_grid::tiles::TilePool;
use mapwright_grid::{BiomeNames, Size};

use crate::Settings;
use crate::shades::with_shades;

/// The types of marker that no set piece may hold. It may hold the exit.
const RESERVED_MARKERS: [&str; 2] = ["start", "chamber"];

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
        at_most_one_exit(settings, &pieces)?;
        let size = Size { width: settings.width as usize, height: settings.height as usize };
        Ok(Self { settings: settings.clone(), size, biomes, tiles, pieces, pool_digest })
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

fn at_most_one_exit(settings: &Settings, pieces: &[PiecePlan]) -> Result<(), Problem> {
    let mut by_id = Vec::from_iter(pieces);
    by_id.sort_by_key(|piece| &piece.id);
    let mut exits = usize::from(settings.exit.is_some());
    for piece in by_id {
        exits += piece.settings.count as usize * piece.count_markers("exit");
        if exits > 1 {
            let message = "with this piece the cave has more than one exit";
            return Err(Problem::new(key!["pieces", &piece.id], message).help(
                "keep one: the key `exit`, or one `exit` marker in a piece with `count = 1`",
            ));
        }
    }
    Ok(())
}
