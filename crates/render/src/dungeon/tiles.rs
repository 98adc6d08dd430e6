//! A dungeon's own tiles: the `ground`, and the `features` that stand on it.

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Cancelable, Stream};
use mapwright_map::{Cell, Color, Entry, Grid, Map, MapError};

use super::art::{self, SIDE};
use super::masonry::{AROUND, Masonry, Surface};
use super::{squares, stated_color};
use crate::tiles::{Laid, Sprite, Tile, TileLayer, Tiling};

/// The color of stone where no theme has one.
const STONE: Color = Color::hex(0x85808a);
/// The pictures of each sort of floor, and of each sort of wall.
const VARIANTS: [u64; 2] = [8, 2];

/// A map, as its tiles see it.
struct Site<'a> {
    map: &'a Map,
    grid: &'a Grid,
    tiles: (&'a [Entry], &'a [i32]),
    themes: Option<(&'a [Entry], &'a [i32])>,
    rooms: &'a [i32],
    /// By room: the color of its role, and whether it is a cave.
    looks: BTreeMap<i32, (Option<Color>, bool)>,
}

pub fn tiling(map: &Map, pixels: Option<u32>, cancel: &CancelToken) -> Result<Tiling, MapError> {
    let (site, size) = (Site::new(map)?, [pixels.unwrap_or(SIDE); 2]);
    let ground = site.layer(
        "ground",
        |cell| Some(site.ground(cell)),
        cancel,
        |&(tile, theme, masonry)| {
            let sprite =
                Sprite::of([SIDE; 2], |x, y| Sprite::opaque(masonry.pixel(x as i32, y as i32)));
            Tile { entry: site.ground_entry(tile, theme, masonry), sprite: sprite.scaled(size) }
        },
    );
    let floors = map.whole("floor")?;
    let falling =
        map.links_of("passage").filter(|it| floors[it.to.index()] > floors[it.from.index()]);
    let downward = Vec::from_iter(falling.map(|it| site.grid.position(it.from)));
    let features = site.layer(
        "features",
        |cell| site.feature(cell, &downward),
        cancel,
        |&(tile, picture, turns)| {
            let entry = site.tiles.0[tile].clone();
            Tile {
                sprite: art::picture(picture, entry.shown_color()).turned(turns).scaled(size),
                entry,
            }
        },
    );
    cancel.check()?;
    Ok(Tiling { size, layers: vec![ground, features] })
}

/// The color of the stone on a cell.
pub(super) fn stone_at(map: &Map, cell: Cell) -> Color {
    let theme =
        map.layers.get("theme").filter(|it| it.at(cell) != 0.0).and_then(|it| it.entry(cell));
    theme.and_then(|it| it.color).unwrap_or(STONE)
}

fn is_wall(tile: &Entry) -> bool {
    tile.name == "rock" || tile.name == "wall"
}

fn hollow(tile: &Entry) -> Option<Surface> {
    [("pool", Surface::Pool), ("chasm", Surface::Chasm)]
        .into_iter()
        .find(|it| tile.text("pattern") == Some(it.0))
        .map(|it| it.1)
}

impl<'a> Site<'a> {
    fn new(map: &'a Map) -> Result<Self, MapError> {
        let rooms = map.whole("room")?;
        let looks = map.markers_of("room").map(|room| {
            let kind = &map.recipe["rooms"][room.text("kind").unwrap_or_default()];
            let color = stated_color(map, "roles", room.text("role").unwrap_or_default());
            (
                rooms[room.cell.index()],
                (color, kind["shape"] == "cave" && kind["drawing"].is_null()),
            )
        });
        Ok(Self {
            map,
            grid: squares(map)?,
            tiles: map.named("tile")?,
            themes: map.named("theme").ok(),
            rooms,
            looks: looks.collect(),
        })
    }

    /// A layer with a tile for each different look.
    fn layer<L: Ord + Copy>(
        &self,
        name: &str,
        look: impl Fn(Cell) -> Option<L>,
        cancel: &CancelToken,
        tile: impl Fn(&L) -> Tile,
    ) -> TileLayer {
        let (mut known, mut tiles) = (BTreeMap::new(), Vec::new());
        let cells = self.grid.cells().until_canceled(cancel).map(|cell| {
            Some(*known.entry(look(cell)?).or_insert_with_key(|look| {
                tiles.push(tile(look));
                Laid::upright(tiles.len() - 1)
            }))
        });
        let cells = cells.collect();
        TileLayer { name: name.to_owned(), tiles, cells }
    }

