//! A part of a grid, as a map of its own.

use crate::{Cell, Cells, Grid, Layer, Link, Map, MapError, Marker, Shape, Space};

impl Map {
    /// The cells in a window, which is a column, a row, a width and a height, with the markers and
    /// links inside it and without any blocks.
    pub fn cropped(&self, [left, top, width, height]: [u32; 4]) -> Result<Self, MapError> {
        let whole = self.grid()?;
        let fits = |first: u32, length: u32, side: u32| {
            length > 0 && first.checked_add(length).is_some_and(|end| end <= side)
        };
        if !fits(left, width, whole.width) || !fits(top, height, whole.height) {
            let message = format!(
                "the window is not inside the map's {} x {} cells",
                whole.width, whole.height
            );
            return Err(MapError::new(message).help("give a column, a row, a width and a height"));
        }
        if whole.shape == Shape::Hex && top % 2 == 1 {
            let error = MapError::new("a window of hexagons must begin on an even row");
            return Err(error.help(format!("begin on row {}", top - 1)));
        }
        if whole.shape == Shape::FlatHex && left % 2 == 1 {
            let error =
                MapError::new("a window of flat-topped hexagons must begin on an even column");
            return Err(error.help(format!("begin on column {}", left - 1)));
        }
        let step = i64::from(whole.scale.unwrap_or(1));
        let moved = |[x, z]: [i64; 2]| {
            [(x, left), (z, top)].map(|(at, cells)| at.saturating_add(step * i64::from(cells)))
        };
        let grid = Grid {
            width,
            height,
            wrap: [whole.wrap[0] && width == whole.width, whole.wrap[1] && height == whole.height],
            origin: whole.origin.map(moved),
            ..whole.clone()
        };
        let sources =
            grid.cells().map(|Cell(cell)| (top + cell / width) * whole.width + left + cell % width);
        let layer = |(name, layer): (&String, &Layer)| {
            let cells = Cells::from(Vec::from_iter(sources.clone().map(|it| layer.at(Cell(it)))));
            (
                name.clone(),
                Layer { legend: layer.legend.clone(), cells, fields: layer.fields.clone() },
            )
        };
        let inside = |Cell(cell): Cell| {
            let x = (cell % whole.width).checked_sub(left).filter(|&x| x < width)?;
            let y = (cell / whole.width).checked_sub(top).filter(|&y| y < height)?;
            Some(Cell(y * width + x))
        };
        let marker = |it: &Marker| {
            let moved = it.bounds().map(|[x, y, width, height]| {
                vec![x.saturating_sub(left as i32), y.saturating_sub(top as i32), width, height]
            });
            Some(
                moved
                    .into_iter()
                    .fold(Marker { cell: inside(it.cell)?, ..it.clone() }, |it, moved| {
                        it.with("bounds", moved)
                    }),
            )
        };
        let link =
            |it: &Link| Some(Link { from: inside(it.from)?, to: inside(it.to)?, ..it.clone() });
        Ok(Self {
            kind: self.kind.clone(),
            seed: self.seed.clone(),
            recipe: self.recipe.clone(),
            layers: self.layers.iter().map(layer).collect(),
            markers: self.markers.iter().filter_map(marker).collect(),
            links: self.links.iter().filter_map(link).collect(),
            fields: self.fields.clone(),
            ..Self::new(Space::Grid(grid))
        })
    }
}
