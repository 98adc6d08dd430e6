//! An act under repair. Every change is recorded, so that it can be measured and taken back.

use super::Rooms;
use crate::lattice::{Lattice, LatticePoint};
use crate::plan::{Act, Row};
use crate::pool::Pool;
use crate::sets::TypeId;

#[derive(Clone, Copy)]
pub enum Change {
    /// The link from a node to a column was added, or removed.
    Link { from: LatticePoint, column: u8, added: bool },
    /// A place had this type before.
    Type { point: LatticePoint, old: Option<TypeId> },
}

pub struct Board<'a> {
    pub act: &'a Act,
    /// The act's, with the counts that these paths need.
    pub shares: &'a Pool,
    /// For each row, the fewest rooms that repair may leave in it.
    widths: Vec<u32>,
    lattice: Lattice,
    types: Vec<Option<TypeId>>,
    /// For each type, its rooms outside fixed rows.
    members: Vec<Vec<LatticePoint>>,
    /// For each such room, its place in that list.
    ranks: Vec<u32>,
    rooms: u32,
    pool: u32,
    changes: Vec<Change>,
}

impl<'a> Board<'a> {
    /// A board on which only the fixed rows have types.
    pub fn new(act: &'a Act, shares: &'a Pool, lattice: Lattice) -> Self {
        let mut types = vec![None; lattice.size()];
        for (number, row) in (0..).zip(&act.rows) {
            lattice.nodes_in(number).for_each(|point| types[lattice.index(point)] = row.fixed);
        }
        let (rooms, pool) = lattice.room_counts(act);
        let (members, ranks) = (vec![Vec::new(); act.pool.0.len()], vec![0; lattice.size()]);
        let width = |(number, row): (u32, &Row)| {
            if act.keep_widths { lattice.row(number).count() } else { row.least }
        };
        let widths = (0..).zip(&act.rows).map(width).collect();
        Self {
            act,
            shares,
            widths,
            lattice,
            types,
            members,
            ranks,
            rooms,
            pool,
            changes: Vec::with_capacity(pool as usize),
        }
    }

    pub fn into_rooms(self) -> Rooms {
        let shares = self.act.types().zip(self.shares.0.iter().zip(&self.act.pool.0));
        let raised = shares.filter(|(_, (now, stated))| now.least > stated.least);
        let raised = raised.map(|(kind, (now, _))| (kind, now.least)).collect();
        Rooms { lattice: self.lattice, types: self.types, raised }
    }

    /// Whether the changes have left a row with too few rooms.
    pub fn is_pinched(&self) -> bool {
        self.changes.iter().any(|change| match *change {
            Change::Link { from, added: false, .. } => {
                let row = from.row + 1;
                self.lattice.row(row.into()).count() < self.widths[usize::from(row)]
            }
            _ => false,
        })
    }

    #[inline]
    pub fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    #[inline]
    pub fn row(&self, point: LatticePoint) -> &'a Row {
        &self.act.rows[usize::from(point.row)]
    }

    #[inline]
    pub fn is_free(&self, point: LatticePoint) -> bool {
        self.row(point).fixed.is_none()
    }

    #[inline]
    pub fn type_at(&self, point: LatticePoint) -> Option<TypeId> {
        self.types[self.lattice.index(point)]
    }

    /// The rooms of a type outside fixed rows.
    pub fn members(&self, kind: TypeId) -> &[LatticePoint] {
        &self.members[kind.index()]
    }

    /// The rooms of the whole act, and those outside fixed rows.
    pub fn room_counts(&self) -> (u32, u32) {
        (self.rooms, self.pool)
    }

    /// Whether a type at a free room would keep every constraint on nodes, as the others stand.
    pub fn fits(&self, point: LatticePoint, kind: TypeId) -> bool {
        let not_after = &self.act.not_after;
        let is_twin = |other: LatticePoint| other != point && self.type_at(other) == Some(kind);
        let clashes_below = |before: LatticePoint| {
            self.type_at(before).is_some_and(|before| not_after[kind.index()].has(before))
                || self.act.siblings_differ && self.lattice.next(before).any(is_twin)
        };
        let clashes_above =
            |after| self.type_at(after).is_some_and(|after| not_after[after.index()].has(kind));
        self.row(point).allowed.has(kind)
            && !self.lattice.previous(point).any(clashes_below)
            && !self.lattice.next(point).any(clashes_above)
    }

    pub fn set_type(&mut self, point: LatticePoint, kind: Option<TypeId>) {
        self.changes.push(Change::Type { point, old: self.type_at(point) });
        self.write_type(point, kind);
    }

    pub fn swap(&mut self, one: LatticePoint, other: LatticePoint) {
        let (first, second) = (self.type_at(one), self.type_at(other));
        self.set_type(one, second);
        self.set_type(other, first);
    }

    /// A new room has no type yet unless its row is fixed, and a room that is gone loses its own.
    pub fn set_link(&mut self, from: LatticePoint, column: u8, added: bool) {
        self.changes.push(Change::Link { from, column, added });
        if self.write_link(from, column, added) {
            let to = from.above(column);
            self.set_type(to, self.row(to).fixed.filter(|_| added));
        }
    }

    /// What has changed since the changes were last forgotten, whether undone or not.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn forget_changes(&mut self) {
        self.changes.clear();
    }

    pub fn undo(&mut self) {
        for index in (0..self.changes.len()).rev() {
            match self.changes[index] {
                Change::Link { from, column, added } => _ = self.write_link(from, column, !added),
                Change::Type { point, old } => self.write_type(point, old),
            }
        }
    }

    /// Says whether a room came or went with the link.
    fn write_link(&mut self, from: LatticePoint, column: u8, linked: bool) -> bool {
        let to = from.above(column);
        let held = self.lattice.holds(to);
        self.lattice.set_link(from, column, linked);
        let more = i32::from(self.lattice.holds(to)) - i32::from(held);
        self.rooms = self.rooms.strict_add_signed(more);
        self.pool = self.pool.strict_add_signed(if self.is_free(to) { more } else { 0 });
        more != 0
    }

    fn write_type(&mut self, point: LatticePoint, kind: Option<TypeId>) {
        let index = self.lattice.index(point);
        let old = std::mem::replace(&mut self.types[index], kind);
        if !self.is_free(point) {
            return;
        }
        if let Some(old) = old {
            let (list, rank) = (&mut self.members[old.index()], self.ranks[index]);
            list.swap_remove(rank as usize);
            if let Some(&moved) = list.get(rank as usize) {
                self.ranks[self.lattice.index(moved)] = rank;
            }
        }
        if let Some(kind) = kind {
            self.ranks[index] = self.members[kind.index()].len() as u32;
            self.members[kind.index()].push(point);
        }
    }
}
