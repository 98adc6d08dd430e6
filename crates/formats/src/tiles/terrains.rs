//! Walls, floors and pools from the terrain sets of the user's tilesets. Each set that names
//! something on the map becomes a layer over the ground.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::Stream;
use mapwright_grid::tiled::{Terrain, TerrainTile};
use mapwright_map::{Cell, Entry, Grid, MapError};
use mapwright_render::tiles::TileLayer;

use super::{Layer, Placed, Sheet, TileMap, own};
use crate::Job;

/// The steps to a cell itself, and then to its neighbors clockwise from the north.
const AROUND: [[i32; 2]; 9] =
    [[0, 0], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/// Where a kind of map has its ground.
pub(super) struct Terrains {
    pub layer: &'static str,
    /// The layer of themes or of biomes.
    regions: &'static str,
}

/// What cells of one sort are to a terrain set.
struct Sort {
    /// The names of the terrains that show it, the best first.
    names: Vec<String>,
    /// Those of the floor that it lies on, if it is no wall.
    beneath: Vec<String>,
    is_wall: bool,
    /// Whether other things lie on it.
    is_floor: bool,
    /// Whether it has a tile of the user's by a name that no terrain has.
    is_theirs: bool,
}

impl Terrains {
    /// None, unless the map is a cave or a dungeon and some tileset has a terrain set.
    pub fn of(job: &Job, sheets: &[Sheet]) -> Option<Self> {
        let (layer, regions) = match job.map.kind.as_str() {
            "cave" => ("tile", "biome"),
            "dungeon" => ("ground", "theme"),
            _ => return None,
        };
        own::usable(sheets)
            .any(|(.., set)| !set.terrains.is_empty())
            .then_some(Self { layer, regions })
    }

    /// The last of the map's layers is the ground, which was laid from `drawn`.
    pub fn lay(self, tiles: &mut TileMap, job: &Job, drawn: &TileLayer) -> Result<(), MapError> {
        let (sorts, cells) = self.sorts(job, &tiles.sheets, drawn);
        let all = own::usable(&tiles.sheets)
            .flat_map(|(index, _, set)| set.terrains.iter().map(move |it| (index, it)));
        let mut sets = Vec::from_iter(all.filter(|(_, set)| {
            sorts.iter().flat_map(|it| &it.names).any(|name| set.color(name).is_some())
        }));
        sets.sort_by_key(|(_, set)| set.has_wall());
        // A sort is shown by the best name that any set has.
        let best = |names: &[String]| {
            names.iter().find(|name| sets.iter().any(|(_, set)| set.color(name).is_some())).cloned()
        };
        let shown =
            Vec::from_iter(sorts.iter().map(|it| best(&it.names).filter(|_| !it.is_theirs)));
        let (mut laid, mut layers, mut rim) = (BTreeSet::new(), Vec::new(), Vec::new());
        for &(sheet, set) in &sets {
            job.cancel.check()?;
            let (mut colors, mut is_due) = (Vec::new(), Vec::new());
            for (index, sort) in sorts.iter().enumerate() {
                let own = shown[index].as_ref().and_then(|name| set.color(name));
                let other =
                    || sort.names.iter().chain(&sort.beneath).find_map(|name| set.color(name));
                colors.push(own.or_else(other).unwrap_or_else(|| set.background()));
                is_due.push(own.is_some() && laid.insert(index));
            }
            let color = |cell: Cell| (colors[cells[cell.index()]], is_due[cells[cell.index()]]);
            let fitted = fit(set, tiles.grid, color);
            for (cell, TerrainTile { gid, .. }) in last_halves(set, tiles.grid, color) {
                let placed = own::placed(sheet, &tiles.sheets[sheet as usize], gid);
                rim.extend(placed.map(|it| {
                    (
                        cell,
                        it,
                        set.name.clone(),
                        Entry::new(set.shown(gid.number()).unwrap_or_default()),
                    )
                }));
            }
            let placed = fitted
                .into_iter()
                .map(|it| own::placed(sheet, &tiles.sheets[sheet as usize], it?.gid));
            let layer = Layer {
                is_shifted: set.is_of_corners(),
                ..Layer::visible(set.name.clone(), placed.collect())
            };
            let names =
                BTreeMap::from_iter(layer.cells.iter().flatten().map(|it| (it.gid.number(), *it)));
            layers.push((
                layer,
                Vec::from_iter(
                    names
                        .into_iter()
                        .map(|(id, it)| (it, Entry::new(set.shown(id).unwrap_or_default()))),
                ),
            ));
        }
        if layers.is_empty() {
            return Ok(());
        }
        let top = uncover(tiles, |cell| {
            (&sorts[cells[cell.index()]], shown[cells[cell.index()]].is_some())
        });
        for (cell, placed, name, entry) in rim {
            tiles.note(placed, &name, &entry);
            tiles.layers.last_mut().expect("the ground was laid").cells[cell.index()] =
                Some(placed);
        }
        for (layer, used) in layers {
            used.iter().for_each(|(placed, entry)| _ = tiles.note(*placed, &layer.name, entry));
            tiles.layers.push(layer);
        }
        tiles.layers.extend(
            top.iter()
                .any(Option::is_some)
                .then(|| Layer::visible(format!("{}_top", self.layer), top)),
        );
        Ok(())
    }

    /// The sorts, and that of each cell.
    fn sorts(&self, job: &Job, sheets: &[Sheet], drawn: &TileLayer) -> (Vec<Sort>, Vec<usize>) {
        let (regions, mut known, mut sorts) =
            (job.map.layers.get(self.regions), BTreeMap::new(), Vec::new());
        let cells = (0..).zip(&drawn.cells).map(|(cell, laid)| {
            let (tile, region) = (
                laid.map(|it| it.tile),
                regions.and_then(|it| it.entry(Cell(cell))).map(|it| it.name.as_str()),
            );
            *known.entry((tile, region)).or_insert_with(|| {
                sorts.push(Sort::new(
                    tile.map_or(&Entry::new(""), |it| &drawn.tiles[it as usize].entry),
                    region,
                    sheets,
                ));
                sorts.len() - 1
            })
        });
        let cells = cells.collect();
        (sorts, cells)
    }
}

impl Sort {
    fn new(entry: &Entry, region: Option<&str>, sheets: &[Sheet]) -> Self {
        let is_wall = entry.text("class") == Some("wall");
        let is_floor = !is_wall && entry.flag("walkable") && entry.text("pattern").is_none();
        let floor = region
            .into_iter()
            .flat_map(|it| [format!("{it} floor"), it.to_owned()])
            .chain(["floor", "ground"].map(str::to_owned));
        let (mut names, beneath) =
            (own::names(entry, region), Vec::from_iter(floor.filter(|_| !is_wall)));
        if is_floor {
            names.retain(|name| !beneath.contains(name));
            names.extend(beneath.iter().cloned());
        }
        let is_terrain = |name: &String| {
            own::usable(sheets).flat_map(|it| &it.2.terrains).any(|set| set.color(name).is_some())
        };
        let mut before_terrains = names.iter().take_while(|name| !is_terrain(name));
        let is_theirs = own::imported(sheets, &entry.name).is_some()
            || before_terrains.any(|name| own::of_class(sheets, name).is_some());
        Self { names, beneath, is_wall, is_floor, is_theirs }
    }
}

/// A tile for each cell that needs one. `cell` gives its color, and whether this set must show that.
fn fit(set: &Terrain, grid: &Grid, cell: impl Fn(Cell) -> (u8, bool)) -> Vec<Option<TerrainTile>> {
    let (mut known, stream) = (BTreeMap::new(), Stream::new(0).named(&set.name));
    let tile = |own: Cell| {
        let (x, y) = grid.position(own);
        let within = |at: i32, side: u32| at.clamp(0, side as i32 - 1) as u32;
        let around = AROUND.map(|[east, south]| {
            cell(Cell(within(y + south, grid.height) * grid.width + within(x + east, grid.width)))
        });
        let touched: &[usize] = if set.is_of_corners() { &[0, 1, 7, 8] } else { &[0] };
        // The border between two colors may lie in the tile of either.
        let borders = || {
            around[0].0 != 0 && around.iter().any(|&(color, is_due)| is_due && color != around[0].0)
        };
        if !(touched.iter().any(|&it| around[it].1)
            || !set.is_of_corners() && around[0].0 != set.background() && borders())
        {
            return None;
        }
        let fitting: &Vec<_> =
            known.entry(around.map(|it| it.0)).or_insert_with_key(|&colors| set.fitting(colors));
        fitting
            .get(stream.at(x).at(y).rng().weighted(fitting.iter().map(|it| it.weight)).unwrap_or(0))
            .copied()
    };
    grid.cells().map(tile).collect()
}

/// A set of corners lies half a cell up and to the left. These are whole tiles for the ground of the
/// last row and column, whose far halves it leaves bare.
fn last_halves(
    set: &Terrain,
    grid: &Grid,
    cell: impl Fn(Cell) -> (u8, bool),
) -> Vec<(Cell, TerrainTile)> {
    let is_last =
        |own: &Cell| own.0 % grid.width == grid.width - 1 || own.0 / grid.width == grid.height - 1;
    let bare = grid.cells().filter(is_last).filter(|&own| set.is_of_corners() && cell(own).1);
    bare.filter_map(|own| Some((own, *set.fitting([cell(own).0; 9]).first()?))).collect()
}

/// Leaves only floor in the ground, and returns what must lie over the terrains. Floor runs on
/// under the rim of walls and pools, whose tiles may be transparent. `cell` gives its sort, and
/// whether a terrain shows that.
fn uncover<'a>(
    tiles: &mut TileMap,
    cell: impl Fn(Cell) -> (&'a Sort, bool),
) -> Vec<Option<Placed>> {
    let (grid, ground) =
        (tiles.grid, &mut tiles.layers.last_mut().expect("the ground was laid").cells);
    let before = ground.clone();
    let is_plain = |other: &Cell| cell(*other).0.is_floor && !cell(*other).1;
    let plain = grid.cells().find(is_plain);
    let top = grid.cells().map(|own| {
        let ((sort, is_shown), (x, y)) = (cell(own), grid.position(own));
        let near = AROUND
            .into_iter()
            .filter_map(|[east, south]| grid.cell(x + east, y + south))
            .find(is_plain);
        ground[own.index()] = near
            .or(plain.filter(|_| !sort.is_wall && !sort.is_floor))
            .and_then(|it| before[it.index()]);
        before[own.index()].filter(|_| !is_shown && !sort.is_floor)
    });
    top.collect()
}
