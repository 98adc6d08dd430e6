//! What every reader of a map may take for granted.

use crate::{Cell, Graph, Layer, Map, Space, Volume};

/// 16,384 x 16,384. Any cell's number and any coordinate then fit `i32`.
const MOST_CELLS: u64 = 1 << 28;

/// That of the tallest world.
const TALLEST: u32 = 4096;

impl Map {
    /// Says which index is out of range, or which list has the wrong length, if any.
    pub fn validate(&self) -> Result<(), String> {
        match &self.space {
            Space::Graph(graph) => validate_graph(graph)?,
            Space::Grid(grid) => {
                if !(1..=MOST_CELLS).contains(&(u64::from(grid.width) * u64::from(grid.height))) {
                    return Err(format!("`space` must have from 1 to {MOST_CELLS} cells"));
                }
            }
        }
        if self.layers.is_empty() {
            return Err("it has no layer".to_owned());
        }
        let count = self.space.count();
        for (name, layer) in &self.layers {
            validate_layer(layer, count).map_err(|fault| format!("the layer `{name}` {fault}"))?;
        }
        let outside = |cell: Cell| cell.index() >= count;
        if let Some(index) = self.markers.iter().position(|marker| outside(marker.cell)) {
            return Err(format!("`markers[{index}]` lies outside the map's {count} cells"));
        }
        if let Some(index) =
            self.links.iter().position(|link| outside(link.from) || outside(link.to))
        {
            return Err(format!("`links[{index}]` lies outside the map's {count} cells"));
        }
        self.volume.as_ref().map_or(Ok(()), |volume| validate_volume(volume, &self.space))
    }
}

fn validate_graph(graph: &Graph) -> Result<(), String> {
    let count = graph.positions.len();
    let dimensions = graph.positions.first().map_or(0, Vec::len);
    if !(2..=3).contains(&dimensions) || graph.positions.iter().any(|at| at.len() != dimensions) {
        return Err("`space.positions` must have 2 numbers for every cell, or 3".to_owned());
    }
    if graph.neighbours.len() != count
        || graph.neighbours.iter().flatten().any(|cell| cell.index() >= count)
    {
        return Err(format!("`space.neighbours` must have {count} lists of cells below {count}"));
    }
    Ok(())
}

fn validate_layer(layer: &Layer, count: usize) -> Result<(), String> {
    if layer.count() != count {
        return Err(format!("has {} cells, and the space {count}", layer.count()));
    }
    let Some(legend) = &layer.legend else { return Ok(()) };
    let is_index = |value: f64| value.fract() == 0.0 && (0.0..legend.len() as f64).contains(&value);
    match layer.values().position(|value| !is_index(value)) {
        Some(cell) => Err(format!("has a number at cell {cell} that is not in its legend")),
        None => Ok(()),
    }
}

fn validate_volume(volume: &Volume, space: &Space) -> Result<(), String> {
    let [width, height, depth] = volume.size;
    if !matches!(space, Space::Grid(grid) if [grid.width, grid.height] == [width, depth]) {
        return Err("`volume` is not as wide and as deep as the map".to_owned());
    }
    if height > TALLEST {
        return Err(format!("`volume` is more than {TALLEST} blocks high"));
    }
    let blocks = volume.size.iter().fold(1u64, |blocks, &side| blocks.saturating_mul(side.into()));
    if !(1..=Volume::MOST_BLOCKS).contains(&blocks) {
        return Err(format!("`volume` must have from 1 to {} blocks", Volume::MOST_BLOCKS));
    }
    if volume.pairs().iter().any(|&[block, _]| block as usize >= volume.legend.len()) {
        return Err("`volume.runs` has a block that is not in the legend".to_owned());
    }
    let filled: u64 = volume.pairs().iter().map(|&[_, count]| u64::from(count)).sum();
    if filled != blocks || !volume.runs.len().is_multiple_of(2) {
        return Err(format!("`volume.runs` must be pairs that fill {blocks} blocks, not {filled}"));
    }
    Ok(())
}
