//! Options that a recipe offers to players.

use mapwright::{
    Area, Error, Loader, Map, OptionValue, Options, Recipe, check, generate, generate_with,
};
use serde_json::{Value, json};

const TABLE: &str = r#"kind = "world"
base = { solid = "options.rock", air = "air" }
blocks = { air = { class = "air" }, chalk = {}, slate = {} }
parameters.density = """
options.height * options.my:scale + (if options.raised then 5 else 0)
+ (if options.rock.slate then 100 else 0) + 0.5 - y"""

[player_options]
height = { type = "integer", min = 1, max = 50, default = 10, order = -1, label = "Table height", description = "How high." }
"my:scale" = { type = "number", min = 0.5, max = 2, default = 1 }
raised = { type = "boolean", default = false }
rock = { type = "choice", choices_from = "blocks", without = { class = ["air"] }, default = "chalk" }
"#;

fn load(text: &str, sets: &[&str]) -> Result<Recipe, Error> {
    sets.iter().copied().fold(Loader::default(), Loader::set).load_text("table.toml", text)
}

/// The height and the block of a table.
fn table(text: &str, sets: &[&str]) -> (f64, String) {
    let options = Options::new().area(Area::new(0, 0, 4, 4));
    let map = generate_with(&load(text, sets).unwrap(), 1, &options).unwrap();
    assert!(check(&Map::from_json(&map.to_json()).unwrap()).unwrap().passed());
    let block = map.layer("top").unwrap().entry(0).unwrap().name.to_owned();
    (map.report().metric("mean_ground").unwrap(), block)
}

#[test]
fn each_type_of_option_reaches_expressions_and_keys() {
    assert_eq!(table(TABLE, &[]), (10.0, "chalk".into()));
    assert_eq!(table(TABLE, &["height=20"]).0, 20.0);
    assert_eq!(table(TABLE, &["options.height=20", "my:scale=1.5", "raised=true"]).0, 35.0);
    assert_eq!(table(TABLE, &["rock=slate"]), (110.0, "slate".into()));
    assert_eq!(table(&format!("{TABLE}[options]\nheight = 7"), &[]).0, 7.0);
}

#[test]
fn a_key_that_is_stated_later_no_longer_follows_its_option() {
    assert_eq!(table(TABLE, &["base.solid=slate"]), (10.0, "slate".into()));
}

#[test]
fn a_resolved_recipe_keeps_its_options_and_they_can_be_set_again() {
    let recipe = load(TABLE, &["height=20", "rock=slate"]).unwrap();
    let resolved = recipe.to_json();
    let again = Recipe::parse(&resolved).unwrap();
    assert_eq!(again.to_json(), resolved);
    assert_eq!(again.player_options(), recipe.player_options());

    let set = |sets| Loader::default().set(sets).load_text("a.json", &resolved).unwrap().to_json();
    assert_eq!(set("rock=chalk"), load(TABLE, &["height=20"]).unwrap().to_json());
    let edited: Value = serde_json::from_str(&set("base.solid=chalk")).unwrap();
    assert_eq!(edited["base"]["solid"], "chalk");
    assert_eq!(edited["options"]["rock"], "slate");
}

