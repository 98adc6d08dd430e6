//! Whole worlds for Minecraft, as `fastanvil` reads them.

mod fitting;
mod folders;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use fastanvil::{BiomeData, CurrentJavaChunk, Region};
use mapwright::{Area, Beyond, Chunk, Options, Recipe, World, WorldExport};
use serde_json::{Value as Json, json};

/// A folder that does not exist yet.
fn fresh(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("whole-worlds").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.parent().unwrap()).unwrap();
    folder
}

fn flat(more: &str) -> World {
    World::new(&Recipe::parse(&format!("extends = 'superflat'\n{more}")).unwrap(), 1).unwrap()
}

fn alone() -> Options {
    Options::new().dimension("overworld")
}

fn bytes(regions: &Path, [x, z]: [i32; 2]) -> Option<Vec<u8>> {
    let file = File::open(regions.join(format!("r.{}.{}.mca", x >> 5, z >> 5))).ok()?;
    Region::from_stream(file).unwrap().read_chunk(x as usize % 32, z as usize % 32).unwrap()
}

fn tags(bytes: &[u8]) -> Json {
    json!(fastnbt::from_bytes::<fastnbt::Value>(bytes).unwrap())
}

fn level(folder: &Path) -> Json {
    let file = flate2::read::GzDecoder::new(File::open(folder.join("level.dat")).unwrap());
    json!(fastnbt::from_reader::<_, fastnbt::Value>(file).unwrap())["Data"].take()
}

/// A block as `name|state=value,...`, without the namespace.
fn block_in(chunk: &CurrentJavaChunk, [x, y, z]: [i32; 3]) -> &str {
    let block =
        fastanvil::Chunk::block(chunk, x as usize % 16, y as isize, z as usize % 16).unwrap();
    block.encoded_description().trim_start_matches("minecraft:").trim_end_matches('|')
}

fn block_at(folder: &Path, at @ [x, _, z]: [i32; 3]) -> String {
    let chunk =
        fastnbt::from_bytes(&bytes(&folder.join("region"), [x >> 4, z >> 4]).unwrap()).unwrap();
    block_in(&chunk, at).to_owned()
}

#[derive(serde::Deserialize)]
struct Biomes {
    sections: Vec<BiomeSection>,
}

#[derive(serde::Deserialize)]
struct BiomeSection {
    #[serde(rename = "Y")]
    y: i32,
    biomes: BiomeData<String>,
}

/// For each of our names, how often it became each of the game's.
type Becomings = BTreeMap<String, BTreeMap<String, u32>>;

fn compare(world: &World, ours: &Chunk, bytes: &[u8], [blocks, biomes]: &mut [Becomings; 2]) {
    let theirs: CurrentJavaChunk = fastnbt::from_bytes(bytes).unwrap();
    let (ids, bottom) = (ours.block_indices(), *world.heights().start());
    let mut pairs = BTreeMap::<_, u32>::new();
    for (cell, id) in (0..).zip(ids) {
        let read = block_in(&theirs, [cell % 16, bottom + cell / 256, cell / 16 % 16]);
        *pairs.entry((id, read.split('|').next().unwrap())).or_default() += 1;
    }
    let names = Vec::from_iter(world.blocks().map(|block| block.name));
    for ((id, read), count) in pairs {
        *blocks
            .entry(names[usize::from(id)].to_owned())
            .or_default()
            .entry(read.to_owned())
            .or_default() += count;
    }
    for section in fastnbt::from_bytes::<Biomes>(bytes).unwrap().sections {
        for [x, y, z] in
            (0..64).map(|cube| [cube % 4, cube / 16, cube / 4 % 4].map(|it| 4 * it + 2))
        {
            let Some(own) = ours.biome(x, 16 * section.y + y, z) else { continue };
            let read = section.biomes.at(x as usize, y as usize, z as usize).unwrap();
            let read = read.trim_start_matches("minecraft:").to_owned();
            *biomes.entry(own.name.to_owned()).or_default().entry(read).or_default() += 1;
        }
    }
}

