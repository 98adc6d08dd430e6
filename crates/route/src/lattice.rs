//! The places of one act, and the links between them.

use serde::Serialize;

use crate::plan::Act;
use crate::sets::Columns;

/// A place that may hold a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LatticePoint {
    pub row: u16,
    pub column: u8,
}

impl LatticePoint {
    pub fn above(self, column: u8) -> Self {
        Self { row: self.row + 1, column }
    }

    pub fn below(self, column: u8) -> Self {
        Self { row: self.row - 1, column }
    }
}

/// A place holds a node exactly when a link leads to it, so a place that no path reaches is
/// pruned without further work.
#[derive(Clone, Debug, Serialize)]
pub struct Lattice {
    width: u32,
    up: Vec<Columns>,
    down: Vec<Columns>,
    nodes: Vec<Columns>,
}

impl Lattice {
    /// The start alone.
    pub fn new(act: &Act) -> Self {
        let empty = vec![Columns::default(); act.rows.len() * act.columns as usize];
        let mut nodes = vec![Columns::default(); act.rows.len()];
        nodes[0] = Columns::only(act.middle());
        Self { width: act.columns, up: empty.clone(), down: empty, nodes }
    }

    /// How many places there are.
    pub fn size(&self) -> usize {
        self.up.len()
    }

    #[inline]
    pub fn index(&self, point: LatticePoint) -> usize {
        usize::from(point.row) * self.width as usize + usize::from(point.column)
    }

    /// The columns of a row that hold a node.
    #[inline]
    pub fn row(&self, row: u32) -> Columns {
        self.nodes[row as usize]
    }

    #[inline]
    pub fn holds(&self, point: LatticePoint) -> bool {
        self.row(point.row.into()).has(point.column)
    }

    /// The nodes of a row, from the left.
    pub fn nodes_in(&self, row: u32) -> impl Iterator<Item = LatticePoint> + Clone + use<> {
        self.row(row).iter().map(move |column| LatticePoint { row: row as u16, column })
    }

    #[inline]
    pub fn up(&self, point: LatticePoint) -> Columns {
        self.up[self.index(point)]
    }

    #[inline]
    pub fn down(&self, point: LatticePoint) -> Columns {
        self.down[self.index(point)]
    }

    /// The nodes that a node leads to.
    #[inline]
    pub fn next(&self, point: LatticePoint) -> impl Iterator<Item = LatticePoint> + Clone + use<> {
        self.up(point).iter().map(move |column| point.above(column))
    }

    /// The nodes that lead to a node.
    #[inline]
    pub fn previous(
        &self,
        point: LatticePoint,
    ) -> impl Iterator<Item = LatticePoint> + Clone + use<> {
        self.down(point).iter().map(move |column| point.below(column))
    }

    /// Adds or removes the link from a node to a column of the row above.
    pub fn set_link(&mut self, from: LatticePoint, column: u8, linked: bool) {
        let to = from.above(column);
        let (lower, upper) = (self.index(from), self.index(to));
        self.up[lower].set(column, linked);
        self.down[upper].set(from.column, linked);
        self.nodes[usize::from(to.row)].set(column, !self.down[upper].is_empty());
    }

    /// The columns that a room may step to: in range, crossing no link, and with a way on to the
    /// final node. There is always one, since a straight step crosses nothing, and where the rows
    /// narrow no link leads outward for an inward step to cross.
    pub fn in_range(&self, act: &Act, from: LatticePoint) -> Columns {
        let span = act.rows[usize::from(from.row) + 1].span;
        if u32::from(from.row) == act.height {
            return span;
        }
        let near = Columns::around(from.column, 1, self.width).and(span);
        let crossing = self.down(from.above(from.column)).without(Columns::only(from.column));
        near.without(crossing)
    }

    /// The rooms of the whole act, and those outside fixed rows.
    pub fn room_counts(&self, act: &Act) -> (u32, u32) {
        act.room_rows().fold((0, 0), |(all, free), (number, row)| {
            let count = self.row(number).count();
            (all + count, free + if row.fixed.is_none() { count } else { 0 })
        })
    }
}