    fn tile(&self, cell: Cell) -> &'a Entry {
        &self.tiles.0[self.tiles.1[cell.index()] as usize]
    }

    fn around(&self, cell: Cell) -> [Option<Cell>; 8] {
        let (x, y) = self.grid.position(cell);
        AROUND.map(|[east, south]| self.grid.cell(x + east, y + south))
    }

    fn is_rough(&self, cell: Cell) -> bool {
        self.looks.get(&self.rooms[cell.index()]).is_some_and(|it| it.1)
    }

    /// The places of its tile and its theme in their legends, and its picture. A bridge has the hollow beside it beneath it.
    fn ground(&self, cell: Cell) -> (usize, usize, Masonry) {
        let around = self.around(cell);
        let spanned = || {
            around.into_iter().flatten().find(|&it| hollow(self.tile(it)) == Some(Surface::Chasm))
        };
        let source = Some(cell)
            .filter(|&it| self.tile(it).name == "bridge")
            .and_then(|_| spanned())
            .unwrap_or(cell);
        let (tile, theme) =
            (self.tile(source), self.themes.map_or(0, |it| it.1[cell.index()] as usize));
        let edges = |is_other: &dyn Fn(&Entry) -> bool| {
            (0..8)
                .filter(|&bit| around[bit].is_some_and(|it| is_other(self.tile(it))))
                .map(|bit| 1 << bit)
                .sum::<u8>()
        };
        let stone = stone_at(self.map, cell);
        let tint = self.looks.get(&self.rooms[cell.index()]).and_then(|it| it.0);
        let (surface, edges) = match hollow(tile) {
            Some(surface) => {
                (surface, edges(&|it| it.name != tile.name && it.name != "bridge" && !is_wall(it)))
            }
            None if is_wall(tile) => {
                let facing = around[2].filter(|&it| !is_wall(self.tile(it)));
                let is_rough = facing.map_or_else(
                    || around.into_iter().flatten().any(|it| self.is_rough(it)),
                    |it| self.is_rough(it),
                );
                (if is_rough { Surface::Crag } else { Surface::Bricks }, edges(&|it| !is_wall(it)))
            }
            // Shadows fall from the west and the north.
            None if self.is_rough(cell) => (Surface::Earth, edges(&is_wall) & 0b111_0000),
            None => (
                if self.rooms[cell.index()] < 0 { Surface::Cobbles } else { Surface::Flagstones },
                edges(&is_wall) & 0b111_0000,
            ),
        };
        let (x, y) = self.grid.position(cell);
        let variants =
            if is_wall(tile) && edges == 0 { 1 } else { VARIANTS[usize::from(edges != 0)] };
        let colors = [
            tint.map_or(stone, |it| stone.mix(it, 0.22)).0,
            hollow(tile).map_or([0; 3], |_| tile.shown_color().0),
        ];
        let masonry = Masonry {
            surface,
            colors,
            edges,
            variant: (Stream::new(0).at(x).at(y).bits() % variants) as u8,
        };
        (self.tiles.1[source.index()] as usize, theme, masonry)
    }

    fn ground_entry(&self, tile: usize, theme: usize, masonry: Masonry) -> Entry {
        let tile = &self.tiles.0[tile];
        let entry = match hollow(tile) {
            Some(_) => tile.clone(),
            None if is_wall(tile) => {
                tile.clone().with("class", "wall").with("edges", masonry.edges)
            }
            None if matches!(tile.name.as_str(), "corridor" | "doorway") => {
                tile.clone().with("class", "floor")
            }
            None => Entry::new("floor").with("class", "floor").with("walkable", true),
        };
        let theme = self.themes.filter(|_| theme > 0).map(|it| it.0[theme].name.as_str());
        theme.into_iter().fold(entry, |entry, it| entry.with("theme", it))
    }

    /// The place of its tile in the legend, its picture, and the turns of that. `downward` has the stairs that lead down.
    fn feature(&self, cell: Cell, downward: &[(i32, i32)]) -> Option<(usize, &'static str, u8)> {
        let (tile, (x, y)) = (self.tile(cell), self.grid.position(cell));
        let wide = self.map.recipe["walker_width"].as_i64().unwrap_or(1).clamp(1, 4) as i32;
        let is_under =
            |&(u, v): &(i32, i32)| (0..wide).contains(&(x - u)) && (0..wide).contains(&(y - v));
        let (picture, turns) = match tile.name.as_str() {
            "stairs" => {
                (if downward.iter().any(is_under) { "stairs_down" } else { "stairs_up" }, 0)
            }
            "pit" => ("pit", 0),
            "obstacle" => ("obstacle", 0),
            "bridge" => {
                // It runs north if the chasm lies to the east or the west of it, here or a step along.
                let end = |y: i32, step: i32| {
                    (0..)
                        .map_while(|far| self.grid.cell(x + step * far, y))
                        .map(|it| self.tile(it))
                        .find(|it| it.name != "bridge")
                };
                let rows = (y - 1..=y + 1).filter(|&y| {
                    self.grid.cell(x, y).is_some_and(|it| self.tile(it).name == "bridge")
                });
                (
                    "bridge",
                    u8::from(
                        rows.flat_map(|y| [end(y, -1), end(y, 1)])
                            .flatten()
                            .any(|it| hollow(it) == Some(Surface::Chasm)),
                    ),
                )
            }
            "ledge" => {
                let ledges =
                    self.map.links_of("passage").filter(|it| it.text("style") == Some("ledge"));
                let ends = ledges.map(|it| [it.from, it.to].map(|cell| self.grid.position(cell)));
                let [from, to] = ends.min_by_key(|[from, to]| {
                    (from.0 + to.0 + wide - 1 - 2 * x).abs()
                        + (from.1 + to.1 + wide - 1 - 2 * y).abs()
                })?;
                (
                    "ledge",
                    [to.0 < from.0, to.1 < from.1, to.0 > from.0]
                        .into_iter()
                        .position(|it| it)
                        .map_or(0, |it| it as u8 + 1),
                )
            }
            _ if tile.text("pattern") == Some("pillars") => ("pillar", 0),
            _ => return None,
        };
        Some((self.tiles.1[cell.index()] as usize, picture, turns))
    }
}
