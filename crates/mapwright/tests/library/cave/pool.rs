//! Biomes, tiles and their pictures.

use mapwright::Inventor;

use super::*;

const TILESET: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="floor" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="2" columns="2">
 <image source="../art/sheet.png" width="20" height="10"/>
 <tile id="1" probability="0.3">
  <properties>
   <property name="walkable" type="bool" value="false"/>
   <property name="biome" value="forest, stone"/>
   <property name="sound" value="splash"/>
  </properties>
 </tile>
</tileset>"#;

/// The share of the map that the first of two biomes takes, over some seeds.
fn share_of_first(first: &str, second: &str) -> f64 {
    let recipe = recipe(&format!(
        "remove = ['biomes', 'tiles', 'pieces', 'spawns']\nregions.spacing = 8\n\
         biomes.a = {{ color = '#f00', {first} }}\nbiomes.b = {{ color = '#00f', {second} }}"
    ));
    let cells = (0..8).flat_map(|seed| flags(&generate(&recipe, seed).unwrap(), "biome"));
    cells.filter(|is_second| !is_second).count() as f64 / (8 * SIDE * SIDE) as f64
}

#[test]
fn rarity_and_size_both_decide_a_biomes_share() {
    assert!((0.45..0.55).contains(&share_of_first("size = 50", "size = 50")));
    assert!((0.70..0.80).contains(&share_of_first("rarity = 26", "rarity = 76")));
    assert!((0.58..0.75).contains(&share_of_first("size = 80", "size = 40")));
}

#[test]
fn a_new_biome_leaves_the_others_where_they_were() {
    let (before, after) = (cave("", 1), cave("biomes.ash = { color = '#888', rarity = 1 }", 1));
    let names = |cell| (name_at(&before, "biome", cell), name_at(&after, "biome", cell));
    let moved = (0..SIDE * SIDE).map(names).filter(|(old, new)| old != new && *new != "ash");
    assert!(moved.count() < SIDE * SIDE / 20);
}

#[test]
fn matching_alone_halves_the_seam_error_in_all_four_turns() {
    let map = cave("tiling = { patch_pull = 0, max_seam_ratio = 0.5 }", 1);
    assert!((0.01..0.5).contains(&metric(&map, "seam_ratio")));
    assert!(
        [1.0, 2.0, 3.0].iter().all(|turns| map
            .layer("rotation")
            .unwrap()
            .values()
            .any(|value| value == *turns))
    );
    let at_random = recipe("tiling = { patch_pull = 0, jitter = 765, max_seam_ratio = 0.5 }");
    assert_eq!(generate(&at_random, 1).unwrap_err().promise(), Some("matched_seams"));
}

#[test]
fn a_flood_of_blocking_tiles_leaves_the_floor_in_one_piece() {
    let map = cave(
        "open_share = 0.6\ntiles.flood = { color = '#00f', walkable = false, weight = 50 }",
        1,
    );
    let walkable = flags(&map, "walkable");
    assert!(metric(&map, "walkable_share") < 0.45);
    assert_eq!(
        reached(&map, cells_of(&map, "start")[0], walkable.clone()).len(),
        walkable.iter().filter(|&&is| is).count()
    );
}

/// A cave of one tile, which is red on its left and blue on its right.
fn two_tone(tiling: &str) -> Map {
    let image = png(16, 16, |x, _| if x < 8 { [200, 0, 0] } else { [0, 0, 200] });
    let files = MemoryFiles::new().with("art/half.png", image).with("art/notes.txt", "no tile");
    let lines = format!(
        "remove = ['tiles', 'pieces', 'spawns']\nopen_share = 0.6\ntilesets.own.path = 'art'\n{tiling}"
    );
    generate(&load(files, &lines).unwrap(), 1).unwrap()
}

/// The column and row of a cell with nothing but floor near it.
fn clearing(map: &Map) -> (u32, u32) {
    let open = flags(map, "open");
    let corner =
        (0..SIDE * (SIDE - 7)).find(|cell| (0..49).all(|at| open[cell + at / 7 * SIDE + at % 7]));
    corner.map(|corner| ((corner % SIDE + 3) as u32, (corner / SIDE + 3) as u32)).unwrap()
}

#[test]
fn images_are_matched_by_their_pixels_and_drawn_turned() {
    let map = two_tone("tiling = { size = 16, overlap = 0 }");
    let tile = map.layer("tile").unwrap().legend().nth(1).unwrap();
    assert_eq!(tile.name, "own/half");
    assert!(
        tile.fields.to_json().contains(r##""sides":["#640064","#0000c8","#640064","#c80000"]"##)
    );
    assert!(metric(&map, "seam_ratio") < 0.3);

    let (loaded, (x, y)) = (Map::from_json(&map.to_json()).unwrap(), clearing(&map));
    for (x, y) in [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)] {
        let pixels = picture(&loaded, &Export::new().view("tiles").window(x, y, 1, 1));
        let turns = map.layer("rotation").unwrap().value(y as usize * SIDE + x as usize).unwrap();
        let left_top_right_bottom = [pixels[8][0], pixels[0][8], pixels[8][15], pixels[15][8]];
        assert_eq!(left_top_right_bottom[turns as usize], [200, 0, 0]);
    }
}

