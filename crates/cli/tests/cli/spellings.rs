//! Files as people and their editors save them.

use serde_json::Value;

use crate::user::{Ended, User};

const RULES: &str = "Dimensions: 20x10\nStates: sea = 0; land = 1\nSeed: 7\n\
                     ProcAlgorithm: if(random<0.4?land:sea)\n";

fn encodings(text: &str) -> [Vec<u8>; 6] {
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.replace('\n', "\r").into(),
        text.replace("\n ", "\n\t").replace(" = ", "\t=\t").into(),
        notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        notepad.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        notepad.into(),
        text.trim_end().into(),
    ]
}

fn printed(user: &User, words: &[&str]) -> Value {
    let ended = Ended::of(user.command("").args(words).args(["-o", "-"]));
    assert_eq!(ended.status, 0, "{words:?}\n{}", ended.err);
    ended.json()
}

#[test]
fn each_kind_of_file_means_the_same_however_it_is_saved_and_named() {
    let user = User::new();
    let map = format!("{:#}\n", user.ok("generate arena --seed 1 -o -").json());
    let pool = "extends = 'caves'\nwidth = 64\nheight = 64\nseed = 1\n\
                [biomes.'пепел']\n  color = '#555'\n  label = '灰'\n";
    for (command, extension, text) in [
        ("generate", "toml", "extends = 'trail'\n  seed = 'север'\n"),
        ("generate", "json", "{\n  \"extends\": \"trail\",\n  \"seed\": \"7\"\n}\n"),
        ("generate", "txt", RULES),
        ("generate", "toml", pool),
        ("convert", "json", &map),
    ] {
        let names =
            [format!("a.{extension}"), format!("my maps/карта 1.{}", extension.to_uppercase())];
        user.write(&names[0], text);
        let clean = printed(&user, &[command, &names[0]]);
        for bytes in encodings(text) {
            user.write(&names[1], bytes);
            assert!(printed(&user, &[command, &names[1]]) == clean, "{text:.60}");
        }
    }
}

#[test]
fn a_rule_file_may_be_typed_in_many_ways() {
    let user = User::new();
    let cells = |text: &str| {
        user.write("map.txt", text);
        printed(&user, &["generate", "map.txt"])["layers"]["state"]["cells"].clone()
    };
    for (clean, typed) in [
        ("20x10", "20 X 10"),
        ("20x10", "20×10"),
        ("20x10", "20х10"),
        ("land", "суша"),
        ("land", "陆地"),
        ("Seed: 7", "Seed: “7” # lucky"),
    ] {
        assert_eq!(cells(&RULES.replace(clean, typed)), cells(RULES), "{typed}");
    }
}

#[test]
fn a_decimal_comma_is_named_wherever_it_stands() {
    let user = User::new();
    let toml = |line: &str| format!("kind = 'rules'\n{line}");
    for (name, text) in [
        ("a.toml", toml("first_state = 0,5")),
        ("a.toml", toml("legal = [0, 0,5, 1]")),
        ("a.toml", toml("states.a = { value = 0,5, data.b = [1, 2] }")),
        ("a.toml", "extends = 'superflat'\nparameters.a = 'min(x*0,5, 1)'".to_owned()),
        ("a.toml", "extends = 'superflat'\nparameters.a = 'x*0,5'".to_owned()),
        ("a.json", r#"{"kind": "rules", "first_state": 0,5}"#.to_owned()),
        ("a.json", r#"{"kind": "rules", "legal": [0, 0,5, 1]}"#.to_owned()),
        ("a.txt", "ProcAlgorithm: min(random;0,5)".to_owned()),
        ("a.txt", "ProcAlgorithm: min(random, 0,5)".to_owned()),
        ("a.txt", "ProcSet: {0, 0,5, 1}".to_owned()),
    ] {
        user.write(name, &text);
        assert!(user.refused(&format!("generate {name}")).contains("decimal point"), "{text}");
    }
    user.write("map.json", r#"{"format": "mapwright-map", "metrics": {"mean": 0,4}}"#);
    for arguments in [
        "check map.json",
        "generate arena --set states.a={value=0,5}",
        "search arena --seeds 0..1 --where mean<0,5",
    ] {
        assert!(user.refused(arguments).contains("decimal point"), "{arguments}");
    }
}

#[test]
fn other_slips_are_named() {
    let user = User::new();
    user.write("key.toml", "extends = 'caves'\n[biomes.пепел]");
    user.write("hex.txt", "MapType: HexMap\nNeighbours: 4");
    for (arguments, cause) in [
        ("generate key.toml", "around a key"),
        ("generate hex.txt", "only squares have 4 neighbors"),
        ("generate arena --set seed=“7”", "straight quotes"),
    ] {
        assert!(user.refused(arguments).contains(cause), "{arguments}");
    }
    user.ok("generate arena --seed 1 --set states.вода.value=5 -o map.json");
}
