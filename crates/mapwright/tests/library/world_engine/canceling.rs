//! Long questions about a world stop when they are canceled, and leave it as it was.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use mapwright::{Area, CancelToken, ErrorKind, Options, Recipe, World};

fn overworld() -> World {
    World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap()
}

#[test]
fn a_canceled_map_makes_no_further_tile_and_spoils_no_cache() {
    for blocks in [false, true] {
        let (world, token, done) = (overworld(), CancelToken::new(), Arc::new(AtomicU64::new(0)));
        let options = Options::new().threads(1).area(Area::new(240, 1664, 64, 64)).blocks(blocks);
        let (stop, seen) = (token.clone(), done.clone());
        let watched = options.clone().cancel(&token).on_progress(move |done, _| {
            seen.store(done, Ordering::Relaxed);
            if done == 3 {
                stop.cancel();
            }
        });
        assert_eq!(world.map(&watched).unwrap_err().kind(), ErrorKind::Canceled);
        assert_eq!(done.load(Ordering::Relaxed), 3);
        assert_eq!(world.map(&options).unwrap(), overworld().map(&options).unwrap());
    }
}

#[test]
fn each_search_heeds_the_token_of_its_world() {
    let (world, token) = (overworld(), CancelToken::new());
    let stoppable = world.canceled_by(&token);
    let spawn = stoppable.spawn().unwrap();
    token.cancel();
    for error in [
        stoppable.spawn().unwrap_err(),
        stoppable.locate_biome("desert", [0, 0], 9000).unwrap_err(),
        stoppable.locate_structure("village", [0, 0], 9000).unwrap_err(),
        stoppable.locate_gateway("ember_gate", [0, 0], 9000).unwrap_err(),
        stoppable.dimension("nether").unwrap().spawn().unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::Canceled, "{error}");
    }
    assert_eq!(world.spawn().unwrap(), spawn);
}
