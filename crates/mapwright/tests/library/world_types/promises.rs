//! Promises in a recipe of a user's own.

use mapwright::{Area, Error, ErrorKind, Map, Options, Recipe, generate_with};

/// Stripes of land 10 blocks high and 50 wide, in a sea.
const STRIPES: &str = r#"kind = "world"
base = { solid = "stone", air = "air", sea = "water" }
blocks = { air = { class = "air" }, water = { class = "fluid" }, stone = {} }
definitions.stripe = 50
parameters = { land = "if x % 100 < stripe then 73.5 else 40", density = "land - y" }
categories.land.low = { below = 63 }
biomes = { sea = { when = [{ land = ["low"] }], tags = ["wet"] }, turf = { when = [{}], order = 1 } }
"#;

fn promising(promise: &str) -> Result<Map, Error> {
    let recipe = Recipe::parse(&format!("{STRIPES}promises.mine = {{ {promise} }}"))?;
    generate_with(&recipe, 1, &Options::new().area(Area::new(0, 0, 200, 20)).scale(1))
}

#[test]
fn a_limit_is_kept_up_to_its_end_and_broken_past_it() {
    for (kept, broken) in [
        ("metric = 'widest_land', max = 'stripe'", "metric = 'widest_land', max = 'stripe - 1'"),
        (
            "metric = 'highest_ground', min = 73",
            "metric = 'highest_ground', min = 'sea_level + 11'",
        ),
        ("biomes = ['#wet'], min = 0.5, max = 0.5", "biomes = ['!turf'], max = 0.49"),
    ] {
        assert!(super::keeps(&promising(kept).unwrap(), "mine"), "{kept}");
        let error = promising(broken).unwrap_err();
        assert_eq!((error.kind(), error.promise()), (ErrorKind::Unkept, Some("mine")), "{broken}");
    }
}

#[test]
fn a_map_too_small_or_too_coarse_is_not_judged() {
    for limit in ["min_side = 21", "max_scale = 0.5"] {
        let map = promising(&format!("metric = 'land_share', max = 0, {limit}")).unwrap();
        assert!(map.report().promises().all(|promise| promise.name != "mine"));
    }
    assert!(promising("metric = 'land_share', max = 0, min_side = 20, max_scale = 1").is_err());
}

#[test]
fn a_wrong_promise_is_refused_at_its_line() {
    for (promise, message) in [
        ("metric = 'land_shar', max = 1", "unknown metric"),
        ("metric = 'land_share'", "needs a limit"),
        ("metric = 'land_share', min = 2, max = 1", "needs a limit"),
        ("max = 1", "exactly one figure"),
        ("biomes = ['#dry'], max = 1", "unknown tag"),
        ("metric = 'land_share', max = 'land'", "`land`"),
    ] {
        let error = promising(promise).unwrap_err();
        assert!(
            error.message().contains(message) && error.location().unwrap().line == 8,
            "{error}"
        );
    }
}

#[test]
fn a_dimension_has_its_own_promises_and_may_use_options() {
    let text = format!(
        "{STRIPES}promises.high = {{ metric = 'highest_ground', min = 70 }}
        player_options.depth = {{ type = 'integer', min = 1, max = 9, default = 4 }}
        [dimensions.pit]
        base = {{ solid = 'stone', air = 'air' }}
        blocks = {{ air = {{ class = 'air' }}, stone = {{}} }}
        parameters.density = '0.5 - options.depth - y'
        promises.low = {{ metric = 'highest_ground', max = '-options.depth' }}"
    );
    let options = Options::new().area(Area::new(0, 0, 4, 4)).dimension("pit");
    let map = generate_with(&Recipe::parse(&text).unwrap(), 1, &options).unwrap();
    assert!(super::keeps(&map, "low") && super::metric(&map, "highest_ground") == -4.0);
}
