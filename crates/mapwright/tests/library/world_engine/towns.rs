//! Graded structures, their markers and the roads between them, in a land of the tests' own.

use std::collections::BTreeSet;

use mapwright::{Area, Map, Options, Recipe, World, WorldMap};

use super::checker::edited;

const TOWNS: &str = include_str!("towns.toml");
const AT: &str = "at = [[0, 0], [460, 30]]";

fn load(changes: &[(&str, &str)]) -> Result<Recipe, mapwright::Error> {
    Recipe::parse(&changes.iter().fold(TOWNS.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    }))
}

fn world(changes: &[(&str, &str)], seed: u64) -> World {
    World::new(&load(changes).unwrap(), seed).unwrap()
}

fn blocks(world: &World, area: Area) -> WorldMap {
    let map = world.map(&Options::new().area(area).blocks(true)).unwrap();
    assert!(map.report().passed(), "{}", map.report());
    WorldMap::new(map).unwrap()
}

fn whole(world: &World) -> WorldMap {
    blocks(world, Area::new(-16, -128, 496, 288))
}

/// Whether a walk over paving and decks alone leads from one inn to the other.
fn joins_the_inns(map: &WorldMap) -> bool {
    let name = |at| map.block_at(at).map_or("", |block| block.name);
    let is_road = |[x, y, z]: [i32; 3]| {
        ["paving", "deck"].contains(&name([x, y, z]))
            && (1..=3).all(|up| name([x, y + up, z]) == "air")
    };
    let near = (-5..=5).flat_map(|x| (-5..=5).flat_map(move |z| (10..50).map(move |y| [x, y, z])));
    let (mut open, mut seen) = (Vec::from_iter(near), BTreeSet::new());
    while let Some(at @ [x, y, z]) = open.pop() {
        if is_road(at) && seen.insert(at) {
            open.extend((-1..=1).flat_map(|up| {
                [[1, 0], [-1, 0], [0, 1], [0, -1]].map(|[a, b]| [x + a, y + up, z + b])
            }));
        }
    }
    seen.iter().any(|at| (at[0] - 460).abs() <= 5 && (at[2] - 30).abs() <= 5)
}

#[test]
fn a_road_bridges_the_river_and_winds_up_the_scarp() {
    for (seed, width) in [(1, 3), (2, 1), (3, 7)] {
        let map = whole(&world(&[("roads = {", &format!("roads = {{ width = {width},"))], seed));
        assert!(joins_the_inns(&map), "{seed}");
        assert!(
            map.roads()
                .filter(|step| step.is_bridge)
                .all(|step| (130..170).contains(&step.from.at()[0]))
        );
        let length = |step: mapwright::RoadStep| {
            let [from, to] = [step.from.at(), step.to.at()];
            f64::from((from[0] - to[0]).pow(2) + (from[2] - to[2]).pow(2)).sqrt()
        };
        let climb: f64 =
            map.roads().filter(|step| (260..360).contains(&step.from.at()[0])).map(length).sum();
        assert!(climb > 150.0, "{seed}: {climb}");
        let names = BTreeSet::from_iter(map.cells().map(|cell| cell.top().name));
        assert!(names.contains("rail") && names.contains("deck"), "{names:?}");
    }
}

#[test]
fn a_wide_road_puts_nothing_in_a_piece() {
    let changes = [
        (AT, "at = [[124, 0], [176, 0]]"),
        ("roads = {", "roads = { width = 7,"),
        ("grading = 5", "grading = 5\nshow_pieces = true"),
    ];
    let mut roads = 0;
    for seed in 0..8 {
        let map = blocks(&world(&changes, seed), Area::around(150, 0, 80));
        for piece in map.structures().flat_map(|inn| inn.pieces()) {
            let inside = map.cells().filter(|cell| {
                [0, 2]
                    .iter()
                    .all(|&axis| (piece.low[axis]..=piece.high[axis]).contains(&cell.at()[axis]))
            });
            assert!(inside.into_iter().all(|cell| !["paving", "rail"].contains(&cell.top().name)));
        }
        roads += usize::from(map.roads().any(|step| step.is_bridge));
    }
    assert!(roads >= 4, "{roads}");
}