/// It leaves the world, and what the generator says of it, for a second reader in `.ci/formats`.
#[test]
fn every_block_biome_chest_and_creature_of_a_village_is_read_back() {
    let main = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let [x, _, z] = main.locate_structure("village", [0, 2000], 1000).unwrap().unwrap().at;
    let ([left, top], folder) = ([x, z].map(|it| (it >> 4) - 3), fresh("village"));
    let done = main.export(
        &folder,
        &WorldExport::minecraft(Area::new(16 * left, 16 * top, 112, 112)),
        &Options::new(),
    );
    assert_eq!(done.unwrap().written, 3 * 49);

    let (mut becomings, mut found, mut expected) = (Default::default(), [0; 2], Vec::new());
    for (name, place) in [("overworld", ""), ("nether", "DIM-1"), ("sky", "DIM1")] {
        let (world, place) = (main.dimension(name).unwrap(), folder.join(place));
        let mut chunks = Vec::new();
        for position @ [x, z] in (0..49).map(|at| [left + at % 7, top + at / 7]) {
            let (ours, theirs) =
                (world.chunk(x, z), bytes(&place.join("region"), position).unwrap());
            compare(&world, &ours, &theirs, &mut becomings);
            let containers = tags(&theirs)["block_entities"].take();
            let mut loot = Vec::new();
            for own in ours.loot() {
                let is_it = |it: &&Json| json!([it["x"], it["y"], it["z"]]) == json!(own.at);
                let stacks = containers.as_array().unwrap().iter().find(is_it).unwrap()["Items"]
                    .as_array()
                    .unwrap();
                let count: u32 = own.items.iter().map(|item| item.count).sum();
                assert_eq!(
                    stacks.iter().map(|it| it["count"].as_u64().unwrap()).sum::<u64>(),
                    u64::from(count)
                );
                loot.push(json!({"at": own.at, "count": count}));
                found[0] += count as usize;
            }
            let entities =
                bytes(&place.join("entities"), position).map(|it| tags(&it)["Entities"].take());
            let places =
                entities.iter().flat_map(|it| it.as_array().unwrap()).map(|it| it["Pos"].clone());
            let own = ours.creatures().map(|it| {
                json!([f64::from(it.at[0]) + 0.5, f64::from(it.at[1]), f64::from(it.at[2]) + 0.5])
            });
            assert_eq!(Vec::from_iter(places), Vec::from_iter(own));
            found[1] += ours.creatures().count();
            let ids = Vec::from_iter(
                [ours.block_indices(), ours.biome_indices()]
                    .concat()
                    .into_iter()
                    .map(u16::to_le_bytes),
            );
            fs::write(folder.join(format!("{name}.{x}.{z}.ids")), ids.as_flattened()).unwrap();
            chunks.push(json!({"x": x, "z": z, "loot": loot}));
        }
        let (blocks, biomes) = (world.blocks().map(|it| it.name), world.biomes().map(|it| it.name));
        let (blocks, biomes) = (Vec::from_iter(blocks), Vec::from_iter(biomes));
        expected.push(json!({"name": name, "folder": place, "bottom": world.heights().start(), "blocks": blocks, "biomes": biomes, "chunks": chunks}));
    }
    fs::write(folder.join("expected.json"), json!(expected).to_string()).unwrap();
    assert!(found[0] > 10 && found[1] > 10, "{found:?}");
    assert!(bytes(&folder.join("region"), [left - 1, top]).is_none());

    let [blocks, biomes] = &becomings;
    let usual = |all: &BTreeMap<String, u32>| all.iter().max_by_key(|it| it.1).unwrap().0.clone();
    for (own, theirs) in
        [("air", "air"), ("stone", "stone"), ("planks", "oak_planks"), ("netherrack", "netherrack")]
    {
        assert_eq!(usual(&blocks[own]), theirs);
    }
    let (all, most) =
        (blocks.values().flat_map(|it| it.values()), blocks.values().map(|it| it[&usual(it)]));
    let (all, most) = (all.sum::<u32>(), most.sum::<u32>());
    assert!(
        blocks.len() > 60 && (all - most) * 5000 < all,
        "fitting changed {} of {all}",
        all - most
    );
    assert!(biomes.len() > 4 && biomes.values().all(|it| it.len() == 1), "{biomes:?}");
    assert_eq!(usual(&biomes["caves"]), "dripstone_caves");
}

