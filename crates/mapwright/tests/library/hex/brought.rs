//! Land and starts that the designer brings.

use mapwright::MemoryFiles;

use super::*;

const WIDTH: usize = 48;
const HEIGHT: usize = 30;

/// Two lands, of 24 and 12 columns.
fn is_land(x: usize, y: usize) -> bool {
    (3..27).contains(&y) && ((3..27).contains(&x) || (32..44).contains(&x))
}

fn tiled(classes: [&str; 3]) -> String {
    let layer = |name: &str, tile: &dyn Fn(usize, usize) -> usize| {
        let tiles =
            Vec::from_iter((0..WIDTH * HEIGHT).map(|it| tile(it % WIDTH, it / WIDTH).to_string()));
        format!(
            r#"<layer name="{name}" width="{WIDTH}" height="{HEIGHT}"><data encoding="csv">{}</data></layer>"#,
            tiles.join(",")
        )
    };
    let tiles = String::from_iter(
        (0..).zip(classes).map(|(id, class)| format!(r#"<tile id="{id}" type="{class}"/>"#)),
    );
    let ground = layer("ground", &|x, y| usize::from(is_land(x, y)) * if y == 3 { 2 } else { 1 });
    let relief = layer("relief", &|x, y| 3 * usize::from(is_land(x, y) && (x + 2 * y) % 5 == 0));
    format!(
        r#"<map orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="16" width="{WIDTH}" height="{HEIGHT}" tilewidth="28" tileheight="32"><tileset firstgid="1" name="own" tilewidth="28" tileheight="32" tilecount="3" columns="3">{tiles}</tileset>{ground}{relief}</map>"#
    )
}

fn on_tiled(classes: [&str; 3], more: &str) -> Result<Recipe, Error> {
    let recipe = format!(
        "extends = 'continents'\nwidth = {WIDTH}\nheight = {HEIGHT}\nland.mask = 'land.tmx'\n{more}"
    );
    let files = MemoryFiles::new().with("land.tmx", tiled(classes)).with("own.toml", recipe);
    Loader::new(files).load("own.toml")
}

const CLASSES: [&str; 3] = ["Land", "Snow", "hills"];

#[test]
fn a_tiled_map_gives_its_land_terrain_and_hills() {
    let recipe = on_tiled(CLASSES, "players = 6").unwrap();
    let map = generate(&recipe, 1).unwrap();
    let (water, terrain, shape) =
        (names(&map, "water"), names(&map, "terrain"), names(&map, "shape"));
    let cells = || (0..WIDTH * HEIGHT).map(|cell| (cell, cell % WIDTH, cell / WIDTH));
    assert!(cells().all(|(cell, x, y)| is_land(x, y) == ["land", "lake"].contains(&&*water[cell])));
    assert!(cells().filter(|&(cell, _, y)| y == 3 && terrain[cell] == "snow").count() >= 24);
    let drawn = cells().filter(|&(_, x, y)| is_land(x, y) && (x + 2 * y) % 5 == 0);
    assert!(4 * drawn.clone().filter(|it| shape[it.0] == "hills").count() > 3 * drawn.count());
    let stored = Recipe::parse(&recipe.to_json()).unwrap();
    assert_eq!(generate(&stored, 1).unwrap().digest(), map.digest());
}

#[test]
fn a_tile_that_means_nothing_is_named() {
    let error = on_tiled(["Land", "Lava", "hills"], "").unwrap_err();
    assert!(error.message().contains("the tile at 3,3 is neither land nor sea"), "{error}");
}

#[test]
fn a_land_that_cannot_be_shared_evenly_stays_empty_or_is_reported() {
    let map = generate(&on_tiled(CLASSES, "players = 2").unwrap(), 1).unwrap();
    assert!(markers(&map, "start").iter().all(|start| start % WIDTH < 27));
    let pinned = on_tiled(
        CLASSES,
        "players = 2\nattempts = 5\nstarts.pins = { 0 = [14, 15], 1 = [38, 15] }",
    );
    let error = generate(&pinned.unwrap(), 1).unwrap_err();
    assert!(error.message().contains("the land masses differ by"), "{error}");
}

#[test]
fn a_pinned_start_stands_on_its_pin() {
    let brought = on_tiled(CLASSES, "players = 6\nstarts.pins.2 = [9, 10]").unwrap();
    assert_eq!(markers(&generate(&brought, 1).unwrap(), "start")[2], 10 * WIDTH + 9);
    for preset in ["continents", "pangaea", "inland-sea"] {
        for map in maps(preset, &["starts.pins.0=[22,20]", "starts.pins.5=[60,34]"], 2) {
            let starts = markers(&map, "start");
            assert_eq!([starts[0], starts[5]], [20 * 80 + 22, 34 * 80 + 60], "{preset}");
        }
    }
    let wet = on_tiled(CLASSES, "players = 6\nattempts = 3\nstarts.pins.2 = [29, 10]").unwrap();
    assert!(
        generate(&wet, 1).unwrap_err().message().contains("the pin of player 2 lies in the water")
    );
}

#[test]
fn a_sketch_of_ones_own_is_followed() {
    let sketch = "land.sketch=['##???..','##???..','####+..']";
    let map = &maps("ring", &[sketch, "size=tiny"], 1)[0];
    let water = names(map, "water");
    let land = |columns: std::ops::Range<usize>| {
        (0..water.len()).filter(|it| columns.contains(&(it % 60)) && water[*it] == "land").count()
    };
    assert!(land(0..15) > 450 && land(45..60) < 60);
}
