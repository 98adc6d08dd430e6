//! Settings that were checked and prepared once, for any number of seeds.

use mapwright_core::{Problem, Unkept, key};

use crate::Settings;
use crate::pieces::{self, Stencil};
use crate::pool::Pool;
use crate::size::Size;

/// A recipe that is ready to run.
#[derive(Debug)]
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) size: Size,
    pub(crate) pool: Pool,
    pub(crate) stencils: Vec<Stencil>,
}

impl Plan {
    /// Checks the settings, reads the tiles' profiles and the pieces' drawings.
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        settings.validate()?;
        let pool = Pool::new(settings)?;
        let stencils = pieces::read(settings, &pool)?;
        let size = Size { width: settings.width as usize, height: settings.height as usize };
        Ok(Self { settings: settings.clone(), size, pool, stencils })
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
