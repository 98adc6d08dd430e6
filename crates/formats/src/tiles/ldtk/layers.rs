//! Layers: each has a definition in the project and an instance in the level.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::Cancelable;
use mapwright_grid::tiled::Gid;
use mapwright_map::{Cell, Entry};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{Ids, LEVEL_UID, TILESET_UID, With, fill, tile_id};
use crate::job::Identifiers;
use crate::tiles::{Layer, Placed, TileMap};

#[derive(Serialize)]
pub struct GridTile {
    px: [u32; 2],
    src: [u32; 2],
    f: u8,
    t: u32,
    d: [u32; 1],
    a: u8,
}

/// The definitions and the instances, topmost first.
pub fn all(
    tiles: &TileMap,
    (entities, iid): (Vec<Json>, String),
    ids: &mut Ids,
) -> (Vec<Json>, Vec<With<GridTile>>) {
    let mut names = Identifiers::default();
    let (definition, mut instance) = blank("Entities", &names.of("markers"), tiles, ids);
    (instance["entityInstances"], instance["iid"]) = (entities.into(), iid.into());
    let (mut definitions, mut instances) =
        (vec![definition], vec![With::new(instance, "gridTiles", Vec::new())]);
    for layer in tiles.layers.iter().rev().take_while(|_| !tiles.cancel.is_canceled()) {
        if !layer.visible {
            let (mut definition, mut instance) =
                blank("IntGrid", &names.of(&layer.name), tiles, ids);
            (definition["intGridValues"], definition["doc"], instance["intGridCsv"]) =
                int_grid(layer, tiles);
            instance["visible"] = json!(false);
            definitions.push(definition);
            instances.push(With::new(instance, "gridTiles", Vec::new()));
            continue;
        }
        // A layer has one tileset.
        let used = BTreeSet::from_iter(layer.cells.iter().flatten().map(|placed| placed.sheet));
        let sheets =
            tiles.written_sheets().filter(|(index, _)| used.is_empty() || used.contains(index));
        for (index, sheet) in sheets.take(used.len().max(1)) {
            let (mut definition, mut instance) = blank("Tiles", &names.of(&layer.name), tiles, ids);
            definition["tilesetDefUid"] = json!(TILESET_UID + index);
            instance["__tilesetDefUid"] = json!(TILESET_UID + index);
            instance["__tilesetRelPath"] = json!(sheet.file);
            for (axis, offset) in ["X", "Y"].into_iter().zip(tiles.offset(layer)) {
                definition[format!("pxOffset{axis}")] = json!(offset);
                instance[format!("__pxTotalOffset{axis}")] = json!(offset);
            }
            definitions.push(definition);
            instances.push(With::new(instance, "gridTiles", grid_tiles(layer, tiles, index)));
        }
    }
    (definitions, instances)
}

fn blank(kind: &str, name: &str, tiles: &TileMap, ids: &mut Ids) -> (Json, Json) {
    let (uid, side) = (ids.uid(), tiles.size[0]);
    let mut definition = json!({
        "__type": kind, "type": kind, "identifier": name, "uid": uid, "gridSize": side,
        "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": false, "useAsyncRender": false,
    });
    fill(
        &mut definition,
        json!(0),
        "guideGridWid guideGridHei pxOffsetX pxOffsetY parallaxFactorX parallaxFactorY tilePivotX tilePivotY",
    );
    fill(
        &mut definition,
        json!(true),
        "hideFieldsWhenInactive canSelectWhenInactive renderInWorldView parallaxScaling",
    );
    fill(
        &mut definition,
        json!([]),
        "requiredTags excludedTags uiFilterTags intGridValues intGridValuesGroups autoRuleGroups",
    );
    fill(&mut definition, Json::Null, "doc uiColor tilesetDefUid autoSourceLayerDefUid");
    let mut instance = json!({
        "__type": kind, "__identifier": name, "layerDefUid": uid, "iid": ids.iid(),
        "levelId": LEVEL_UID, "__cWid": tiles.grid.width, "__cHei": tiles.grid.height,
        "__gridSize": side, "__opacity": 1, "visible": true,
    });
    fill(&mut instance, json!(0), "pxOffsetX pxOffsetY __pxTotalOffsetX __pxTotalOffsetY seed");
    fill(&mut instance, json!([]), "optionalRules intGridCsv autoLayerTiles entityInstances");
    fill(&mut instance, Json::Null, "__tilesetDefUid __tilesetRelPath overrideTilesetUid");
    (definition, instance)
}

/// Those of one sheet.
fn grid_tiles(layer: &Layer, tiles: &TileMap, index: u32) -> Vec<GridTile> {
    let (grid, sheet, side) = (tiles.grid, &tiles.sheets[index as usize], tiles.size[0]);
    let cells = grid.cells().zip(&layer.cells).until_canceled(tiles.cancel);
    let placed =
        cells.filter_map(|(cell, placed)| Some((cell, placed.filter(|it| it.sheet == index)?.gid)));
    let tile = |(cell, gid): (Cell, Gid)| {
        let ((x, y), [horizontal, vertical, _]) = (grid.position(cell), gid.flips());
        GridTile {
            px: [x, y].map(|along| along as u32 * side),
            src: sheet
                .place(gid.number())
                .map(|along| sheet.margin + along * (sheet.size[0] + sheet.spacing)),
            f: u8::from(horizontal) | u8::from(vertical) << 1,
            t: tile_id(sheet, gid.number()),
            d: [cell.0],
            a: 1,
        }
    };
    placed.map(tile).collect()
}

/// The values, their names as JSON text, and the cells. Whole numbers from 0 up stand for
/// themselves, with 0 as LDtk's empty cell; anything else is numbered from 1.
fn int_grid(layer: &Layer, tiles: &TileMap) -> (Json, Json, Json) {
    let used: BTreeMap<u32, &Entry> =
        layer.cells.iter().flatten().map(|&it| (it.gid.number(), &tiles.tile(it).entry)).collect();
    let own =
        |entry: &&Entry| u16::try_from(entry.fields.get("value")?.as_u64()?).ok().map(u32::from);
    let own: Option<Vec<u32>> = used.values().map(own).collect();
    let numbers = own.unwrap_or_else(|| (1..=used.len() as u32).collect());
    let numbers: BTreeMap<u32, u32> = used.keys().copied().zip(numbers).collect();
    let entries = numbers.values().zip(used.values()).filter(|&(&number, _)| number > 0);
    let mut names = Identifiers::default();
    let values = entries.clone().map(|(number, entry)| {
        let identifier = names.of(&entry.name.replace('-', "minus_"));
        json!({"value": number, "identifier": identifier, "color": entry.shown_color(), "groupUid": 0, "tile": null})
    });
    let exact: Json =
        entries.map(|(number, entry)| (number.to_string(), entry.name.as_str())).collect();
    let cells =
        layer.cells.iter().map(|it| it.map_or(0, |Placed { gid, .. }| numbers[&gid.number()]));
    (values.collect(), exact.to_string().into(), cells.collect())
}
