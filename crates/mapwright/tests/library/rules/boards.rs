//! The shapes of hex maps, globes and sites.

use super::{assert_near, gap, make};

#[test]
fn sixths_make_a_hexagon_of_a_hex_map() {
    let made = make(
        "MapType: HexMap\nDimensions: 11x11\nSymmetry: rotate(60)\nConnect: 0\nProcSet: {0;1}",
        1,
    );
    assert_eq!(made.cells().len(), 1 + 6 * (1 + 2 + 3 + 4 + 5));
    assert_eq!(made.at(0, 0), 1.0, "a corner is filled with a legal wall");
}

#[test]
fn a_hex_map_keeps_its_cells_where_the_rectangle_has_the_symmetry() {
    for (size, symmetry) in [("9x8", "rotate(180)"), ("8x7", "reflect(0)"), ("8x8", "none")] {
        let made = make(&format!("MapType: HexMap\nDimensions: {size}\nSymmetry: {symmetry}"), 1);
        assert_eq!(made.cells().len(), made.states.len(), "{size} {symmetry}");
    }
}

#[test]
fn a_globe_has_twelve_pentagons_and_even_hexagons() {
    for symmetry in ["none", "rotate(120)", "rotate(180)"] {
        let made = make(&format!("MapType: GlobeMap\nDimensions: 30x15\nSymmetry: {symmetry}"), 1);
        let neighbours = made.neighbours();
        let with = |sides| neighbours.iter().filter(|list| list.len() == sides).count();
        assert_eq!((with(5), with(6), neighbours.len()), (12, 350, 362));
        for (cell, list) in neighbours.iter().enumerate() {
            assert_near(gap(made.position(cell), [0.0; 3]), 30.0 / std::f64::consts::TAU, 1e-9);
            list.iter().for_each(|&other| {
                assert_near(gap(made.position(cell), made.position(other)), 0.96, 0.15)
            });
        }
    }
}

#[test]
fn on_a_globe_y_and_dist_run_from_pole_to_pole() {
    for (rule, far) in [("y", 10.0), ("dist", 15.0)] {
        let made = make(
            &format!(
                "MapType: GlobeMap\nDimensions: 30x10\nFirstState: {rule}\nProcAlgorithm: {rule}"
            ),
            1,
        );
        let height = |cell: &usize| (made.position(*cell)[2] * 1000.0) as i64;
        assert_near(made.states[made.cells().into_iter().min_by_key(height).unwrap()], far, 1e-6);
        assert_near(made.map.report().metric("mean").unwrap(), far / 2.0, 1e-6);
    }
}

#[test]
fn listed_sites_keep_their_order_and_are_triangulated() {
    let sites = "MapType: SiteMap\nDimensions: 10x10\nSites: [1;5];[9;5];[5;4];[5;6]";
    assert_eq!(make(sites, 1).position(1), [9.0, -5.0, 0.0]);
    assert_eq!(make(sites, 1).neighbours(), [vec![2, 3], vec![2, 3], vec![0, 1, 3], vec![0, 1, 2]]);
    let line = make("MapType: SiteMap\nSites: [1;1];[2;2];[4;4];[5;5]\nNeighbours: nearest(1)", 1);
    assert_eq!(line.neighbours(), [[1], [0], [3], [2]]);
}

#[test]
fn symmetry_adds_the_images_of_listed_sites_and_no_diagonal() {
    let made =
        make("MapType: SiteMap\nDimensions: 10x10\nSites: [2;2];[8;8]\nSymmetry: rotate(90)", 1);
    assert_eq!(made.neighbours(), [[2, 3], [2, 3], [0, 1], [0, 1]]);
}

#[test]
fn two_sites_with_an_empty_sphere_between_them_are_neighbours() {
    for size in ["20x14", "8x8x8"] {
        let made = make(&format!("MapType: SiteMap\nDimensions: {size}\nSites: 70"), 1);
        let (at, neighbours) =
            (Vec::from_iter((0..70).map(|cell| made.position(cell))), made.neighbours());
        for (a, b) in (0..70).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let middle = [0, 1, 2].map(|axis| (at[a][axis] + at[b][axis]) / 2.0);
            let is_empty = at.iter().all(|&site| gap(site, middle) > gap(at[a], middle) - 1e-9);
            assert!(!is_empty || neighbours[a].contains(&b), "{size}: {a} and {b}");
        }
        let links = neighbours.iter().map(Vec::len).sum::<usize>() / 2;
        assert!(links <= if size == "20x14" { 3 * 70 - 6 } else { 8 * 70 }, "{size}: {links}");
    }
}