#[test]
fn no_road_swims() {
    for change in [
        (r#", bridge = { deck = "deck", rail = "rail", pier = "pier" }"#, ""),
        ("bridge = {", "bridge = { longest = 8,"),
    ] {
        let map =
            world(&[change], 1).map(&Options::new().area(Area::new(-16, -128, 496, 288)).scale(2));
        assert_eq!(WorldMap::new(map.unwrap()).unwrap().roads().count(), 0);
    }
}

#[test]
fn the_checker_catches_a_road_that_is_walled_off_or_flooded() {
    let map = blocks(&world(&[], 1), Area::new(40, -128, 24, 288));
    let inner = mapwright_map::Map::from_json(&map.to_json()).unwrap();
    for block in ["brick", "water"] {
        let barred = edited(&inner, |[x, y, _], _| (x == 52 && y < 50).then_some(block));
        let report = mapwright::check(&Map::from_json(&barred.to_json()).unwrap()).unwrap();
        assert!(!report.promises().find(|it| it.name == "roads_can_be_walked").unwrap().held);
    }
}

#[test]
fn scattered_roads_are_the_same_in_any_order_and_far_out() {
    let changes = [(AT, "spacing = 120\ngap = 40\nprefer = 'height'"), ("5 * noise", "14 * noise")];
    let world = world(&changes, 4);
    let map = blocks(&world, Area::new(1_000_000_000, -1_000_000_000, 320, 320));
    assert!(map.roads().count() > 100 && map.doors().count() > 3);
    for step in map.roads().step_by(40) {
        let [x, _, z] = step.from.at();
        let alone = blocks(&self::world(&changes, 4), Area::new(x, z, 1, 1));
        assert!((0..128).all(|y| alone.block_at([x, y, z]) == map.block_at([x, y, z])));
    }
}

#[test]
fn the_ground_meets_a_door_on_a_slope_whatever_the_caves_do() {
    let caves = "[processors.caves]\ntype = 'carve'\nwhen.max_depth = 20\n[creatures]";
    for seed in 0..4 {
        let map = blocks(
            &world(&[(AT, "at = [[300, 0]]"), ("[creatures]", caves)], seed),
            Area::around(300, 0, 32),
        );
        let [x, y, z] = map.doors().next().unwrap().at;
        for [east, south] in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
            assert_eq!(map.cell_over(x + east, z + south).unwrap().ground(), y - 1);
            assert!(
                (map.cell_over(x + 2 * east, z + 2 * south).unwrap().ground() - (y - 1)).abs() <= 1
            );
        }
    }
}

#[test]
fn a_set_moves_its_anchors_to_what_it_prefers() {
    let made = |prefer: &str| {
        let world = world(&[(AT, &format!("spacing = 240\ngap = 40\n{prefer}"))], 1);
        let map = world.map(&Options::new().area(Area::new(-240, 0, 240, 4800)).scale(8));
        (WorldMap::new(map.unwrap()).unwrap(), world)
    };
    let [(plain, _), (map, world)] = ["", "prefer = '-abs(x + 140)'"].map(made);
    let away = |map: &WorldMap| map.structures().map(|it| (it.at[0] + 140).abs()).sum::<i32>();
    assert!(map.structures().count() == 20 && 2 * away(&map) < away(&plain));
    assert!(map.structures().all(|it| it.at[0] <= -40 && it.at[2] % 240 <= 200));
    let nearest = map
        .structures()
        .map(|it| it.at)
        .min_by_key(|at| (at[0] + 120).pow(2) + (at[2] - 1000).pow(2));
    assert_eq!(world.locate_structure("inn", [-120, 1000], 500).unwrap().map(|it| it.at), nearest);
}

#[test]
fn marks_creatures_and_boxes_turn_with_their_piece() {
    let mut ways = BTreeSet::new();
    for seed in 0..24 {
        let map = blocks(
            &world(
                &[(AT, "at = [[0, 0]]"), ("grading = 5", "grading = 5\nshow_pieces = true")],
                seed,
            ),
            Area::around(0, 0, 16),
        );
        let (inn, sign) = (map.structures().next().unwrap(), map.marks().next().unwrap());
        let ([piece], turn) = (<[_; 1]>::try_from(inn.pieces()).unwrap(), inn.turn.unwrap());
        let (facing, along) = match turn.rotation {
            0 => ("south", sign.at[2] - piece.high[2]),
            90 => ("west", sign.at[0] - piece.low[0]),
            180 => ("north", sign.at[2] - piece.low[2]),
            _ => ("east", sign.at[0] - piece.high[0]),
        };
        assert_eq!((sign.facing, along, piece.turn), (Some(facing), 0, turn));
        assert_eq!((sign.name, sign.data.text("text")), ("sign", Some("Rooms <free>")));
        assert_eq!(map.block_at(sign.at).unwrap().name, "deck");
        // The other would be in a wall.
        let [porter] = <[_; 1]>::try_from(Vec::from_iter(map.creatures())).unwrap();
        assert_eq!(
            (porter.data.text("name"), porter.data.number("wage")),
            (Some("Ida"), Some(1.0))
        );
        ways.insert(turn.rotation);
    }
    assert_eq!(ways.len(), 4);
    let empty = world(&[("[noises]", "enabled.creatures = false\n[noises]")], 1);
    assert_eq!(blocks(&empty, Area::around(0, 0, 16)).creatures().count(), 0);
}

