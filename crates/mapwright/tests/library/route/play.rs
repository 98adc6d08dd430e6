//! What a game does with a route map.

use mapwright::{Map, Progress, Recipe, Routes, generate};

use super::{all_routes, extend, routes};

fn spire(seed: u32) -> Routes {
    routes(&Recipe::preset("spire").unwrap(), seed)
}

#[test]
fn routes_are_counted_exactly_until_they_are_too_many() {
    let spire = spire(7);
    for node in spire.nodes() {
        assert_eq!(spire.count_from(node.id), Some(all_routes(&spire, node.id).len() as u128));
    }
    assert_eq!(spire.count().map(|count| count as f64), spire.map().report().metric("routes"));
    assert_eq!(routes(&extend("trail", "height = 1000\nbranch_chance = 1"), 1).count(), None);
    assert!(spire.node(9999).is_none() && spire.next(9999).is_empty());
}

#[test]
fn an_illegal_move_is_refused_and_changes_nothing() {
    let routes = spire(7);
    let mut progress = Progress::new(&routes);
    let [first, beside, ..] = *progress.choices() else { panic!("spire has several first rooms") };
    assert_eq!(progress.move_to(first).unwrap().row, 1);
    for illegal in [routes.start(), first, beside, routes.final_node(), usize::MAX] {
        assert!(progress.move_to(illegal).unwrap_err().message().starts_with("no path leads"));
    }
    assert_eq!(progress.visited(), [routes.start(), first]);
    assert!(!progress.is_finished());
}

#[test]
fn saved_progress_resumes_on_its_own_map_alone() {
    let routes = spire(7);
    let mut progress = Progress::new(&routes);
    for _ in 0..5 {
        progress.move_to(progress.choices()[0]).unwrap();
    }
    let saved = progress.to_json();
    let loaded = Routes::new(Map::from_json(&routes.map().to_json()).unwrap()).unwrap();
    assert_eq!(Progress::from_json(&loaded, &saved).unwrap().visited(), progress.visited());
    let resaved = saved.replace("[0,1,", "[0.0,1.0,");
    assert_eq!(Progress::from_json(&loaded, &resaved).unwrap().visited(), progress.visited());

    let refusal = |routes: &Routes, text: &str| {
        Progress::from_json(routes, text).unwrap_err().message().to_owned()
    };
    assert!(refusal(&spire(8), &saved).contains("belongs to the map"));
    assert!(refusal(&routes, &saved.replace("[0,1,", "[0,")).contains("no path leads"));
    assert!(refusal(&routes, &saved.replace("[0,", "[")).contains("does not begin at the start"));
    assert!(refusal(&routes, &saved[..20]).contains("not saved progress"));
}

#[test]
fn weights_can_be_read_and_set() {
    let usual = Recipe::preset("trail").unwrap();
    let mercantile = usual.with_node_weight("shop", 90.0).unwrap();
    assert_eq!(
        [&usual, &mercantile].map(|recipe| recipe.node_weight("shop").unwrap()),
        [10.0, 90.0]
    );
    let shops = |recipe| generate(recipe, 1).unwrap().report().metric("shop_nodes").unwrap();
    assert!(shops(&mercantile) > 3.0 * shops(&usual));
    assert_eq!(usual.node_weight("shpo").unwrap_err().help(), Some("did you mean `shop`?"));
    assert!([-1.0, f64::NAN].iter().all(|&weight| usual.with_node_weight("shop", weight).is_err()));
}

#[test]
fn a_users_data_reaches_the_nodes() {
    let recipe = extend(
        "three-acts",
        "types.boss.data.music = \"drums\"\nencounters.bosses.data.gold = 100\nacts.summit.data.cold = true",
    );
    let routes = routes(&recipe, 1);
    let boss = routes.node(routes.final_node()).unwrap();
    assert_eq!(boss.kind.fields.table("data").unwrap().text("music"), Some("drums"));
    assert_eq!(boss.encounter.unwrap().fields.table("data").unwrap().number("gold"), Some(100.0));
    assert_eq!(boss.act.unwrap().fields.table("data").unwrap().flag("cold"), Some(true));
}
