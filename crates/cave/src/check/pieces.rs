//! The promise that each set piece is there, as drawn, in its biome and at its distance.

use mapwright_grid::pieces::Piece;
use mapwright_map::{Cell, Marker, Report};

use super::Cave;

/// Returns whether each cell belongs to a piece.
pub(super) fn check(cave: &Cave, steps: &[Option<u32>], report: &mut Report) -> Vec<bool> {
    let mut in_piece = vec![false; cave.open.len()];
    let mut faults = Vec::new();
    for (id, piece) in &cave.settings.pieces {
        let copies = cave.map.markers_of("piece").filter(|marker| marker.text("name") == Some(id));
        let count = copies.clone().count();
        if count != piece.count as usize {
            faults.push(format!("there are {count} copies of `{id}`, not {}", piece.count));
        }
        let wrong = copies
            .take_while(|_| !cave.cancel.is_canceled())
            .filter_map(|marker| compare(cave, piece, marker, steps, &mut in_piece).err());
        faults.extend(wrong.map(|fault| format!("a copy of `{id}` {fault}")));
    }
    if !cave.settings.pieces.is_empty() {
        report.promise_unless("set_pieces", faults.into_iter().next());
    }
    in_piece
}

fn compare(
    cave: &Cave,
    piece: &Piece,
    marker: &Marker,
    steps: &[Option<u32>],
    in_piece: &mut [bool],
) -> Result<(), String> {
    let origin =
        marker.fields.get("origin").and_then(|origin| serde_json::from_value(origin.clone()).ok());
    let [left, top] =
        origin.map(|origin: [u16; 2]| origin.map(i32::from)).ok_or("has no `origin`")?;
    let turns = marker.number("rotation").unwrap_or(0.0) as u32;
    let rows = piece.rows();
    let (right, bottom) =
        (rows.iter().map(Vec::len).max().unwrap_or(0) as i32 - 1, rows.len() as i32 - 1);
    let cell_at = |x: i32, y: i32| {
        let (x, y) =
            [(x, y), (bottom - y, x), (right - x, bottom - y), (y, right - x)][turns as usize % 4];
        cave.grid.cell(left + x, top + y).ok_or("runs off the map")
    };
    let (mut marks, mut nearest) = (Vec::new(), u32::MAX);
    for (y, row) in (0..).zip(&rows) {
        for (x, &letter) in (0..).zip(row).filter(|&(_, &letter)| letter != ' ') {
            let (cell, symbol) = (cell_at(x, y)?, piece.legend.get(&letter.to_string()));
            in_piece[cell.index()] = true;
            nearest = nearest.min(steps[cell.index()].unwrap_or(u32::MAX));
            let tile = symbol.and_then(|symbol| symbol.tile.as_ref()).or(piece.tile.as_ref());
            let laid = &cave.tile.0[cave.tile.1[cell.index()] as usize].name;
            let is_right = match letter {
                '#' => cave.open[cell.index()] == 0,
                _ => tile.map_or(cave.is_walkable(cell), |tile| tile == laid),
            };
            if !is_right {
                return Err(format!("differs from its drawing at {}", cave.place(cell)));
            }
            marks.extend(symbol.and_then(|symbol| symbol.marker.as_ref()).map(|kind| (kind, cell)));
        }
    }
    for listed in &piece.markers {
        marks.push((&listed.marker, cell_at(listed.at[0] as i32, listed.at[1] as i32)?));
    }
    let is_there = |(kind, cell): &(&String, Cell)| {
        cave.map.markers_of(kind).any(|marker| marker.cell == *cell)
    };
    if let Some((kind, cell)) = marks.iter().find(|mark| !is_there(mark)) {
        return Err(format!("lacks its `{kind}` at {}", cave.place(*cell)));
    }
    let (across, down) = if turns.is_multiple_of(2) { (right, bottom) } else { (bottom, right) };
    let middle = (left + (across + 1) / 2, top + (down + 1) / 2);
    let biome = cave.biome_at(cave.grid.cell(middle.0, middle.1).ok_or("runs off the map")?);
    if !piece.biomes.is_empty() && !piece.biomes.contains(biome) {
        return Err(format!("lies in `{biome}`"));
    }
    if !piece.steps().contains(&nearest) {
        return Err(format!("is {nearest} steps from the start"));
    }
    at_its_distance(cave, piece, middle)
}

fn at_its_distance(cave: &Cave, piece: &Piece, (x, y): (i32, i32)) -> Result<(), String> {
    let (u, v) = cave.grid.position(cave.start().ok_or("has no start to be measured from")?);
    let squared = i64::from(x - u).pow(2) + i64::from(y - v).pow(2);
    let [least, most] = [piece.min_distance, piece.max_distance.unwrap_or(1 << 30)]
        .map(|limit| i64::from(limit).pow(2));
    if !(least..=most).contains(&squared) {
        return Err(format!("lies {:.1} cells from the start", (squared as f64).sqrt()));
    }
    Ok(())
}