#[test]
fn each_rejection_names_its_setting() {
    for (from, to, setting) in [
        ("grading = 5", "grading = 5\nwhen.min_y = 120", "structures.inn.when.min_y"),
        ("grading = 5", "grading = 5\nwhen.test = 'x > 9000'", "structures.inn.when.test"),
        ("grading = 5", "grading = 5\nweight = 0", "structures.inn.weight"),
        ("grading = 5", "grading = 5\ncover = 3", "structures.inn.cover"),
        ("grading = 5", "grading = 5\ny = [9, 9]", "structures.inn.y"),
        ("[pieces.inn]", "[pieces.inn]\nmax_rise = 0", "pieces.inn.max_rise"),
        (AT, "at = [[150, 0]]", "pieces.inn.wet"),
        (AT, "at = [[0, 0]]\naround.min = 50", "structure_sets.inns.around"),
        ("[noises]", "border.size = [4, 4]\n[noises]", "border"),
    ] {
        let trials = world(&[(from, to)], 1).explain_structure("inn", [0, 0], 200).unwrap();
        assert_eq!((trials.tried, trials.built, &*trials.rejections[0].setting), (1, 0, setting));
    }
    let trials = world(&[], 1).explain_structure("inn", [0, 0], 2000).unwrap();
    assert_eq!((trials.tried, trials.built, trials.rejections.len()), (2, 2, 0));
}

#[test]
fn wrong_settings_are_named() {
    for (from, to, message) in [
        ("roads = {", "roads = { width = 4,", "1, 3, 5 or 7"),
        (r#"deck = "deck""#, r#"deck = "water""#, "not `solid`"),
        ("grading = 5", "", "no structure of the set has `grading`"),
        ("grading = 5", "grading = 15", "outgrows the `reach`"),
        ("grading = 5", "grading = 5\nweights.in = 1", "unknown piece `in`"),
        ("grading = 5", "grading = 5\nweights.inn = 0", "no piece to begin with"),
        (AT, "prefer = 'y'", "changes with y"),
        (r#"mark = "sign", "#, "", "belongs to a mark"),
        (r#"{ creature = "porter""#, r#"{ creature = "potter""#, "unknown creature"),
    ] {
        let error = load(&[(from, to)]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

const SAPLING: &str = r#"
[shapes.own]
type = "piece"
piece = "sapling"
[features.own]
grow = "own"
marker = true
place = { spacing = 12, gap = 8 }
[pieces.sapling]
palette = "inn"
layers = """
... ... .#.
.#. .#. .#.
... ... ..#
"""
[creatures]"#;

#[test]
fn a_drawn_feature_stands_whole_in_every_way_and_keeps_off_the_road() {
    let map = blocks(&world(&[("[creatures]", SAPLING)], 1), Area::new(20, -100, 96, 200));
    let mut crowns = BTreeSet::new();
    for [x, y, z] in
        map.features().map(|it| it.at).filter(|at| (22..114).contains(&at[0]) && at[2].abs() < 98)
    {
        let is_brick = |at| map.block_at(at).unwrap().name == "brick";
        assert!((0..3).all(|up| is_brick([x, y + up, z])));
        let crown =
            Vec::from_iter((0..9).map(|at| is_brick([x + at % 3 - 1, y + 2, z + at / 3 - 1])));
        // The three that are drawn, and one that joins the last to the trunk.
        assert_eq!(crown.iter().filter(|&&is| is).count(), 4);
        crowns.insert(crown);
    }
    assert!(crowns.len() == 8 && map.roads().count() > 10);
    for (from, to, message) in
        [(".#. .#. .#.", ".#. ... .#.", "falls apart"), ("..#", "..!", "has no `loot`")]
    {
        let error = load(&[("[creatures]", &SAPLING.replace(from, to))]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn small_lumps_collapse_across_chunks_and_what_is_large_held_or_afloat_stays() {
    let lumps = [
        ([-1, 60, -1], 3, "air"),
        ([40, 60, 0], 9, "rock"),
        ([150, 17, 0], 0, "water"),
        ([150, 20, 20], 1, "rock"),
        ([20, 125, 20], 2, "rock"),
    ];
    let cubes = lumps.map(|([x, y, z], half, _)| {
        format!("{half}.5 - max(abs(x - ({x})), abs(y - {y}), abs(z - ({z})))")
    });
    let density = format!("max(height - y, {})", cubes.join(", "));
    let world = world(
        &[
            (AT, "at = [[-900, 0]]"),
            ("height - y", &density),
            ("[creatures]", "[processors.fall]\ntype = 'collapse'\n[creatures]"),
        ],
        1,
    );
    for ([x, y, z], half, wanted) in lumps {
        for by in [-half, half] {
            let found = world.describe(x + by, y + by, z + by).unwrap();
            assert_eq!(found.block.unwrap(), wanted, "{x}");
            assert_eq!(found.ground >= y, wanted == "rock");
        }
    }
}
