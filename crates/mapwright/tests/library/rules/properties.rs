//! Symmetry, connection and legal states hold together, on every type and size.

use mapwright_core::math;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{Made, gap, load, make};

/// A setting, and the turns and mirror lines that the map must then have.
type Symmetry = (&'static str, &'static [f64], &'static [f64]);

const FOUR_WAY: Symmetry = ("rotate([0;90],90);rotate([0;180],180)", &[90.0], &[]);
const FISH: Symmetry = ("reflect([315;135],135)", &[], &[135.0]);
const THIRDS: Symmetry = ("rotate([0;120],120);rotate([0;120],240)", &[120.0], &[]);
const EVERYWHERE: [Symmetry; 5] = [
    ("none", &[], &[]),
    ("rotate([0;180],180)", &[180.0], &[]),
    ("reflect([270;90],90)", &[], &[90.0]),
    ("reflect([0;180],0)", &[], &[0.0]),
    ("reflect([0;90],0);reflect([270;90],90)", &[180.0], &[0.0, 90.0]),
];

/// Rules, which states are legal, and which are connected.
type Rules = (&'static str, fn(f64) -> bool, fn(f64) -> bool);

const RULES: [Rules; 4] = [
    (
        "ProcAlgorithm: if(random<0.6?1:0)\nProcSet: {0;1}\nConnect: 0\n\
         Replace: replace(1,if(area<3?0:1));replace(0,if(area<2?7:0))",
        |state| state == 0.0 || state == 1.0,
        |state| state == 0.0,
    ),
    (
        "ProcDirection: [random*w;random*h]\nProcAlgorithm: adj+round(random*5)-2\n\
         ProcSet: [-1;3)\nSmooth: 1\nReplace: replace(2,if(random<0.5?adj:9))\nConnect: 0;1",
        |state| [-1.0, 0.0, 1.0, 2.0].contains(&state),
        |state| state == 0.0 || state == 1.0,
    ),
    (
        "ProcDirection: spiral\nProcAlgorithm: random*2\nProcSet: {0.25;0.5;1.75}\n\
         Replace: replace(0.5,random*x)\nConnect: 0.25",
        |state| [0.25, 0.5, 1.75].contains(&state),
        |state| state == 0.25,
    ),
    (
        "ProcDirection: shuffled\nProcAlgorithm: noise(3)+random\nProcSet: (0;1)\n\
         Smooth: smooth(1,(state+mean)/2)\nConnect: [-5;0.3)",
        |state| 0.0 < state && state < 1.0,
        |state| state < 0.3,
    ),
];

/// The cell that each cell goes to, under a turn or a mirror about the middle of all cells.
fn images(made: &Made, degrees: f64, mirrors: bool) -> Vec<(usize, usize)> {
    let cells = Vec::from_iter(made.cells().into_iter().map(|cell| (cell, made.position(cell))));
    let mean = |axis: usize| cells.iter().map(|(_, at)| at[axis]).sum::<f64>() / cells.len() as f64;
    let (middle, turn) =
        ([mean(0), mean(1)], degrees.to_radians() * if mirrors { 2.0 } else { 1.0 });
    let image = |&(cell, [x, y, z]): &(usize, [f64; 3])| {
        let (x, y) = (x - middle[0], (y - middle[1]) * if mirrors { -1.0 } else { 1.0 });
        let (sin, cos) = (math::sin(turn), math::cos(turn));
        let moved = [middle[0] + x * cos - y * sin, middle[1] + x * sin + y * cos, z];
        (cell, cells.iter().find(|(_, at)| gap(*at, moved) < 1e-6).expect("an image on the map").0)
    };
    cells.iter().map(image).collect()
}

fn assert_symmetric(made: &Made, (_, turns, lines): Symmetry) {
    let neighbours = made.neighbours();
    let motions =
        turns.iter().map(|&turn| (turn, false)).chain(lines.iter().map(|&line| (line, true)));
    for (degrees, mirrors) in motions {
        let images = std::collections::BTreeMap::from_iter(images(made, degrees, mirrors));
        for (&cell, &image) in &images {
            assert_eq!(made.states[cell], made.states[image], "cell {cell} under {degrees}");
            let mut moved = neighbours[cell].iter().filter_map(|other| images.get(other));
            assert!(moved.all(|other| neighbours[image].contains(other)));
        }
    }
}

fn holds_for(boards: impl Strategy<Value = String>, own: &[Symmetry]) {
    let config = Config { cases: 200, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let cases = (boards, select([&EVERYWHERE, own].concat()), select(&RULES), any::<u64>());
    let outcome = runner.run(&cases, |(board, symmetry, (rules, is_legal, is_joined), seed)| {
        let made = make(&format!("{board}\n{rules}\nSymmetry: {}", symmetry.0), seed);
        assert!(made.states.iter().all(|&state| is_legal(state)));
        assert!(made.pieces(is_joined).len() <= 1);
        assert_symmetric(&made, symmetry);
        Ok(())
    });
    outcome.unwrap();
}

fn sized(kind: &'static str, least: u32) -> impl Strategy<Value = String> {
    (least..20, least..20)
        .prop_map(move |(width, height)| format!("MapType: {kind}\nDimensions: {width}x{height}"))
}

#[test]
fn on_squares() {
    let boards = (1..20).prop_map(|side| format!("Dimensions: {side}x{side}"));
    holds_for(boards, &[FOUR_WAY, FISH, ("reflect(0);reflect(45)", &[90.0], &[0.0, 45.0])]);
}

#[test]
fn on_oblongs_where_a_stretched_quarter_turn_keeps_the_half_turn() {
    holds_for(
        sized("SqrMap", 1),
        &[(FOUR_WAY.0, &[180.0], &[]), (FISH.0, &[], &[]), ("rotate(90)", &[], &[])],
    );
}

#[test]
fn on_hexagons() {
    let sixths =
        ("rotate([0;60],60);rotate([0;120],120);rotate([0;120],240)", &[60.0][..], &[][..]);
    holds_for(
        sized("HexMap", 3),
        &[THIRDS, sixths, ("rotate(60);reflect(30)", &[60.0], &[0.0, 30.0])],
    );
}

#[test]
fn on_globes() {
    holds_for(
        sized("GlobeMap", 5),
        &[THIRDS, FISH, ("rotate(72);reflect(10)", &[72.0], &[10.0, 46.0])],
    );
}

#[test]
fn on_sites_in_a_plane_and_in_space() {
    let boards = (sized("SiteMap", 4), select(&["", "x3\nSites: 40", "\nNeighbours: nearest(12)"]));
    let sevenths = ("rotate(51.43);reflect(20)", &[360.0 / 7.0][..], &[20.0][..]);
    holds_for(boards.prop_map(|(board, more)| board + more), &[FOUR_WAY, FISH, THIRDS, sevenths]);
}

#[test]
fn a_partial_copy_is_kept_and_leaves_the_rest_free() {
    for seed in 0..30 {
        let made =
            make(&format!("Dimensions: 12x12\n{}\nSymmetry: rotate([0;90],90)", RULES[0].0), seed);
        let is_turned = |x: usize, y: usize| made.at(x, y) == made.at(y, 11 - x);
        assert!((0..36).all(|cell| is_turned(6 + cell % 6, cell / 6)));
        assert!(!(0..36).all(|cell| is_turned(cell % 6, cell / 6)));
        assert_eq!(made.pieces(|state| state == 0.0).len(), 1);
    }
}

#[test]
fn a_stretched_quarter_turn_leaves_no_holes_and_warns() {
    let text = format!("Dimensions: 20x10\nProcAlgorithm: x>=10 and y<5\nSymmetry: {}", FOUR_WAY.0);
    assert_eq!(make(&text, 1).share(1.0), 1.0);
    assert!(load(&text).unwrap().warnings()[0].contains("stretched to fit"));
}

#[test]
fn starts_are_images_of_each_other_on_connected_ground() {
    let cases = [
        ("Dimensions: 21x21\nSymmetry: rotate(90)", 4, 90.0, false),
        ("Dimensions: 20x20\nSymmetry: rotate(90)", 6, 180.0, false),
        ("Dimensions: 20x20\nSymmetry: reflect(0);reflect(45)", 8, 45.0, true),
        ("Dimensions: 20x10\nSymmetry: rotate([0;90],90);rotate([0;180],180)", 4, 180.0, false),
        ("Dimensions: 15x12\nSymmetry: reflect(90)", 2, 90.0, true),
        ("MapType: HexMap\nSymmetry: rotate(60)", 3, 120.0, false),
        ("MapType: GlobeMap\nSymmetry: rotate(72)", 5, 72.0, false),
        ("MapType: SiteMap\nSymmetry: rotate(120);reflect(90)", 6, 90.0, true),
    ];
    for ((board, players, degrees, mirrors), seed) in
        cases.into_iter().flat_map(|case| (0..8).map(move |seed| (case, seed)))
    {
        let made = make(&format!("{board}\nConnect: 0\nPlayers: {players}"), seed);
        let (starts, ground) = (made.starts(), made.pieces(|state| state == 0.0));
        assert_eq!(std::collections::BTreeSet::from_iter(&starts).len(), players);
        assert!(starts.iter().all(|start| ground[0].contains(start)));
        let is_kept =
            |(cell, image): (usize, usize)| starts.contains(&cell) == starts.contains(&image);
        assert!(images(&made, degrees, mirrors).into_iter().all(is_kept), "{board}");
    }
}

#[test]
fn starts_stand_far_apart_with_room_around_them() {
    let made = make(
        "Dimensions: 21x21\nProcAlgorithm: 0\nConnect: 0\nSymmetry: rotate(90)\nPlayers: 4",
        1,
    );
    assert_eq!(made.starts(), [2 * 21 + 18, 2 * 21 + 2, 18 * 21 + 2, 18 * 21 + 18]);
}
