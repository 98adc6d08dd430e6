//! A dungeon for a wide walker, as one for a walker of one cell: each cell stands for the square
//! that has it at its top left.

use mapwright_map::{Cell, Grid, Layer, Map, MapError};

/// That map, and the first walkable cell that no square covers.
pub(super) fn narrowed(map: &Map, width: i32) -> Result<(Map, Option<Cell>), MapError> {
    let (grid, walkable) = (map.grid()?, map.whole("walkable")?);
    let fits = |cell: Cell| {
        square(grid, cell, width, 1).all(|it| it.is_some_and(|it| walkable[it.index()] != 0))
    };
    let stances = Vec::from_iter(grid.cells().map(fits));
    let over =
        |cell: Cell| square(grid, cell, width, -1).flatten().filter(|it| stances[it.index()]);
    let (mut narrow, mut barred) = (map.clone(), vec![false; stances.len()]);
    let is_barrier = |kind: &str| kind == "gate" || kind == "secret_door";
    for marker in narrow.markers.iter_mut().filter(|it| is_barrier(&it.kind)) {
        let [columns, rows] = marker.extent(grid);
        let bounds = [
            columns.start + 1 - width,
            rows.start + 1 - width,
            columns.len() as i32 + width - 1,
            rows.len() as i32 + width - 1,
        ];
        marker.fields.insert("bounds".to_owned(), bounds.to_vec().into());
        marker.cells(grid).for_each(|cell| barred[cell.index()] = true);
    }
    let stance = |cell: Cell| over(cell).min_by_key(|it| barred[it.index()]).unwrap_or(cell);
    narrow.markers.iter_mut().for_each(|it| it.cell = stance(it.cell));
    narrow.links.iter_mut().for_each(|it| (it.from, it.to) = (stance(it.from), stance(it.to)));
    let bare =
        grid.cells().find(|&cell| walkable[cell.index()] != 0 && over(cell).next().is_none());
    narrow.add_layer("walkable", Layer::whole(stances));
    Ok((narrow, bare))
}

/// The cells of a square from one corner, to the south-east if `step` is 1 and to the north-west if it is -1.
fn square(grid: &Grid, corner: Cell, side: i32, step: i32) -> impl Iterator<Item = Option<Cell>> {
    let (x, y) = grid.position(corner);
    (0..side * side)
        .map(move |index| grid.cell(x + step * (index % side), y + step * (index / side)))
}
