//! From a map to its layers of tiles, with pictures that are drawn for it or the user's own.

use mapwright_core::suggest;
use mapwright_grid::tiled::Gid;
use mapwright_map::{Grid, MapError};
use mapwright_render::tiles::{Laid, Sprite, TileLayer, Tiling, distinct, tile_size};

use super::{Editor, Layer, Placed, Sheet, Tile, TileMap, own};
use crate::Job;
use crate::job::too_large;
use crate::settings::Tileset;

/// Editors hold every cell of every layer in memory.
const MOST_CELLS: usize = 1 << 22;

/// Godot stores a column or a row in 16 bits.
const LONGEST_SIDE: u32 = i16::MAX as u32;

const TILE_PIXELS: std::ops::RangeInclusive<u32> = 2..=256;

/// A hidden layer with more different values than this gets tiles of the least size.
const MOST_FULL_TILES: usize = 1024;

impl<'a> TileMap<'a> {
    pub(super) fn new(job: &Job<'a>, editor: Editor) -> Result<Self, MapError> {
        let grid = job.map.grid()?;
        if grid.count() > MOST_CELLS || grid.width.max(grid.height) > LONGEST_SIDE {
            let what = format!("the map has {} x {} cells", grid.width, grid.height);
            return Err(too_large(what, format!("{MOST_CELLS} in all and {LONGEST_SIDE} a side")));
        }
        let (least, most) = TILE_PIXELS.into_inner();
        if job.pixels.is_some_and(|pixels| !TILE_PIXELS.contains(&pixels)) {
            return Err(MapError::new(format!("a tile must be {least} to {most} pixels across")));
        }
        let (tileset, sheets) = (&job.settings.tiles.tileset, own::sheets(job, editor)?);
        let own_size =
            sheets.first().map(|sheet| sheet.size).or(tileset.as_ref().map(|it| it.size));
        if let Some(([width, _], pixels)) =
            own_size.zip(job.pixels).filter(|([width, _], it)| width != it)
        {
            let error =
                MapError::new(format!("your tiles are {width} pixels across, not {pixels}"));
            return Err(error.help("leave the pixels out"));
        }
        let pixels = own_size.map(|[width, _]| width.clamp(least, most)).or(job.pixels);
        let (size, drawn) = layers(&Job { pixels, ..*job }, grid)?;
        let size = own_size.unwrap_or(size);
        let mut map = Self { editor, grid, cancel: job.cancel, size, sheets, layers: Vec::new() };
        match tileset {
            None => map.draw(job, drawn)?,
            Some(tileset) => map.look_up(job, tileset, drawn)?,
        }
        Ok(map)
    }

