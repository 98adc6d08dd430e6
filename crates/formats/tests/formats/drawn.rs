//! Measuring maps from Freeciv and Tiled.

use std::io;

use mapwright_formats::drawn::tiled;
use mapwright_formats::freeciv;
use mapwright_map::{MapError, Report};
use serde_json::{Value as Json, json};

fn column(report: &Report, name: &str) -> Json {
    let table = &report.tables[0];
    let index = table.columns.iter().position(|column| column == name).unwrap();
    table.rows.iter().map(|row| row[index].clone()).collect()
}

/// 16 x 16 tiles of grassland, with wheat on a river at the first of two starts.
fn scenario(topology: &str) -> String {
    let mut text = format!(
        "; a comment\n[scenario]\nname=_(\"a \\\"quoted\\\"\n[name]\")\ncode=$ x = \"1\n$\n\
         [savefile]\nextras_vector=\"Road\",\n  \"River\",\"Wheat\"\n\
         [settings]\nset={{\"name\",\"value\"\n\"topology\",\"{topology}\"\n}}\n[map]\n\
         startpos={{\"x\",\"y\",\"exclude\",\"nations\"\n8,8,FALSE,\"Inca#Maya\"\n0,8,FALSE,\"\"\n}}\n"
    );
    for y in 0..16 {
        let extras = if y == 8 { "0000000070000000" } else { "0000000000000000" };
        text += &format!("t{y:04}=\"{}\"\ne00_{y:04}=\"{extras}\"\n", "g".repeat(16));
    }
    text
}

fn of_freeciv(text: &str) -> Result<Report, MapError> {
    freeciv::read(text.as_bytes())?.report()
}

#[test]
fn each_freeciv_topology_has_its_own_neighbours() {
    let cases = [
        ("WRAPX", 49.0, 8.0),
        ("WRAPX|ISO", 49.0, 8.0),
        ("WRAPX|HEX", 37.0, 8.0),
        ("WRAPX|ISO|HEX", 37.0, 16.0),
    ];
    for (topology, tiles, apart) in cases {
        let report = of_freeciv(&scenario(topology)).unwrap();
        assert_eq!(column(&report, "start"), json!([2.0 * tiles + 3.0, 2.0 * tiles]), "{topology}");
        assert_eq!(column(&report, "rival"), json!([apart, apart]), "{topology}");
    }
    let report = of_freeciv(&scenario("")).unwrap();
    assert_eq!(
        (column(&report, "food"), column(&report, "player")),
        (json!([100.0, 56.0]), json!(["Inca", 1]))
    );
}

#[test]
fn a_damaged_scenario_is_refused_at_its_line_and_never_panics() {
    let text = scenario("HEX");
    let cases = [
        ("t0001=\"g", "t0001=\"", "line 21: the row has 15 tiles"),
        ("t0001=\"g", "t0001=\"?", "line 21: '?' is no terrain"),
        ("e00_0003", "other", "`map.e00_0003` is missing"),
        ("8,8,F", "8,16,F", "the start at 8,16 is not on the map"),
        ("startpos=", "other=", "the map has 0 starts"),
        ("t0000", "other", "holds no map"),
    ];
    for (old, new, fault) in cases {
        let error = of_freeciv(&text.replace(old, new)).unwrap_err();
        assert!(error.message.contains(fault), "{error}");
    }
    assert!((0..text.len() - 1).all(|end| of_freeciv(&text[..end]).is_err() || end > 300));
}

/// One row: two meadows, a wall, three meadows. The second layer has a flipped apple at the end.
const TMX: &str = r#"<?xml version="1.0"?>
<map orientation="orthogonal" width="6" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="set.tsx"/>
 <layer name="ground"><data encoding="csv">1,1,2,1,1,1</data></layer>
 <group>
  <layer name="things"><data><tile/><tile/><tile/><tile/><tile/><tile gid="2147483649"/></data></layer>
  <objectgroup>
   <object name="East" class="start" gid="1" x="40" y="8" width="8" height="8"/>
   <object name="Start" x="1" y="1"><properties><property name="player" value="0"/></properties></object>
   <object name="start" type="sign" x="9" y="1"/>
  </objectgroup>
 </group>
</map>"#;

const TSX: &str = r#"<tileset>
 <tile id="0"><properties><property name="food" type="int" value="2"/></properties></tile>
 <tile id="1"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
</tileset>"#;

fn of_tiled(text: &str) -> Result<Report, MapError> {
    let beside = |path: &str| {
        if path == "set.tsx" { Ok(TSX.into()) } else { Err(io::ErrorKind::NotFound.into()) }
    };
    tiled::read(&mapwright_formats::drawn::TiledMap::read(text.as_bytes(), beside)?)?.report()
}

#[test]
fn a_tiled_map_adds_up_its_layers_and_a_wall_ends_a_territory() {
    let report = of_tiled(TMX).unwrap();
    assert_eq!(column(&report, "player"), json!([0, "East"]));
    assert_eq!(
        (column(&report, "start"), column(&report, "territory")),
        (json!([6.0, 8.0]), json!([4.0, 8.0]))
    );
    assert_eq!(report.metrics["start_spread"], 2.0 / 7.0);
}

#[test]
fn staggered_columns_of_hexagons_place_a_start_by_its_pixels() {
    let map = json!({
        "orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "even", "hexsidelength": 16,
        "width": 9, "height": 9, "tilewidth": 32, "tileheight": 28,
        "layers": [{"data": vec![1; 81]}, {"objects": [{"type": "start", "x": 112, "y": 150}]}],
    });
    let report = of_tiled(&map.to_string()).unwrap();
    assert_eq!((column(&report, "at"), column(&report, "land")), (json!(["4,4"]), json!([37.0])));
}

#[test]
fn a_tiled_map_that_cannot_be_measured_says_why() {
    let nested = "<group>".repeat(9999);
    let cases = [
        ("set.tsx", "lost.tsx", "the tileset `lost.tsx`"),
        ("1,1,2,", "1,2,", "in the layer \"ground\": it has 5 cells"),
        ("1,1,2,", "1,1,1,2,", "it has more cells than the map's 6"),
        ("<object name=\"East\"", "<object template=\"lost.tx\"", "the template `lost.tx`"),
        ("width=\"6\"", "width=\"99999999999\"", "it may have from 1 to"),
        ("x=\"40\"", "x=\"400\"", "is not on the map"),
        ("</map>", "", "bad XML"),
        ("<group>", nested.as_str(), "more than 64 deep"),
    ];
    for (old, new, fault) in cases {
        let error = of_tiled(&TMX.replace(old, new)).unwrap_err();
        assert!(error.message.contains(fault), "{error}");
    }
}
