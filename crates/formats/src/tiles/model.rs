//! From a map to its layers of tiles, with pictures that are drawn for it or the user's own.

use std::collections::BTreeMap;

use mapwright_grid::tiled::Gid;
use mapwright_map::{Entry, MapError};
use mapwright_render::tiles::{Laid, Sprite, TileLayer};

use super::choice::{Drawn, is_painted, layers};
use super::terrains::Terrains;
use super::{Editor, Layer, Placed, Sheet, Tile, TileMap, own};
use crate::Job;
use crate::job::too_large;
use crate::settings::Tileset;

/// Editors hold every cell of every layer in memory.
const MOST_CELLS: usize = 1 << 22;

/// Godot stores a column or a row in 16 bits.
const LONGEST_SIDE: u32 = i16::MAX as u32;

pub(super) const TILE_PIXELS: std::ops::RangeInclusive<u32> = 2..=256;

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
        let (size, drawn) = layers(&Job { pixels, ..*job }, grid, editor)?;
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
        for (name, size) in [("tiles", self.size), ("numbers", [*TILE_PIXELS.start(); 2])] {
            self.sheets.push(Sheet { name: name.to_owned(), size, ..Sheet::default() });
        }
        let mut terrains = Terrains::of(job, &self.sheets);
        for Drawn { layer, visible, is_small } in drawn {
            self.cancel.check()?;
            if visible && is_painted(&layer.name, job) {
                self.lay_painted(job, layer.name)?;
                continue;
            }
            let sheet = own + usize::from(is_small);
            let placed = Vec::from_iter(layer.tiles.iter().map(|tile| {
                let theirs = own::find(&self.sheets, &tile.entry).filter(|_| visible);
                let here = theirs.unwrap_or_else(|| self.add_picture(sheet, &tile.sprite));
                self.note(here, &layer.name, &tile.entry)
            }));
            let cells = layer
                .cells
                .iter()
                .map(|laid| laid.map(|Laid { tile, turns }| placed[tile as usize].turned(turns)));
            let is_derived = is_measured
                && (layer.name == "walkable"
                    || job.map.recipe["yields"].get(&layer.name).is_some());
            self.layers.push(Layer {
                visible,
                is_derived,
                ..Layer::visible(layer.name.clone(), cells.collect())
            });
            if visible {
                self.lay_stacks(&layer);
            }
            if let Some(terrains) = terrains.take_if(|it| it.layer == layer.name && visible) {
                terrains.lay(self, job, &layer)?;
            }
        }
        require_a_match(job, &self.sheets[..own])?;
        if self.editor == Editor::Ldtk {
            self.draw_quarter_turns(own);
        }
        if self.editor != Editor::Picture {
            self.sheets[own..].iter_mut().try_for_each(|sheet| pack(sheet, job))?;
        }
        Ok(())
    }

    fn add_picture(&mut self, index: usize, sprite: &Sprite) -> Placed {
        let sheet = &mut self.sheets[index];
        sheet.pictures.push(sprite.resized(sheet.size));
        Placed { sheet: index as u32, gid: Gid(sheet.pictures.len() as u32 - 1) }
    }

    /// Notes what a tile stands for, unless it already stands for something.
    pub(super) fn note(&mut self, placed: Placed, layer: &str, entry: &Entry) -> Placed {
        let tiles = &mut self.sheets[placed.sheet as usize].tiles;
        tiles
            .entry(placed.gid.number())
            .or_insert_with(|| Tile { layer: layer.to_owned(), entry: entry.clone() });
        placed
    }

    /// A further layer for each further tile of a state.
    fn lay_stacks(&mut self, layer: &TileLayer) {
        for height in
            1..layer.tiles.iter().map(|it| own::stack(&it.entry).count()).max().unwrap_or(0)
        {
            let name = format!("{}_{}", layer.name, height + 1);
            let placed = Vec::from_iter(layer.tiles.iter().map(|tile| {
                let placed = own::imported(&self.sheets, own::stack(&tile.entry).nth(height)?)?;
                Some(self.note(placed, &name, &tile.entry))
            }));
            let cells = layer
                .cells
                .iter()
                .map(|&laid| Some(placed[laid?.tile as usize]?.turned(laid?.turns)));
            self.layers.push(Layer::visible(name, cells.collect()));
        }
    }

    /// The tiles that a dungeon's rooms were drawn with.
    fn lay_painted(&mut self, job: &Job, name: String) -> Result<(), MapError> {
        let (legend, cells) = job.map.named(&name)?;
        let placed = Vec::from_iter(legend.iter().map(|entry| {
            let placed = own::imported(&self.sheets, &entry.name)?;
            Some(self.note(placed, &name, &Entry::new(entry.text("tile")?)))
        }));
        self.layers.push(Layer::visible(
            name,
            cells.iter().map(|&entry| placed[entry as usize]).collect(),
        ));
        Ok(())
    }

    /// Gives each tile that lies across its diagonal a picture of its own, on the sheet `drawn`.
    fn draw_quarter_turns(&mut self, drawn: usize) {
        let (mut layers, mut known) = (std::mem::take(&mut self.layers), BTreeMap::new());
        for placed in layers
            .iter_mut()
            .flat_map(|layer| &mut layer.cells)
            .flatten()
            .filter(|it| it.gid.flips()[2])
        {
            let (is_mirrored, turns) = placed.gid.pose();
            let once = Placed { gid: Gid::new(placed.gid.number(), is_mirrored, 1), ..*placed };
            let picture = *known.entry((once.sheet, once.gid.0)).or_insert_with(|| {
                let picture = self.add_picture(drawn, &self.sprite(once)?);
                let Tile { layer, entry } = self.tile(once);
                let (layer, entry) = (layer.clone(), entry.clone());
                Some(self.note(picture, &layer, &entry))
            });
            *placed = picture.map_or(*placed, |it| it.turned(turns - 1));
        }
        self.layers = layers;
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
            self.layers.push(Layer::visible(name, cells));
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
        Self {
            gid: Gid::new(self.gid.number(), self.gid.pose().0, self.gid.pose().1 + turns),
            ..self
        }
    }
}

