//! Each example of MapLab's manual does what the manual says of it.

use std::collections::BTreeSet;

use mapwright::Shape;

use super::{Made, assert_near, drawn, load, make};

const DICE: &str = "if(adj==0?(if(random>0.83?1:0)):(if(random>0.66?0:1)))";
const DRIFT: &str = "if(random<0.52^(0.5*adj+1)?adj:if(random<(0.52^adj)/(adj+2)?adj+1:adj-1))";
/// Numbers the cells in the order in which they are generated.
const COUNTING: &str = "FirstState: 0\nProcAlgorithm: last+1\n";

/// In a single row, `adj` is the cell before: how often `from` is followed by `to`.
fn chance(row: &Made, from: f64, to: f64) -> f64 {
    let after = Vec::from_iter(row.states.windows(2).filter(|pair| pair[0] == from));
    after.iter().filter(|pair| pair[1] == to).count() as f64 / after.len() as f64
}

fn row(rule: &str, more: &str) -> Made {
    make(&format!("Dimensions: 60000x1\nProcAlgorithm: {rule}\n{more}"), 1)
}

#[test]
fn map_type_picks_squares_or_hexagons() {
    assert_eq!(make("MapType: SqrMap", 1).map.shape(), Shape::Square);
    assert_eq!(make("MapType: HexMap", 1).map.shape(), Shape::Hex);
}

#[test]
fn dimensions_set_the_size_and_w_and_h() {
    let made = make("Dimensions: 20x10\nFirstState: w\nProcAlgorithm: h", 1);
    assert_eq!(
        (made.width, made.states.len(), made.at(0, 0), made.at(1, 0)),
        (20, 200, 20.0, 10.0)
    );
}

#[test]
fn the_classic_walk_is_a_nested_loop_from_corner_to_corner() {
    let walk = "ProcStart: [0;0]\nProcEnd: [w-1;h-1]\nProcDirection: if(x<w-1?[x+1;y]:[0;y+1])";
    let made = make(&format!("Dimensions: 3x3\n{COUNTING}{walk}"), 1);
    assert_eq!(made.rows(), "012/345/678");
    assert_eq!(made.map.warnings().count(), 0);
}

#[test]
fn a_random_start_can_be_any_cell() {
    let text = format!("Dimensions: 4x3\n{COUNTING}ProcStart: [random*w;random*h]");
    let start = |seed| make(&text, seed).states.iter().position(|&state| state == 0.0);
    assert_eq!(BTreeSet::from_iter((0..120).map(start)).len(), 12);
}

#[test]
fn a_random_walk_goes_on_until_every_cell_is_generated() {
    let walk = "ProcDirection: [random*w;random*h]\nProcEnd: untildone";
    let made = make(&format!("Dimensions: 20x10\n{COUNTING}{walk}"), 1);
    let steps = BTreeSet::from_iter(made.states.iter().map(|&step| step as u32));
    assert_eq!((steps.len(), made.map.warnings().count()), (200, 0));
    assert!(steps.last() > Some(&400), "a revisited cell is overwritten");
    assert!(!made.states.is_sorted());
}

#[test]
fn the_first_state_is_fixed_or_a_fair_die() {
    assert_eq!(make("Dimensions: 3x1\nFirstState: 0\nProcAlgorithm: 7", 1).rows(), "077");
    let first = |seed| make("Dimensions: 1x1\nFirstState: round(random*2)", seed).states[0];
    let firsts = Vec::from_iter((0..400).map(first));
    assert!(firsts.iter().all(|&state| state == 0.0 || state == 1.0));
    assert_near(firsts.iter().sum::<f64>() / 400.0, 0.5, 0.07);
}

#[test]
fn random_is_a_fresh_fraction_below_one() {
    let made = row("random", "");
    assert!(made.states.iter().all(|state| (0.0..1.0).contains(state)));
    assert_near(made.states.iter().sum::<f64>() / 60000.0, 0.5, 0.01);
    assert_near(row("random<random", "").share(1.0), 0.5, 0.01);
}

