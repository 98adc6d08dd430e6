//! What a recipe may say, and what is refused.

use mapwright_core::key;
use mapwright_world::{Area, Dimensions};

use super::{MOON, moon, recipe};

#[test]
fn a_wrong_setting_is_named_and_explained() {
    for (from, to, key, said) in [
        ("top = 90", "top = -30", "top", "from -21 to 2047"),
        ("sea_level = 19", "sea_level = 91", "sea_level", "from -21 to 90"),
        ("air = \"vacuum\"", "air = \"vacum\"", "base.air", "did you mean `vacuum`?"),
        ("air = \"vacuum\"", "air = \"mercury\"", "base.air", "the class `fluid`, not `air`"),
        ("air = \"vacuum\", ", "", "base.air", "names no block"),
        ("grain=fine", "grain=fin", "base.solid", "did you mean `fine`?"),
        ("grain=fine", "grian=fine", "base.solid", "did you mean `grain`?"),
        ("\"dim\"", "\"no\"", "blocks.\"moon:rock\".states.lit[2]", "listed twice"),
        ("\"1.dunes\"", "\"1..dunes\"", "noises.\"1..dunes\"", "use 0-9, a-z and _"),
        ("wavelength = 17", "wavelength = 0", "noises.pores.wavelength", "out of range"),
        ("density =", "dense =", "parameters", "needs the parameter `density`"),
        ("dunes(x, z)", "dunes(x, y, z)", "parameters.dunes", "takes 2 arguments"),
        (
            "[categories.depth]",
            "[definitions]\na = 'noise.pores(x, y, z)'\n[categories.depth]",
            "definitions.a",
            "only in a parameter",
        ),
        (
            "[categories.depth]",
            "[definitions]\ndepth = 1\n[categories.depth]",
            "definitions.depth",
            "defined twice",
        ),
        ("[categories.depth]", "[categories.deth]", "categories.deth", "did you mean `depth`?"),
        ("from = 7", "from = 7, above = 7", "categories.depth.buried.above", "two low ends"),
        ("from = 7", "from = 7, below = 7", "categories.depth.buried", "holds no value"),
        ("[\"open\"]", "[\"opn\"]", "biomes.hollows.when[0].pores[0]", "did you mean `open`?"),
        (
            "pores = [\"open\"]",
            "density = [\"open\"]",
            "biomes.hollows.when[0].density",
            "[categories.density]",
        ),
        (
            "crest = { when = [{",
            "crest = { when = [{ depth = [\"buried\"],",
            "terrains.crest.when[0].depth",
            "changes with y",
        ),
        (
            "order = 3, when = [{}]",
            "order = 3",
            "biomes",
            "no biome where `depth` is below 7, `dunes` is from 0.2 and below 0.3",
        ),
        ("order = 1, when = [{}]", "", "terrains", "no terrain where `dunes` is up to 0"),
    ] {
        assert!(MOON.contains(from), "{from}");
        let problem = Dimensions::new(&recipe(&MOON.replacen(from, to, 1))).unwrap_err();
        let words = format!("{} {}", problem.message, problem.help.unwrap());
        assert!(problem.key.to_string() == key && words.contains(said), "{}: {words}", problem.key);
    }
}

#[test]
fn categories_that_meet_leave_no_gap_and_a_missing_point_is_one() {
    let closed = MOON
        .replace("order = 3, when = [{}]", "")
        .replace(", except = [{ from = 0.2, below = 0.3 }]", "");
    assert!(Dimensions::new(&recipe(&closed)).is_ok());
    let problem =
        Dimensions::new(&recipe(&closed.replace("{ to = 0 }", "{ below = 0 }"))).unwrap_err();
    assert!(problem.message.ends_with("`dunes` is from 0 and up to 0"), "{problem}");
}

#[test]
fn each_state_of_a_block_has_its_own_id_and_legend_entry() {
    let world = moon();
    let blocks = world.blocks();
    assert_eq!(blocks.all().len(), 1 + 2 + 6);
    for (id, block) in blocks.all().iter().enumerate() {
        assert_eq!(usize::from(blocks.find(&block.entry.name, &key![]).unwrap().0), id);
    }
    let entry = |name| &blocks[blocks.find(name, &key![]).unwrap()].entry;
    assert_eq!(entry("moon:rock[lit=dim]").name, "moon:rock[grain=coarse,lit=dim]");
    assert_eq!(entry("moon:rock").fields["data"]["hardness"], 3);
    assert!(entry("mercury[flowing=true]").flag("flowing") && !entry("mercury").flag("flowing"));
}

#[test]
fn an_impossible_area_is_refused() {
    for (origin, size, scale, blocks, said) in [
        ([0, 0], [8, 8], 0, false, "the scale is 0"),
        ([0, 0], [8, 8], 2, true, "a scale of 1"),
        ([0, 0], [0, 8], 1, false, "empty"),
        ([i64::MAX, 0], [8, 8], 1, false, "edge of the world"),
        ([0, 0], [99_999, 99_999], 1, false, "the limit is"),
    ] {
        let error = Area::new(Some((origin, size)), Some(scale), blocks).unwrap_err();
        assert!(error.message.contains(said), "{error:?}");
    }
}
