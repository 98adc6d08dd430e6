//! Structure pieces from MagicaVoxel files.

use mapwright::{Area, Error, Loader, MemoryFiles, Options, Recipe, generate_with};

const WORLD: &str = r##"kind = "world"
bottom = 0
top = 15
base = { solid = "rock", air = "air", layers = "4*rock" }
blocks = { air = { class = "air" }, rock = {}, brick = {}, gold = {} }
structure_sets.huts.at = [[8, 8]]
structures.hut = { set = "huts", start = "huts", depth = 1, rotate = false, mirror = false }
pools = { huts.pieces.hut = 1, wings.pieces.wing = 1 }
loot.box.one.entries.coin = {}
pieces.wing = { palette = "all", layers = "1J1 111\n111 111" }

[palettes.all]
1 = { block = "brick" }
"#ffd700" = { block = "gold", loot = "box" }
G = { block = "gold", loot = "box" }
200 = { block = "gold", joint = "door", pool = "wings" }
J = { block = "gold", joint = "door", pool = "wings" }
_ = { block = "air" }
"##;

/// Three east, four north and two up, with gold in the north-west and a joint in the east.
const HUT: [[u8; 4]; 5] = [[0, 0, 0, 1], [0, 3, 0, 1], [0, 3, 1, 7], [2, 1, 0, 200], [1, 0, 0, 1]];
const HUT_DRAWN: &str = r#"layers = "1.. G..\n... ...\n..J ...\n11. ...""#;

fn chunk(id: &[u8], content: &[u8], children: &[u8]) -> Vec<u8> {
    let [own, nested] = [content, children].map(|part| (part.len() as u32).to_le_bytes());
    [id, &own, &nested, content, children].concat()
}

fn model(size: [u32; 3], voxels: &[[u8; 4]]) -> Vec<u8> {
    let list = [&(voxels.len() as u32).to_le_bytes(), voxels.as_flattened()].concat();
    let size = size.map(u32::to_le_bytes);
    [chunk(b"SIZE", size.as_flattened(), &[]), chunk(b"XYZI", &list, &[])].concat()
}

/// Its color 7 is gold.
fn vox(models: &[Vec<u8>]) -> Vec<u8> {
    let mut colors = [[9, 9, 9, 255]; 256];
    colors[6] = [255, 215, 0, 255];
    let children = [models.concat(), chunk(b"RGBA", colors.as_flattened(), &[])].concat();
    [b"VOX \x96\0\0\0".to_vec(), chunk(b"MAIN", &[], &children)].concat()
}

/// `keys` are the hut's, and `symbols` further lines of the palette.
fn load(file: Vec<u8>, keys: &str, symbols: &str) -> Result<Recipe, Error> {
    let text = format!("{WORLD}{symbols}\n[pieces.hut]\npalette = 'all'\n{keys}");
    Loader::new(MemoryFiles::new().with("hut.vox", file)).load_text("world.toml", &text)
}

fn built(recipe: &Recipe) -> String {
    let options = Options::new().area(Area::new(0, 0, 16, 16)).blocks(true);
    let map = generate_with(recipe, 1, &options).unwrap();
    assert_eq!(map.markers().filter(|marker| marker.kind == "loot").count(), 1);
    map.digest()
}

fn hut() -> Vec<u8> {
    vox(&[model([3, 4, 2], &HUT)])
}

#[test]
fn a_model_builds_what_its_drawing_would_with_its_loot_and_its_joint() {
    let modelled = built(&load(hut(), "vox = 'hut.vox'", "").unwrap());
    assert_eq!(modelled, built(&load(hut(), HUT_DRAWN, "").unwrap()));
    let resolved = load(hut(), "vox = 'hut.vox'", "").unwrap().to_json();
    let unjoined = Loader::default().set("structures.hut.depth=0").load_text("a.json", &resolved);
    assert_ne!(modelled, built(&unjoined.unwrap()));
}