    /// Lays the user's tile for each name that has one, and a picture for each other.
    fn draw(&mut self, job: &Job, drawn: Vec<Drawn>) -> Result<(), MapError> {
        let own = self.sheets.len();
        let is_measured = own == 0 && drawn.iter().any(|it| it.layer.name == "terrain");
        let mut pictures = [Vec::new(), Vec::new()];
        for (name, size) in [("tiles", self.size), ("numbers", [*TILE_PIXELS.start(); 2])] {
            self.sheets.push(Sheet { name: name.to_owned(), size, ..Sheet::default() });
        }
        for Drawn { layer: TileLayer { name, tiles, cells }, visible, is_small } in drawn {
            self.cancel.check()?;
            let is_turned = cells.iter().flatten().any(|laid| laid.turns % 2 == 1);
            let poses = if is_turned && self.editor == Editor::Ldtk { 2 } else { 1 };
            let (sheet, pictures) =
                (own + usize::from(is_small), &mut pictures[usize::from(is_small)]);
            let mut placed = Vec::new();
            for (tile, turns) in
                tiles.iter().flat_map(|tile| (0..poses).map(move |turns| (tile, turns)))
            {
                let theirs = own::find(&self.sheets, &tile.entry).filter(|_| visible);
                let here = theirs.filter(|_| turns == 0).unwrap_or_else(|| {
                    let sprite = theirs.and_then(|theirs| own::sprite(&self.sheets, theirs));
                    pictures.push(
                        sprite
                            .as_ref()
                            .unwrap_or(&tile.sprite)
                            .resized(self.sheets[sheet].size)
                            .turned(turns),
                    );
                    Placed { sheet: sheet as u32, gid: Gid(pictures.len() as u32 - 1) }
                });
                let tile = Tile { layer: name.clone(), entry: tile.entry.clone() };
                self.sheets[here.sheet as usize].tiles.entry(here.gid.number()).or_insert(tile);
                placed.push(here);
            }
            let place = |Laid { tile, turns }| {
                let in_picture = turns % poses;
                placed[tile as usize * usize::from(poses) + usize::from(in_picture)]
                    .turned(turns - in_picture)
            };
            let cells = cells.into_iter().map(|laid| laid.map(place)).collect();
            let is_derived = is_measured
                && (name == "walkable" || job.map.recipe["yields"].get(&name).is_some());
            self.layers.push(Layer { name, visible, is_derived, cells });
        }
        require_a_match(job, &self.sheets[..own])?;
        for (sheet, sprites) in self.sheets[own..].iter_mut().zip(&pictures) {
            let columns = (sprites.len().max(1) as u32).isqrt().next_power_of_two();
            sheet.counts = [columns, (sprites.len() as u32).div_ceil(columns)];
            sheet.pixels = [0, 1].map(|axis| sheet.counts[axis] * sheet.size[axis]);
            if !sprites.is_empty() {
                let part = if sheet.name == "tiles" { "" } else { ".numbers" };
                sheet.file = format!("{}{part}.png", job.name);
                sheet.files = vec![(
                    sheet.file.clone(),
                    Sprite::sheet(sprites, sheet.size, columns, self.cancel)?,
                )];
            }
        }
        Ok(())
    }

    /// Lays the tiles that the user's table of ids gives.
    fn look_up(&mut self, job: &Job, tileset: &Tileset, drawn: Vec<Drawn>) -> Result<(), MapError> {
        let (pixels, counts) = tileset.measure().map_err(MapError::new)?;
        let (file, &Tileset { size, margin, spacing, .. }) = (format!("{}.png", job.name), tileset);
        let (name, files) =
            ("tiles".to_owned(), vec![(file.clone(), tileset.image.bytes().to_vec())]);
        let mut sheet =
            Sheet { name, file, files, size, pixels, counts, margin, spacing, ..Sheet::default() };
        for Drawn { layer: TileLayer { name, tiles, cells }, .. } in drawn {
            self.cancel.check()?;
            let ids = ids(tileset, &name, &tiles)?;
            for (tile, id) in
                tiles.into_iter().zip(&ids).filter_map(|(tile, id)| Some((tile, (*id)?)))
            {
                sheet.tiles.entry(id).or_insert(Tile { layer: name.clone(), entry: tile.entry });
            }
            let place = |Laid { tile, turns }| {
                let turns = if tileset.rotate { turns } else { 0 };
                Some(Placed { sheet: 0, gid: Gid::new(ids[tile as usize]?, false, turns) })
            };
            let cells = cells.into_iter().map(|laid| laid.and_then(place)).collect();
            self.layers.push(Layer { name, visible: true, is_derived: false, cells });
        }
        self.sheets.push(sheet);
        Ok(())
    }

    /// The sheets that a file must name, each with its place among all.
    pub(super) fn written_sheets(&self) -> impl Iterator<Item = (u32, &Sheet)> + Clone {
        (0..).zip(&self.sheets).filter(|(_, sheet)| !sheet.file.is_empty())
    }
}

impl Placed {
    fn turned(self, turns: u8) -> Self {
        Self { gid: Gid::new(self.gid.number(), self.gid.pose().0, turns), ..self }
    }
}

