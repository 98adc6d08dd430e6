//! An upgrade keeps what the player chose.

use serde_json::{Value, json};

use crate::saves::DUNES;
use crate::user::User;

/// The dunes with an option, and these further lines.
fn write_dunes(user: &User, declaration: &str, lines: &str) {
    let option = format!("player_options.level = {{ type = 'integer', {declaration} }}");
    let recipe = DUNES.replace("\"32 +", "\"options.level +");
    user.write("dunes.toml", format!("{recipe}\n{option}\n{lines}"));
}

const USUAL: &str = "min = 0, max = 60, default = 32";

fn recipe(user: &User) -> Value {
    user.ok("world recipe a.save").json()
}

#[test]
fn a_preset_keeps_the_options_that_the_save_was_made_with() {
    for (preset, set) in [("islands", "land_size=400"), ("single-biome", "biome=desert")] {
        let user = User::new();
        user.ok(&format!("world create {preset} a.save --seed 1 --set {set}"));
        let before = recipe(&user);
        let shown = user.ok(&format!("world upgrade a.save {preset} --apply")).out;
        assert!(shown.ends_with("the save has this recipe already\n"), "{shown}");

        let shown =
            user.ok(&format!("world upgrade a.save {preset} --set sea_level=50 --apply")).out;
        assert!(shown.contains(&format!("sea_level: {} -> 50", before["sea_level"])), "{shown}");
        assert_eq!(recipe(&user)["options"], before["options"]);
    }
}

#[test]
fn a_required_option_that_the_save_lacks_must_still_be_set() {
    let user = User::new();
    user.ok("world create overworld a.save --seed 1");
    assert!(user.refused("world upgrade a.save single-biome").contains("`biome` must be set"));
    let shown = user.ok("world upgrade a.save single-biome --set biome=desert").out;
    assert!(shown.contains("options.biome: (none) -> \"desert\""), "{shown}");
}

#[test]
fn the_players_choice_outlasts_the_designers_and_the_designers_own_follows_the_recipe() {
    let (new_default, stated) = ("min = 0, max = 60, default = 40", "options.level = 50");
    for (created_with, lines, declaration, next_lines, expected) in [
        ("--set level=20", "", new_default, "", 20),
        ("--set level=32", "", new_default, "", 32),
        ("--set level=20", "", USUAL, stated, 20),
        ("", "", new_default, "", 40),
        ("", "options.level = 10", USUAL, stated, 50),
        ("", "options.level = 10", USUAL, "", 10),
    ] {
        let user = User::new();
        write_dunes(&user, USUAL, lines);
        user.ok(&format!("world create dunes.toml a.save --seed 1 {created_with}"));
        write_dunes(&user, declaration, next_lines);
        for sea_level in 1..=2 {
            user.ok(&format!(
                "world upgrade a.save dunes.toml --set sea_level={sea_level} --apply"
            ));
            assert_eq!(recipe(&user)["options"]["level"], expected, "{created_with} {lines}");
        }
    }
}

#[test]
fn a_choice_changes_by_set_or_in_the_saves_own_recipe_and_both_values_are_shown() {
    let user = User::new();
    write_dunes(&user, USUAL, "");
    user.ok("world create dunes.toml a.save --seed 1 --set level=20");
    let changes =
        &user.ok("world upgrade a.save dunes.toml --set level=25 --json").json()["changes"];
    assert_eq!(changes[0], json!({"key": "options.level", "old": 20, "new": 25}));

    // A game ships its update resolved, with every option at its default.
    user.ok("world create dunes.toml shipped.save --seed 1 --set sea_level=3");
    user.write("update.json", user.ok("world recipe shipped.save").out);
    user.ok("world upgrade a.save update.json --apply");
    let mut edited = recipe(&user);
    assert_eq!([&edited["options"]["level"], &edited["sea_level"]], [20, 3]);

    edited["options"]["level"] = json!(21);
    user.write("next.json", edited.to_string());
    assert!(user.ok("world upgrade a.save next.json --apply").out.contains("level: 20 -> 21"));
}

#[test]
fn a_choice_that_the_new_recipe_forbids_is_not_dropped() {
    let user = User::new();
    write_dunes(&user, USUAL, "");
    user.ok("world create dunes.toml a.save --seed 1 --set level=20");
    write_dunes(&user, "min = 30, max = 60, default = 32", "");
    let said = user.refused("world upgrade a.save dunes.toml --apply");
    assert!(said.contains("`level` at 20") && said.contains("--set level=32"), "{said}");
}

#[test]
fn the_seed_is_said_to_stay() {
    let user = User::new();
    user.write("dunes.toml", DUNES);
    user.ok("world create dunes.toml a.save --seed 1");
    let shown =
        user.ok("world upgrade a.save dunes.toml --set seed=2 --set sea_level=3 --apply").out;
    assert!(shown.starts_with("seed stays \"1\"") && !shown.contains("  seed"), "{shown}");
    assert_eq!(recipe(&user).get("seed"), None);
}
