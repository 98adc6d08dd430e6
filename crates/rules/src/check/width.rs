//! The promise that no passage is narrower than `passage_width`.
//!
//! A walker of that width is known by the point under its middle. At each open cell, the points at
//! which it covers the cell must hang together, and some must cover each open neighbor too.

use mapwright_core::Cancelable;
use mapwright_map::{Cell, MapError, Shape};

use super::Checker;
use crate::states::StateSet;

/// In sixths of a cell. On hexagons the first axis is east and the second southeast.
type Point = (i32, i32);

impl Checker<'_> {
    pub(super) fn narrow_place(
        &self,
        width: u32,
        open: &StateSet,
    ) -> Result<Option<String>, MapError> {
        let (grid, width) = (self.map.grid()?, width as i32);
        let is_hex = grid.shape == Shape::Hex;
        let reach = |(x, y): Point, (u, v): Point| {
            let third = if is_hex { (x - u + y - v).abs() } else { 0 };
            (x - u).abs().max((y - v).abs()).max(third)
        };
        let (corners, step): (&[i32], _) = match (width % 2, is_hex) {
            (1, _) => (&[0], 6),
            (_, false) => (&[3], 6),
            (_, true) => (&[2, 4], 4),
        };
        let cells =
            Vec::from_iter((-width..=width).flat_map(|x| (-width..=width).map(move |y| (x, y))));
        let covers = |middle: Point, (x, y): Point| reach(middle, (6 * x, 6 * y)) < 3 * width;
        let middles =
            cells.iter().flat_map(|&(x, y)| corners.iter().map(move |at| (6 * x + at, 6 * y + at)));
        let middles = Vec::from_iter(middles.filter(|&middle| covers(middle, (0, 0))));
        let under = |&middle: &Point| {
            Vec::from_iter(cells.iter().copied().filter(|&it| covers(middle, it)))
        };
        let walkers = Vec::from_iter(middles.iter().map(|middle| (*middle, under(middle))));
        let are_beside = |one: Point, other: Point| {
            reach(one, other) <= step && (is_hex || one.0 == other.0 || one.1 == other.1)
        };
        let sides = Vec::from_iter(cells.iter().filter(|&&(x, y)| {
            (x, y) != (0, 0) && (is_hex || x * y == 0) && reach((x, y), (0, 0)) == 1
        }));

        let is_open = Vec::from_iter(self.map.space.cells().map(|cell| self.is_among(cell, open)));
        let is_narrow = |&cell: &Cell| {
            let (column, row) = grid.position(cell);
            let is_open_at = |&(x, y): &Point| {
                let slant = if is_hex { ((row + y) >> 1) - (row >> 1) } else { 0 };
                grid.cell(column + x + slant, row + y).is_some_and(|it| is_open[it.index()])
            };
            let fitting = walkers.iter().filter(|(_, cells)| cells.iter().all(is_open_at));
            let mut apart = Vec::from_iter(fitting.map(|(middle, _)| *middle));
            if apart.len() == walkers.len() {
                return false;
            }
            let is_passed =
                |side: &&Point| !is_open_at(side) || apart.iter().any(|&it| covers(it, **side));
            if apart.is_empty() || !sides.iter().all(is_passed) {
                return true;
            }
            let mut due = Vec::from_iter(apart.pop());
            while let Some(middle) = due.pop() {
                due.extend(apart.extract_if(.., |other| are_beside(middle, *other)));
            }
            !apart.is_empty()
        };
        let open_cells =
            self.map.space.cells().until_canceled(self.cancel).filter(|it| is_open[it.index()]);
        let narrow = open_cells.into_iter().find(is_narrow);
        Ok(narrow.map(|cell| {
            format!("the passage at cell {} is less than {width} wide", self.name(cell))
        }))
    }
}