/// Writes the image of a sheet that was drawn for the map.
fn pack(sheet: &mut Sheet, job: &Job) -> Result<(), MapError> {
    let count = sheet.pictures.len() as u32;
    let columns = count.max(1).isqrt().next_power_of_two();
    sheet.counts = [columns, count.div_ceil(columns)];
    sheet.pixels = [0, 1].map(|axis| sheet.counts[axis] * sheet.size[axis]);
    if count > 0 {
        let part = if sheet.name == "tiles" { "" } else { ".numbers" };
        sheet.file = format!("{}{part}.png", job.name);
        sheet.files = vec![(
            sheet.file.clone(),
            Sprite::sheet(&sheet.pictures, sheet.size, columns, job.cancel)?,
        )];
    }
    Ok(())
}

/// Refuses tilesets in which no tile stands for anything that the map could have.
fn require_a_match(job: &Job, own: &[Sheet]) -> Result<(), MapError> {
    let mut entries = job.map.layers.values().flat_map(|layer| layer.legend.iter().flatten());
    let is_in_vain = |sheet: &Sheet| !sheet.file.is_empty() && sheet.tiles.is_empty();
    if own.is_empty()
        || !own.iter().all(is_in_vain)
        || entries.any(|it| own::find(own, it).is_some())
        || job.map.markers.iter().any(|it| own::of_class(own, &it.kind).is_some())
    {
        return Ok(());
    }
    let error = MapError::new("no tile of your tileset stands for a name of this map");
    Err(error.help("in Tiled, give each tile the name that it shows as its class, or name a terrain `wall` or `floor`"))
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
