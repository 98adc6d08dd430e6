//! Teams, scattered markers, wide passages, second ways and hidden starts.

use mapwright::{Options, RuleMap, check, check_seeds};
use serde_json::json;

use super::*;

const HEXAGONS: &str = "
MapType: HexMap
Dimensions: 35x35
States: floor=0; rock=1
ProcAlgorithm: if(noise(7)>0.15 or dist>radius-1.2?rock:floor)
Symmetry: rotate(120)
Connect: floor
PassageWidth: 2
Players: 9
Teams: 3
HiddenBy: rock
Marker: totem; count = 3; owned; min_distance = 4; max_distance = 7
Marker: relic; count = 1; equal_within = 0; color = #ffd84a
Marker: ammo; count = 9; spacing = 7
TwoWays: totem, totem; apart = 3";

const FIELD: &str = "Dimensions: 31x21\nProcAlgorithm: 0\nConnect: 0\n";

fn flags(seed: u32) -> Made {
    Made::new(generate(&Recipe::preset("capture-the-flag").unwrap(), seed).unwrap())
}

impl Made {
    fn marked(&self, kind: &str, team: Option<u64>) -> Vec<usize> {
        let all = self.document["markers"].as_array().unwrap().iter();
        let own = all.filter(|it| it["type"] == kind && team.is_none_or(|team| it["team"] == team));
        own.map(|it| it["cell"].as_u64().unwrap() as usize).collect()
    }

    fn steps(&self, from: &[usize], is_open: impl Fn(usize) -> bool) -> Vec<Option<u32>> {
        let (mut steps, mut ring) = (vec![None; self.states.len()], from.to_vec());
        for taken in 0..self.states.len() as u32 {
            ring.retain(|&it| {
                is_open(it) && steps[it].is_none() && steps[it].replace(taken).is_none()
            });
            ring = ring.iter().flat_map(|&cell| self.map.neighbours(cell)).collect();
        }
        steps
    }

    fn is_ground(&self, cell: usize) -> bool {
        [0.0, 1.0].contains(&self.states[cell])
    }

    /// The promises that it breaks after an edit.
    fn broken(&self, edit: impl FnOnce(&mut Json)) -> Vec<String> {
        let mut document = self.document.clone();
        document["digest"] = Json::Null;
        edit(&mut document);
        let report = check(&Map::from_json(&document.to_string()).unwrap()).unwrap();
        report.promises().filter(|it| !it.held).map(|it| it.name.to_owned()).collect()
    }
}

#[test]
fn both_teams_have_a_flag_and_the_same_walk_to_each_powerup() {
    for seed in 0..20 {
        let made = flags(seed);
        let walks = [0, 1]
            .map(|team| made.steps(&made.marked("start", Some(team)), |it| made.is_ground(it)));
        assert!(
            made.marked("powerup", None)
                .iter()
                .all(|&it| walks[0][it].is_some() && walks[0][it] == walks[1][it])
        );
        for team in 0..2 {
            let [flag] = made.marked("flag", Some(team))[..] else { panic!("one flag a team") };
            assert!((6..=9).contains(&walks[team as usize][flag].unwrap()));
        }
        for (kind, count) in [("start", 8), ("powerup", 4), ("health", 6), ("cover", 16)] {
            let cells = made.marked(kind, None);
            assert!(
                cells.len() == count && cells.iter().all(|it| cells.contains(&(57 * 37 - 1 - it)))
            );
        }
        assert!((0..57).all(|x| made.at(x, 0) == 2.0) && (0..37).all(|y| made.at(0, y) == 2.0));
        let teams =
            Vec::from_iter(RuleMap::new(made.map).unwrap().starts().map(|it| it.team.unwrap()));
        assert_eq!(teams, [0, 0, 0, 0, 1, 1, 1, 1]);
    }
}

