//! The map's picture, taken apart into layers of tiles for editors.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::{CancelToken, Stream};
use mapwright_map::{Cell, Color, Entry, Fields, Map, MapError, Shape};

use super::terrain::{RIVER, SAND};
use super::{INK, Point, hexagon, icons, marks};
use crate::tiles::{Laid, Sprite, Tile, TileLayer, Tiling, tile_size};
use crate::{Drawing, Path, Style};

/// Icons may overlap their neighbors in a picture, but must fit inside a tile.
const ICON: f32 = 0.86;
const BADGE: f32 = 0.72;

/// Tufts on a tile of land, and waves on one of water.
const TUFTS: u32 = 14;
const WAVES: u32 = 3;

/// The layers `terrain`, `shore`, `river`, `shape`, `feature` and `resource`.
pub fn tiling(map: &Map, pixels: Option<u32>, cancel: &CancelToken) -> Result<Tiling, MapError> {
    let (grid, (waters, water)) = (map.grid()?, map.named("water")?);
    if !grid.shape.is_hex() {
        return Err(MapError::new("the map's cells are not hexagons"));
    }
    let brush = Brush::new(tile_size(grid, pixels), grid.shape);
    let is_land = |cell: Cell| waters[water[cell.index()] as usize].name == "land";
    let links = map.links_of("river");
    let rivers: BTreeSet<_> = links.flat_map(|it| [(it.from, it.to), (it.to, it.from)]).collect();
    let shore = [(Color::WHITE, 0.5, 0.13), (SAND, 0.16, 1.0)];
    let river = [(RIVER.shade(0.6), 0.17, 1.0), (RIVER, 0.12, 1.0)];
    let is_left = BTreeSet::from_iter(map.links_of("river").map(|link| link.from));
    let gains = |cell| map.recipe["rivers"]["left_bank"] != true || is_left.contains(&cell);
    let part = |name: &str, tables: &[&str], paint: &dyn Fn(&Entry, Cell) -> Painted| {
        let mut layer = TileLayer::painted(map, name, cancel, |entry, cell| {
            // One without an icon still needs a tile, if it changes what its cell gives.
            let is_idle = effects(map, tables, &entry.name).is_empty();
            Ok(paint(entry, cell)?
                .or_else(|| (!is_idle).then(|| Sprite::of(brush.pixels, |_, _| [0; 4]))))
        })?;
        for Tile { entry, .. } in &mut layer.tiles {
            entry.fields.extend(effects(map, tables, &entry.name));
        }
        Ok::<_, MapError>(layer)
    };
    let layers = vec![
        part("terrain", &["terrains"], &|entry, cell| {
            brush.ground(entry, is_land(cell)).map(Some)
        })?,
        brush.edges(
            map,
            "shore",
            &shore,
            |cell, other| !is_land(cell) && is_land(other),
            |_| false,
        )?,
        brush.edges(map, "river", &river, |cell, other| rivers.contains(&(cell, other)), gains)?,
        part("shape", &["shapes"], &|entry, _| brush.icon(entry))?,
        part("feature", &["features", "wonders"], &|entry, _| brush.icon(entry))?,
        part("resource", &["resources"], &|entry, _| brush.badge(entry))?,
    ];
    Ok(Tiling { size: brush.pixels, layers })
}

type Painted = Result<Option<Sprite>, MapError>;

/// What a part of a tile does to its cell, as properties from which a changed map can be measured.
fn effects(map: &Map, tables: &[&str], name: &str) -> Fields {
    let Some(part) = tables.iter().find_map(|table| map.recipe[table].get(name)) else {
        return Fields::new();
    };
    let mut fields = part["yields"].as_object().cloned().unwrap_or_default();
    if part["replaces"] == true {
        fields.insert("replaces".to_owned(), true.into());
    }
    if part["walkable"] == false || part["water"].as_str().is_some_and(|water| water != "land") {
        fields.insert("walkable".to_owned(), false.into());
    }
    fields
}

struct Brush {
    shape: Shape,
    pixels: [u32; 2],
    middle: Point,
    /// Pixels across a tile.
    size: f32,
}

impl Brush {
    fn new(pixels: [u32; 2], shape: Shape) -> Self {
        let (middle, size) =
            (pixels.map(|side| side as f32 / 2.0), shape.transposed(pixels)[0] as f32);
        Self { shape, pixels, middle, size }
    }

    fn paint(&self, draw: impl FnOnce(&mut Drawing)) -> Result<Sprite, MapError> {
        let mut drawing = Drawing::new(self.pixels[0] as f32, self.pixels[1] as f32, INK);
        draw(&mut drawing);
        drawing.sprite()
    }

