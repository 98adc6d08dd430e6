//! Land that the designer brings: a picture, or rows of characters.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_map::Cell;
use mapwright_recipe::File;

use crate::board::{Board, PerCell};
use crate::recipe::{Drawn, Layout, Settings, Water};
use crate::rules::{BARE, FeatureId, LEVEL, Rules, ShapeId, TerrainId};

/// What the characters of a sketch stand for, from sea to land.
pub const SKETCH: [char; 5] = ['.', '-', '?', '+', '#'];

/// What is given of a cell. The generator chooses the rest.
#[derive(Clone, Copy, Default)]
pub struct Paint {
    pub is_land: bool,
    pub terrain: Option<TerrainId>,
    pub shape: Option<ShapeId>,
    pub feature: Option<FeatureId>,
}

pub fn land(
    settings: &Settings,
    rules: &Rules,
    board: &Board,
) -> Result<Option<PerCell<Paint>>, Problem> {
    let land = &settings.land;
    let (name, paint) = match (&land.mask, &land.drawn) {
        (None, None) if land.layout == Layout::Sketch => {
            let is_known = |letter| SKETCH.contains(&letter);
            return picture(key!["land", "sketch"], &land.sketch, is_known, "`#+?-.`")
                .map(|_| None);
        }
        (None, None) => return Ok(None),
        (Some(file), None) => ("mask", of_image(file, board)?),
        (None, Some(drawn)) => ("drawn", of_rows(drawn, rules, board)?),
        (Some(_), Some(_)) => {
            return Err(Problem::new(key!["land", "drawn"], "the land is given twice")
                .help("remove `land.mask` or `land.drawn`"));
        }
    };
    if paint.iter().all(|it| it.is_land == paint[Cell(0)].is_land) {
        let lacking = if paint[Cell(0)].is_land { "sea" } else { "land" };
        return Err(Problem::new(key!["land", name], format!("the mask has no {lacking}"))
            .help("paint both: in a picture, land is white, and sea black or transparent"));
    }
    Ok(Some(paint))
}

/// The place in a picture of this size that lies under a cell's middle.
fn under(board: &Board, cell: Cell, [width, height]: [u32; 2]) -> [u32; 2] {
    let (x, y) = board.grid.position(cell);
    [(x, board.grid.width, width), (y, board.grid.height, height)].map(|(at, cells, pixels)| {
        ((2 * at as u64 + 1) * u64::from(pixels) / u64::from(2 * cells)) as u32
    })
}

fn of_image(file: &File, board: &Board) -> Result<PerCell<Paint>, Problem> {
    let image = file.image().map_err(|why| Problem::new(key!["land", "mask"], why))?;
    Ok(board.per_cell(|cell| {
        let [x, y] = under(board, cell, [image.width(), image.height()]);
        Paint { is_land: image.grey(x, y) >= 0.5, ..Paint::default() }
    }))
}

/// Rows of known characters, all equally long.
fn picture(
    key: KeyPath,
    rows: &[String],
    is_known: impl Fn(char) -> bool,
    known: &str,
) -> Result<Vec<Vec<char>>, Problem> {
    let rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars())));
    let Some(width) = rows.first().map(Vec::len).filter(|&width| width > 0) else {
        return Err(Problem::new(key, "there is no picture").help(format!("give rows of {known}")));
    };
    for (number, row) in rows.iter().enumerate() {
        if row.len() != width {
            let message =
                format!("this row has {} characters, and the first has {width}", row.len());
            return Err(Problem::new(key.join(number), message).help("make the rows equally long"));
        }
        if let Some(letter) = row.iter().find(|&&letter| !is_known(letter)) {
            return Err(Problem::new(key.join(number), format!("{letter:?} stands for nothing"))
                .help(format!("use only {known}")));
        }
    }
    Ok(rows)
}

fn of_rows(drawn: &Drawn, rules: &Rules, board: &Board) -> Result<PerCell<Paint>, Problem> {
    let key = key!["land", "drawn"];
    let mut legend = BTreeMap::new();
    for (text, names) in &drawn.legend {
        let key = key.join("legend").join(text);
        let [letter] = Vec::from_iter(text.chars())[..] else {
            return Err(Problem::new(key, format!("`{text}` is not one character")));
        };
        legend.insert(letter, paint(&key, names, rules)?);
    }
    // Whoever draws some hills has drawn them all, and likewise features.
    let shape = legend.values().any(|paint| paint.shape.is_some()).then_some(LEVEL);
    let feature = legend.values().any(|paint| paint.feature.is_some()).then_some(BARE);
    for paint in legend.values_mut() {
        (paint.shape, paint.feature) = (paint.shape.or(shape), paint.feature.or(feature));
    }
    let is_known = |letter| legend.contains_key(&letter);
    let rows = picture(key.join("rows"), &drawn.rows, is_known, "the characters of `legend`")?;
    Ok(board.per_cell(|cell| {
        let [x, y] = under(board, cell, [rows[0].len() as u32, rows.len() as u32]);
        legend[&rows[y as usize][x as usize]]
    }))
}

fn paint(key: &KeyPath, names: &[String], rules: &Rules) -> Result<Paint, Problem> {
    let mut paint = Paint { is_land: true, ..Paint::default() };
    let terrains = rules.terrains.iter().map(|rule| rule.name.as_str());
    let shapes = rules.shapes.iter().map(|rule| rule.name.as_str());
    let features = rules.features.iter().filter(|it| !it.wonder).map(|rule| rule.name.as_str());
    for name in names {
        let place = |mut known: Box<dyn Iterator<Item = &str> + '_>| {
            known.position(|known| known == name).map(|id| id as u8)
        };
        if let Some(id) = place(Box::new(terrains.clone())).map(TerrainId) {
            (paint.terrain, paint.is_land) = (Some(id), rules[id].water == Water::Land);
        } else if let Some(id) = place(Box::new(shapes.clone())) {
            paint.shape = Some(ShapeId(id));
        } else if let Some(id) = place(Box::new(features.clone())) {
            paint.feature = Some(FeatureId(id));
        } else if name == "sea" {
            paint.is_land = false;
        } else if name != "land" {
            let known = ["land", "sea"].into_iter().chain(terrains).chain(shapes).chain(features);
            return Err(Problem::unknown(key.clone(), "terrain, shape or feature", name, known));
        }
    }
    Ok(paint)
}
