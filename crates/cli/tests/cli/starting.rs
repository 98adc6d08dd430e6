use crate::user::{SMALL, User};

#[test]
fn presets_are_listed_with_their_kind() {
    let listed = User::new().ok("presets").out;
    assert!(
        listed.lines().any(|line| line.split_whitespace().take(2).eq(["overworld", "world"])),
        "{listed}"
    );
}

#[test]
fn a_new_recipe_makes_its_presets_map_and_is_never_overwritten() {
    let user = User::new();
    let map = |recipe| {
        user.ok(&format!("generate {} --seed 3 -o -", SMALL.replace("overworld", recipe))).out
    };
    user.ok("new overworld");
    user.ok("new overworld resolved.json");
    assert!(user.read("overworld.toml").starts_with(b"# "));
    assert!(map("overworld.toml") == map("overworld") && map("resolved.json") == map("overworld"));

    user.write("overworld.toml", "precious");
    assert!(user.refused("new overworld").contains("exists already"));
    assert_eq!(user.read("overworld.toml"), b"precious");
}

#[test]
fn the_schema_describes_every_key_of_every_preset() {
    let user = User::new();
    for line in user.ok("presets").out.lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        let choice = if words[0] == "single-biome" { "--set biome=random" } else { "" };
        user.ok(&format!("new {0} {0}.json {choice}", words[0]));
        let schema = user.ok(&format!("schema {}", words[1])).json();
        for key in user.json(&format!("{}.json", words[0])).as_object().unwrap().keys() {
            assert!(schema["properties"][key]["description"].is_string(), "{}: {key}", words[0]);
        }
    }
}

#[test]
fn the_schema_lets_an_option_stand_for_a_number() {
    let schema = User::new().ok("schema hex").json();
    let players = schema["properties"]["players"].to_string();
    assert!(players.contains("integer") && players.contains("PlayerOption"), "{players}");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            User::new().ok(&format!("completions {shell}")).out.contains("generate"),
            "{shell}"
        );
    }
}

#[test]
fn a_recipes_options_are_listed_with_their_values() {
    let user = User::new();
    let option = "{ type = 'integer', min = 2, max = 8, default = 4, required = true }";
    let text = format!(
        "extends = 'continents'\nplayers = 'options.rivals'\nplayer_options.rivals = {option}"
    );
    user.write("game.toml", text);
    let listed = user.ok("options game.toml").out;
    assert!(listed.starts_with("rivals=4\n") && listed.contains("from 2 to 8"), "{listed}");
    assert_eq!(user.ok("options game.toml --set rivals=6 --json").json()[0]["value"], 6);
    assert!(user.refused("generate game.toml").contains("--set rivals=4"));
    assert!(user.ok("options spire").err.contains("no options"));
}
