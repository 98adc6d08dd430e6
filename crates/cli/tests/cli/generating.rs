use serde_json::json;

use crate::user::{Ended, SMALL, User, pixels};

#[test]
fn the_extension_picks_the_format_and_a_dash_is_standard_output() {
    let user = User::new();
    let ended = user.ok(&format!("generate {SMALL} --seed 7 -o a.PNG -o a.json -o a.svg -o -"));
    assert!(user.read("a.svg").starts_with(b"<svg"));
    let drawn = mapwright::Map::open(user.path("a.json")).unwrap().picture(&Default::default());
    assert!(pixels(&user.read("a.PNG")) == pixels(&drawn.unwrap().png));
    assert_eq!(ended.out.as_bytes(), user.read("a.json"));
    let space = &ended.json()["space"];
    assert_eq!(
        json!([space["width"], space["height"], space["origin"], space["scale"]]),
        json!([32, 16, [-64, -32], 4])
    );
    user.ok(&format!("generate {SMALL} --seed 7 -o picture --format png"));
    assert_eq!(user.read("picture"), user.read("a.PNG"));
    assert_eq!(user.files(), ["a.PNG", "a.json", "a.svg", "picture"]);
}

#[test]
fn a_drawn_seed_is_printed_and_makes_the_same_map_again() {
    let user = User::new();
    let first = user.ok(&format!("generate {SMALL} -o -"));
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(user.ok(&format!("generate {SMALL} --seed {seed} --threads 1 -o -")).out, first.out);
}

#[test]
fn the_flag_wins_over_the_recipes_seed() {
    let user = User::new();
    let seed = |flags| {
        user.ok(&format!("generate {SMALL} --set seed=home {flags} -o -")).json()["seed"].clone()
    };
    assert_eq!(seed(""), "home");
    assert_eq!(seed("--seed -12"), "-12");
    assert_eq!(seed("--seed 18446744073709551615"), "18446744073709551615");
}

#[test]
fn the_recipe_in_a_map_makes_that_map() {
    let user = User::new();
    let map = user.ok(&format!("generate {SMALL} --seed north -o -")).json();
    user.write("again.json", map["recipe"].to_string());
    let again = user.ok(&format!("generate {} -o -", SMALL.replace("overworld", "again.json")));
    assert_eq!(again.json(), map);
}

#[test]
fn without_an_output_there_is_a_report_and_in_colour_a_preview() {
    let user = User::new();
    let arguments = format!("generate {SMALL} --seed 7");
    let plain = user.ok(&arguments).out;
    assert!(plain.starts_with("world map, seed 7, digest ") && plain.contains("held"), "{plain}");
    let coloured = Ended::of(user.command(&arguments).env("CLICOLOR_FORCE", "1")).out;
    assert!(coloured.starts_with("\x1b[38;2;") && coloured.ends_with(&plain));
}

#[test]
fn convert_draws_the_same_picture_and_keeps_unknown_fields() {
    let user = User::new();
    user.ok(&format!("generate {SMALL} --seed 7 -o a.json -o a.png"));
    let mut map = user.json("a.json");
    map["mine"] = json!({"author": "me"});
    user.write("a.json", format!("\u{feff}{map:#}"));
    user.ok("convert a.json -o b.png -o b.json");
    assert_eq!((user.read("b.png"), user.json("b.json")), (user.read("a.png"), map));
}

#[test]
fn a_layer_can_be_drawn_alone_in_a_window() {
    let user = User::new();
    user.ok(&format!(
        "generate {SMALL} --seed 7 --layer ground --window 2,1,10,5 --pixels 3 -o a.png"
    ));
    assert_eq!(user.read("a.png")[16..24], [0, 0, 0, 30, 0, 0, 0, 15]);
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link_and_the_files_permissions() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let user = User::new();
    user.write("real.json", "old");
    fs::set_permissions(user.path("real.json"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.json", user.path("link.json")).unwrap();
    user.ok(&format!("generate {SMALL} --seed 7 -o link.json"));
    assert!(user.path("link.json").is_symlink());
    assert_eq!(user.json("real.json")["seed"], "7");
    assert_eq!(fs::metadata(user.path("real.json")).unwrap().permissions().mode() & 0o777, 0o640);
}
