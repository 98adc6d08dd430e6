//! Tiled, LDtk and Godot.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use mapwright_core::{CancelToken, Digest};
use mapwright_formats::Written;
use mapwright_formats::tiles::{godot, ldtk, tmj, tmx};
use mapwright_map::{Color, Map, MapError, Shape};
use mapwright_recipe::Image;
use mapwright_render::Looks;
use mapwright_render::tiles::{Sprite, TileLayer, Tiling};
use serde_json::{Value as Json, json};
use tiled::PropertyValue::{IntValue, StringValue};

use crate::{AWKWARD, plain, sample, written};

/// Tiles of 2 x 2 pixels with the top left one white, turned once more on each cell.
const TURNING: Looks = Looks { tiles: Some(turning), ..Looks::flat("land") };

fn turning(map: &Map, _: Option<u32>, cancel: &CancelToken) -> Result<Tiling, MapError> {
    let sprite = Sprite::of([2, 2], |x, y| if x + y == 0 { [255; 4] } else { [0, 0, 0, 255] });
    let mut layer = TileLayer::painted(map, "land", cancel, |_, _| Ok(Some(sprite.clone())))?;
    (0..).zip(layer.cells.iter_mut().flatten()).for_each(|(cell, laid)| laid.turns = cell % 4);
    Ok(Tiling { size: [2, 2], layers: vec![layer] })
}

/// Where the white pixel of each cell must end up.
const WHITE: [[u32; 2]; 6] = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0], [1, 0]];

fn read_tmx(file: &Written) -> tiled::Map {
    let bytes = file.bytes.clone();
    let reader = move |_: &Path| Ok::<_, std::io::Error>(Cursor::new(bytes.clone()));
    tiled::Loader::with_reader(reader).load_tmx_map("out.x").unwrap()
}

fn tile(map: &tiled::Map, layer: usize, cell: i32) -> Option<tiled::LayerTile<'_>> {
    map.get_layer(layer)?.as_tile_layer()?.get_tile(cell % 3, cell / 3)
}

/// The map with a tileset of its own, of 4 x 2 tiles.
fn with_tileset(ids: Json) -> Map {
    let png =
        Sprite::sheet(&[Sprite::filled([21, 11], Color::WHITE)], [21, 11], 1, &CancelToken::new())
            .unwrap();
    let digest = Digest::of_bytes(&png).to_string();
    let tileset = json!({"image": format!("embedded:{digest}"), "size": [4, 4], "margin": 1, "spacing": 1, "ids": ids});
    let recipe =
        json!({"export": {"tiles": {"tileset": tileset}}, "files": {digest: BASE64.encode(png)}});
    Map { recipe: Arc::new(recipe), ..sample(Shape::Square) }
}

#[test]
fn the_tiled_crate_reads_every_layer_with_its_names_and_data() {
    let map = read_tmx(&plain(&sample(Shape::Hex), tmx::write));
    assert_eq!(
        (map.orientation, map.tile_width, map.tile_height),
        (tiled::Orientation::Hexagonal, 56, 64)
    );
    let property = |layer, cell, key: &str| {
        tile(&map, layer, cell).unwrap().get_tile().unwrap().properties[key].clone()
    };
    for (cell, name) in (0..).zip(["grass", "gravel", AWKWARD, AWKWARD, "grass", "grass"]) {
        assert_eq!(property(0, cell, "name"), StringValue(name.to_owned()));
        assert_eq!(property(1, cell, "height"), IntValue(cell * 10 - 10));
    }
    assert_eq!(
        [property(0, 0, "cost"), property(0, 0, "data.name")],
        [IntValue(2), StringValue("mine".to_owned())]
    );
    assert_eq!(map.layers().map(|layer| layer.visible).collect::<Vec<_>>(), [true, false, true]);
    let start = map.get_layer(2).unwrap().as_object_layer().unwrap().get_object(0).unwrap();
    assert_eq!(
        (start.name.as_str(), start.user_type.as_str(), start.x, start.y),
        (AWKWARD, "start", 112.0, 80.0)
    );
    assert_eq!(start.properties["tags"], StringValue("[\"a\"]".to_owned()));
}