    fn ground(&self, entry: &Entry, is_land: bool) -> Result<Sprite, MapError> {
        let (color, mut rng) = (entry.shown_color(), Stream::new(0).named(&entry.name).rng());
        let sprite = self.paint(|drawing| {
            let mut add =
                |path: Path, style| drawing.shape(path.placed(self.middle, self.size), style);
            add(hexagon(self.shape).placed([0.0; 2], 2.0), Style::fill(color));
            for index in 0..if is_land { TUFTS } else { WAVES } {
                let at = [0.36, 0.38].map(|reach| rng.between(-reach, reach) as f32);
                let (mark, shade) = if is_land {
                    (Path::line([[-0.025, 0.01], [0.025, -0.01]]), [0.92, 1.07][index as usize % 2])
                } else {
                    (Path::new().move_to([-0.09, 0.0]).quad_to([0.0, 0.05], [0.09, 0.0]), 1.08)
                };
                add(mark.placed(at, 1.0), Style::stroke(color.shade(shade), 0.025 * self.size));
            }
            add(
                hexagon(self.shape),
                Style::stroke(INK, 0.03 * self.size).opacity(if is_land { 0.12 } else { 0.04 }),
            );
        });
        Ok(sprite?.cut_to(self.shape))
    }

    fn icon(&self, entry: &Entry) -> Result<Option<Sprite>, MapError> {
        let Some(icon) = entry.text("icon").filter(|&icon| icon != "none") else { return Ok(None) };
        let size = self.size * if icon == "sheet" { 1.0 } else { ICON };
        let luck = Stream::new(0).named(&entry.name);
        let draw = |drawing: &mut _| {
            icons::draw(drawing, entry, entry.shown_color(), (self.middle, size, self.shape), luck)
        };
        self.paint(draw).map(Some)
    }

    fn badge(&self, entry: &Entry) -> Result<Option<Sprite>, MapError> {
        let draw =
            |drawing: &mut _| marks::resource(drawing, entry, self.middle, self.size * BADGE);
        entry.text("class").map(|_| self.paint(draw)).transpose()
    }

    /// Lines along some sides of cells, in `strokes` of a color, a width and an opacity. A tile's
    /// name is a number with a bit for each such side, clockwise from the east. Where a cell
    /// `gains`, its tile has a river's yields.
    fn edges(
        &self,
        map: &Map,
        name: &str,
        strokes: &[(Color, f32, f32)],
        has_line: impl Fn(Cell, Cell) -> bool,
        gains: impl Fn(Cell) -> bool,
    ) -> Result<TileLayer, MapError> {
        let grid = map.grid()?;
        let sides = |cell| {
            let lined = (0..)
                .zip(grid.around(cell))
                .filter(|(_, other)| other.is_some_and(|other| has_line(cell, other)));
            lined.map(|(side, _)| 1u8 << side).sum()
        };
        let cells: Vec<(u8, bool)> = grid.cells().map(|cell| (sides(cell), gains(cell))).collect();
        let (mut tiles, mut laid) = (Vec::new(), BTreeMap::new());
        for &kind @ (sides, gains) in BTreeSet::from_iter(&cells).into_iter().filter(|it| it.0 != 0)
        {
            laid.insert(kind, Laid::upright(tiles.len()));
            let mut entry = Entry::new(sides.to_string()).with("value", sides);
            if let Some(yields) = map.recipe["rivers"]["yields"].as_object().filter(|_| gains) {
                entry.fields.extend(yields.clone());
                entry = entry.with("if_walkable", true);
            }
            tiles.push(Tile { entry, sprite: self.lines(sides, strokes)?.cut_to(self.shape) });
        }
        let cells = cells.iter().map(|kind| laid.get(kind).copied()).collect();
        Ok(TileLayer { name: name.to_owned(), tiles, cells })
    }

    fn lines(&self, sides: u8, strokes: &[(Color, f32, f32)]) -> Result<Sprite, MapError> {
        // A tile's height is rounded, so its corners are not quite a regular hexagon's.
        let corner = |index: usize| {
            let (corner, reach) =
                (self.shape.corners()[index % 6], self.shape.transposed([0.5, 1.0 / 3f32.sqrt()]));
            [0, 1].map(|axis| self.middle[axis] * (1.0 + corner[axis] / reach[axis]))
        };
        let mut lines = Path::new();
        for side in (0..6).filter(|side| sides >> side & 1 == 1) {
            lines.add(Path::line([corner(side), corner(side + 1)]));
        }
        self.paint(|drawing| {
            for &(color, width, opacity) in strokes {
                drawing
                    .shape(lines.clone(), Style::stroke(color, width * self.size).opacity(opacity));
            }
        })
    }
}