/// Refuses tilesets in which no tile stands for anything that the map could have.
fn require_a_match(job: &Job, own: &[Sheet]) -> Result<(), MapError> {
    let mut entries = job.map.layers.values().flat_map(|layer| layer.legend.iter().flatten());
    let is_in_vain = |sheet: &Sheet| !sheet.file.is_empty() && sheet.tiles.is_empty();
    if own.is_empty()
        || !own.iter().all(is_in_vain)
        || entries.any(|it| own::find(own, it).is_some())
    {
        return Ok(());
    }
    let error = MapError::new("no tile of your tileset stands for a name of this map");
    Err(error.help("in Tiled, give each tile the name that it shows as its class"))
}

struct Drawn {
    layer: TileLayer,
    visible: bool,
    is_small: bool,
}

/// The size of a tile, and the layers.
type Layers = ([u32; 2], Vec<Drawn>);

fn layers(job: &Job, grid: &Grid) -> Result<Layers, MapError> {
    let (map, settings) = (job.map, &job.settings.tiles);
    let flat = |name: &str, size| {
        TileLayer::flat(map, name, &job.looks.colors_of(map, name, job.cancel)?, size, job.cancel)
    };
    let Tiling { size, layers: mut shown } = match job.looks.tiles {
        Some(tiles) => tiles(map, job.pixels, job.cancel)?,
        None => {
            let size = tile_size(grid, job.pixels);
            Tiling { size, layers: vec![flat(job.looks.layer, size)?] }
        }
    };
    let usual: Vec<String> = shown.iter().map(|layer| layer.name.clone()).collect();
    let others = map.layers.keys().filter(|name| !usual.contains(name));
    let all: Vec<String> = usual.iter().chain(others).cloned().collect();
    let mut mapped = settings.tileset.iter().flat_map(|tileset| tileset.ids.keys());
    let chosen = job.layer.map(|name| vec![name.to_owned()]).or_else(|| settings.layers.clone());
    let unknown = |name: &&String| !all.contains(name);
    if let Some(name) = chosen.iter().flatten().find(unknown).or_else(|| mapped.find(unknown)) {
        return Err(
            MapError::new(format!("the map has no layer `{name}`")).help(suggest(name, &all))
        );
    }
    let has_ids = |name: &String| {
        settings.tileset.as_ref().is_none_or(|tileset| tileset.ids.contains_key(name))
    };
    let names = chosen.clone().unwrap_or_else(|| all.into_iter().filter(has_ids).collect());
    let mut layer = |name: &String| {
        let own =
            shown.iter().position(|layer| layer.name == *name).map(|index| shown.remove(index));
        let visible = own.is_some() || chosen.is_some();
        let is_small =
            !visible && distinct(map.layer(name)?, job.cancel)?.0.len() > MOST_FULL_TILES;
        let size = if is_small { [*TILE_PIXELS.start(); 2] } else { size };
        Ok(Drawn { layer: own.map_or_else(|| flat(name, size), Ok)?, visible, is_small })
    };
    Ok((size, names.iter().map(&mut layer).collect::<Result<_, MapError>>()?))
}

/// The user's tile, or none, for each of a layer's own.
fn ids(
    tileset: &Tileset,
    layer: &str,
    own: &[mapwright_render::tiles::Tile],
) -> Result<Vec<Option<u32>>, MapError> {
    let stated = |name: &str| {
        let ids = tileset.ids.get(layer)?;
        let base = crate::settings::BlockName::new(name).base;
        [name, base, "*"].into_iter().find_map(|key| ids.get(key))
    };
    let names = own.iter().map(|tile| tile.entry.name.as_str());
    let mut missing: Vec<_> = names.clone().filter(|name| stated(name).is_none()).collect();
    missing.dedup();
    if missing.is_empty() {
        return Ok(names.map(|name| stated(name).and_then(|&id| u32::try_from(id).ok())).collect());
    }
    let message =
        format!("the tileset has no id for `{}` in the layer `{layer}`", missing.join("`, `"));
    let help = format!(
        "add each to `export.tiles.tileset.ids.{layer}`, or `\"*\" = -1` to leave them empty"
    );
    Err(MapError::new(message).help(help))
}
