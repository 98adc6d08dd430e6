//! Connect changes as little as it can.

use super::{drawn, make};

fn joined(rows: &str, more: &str) -> String {
    make(&(drawn(rows) + more), 1).rows()
}

#[test]
fn the_thinnest_wall_is_opened() {
    assert_eq!(joined("01110/01100/01000/01110", "Connect: 0"), "01110/01100/00000/01110");
}

#[test]
fn of_equal_walls_the_lowest_is_opened() {
    assert_eq!(joined("030/020/050", "Connect: 0"), "030/000/050");
}

#[test]
fn one_cell_that_joins_three_bodies_is_preferred() {
    assert_eq!(joined("010/101/111", "Connect: 0"), "000/101/111");
}

#[test]
fn several_states_are_joined_together_by_the_nearest_of_them() {
    assert_eq!(joined("01572", "Connect: 0;2"), "02222");
    assert_eq!(joined("0930", "Connect: [0;1.5]\nProcSet: {0;1;3;9}"), "0110");
}

#[test]
fn a_crossing_is_mirrored() {
    assert_eq!(
        joined("00000/12221/00000", "Connect: 0\nSymmetry: reflect(90)"),
        "00000/02220/00000"
    );
}

#[test]
fn a_map_without_the_state_is_left_alone_with_a_warning() {
    let made = make(&(drawn("12") + "Connect: 0"), 1);
    assert!(
        made.rows() == "12"
            && made.map.warnings().eq(["no cell has a state that is to be connected"])
    );
}

/// Whether the cells of a 5 x 4 map that are set in `open` are one piece.
fn is_one_piece(open: u32) -> bool {
    const LEFT_COLUMN: u32 = 0b00001_00001_00001_00001;
    let grow = |bits: u32| {
        bits | bits << 5 | bits >> 5 | (bits << 1 & !LEFT_COLUMN) | (bits & !LEFT_COLUMN) >> 1
    };
    (0..20).fold(open & open.wrapping_neg(), |reached, _| grow(reached) & open) == open
}

#[test]
fn changes_are_the_fewest_for_two_bodies_and_near_the_fewest_for_more() {
    let rule = "Dimensions: 5x4\nFirstState: random>0.3\nProcAlgorithm: random>0.3\n";
    let zeros = |states: &[f64]| {
        states.iter().rev().fold(0u32, |bits, &state| bits << 1 | u32::from(state == 0.0))
    };
    let (mut all_made, mut all_fewest) = (0, 0);
    for seed in 0..150 {
        let before = make(rule, seed);
        let (open, after) =
            (zeros(&before.states), zeros(&make(&format!("{rule}Connect: 0"), seed).states));
        let walls = !open & 0xf_ffff;
        let subsets =
            std::iter::successors(Some(walls), |&dug| (dug != 0).then(|| (dug - 1) & walls));
        let fewest =
            subsets.filter(|dug| is_one_piece(open | dug)).map(u32::count_ones).min().unwrap();
        let made = (after ^ open).count_ones();
        let allowed =
            if before.pieces(|state| state == 0.0).len() > 2 { 2 * fewest } else { fewest };
        assert!(after & open == open && made <= allowed, "seed {seed}: {made} for {fewest}");
        (all_made, all_fewest) = (all_made + made, all_fewest + fewest);
    }
    assert!(all_made * 100 <= all_fewest * 110, "{all_made} for {all_fewest}");
}

#[test]
fn what_only_lies_about_is_never_dug_with() {
    let dug = joined("000030000/002030000/000030000", "Connect: 0;2");
    assert_eq!((dug.matches('2').count(), dug.matches('3').count()), (1, 2));
}