#[test]
fn tiled_turns_tiles_clockwise_and_its_json_has_the_same_cells() {
    let source = sample(Shape::Square);
    let map = read_tmx(&written(&source, &TURNING, tmx::write).unwrap());
    let json: Json =
        serde_json::from_slice(&written(&source, &TURNING, tmj::write).unwrap().bytes).unwrap();
    for (cell, white) in (0..).zip(WHITE) {
        let tile = tile(&map, 0, cell).unwrap();
        let [h, v, d] = [tile.flip_h, tile.flip_v, tile.flip_d].map(u32::from);
        assert_eq!(([h, v], d), (white, cell as u32 % 2));
        assert_eq!(
            json["layers"][0]["data"][cell as usize],
            h << 31 | v << 30 | d << 29 | (tile.id() + 1)
        );
    }
}

#[test]
fn ldtk_gets_pictures_for_the_turns_that_it_cannot_make() {
    let file = written(&sample(Shape::Square), &TURNING, ldtk::write).unwrap();
    let (project, sheet): (Json, _) =
        (serde_json::from_slice(&file.bytes).unwrap(), Image::decode(&file.beside[0].1).unwrap());
    let layers = &project["levels"][0]["layerInstances"];
    for (tile, [x, y]) in layers[2]["gridTiles"].as_array().unwrap().iter().zip(WHITE) {
        let [left, top, flips] = [&tile["src"][0], &tile["src"][1], &tile["f"]]
            .map(|number| number.as_u64().unwrap() as u32);
        assert_eq!(sheet.rgba(left + (x ^ flips & 1), top + (y ^ flips >> 1)), [255; 4], "{tile}");
    }
    assert_eq!(layers[1]["intGridCsv"], json!([1, 2, 3, 4, 5, 6]));
    assert_eq!(layers[0]["entityInstances"][0]["__grid"], json!([1, 1]));
}

#[test]
fn an_awkward_name_stays_inside_its_string_in_a_scene() {
    let scene = String::from_utf8(plain(&sample(Shape::Square), godot::write).bytes).unwrap();
    let name = scene.lines().find_map(|line| line.strip_prefix("metadata/name = ")).unwrap();
    assert_eq!(serde_json::from_str::<String>(name).unwrap(), AWKWARD);
}

#[test]
fn a_tileset_of_the_users_gives_the_ids_and_the_image() {
    let file =
        plain(&with_tileset(json!({"land": {"grass": 7, "gravel": -1, "*": 2}})), tmx::write);
    let map = read_tmx(&file);
    let ids: Vec<_> = (0..6).map(|cell| tile(&map, 0, cell).map(|tile| tile.id())).collect();
    assert_eq!(ids, [Some(7), None, Some(2), Some(2), Some(7), Some(7)]);
    assert_eq!((map.tilesets()[0].columns, map.layers().count()), (4, 2));
    assert_eq!(Image::decode(&file.beside[0].1).unwrap().width(), 21);
}

#[test]
fn a_tileset_that_does_not_fit_the_map_is_refused() {
    let cases = [
        (json!({"land": {"grass": 0, AWKWARD: 1}}), "no id for `gravel`"),
        (json!({"lands": {"*": 0}}), "no layer `lands`"),
        (json!({"land": {"*": 8}}), "is 8, which is out of range"),
    ];
    for (ids, fault) in cases {
        let error = written(&with_tileset(ids), &Looks::flat("land"), tmx::write).unwrap_err();
        assert!(error.message.contains(fault), "{error}");
    }
    let error =
        written(&with_tileset(json!({"land": {"*": 0}})), &TURNING, ldtk::write).unwrap_err();
    assert!(error.message.contains("quarter turn"));
}
