//! `mapwright world info` and `mapwright world locate`.

use crate::user::{SMALL, User};

#[test]
fn info_confirms_what_locate_finds() {
    let user = User::new();
    let found =
        user.ok("world locate overworld --seed 7 --biome desert --near -900,200 --json").json();
    let at = format!("{},{},{}", found["at"][0], found["at"][1], found["at"][2]);
    let info = format!("world info overworld --seed 7 --at {at}");
    assert_eq!(user.ok(&format!("{info} --json")).json()["biome"]["name"], "desert");
    let text = user.ok(&info).out;
    assert!(text.contains("by biomes.desert.when[") && text.contains("temperature"), "{text}");
    assert!(user.ok("world locate overworld --seed 7 --spawn").out.starts_with("spawn at "));
}

#[test]
fn a_biome_that_is_not_there_fails_and_a_wrong_request_is_refused() {
    let user = User::new();
    let ended = user.run("world locate overworld --seed 7 --biome nether_wastes --radius 200");
    assert!(ended.status == 1 && ended.err.contains("within 200 blocks"), "{}", ended.err);
    for (arguments, message) in [
        ("locate overworld --biome dessert", "desert"),
        ("locate overworld", "--biome"),
        ("locate overworld --biome desert --radius 70000", "65536"),
        ("locate overworld --biome desert --near 0,9000000000000000000", "edge of the world"),
        ("info overworld", "--at X,Y,Z"),
        ("info overworld --at 1,2", "3 numbers"),
        ("info arena --at 1,2,3", "not `world`"),
    ] {
        assert!(
            user.refused(&format!("world {arguments} --seed 1")).contains(message),
            "{arguments}"
        );
    }
}

#[test]
fn a_picture_shows_the_parameter_that_is_asked_for() {
    let user = User::new();
    user.ok(&format!("generate {SMALL} --seed 7 --parameter humidity -o a.png -o a.json"));
    user.ok("convert a.json --layer humidity -o b.png");
    assert_eq!(user.read("a.png"), user.read("b.png"));
}

#[test]
fn a_save_is_looked_into_with_its_own_seed() {
    let user = User::new();
    user.ok("world create overworld a.save --seed 7");
    let biome = |source: &str| user.ok(&format!("world locate {source} --biome forest")).out;
    assert_eq!(biome("a.save"), biome("overworld --seed 7"));
    assert!(user.refused("world info a.save --at 0,0,0 --seed 8").contains("its own seed"));
}
