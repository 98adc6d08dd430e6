//! Maps that were drawn in other tools, and how fair they are.
//!
//! The measures are those of hex maps, under the same names. Such a map has no recipe, and so
//! makes no promises. Only a [`dungeon`] does.

pub mod dungeon;
mod lattice;
pub mod tiled;

pub(crate) use lattice::{Lattice, Layout};
pub use mapwright_grid::tiled::TiledMap;
use mapwright_map::fairness::{MOST_STARTS, Nearest, spread, within};
use mapwright_map::{Cell, MapError, Report, Space, Table};
use serde_json::{Value as Json, json};

/// The radius of a start region, and how many steps from a start land is near.
const START_STEPS: u32 = 3;
const NEAR_STEPS: u32 = 6;

/// What fairness needs of a map.
pub struct Drawn {
    pub(crate) lattice: Lattice,
    /// The column and row that its tool gives the top left cell.
    pub(crate) origin: [i32; 2],
    /// Each yield's name, and its amount on each cell.
    pub(crate) yields: Vec<(String, Vec<f64>)>,
    pub(crate) walkable: Vec<bool>,
    /// Each player's name, which may be empty, and cell.
    pub(crate) starts: Vec<(String, Cell)>,
    /// What a reader of the figures should know.
    pub(crate) notes: Vec<String>,
}

impl Drawn {
    /// The spread of each measure, and a table of it by player.
    pub fn report(&self) -> Result<Report, MapError> {
        let measures = self.measure(&self.lattice.space())?;
        let mut report = Report::default();
        report.metric("players", self.starts.len() as f64);
        for (name, values) in &measures {
            report.metric(format!("{name}_spread"), spread(values.iter().copied()));
        }
        let columns = ["player", "at"].into_iter().chain(measures.iter().map(|(name, _)| *name));
        let row = |(player, (name, cell)): (usize, &(String, Cell))| {
            let [x, y] = [0, 1].map(|axis| self.lattice.position(*cell)[axis] + self.origin[axis]);
            let label = if name.is_empty() {
                json!(player)
            } else {
                json!(name.replace(char::is_control, " "))
            };
            let values =
                measures.iter().map(|(_, values)| json!((values[player] * 100.0).round() / 100.0));
            [label, json!(format!("{x},{y}"))].into_iter().chain(values).collect()
        };
        let table = |name: &str, columns: Vec<&str>, rows: Vec<Vec<Json>>| Table {
            name: name.to_owned(),
            columns: columns.into_iter().map(str::to_owned).collect(),
            rows,
        };
        report.tables = vec![
            table("players", columns.collect(), self.starts.iter().enumerate().map(row).collect()),
            table("notes", vec!["note"], self.notes.iter().map(|note| vec![json!(note)]).collect()),
        ];
        Ok(report)
    }

    fn measure(&self, space: &Space) -> Result<Vec<(&str, Vec<f64>)>, MapError> {
        let starts: Vec<Cell> = self.starts.iter().map(|&(_, cell)| cell).collect();
        let is_walkable = |cell: Cell| self.walkable[cell.index()];
        let nearest = Nearest::walk(space, &starts, is_walkable).filter(|_| !starts.is_empty());
        let nearest = nearest.ok_or_else(|| {
            let error = MapError::new(format!("the map has {} starts", starts.len()));
            error.help(format!(
                "place from 1 to {MOST_STARTS}; in Tiled, they are visible objects of the type `start`"
            ))
        })?;
        let regions: Vec<_> =
            starts.iter().map(|&start| within(space, start, START_STEPS, |_| true)).collect();
        let at_starts = |value: &dyn Fn(Cell) -> f64| {
            regions.iter().map(|cells| cells.iter().map(|&(cell, _)| value(cell)).sum()).collect()
        };
        let total = |cell: Cell| self.yields.iter().map(|(_, amounts)| amounts[cell.index()]).sum();
        let land = |cell| if is_walkable(cell) { total(cell) } else { 0.0 };
        let mut measures = vec![("start", at_starts(&total))];
        for (name, amounts) in &self.yields {
            measures.push((name.as_str(), at_starts(&|cell| amounts[cell.index()])));
        }
        measures.push(("territory", nearest.territory(u32::MAX, land)));
        measures.push(("near_land", nearest.territory(NEAR_STEPS, land)));
        measures.push(("rival", rivals(space, &starts)));
        Ok(measures)
    }
}

/// The steps from each start to the nearest other, over land and sea alike; 0 without one.
fn rivals(space: &Space, starts: &[Cell]) -> Vec<f64> {
    let mut counts = vec![0u32; space.count()];
    starts.iter().for_each(|start| counts[start.index()] += 1);
    let nearest = |&start: &Cell| {
        let is_rival = |&(cell, _): &(Cell, u32)| counts[cell.index()] > u32::from(cell == start);
        let mut radii = (3..=space.count().max(8).ilog2() + 1).map(|power| 1 << power);
        let rival = radii
            .find_map(|radius| within(space, start, radius, |_| true).into_iter().find(is_rival));
        rival.map_or(0.0, |(_, steps)| steps.into())
    };
    starts.iter().map(nearest).collect()
}
