//! Graphviz DOT, for any map whose cells are a graph.
//!
//! A cell is a node with an attribute for each layer. A link is an arrow, and two neighbors
//! that no link joins get a plain line. `dot` lays the graph out anew; `neato -n` keeps the
//! map's positions.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Cell, Graph, Map, MapError};

/// Graphviz counts in points, and this leaves room for a label between neighbors.
const POINTS_A_CELL: f64 = 108.0;

/// The map as a DOT file.
pub fn write(map: &Map, cancel: &CancelToken) -> Result<String, MapError> {
    let graph = map.graph().map_err(|error| error.help("DOT is for graphs, such as route maps"))?;
    Ok(Dot { map, graph, cancel }.to_string())
}

struct Dot<'a> {
    map: &'a Map,
    graph: &'a Graph,
    cancel: &'a CancelToken,
}

impl Display for Dot<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "digraph {} {{", Quoted(&self.map.kind))?;
        writeln!(f, "  rankdir=BT;\n  node [style=filled, fillcolor=white];")?;
        self.map
            .space
            .cells()
            .until_canceled(self.cancel)
            .try_for_each(|cell| self.node(f, cell))?;
        self.edges(f)?;
        writeln!(f, "}}")
    }
}

impl Dot<'_> {
    fn node(&self, f: &mut Formatter, cell: Cell) -> fmt::Result {
        let at = &self.graph.positions[cell.index()];
        // A map's y points down, and Graphviz's up.
        write!(
            f,
            "  {} [pos=\"{:.1},{:.1}\"",
            cell.0,
            at[0] * POINTS_A_CELL,
            0.0 - at[1] * POINTS_A_CELL
        )?;
        let entries = || self.map.layers.values().filter_map(|layer| layer.entry(cell));
        if let Some(entry) = entries().find(|entry| entry.color.is_some()).or(entries().next()) {
            write!(f, ", label={}", Quoted(&entry.name))?;
            entry.color.iter().try_for_each(|color| write!(f, ", fillcolor=\"{color}\""))?;
        }
        for (name, layer) in &self.map.layers {
            // The prefix keeps a layer such as `height` from setting the node's size.
            let value = layer
                .entry(cell)
                .map_or_else(|| layer.at(cell).to_string(), |entry| entry.name.clone());
            write!(f, ", {}={}", Quoted(&format!("map_{name}")), Quoted(&value))?;
        }
        writeln!(f, "];")
    }

    fn edges(&self, f: &mut Formatter) -> fmt::Result {
        let pair = |one: Cell, other: Cell| (one.min(other), one.max(other));
        let mut joined = BTreeSet::new();
        for link in self.map.links.iter().until_canceled(self.cancel) {
            joined.insert(pair(link.from, link.to));
            writeln!(f, "  {} -> {} [class={}];", link.from.0, link.to.0, Quoted(&link.kind))?;
        }
        for cell in self.map.space.cells().until_canceled(self.cancel) {
            for other in self.map.space.neighbours(cell) {
                if joined.insert(pair(cell, other)) {
                    writeln!(f, "  {} -> {} [dir=none];", cell.0, other.0)?;
                }
            }
        }
        Ok(())
    }
}

struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let escaped = self.0.replace('\\', "\\\\").replace('"', "\\\"");
        write!(f, "\"{}\"", escaped.replace(char::is_control, " "))
    }
}

#[cfg(test)]
mod tests {
    use mapwright_map::{Entry, Grid, Layer, Link, Shape, Space};

    use super::*;

    #[test]
    fn links_are_arrows_and_other_neighbours_plain_lines() {
        let mut map = Map::new(Space::Graph(Graph {
            positions: vec![vec![0.0, 0.0], vec![1.0, 0.0], vec![1.0, 1.0]],
            neighbours: vec![vec![Cell(1)], vec![Cell(0), Cell(2)], vec![Cell(1)]],
            ..Graph::default()
        }));
        map.add_layer("type", Layer::named(vec![Entry::new("the \"inn\"")], [0, 0, 0]));
        map.links.push(Link::new("path", Cell(1), Cell(0)));
        let dot = write(&map, &CancelToken::new()).unwrap();
        let edges: Vec<_> = dot.lines().filter(|line| line.contains("->")).collect();
        assert_eq!(edges, ["  1 -> 0 [class=\"path\"];", "  1 -> 2 [dir=none];"]);
        assert!(dot.contains(r#"2 [pos="108.0,-108.0", label="the \"inn\"""#), "{dot}");
    }

    #[test]
    fn a_grid_is_refused() {
        let map = Map::new(Space::Grid(Grid::new(Shape::Square, 2, 2)));
        assert!(write(&map, &CancelToken::new()).unwrap_err().message.contains("not a graph"));
    }
}
