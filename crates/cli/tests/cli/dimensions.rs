//! `--dimension`, and `world locate --gateway`.

use crate::user::User;

#[test]
fn a_gateway_that_is_located_leads_to_one_that_leads_back() {
    let user = User::new();
    let here = user.ok("world locate overworld --seed 7 --gateway ember_gate --json").json();
    let [x, y, z] = [0, 1, 2].map(|axis| &here["to"]["at"][axis]);
    let nether = "overworld --seed 7 --dimension nether";
    let there =
        user.ok(&format!("world locate {nether} --gateway ember_gate --near {x},{z} --json"));
    assert_eq!(there.json()["to"]["at"], here["at"]);
    assert!(user.ok(&format!("world info {nether} --at {x},{y},{z}")).out.contains("ember_portal"));
}

#[test]
fn a_save_stores_and_maps_the_dimension_that_is_named() {
    let user = User::new();
    user.ok("world create overworld a.save --seed 7");
    user.ok("world pregen a.save --dimension sky --area 0,0,32,16");
    assert_eq!(user.ok("world info a.save --json").json()["stored"][0]["dimension"], "sky");
    let map = |source| {
        user.ok(&format!("generate {source} --dimension sky --area 0,0,32,16 -o -")).json()
    };
    let (saved, fresh) = (map("a.save"), map("overworld --seed 7"));
    assert_eq!(
        (&saved["digest"], saved["dimension"]["name"].as_str()),
        (&fresh["digest"], Some("sky"))
    );
}

#[test]
fn searches_and_checks_measure_the_dimension_that_is_named() {
    let (user, part) = (User::new(), "overworld --seeds 0..2 --area 0,0,16,16 --dimension empty");
    assert!(user.ok(&format!("check {part}")).out.contains("biome.void"));
    let found = user.ok(&format!("search {part} --where land_share==0 --json")).json();
    assert_eq!(found.as_array().unwrap().len(), 2);
}

#[test]
fn a_wrong_dimension_is_refused() {
    let user = User::new();
    for (arguments, message) in [
        ("generate overworld --seed 1 --dimension skye -o a.png", "did you mean `sky`?"),
        ("generate arena --seed 1 --dimension sky -o a.png", "`dimension` is for worlds"),
        ("world locate overworld --seed 1 --dimension sky --biome desert", "unknown biome"),
    ] {
        assert!(user.refused(arguments).contains(message), "{arguments}");
    }
}