#[test]
fn adj_is_the_rounded_mean_of_the_neighbours_so_far() {
    let corner = |above: f64| {
        make(&format!("Dimensions: 2x2\nProcAlgorithm: if(y==0?{above}:if(x==0?1:adj))"), 1)
            .at(1, 1)
    };
    assert_eq!([1.0, 1.8, 2.0, 5.0, -2.0].map(corner), [1.0, 1.0, 2.0, 3.0, 0.0]);
}

#[test]
fn has_adj_says_whether_a_neighbour_is_generated() {
    let walk = "Dimensions: 3x1\nFirstState: 5\nProcDirection: [if(x==0?2:1);0]\nProcAlgorithm:";
    assert_eq!(make(&format!("{walk} hasAdj"), 1).rows(), "510");
    assert_eq!(make(&format!("{walk} adj"), 1).rows(), "555");
}

#[test]
fn a_coin_gives_zeros_and_ones_alike() {
    let made = row("if(random<0.5?1:0)", "");
    assert_near(made.share(1.0), 0.5, 0.01);
    assert_eq!(made.share(0.0) + made.share(1.0), 1.0);
}

#[test]
fn the_dice_need_a_six_to_rise_and_a_five_or_six_to_fall() {
    let made = row(DICE, "");
    assert_near(chance(&made, 0.0, 1.0), 0.17, 0.01);
    assert_near(chance(&made, 1.0, 0.0), 0.34, 0.015);
    let runs = |state: f64| {
        made.share(state)
            / made.states.chunk_by(|a, b| a == b).filter(|run| run[0] == state).count() as f64
    };
    assert!(runs(0.0) > 1.5 * runs(1.0), "chunks of 0 are the larger");
}

#[test]
fn the_longer_dice_rule_extends_the_height_to_two() {
    let from_one = "(if(random<0.5?1:(if(random<0.5?2:0))))";
    let rule =
        format!("if(adj==0?(if(random>0.83?1:0)):(if(adj==1?{from_one}:(if(random<0.5?2:1)))))");
    let made = row(&rule, "");
    let table = [[0.83, 0.17, 0.0], [0.25, 0.5, 0.25], [0.0, 0.5, 0.5]];
    for (from, to) in (0..9).map(|pair| (pair / 3, pair % 3)) {
        assert_near(chance(&made, from as f64, to as f64), table[from][to], 0.02);
    }
    assert_eq!(made.map.report().metric("highest"), Some(2.0));
}

#[test]
fn the_drifting_rule_stays_rises_or_falls_as_its_formula_says() {
    let made = row(DRIFT, "");
    assert_near(chance(&made, 0.0, 0.0), 0.52, 0.015);
    assert_near(chance(&made, 0.0, 1.0), 0.48 * 0.5, 0.015);
    assert_near(chance(&made, 1.0, 2.0), (1.0 - 0.375) * 0.52 / 3.0, 0.015);
    assert!(made.states.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 1.0));
}

#[test]
fn had_adj_is_has_adj_with_a_warning() {
    let text = |name: &str| {
        format!("ProcDirection: [random*w;random*h]\nProcAlgorithm: if({name}==1?({DRIFT}):1)")
    };
    assert_eq!(make(&text("hadAdj"), 3).states, make(&text("hasAdj"), 3).states);
    assert_eq!(
        load(&text("hadAdj")).unwrap().warnings(),
        ["settings.txt:2:19: `hadAdj` is read as `hasAdj`"]
    );
}

#[test]
fn flipping_the_last_state_makes_a_checkerboard_on_odd_widths() {
    let rule = "ProcAlgorithm: if(last==0?1:0)";
    assert_eq!(make(&format!("Dimensions: 3x3\n{rule}"), 1).rows(), "010/101/010");
    assert_eq!(make(&format!("Dimensions: 4x2\n{rule}"), 1).rows(), "0101/0101");
}

