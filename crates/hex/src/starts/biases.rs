//! Whether a cell has what a player's start must have.

use mapwright_map::Cell;

use crate::board::PerCell;
use crate::country::Country;
use crate::paths::pieces;
use crate::plan::Bias;

/// Tiles beyond those promised that a bias asks for, since balancing may change some.
const MARGIN: usize = 1;

pub struct Biases<'a> {
    country: &'a Country<'a>,
    /// The largest sea, and any of half its size or more. It is empty if no bias asks for it.
    ocean: PerCell<bool>,
}

impl<'a> Biases<'a> {
    pub fn new(country: &'a Country<'a>) -> Self {
        let board = &country.plan.board;
        let mut ocean = board.per_cell(|_| false);
        if country.plan.biases.iter().any(|bias| matches!(bias, Some(Bias::Sea))) {
            let seas = pieces(board, |cell| country.is_sea(cell));
            let largest = seas.iter().map(Vec::len).max().unwrap_or(0);
            let open = seas.iter().filter(|sea| 2 * sea.len() >= largest);
            open.flatten().for_each(|&cell| ocean[cell] = true);
        }
        Self { country, ocean }
    }

    /// Whether a player may start on a cell.
    pub fn allow(&self, player: usize, start: Cell) -> bool {
        let (country, plan) = (self.country, self.country.plan);
        let enough = |test: &dyn Fn(Cell) -> bool| {
            let region = plan.board.disc(start, plan.settings.starts.work_radius);
            region.filter(|&cell| test(cell)).count()
                >= plan.settings.starts.bias_tiles as usize + MARGIN
        };
        plan.biases[player].is_none_or(|bias| match bias {
            Bias::Pin(cell) => start == cell,
            Bias::Sea => plan.board.around(start).iter().any(|&cell| self.ocean[cell]),
            Bias::River if plan.settings.is_directed() => country.rivers.counts_on(plan, start),
            Bias::River => country.rivers.is_bank(start),
            Bias::Terrain(id) => enough(&|cell| country.tiles[cell].terrain == id),
            Bias::Shape(id) => enough(&|cell| country.tiles[cell].shape == id),
            Bias::Feature(id) => enough(&|cell| country.tiles[cell].feature == id),
            Bias::Biome(id) => enough(&|cell| country.climate.templates[cell].biome == id),
        })
    }
}
