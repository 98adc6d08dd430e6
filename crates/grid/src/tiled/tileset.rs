//! Tilesets: what they say of each tile, and where its picture lies.

use std::collections::BTreeMap;

use mapwright_map::{Color, MapError};
use serde_json::{Value as Json, json};

use super::{
    Beside, Gid, Terrain, class, flag, is_json, items, number, open, pair, parse, path_from,
    property, xml,
};

/// A tileset, in a file of its own or inside a map.
pub struct TiledSet {
    /// Its keys, without its tiles.
    pub json: Json,
    /// The path of its file from the map's, unless it is inside that.
    pub source: Option<String>,
    /// The tiles that it says more of than their place, by number.
    pub described: BTreeMap<u32, Json>,
    /// Its terrain sets.
    pub terrains: Vec<Terrain>,
}

impl TiledSet {
    /// Reads a tileset's own file.
    pub fn read(file: &[u8]) -> Result<Self, MapError> {
        Self::new(parse(file)?, None)
    }

    /// The first number and the tileset that an entry of the file at `from` holds or names.
    pub(super) fn named_by(
        entry: &Json,
        from: &str,
        beside: Beside,
    ) -> Result<(u32, Self), MapError> {
        let source = entry["source"].as_str().map(|path| path_from(from, path));
        let json =
            source.as_ref().map_or(Ok(entry.clone()), |path| open("tileset", path, beside))?;
        Ok((number(&entry["firstgid"]).unwrap_or(1.0) as u32, Self::new(json, source)?))
    }

    fn new(mut json: Json, source: Option<String>) -> Result<Self, MapError> {
        let tiles = json.get_mut("tiles").map(Json::take).unwrap_or_default();
        let numbered = |tile: &Json| (number(&tile["id"]).unwrap_or(0.0) as u32, tile.clone());
        let described = items(&tiles).iter().map(numbered).collect();
        let sets = items(&json["wangsets"]).iter().filter(|set| !items(&set["colors"]).is_empty());
        let terrains = sets.map(|set| Terrain::read(set, &json["transformations"], &described));
        Ok(Self { terrains: terrains.collect::<Result<_, _>>()?, described, json, source })
    }

    /// What it says of a tile; null, if nothing.
    pub fn tile(&self, id: u32) -> &Json {
        self.described.get(&id).unwrap_or(&Json::Null)
    }

    /// The first tile of a class.
    pub fn of_class(&self, name: &str) -> Option<u32> {
        self.described.iter().find_map(|(&id, tile)| (class(tile) == name).then_some(id))
    }

    /// What a tile shows, in lower case: its terrain in each set that has it, and then its class.
    pub fn names(&self, id: u32) -> Vec<String> {
        let terrains = self.terrains.iter().filter_map(|terrain| terrain.shown(id));
        terrains
            .chain([class(self.tile(id))])
            .filter(|it| !it.is_empty())
            .map(str::to_lowercase)
            .collect()
    }

    /// The collision shapes of a tile.
    pub fn shapes(&self, id: u32) -> &[Json] {
        items(&self.tile(id)["objectgroup"]["objects"])
    }

    /// As its property `walkable` says, or else unless it has a collision shape.
    pub fn is_walkable(&self, id: u32) -> bool {
        flag(property(self.tile(id), "walkable")).unwrap_or(self.shapes(id).is_empty())
    }

    /// The image that holds all its tiles, unless each has its own.
    pub fn sheet(&self) -> Option<&str> {
        self.json["image"].as_str()
    }

    /// Every image, by its path from the tileset's file.
    pub fn images(&self) -> impl Iterator<Item = &str> {
        self.sheet()
            .into_iter()
            .chain(self.described.values().filter_map(|tile| tile["image"].as_str()))
    }

    /// The color that stands for transparency in its sheet.
    pub fn transparent(&self) -> Option<Color> {
        let digits = self.json["transparentcolor"].as_str()?.trim_start_matches('#');
        Some(Color::hex(u32::from_str_radix(digits, 16).ok()?))
    }

    /// The width and height of a tile in pixels, and the margin and the spacing of its sheet.
    pub fn measures(&self) -> Result<([u32; 2], [u32; 2]), MapError> {
        let within = |key: &str, least: f64| {
            let stated = number(&self.json[key]).unwrap_or(0.0);
            let fault =
                || MapError::new(format!("`{key}` is {stated}, and must be from {least} to 8192"));
            (least..=8192.0).contains(&stated).then_some(stated as u32).ok_or_else(fault)
        };
        let size = [within("tilewidth", 1.0)?, within("tileheight", 1.0)?];
        Ok((size, [within("margin", 0.0)?, within("spacing", 0.0)?]))
    }

    /// The columns and rows of tiles in a sheet of so many pixels. Like Tiled, it counts them anew.
    pub fn fitting(&self, pixels: [u32; 2]) -> Result<[u32; 2], MapError> {
        let (size, [margin, spacing]) = self.measures()?;
        Ok([0, 1]
            .map(|axis| (pixels[axis] + spacing).saturating_sub(margin) / (size[axis] + spacing)))
    }

    pub(super) fn size_of(&self, id: u32) -> [f64; 2] {
        let sizes = [
            pair(self.tile(id), ["width", "height"]),
            pair(self.tile(id), ["imagewidth", "imageheight"]),
            pair(&self.json, ["tilewidth", "tileheight"]),
        ];
        sizes.into_iter().find(|size| size[0] > 0.0).unwrap_or_default()
    }
}

pub(super) fn find(tilesets: &[(u32, TiledSet)], gid: Gid) -> Option<(&TiledSet, u32)> {
    let earlier = tilesets.iter().filter(|(first, _)| (1..=gid.number()).contains(first));
    earlier.max_by_key(|(first, _)| first).map(|(first, tileset)| (tileset, gid.number() - first))
}

/// A tileset's file, with another path for each of its images and all else as it is.
pub fn with_images_renamed(
    file: &[u8],
    rename: impl Fn(&str) -> String,
) -> Result<String, MapError> {
    let text = mapwright_recipe::decode(file)?;
    if !is_json(&text) {
        return xml::with_images_renamed(&text, rename);
    }
    let mut json = parse(file)?;
    let mend = |holder: &mut Json| {
        if let Some(path) = holder["image"].as_str() {
            holder["image"] = json!(rename(path));
        }
    };
    mend(&mut json);
    json.get_mut("tiles").and_then(Json::as_array_mut).into_iter().flatten().for_each(mend);
    Ok(format!("{json:#}\n"))
}

/// One of the tilesets inside a map's file, as a file of its own.
pub(crate) fn embedded_tileset(map: &[u8], index: usize) -> Result<String, MapError> {
    let text = mapwright_recipe::decode(map)?;
    if !is_json(&text) {
        return xml::tileset(&text, index);
    }
    let mut json = parse(map)?["tilesets"][index].clone();
    json.as_object_mut()
        .into_iter()
        .for_each(|keys| _ = keys.insert("type".to_owned(), json!("tileset")));
    Ok(json.to_string())
}
