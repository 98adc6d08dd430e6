//! The acts, joined into one graph.

use mapwright_map::Cell;

use crate::plan::Act;
use crate::rooms::Rooms;
use crate::sets::TypeId;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// A node between two acts belongs to the one that it ends.
    pub act: usize,
    pub row_in_act: u32,
    pub row: u32,
    pub column: u8,
    pub kind: TypeId,
}

/// Nodes by row and then column, and links by the node that they leave.
#[derive(Debug, Default)]
pub struct Chain {
    pub nodes: Vec<Node>,
    pub links: Vec<(Cell, Cell)>,
    /// For each act, the least counts that rules have raised.
    pub raised: Vec<Vec<(TypeId, u32)>>,
}

impl Chain {
    /// Adds an act, whose start is the final node so far.
    pub fn append(&mut self, act: &Act, Rooms { lattice, types, raised }: &Rooms) {
        self.raised.push(raised.clone());
        let first_row = self.nodes.last().map_or(0, |node| node.row);
        let mut cell = self.nodes.len().saturating_sub(1) as u32;
        for row in 0..=act.height + 1 {
            let first_above = cell + lattice.row(row).count();
            for point in lattice.nodes_in(row) {
                if cell as usize == self.nodes.len() {
                    let kind = types[lattice.index(point)].expect("every node has a type");
                    self.nodes.push(Node {
                        act: act.index,
                        row_in_act: row,
                        row: first_row + row,
                        column: point.column,
                        kind,
                    });
                }
                for next in lattice.next(point) {
                    let rank = lattice
                        .row(row + 1)
                        .iter()
                        .take_while(|&column| column < next.column)
                        .count();
                    self.links.push((Cell(cell), Cell(first_above + rank as u32)));
                }
                cell += 1;
            }
        }
    }
}
