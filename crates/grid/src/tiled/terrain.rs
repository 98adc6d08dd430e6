//! Terrain sets, which Tiled's files call Wang sets. Each tile has a *color* at its edges, at its
//! corners or at both. Color 0 is none.

use std::collections::BTreeMap;

use mapwright_map::MapError;
use serde_json::Value as Json;

use super::{Gid, flag, items, number, text};

/// A color for each edge and corner, clockwise from the top edge.
type Rim = [u8; 8];

/// A tile of a terrain set, in one pose.
#[derive(Clone, Copy)]
pub struct TerrainTile {
    /// Its number in the tileset, and its pose.
    pub gid: Gid,
    /// Its probability.
    pub weight: f64,
    /// Its colors.
    pub rim: Rim,
}

/// One terrain set.
pub struct Terrain {
    /// As the designer wrote it.
    pub name: String,
    /// The name of each color in lower case, with spaces for `_`. That of color 0 is empty.
    colors: Vec<String>,
    probabilities: Vec<f64>,
    /// For each color, how many others give way to it where two cells meet.
    ranks: Vec<usize>,
    tiles: Vec<TerrainTile>,
    /// Whether it has edges, and whether it has corners.
    has: [bool; 2],
}

/// Whether a name in lower case stands for what no one can walk through, such as `ice wall`.
pub fn is_wall(name: &str) -> bool {
    matches!(name.rsplit([' ', '_']).next(), Some("wall" | "walls" | "rock" | "rocks"))
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace('_', " ")
}

impl Terrain {
    pub(super) fn read(
        set: &Json,
        allowed: &Json,
        described: &BTreeMap<u32, Json>,
    ) -> Result<Self, MapError> {
        let name = text(&set["name"]).to_owned();
        let named = items(&set["colors"]).iter().take(254).map(|color| plain(text(&color["name"])));
        let colors = Vec::from_iter([String::new()].into_iter().chain(named));
        let mut tiles = Vec::new();
        for tile in items(&set["wangtiles"]) {
            let id = Gid(number(&tile["tileid"]).unwrap_or(0.0) as u32).number();
            let rim = rim(&tile["wangid"], colors.len()).ok_or_else(|| {
                MapError::new(format!(
                    "in the terrain set `{name}`, the `wangid` of the tile {id} is damaged"
                ))
            })?;
            let weight =
                described.get(&id).and_then(|it| number(&it["probability"])).unwrap_or(1.0);
            tiles.extend(poses(allowed).map(|(is_mirrored, turns)| TerrainTile {
                gid: Gid::new(id, is_mirrored, turns),
                weight: weight.clamp(0.0, 1e6),
                rim: posed(rim, is_mirrored, turns),
            }));
        }
        if flag(&allowed["preferuntransformed"]) == Some(true) {
            let upright = Vec::from_iter(
                tiles.iter().filter(|it| it.gid.0 == it.gid.number()).map(|it| it.rim),
            );
            tiles.retain(|it| it.gid.0 == it.gid.number() || !upright.contains(&it.rim));
        }
        let has = [0, 1]
            .map(|odd| tiles.iter().any(|it| it.rim.iter().skip(odd).step_by(2).any(|&it| it > 0)));
        let stated = items(&set["colors"])
            .iter()
            .map(|color| number(&color["probability"]).unwrap_or(1.0).clamp(0.0, 5.0));
        Ok(Self {
            probabilities: [1.0].into_iter().chain(stated).collect(),
            ranks: ranks(&colors, &tiles, has),
            name,
            colors,
            tiles,
            has,
        })
    }

    /// The color with a name, which may be in the plural.
    pub fn color(&self, name: &str) -> Option<u8> {
        let name = plain(name);
        let is_it =
            |it: &String| !name.is_empty() && (*it == name || it.strip_suffix('s') == Some(&name));
        self.colors.iter().position(is_it).filter(|_| !self.tiles.is_empty()).map(|it| it as u8)
    }

    /// Its tiles, in each pose that the tileset allows.
    pub fn tiles(&self) -> &[TerrainTile] {
        &self.tiles
    }

    /// The product of the probabilities of a tile's colors, by which Tiled weighs it too.
    pub fn probability(&self, tile: &TerrainTile) -> f64 {
        self.used(tile.rim).map(|it| self.probabilities[usize::from(it)]).product()
    }

    /// The name of a color.
    pub fn name_of(&self, color: u8) -> &str {
        &self.colors[usize::from(color)]
    }

    /// Whether it has corners alone. Its tiles then lie between the cells, with a cell at each corner.
    pub fn is_of_corners(&self) -> bool {
        self.has == [false, true]
    }

    /// Whether one of its colors is a wall.
    pub fn has_wall(&self) -> bool {
        self.colors.iter().any(|it| is_wall(it))
    }

    /// Whether a tile has a wall at some edge or corner.
    pub fn has_wall_on(&self, id: u32) -> bool {
        let tile = self.tiles.iter().find(|tile| tile.gid.0 == id);
        tile.is_some_and(|tile| tile.rim.iter().any(|&it| is_wall(self.name_of(it))))
    }

