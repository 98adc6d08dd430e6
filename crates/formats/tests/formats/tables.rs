//! CSV, text and heightmaps.

use mapwright_formats::{heightmap, text};
use mapwright_map::{Layer, Shape};
use mapwright_recipe::Image;
use mapwright_render::Looks;
use serde_json::{Value as Json, json};

use crate::{AWKWARD, plain, sample, with_export, written};

const HEIGHTS: Looks = Looks { heights: Some("height"), ..Looks::flat("land") };

fn rows(file: &[u8]) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(file);
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn csv_holds_names_and_a_formula_stays_text() {
    let safe = format!("'{AWKWARD}");
    let file = plain(&sample(Shape::Square), mapwright_formats::csv::write).bytes;
    assert_eq!(rows(&file), [["grass", "gravel", &safe], [&safe, "grass", "grass"]]);
}

#[test]
fn csv_holds_numbers_and_on_request_indices() {
    let map = with_export(sample(Shape::Hex), json!({"csv": {"indices": true}}));
    assert_eq!(plain(&map, mapwright_formats::csv::write).bytes, b"0,2,3\n3,0,0\n");
    let numbers = written(&map, &Looks::flat("height"), mapwright_formats::csv::write).unwrap();
    assert_eq!(numbers.bytes, b"-10,0,10\n20,30,40\n");
}

#[test]
fn text_gives_each_name_a_character_of_its_own_and_shifts_odd_hex_rows() {
    let map =
        with_export(sample(Shape::Hex), json!({"text": {"characters": {"land": {AWKWARD: "~"}}}}));
    let file = String::from_utf8(plain(&map, text::write).bytes).unwrap();
    let key = format!("g grass\nG gravel\n~ {}\n", AWKWARD.replace('\n', " "));
    assert_eq!(file, format!("g G ~\n ~ g g\n\n{key}"));
}

#[test]
fn text_draws_a_layer_of_flags_as_walls_and_floor() {
    let mut map = sample(Shape::Square);
    map.add_layer("land", Layer::whole([0, 1, 0, 1, 1, 0]));
    assert_eq!(plain(&map, text::write).bytes, b"#.#\n..#\n\n# 0\n. 1\n");
}

#[test]
fn both_heightmaps_give_back_the_heights_and_masks_cover_their_names() {
    let map = with_export(
        sample(Shape::Square),
        json!({"heightmap": {"masks": ["land"], "range": [-20, 80]}}),
    );
    let (png, raw) = (
        written(&map, &HEIGHTS, heightmap::write_png).unwrap(),
        written(&map, &HEIGHTS, heightmap::write_raw).unwrap(),
    );
    let beside = |name: &str| &raw.beside.iter().find(|(file, _)| file == name).unwrap().1;
    let notes: Json = serde_json::from_slice(beside("out.x.json")).unwrap();
    assert_eq!((&notes["range"], raw.beside.len()), (&json!([-20.0, 80.0]), 4));
    let image = Image::decode(&png.bytes).unwrap();
    let grass = Image::decode(beside(notes["masks"]["land"]["grass"].as_str().unwrap())).unwrap();
    for (cell, &sample) in (0..).zip(raw.bytes.as_chunks().0) {
        let (share, x, y) = (f32::from(u16::from_le_bytes(sample)) / 65535.0, cell % 3, cell / 3);
        assert_eq!(share, image.grey(x, y));
        assert!((share * 100.0 - 20.0 - (cell as f32 * 10.0 - 10.0)).abs() < 0.001);
        assert_eq!(grass.grey(x, y) == 1.0, [0, 4, 5].contains(&cell));
    }
    assert_eq!(raw.bytes.len(), 12);
}

#[test]
fn heights_outside_the_stated_range_are_refused() {
    let map = with_export(sample(Shape::Square), json!({"heightmap": {"range": [0, 80]}}));
    let error = written(&map, &HEIGHTS, heightmap::write_raw).unwrap_err();
    assert_eq!(error.message, "the layer `height` runs from -10 to 40, outside 0 to 80");
}
