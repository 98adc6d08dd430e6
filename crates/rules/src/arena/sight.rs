//! Walls between starts that would see each other.

use std::collections::BTreeSet;

use mapwright_core::{Unkept, key};
use mapwright_map::{Cell, Marker};

use super::{Builder, steps};
use crate::board::{Board, squared_gap};
use crate::language::Scene;

/// A line that passes this near a cell's middle runs well through the cell.
const THROUGH: f64 = 0.42;
/// Points of a line that are looked at, for each cell of its length.
const POINTS_A_CELL: f64 = 8.0;

impl Builder<'_> {
    /// The pairs of rivals that nothing hides from each other.
    pub(super) fn exposed(&self, starts: &[Cell], scene: &Scene) -> Vec<[Cell; 2]> {
        let Some(wanted) = &self.promises.starts else { return Vec::new() };
        let size = (wanted.players / wanted.teams) as usize;
        let pairs = (0..starts.len()).flat_map(|one| {
            starts[..one / size * size].iter().map(move |&other| [starts[one], other])
        });
        pairs.filter(|&pair| self.is_exposed(pair, scene)).collect()
    }

    fn is_exposed(&self, pair: [Cell; 2], scene: &Scene) -> bool {
        let Some(opaque) = &self.arena().hidden_by else { return false };
        !between(pair, scene.board).any(|cell| opaque.holds(scene.states[cell.index()]))
    }

    /// Puts a small block on each line that is still open, clear of the starts and the markers.
    /// `screens` gets the cells on the lines.
    pub(super) fn build_walls(
        &self,
        exposed: &[[Cell; 2]],
        starts: &[Cell],
        markers: &[Marker],
        screens: &mut BTreeSet<Cell>,
        scene: &mut Scene,
    ) {
        let (board, Some(opaque)) = (scene.board, &self.arena().hidden_by) else { return };
        let kept = Vec::from_iter(markers.iter().map(|it| it.cell).chain(starts.iter().copied()));
        let kept = steps::to_all(board, &kept, 1, scene.cancel, |_| true);
        let is_free =
            |&cell: &Cell| self.orbits.of(cell).all(|it| kept[it.index()] == steps::NEVER);
        for &pair in exposed {
            let line = Vec::from_iter(between(pair, board).filter(is_free));
            let middle = &line[line.len() / 5..line.len() - line.len() / 5];
            if self.is_exposed(pair, scene)
                && let Some(&cell) = scene.rng.pick(middle)
            {
                let block = board.touching(cell).chain([cell]).filter(is_free);
                self.lay(&Vec::from_iter(block), opaque, scene);
                // A gap beside it that is too narrow would be widened at its cost.
                let mut near = steps::within(board, &[cell], 2 * self.arena().width, |_| true);
                near.retain(is_free);
                self.lay(&self.slits(near, scene), opaque, scene);
                screens.extend(self.orbits.of(cell));
            }
        }
    }
}

/// The cells that the line between two runs well through, some of them several times.
fn between(ends: [Cell; 2], board: &Board) -> impl Iterator<Item = Cell> {
    let [from, to] = ends.map(|end| board.offset(end));
    let points = (squared_gap(from, to).sqrt() * POINTS_A_CELL).ceil();
    (1..points as u32).filter_map(move |point| {
        let at =
            [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(point) / points);
        let is_near = |&cell: &Cell| squared_gap(board.offset(cell), at) < THROUGH * THROUGH;
        board.cell_at(at).filter(|cell| is_near(cell) && !ends.contains(cell))
    })
}

pub fn in_sight(pair: [Cell; 2], board: &Board) -> Unkept {
    let [one, other] = pair.map(|cell| board.name(cell));
    Unkept::new(
        "hidden_starts",
        format!("no wall can stand between the starts at {one} and {other}"),
    )
    .settings([key!["starts", "hidden_by"], key!["players"], key!["passage_width"]])
    .help("move the starts apart, or make the map larger or the passages narrower")
}
