//! What the `export` table refuses.

use mapwright_formats::Settings;
use mapwright_map::Shape;
use serde_json::json;

use crate::{sample, with_export};

#[test]
fn each_wrong_setting_is_named() {
    let cases = [
        (json!({"tile": {}}), "unknown key `tile`"),
        (json!({"tiles": {"layers": []}}), "export.tiles.layers: no layer"),
        (json!({"mesh": {"height": -1}}), "export.mesh.height"),
        (json!({"heightmap": {"range": [3, 3]}}), "the range is empty"),
        (json!({"text": {"characters": {"land": {"grass": "ab"}}}}), "not one visible character"),
        (json!({"minecraft": {"blocks": {"*_*": "stone"}}}), "picks no block"),
        (json!({"minecraft": {"data_version": 3}}), "out of range"),
        (json!({"luanti": {"nodes": {"stone": "a\"b"}}}), "not a name that the game accepts"),
        (json!({"luanti": {"game": "a\nbackend = x"}}), "not a name that the game accepts"),
        (json!({"luanti": {"glow": {"lava": 15}}}), "export.luanti.glow.lava"),
    ];
    for (table, fault) in cases {
        let error = Settings::of_map(&with_export(sample(Shape::Square), table)).unwrap_err();
        assert!(error.message.contains(fault), "{error}");
    }
}