#[test]
fn the_level_says_where_players_begin_and_what_lies_beyond() {
    let world = flat(
        "sea_level = 40\nexport.minecraft.dimensions.empty = 'none'\nremove = ['export.minecraft.dimensions.sky']",
    );
    let generator = |beyond| {
        let (folder, export) =
            (fresh("Ünder the sea"), WorldExport::minecraft(Area::new(-4000, 900, 20, 20)));
        let spawn @ [x, y, z] =
            world.export(&folder, &export.beyond(beyond), &Options::new()).unwrap().spawn;
        let mut level = level(&folder);
        assert_eq!(json!([level["SpawnX"], level["SpawnY"], level["SpawnZ"]]), json!(spawn));
        assert_eq!(
            [y - 1, y].map(|y| block_at(&folder, [x, y, z])),
            ["grass_block|snowy=false", "air"]
        );
        assert_eq!(
            (&level["LevelName"], &level["DataVersion"]),
            (&json!("Ünder the sea"), &json!(3955))
        );
        assert!(bytes(&folder.join("dimensions/mapwright/sky/region"), [x >> 4, z >> 4]).is_some());
        let blends =
            tags(&bytes(&folder.join("region"), [x >> 4, z >> 4]).unwrap())["blending_data"]
                .is_object();
        assert_eq!(blends, beyond == Beyond::Minecraft);
        let dimensions = &mut level["WorldGenSettings"]["dimensions"];
        assert_eq!(dimensions.as_object().unwrap().len(), 4);
        dimensions["minecraft:overworld"]["generator"].take()
    };
    let layers = generator(Beyond::Ocean)["settings"]["layers"].take();
    let layers = layers.as_array().unwrap();
    assert_eq!(layers.iter().map(|it| it["height"].as_i64().unwrap()).sum::<i64>(), 64 + 41);
    assert_eq!(layers[layers.len() - 1]["block"], "minecraft:water");
    assert_eq!(generator(Beyond::Void)["settings"]["layers"], json!([]));
    assert_eq!(generator(Beyond::Minecraft)["type"], "minecraft:noise");
}

#[test]
fn all_that_the_game_lacks_is_listed_before_anything_is_written() {
    let refusal = |more: &str, area| {
        let folder = fresh("refused");
        let error =
            flat(more).export(&folder, &WorldExport::minecraft(area), &Options::new()).unwrap_err();
        assert!(!folder.exists());
        error.to_string()
    };
    let near = Area::new(0, 0, 16, 16);
    let error = refusal(
        "blocks.cheese.color = '#ff0'\nblocks.chalk.color = '#fff'\n[export.minecraft]\nblocks.hay = 'hay_block[axis=q]'\n\
         biomes.plains = 'prairie'\nitems.gold = 'doubloon'",
        near,
    );
    for named in [
        "`chalk`",
        "`cheese`",
        "`hay` as `hay_block[axis=q]`",
        "`plains` as `prairie`",
        "`gold` as `doubloon`",
    ] {
        assert!(error.contains(named), "{error}");
    }
    assert!(refusal("top = 400", near).contains("runs from y = -64 to 400"));
    assert!(
        refusal("export.minecraft.dimensions.sky = 'the_nether'", near)
            .contains("would both become")
    );
    assert!(refusal("", Area::new(29_999_980, 0, 16, 16)).contains("where a Minecraft world ends"));
}
