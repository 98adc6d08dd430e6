//! Saves, as a game uses them.

use std::path::PathBuf;

use mapwright::*;
use tempfile::TempDir;

const MOOR: &str = r#"
kind = "world"
bottom = 0
top = 47
sea_level = 18
base = { solid = "peat", air = "air", sea = "water" }
noises.hills = { wavelength = 40 }
parameters.density = "22 + 12 * noise.hills(x, z) - y"
biomes = { moor = { when = [{}] }, blighted = {} }

[blocks]
air = { class = "air" }
water = { class = "fluid" }
peat = {}
post = { states = { axis = ["y", "x"] } }
"#;

pub fn moor(sets: &[&str]) -> Recipe {
    sets.iter()
        .fold(Loader::default(), |loader, set| loader.set(*set))
        .load_text("moor.toml", MOOR)
        .unwrap()
}

pub fn new_save(recipe: &Recipe) -> (Save, PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("my world.save");
    (Save::create(&path, recipe, "fen").unwrap(), path, folder)
}

/// All that a game can read of a chunk.
fn contents(chunk: &Chunk, heights: std::ops::RangeInclusive<i32>) -> Vec<String> {
    let column = |(x, z)| {
        let cell = |y| [chunk.block(x, y, z).unwrap().name, chunk.biome(x, y, z).unwrap().name];
        let cells = Vec::from_iter(heights.clone().flat_map(cell));
        format!(
            "{:?} {:?} {} {}",
            chunk.ground(x, z),
            chunk.water(x, z),
            chunk.terrain(x, z).unwrap().name,
            cells.join(" ")
        )
    };
    let markers = chunk
        .markers()
        .map(|marker| format!("{} {:?} {}", marker.kind, marker.at, marker.fields.to_json()));
    (0..16).flat_map(|z| (0..16).map(move |x| (x, z))).map(column).chain(markers).collect()
}

fn block_at(save: &Save, [x, y, z]: [i32; 3]) -> String {
    let chunk = save.world().chunk(x.div_euclid(16), z.div_euclid(16)).unwrap();
    chunk.block_at([x, y, z]).unwrap().name.to_owned()
}

#[test]
fn a_stored_chunk_is_the_generated_one() {
    let recipe = Recipe::preset("overworld").unwrap();
    let (save, path, _folder) = new_save(&recipe);
    assert_eq!(save.world().pregenerate(Area::new(-17, 0, 18, 16), &Options::new()).unwrap(), 3);
    assert_eq!(save.world().pregenerate(Area::new(-17, 0, 40, 16), &Options::new()).unwrap(), 1);
    drop(save);
    let (save, world) = (Save::open(&path).unwrap(), World::new(&recipe, "fen").unwrap());
    for x in -2..3 {
        assert!(
            contents(&save.world().chunk(x, 0).unwrap(), world.heights())
                == contents(&world.chunk(x, 0), world.heights())
        );
    }
    assert_eq!(save.summary().unwrap().chunks(), 5);
}

#[test]
fn edits_to_blocks_and_biomes_last() {
    let (save, path, _folder) = new_save(&moor(&[]));
    save.world().set_blocks([([-1, 40, 16], "post[axis=x]"), ([0, 41, 0], "post")]).unwrap();
    save.world().set_biome([2, 30, 3], [-3, 10, 3], "blighted").unwrap();
    save.world().pregenerate(Area::new(-32, -32, 64, 64), &Options::new()).unwrap();
    drop(save);

    let save = Save::open_read_only(&path).unwrap();
    assert_eq!(
        [block_at(&save, [-1, 40, 16]), block_at(&save, [0, 41, 0])],
        ["post[axis=x]", "post[axis=y]"]
    );
    let biome =
        |chunk, x, y| save.world().chunk(chunk, 0).unwrap().biome(x, y, 3).unwrap().name.to_owned();
    assert_eq!([biome(0, 2, 30), biome(-1, 13, 10)], ["blighted"; 2]);
    assert_eq!([biome(0, 3, 30), biome(-1, 12, 10), biome(0, 2, 31)], ["moor"; 3]);
    assert_eq!(save.summary().unwrap().edited(), 3);
    assert!(save.world().set_blocks([([0, 0, 0], "air")]).is_err());
}