#[test]
fn a_form_gets_all_that_it_shows() {
    let recipe = load(TABLE, &["height=20"]).unwrap();
    let rows = recipe.player_options().iter().map(|option| option.to_json());
    let rows: Vec<Value> = rows.map(|row| serde_json::from_str(&row).unwrap()).collect();
    let height = json!({
        "id": "height", "key": "options.height", "label": "Table height", "description": "How high.",
        "type": "integer", "min": 1, "max": 50, "required": false, "default": 10, "value": 20,
    });
    assert_eq!(rows[0], height);
    assert_eq!([&rows[1]["key"], &rows[1]["label"]], [r#"options."my:scale""#, "Scale"]);
    let choices = json!([{"id": "chalk", "label": "Chalk"}, {"id": "slate", "label": "Slate"}]);
    assert_eq!(rows[3]["choices"], choices);
    for option in recipe.player_options() {
        let same = load(TABLE, &["height=20", &format!("{}={}", option.key(), option.value())]);
        assert_eq!(same.unwrap().to_json(), recipe.to_json());
    }
}

#[test]
fn a_required_option_must_be_set_unless_defaults_are_accepted() {
    let text = TABLE.replace("default = \"chalk\"", "default = \"chalk\", required = true");
    let error = load(&text, &[]).unwrap_err();
    assert_eq!(error.message(), "the option `rock` must be set");
    assert!(error.help().unwrap().contains("one of chalk, slate"), "{error}");
    assert_eq!(table(&text, &["rock=slate"]).1, "slate");

    let shown = Loader::default().accept_defaults().load_text("a.toml", &text).unwrap();
    let option = &shown.player_options()[3];
    assert!(option.is_required() && option.value() == &OptionValue::Text("chalk".into()));
}

#[test]
fn a_wrong_value_is_refused_where_it_is_written() {
    for (set, message, help) in [
        ("height=51", "the option `height` cannot be 51", "from 1 to 50"),
        ("height=1.5", "expected a whole number from 1 to 50, found the number 1.5", "write"),
        ("my:scale=0.1", "the option `my:scale` cannot be 0.1", "from 0.5 to 2"),
        ("raised=1", "expected true or false, found the number 1", "write"),
        ("rock=slat", "the option `rock` has no choice `slat`", "`slate`?"),
        ("rock=air", "the option `rock` has no choice `air`", "`chalk`, `slate`"),
        ("options.hight=3", "unknown option `hight`", "`height`?"),
        ("options=3", "expected a table of values by option, found the number 3", "write"),
    ] {
        let error = load(TABLE, &[set]).unwrap_err();
        assert_eq!((error.message(), &*error.location().unwrap().file), (message, "--set"));
        assert!(error.help().unwrap().contains(help), "{error}");
    }
    let at = load(&format!("{TABLE}[options]\nheight = 0"), &[]).unwrap_err().location().unwrap();
    assert_eq!((at.file.as_str(), at.line, at.column), ("table.toml", 14, 10));
}

#[test]
fn a_wrong_declaration_is_refused_at_its_line() {
    for (line, message) in [
        ("a = { type = 'integer', default = 1 }", "needs a range"),
        ("a = { type = 'integer', min = 0.5, max = 2, default = 1 }", "not a whole number"),
        ("a = { type = 'number', min = 3, max = 2, default = 1 }", "the range ends under 3"),
        ("a = { type = 'number', min = 2, max = 3, default = 1 }", "cannot be 1"),
        ("a = { type = 'boolean', min = 2, default = true }", "has `min`"),
        ("a = { type = 'boolean' }", "`default` is missing"),
        ("a = { type = 'choice', default = 'b' }", "nothing to choose from"),
        ("a = { type = 'choice', choices_from = 'ores', default = 'b' }", "no table `ores`"),
        ("a = { type = 'color', default = 'b' }", "color"),
        ("'a.b' = { type = 'boolean', default = true }", "cannot be an option's id"),
    ] {
        let error = load(&format!("{TABLE}{line}"), &[]).unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert_eq!(error.location().unwrap().line, 13, "{error}");
    }
}

#[test]
fn other_kinds_of_map_have_options_too() {
    let text = "extends = 'continents'\nplayers = 'options.rivals'
                player_options.rivals = { type = 'integer', min = 2, max = 8, default = 4 }";
    let map = generate(&load(text, &["rivals=3"]).unwrap(), 1).unwrap();
    assert_eq!(map.markers().filter(|marker| marker.kind == "start").count(), 3);
}

#[test]
fn a_choice_sets_many_keys_unless_they_are_stated_nearer_to_the_player() {
    let lobby = "extends = 'continents'
        [player_options.size]
        type = 'choice'
        default = 'duel'
        choices.duel.sets = { width = 44, height = 26, players = 2, land.continents = 2 }
        choices.huge.sets = { width = 106, height = 66, players = 12, land.continents = 5 }";
    let keys = |text: &str, sets: &[&str]| {
        let loader = sets.iter().fold(mapwright::Loader::default(), |loader, &it| loader.set(it));
        let resolved = loader.load_text("lobby", text).unwrap().to_json();
        assert_eq!(mapwright::Recipe::parse(&resolved).unwrap().to_json(), resolved);
        let json: serde_json::Value = serde_json::from_str(&resolved).unwrap();
        assert_eq!(json["land"]["share"], 0.36);
        (
            ["/width", "/players", "/land/continents"]
                .map(|it| json.pointer(it).unwrap().as_u64().unwrap()),
            resolved,
        )
    };
    let (duel, stored) = keys(lobby, &[]);
    assert_eq!(duel, [44, 2, 2]);
    assert_eq!(keys(lobby, &["players=9", "size=huge"]).0, [106, 9, 5]);
    assert_eq!(keys(&format!("players = 3\n{lobby}"), &[]).0, [44, 3, 2]);
    assert_eq!(keys(&format!("players = 3\n{lobby}"), &["size=huge"]).0, [106, 12, 5]);
    assert_eq!(keys(&stored, &["size=huge"]).0, [106, 12, 5]);
    let error =
        mapwright::Recipe::parse(&lobby.replace("width = 44", "packs = ['more']")).unwrap_err();
    assert!(error.to_string().contains("a choice cannot set `packs`"), "{error}");
}
