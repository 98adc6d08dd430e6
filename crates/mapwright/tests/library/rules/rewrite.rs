//! Rewriting, ways between markers, and maps that wrap.

use mapwright::{Loader, Map, check, generate};

use super::{Made, drawn, load, make};

fn rewritten(rows: &str, rules: &str) -> String {
    make(&format!("{}Rewrite: {rules}", drawn(rows)), 1).rows()
}

#[test]
fn patterns_match_as_they_are_written() {
    for (rows, rules, expected) in [
        ("0000/0100/0002", "10 -> 11", "1111/1111/1112"),
        ("0000/0100/0002", "one(rotate=false, mirror=false): 10 -> 11", "0000/0111/0002"),
        ("0000/0100/0002", "one(rotate=false): 10 -> 11", "0000/1111/0002"),
        ("000/010/000", "each: 10 -> 12", "020/212/020"),
        ("000/010/000", "each: 1*/*0 -> **/*3", "303/010/303"),
        ("0123", "each: [12] -> 5", "0553"),
        ("0123", "each: [^12] -> 5", "5125"),
        ("1000000", "all(steps=2): 10 -> 11", "1110000"),
        ("1000000", "one(where=x<4): 10 -> 11", "1111000"),
        ("10002", "first: 10 -> 11; 20 -> 22", "11112"),
        ("10002", "first: 20 -> 22; 10 -> 11", "12222"),
        ("10002", "10 -> 11\nRewrite: 12 -> 33", "11133"),
        ("00201", "one(rotate=false, mirror=false): 10 -> 11\nWrap: x", "11201"),
    ] {
        assert_eq!(rewritten(rows, rules), expected, "{rules}");
    }
}

#[test]
fn all_never_overlaps_and_leaves_no_match_and_a_chance_is_its_share() {
    let dominoes = make("Dimensions: 40x1\nProcAlgorithm: 0\nRewrite: all(steps=1, rotate=false, mirror=false): 00 -> 12", 3).rows();
    assert!(
        !dominoes.contains("00") && dominoes.replace("12", "").replace('0', "").is_empty(),
        "{dominoes}"
    );
    let sown =
        make("Dimensions: 100x100\nProcAlgorithm: 0\nRewrite: each(chance=0.2): 0 -> [12]", 3);
    [1.0, 2.0].into_iter().for_each(|state| super::assert_near(sown.share(state), 0.1, 0.015));
}

#[test]
fn rewriting_keeps_symmetry_and_connect() {
    for seed in 0..20 {
        let text = "Dimensions: 31x31\nProcAlgorithm: 0\nSymmetry: rotate(90)\nConnect: 1\nRewrite: one(steps=5): 0 -> 1\nRewrite: all(steps=4, chance=0.6): 10 -> 11";
        let made = make(text, seed);
        assert!((0..31 * 31).all(|cell| made.states[cell] == made.at(30 - cell / 31, cell % 31)));
        assert_eq!(made.pieces(|it| it == 1.0).len(), 1);
    }
}

#[test]
fn the_maze_is_a_tree_of_all_its_places_with_a_few_loops() {
    for (side, seed) in [(21, 1), (22, 2), (101, 3)] {
        let loader = Loader::default().set(format!("width={side}")).set(format!("height={side}"));
        let made = Made::new(generate(&loader.load("maze").unwrap(), seed).unwrap());
        let (pieces, places) = (made.pieces(|it| it == 0.0), ((side - 1) / 2usize).pow(2));
        assert!(
            pieces.len() == 1
                && (2 * places..=2 * places + side * side / 200).contains(&pieces[0].len()),
            "{side}"
        );
    }
}

#[test]
fn wrong_rules_are_refused_with_their_cause() {
    for (line, cause) in [
        ("Rewrite: 01", "has no `->`"),
        ("Rewrite: 01 -> 1", "2 x 1 cells into 1 x 1"),
        ("Rewrite: 01/0 -> 11/1", "no rectangle"),
        ("Rewrite: 0x -> 11", "no state has the symbol `x`"),
        ("Rewrite: 0* -> 0*", "changes nothing"),
        ("Rewrite: 0 -> [^1]", "stands after"),
        ("Rewrite: 0 -> 1; 1 -> 0", "still matches"),
        ("Rewrite: some: 0 -> 1", "some"),
        ("Rewrite: all(stesp=2): 0 -> 1", "steps"),
        ("Rewrite: one(chance=0.5): 0 -> 1", "a chance changes nothing"),
        ("ProcSet: {0;1}\nRewrite: 0 -> 2", "not legal"),
        ("MapType: HexMap\nRewrite: 0 -> 2", "only squares"),
        ("Markers: a = [0;0]\nWay: a, b, 0", "unknown marker `b`"),
        ("Markers: a = [w;0]", "the marker `a`, [8;0], lies off the map"),
    ] {
        let error = load(&format!("Dimensions: 8x8\n{line}"))
            .and_then(|it| generate(&it, 1))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_way_is_dug_and_a_closed_one_is_caught() {
    let mut made =
        make(&format!("{}Markers: a = [0;0]; b = [w-1;0]\nWay: a, b, 0", drawn("01110/00100")), 1);
    assert_eq!(made.rows(), "01110/00000");
    made.document["layers"]["state"]["cells"][7] = 1.into();
    let report = check(&Map::from_json(&made.document.to_string()).unwrap()).unwrap();
    assert!(report.promises().any(|it| it.name == "ways" && !it.held));
}

#[test]
fn bodies_and_noise_go_on_across_a_wrap() {
    assert_eq!(make(&format!("{}Connect: 0\nWrap: x", drawn("0111110")), 1).rows(), "0111110");
    for kind in ["SqrMap", "HexMap"] {
        let made = make(
            &format!(
                "MapType: {kind}\nDimensions: 64x64\nWrap: both\nFirstState: noise(20, 1)\nProcAlgorithm: noise(20, 1)"
            ),
            1,
        );
        let step = |from: usize, to: usize| {
            (0..64)
                .map(|at| {
                    (made.at(from, at) - made.at(to, at)).abs()
                        + (made.at(at, from) - made.at(at, to)).abs()
                })
                .sum::<f64>()
        };
        assert!(step(63, 0) < 2.0 * step(31, 32), "{kind}");
    }
}
