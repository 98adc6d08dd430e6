//! A recipe, checked and prepared once for any number of seeds.

use std::sync::OnceLock;

use mapwright_core::{Problem, Stream, key};
use mapwright_map::{Cell, Shape};

mod brought;
mod room;
mod wishes;

pub(crate) use brought::{Paint, SKETCH};
pub(crate) use wishes::Bias;

use crate::board::{Board, PerCell};
use crate::fields::NoisePoints;
use crate::recipe::Settings;
use crate::rules::{ResourceRule, RichnessId, Rules};

/// A recipe, ready to make maps.
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    fields: NoisePoints,
    /// The land that the designer has brought.
    pub(crate) mask: Option<PerCell<Paint>>,
    /// By player.
    pub(crate) biases: Vec<Option<Bias>>,
    pub(crate) start_richness: Option<RichnessId>,
    /// The promise that a small map cannot keep, if any. No seed changes that, so it is asked once.
    pub(crate) rehearsal: OnceLock<Option<String>>,
}

impl Plan {
    /// Checks the settings.
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        settings.validate()?;
        let rules = Rules::compile(settings)?;
        let shape = if settings.flat_tops { Shape::FlatHex } else { Shape::Hex };
        let board =
            Board::new(shape, [settings.width, settings.height], settings.wrap, settings.mirrored);
        let start_richness = settings.starts.richness.as_ref().map(|name| {
            let id = rules.richness.iter().position(|rule| rule.name == *name);
            let known = settings.richness.keys();
            id.map(|id| RichnessId(id as u8)).ok_or_else(|| {
                Problem::unknown(key!["starts", "richness"], "richness", name, known)
            })
        });
        Ok(Self {
            start_richness: start_richness.transpose()?,
            biases: wishes::biases(settings, &rules, &board)?,
            mask: brought::land(settings, &rules, &board)?,
            fields: NoisePoints::new(&board),
            settings: settings.clone(),
            rehearsal: OnceLock::new(),
            rules,
            board,
        })
    }

    /// Noise with a mean of 0 and a standard deviation of 1, whose features are `size` tiles wide.
    pub(crate) fn noise(&self, stream: Stream, size: f64, octaves: u32) -> PerCell<f32> {
        self.fields.noise(&self.board, stream, size, octaves)
    }

    pub(crate) fn players(&self) -> usize {
        self.settings.players as usize
    }

    /// The cells on which starts must stand.
    pub(crate) fn pins(&self) -> impl Iterator<Item = (usize, Cell)> + Clone {
        self.biases.iter().enumerate().filter_map(|(player, bias)| match bias {
            Some(Bias::Pin(cell)) => Some((player, *cell)),
            _ => None,
        })
    }

    /// A promised spread, widened for the number of players.
    pub(crate) fn limit(&self, spread: f64) -> f64 {
        spread * self.settings.promises.widened(self.settings.players)
    }

    /// Whether a cell's row lies in a polar band.
    pub(crate) fn is_polar(&self, cell: Cell) -> bool {
        let (row, height) = (self.board.grid.position(cell).1 as u32, self.settings.height);
        f64::from(row.min(height - 1 - row)) < self.settings.climate.polar_band * f64::from(height)
    }

    /// The yield in which directed balancing evens the starts by streams, and what a bank gives.
    pub(crate) fn yield_of_streams(&self) -> Option<(usize, i32)> {
        let (rules, settings) = (&self.rules, &self.settings);
        let limited = (0..rules.yields.len()).filter(|&id| rules.yields[id].spread.is_some());
        let mut of_rivers = limited.map(|id| (id, rules.river_yields[id]));
        of_rivers
            .find(|&(_, each)| each > 0 && settings.is_directed() && settings.rivers.density > 0.0)
    }

    /// The fewest resources that the promises give a homeland.
    pub(crate) fn promised_resources(&self) -> u32 {
        let promises = &self.settings.promises;
        let copies = |rule: &ResourceRule| {
            (promises.strategics * u32::from(rule.is_promised())).max(rule.early.into())
        };
        let luxuries = promises.luxuries[0].max(promises.start_luxuries);
        self.rules.resources.iter().map(copies).sum::<u32>() + luxuries + promises.bonuses
    }

    /// The tiles of a start region.
    pub(crate) fn start_tiles(&self) -> usize {
        let radius = self.settings.starts.work_radius as usize;
        3 * radius * (radius + 1) + 1
    }

    /// About how many tiles are land.
    pub(crate) fn land_tiles(&self) -> f64 {
        match &self.mask {
            Some(mask) => mask.iter().filter(|paint| paint.is_land).count() as f64,
            None => self.settings.land_share() * self.board.count() as f64,
        }
    }

    /// About how many tiles of land the players share.
    pub(crate) fn settled_tiles(&self) -> f64 {
        self.land_tiles() * self.settings.settled_share()
    }
}