#[test]
fn a_wrong_edit_changes_nothing() {
    let (save, _, _folder) = new_save(&moor(&[]));
    let refused = |at, name| {
        save.world().set_blocks([([0, 40, 0], "post"), (at, name)]).unwrap_err().to_string()
    };
    assert!(refused([1, 1, 1], "pots").contains("did you mean `post`?"));
    assert!(refused([1, 48, 1], "post").contains("keep y from 0 to 47"));
    assert!(refused([i32::MAX, 1, 1], "post").contains("edge of the world"));
    assert!(save.world().set_biome([0; 3], [1 << 30, 1, 1 << 30], "moor").is_err());
    assert_eq!(save.summary().unwrap().chunks(), 0);
}

#[test]
fn threads_that_edit_one_chunk_lose_no_edit() {
    let (save, _, _folder) = new_save(&moor(&[]));
    std::thread::scope(|scope| {
        for x in 0..8 {
            let world = save.world();
            scope.spawn(move || {
                (world.chunk(0, 0).unwrap(), world.set_blocks([([x, 45, 0], "post")]).unwrap())
            });
        }
    });
    assert!((0..8).all(|x| block_at(&save, [x, 45, 0]) == "post[axis=y]"));
}

#[test]
fn an_upgrade_makes_new_chunks_anew_and_keeps_the_stored_ones() {
    let (mut save, path, _folder) = new_save(&moor(&[]));
    save.world().set_blocks([([0, 40, 0], "post[axis=x]")]).unwrap();
    let names =
        |save: &Save| Vec::from_iter(save.world().blocks().map(|block| block.name.to_owned()));
    let before = names(&save);

    let pole = "blocks.pole.states.axis=['y', 'x']";
    let next = moor(&[
        "remove=['blocks.peat', 'blocks.post']",
        "blocks.chalk={}",
        "base.solid=chalk",
        "blend=0",
        pole,
    ]);
    let upgrade = save.plan_upgrade(&next, &[("post", "pole")]).unwrap();
    let shown = upgrade.to_string();
    for line in [
        "  base.solid",
        "  block chalk",
        "kept where stored:\n  block peat\nrenamed",
        "post[axis=x] -> pole[axis=x]",
    ] {
        assert!(shown.contains(line), "{shown}");
    }
    assert_eq!(save.summary().unwrap().recipe_version(), 1);
    save.upgrade(upgrade, &Options::new()).unwrap();
    assert_eq!(block_at(&save, [16, 0, 0]), "chalk");
    drop(save);

    let save = Save::open(&path).unwrap();
    assert_eq!([block_at(&save, [0, 0, 0]), block_at(&save, [0, 40, 0])], ["peat", "pole[axis=x]"]);
    assert_eq!(names(&save)[..before.len()], before);
    assert!(save.verify(&Options::new()).unwrap().passed());

    let map = save.world().map(&Options::new().area(Area::new(0, 0, 32, 1)).blocks(true)).unwrap();
    let map = WorldMap::new(map).unwrap();
    let volume = map.volume().unwrap();
    let legend = Vec::from_iter(volume.legend().map(|block| block.name));
    assert!(
        volume
            .runs()
            .take(2)
            .map(|(block, count)| (legend[block], count))
            .eq([("peat", 16), ("chalk", 16)])
    );
    assert_eq!(map.layer("top").unwrap().entry(0).unwrap().name, "pole[axis=x]");
}

#[test]
fn an_upgrade_that_would_strand_chunks_or_blocks_is_refused() {
    let (save, _, _folder) = new_save(&moor(&[]));
    save.world().chunk(0, 0).unwrap();
    let refused = |sets, renames| save.plan_upgrade(&moor(sets), renames).unwrap_err().to_string();
    assert!(refused(&["top=63"], &[]).contains("`bottom = 0` and `top = 47`"));
    assert!(refused(&[], &[("peet", "air")]).contains("did you mean `peat`?"));
    assert!(refused(&[], &[("post", "peat")]).contains("cannot rename to `peat[axis=x]`"));
    assert!(refused(&[], &[("peat", "air"), ("peat", "water")]).contains("renamed twice"));
}

