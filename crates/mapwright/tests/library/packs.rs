//! Folders that add to a world's definitions, or override them.

use mapwright::{Area, Error, Loader, MemoryFiles, Options, Recipe, generate_with};

const BASE: &str = "kind = 'world'
base = { solid = 'stone', air = 'air' }
blocks = { air = { class = 'air' }, stone = {} }
parameters.density = '20.5 - y'
";

fn cover(block: &str) -> String {
    format!(
        "[processors.'frost:cover']\ntype = 'surface'\nrules.all.layers = [{{ block = '{block}' }}]"
    )
}

fn loader() -> Loader {
    let option = "player_options.'ash:rise' = { type = 'integer', min = 0, max = 9, default = 2 }
                  parameters.density = '20.5 + options.ash:rise - y'";
    let files = MemoryFiles::new()
        .with("base.toml", BASE)
        .with("frost/blocks.toml", "blocks.'frost:crust' = { color = '#ffffff' }")
        .with("frost/land/cover.toml", cover("frost:crust"))
        .with("ash/blocks.json", r#"{"blocks": {"ash:crust": {}}}"#)
        .with("ash/cover.toml", cover("ash:crust"))
        .with("ash/options.toml", option)
        .with("broken/a.toml", "\nblocks.'broken:thing' = { color = 1 }");
    Loader::new(files)
}

fn with_packs(loader: &Loader, packs: &str) -> Result<Recipe, Error> {
    loader.load_text("world.toml", &format!("extends = 'base.toml'\npacks = {packs}"))
}

fn surface(recipe: &Recipe) -> (String, f64) {
    let map = generate_with(recipe, 1, &Options::new().area(Area::new(0, 0, 4, 4))).unwrap();
    let top = map.layer("top").unwrap().entry(0).unwrap().name.to_owned();
    (top, map.report().metric("mean_ground").unwrap())
}

#[test]
fn packs_add_by_id_and_the_later_one_overrides() {
    let top = |packs| surface(&with_packs(&loader(), packs).unwrap()).0;
    assert_eq!(top("[]"), "stone");
    assert_eq!(top("['frost']"), "frost:crust");
    assert_eq!(top("['frost', 'ash']"), "ash:crust");
    assert_eq!(top("['ash', 'frost']"), "frost:crust");
    let both = with_packs(&loader(), "['ash', 'frost']").unwrap().to_json();
    assert!(both.contains("\"ash:crust\": {") && both.contains("\"frost:crust\": {"));
}

#[test]
fn a_pack_brings_its_options_even_when_an_override_adds_it() {
    assert_eq!(surface(&with_packs(&loader(), "['ash']").unwrap()).1, 22.0);
    let recipe = loader().set("ash:rise=9").set("packs=['ash']").load("base.toml").unwrap();
    assert_eq!(surface(&Recipe::parse(&recipe.to_json()).unwrap()).1, 29.0);
}

#[test]
fn a_fault_names_the_pack_the_file_and_the_line() {
    let at = with_packs(&loader(), "['frost', 'broken']").unwrap_err().location().unwrap();
    assert_eq!((at.file.as_str(), at.line), ("broken/a.toml", 2));
}
