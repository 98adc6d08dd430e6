//! A save's edits, with the states that Minecraft would give them.

use mapwright::Save;

use super::*;

/// The y just above the ground of `superflat`.
const Y: i32 = -60;

/// What some blocks become when a player has set them in a flat world.
fn fitted(name: &str, blocks: &[([i32; 3], &str)]) -> impl Fn([i32; 3]) -> String + use<> {
    let folder = fresh(name);
    fs::create_dir(&folder).unwrap();
    let save =
        Save::create(folder.join("own.save"), &Recipe::preset("superflat").unwrap(), 1).unwrap();
    save.world().set_blocks(blocks.iter().copied()).unwrap();
    let folder = folder.join("world");
    save.export(&folder, &WorldExport::minecraft(Area::new(-16, -16, 48, 48)), &alone()).unwrap();
    move |at| block_at(&folder, at)
}

#[test]
fn fences_and_stairs_join_across_the_edges_of_chunks_and_regions() {
    let read = fitted(
        "joined",
        &[
            ([-1, Y, 0], "fence"),
            ([0, Y, 0], "fence"),
            ([0, Y, -1], "stone"),
            ([0, Y, 1], "oak_leaves"),
            ([15, Y, 5], "stairs[facing=east]"),
            ([16, Y, 5], "stairs[facing=north]"),
            ([15, Y, 9], "stairs[facing=west]"),
            ([16, Y, 9], "stairs[facing=north]"),
        ],
    );
    assert_eq!(read([0, Y, 0]), "oak_fence|east=false,north=true,south=false,west=true");
    assert_eq!(read([-1, Y, 0]), "oak_fence|east=true,north=false,south=false,west=false");
    assert_eq!(read([0, Y, 1]), "oak_leaves|distance=7,persistent=true");
    assert_eq!(read([15, Y, 5]), "oak_stairs|facing=east,half=bottom,shape=outer_left");
    assert_eq!(read([16, Y, 5]), "oak_stairs|facing=north,half=bottom,shape=straight");
    assert_eq!(read([15, Y, 9]), "oak_stairs|facing=west,half=bottom,shape=inner_right");
}

#[test]
fn plants_and_lights_are_held_or_left_out() {
    let read = fitted(
        "held",
        &[
            ([0, Y, 0], "stone"),
            ([0, Y + 1, 0], "poppy"),
            ([2, Y + 3, 0], "poppy"),
            ([4, Y, 0], "cactus"),
            ([6, Y, 0], "sunflower_stalk"),
            ([6, Y + 1, 0], "sunflower_stalk"),
            ([6, Y + 2, 0], "sunflower"),
            ([8, Y, 0], "reed"),
            ([10, Y, 0], "reed"),
            ([11, Y - 1, 0], "water"),
            ([0, Y + 2, 5], "stone"),
            ([1, Y + 2, 5], "torch"),
            ([0, Y + 1, 5], "lantern"),
            ([0, Y + 2, 6], "vine"),
            ([0, Y + 1, 6], "vine"),
            ([4, Y, 5], "snow"),
            ([8, Y + 4, 5], "cave_vine"),
        ],
    );
    let id = |at| read(at).split('|').next().unwrap().to_owned();
    assert_eq!(
        [[0, Y, 0], [0, Y + 1, 0], [2, Y + 3, 0], [8, Y + 4, 5]].map(id),
        ["grass_block", "poppy", "air", "air"]
    );
    assert_eq!(
        [[4, Y - 1, 0], [4, Y, 0], [8, Y, 0], [10, Y, 0]].map(id),
        ["sand", "cactus", "tall_grass", "sugar_cane"]
    );
    assert_eq!(
        [0, 1, 2].map(|up| read([6, Y + up, 0])),
        ["sunflower|half=lower", "sunflower|half=upper", "air"]
    );
    assert_eq!(read([1, Y + 2, 5]), "wall_torch|facing=east");
    assert_eq!(read([0, Y + 1, 5]), "lantern|hanging=true");
    assert!(read([0, Y + 1, 6]).starts_with("vine|east=false,north=true"));
    assert_eq!(read([4, Y - 1, 5]), "grass_block|snowy=true");
}
