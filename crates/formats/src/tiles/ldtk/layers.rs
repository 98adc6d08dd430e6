//! Layers: each has a definition in the project and an instance in the level.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::Cancelable;
use mapwright_render::layer::color_of;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{Ids, LEVEL_UID, TILESET_UID, With, fill};
use crate::job::Identifiers;
use crate::tiles::{Flips, Layer, TileMap};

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
    entities: Vec<Json>,
    ids: &mut Ids,
) -> (Vec<Json>, Vec<With<GridTile>>) {
    let mut names = Identifiers::default();
    let (definition, mut instance) = blank("Entities", &names.of("markers"), tiles, ids);
    instance["entityInstances"] = entities.into();
    let (mut definitions, mut instances) =
        (vec![definition], vec![With::new(instance, "gridTiles", Vec::new())]);
    for layer in tiles.layers.iter().rev().take_while(|_| !tiles.cancel.is_canceled()) {
        let kind = if layer.visible { "Tiles" } else { "IntGrid" };
        let (mut definition, mut instance) = blank(kind, &names.of(&layer.name), tiles, ids);
        let mut laid = Vec::new();
        if layer.visible {
            definition["tilesetDefUid"] = json!(TILESET_UID);
            instance["__tilesetDefUid"] = json!(TILESET_UID);
            instance["__tilesetRelPath"] = json!(tiles.sheet.file);
            laid = grid_tiles(layer, tiles);
        } else {
            (definition["intGridValues"], instance["intGridCsv"]) = int_grid(layer, tiles);
            instance["visible"] = json!(false);
        }
        definitions.push(definition);
        instances.push(With::new(instance, "gridTiles", laid));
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

fn grid_tiles(
    layer: &Layer,
    TileMap { grid, sheet, size: [side, _], cancel, .. }: &TileMap,
) -> Vec<GridTile> {
    let laid = grid
        .cells()
        .zip(&layer.cells)
        .until_canceled(cancel)
        .filter_map(|(cell, laid)| Some((cell, (*laid)?)));
    laid.map(|(cell, laid)| {
        let (x, y) = grid.position(cell);
        let Flips { horizontal, vertical, .. } = Flips::of(laid);
        GridTile {
            px: [x, y].map(|along| along as u32 * side),
            src: sheet.place(laid.tile).map(|along| sheet.margin + along * (side + sheet.spacing)),
            f: u8::from(horizontal) | u8::from(vertical) << 1,
            t: laid.tile,
            d: [cell.0],
            a: 1,
        }
    })
    .collect()
}

/// The values and the cells. Whole numbers from 0 up stand for themselves, with 0 as LDtk's empty
/// cell; anything else is numbered from 1.
fn int_grid(layer: &Layer, tiles: &TileMap) -> (Json, Json) {
    let used: BTreeSet<u32> = layer.cells.iter().flatten().map(|laid| laid.tile).collect();
    let entry = |tile: &u32| &tiles.tiles[tile].entry;
    let own = |tile| u16::try_from(entry(tile).fields.get("value")?.as_u64()?).ok().map(u32::from);
    let own: Option<Vec<u32>> = used.iter().map(own).collect();
    let numbers = own.unwrap_or_else(|| (1..=used.len() as u32).collect());
    let numbers: BTreeMap<u32, u32> = used.into_iter().zip(numbers).collect();
    let mut names = Identifiers::default();
    let values = numbers.iter().filter(|&(_, &number)| number > 0).map(|(tile, number)| {
        let name = entry(tile).name.replace('-', "minus_");
        json!({
            "value": number, "identifier": names.of(&name), "color": color_of(entry(tile)),
            "groupUid": 0, "tile": null,
        })
    });
    let cells = layer.cells.iter().map(|laid| laid.map_or(0, |laid| numbers[&laid.tile]));
    (values.collect(), cells.collect())
}
