//! The rock and the floor.

use mapwright::{ErrorKind, generate};

use super::*;

#[test]
fn a_walker_of_any_width_reaches_all_the_floor() {
    for (walker, seed) in (1..=5).flat_map(|walker| (0..4).map(move |seed| (walker, seed))) {
        let map = cave(&format!("remove = ['pieces']\nwalker_width = {walker}"), seed);
        let walkable = flags(&map, "walkable");
        let under =
            |cell| (0..walker * walker).map(move |at| cell + at / walker * SIDE + at % walker);
        let fits: Vec<_> = (0..SIDE * SIDE)
            .map(|cell| under(cell).all(|at| walkable.get(at) == Some(&true)))
            .collect();
        let mut covered = vec![false; SIDE * SIDE];
        let first = fits.iter().position(|&fits| fits).unwrap();
        reached(&map, first, fits)
            .into_iter()
            .flat_map(under)
            .for_each(|cell| covered[cell] = true);
        assert!(covered == walkable, "width {walker}, seed {seed}");
    }
}

#[test]
fn the_open_share_is_met_from_sparse_to_nearly_full() {
    for carving in ["dla", "trails"] {
        for (share, passes) in [(0.05, 2), (0.2, 0), (0.5, 8), (0.9, 2)] {
            let lines = format!(
                "remove = ['pieces']\nopen_share = {share}\nsmoothing.passes = {passes}\ncarving.type = '{carving}'"
            );
            let open = flags(&cave(&lines, 1), "open").iter().filter(|&&open| open).count();
            assert_eq!(open as f64, (share * (SIDE * SIDE) as f64).round(), "{lines}");
        }
    }
}

#[test]
fn odd_sizes_and_brushes_keep_every_promise() {
    for (width, height) in [(16, 16), (16, 200), (131, 17), (65, 64)] {
        for carving in
            ["brush = [1, 1], reach = 0", "brush = [32, 32]", "type = 'trails', brush = [1, 2]"]
        {
            let lines = format!(
                "remove = ['pieces']\nwidth = {width}\nheight = {height}\ncarving = {{ {carving} }}"
            );
            assert_eq!(cave(&lines, 3).size(), Some([width, height]));
        }
    }
}

#[test]
fn a_target_out_of_reach_names_its_cause() {
    for (lines, promise, cause) in [
        ("open_share = 0.99", "open_share", "inside the border"),
        ("open_share = 0.01", "open_share", "the set pieces"),
        ("open_tolerance = 0", "open_share", "whole cells"),
        (
            "carving = { type = 'trails', steps = [5000, 5000], turn = 0 }",
            "open_share",
            "steps ran out",
        ),
        ("pieces.shrine.min_distance = 500", "set_pieces", "0 of 2 copies of `shrine`"),
        ("spawns.monster.density = 1", "spawns", "`monster` needs"),
    ] {
        let error = generate(&recipe(lines), 1).unwrap_err();
        assert_eq!((error.kind(), error.promise()), (ErrorKind::Unkept, Some(promise)), "{error}");
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_wrong_setting_is_refused_at_its_line() {
    for (lines, message) in [
        ("carving.brush = [5, 2]", "runs from 5 down to 2"),
        ("walker_width = 0", "out of range"),
        ("start = [0, 5]", "`start[0]` is 0"),
        ("tiling.overlap = 100", "from 0 to 64"),
        ("spawns.loot.biomes = ['forrest']", "did you mean `forest`?"),
        ("spawns.exit.count = 1", "places markers of the type `exit` itself"),
        ("tiles.odd.weight = 2", "needs a `color` or an `image`"),
    ] {
        let error = refusal(lines);
        assert!(error.contains(message) && error.contains("cave.toml:2:"), "{error}");
    }
}

#[test]
fn loops_give_more_ways_round_and_a_shorter_walk() {
    let totals = |loops: bool| {
        let lines =
            format!("width = 200\nheight = 200\nchambers.pillars = 0\npassages.loops = {loops}");
        let maps: Vec<_> = (0..6).map(|seed| cave(&lines, seed)).collect();
        ["loops", "exit_steps"].map(|name| maps.iter().map(|map| metric(map, name)).sum::<f64>())
    };
    let (with, without) = (totals(true), totals(false));
    assert!(with[0] >= without[0] + 18.0 && with[1] < without[1], "{with:?} {without:?}");
}

#[test]
fn chambers_are_roomier_than_the_rest() {
    let map = cave("width = 200\nheight = 200", 2);
    let open = flags(&map, "open");
    let room = |cells: Vec<usize>| {
        let around = cells
            .iter()
            .flat_map(|&cell| (0..15 * 15).map(move |at| cell + at / 15 * 200 + at % 15));
        let open = around.filter(|&at| at >= 7 * 201 && open.get(at - 7 * 201) == Some(&true));
        open.count() as f64 / (225 * cells.len()) as f64
    };
    assert!(room(cells_of(&map, "chamber")) > room(cells_of(&map, "monster")) + 0.1);
}

#[test]
fn the_pool_and_the_spawns_leave_the_rock_alone() {
    let other = "biomes.ash = { color = '#888', rarity = 1 }\nspawns.monster.density = 0.02\nseeds.tiles = 'again'";
    assert!(flags(&cave(other, 5), "open") == flags(&cave("", 5), "open"));
}
