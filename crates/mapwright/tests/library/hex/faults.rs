//! Recipes that are wrong, and recipes that ask too much.

use mapwright::ErrorKind;

use super::*;

#[test]
fn a_wrong_setting_is_named() {
    let cases = [
        ("width=23", "`width` is 23"),
        ("players=65", "`players` is 65"),
        ("land.share=0.95", "`land.share` is 0.95"),
        ("mirrored=true", "cannot be mirrored"),
        ("teams=[[0,1],[1,2]]", "player 1 is listed twice"),
        ("starts.biases.8=sea", "`8` is not a player"),
        ("starts.biases.0=dessert", "unknown bias `dessert`"),
        ("resources.iron.on.terrains=['lava']", "unknown terrain `lava`"),
        ("terrains.plains.yields.faith=1", "unknown yield `faith`"),
        ("terrains.pond.water=lake", "2 terrains have"),
        ("biomes.desert.terrains.coast=1", "`coast` is water"),
        ("richness.rich.score=[4,3]", "`richness.rich.score[1]` is 3"),
        ("strategies.lake.to=hills", "takes no `to`"),
        ("starts.pins.8=[5,5]", "`8` is not a player"),
        ("starts.pins.0=[5,51]", "`starts.pins.0[1]` is 51"),
        ("starts.pins={0=[1,9],1=[78,9]}", "3 tiles apart"),
        ("land.layout=sketch", "there is no picture"),
        ("land.drawn={rows=['ab','a'],legend={a=['land'],b=['sea']}}", "this row has 1 characters"),
        ("land.drawn={rows=['ax'],legend={a=['land']}}", "'x' stands for nothing"),
        ("land.drawn={rows=['a'],legend={a=['dessert']}}", "unknown terrain, shape or feature"),
        ("yields.water.score=1", "already names a layer"),
    ];
    for (setting, wanted) in cases {
        let error = load("continents", &[setting]).unwrap_err();
        assert!(
            error.message().contains(wanted) && error.location().is_some(),
            "{setting}: {error}"
        );
    }
    assert!(Recipe::parse("kind = 'hex'").unwrap_err().help().unwrap().contains("hex-standard"));
}

#[test]
fn an_option_written_as_a_setting_is_shown_its_place() {
    let error = Recipe::parse("extends = 'continents'\nsize = 'small'").unwrap_err();
    assert!(error.help().unwrap().contains("`options.size`"), "{error}");
}

#[test]
fn thirty_players_on_the_smallest_map_are_told_what_to_change() {
    let recipe = load("continents", &["width=24", "height=16", "players=30"]).unwrap();
    let error = generate(&recipe, 1).unwrap_err();
    assert_eq!((error.kind(), error.promise()), (ErrorKind::Unkept, Some("room_to_expand")));
    assert!(error.help().unwrap().starts_with("lower `players` to 3 or fewer"), "{error}");
}

#[test]
fn a_band_out_of_reach_is_an_error_after_bounded_attempts() {
    let recipe = load("pangaea", &["attempts=5", "richness.capital.score=[9,10]"]).unwrap();
    let error = generate(&recipe, 1).unwrap_err();
    assert!(error.message().contains("of 5 attempts"), "{error}");
}

#[test]
fn a_copy_of_a_preset_refuses_a_key_of_another_type() {
    let copy = mapwright::Preset::named("pangaea").unwrap().text().to_owned() + "land.seas = 3";
    assert!(Recipe::parse(&copy).unwrap_err().message().contains("has no effect"));
}

#[test]
fn a_resource_that_fits_no_tile_is_refused() {
    let text = "extends = 'pangaea'\nresources.jade = { on = { terrains = ['ocean'], shapes = ['mountain'] } }";
    let error = Recipe::parse(text).unwrap_err();
    assert!(error.message().contains("jade") && error.location().is_some(), "{error}");
}

#[test]
fn a_large_map_that_cannot_work_is_given_up_after_few_attempts() {
    let recipe =
        load("continents", &["width=256", "height=256", "richness.capital.score=[9,10]"]).unwrap();
    let error = generate(&recipe, 1).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Unkept && error.message().contains("on every map of 80 x 52"),
        "{error}"
    );
}
