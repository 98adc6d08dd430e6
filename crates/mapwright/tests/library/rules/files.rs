//! MapLab files as people type them, and the same recipes in TOML.

use mapwright::{Loader, MemoryFiles, Recipe, generate};
use serde_json::json;

use super::{Made, load, make};

const PLAIN: &str = "MapType: SqrMap
Dimensions: 20x10
ProcStart: [0;0]
ProcEnd: untildone
ProcDirection: spiral
FirstState: 1
Let: roll = random
States: grass = 0 #88aa55; rock = 1
ProcAlgorithm: if(roll<=0.5?rock:grass)
Symmetry: reflect([270;90],90)
Smooth: 1
Replace: replace(1,if(area<3?0:1));replace(0,if(area<3?1:0))
ProcSet: {0;1}
Connect: 0
Players: 2
";

#[test]
fn toml_says_the_same_things() {
    let toml = r##"
        kind = "rules"
        width = 20
        height = 10
        walk = { start = "[0, 0]", direction = "spiral" }
        first_state = 1
        values.roll = "random"
        states = { grass = { value = 0, color = "#88aa55" }, rock.value = 1 }
        algorithm = "if roll <= 0.5 then rock else grass"
        symmetry = "reflect([270, 90], 90)"
        smooth = [{ passes = 1 }]
        replace = [{ state = 1, with = "if(area<3?0:1)" }, { state = "grass", with = "area < 3" }]
        legal = [0, "rock"]
        connect = 0
        players = 2
    "##;
    assert_eq!(
        generate(&Recipe::parse(toml).unwrap(), 5).unwrap().digest(),
        make(PLAIN, 5).map.digest()
    );
}

#[test]
fn other_ways_to_type_a_file_give_the_same_map() {
    let variants = [
        PLAIN.replace("20x10", "20 X 10"),
        PLAIN.replace("20x10", "20×10"),
        PLAIN.replace(": ", "\t:\t").replace('\n', "\t\n\t"),
        PLAIN.replace(": ", ":\u{a0}").replace("<=", " < = "),
        PLAIN.replace('\n', "; // a remark: (with brackets\n\n"),
        PLAIN
            .replace("[0;0]", "[ 0 , 0 ]")
            .replace("{0;1}", "{0,1}")
            .replace("[270;90]", "[270,90]"),
        PLAIN.replace("untildone", "Until Done").replace("ProcStart", "proc_start"),
        PLAIN.replace("?rock", "\n  ?rock\n  ").replace(";replace", ";\n  replace"),
        format!("\u{feff}// A title\r\n{}", PLAIN.replace('\n', "\r\n")),
        PLAIN.to_uppercase().replace("GRASS", "grass").replace("ROCK", "rock"),
        Vec::from_iter(PLAIN.lines().rev()).join("\n"),
    ];
    for text in variants {
        assert_eq!(make(&text, 5).map.digest(), make(PLAIN, 5).map.digest(), "{text}");
    }
}

#[test]
fn a_file_is_known_by_its_first_line_and_can_be_extended() {
    let files =
        MemoryFiles::new().with("A.TXT", PLAIN).with("b", PLAIN).with("c.toml", "extends = 'b'");
    for name in ["A.TXT", "b", "c.toml"] {
        let recipe = Loader::new(files.clone()).set("height=12").load(name).unwrap();
        assert_eq!(Made::new(generate(&recipe, 1).unwrap()).states.len(), 240);
    }
}

#[test]
fn the_last_of_two_lines_counts_with_a_warning() {
    let text = "Dimensions: 9x9\nDimensions: 4x2";
    assert_eq!(make(text, 1).states.len(), 8);
    assert!(
        load(text).unwrap().warnings()[0]
            .starts_with("settings.txt:1:1: `Dimensions` is set again")
    );
}

#[test]
fn none_turns_a_setting_off() {
    let off = "MapType: SqrMap\nSymmetry: none\nReplace: none\nConnect: None\nProcSet: none;";
    assert_eq!(make(off, 1).states, make("MapType: SqrMap", 1).states);
}

#[test]
fn the_resolved_recipe_of_a_maplab_file_makes_the_same_map() {
    let map = make("ProcAlgorithm: round(random*4)\nProcSet: {0;3}\nConnect: 0", 1).map;
    assert_eq!(generate(&map.recipe().unwrap(), 1).unwrap().digest(), map.digest());
}

#[test]
fn names_colours_and_data_reach_the_map() {
    let made = make("kind = 'rules'\nstates.mud = { value = 1, color = '#642', data.cost = 3 }", 1);
    let entry = json!({"name": "mud", "value": 1.0, "color": "#664422", "data": {"cost": 3}});
    assert_eq!(made.document["layers"]["state"]["states"], json!([entry]));
    assert_eq!(made.map.report().metric("share.mud"), Some(made.share(1.0)));
}