#[test]
fn empty_space_is_the_palettes_0_if_it_has_one() {
    let cleared = built(&load(hut(), "vox = 'hut.vox'", "0 = { block = 'air' }").unwrap());
    assert_eq!(cleared, built(&load(hut(), &HUT_DRAWN.replace('.', "_"), "").unwrap()));
    assert_ne!(cleared, built(&load(hut(), "vox = 'hut.vox'", "").unwrap()));
}

#[test]
fn a_color_may_be_written_in_capitals_but_not_twice() {
    let text =
        WORLD.replace("#ffd700", "#FFD700") + "[pieces.hut]\npalette = 'all'\nvox = 'hut.vox'";
    let capitals =
        Loader::new(MemoryFiles::new().with("hut.vox", hut())).load_text("a.toml", &text);
    assert_eq!(built(&capitals.unwrap()), built(&load(hut(), "vox = 'hut.vox'", "").unwrap()));
    let twice = load(hut(), "vox = 'hut.vox'", "'#FFD700' = { block = 'brick' }").unwrap_err();
    assert!(twice.message().contains("has the color `#ffd700` twice"), "{twice}");
}

#[test]
fn the_manuals_tower_stands_in_a_village() {
    let joint = [[2, 0, 0, 255]];
    let walls = (0..25).map(|at| [at % 5, at / 5, 0, 1]).filter(|it| it[..2] != joint[0][..2]);
    let mut file = vox(&[model([5, 5, 1], &Vec::from_iter(walls.chain(joint)))]);
    let first_color = file.len() - 1024;
    file[first_color..][..3].copy_from_slice(&[0x8a, 0x8a, 0x88]);
    let files = MemoryFiles::new().with("tower.vox", file);
    let world = crate::manual::world_on("structures", "Use a MagicaVoxel model", &files);
    let village = world.locate_structure("village", [0, 0], 8192).unwrap().unwrap().at;
    let map = crate::manual::around(&world, village, 16);
    assert!(map.structures().flat_map(|it| it.pieces()).any(|piece| piece.name == "tower"));
}

#[test]
fn the_resolved_recipe_carries_the_file() {
    let file = vox(&[model([1, 1, 1], &[]), model([3, 4, 2], &HUT)]);
    let recipe = load(file, "vox = 'hut.vox'\nmodel = 1", "").unwrap();
    assert!(!recipe.to_json().contains("hut.vox"));
    assert_eq!(built(&Recipe::parse(&recipe.to_json()).unwrap()), built(&recipe));
}

#[test]
fn a_bad_file_is_refused_at_the_line_that_names_it() {
    let one = |size, voxel| vox(&[model(size, &[voxel])]);
    let nested = (0..50).fold(Vec::new(), |inner, _| chunk(b"MAIN", &[], &inner));
    let short_list = [chunk(b"SIZE", &[1; 12], &[]), chunk(b"XYZI", &[255; 8], &[])].concat();
    for (file, message) in [
        (b"PNG".to_vec(), "not a MagicaVoxel .vox file"),
        (hut()[..60].to_vec(), "damaged or cut short"),
        (vox(&[nested]), "damaged or cut short"),
        (vox(&[short_list]), "damaged or cut short"),
        (vox(&[]), "has no model"),
        (vox(&[model([1, 1, 1], &[]), model([1, 1, 1], &[])]), "has 2 models"),
        (one([129, 1, 1], [0, 0, 0, 1]), "this is 129 x 1 x 1"),
        (one([1, 1, 1], [0, 1, 0, 1]), "at 0, 1, 0 lies outside"),
        (one([1, 1, 2], [0, 0, 1, 9]), "has no `9` or `#090909`, for the voxel at 0, 0, 1"),
        (one([3, 3, 1], [1, 1, 0, 200]), "the voxel at 1, 1, 0 does not"),
    ] {
        let error = load(file, "vox = 'hut.vox'", "").unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert_eq!(error.location().unwrap().line, 22, "{error}");
    }
    for length in 0..hut().len().min(120) {
        assert!(load(hut()[..length].to_vec(), "vox = 'hut.vox'", "").is_err());
    }
    for (keys, message) in [("model = 1", "out of range"), (HUT_DRAWN, "not both")] {
        let error = load(hut(), &format!("vox = 'hut.vox'\n{keys}"), "").unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
}