#[test]
fn a_walker_two_wide_gets_everywhere_and_no_obstacle_parts_the_flags() {
    for seed in 0..3 {
        let made = flags(seed);
        let under = |corner: usize| [0, 1, 57, 58].map(|step| corner + step);
        let fits = |corner: usize| {
            corner < 57 * 35 && under(corner).into_iter().all(|it| made.is_ground(it))
        };
        let walk = made.steps(&made.marked("start", None)[..1], fits);
        let is_reached = |cell: usize| under(cell - 58).into_iter().any(|it| walk[it].is_some());
        assert!((0..57 * 37).filter(|&it| made.is_ground(it)).all(is_reached), "seed {seed}");

        let gap = |one: usize, other: usize| {
            (one % 57).abs_diff(other % 57) + (one / 57).abs_diff(other / 57)
        };
        let flags = made.marked("flag", None);
        for middle in (0..57 * 37).filter(|&it| flags.iter().all(|&flag| gap(it, flag) > 7)) {
            let steps = made.steps(&flags[..1], |it| made.is_ground(it) && gap(it, middle) > 3);
            assert!(steps[flags[1]].is_some(), "seed {seed}: cell {middle}");
        }
    }
}

#[test]
fn an_open_field_gets_walls_between_its_fixed_starts() {
    let text =
        format!("{FIELD}Players: 3\nStartAt: [2;10]; [28;10]; [2;2]\nHiddenBy: 1\nPassageWidth: 3");
    for seed in 0..20 {
        let made = make(&text, seed);
        assert_eq!(made.starts(), [10 * 31 + 2, 10 * 31 + 28, 2 * 31 + 2]);
        assert!((3..28).any(|x| made.at(x, 10) == 1.0) && (3..10).any(|y| made.at(2, y) == 1.0));
        assert!(made.share(1.0) < 0.1);
    }
}

#[test]
fn a_second_way_is_dug_through_solid_rock() {
    let text = "Dimensions: 31x21\nProcAlgorithm: 1\nFirstState: 1\nConnect: 0\nMarkers: a = [4;10]; b = [26;10]\nTwoWays: a, b";
    let made = make(text, 1);
    for x in 10..=20 {
        let open = Vec::from_iter((0..21).filter(|&y| made.at(x, y) == 0.0));
        assert!(open[open.len() - 1] - open[0] >= 4, "{}", made.rows());
    }
}

#[test]
fn other_boards_widths_and_symmetries_keep_the_promises() {
    let hexagons = |from, to| load(&HEXAGONS.replace(from, to)).unwrap();
    let preset = |name, more| Recipe::parse(&format!("extends = '{name}'\n{more}")).unwrap();
    let recipes = [
        hexagons("", ""),
        hexagons("PassageWidth: 2", "PassageWidth: 3"),
        hexagons("PassageWidth: 2", "PassageWidth: 4"),
        hexagons("rotate(120)", "none"),
        preset("capture-the-flag", "width = 31\nheight = 21"),
        preset("capture-the-flag", "markers.cover.count = 15"),
        preset("capture-the-flag", "symmetry = 'reflect(90)'\npassage_width = 5\nplayers = 32"),
        preset(
            "arena",
            "wrap = [true, true]\npassage_width = 3\nmarkers.ore = { count = 8, spacing = 9 }",
        ),
        preset("globe", "markers.ore = { count = 10, spacing = 3 }"),
        preset("town", "markers.ore.count = 12"),
    ];
    for recipe in recipes {
        let survey = check_seeds(&recipe, 0..12, &Options::new()).unwrap();
        assert!(survey.passed(), "{survey}");
    }
}