    /// The color for cells that it has no name for: none if its tiles can show that, or else the
    /// one that gives way to all others.
    pub fn background(&self) -> u8 {
        let used = self.tiles.iter().flat_map(|tile| self.used(tile.rim));
        used.min_by_key(|&it| self.ranks[usize::from(it)]).unwrap_or(0)
    }

    /// The name of what a tile shows on a cell, if it is in this set.
    pub fn shown(&self, id: u32) -> Option<&str> {
        let tile = self.tiles.iter().find(|tile| tile.gid.number() == id)?;
        Some(self.name_of(self.foremost(tile.rim)))
    }

    /// The name at a tile's lower right corner, as it is posed.
    pub fn last_corner(&self, gid: Gid) -> Option<&str> {
        let (is_mirrored, turns) = gid.pose();
        let tile = self.tiles.iter().find(|tile| tile.gid.0 == gid.number())?;
        Some(self.name_of(posed(tile.rim, is_mirrored, turns)[3]))
    }

    /// The tiles that suit a cell best. `around` is its color, and then those of its neighbors
    /// clockwise from the north. In a set of corners, they lie around its upper left corner.
    pub fn fitting(&self, [own, around @ ..]: [u8; 9]) -> Vec<TerrainTile> {
        let lowest = |places: &[usize]| {
            let colors = places.iter().map(|place| around[place % 8]).chain([own]);
            colors.min_by_key(|&it| self.ranks[usize::from(it)]).unwrap_or(own)
        };
        let wanted: Rim = match self.is_of_corners() {
            true => [0, around[0], 0, own, 0, around[6], 0, around[7]],
            false => std::array::from_fn(|at| {
                if at % 2 == 0 { lowest(&[at]) } else { lowest(&[at - 1, at, at + 1]) }
            }),
        };
        // Whatever else is amiss, the cell itself must show as what it is.
        let faults = |tile: &TerrainTile| {
            let fault = |at: usize| match (tile.rim[at] == own, wanted[at] == own) {
                _ if !self.has[at % 2] || tile.rim[at] == wanted[at] => 0,
                (false, false) => 1,
                _ => [16, 4][at % 2],
            };
            let shows = if self.is_of_corners() { tile.rim[3] } else { self.foremost(tile.rim) };
            (shows != own, (0..8).map(fault).sum::<u32>(), tile.weight == 0.0)
        };
        let fewest = self.tiles.iter().map(faults).min();
        self.tiles.iter().filter(|tile| Some(faults(tile)) == fewest).copied().collect()
    }

    fn used(&self, rim: Rim) -> impl Iterator<Item = u8> {
        (0..8).filter(|at| self.has[at % 2]).map(move |at| rim[at])
    }

    fn foremost(&self, rim: Rim) -> u8 {
        self.used(rim).max_by_key(|&it| self.ranks[usize::from(it)]).unwrap_or(0)
    }
}

fn rim(stated: &Json, colors: usize) -> Option<Rim> {
    let numbers: Option<Vec<u8>> = match stated.as_str() {
        Some(list) => list.split(',').map(|it| it.trim().parse().ok()).collect(),
        None => items(stated).iter().map(|it| u8::try_from(it.as_u64()?).ok()).collect(),
    };
    Rim::try_from(numbers?).ok().filter(|rim| rim.iter().all(|&it| usize::from(it) < colors))
}

/// Whether it is mirrored and how often it is then turned, for each pose that a tileset allows.
/// The upright one is the first.
fn poses(allowed: &Json) -> impl Iterator<Item = (bool, u8)> {
    let [across, down, turned] =
        ["hflip", "vflip", "rotate"].map(|key| flag(&allowed[key]) == Some(true));
    (0..8).map(|pose| (pose >= 4, pose % 4)).filter(move |&pose| match pose {
        (false, 0) => true,
        (is_mirrored, _) if turned => !is_mirrored || across || down,
        (true, 0) => across,
        (true, 2) => down,
        (false, 2) => across && down,
        _ => false,
    })
}

fn posed(rim: Rim, is_mirrored: bool, turns: u8) -> Rim {
    let mut rim: Rim = std::array::from_fn(|at| rim[if is_mirrored { (8 - at) % 8 } else { at }]);
    rim.rotate_right(2 * usize::from(turns));
    rim
}

/// The border between two colors is drawn in the tiles of one. The other is found at corners
/// whose edges lack it. Where the tiles do not tell, floor gives way, and then the later color.
fn ranks(colors: &[String], tiles: &[TerrainTile], has: [bool; 2]) -> Vec<usize> {
    let mut at_corners = vec![0i64; colors.len()];
    for (tile, at) in
        tiles.iter().filter(|_| has == [true; 2]).flat_map(|tile| [1, 3, 5, 7].map(|at| (tile, at)))
    {
        for edge in [at - 1, (at + 1) % 8] {
            at_corners[usize::from(tile.rim[at])] += 1;
            at_corners[usize::from(tile.rim[edge])] -= 1;
        }
    }
    let yielding = |color: usize| {
        (
            color == 0,
            at_corners[color],
            colors[color].contains("floor"),
            !is_wall(&colors[color]),
            color,
        )
    };
    (0..colors.len())
        .map(|color| (0..colors.len()).filter(|&other| yielding(other) > yielding(color)).count())
        .collect()
}
