//! The promises that starts are where they are fixed, in their teams, and out of their rivals' sight.

use mapwright_map::{Cell, Grid, MapError, Marker, Shape};

use super::Checker;
use super::geometry::{Geometry, Move};
use crate::plan::Promises;
use crate::starts::Starts;
use crate::states::StateSet;

/// Points of a line that are looked at, for each cell of its length.
const POINTS_A_CELL: f64 = 20.0;

/// Without teams, each player is one.
pub(super) fn team_of(start: &Marker) -> Option<f64> {
    start.number("team").or(start.number("player"))
}

impl Checker<'_> {
    pub(super) fn unfixed(
        &self,
        starts: &[Cell],
        wanted: &Starts,
        promises: &Promises,
        geometry: &Geometry,
    ) -> Option<String> {
        let fixed = &promises.arena.fixed;
        let is_start = |&[x, y]: &[u32; 2]| {
            self.map.grid().is_ok_and(|grid| starts.contains(&Cell(y * grid.width + x)))
        };
        if let Some([x, y]) = fixed.iter().find(|at| !is_start(at)) {
            return Some(format!("there is no start on cell [{x};{y}]"));
        }
        let groups = wanted.teams as usize / fixed.len().max(1);
        self.lopsided(starts, groups.max(1), &promises.symmetry, geometry)
    }

    pub(super) fn scattered_team(
        &self,
        wanted: &Starts,
        promises: &Promises,
        geometry: &Geometry,
    ) -> Option<String> {
        let radius = promises.arena.team_radius?;
        let is_fixed = |&cell: &Cell| {
            let is_stated = |at: Cell| {
                let (x, y) = self.map.grid().map_or((-1, -1), |grid| grid.position(at));
                promises.arena.fixed.contains(&[x as u32, y as u32])
            };
            let mut moves = promises.symmetry.motions().iter().map(Move::undoing);
            moves.any(|back| geometry.any_cell_at(back.apply(geometry.place(cell)), is_stated))
        };
        (0..wanted.teams).find_map(|team| {
            let members =
                self.map.markers_of("start").filter(|it| it.number("team") == Some(team.into()));
            let members = Vec::from_iter(members.map(|start| start.cell));
            if members.len() as u32 * wanted.teams != wanted.players {
                return Some(format!("team {team} has {} starts", members.len()));
            }
            let near = self.within(members[0], radius, |cell| self.is_walkable(cell, wanted));
            let far = members.iter().find(|cell| !near.contains(cell) && !is_fixed(cell))?;
            Some(format!(
                "the start on cell {} is more than {radius} steps from its team",
                self.name(*far)
            ))
        })
    }

    pub(super) fn rivals_in_sight(&self, opaque: &StateSet) -> Result<Option<String>, MapError> {
        let (grid, starts) = (self.map.grid()?, Vec::from_iter(self.map.markers_of("start")));
        let mut pairs = starts
            .iter()
            .enumerate()
            .flat_map(|(at, one)| starts[..at].iter().map(move |other| [one, other]));
        let seen = pairs.find(|&[one, other]| {
            let hides =
                |cell| ![one.cell, other.cell].contains(&cell) && self.is_among(cell, opaque);
            team_of(one) != team_of(other) && !crossed(grid, one.cell, other.cell).any(hides)
        });
        Ok(seen.map(|pair| {
            let [one, other] = pair.map(|start| self.name(start.cell));
            format!("the starts on cells {one} and {other} see each other")
        }))
    }
}

/// The cells through whose inside the line between two middles runs. One that it grazes hides nothing.
fn crossed(grid: &Grid, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (shift, pitch) = if grid.shape == Shape::Hex { (0.5, 0.75f64.sqrt()) } else { (0.0, 1.0) };
    let middle =
        move |(x, y): (i32, i32)| (f64::from(x) + shift * f64::from(y & 1), f64::from(y) * pitch);
    let [(x, y), (u, v)] = [from, to].map(|cell| middle(grid.position(cell)));
    let points = (((u - x).abs() + (v - y).abs()) * POINTS_A_CELL).ceil();
    (1..points as u32).filter_map(move |point| {
        let along = f64::from(point) / points;
        let (x, y) = (x + (u - x) * along, y + (v - y) * along);
        let (column, row) = (x.floor() as i32, (y / pitch).floor() as i32);
        let mut near = [(-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)].map(|(east, south)| {
            let (at, (u, v)) = ((column + east, row + south), middle((column + east, row + south)));
            ((u - x) * (u - x) + (v - y) * (v - y), at)
        });
        near.sort_by(|one, other| one.0.total_cmp(&other.0));
        let [(least, (column, row)), (next, _), ..] = near;
        grid.cell(column, row).filter(|_| least + 1e-3 < next)
    })
}