#[test]
fn the_checker_catches_each_broken_promise_of_an_arena() {
    let flags = flags(1);
    let stricter = |pointer: &str, value: Json| {
        flags.broken(|it| *it["recipe"].pointer_mut(pointer).unwrap() = value)
    };
    assert!(flags.broken(|_| {}).is_empty());
    assert_eq!(stricter("/passage_width", json!(3)), ["passage_width"]);
    assert_eq!(stricter("/ways/0/apart", json!(23)), ["ways"]);
    let lane = flags.broken(|it| {
        (17 * 57..20 * 57).for_each(|cell| it["layers"]["state"]["cells"][cell] = json!(0))
    });
    assert!(lane.contains(&"hidden_starts".to_owned()), "{lane:?}");
    assert_eq!(stricter("/starts/team_radius", json!(1)), ["starts"]);
    assert_eq!(stricter("/starts/at", json!(["[20;2]"])), ["starts"]);
    for (pointer, value) in [
        ("cover/count", 18),
        ("cover/spacing", 12),
        ("flag/max_distance", 6),
        ("health/min_distance", 40),
    ] {
        assert_eq!(
            stricter(&format!("/markers/{pointer}"), json!(value)),
            ["markers"],
            "{pointer}"
        );
    }
    assert_eq!(
        flags.broken(|it| it["recipe"]["markers"]["cover"]["equal_within"] = json!(2)),
        ["markers"]
    );
    let index = |kind: &str| {
        flags.document["markers"]
            .as_array()
            .unwrap()
            .iter()
            .position(|it| it["type"] == kind)
            .unwrap()
    };
    assert_eq!(flags.broken(|it| it["markers"][index("flag")]["team"] = json!(7)), ["markers"]);

    let field = make(&format!("{FIELD}Symmetry: rotate(180)\nMarker: gem; count = 2"), 1);
    assert_eq!(field.broken(|it| it["markers"][0]["cell"] = json!(0)), ["markers"]);
    for kind in ["SqrMap", "HexMap"] {
        let field = make(&format!("MapType: {kind}\n{FIELD}PassageWidth: 2"), 1);
        let posts = |cells: [usize; 2]| {
            field.broken(|it| {
                cells.into_iter().for_each(|at| it["layers"]["state"]["cells"][at] = json!(1))
            })
        };
        assert_eq!(posts([320, 322]), ["passage_width"]);
        assert!(posts([320, 323]).is_empty());
        assert_eq!(
            posts([320, 320 + 2 * 31 + usize::from(kind == "SqrMap") * 2]),
            ["passage_width"]
        );
    }
}

#[test]
fn what_cannot_hold_is_refused_with_its_settings() {
    for (more, named) in [
        ("Marker: gem; count = 50; spacing = 12", "`markers.gem.spacing`"),
        ("Dimensions: 20x20\nSymmetry: rotate(90)\nMarker: gem; count = 6", "in sets of 4 images"),
        (
            "Players: 2\nStartAt: [3;3]; [4;3]\nMarker: gem; count = 1; equal_within = 0",
            "`markers.gem.equal_within`",
        ),
        ("Players: 2\nStartAt: [3;3]; [5;3]\nHiddenBy: 1", "`starts.hidden_by`"),
        ("Players: 3\nTeams: 2", "cannot form 2 teams"),
        ("Players: 16\nTeams: 2\nTeamRadius: 1", "`starts.team_radius`"),
        ("Players: 2\nStartAt: [3;30]", "lies off the map"),
        ("Players: 2\nStartAt: [3;3]", "do not give each player"),
        ("Dimensions: 31x3\nMarkers: a = [1;1]; b = [29;1]\nTwoWays: a, b", "no two separate ways"),
        ("Dimensions: 31x3\nPassageWidth: 4", "`passage_width`"),
        ("Marker: gem; count = 2; owned", "the map has none"),
        ("MapType: GlobeMap\nPassageWidth: 2", "is for squares and hexagons"),
        ("Marker: gem; cuont = 2", "did you mean `count`"),
    ] {
        let error = load(&format!("{FIELD}{more}")).and_then(|it| generate(&it, 1)).unwrap_err();
        assert!(error.to_string().contains(named), "{more}: {error}");
    }
}