#[test]
fn an_upgrade_finishes_the_structures_that_stored_chunks_have_begun() {
    let fence = [
        "structure_sets.fences.at=[[16, 8], [200, 8]]",
        "structures.fence={ set = 'fences', start = 'fences', y_from = 'zero', y = [40, 40], rotate = false }",
        "pools.fences.pieces.fence=1",
        "palettes.all.I.block=post",
        "pieces.fence={ palette = 'all', layers = 'IIIIII', foundation = 'peat' }",
    ];
    let (mut save, _, _folder) = new_save(&moor(&fence));
    assert_eq!(block_at(&save, [15, 40, 8]), "post[axis=y]");
    let upgrade = save.plan_upgrade(&moor(&[]), &[]).unwrap();
    assert!(upgrade.to_string().contains("\n1 more are made by the old recipe"), "{upgrade}");
    save.upgrade(upgrade, &Options::new()).unwrap();
    assert_eq!(
        [block_at(&save, [18, 40, 8]), block_at(&save, [200, 40, 8])],
        ["post[axis=y]", "air"]
    );
}

/// `FLIP_STEP=1` tries every byte.
#[test]
fn no_flipped_bit_changes_what_a_save_gives_without_an_error() {
    let (mut save, path, _folder) = new_save(&moor(&[]));
    save.world().set_blocks([([0, 40, 0], "post")]).unwrap();
    save.world().chunk(1, 0).unwrap();
    save.upgrade(save.plan_upgrade(&moor(&["sea_level=30"]), &[]).unwrap(), &Options::new())
        .unwrap();
    save.close().unwrap();
    let read = || -> Result<_, Error> {
        let save = Save::open_read_only(&path)?;
        let chunk = |x| save.world().chunk(x, 0).map(|it| (it.block_indices(), it.ground(3, 3)));
        let names = Vec::from_iter(
            save.world().blocks().map(|it| it.name.to_owned() + &it.fields.to_json()),
        );
        let map = save.world().map(&Options::new().area(Area::new(0, 0, 20, 1)).threads(1))?;
        Ok((
            save.recipe().to_json(),
            save.seed().clone(),
            names,
            chunk(0)?,
            chunk(1)?,
            map.digest(),
        ))
    };
    let (sound, expected) = (std::fs::read(&path).unwrap(), read().unwrap());
    let step = std::env::var("FLIP_STEP").map_or(13, |step| step.parse().unwrap());
    let mut refused = 0;
    // Most of a small file is unused, and zero.
    let is_used = |&at: &usize| sound[at.saturating_sub(4)..].iter().take(9).any(|&byte| byte != 0);
    for at in (0..sound.len()).filter(is_used).step_by(step) {
        let mut flipped = sound.clone();
        flipped[at] ^= 1 << (at % 8);
        std::fs::write(&path, flipped).unwrap();
        match read() {
            Ok(given) => assert!(given == expected, "byte {at}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 300, "{refused}");
}

#[test]
fn a_map_is_not_saved_over_its_recipe_or_a_save() {
    let (_save, save_path, folder) = new_save(&moor(&[]));
    let (recipe, document) = (folder.path().join("r.json"), folder.path().join("m.json"));
    std::fs::write(&recipe, r#"{"extends": "arena"}"#).unwrap();
    let map = generate(&Recipe::open(&recipe).unwrap(), 1).unwrap();
    assert_eq!(map.save(&recipe).unwrap_err().kind(), ErrorKind::Output);
    assert!(Recipe::open(&recipe).is_ok());
    assert!(write_files(&[OutputFile::new(&save_path, "ruined")]).is_err());

    map.save(&document).unwrap();
    let opened = Map::open(&document).unwrap();
    let picture = opened.export(&document, &Export::new().format(Format::Png)).unwrap();
    assert!(write_files(&picture).is_err());
    opened.save(&document).unwrap();
}
