//! What the Freeciv export makes of the land near the starts.

use std::collections::BTreeSet;

use crate::user::User;

type Place = (usize, usize);

/// A scenario of the standard size, read without the product.
struct Scenario(String);

impl Scenario {
    fn of(arguments: &str) -> Self {
        let user = User::new();
        user.ok(&format!("generate {arguments} -o a.sav"));
        Self(std::fs::read_to_string(user.path("a.sav")).unwrap())
    }

    fn value(&self, key: &str) -> &str {
        self.0.split_once(&format!("\n{key}=\"")).unwrap().1.lines().next().unwrap()
    }

    fn at(&self, layer: &str, (x, y): Place) -> char {
        self.value(&format!("{layer}{y:04}")).as_bytes()[x].into()
    }

    fn is_land(&self, place: Place) -> bool {
        !" :+".contains(self.at("t", place))
    }

    fn has(&self, extra: &str, place: Place) -> bool {
        let index = self.value("extras_vector").split(',').position(|it| it.contains(extra));
        index.is_some_and(|index| {
            let digit = self.at(&format!("e{:02}_", index / 4), place);
            digit.to_digit(16).unwrap() >> (index % 4) & 1 == 1
        })
    }

    fn starts(&self) -> Vec<Place> {
        let start = |line: &str| {
            let (x, y) = line.strip_suffix(",FALSE,\"\"")?.split_once(',')?;
            Some((x.parse().unwrap(), y.parse().unwrap()))
        };
        let starts = Vec::from_iter(self.0.lines().filter_map(start));
        assert_eq!(starts.len(), 8);
        starts
    }
}

/// The places within so many steps of some, by way of those that are `open`.
fn around(places: &[Place], steps: u32, open: impl Fn(Place) -> bool) -> BTreeSet<Place> {
    let beside = |(x, y): Place| {
        let [west, east] = [79, 0].map(|step| (x + step + y % 2) % 80);
        let [north, south] = [y.wrapping_sub(1), y + 1];
        let level = [((x + 79) % 80, y), ((x + 1) % 80, y)];
        level.into_iter().chain([(west, north), (east, north), (west, south), (east, south)])
    };
    let (mut found, mut last) = (BTreeSet::from_iter(places.iter().copied()), places.to_vec());
    for _ in 0..steps {
        let next = last.into_iter().flat_map(beside);
        last = next.filter(|&it| it.1 < 52 && open(it) && found.insert(it)).collect();
    }
    found
}

#[test]
fn a_standard_hex_map_is_fair_by_the_yields_of_freeciv() {
    let user = User::new();
    for preset in ["continents", "archipelago"] {
        user.ok(&format!("generate {preset} --seed 1 -o a.sav"));
        let metrics = &user.ok("check a.sav --json").json()["metrics"];
        assert!(
            metrics["start_spread"].as_f64().unwrap() <= 0.05
                && (preset == "archipelago"
                    || metrics["territory_spread"].as_f64().unwrap() <= 0.06)
        );
    }
    let small = "generate pangaea --seed 1 --set players=2 --set width=40 -o a.sav";
    assert!(user.refused(&format!("{small} --set height=25")).contains("an even height"));
    assert!(
        user.refused(&format!("{small} --set export.freeciv.ruleset=alien")).contains("not known")
    );
}

#[test]
fn a_scenario_cannot_be_converted_and_the_error_says_what_can() {
    let user = User::new();
    user.write("a.sav", "[scenario]\n");
    assert!(user.refused("convert a.sav -o a.png").contains("generate it again as `.json`"));
}

#[test]
fn every_start_stands_on_a_short_river_on_grassland() {
    let scenario = Scenario::of("pangaea --seed 3");
    let length = |start| {
        assert!(scenario.at("t", start) == 'g' && scenario.has("River", start));
        around(&[start], 99, |place| scenario.has("River", place)).len()
    };
    let lengths = Vec::from_iter(scenario.starts().into_iter().map(length));
    // Balancing moves a river's end as a last resort.
    assert!(lengths.iter().all(|length| (2..=6).contains(length)), "{lengths:?}");
    assert!(lengths.iter().filter(|&&length| length == 4).count() >= 4, "{lengths:?}");
}

#[test]
fn no_lake_lies_near_a_start_and_few_resources_with_food() {
    let count = |flags: &str| {
        let scenario = Scenario::of(&format!("freeciv --seed 600 {flags}"));
        let near = |steps| around(&scenario.starts(), steps, |_| true).into_iter();
        let feeds =
            |&it: &Place| ["Wheat", "Pheasant", "Fruit"].iter().any(|name| scenario.has(name, it));
        [near(9).filter(|&it| scenario.at("t", it) == '+').count(), near(10).filter(feeds).count()]
    };
    let (plain, even) = (count("--set export.freeciv.even_openings=false"), count(""));
    assert!(plain[0] > 10 && even[0] == 0 && even[1] * 4 < plain[1], "{plain:?} {even:?}");
}

#[test]
fn a_pangaea_without_islands_gets_one_in_sight_of_each_player() {
    let islets = |flags: &str| {
        let scenario = Scenario::of(&format!("freeciv --seed 605 --set land.islands=0 {flags}"));
        let home = Vec::from_iter(around(&scenario.starts(), 999, |it| scenario.is_land(it)));
        around(&home, 2, |_| true).into_iter().filter(|&it| scenario.is_land(it)).count()
            - home.len()
    };
    let (plain, even) = (islets("--set export.freeciv.even_openings=false"), islets(""));
    assert!(plain < 4 && even >= 8, "{plain} {even}");
}

#[test]
fn a_start_whose_shore_cannot_be_drained_gives_the_others_as_much_water() {
    let scenario = Scenario::of("terra --seed 12");
    let water = |start| {
        around(&[start], 3, |_| true).into_iter().filter(|&it| !scenario.is_land(it)).count()
    };
    let waters = BTreeSet::from_iter(scenario.starts().into_iter().map(water));
    assert_eq!(Vec::from_iter(waters), [2]);
}
