//! The rule language, through MapLab files and TOML recipes.

mod arenas;
mod boards;
mod checker;
mod collapse;
mod connect;
mod errors;
mod expressions;
mod files;
mod maplab;
mod pictures;
mod properties;
mod rewrite;
mod tiles;
mod walks;

use mapwright::{Error, Loader, Map, Recipe, generate};
use serde_json::Value as Json;

fn load(text: &str) -> Result<Recipe, Error> {
    Loader::default().load_text("settings.txt", text)
}

fn make(text: &str, seed: u64) -> Made {
    let map = load(text).and_then(|recipe| generate(&recipe, seed));
    Made::new(map.unwrap_or_else(|error| panic!("{text}\nseed {seed}: {error}")))
}

/// A map as another program reads it.
struct Made {
    map: Map,
    document: Json,
    states: Vec<f64>,
    width: usize,
}

impl Made {
    fn new(map: Map) -> Self {
        let document: Json = serde_json::from_str(&map.to_json()).unwrap();
        let states = numbers(&document["layers"]["state"]["cells"]);
        let width = document["space"]["width"].as_u64().unwrap_or(0) as usize;
        Self { map, document, states, width }
    }

    fn at(&self, x: usize, y: usize) -> f64 {
        self.states[y * self.width + x]
    }

    fn share(&self, state: f64) -> f64 {
        self.states.iter().filter(|&&other| other == state).count() as f64
            / self.states.len() as f64
    }

    /// A digit for each cell, with `/` between rows.
    fn rows(&self) -> String {
        let row = |row: &[f64]| row.iter().map(f64::to_string).collect::<String>();
        Vec::from_iter(self.states.chunks(self.width).map(row)).join("/")
    }

    /// The cells that belong to the map.
    fn cells(&self) -> Vec<usize> {
        let inside = &self.document["layers"]["inside"]["cells"];
        (0..self.states.len()).filter(|&cell| inside[cell] != 0).collect()
    }

    fn starts(&self) -> Vec<usize> {
        let markers = self.document["markers"].as_array().unwrap();
        markers.iter().map(|start| start["cell"].as_u64().unwrap() as usize).collect()
    }

    /// Where a cell is drawn, with y upward.
    fn position(&self, cell: usize) -> [f64; 3] {
        let space = &self.document["space"];
        if space["shape"] == "graph" {
            let at = numbers(&space["positions"][cell]);
            let y = if space["globe"] == true { at[1] } else { -at[1] };
            return [at[0], y, at.get(2).copied().unwrap_or(0.0)];
        }
        let (x, y) = ((cell % self.width) as f64, (cell / self.width) as f64);
        if space["shape"] == "hex" {
            [x + y % 2.0 / 2.0, -y * 0.75f64.sqrt(), 0.0]
        } else {
            [x, -y, 0.0]
        }
    }

    /// Each cell's neighbors: on a grid, the cells at a distance of 1.
    fn neighbours(&self) -> Vec<Vec<usize>> {
        if let Some(lists) = self.document["space"]["neighbours"].as_array() {
            return lists
                .iter()
                .map(|list| numbers(list).iter().map(|&cell| cell as usize).collect())
                .collect();
        }
        let positions = Vec::from_iter((0..self.states.len()).map(|cell| self.position(cell)));
        let around = |cell: usize| {
            let near =
                cell.saturating_sub(self.width + 1)..positions.len().min(cell + self.width + 2);
            near.filter(|&other| (gap(positions[cell], positions[other]) - 1.0).abs() < 1e-9)
                .collect()
        };
        (0..positions.len()).map(around).collect()
    }

    /// The connected groups of the cells whose states pass a test.
    fn pieces(&self, test: impl Fn(f64) -> bool) -> Vec<Vec<usize>> {
        let (neighbours, mut pieces) = (self.neighbours(), Vec::new());
        let mut left = std::collections::BTreeSet::from_iter(self.cells());
        left.retain(|&cell| test(self.states[cell]));
        while let Some(first) = left.pop_first() {
            let (mut piece, mut next) = (vec![first], 0);
            while let Some(&cell) = piece.get(next) {
                piece.extend(neighbours[cell].iter().filter(|other| left.remove(other)));
                next += 1;
            }
            pieces.push(piece);
        }
        pieces
    }
}

fn numbers(list: &Json) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

fn gap(one: [f64; 3], other: [f64; 3]) -> f64 {
    (0..3).map(|axis| (one[axis] - other[axis]) * (one[axis] - other[axis])).sum::<f64>().sqrt()
}

/// Settings that give a square map these digits as its states, with `/` between rows.
fn drawn(rows: &str) -> String {
    let rows = Vec::from_iter(rows.split('/'));
    let digits = rows.concat();
    let terms = digits.chars().enumerate().map(|(cell, digit)| format!("{digit}*(y*w+x=={cell})"));
    let (width, height, rule) = (rows[0].len(), rows.len(), Vec::from_iter(terms).join("+"));
    format!("Dimensions: {width}x{height}\nFirstState: {rule}\nProcAlgorithm: {rule}\n")
}

#[track_caller]
fn assert_near(found: f64, expected: f64, slack: f64) {
    assert!((found - expected).abs() <= slack, "found {found}, expected {expected}");
}
