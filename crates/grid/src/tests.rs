//! The parts at work in a plain hall, with no generator.

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Rng, Stream};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::pieces::{self, PiecePlan, PlacedPiece};
use crate::spawns::{self, Walk};
use crate::tiles::{self, TilePool, Tiling};
use crate::{BiomeId, BiomeNames, Floor, Size};

const SIZE: Size = Size { width: 24, height: 16 };

fn settings<T: DeserializeOwned>(json: Json) -> BTreeMap<String, T> {
    serde_json::from_value(json).unwrap()
}

fn rng() -> Rng {
    Stream::new(7).rng()
}

fn hall() -> Floor {
    Floor::within(&[true; 24 * 16], SIZE, 1, 1)
}

/// The left half is `west`, and the right half `east`.
fn halves() -> (Vec<BiomeId>, BiomeNames) {
    let biomes = SIZE.points().map(|(x, _)| BiomeId((x >= 12).into())).collect();
    (biomes, BiomeNames(vec!["west".to_owned(), "east".to_owned()]))
}

fn pool() -> TilePool {
    let tiles = settings(json!({
        "carpet": {"color": "#aa2222", "weight": 0},
        "moss": {"color": "#228822", "biomes": ["west"]},
        "pit": {"color": "#000000", "biomes": ["east"], "walkable": false, "weight": 3},
        "sand": {"color": "#ddcc88", "biomes": ["east"]},
    }));
    TilePool::new(tiles, &Tiling::default(), &halves().1).unwrap()
}

fn vault(reserved: &[&str]) -> Result<Vec<PiecePlan>, mapwright_core::Problem> {
    let vault = json!({
        "drawing": "#####\n#K..#\n###+#", "legend": {"K": {"marker": "key"}},
        "tile": "carpet", "rotate": true, "count": 2, "min_distance": 8,
    });
    pieces::read(&settings(json!({"vault": vault})), &pool(), 1, reserved)
}

#[test]
fn a_piece_turns_at_a_given_place_and_opens_only_when_unsealed() {
    let (plans, mut floor) = (vault(&[]).unwrap(), hall());
    assert!(!PlacedPiece::new(&plans[0], (1, 1), 0).has_room(&floor));
    let piece = PlacedPiece::new(&plans[0], (10, 5), 1);
    assert!(piece.has_room(&floor));
    piece.stamp(&mut floor);
    assert!(!piece.has_room(&floor));

    let markers = piece.markers(SIZE);
    let places = markers.iter().map(|it| (it.kind.as_str(), SIZE.point(it.cell.index())));
    assert_eq!(Vec::from_iter(places), [("piece", (10, 8)), ("key", (11, 6))]);
    let reaches_key = |floor: &Floor| {
        Walk::new(&floor.walkable(), SIZE, (1, 1), &CancelToken::new())
            .unwrap()
            .cells()
            .contains(&markers[1].cell)
    };
    assert!(!reaches_key(&floor));
    piece.unseal(&mut floor);
    assert!(reaches_key(&floor));
}

#[test]
fn a_generator_keeps_its_own_markers_out_of_drawings() {
    let problem = vault(&["key"]).unwrap_err();
    assert!(problem.message.contains("`key`, which only the generator places"), "{problem}");
}

#[test]
fn tiles_keep_to_their_biomes_and_pieces_and_leave_the_floor_whole() {
    let (plans, pool) = (vault(&[]).unwrap(), pool());
    let (mut floor, placed) =
        pieces::scatter(hall(), &plans, (2, 2), &rng(), &CancelToken::new()).unwrap();
    placed.iter().for_each(|piece| piece.unseal(&mut floor));
    let fixed = BTreeMap::from_iter(placed.iter().flat_map(|piece| piece.tiles(SIZE)));
    assert_eq!(fixed.len(), 8);

    let tiles =
        tiles::lay(floor, &halves().0, fixed.clone(), &pool, &rng(), &CancelToken::new()).unwrap();
    let layer = tiles.tile_layer(&pool);
    let name = |index: usize| &layer.entry(mapwright_map::Cell(index as u32)).unwrap().name[..];
    for index in (0..SIZE.count()).filter(|&index| tiles.laid[index].is_some()) {
        let allowed: &[&str] = match SIZE.point(index) {
            _ if fixed.contains_key(&index) => &["carpet"],
            (..12, _) => &["moss"],
            _ => &["pit", "sand"],
        };
        assert!(allowed.contains(&name(index)), "{index}");
    }
    assert!((0..SIZE.count()).any(|index| name(index) == "pit"));
    let walkable = tiles.walkable.iter().filter(|&&walkable| walkable).count();
    assert_eq!(
        Walk::new(&tiles.walkable, SIZE, (2, 2), &CancelToken::new()).unwrap().cells().len(),
        walkable
    );
}

#[test]
fn spawns_fill_just_the_free_cells_of_their_biome_and_one_more_is_refused() {
    let ((biomes, names), walk) =
        (halves(), Walk::new(&hall().walkable(), SIZE, (2, 2), &CancelToken::new()).unwrap());
    let scatter = |count: u32| {
        let spawns = settings(json!({"rat": {"count": count, "biomes": ["east"]}}));
        let taken = SIZE.points().map(|(_, y)| y != 3).collect();
        spawns::scatter(&spawns, &walk, &biomes, &names, taken, &rng(), &CancelToken::new())
    };
    let places = scatter(11).unwrap().into_iter().map(|rat| SIZE.point(rat.cell.index()));
    assert!(places.eq((12..23).map(|x| (x, 3))));
    assert!(scatter(12).unwrap_err().to_string().contains("needs 12 cells, but only 11"));
}