#[test]
fn four_way_symmetry_turns_the_top_right_quarter_into_the_others() {
    let symmetry = "Symmetry: rotate([0;90],90);rotate([0;180],180);";
    assert_eq!(make(&(drawn("0012/0034/0000/0000") + symmetry), 1).rows(), "2412/1334/4331/2142");
    assert_eq!(make(&(drawn("001/032/000") + symmetry), 1).rows(), "121/232/121");
}

#[test]
fn butterfly_symmetry_mirrors_the_right_half() {
    let made = make(&(drawn("00123/00456") + "Symmetry: reflect([270;90],90);"), 1);
    assert_eq!(made.rows(), "32123/65456");
}

#[test]
fn fish_symmetry_mirrors_across_the_diagonal() {
    let made = make(&(drawn("123/045/006") + "Symmetry: reflect([315;135],135)"), 1);
    assert_eq!(made.rows(), "123/245/356");
}

#[test]
fn replace_flips_bodies_of_fewer_than_three_cells_rule_by_rule() {
    let replace = "Replace: replace(1,if(area<3?0:1));replace(0,if(area<3?1:0));";
    let made = make(&(drawn("1100111/0000101/0100111/1000000") + replace), 1);
    assert_eq!(made.rows(), "0000111/0000111/0000111/0000000");
    assert_eq!(make(&(drawn("1110001") + replace), 1).rows(), "1110000");
}

#[test]
fn replace_finds_fractional_states_and_the_largest_body_beside() {
    let made = make("Dimensions: 4x1\nProcAlgorithm: x/2\nReplace: replace(0.5,7)", 1);
    assert_eq!(made.states, [0.0, 7.0, 1.0, 1.5]);
    assert_eq!(make(&(drawn("2213330") + "Replace: replace(1,adj)"), 1).rows(), "2233330");
}

#[test]
fn proc_set_moves_a_state_to_the_closest_legal_one() {
    let states = |rule: &str, set: &str| {
        make(
            &format!("Dimensions: 5x1\nFirstState: {rule}\nProcAlgorithm: {rule}\nProcSet: {set}"),
            1,
        )
        .states
    };
    assert_eq!(states("x*0.4-0.4", "{0;1}"), [0.0, 0.0, 0.0, 1.0, 1.0]);
    assert_eq!(states("x/2-0.5", "[0;1]"), [0.0, 0.0, 0.5, 1.0, 1.0]);
    assert_eq!(states("3*x-3", "[-1;6)"), [-1.0, 0.0, 3.0, 5.0, 5.0]);
    assert_eq!(states("3*x-3", "(0;6]"), [1.0, 1.0, 3.0, 6.0, 6.0]);
    assert_eq!(states("2.75*x-2.75", "[-1;6)"), [-1.0, 0.0, 2.75, 5.5, 5.999999]);
}

#[test]
fn a_set_of_two_with_a_gap_is_filled_unless_the_rule_yields_just_those() {
    let filled = "Dimensions: 5x1\nProcAlgorithm: x\nProcSet: {0;3}";
    assert_eq!(make(filled, 1).rows(), "01233");
    assert!(load(filled).unwrap().warnings()[0].contains("`{0;3}` is read as `{0..3}`"));
    let meant = "Dimensions: 4x1\nFirstState: 1\nProcAlgorithm: if(x>1?3:0)\nProcSet: {0;3}";
    assert_eq!(
        (make(meant, 1).rows().as_str(), load(meant).unwrap().warnings().len()),
        ("0033", 0)
    );
    let toml = "kind = 'rules'\nwidth = 5\nheight = 1\nalgorithm = 'x'\nlegal = '{0;3}'";
    assert_eq!(make(toml, 1).rows(), "00333");
}

#[test]
fn connect_makes_all_cells_of_a_state_one_piece() {
    let pieces = |more: &str| {
        make(&format!("ProcAlgorithm: {DICE}\n{more}"), 2).pieces(|state| state == 0.0)
    };
    assert!(pieces("").len() > 1);
    assert_eq!(pieces("Connect: 0").len(), 1);
}
