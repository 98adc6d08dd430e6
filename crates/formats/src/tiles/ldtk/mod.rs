//! An LDtk 1.5 project with one level.
//!
//! Visible layers are tiles, hidden ones are IntGrids, and markers and links are entities.

mod entities;
mod layers;

use mapwright_core::{Digest, write_or_cancel};
use mapwright_map::MapError;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{Editor, Sheet, TileMap, map_properties};
use crate::job::{Identifiers, too_large};
use crate::{Job, Written};

/// The format takes about 70 bytes for each tile.
const MOST_CELLS: usize = 1 << 20;

const BACKGROUND: &str = "#14161a";
const LEVEL_UID: u32 = 0;
/// That of the first sheet; the others follow.
const TILESET_UID: u32 = 1;

/// Some keys and a list. A level's tiles are many, and stay in types of their own.
#[derive(Serialize)]
struct With<T> {
    #[serde(flatten)]
    head: Json,
    #[serde(flatten)]
    list: std::collections::BTreeMap<&'static str, Vec<T>>,
}

impl<T> With<T> {
    fn new(head: Json, key: &'static str, list: Vec<T>) -> Self {
        Self { head, list: [(key, list)].into() }
    }
}

/// Hands out the two kinds of id that LDtk uses. The same map always gets the same ones.
struct Ids {
    map: String,
    next: u32,
}

impl Ids {
    fn uid(&mut self) -> u32 {
        self.next += 1;
        self.next - 1
    }

    fn iid(&mut self) -> String {
        let number = self.uid();
        let hex = Digest::of(&(&self.map, number)).to_string();
        format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
    }
}

/// The project, and the tileset's image beside it.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let count = job.map.space.count();
    if count > MOST_CELLS {
        return Err(too_large(
            format!("the map has {count} cells"),
            format!("{MOST_CELLS} for LDtk"),
        ));
    }
    let tiles = TileMap::new(job, Editor::Ldtk)?;
    check(&tiles)?;
    let mut ids =
        Ids { map: job.map.digest().to_string(), next: TILESET_UID + tiles.sheets.len() as u32 };
    job.cancel.check()?;
    let home @ [world, level_iid, layer] = &[(); 3].map(|()| ids.iid());
    let (entity_definitions, entities) = entities::of_map(job.map, &tiles, home, &mut ids);
    job.cancel.check()?;
    let (layer_definitions, layers) = layers::all(&tiles, (entities, layer.clone()), &mut ids);
    job.cancel.check()?;
    let about = map_properties(job.map, tiles.grid);
    let fields = entities::FieldSet::new([&about], &mut ids);
    let level = level(job, &tiles, fields.instances(&about), level_iid);
    let mut head = project(tiles.size[0], world, &mut ids);
    head["defs"] = json!({
        "layers": layer_definitions, "entities": entity_definitions, "tilesets": tilesets(&tiles),
        "levelFields": fields.definitions(), "enums": [], "externalEnums": [],
    });
    let project = With::new(head, "levels", vec![With::new(level, "layerInstances", layers)]);
    let mut text = write_or_cancel(job.cancel, |file| serde_json::to_writer(file, &project))?;
    text.push(b'\n');
    Ok(tiles.with_sheets(text))
}

/// A user's tileset may ask for what LDtk cannot do.
fn check(tiles: &TileMap) -> Result<(), MapError> {
    let [width, height] = tiles.size;
    if width != height {
        let message = format!("LDtk's tiles are square, and these are {width} x {height} pixels");
        return Err(MapError::new(message).help("use another tileset, or write .tmx or .tscn"));
    }
    if tiles
        .layers
        .iter()
        .flat_map(|layer| &layer.cells)
        .flatten()
        .any(|placed| placed.gid.flips()[2])
    {
        let error = MapError::new("LDtk cannot give the tiles of your tileset a quarter turn");
        return Err(error.help("set `export.tiles.tileset.rotate = false`"));
    }
    Ok(())
}

fn project(side: u32, world: &str, ids: &mut Ids) -> Json {
    let mut project = json!({
        "__header__": {
            "fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3",
            "schema": "https://ldtk.io/files/JSON_SCHEMA.json",
        },
        "jsonVersion": "1.5.3", "appBuildId": 0, "iid": ids.iid(), "dummyWorldIid": world,
        "nextUid": ids.next, "identifierStyle": "Free", "levelNamePattern": "Level_%idx",
        "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256,
        "defaultLevelWidth": 256, "defaultLevelHeight": 256, "defaultGridSize": side,
        "defaultEntityWidth": side, "defaultEntityHeight": side,
        "defaultPivotX": 0, "defaultPivotY": 0, "bgColor": "#40465b",
        "defaultLevelBgColor": BACKGROUND, "imageExportMode": "None", "backupLimit": 10,
    });
    fill(
        &mut project,
        json!(false),
        "minifyJson externalLevels exportTiled simplifiedExport exportLevelBg backupOnSave",
    );
    fill(&mut project, json!([]), "toc flags customCommands worlds");
    project
}

fn level(job: &Job, tiles: &TileMap, fields: Vec<Json>, iid: &str) -> Json {
    let side = tiles.size[0];
    let mut level = json!({
        "identifier": Identifiers::default().of(job.stem()), "uid": LEVEL_UID, "iid": iid,
        "pxWid": tiles.grid.width * side, "pxHei": tiles.grid.height * side,
        "__bgColor": BACKGROUND, "__smartColor": "#adadb5", "bgPivotX": 0.5, "bgPivotY": 0.5,
        "useAutoIdentifier": false, "fieldInstances": fields, "__neighbours": [],
    });
    fill(&mut level, json!(0), "worldX worldY worldDepth");
    fill(&mut level, Json::Null, "bgColor bgPos bgRelPath __bgPos externalRelPath");
    level
}

fn tilesets(tiles: &TileMap) -> Json {
    let mut names = Identifiers::default();
    let tileset = |(index, sheet): (u32, &Sheet)| {
        let data = sheet.tiles.iter().map(|(&id, tile)| {
            json!({"tileId": tile_id(sheet, id), "data": json!(tile.properties()).to_string()})
        });
        let [columns, rows] = counts(sheet);
        json!({
            "identifier": names.of(&sheet.name), "uid": TILESET_UID + index, "relPath": sheet.file,
            "pxWid": sheet.pixels[0], "pxHei": sheet.pixels[1], "__cWid": columns, "__cHei": rows,
            "tileGridSize": sheet.size[0], "spacing": sheet.spacing, "padding": sheet.margin,
            "customData": data.collect::<Json>(), "tags": [], "enumTags": [], "savedSelections": [],
            "embedAtlas": null, "tagsSourceEnumUid": null, "cachedPixelData": null,
        })
    };
    tiles.written_sheets().map(tileset).collect()
}

/// LDtk also counts a last column or row that is cut off.
fn counts(sheet: &Sheet) -> [u32; 2] {
    [0, 1].map(|axis| {
        let inside = sheet.pixels[axis].saturating_sub(2 * sheet.margin);
        inside.div_ceil(sheet.size[axis] + sheet.spacing).max(sheet.counts[axis])
    })
}

fn tile_id(sheet: &Sheet, tile: u32) -> u32 {
    let [column, row] = sheet.place(tile);
    row * counts(sheet)[0] + column
}

/// LDtk requires dozens of keys that say nothing here. This gives some of them one value.
fn fill(object: &mut Json, value: Json, keys: &str) {
    keys.split(' ').for_each(|key| object[key] = value.clone());
}
