//! Layers, and the cells of those that hold tiles.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use mapwright_map::MapError;
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value as Json;

use super::{Geometry, MOST_CELLS, flag, items, limited, number, pair, text};

/// A tile's number in a map, with the bits that flip it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gid(pub u32);

impl Gid {
    /// The bits for left to right, top to bottom and across the diagonal, by quarter turns, of a
    /// tile as it is and of one that is mirrored first.
    const FLIPS: [[u32; 4]; 2] = [[0b000, 0b101, 0b110, 0b011], [0b100, 0b111, 0b010, 0b001]];

    /// A tile that may be mirrored from left to right, and is then turned clockwise.
    pub fn new(number: u32, is_mirrored: bool, turns: u8) -> Self {
        Self(Self::FLIPS[usize::from(is_mirrored)][usize::from(turns % 4)] << 29 | number)
    }

    /// The same tile, with another number.
    #[must_use]
    pub fn numbered(self, number: u32) -> Self {
        Self(self.0 - self.number() + number)
    }

    /// The number alone.
    pub fn number(self) -> u32 {
        self.0 & ((1 << 28) - 1)
    }

    /// Whether it is flipped from left to right, from top to bottom, and first across the diagonal.
    pub fn flips(self) -> [bool; 3] {
        [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1)
    }

    /// Whether it is mirrored, and its turns after that.
    pub fn pose(self) -> (bool, u8) {
        let pose = Self::FLIPS.as_flattened().iter().position(|&flips| flips == self.0 >> 29);
        pose.map_or((false, 0), |pose| (pose >= 4, pose as u8 % 4))
    }
}

/// A layer, with what it takes from the groups around it.
pub struct TiledLayer {
    /// Its own keys.
    pub json: Json,
    /// Whether it and all those groups are.
    pub is_visible: bool,
    /// In pixels.
    pub offset: [f64; 2],
    /// That of a finite map.
    size: [u32; 2],
}

impl TiledLayer {
    /// Takes every layer out of a map, lowest first.
    pub(super) fn all(map: &mut Json, size: [u32; 2]) -> Vec<Self> {
        let top = Self { json: Json::Null, is_visible: true, offset: [0.0; 2], size };
        top.within(map)
    }

    fn within(&self, group: &mut Json) -> Vec<Self> {
        let Some(Json::Array(layers)) = group.get_mut("layers").map(Json::take) else {
            return Vec::new();
        };
        let flattened = layers.into_iter().flat_map(|mut json| {
            let own = pair(&json, ["offsetx", "offsety"]);
            let layer = Self {
                json: Json::Null,
                is_visible: self.is_visible && flag(&json["visible"]) != Some(false),
                offset: [0, 1].map(|axis| self.offset[axis] + own[axis]),
                size: self.size,
            };
            let inner = layer.within(&mut json);
            [Self { json, ..layer }].into_iter().chain(inner)
        });
        flattened.collect()
    }

    pub(super) fn has_tiles(&self) -> bool {
        self.json.get("data").or(self.json.get("chunks")).is_some()
    }

    /// Each tile, with the column and row on which it is drawn.
    pub(super) fn cells(&self, geometry: &Geometry) -> Result<Vec<([i32; 2], Gid)>, MapError> {
        let mut cells = Vec::new();
        let mut add = |chunk: &Json, corner: [f64; 2], size: [u32; 2]| {
            for (index, gid) in (0..).zip(self.numbers(chunk, size)?).filter(|&(_, gid)| gid != 0) {
                let inside = [index % size[0], index / size[0]];
                let cell = [0, 1].map(|axis| (corner[axis] + f64::from(inside[axis])) as i32);
                cells.push((geometry.moved(cell, self.offset), Gid(gid)));
            }
            limited([cells.len().max(1) as i64, 1]).map(drop)
        };
        let read = match items(&self.json["chunks"]) {
            [] if self.size == [0; 2] => Ok(()),
            [] => add(&self.json, [0.0; 2], self.size),
            chunks => {
                let mut room = 4 * MOST_CELLS;
                chunks.iter().try_for_each(|chunk| {
                    let size = limited(pair(chunk, ["width", "height"]).map(|side| side as i64))?;
                    let left = room.checked_sub((size[0] * size[1]).into());
                    room = left.ok_or_else(|| MapError::new("its chunks are too many"))?;
                    add(chunk, pair(chunk, ["x", "y"]), size)
                })
            }
        };
        read.map(|()| cells).map_err(|error| MapError {
            message: format!("in the layer {}: {error}", self.json["name"]),
            ..error
        })
    }

    fn numbers(&self, chunk: &Json, [width, height]: [u32; 2]) -> Result<Vec<u32>, MapError> {
        let count = (width * height) as usize;
        let numbers = self.decoded(&chunk["data"], count)?;
        match numbers.len() {
            length if length == count => Ok(numbers),
            length if length < count => {
                Err(MapError::new(format!("it has {length} cells, and the map {count}")))
            }
            _ => Err(MapError::new(format!("it has more cells than the map's {count}"))),
        }
    }

    /// Of compressed data, it unpacks at most one number more than `count`.
    fn decoded(&self, data: &Json, count: usize) -> Result<Vec<u32>, MapError> {
        let wrong = || MapError::new("its data is damaged");
        let Some(data) = data.as_str() else {
            return items(data)
                .iter()
                .map(|tile| Ok(number(tile).ok_or_else(wrong)? as u32))
                .collect();
        };
        if self.json["encoding"] == "csv" {
            return data.split(',').map(|tile| tile.trim().parse().map_err(|_| wrong())).collect();
        }
        let packed = BASE64.decode(data.trim()).map_err(|_| wrong())?;
        let stream: Box<dyn Read> = match text(&self.json["compression"]) {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(GzDecoder::new(&packed[..])),
            "zstd" => Box::new(StreamingDecoder::new(&packed[..]).map_err(|_| wrong())?),
            other => return Err(MapError::new(format!("Tiled has no compression `{other}`"))),
        };
        let mut bytes = Vec::new();
        let unpacked = stream.take(4 * (count as u64 + 1)).read_to_end(&mut bytes);
        unpacked
            .map_err(|error| MapError::new(format!("its compressed data is damaged: {error}")))?;
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }
}
