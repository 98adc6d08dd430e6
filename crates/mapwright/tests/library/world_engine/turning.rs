//! Block states turn with their piece.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_world::Dimensions;

use super::{map, recipe, seeded};

/// Each block that points at something has it on that side, so a turn must keep that true.
const COMPASS: &str = r##"
kind = "world"
bottom = 0
top = 15
sea_level = 0
base = { solid = "rock", air = "air" }
parameters.density = "3.5 - y"
structure_sets.all.at = [[8, 8]]
structures.it = { set = "all", start = "all" }
pools.all.pieces = { it = 1 }

[blocks]
air = { class = "air" }
rock = {}
north = {}
east = {}
fence.states = { north = ["false", "true"], east = ["false", "true"], south = ["false", "true"], west = ["false", "true"] }
door.states = { facing = ["north", "east", "south", "west"], hinge = ["left", "right"] }
rail.states.shape = ["north_east", "north_west", "south_east", "south_west"]
sign.states.rotation = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"]
vane = { states = { way = ["n", "e", "s", "w"], coil = ["cw", "ccw"] }, directions.way = ["n", "e", "s", "w"], handed.coil = ["cw", "ccw"] }
dial = { states.facing = ["north", "east", "south", "west"], directions.facing = [] }

[palettes.all]
N = { block = "north" }
E = { block = "east" }
"#" = { block = "rock" }
f = { block = "fence[north=true]" }
d = { block = "door[facing=north,hinge=right]" }
r = { block = "rail[shape=north_east]" }
s = { block = "sign[rotation=9]" }
v = { block = "vane[way=n,coil=cw]" }
o = { block = "dial[facing=east]" }

[pieces.it]
palette = "all"
layers = """
#N# ... ... ... ... ... ...
##E .f. .d. .r. .s. .v. .o.
### ... ... ... ... ... ...
"""
"##;

#[test]
fn every_state_that_has_a_direction_turns_and_mirrors() {
    let (plan, mut ways) = (Dimensions::new(&recipe(COMPASS)).unwrap(), BTreeSet::new());
    for seed in 0..48 {
        let volume = map(&seeded(&plan, seed), [7, 7], [3, 3], 1, true).volume.unwrap();
        let blocks = volume.expand(|block| volume.legend[block as usize].name.as_str());
        let sides = BTreeMap::from([(1, 0), (5, 1), (7, 2), (3, 3)]);
        let side = |name| sides[&blocks[27..36].iter().position(|block| *block == name).unwrap()];
        let ([north, east], words) =
            (["north", "east"].map(side), ["north", "east", "south", "west"]);
        let (mirrored, at) = (east != (north + 1) % 4, |y: usize| blocks[9 * y + 4]);
        assert!(
            at(4).contains(&format!("{}=true", words[north])) && at(4).matches("true").count() == 1
        );
        assert_eq!(
            at(5),
            format!(
                "door[facing={},hinge={}]",
                words[north],
                if mirrored { "left" } else { "right" }
            )
        );
        assert!(at(6).contains(words[north]) && at(6).contains(words[east]));
        assert_eq!(
            at(7),
            format!("sign[rotation={}]", (4 * north + if mirrored { 7 } else { 9 }) % 16)
        );
        assert_eq!(
            at(8),
            format!(
                "vane[coil={},way={}]",
                if mirrored { "ccw" } else { "cw" },
                &words[north][..1]
            )
        );
        assert_eq!(at(9), "dial[facing=east]");
        ways.insert((north, east));
    }
    assert_eq!(ways.len(), 8);
}

#[test]
fn a_block_that_lacks_a_direction_is_refused() {
    let text = COMPASS.replace(
        r#"facing = ["north", "east", "south", "west"], hinge"#,
        r#"facing = ["north", "south"], hinge"#,
    );
    let error = mapwright::Recipe::parse(&text).unwrap_err();
    assert_eq!(error.message(), "`door[facing=north]` cannot turn with its piece");
}
