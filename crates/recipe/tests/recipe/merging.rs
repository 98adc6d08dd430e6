use serde_json::json;

use super::*;

#[test]
fn tables_merge_and_lists_replace() {
    let recipe = over_preset("rows = [9]\nplants.rose.height = 4").unwrap();
    assert_eq!((&recipe["rows"], &recipe["width"]), (&json!([9]), &json!(10)));
    assert_eq!(recipe["plants"]["rose"]["height"], 4);
    assert_eq!(recipe["plants"]["rose"]["color"], "#ff0000");
}

#[test]
fn the_order_is_extends_then_packs_then_the_file_then_set() {
    let files: [(&str, &[u8]); 4] = [
        ("a.toml", b"extends = 'garden'\npacks = ['mod']\nslope = 3\nname = 'file'"),
        ("mod/2.json", br#"{"width": 22, "slope": 2}"#),
        ("mod/1.toml", b"width = 21\nrows = [7]"),
        ("mod/README.md", b"not a recipe"),
    ];
    let recipe = resolve(&files, &["name=set"]).unwrap();
    let got = json!([recipe["rows"], recipe["width"], recipe["slope"], recipe["name"]]);
    assert_eq!(got, json!([[7], 22, 3.0, "set"]));
}

#[test]
fn a_users_folder_shadows_a_built_in_pack() {
    let files: [(&str, &[u8]); 2] =
        [("a.toml", b"kind = 'garden'\npacks = 'herbs'"), ("herbs/a.toml", b"plants.sage = {}")];
    let plants = &resolve(&files, &[]).unwrap()["plants"];
    assert_eq!(Vec::from_iter(plants.as_object().unwrap().keys()), ["sage"]);
}

#[test]
fn a_changed_type_replaces_its_table_except_in_data() {
    let recipe =
        over_preset("watering = { type = 'hose', length = 5 }\nplants.rose.data.type = 'shrub'")
            .unwrap();
    assert_eq!(recipe["watering"], json!({"type": "hose", "length": 5}));
    assert_eq!(recipe["plants"]["rose"]["data"], json!({"type": "shrub", "price": 5}));
    assert_eq!(
        over_preset("watering.days = 9").unwrap()["watering"],
        json!({"type": "rain", "days": 9})
    );
}

#[test]
fn remove_deletes_from_beneath_so_a_file_can_start_a_thing_anew() {
    let recipe =
        over_preset("remove = ['plants.mint', 'plants.rose']\nplants.rose.height = 7").unwrap();
    assert_eq!(recipe["plants"], json!({"rose": {"color": "#000000", "height": 7, "data": {}}}));
}

#[test]
fn set_takes_toml_values_bare_text_and_quoted_keys() {
    let sets = [
        "rows=[4, 5]",
        "name = 007",
        r#"plants."a.b=c".color=#123"#,
        "remove=plants.rose",
        "seed=0x10",
    ];
    let recipe = resolve(&[], &sets).unwrap();
    assert_eq!(
        json!([recipe["rows"], recipe["name"], recipe["seed"]]),
        json!([[4, 5], "007", "0x10"])
    );
    assert_eq!(recipe["plants"]["a.b=c"]["color"], "#112233");
    assert!(recipe["plants"].get("rose").is_none());
}

#[test]
fn a_resolved_recipe_has_every_default_and_resolves_to_itself() {
    let recipe = over_preset("seed = 18446744073709551615\nslope = 0.1\nseeds.beds = -4").unwrap();
    assert_eq!(json!([recipe["version"], recipe["revision"], recipe["name"]]), json!([1, 1, ""]));
    assert_eq!(
        json!([recipe["seed"], recipe["seeds"]]),
        json!(["18446744073709551615", {"beds": "-4"}])
    );
    assert!(recipe.get("extends").is_none() && recipe.get("packs").is_none());
    assert_eq!(resolve(&[("r.json", recipe.to_string().as_bytes())], &[]).unwrap(), recipe);
}
