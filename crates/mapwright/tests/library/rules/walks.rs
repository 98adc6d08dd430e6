//! The order in which cells are generated.

use std::collections::BTreeSet;

use mapwright::generate;

use super::{Made, load, make};

const COUNTING: &str = "ProcAlgorithm: last+1\n";
const BOARDS: [&str; 6] = [
    "MapType: SqrMap\nDimensions: 9x6",
    "MapType: HexMap\nDimensions: 8x7",
    "MapType: GlobeMap\nDimensions: 15x8",
    "MapType: SiteMap\nDimensions: 9x6\nSites: 80",
    "MapType: SiteMap\nDimensions: 6x5x4",
    "MapType: SiteMap\nDimensions: 12x12\nNeighbours: nearest(1)",
];

fn order(walk: &str) -> String {
    make(&format!("Dimensions: 3x3\n{COUNTING}{walk}"), 1).rows()
}

#[test]
fn ready_made_orders_go_as_their_names_say() {
    assert_eq!(order("ProcDirection: rows"), "012/345/678");
    assert_eq!(order("ProcDirection: rows\nProcStart: [1;1]"), "567/801/234");
    assert_eq!(order("ProcDirection: spiral"), "432/501/678");
    assert_eq!(order("ProcDirection: flood\nProcStart: [0;0]"), "013/246/578");
    assert_ne!(order("ProcDirection: shuffled"), "012/345/678");
}

#[test]
fn every_order_comes_to_every_cell_of_every_board_once() {
    let classic = "if(x<w-1?[x+1;y]:[0;y+1])\nProcEnd: [w-1;h-1]";
    for board in BOARDS {
        for walk in ["rows", "rows\nProcEnd: [w-1;h-1]", "spiral", "flood", "shuffled", classic] {
            let made = make(&format!("{board}\n{COUNTING}ProcDirection: {walk}"), 1);
            let steps = BTreeSet::from_iter(made.states.iter().map(|&step| step as usize));
            assert!(steps.into_iter().eq(0..made.states.len()), "{board}\n{walk}");
        }
    }
}

#[test]
fn a_straight_walk_goes_where_it_would_step_by_step() {
    let walks = [
        "if(x<w-1?[x+1;y]:[0;(y+1)%h])",
        "if(x>0?[x-1;y]:[w-1;(y+1)%h])",
        "if(y%2==0?if(x+1<w?[x+1;y]:[x;y+1]):if(x>=0.5?[x-1;y]:[x;y+1]))",
        "if(x==70?[x+9;y]:if(x!=w-1?[x+1;y]:[0;y+1]))",
        "if(x-3<=60.5?[x+1;y]:[2;y])",
        "if(x%64==63?[x-40;y+1]:[x+1;y])",
        "[x+1;y]",
    ];
    let outcome = |text: String| match generate(&load(&text).unwrap(), 1) {
        Ok(map) => Ok(Made::new(map).states),
        Err(error) => Err(error.message().to_owned()),
    };
    let (mut maps, mut errors) = (0, 0);
    for walk in walks {
        for start in ["[0;0]", "[w-1;0]", "[66;1]"] {
            for end in ["untildone", "[100;2]", "[w-1;h-1]"] {
                let recipe = |walk: &str| {
                    format!(
                        "Dimensions: 150x4\n{COUNTING}ProcStart: {start}\nProcEnd: {end}\n\
                         ProcDirection: {walk}"
                    )
                };
                // A product hides that the walk stays in its row.
                let stepped = outcome(recipe(&walk.replace(";y]", ";y*y/max(y;1)]")));
                assert_eq!(outcome(recipe(walk)), stepped, "{walk} from {start} to {end}");
                *(if stepped.is_ok() { &mut maps } else { &mut errors }) += 1;
            }
        }
    }
    assert!(maps > 20 && errors > 20, "{maps} maps and {errors} errors");
}

#[test]
fn jumping_and_wandering_walks_cover_every_board() {
    let wander = "[clamp(x+round(random*3)-1;0;w-1);clamp(y+round(random*3)-1;0;h-1)]";
    for board in BOARDS {
        for walk in ["[random*w;random*h]", wander] {
            let made = make(&format!("{board}\n{COUNTING}ProcDirection: {walk}"), 1);
            assert_eq!(made.map.warnings().count(), 0, "{board}\n{walk}");
        }
    }
}

#[test]
fn a_walk_through_space_takes_three_coordinates() {
    let sites = "MapType: SiteMap\nDimensions: 1x1x3\nSites: [.5;.5;.5];[.5;.5;1.5];[.5;.5;2.5]";
    let made = make(&format!("{sites}\n{COUNTING}ProcStart: [0;0;2]\nProcDirection: [x;y;z-1]"), 1);
    assert_eq!(made.states, [2.0, 1.0, 0.0]);
}

#[test]
fn cells_that_the_walk_misses_take_the_first_state_with_a_warning() {
    let made = make(
        &format!(
            "Dimensions: 3x3\nFirstState: 4\n{COUNTING}ProcDirection: [x+1;y+1]\nProcEnd: [2;2]"
        ),
        1,
    );
    assert_eq!(made.rows(), "444/454/446");
    assert!(
        made.map.warnings().eq(["the walk never came to 6 of 9 cells, which took the first state"])
    );
    assert_eq!(order("ProcEnd: [1.9;1.9]"), "012/340/000");
}

#[test]
fn a_map_of_one_state_gets_a_warning() {
    assert!(make("ProcAlgorithm: 0", 1).map.warnings().eq(["every cell has the state 0"]));
}