#[test]
fn tiles_lie_80_pixels_apart_and_blend_over_48() {
    let map = two_tone("tiles.'own/half'.rotate = false");
    let (x, y) = clearing(&map);
    let row = &picture(&map, &Export::new().view("tiles").window(x, y, 2, 1))[40];
    assert_eq!((row.len(), row[55], row[104]), (160, [0, 0, 200], [200, 0, 0]));
    assert!(row[56..104].is_sorted_by_key(|pixel| pixel[0]) && row[58][0] > 0 && row[101][2] > 0);
}

#[test]
fn any_window_is_that_part_of_the_whole_picture() {
    let map = cave("", 7);
    let whole = picture(&map, &Export::new().pixels(8));
    let part = picture(&map, &Export::new().pixels(8).window(30, 41, 40, 30));
    assert!(part.iter().zip(&whole[328..]).all(|(part, whole)| part[..] == whole[240..560]));
}

#[test]
fn a_tiled_tileset_gives_regions_weights_and_properties() {
    let sheet = png(20, 10, |x, y| match (x, y) {
        (1..9, 1..9) => [90, 80, 70],
        (11..19, 1..9) => [0, 60, 200],
        _ => [255, 0, 255],
    });
    let files = MemoryFiles::new().with("art/sheet.png", sheet).with("sets/floor.tsx", TILESET);
    let lines =
        "remove = ['tiles', 'pieces']\nopen_share = 0.6\ntilesets.floor.path = 'sets/floor.tsx'";
    let map = generate(&load(files.clone(), lines).unwrap(), 1).unwrap();
    let legend: Vec<_> = map.layer("tile").unwrap().legend().collect();
    assert_eq!((legend[1].color, legend[2].color), (Some([90, 80, 70]), Some([0, 60, 200])));
    assert_eq!(legend[2].fields.table("data").unwrap().text("sound"), Some("splash"));
    let water: Vec<_> =
        (0..SIDE * SIDE).filter(|&cell| name_at(&map, "tile", cell) == "floor/1").collect();
    let walkable = flags(&map, "walkable");
    assert!(!water.is_empty());
    assert!(water.iter().all(
        |&cell| !walkable[cell] && ["forest", "stone"].contains(&name_at(&map, "biome", cell))
    ));

    let json = r#"{"tilewidth": 8, "tileheight": 8, "spacing": 2, "margin": 1, "tilecount": 2,
      "columns": 2, "image": "../art/sheet.png", "tiles": [{"id": 1, "probability": 0.3, "properties": [
        {"name": "walkable", "type": "bool", "value": false},
        {"name": "biome", "type": "string", "value": "forest, stone"},
        {"name": "sound", "type": "string", "value": "splash"}]}]}"#;
    let json = load(files.clone().with("sets/floor.tsj", json), &lines.replace(".tsx", ".tsj"));
    assert_eq!(generate(&json.unwrap(), 1).unwrap().digest(), map.digest());

    let unused = files.clone().with("sets/floor.tsx", TILESET.replace("0.3", "0"));
    assert_eq!(
        metric(&generate(&load(unused, lines).unwrap(), 1).unwrap(), "walkable_share"),
        metric(&map, "open_share")
    );
    for count in ["", "tilecount=\"4000000000\""] {
        let counted =
            files.clone().with("sets/floor.tsx", TILESET.replace("tilecount=\"2\"", count));
        assert_eq!(generate(&load(counted, lines).unwrap(), 1).unwrap().digest(), map.digest());
    }

    let turns = |map: &Map| flags(map, "rotation").contains(&true);
    let turning =
        TILESET.replace("<image", "<transformations hflip='0' vflip='0' rotate='1'/><image");
    let turning =
        generate(&load(files.with("sets/floor.tsx", turning), lines).unwrap(), 1).unwrap();
    assert_eq!([turns(&map), turns(&turning)], [false, true]);
}

#[test]
fn the_same_pixels_give_the_same_digest_however_they_are_packed() {
    let packed = |compression| {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 16, 16);
        encoder.set_compression(compression);
        encoder.write_header().unwrap().write_image_data(&Vec::from_iter(0..=255)).unwrap();
        file
    };
    let files = [png::Compression::NoCompression, png::Compression::High].map(packed);
    assert!(files[0] != files[1]);
    let [one, other] = files.map(|file| {
        let lines = "remove = ['tiles', 'pieces', 'spawns']\ntilesets.own.path = 'art'";
        generate(&load(MemoryFiles::new().with("art/a.png", file), lines).unwrap(), 1)
            .unwrap()
            .digest()
    });
    assert_eq!(one, other);
}

#[test]
fn the_order_of_pool_files_changes_neither_digest_nor_map() {
    let base = recipe("");
    let biome = Inventor::of_biomes(&base).unwrap().with_words(1).unwrap().to_toml();
    let tile = Inventor::of_tiles(&base, None).unwrap().with_words(1).unwrap().to_toml();
    let [one, other] = [[&biome, &tile], [&tile, &biome]].map(|[first, second]| {
        let files = MemoryFiles::new()
            .with("pool/a.toml", first.as_str())
            .with("pool/b.toml", second.as_str());
        load(files, "packs = ['pool']").unwrap()
    });
    assert_eq!(one.pool_digest(), other.pool_digest());
    assert_ne!(one.pool_digest(), base.pool_digest());
    let client = Recipe::parse(&one.to_json()).unwrap();
    assert_eq!(client.pool_digest(), one.pool_digest());
    assert_eq!(generate(&client, 9).unwrap().digest(), generate(&other, 9).unwrap().digest());
}
