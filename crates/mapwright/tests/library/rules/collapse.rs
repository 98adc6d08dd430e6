//! Collapse from examples.

use std::collections::BTreeSet;

use mapwright::{Error, Export, Loader, Map, MemoryFiles, Recipe, check, generate};

use super::{Made, assert_near, load};

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("../../examples/collapse/{name}.txt")).unwrap()
}

fn recipe(example: &str, text: &str) -> Result<Recipe, Error> {
    Loader::new(MemoryFiles::new().with("example.txt", example)).load_text("rules.txt", text)
}

fn collapsed(example: &str, text: &str, seed: u64) -> Made {
    let stored = Recipe::parse(&recipe(example, text).unwrap().to_json()).unwrap();
    Made::new(
        generate(&stored, seed).unwrap_or_else(|error| panic!("{text}\nseed {seed}: {error}")),
    )
}

fn ruins(text: &str, seed: u64) -> Result<Made, Error> {
    generate(&Recipe::parse(&format!("extends = 'ruins'\nwidth = 40\nheight = 40\n{text}"))?, seed)
        .map(Made::new)
}

/// The map in the symbols of its states.
fn symbols(made: &Made) -> Vec<Vec<char>> {
    let states = made.document["layers"]["state"]["states"].as_array().unwrap();
    let symbol = |value: &f64| {
        states.iter().find(|it| it["value"] == *value).unwrap()["symbol"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap()
    };
    made.states.chunks(made.width).map(|row| row.iter().map(symbol).collect()).collect()
}

fn windows(rows: &[Vec<char>], size: usize, wraps: bool) -> BTreeSet<String> {
    let [height, width] = [rows.len(), rows[0].len()];
    let corners = (0..height)
        .flat_map(|y| (0..width).map(move |x| (x, y)))
        .filter(|(x, y)| wraps || x + size <= width && y + size <= height);
    corners
        .map(|(x, y)| {
            (0..size * size)
                .map(|it| rows[(y + it / size) % height][(x + it % size) % width])
                .collect()
        })
        .collect()
}

#[test]
fn every_window_is_one_of_the_example() {
    for (name, size, wraps) in [
        ("coast", 3, false),
        ("pipes", 3, true),
        ("chips", 2, false),
        ("chips", 4, false),
        ("crates", 3, true),
        ("weave", 3, false),
    ] {
        let (drawn, options) =
            (example(name), if wraps { "; wraps\nWrap: both" } else { "; wraps" });
        let own =
            windows(&Vec::from_iter(drawn.lines().map(|row| row.chars().collect())), size, true);
        for seed in 0..3 {
            let found = windows(
                &symbols(&collapsed(
                    &drawn,
                    &format!("Dimensions: 48x36\nCollapse: example.txt; size = {size}{options}"),
                    seed,
                )),
                size,
                wraps,
            );
            assert!(found.is_subset(&own) && 4 * found.len() > own.len(), "{name} {size} {seed}");
        }
    }
}

#[test]
fn a_map_has_the_frequencies_of_its_example() {
    for name in ["coast", "pipes", "chips", "crates"] {
        let made = collapsed(
            &example(name),
            "Dimensions: 128x128\nCollapse: example.txt; rotate; mirror; wraps",
            1,
        );
        let (drawn, found) =
            (example(name).replace('\n', ""), String::from_iter(symbols(&made).concat()));
        for symbol in BTreeSet::from_iter(drawn.chars()) {
            let [theirs, ours] =
                [&drawn, &found].map(|it| it.matches(symbol).count() as f64 / it.len() as f64);
            assert_near(ours, theirs, 0.04);
        }
    }
}

#[test]
fn an_image_and_a_size_are_a_whole_rule_file() {
    let source = collapsed(&example("coast"), "Dimensions: 24x24\nCollapse: example.txt", 1);
    let files = MemoryFiles::new()
        .with("example.png", source.map.picture(&Export::new().pixels(1)).unwrap().png);
    let recipe = Loader::new(files)
        .load_text("rules.txt", "Dimensions: 64x64\nCollapse: example.png")
        .unwrap();
    let made = Made::new(generate(&recipe, 1).unwrap());
    assert_eq!(
        BTreeSet::from_iter(symbols(&made).concat()).len(),
        BTreeSet::from_iter(symbols(&source).concat()).len()
    );
    assert!(
        made.document["layers"]["state"]["states"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["name"].as_str().unwrap()[6..] == it["color"].as_str().unwrap()[1..])
    );
}

#[test]
fn fixed_and_painted_cells_stay() {
    let text = "algorithm = 'if min(x, y, w-1-x, h-1-y) < 2 then grass else free'\ncollapse.paint = [{ at = [18, 18], drawing = \"#+#\\n*-*\" }]";
    for seed in 0..10 {
        let rows = symbols(&ruins(text, seed).unwrap());
        assert!(
            (0..40).all(|at| [rows[1][at], rows[38][at], rows[at][1], rows[at][38]] == ['.'; 4])
        );
        assert_eq!((&rows[18][18..21], rows[19][19]), (&['#', '+', '#'][..], '-'));
    }
}

#[test]
fn the_pieces_ways_counts_and_symmetry_hold_together() {
    let text = "symmetry = 'rotate(180)'\nplayers = 2\ncollapse.least = { door = 30, water = 'w*h/12' }\ncollapse.most.tree = 6
        markers = { a.at = '[3;3]', b.at = '[30;9]' }\nways = [{ from = 'a', to = 'b', over = 'grass' }]";
    for seed in 0..10 {
        let made = ruins(text, seed).unwrap_or_else(|error| panic!("{seed}: {error}"));
        let count = |state: f64| made.states.iter().filter(|&&it| it == state).count();
        assert!(count(2.0) >= 30 && count(-1.0) >= 134 && count(3.0) <= 6);
        assert_eq!(made.pieces(|it| (0.0..=2.0).contains(&it)).len(), 1);
        assert!(
            made.pieces(|it| it == 0.0)
                .iter()
                .any(|piece| piece.contains(&123) && piece.contains(&390))
        );
        assert!(made.states.iter().eq(made.states.iter().rev()));
    }
}

#[test]
fn the_checker_catches_each_broken_promise() {
    let made =
        ruins("collapse.least.tree = 1\ncollapse.paint = [{ at = [5, 5], drawing = 'T' }]", 1)
            .unwrap();
    let broken = |edit: &dyn Fn(usize, f64) -> f64| {
        let mut document = made.document.clone();
        document["layers"]["state"]["cells"] =
            made.states.iter().enumerate().map(|(cell, &state)| edit(cell, state)).collect();
        let report = check(&Map::from_json(&document.to_string()).unwrap()).unwrap();
        Vec::from_iter(
            report
                .promises()
                .filter(|it| !it.held && it.name != "intact")
                .map(|it| it.name.to_owned()),
        )
    };
    assert_eq!(broken(&|cell, state| if cell == 206 { 4.0 } else { state }), ["patterns"]);
    assert_eq!(broken(&|_, state| if state == 3.0 { 0.0 } else { state }), ["painted", "counts"]);
}

#[test]
fn what_cannot_work_is_refused_with_its_cause() {
    let paint = |rows: &str| format!("collapse.paint = [{{ at = [9, 9], drawing = \"{rows}\" }}]");
    for (text, cause) in [
        (paint("~#"), "fixed cell `wall` at [10;9] together with those before it, such as `water` at [9;9]"),
        (paint("7"), "`7` at [9;9] has a state that collapse does not lay"),
        (paint("x"), "row 1, column 1, no state has the symbol `x`"),
        (paint(&".".repeat(32)), "reaches past the map"),
        ("collapse.least.tree = 5000".into(), "only 1600 cells can be `tree`"),
        ("collapse.least.door = 900".into(), "cells of `door`, and the least is 900"),
        ("collapse.most.troll = 1".into(), "troll"),
        ("collapse.drawing = \"...\\n..\\n...\"".into(), "row 2 of the drawing has 2 cells"),
        ("collapse.drawing = \"~.-\\n+T#\\n~~~\"".into(), "nothing fits to the east of"),
        ("algorithm = 'if x == 20 then wall else if y == 3 and abs(x - 20) == 10 then grass else free'\ncollapse.drawing = \".##.\\n.##.\\n.##.\"\ncollapse.wraps = true\ncollapse.rotate = false".into(), "no patterns join the cells at"),
    ] {
        let error = ruins(&text, 1).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let odd =
        recipe("ab\nba", "Dimensions: 9x9\nWrap: both\nCollapse: example.txt; size = 1; wraps")
            .and_then(|it| generate(&it, 1));
    assert!(odd.unwrap_err().to_string().contains("try another size or no `wrap`"));
    let noise = |rule: &str| {
        let png = generate(&load(&format!("Dimensions: 90x90\nProcAlgorithm: {rule}")).unwrap(), 1)
            .unwrap()
            .picture(&Export::new().pixels(1))
            .unwrap()
            .png;
        Loader::new(MemoryFiles::new().with("a.png", png))
            .load_text("rules.txt", "Collapse: a.png")
            .unwrap_err()
            .to_string()
    };
    assert!(
        noise("round(random*5)").contains("as in a photograph")
            && noise("random").contains("photograph")
    );
}

#[test]
fn the_commas_of_a_csv_file_do_not_become_cells() {
    let files = MemoryFiles::new().with("a.csv", "0,0,1,1\n0,1,1,0\n1,1,0,0\n");
    let error = Loader::new(files).load_text("rules.txt", "Collapse: a.csv").unwrap_err();
    assert!(error.to_string().contains("a table with separators"), "{error}");
}

#[test]
fn the_recipes_of_the_manual_make_maps() {
    let page = std::fs::read_to_string("../../docs/patterns.md").unwrap();
    let texts = page.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let kinds = texts.map(|text| {
        BTreeSet::from_iter(
            symbols(&Made::new(generate(&Recipe::parse(text).unwrap(), 1).unwrap())).concat(),
        )
        .len()
    });
    assert_eq!(Vec::from_iter(kinds), [2, 3, 6]);
}
