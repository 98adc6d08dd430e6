//! Plants, and the other things that the game breaks when nothing holds them.
//!
//! A plant on the wrong kind of ground gets the right kind under it. One on no ground is left out.

use mapwright_voxel::COLUMNS;

use super::blocks::{Blocks, DOWN, SIDES, UP};
use super::state::{Body, State};

type Names = &'static [&'static str];

const EARTH: Names = &[
    "grass_block",
    "dirt",
    "coarse_dirt",
    "rooted_dirt",
    "podzol",
    "mycelium",
    "moss_block",
    "mud",
    "muddy_mangrove_roots",
];
const SAND: Names = &["sand", "red_sand"];
const FLOWERS: Names = &[
    "*_sapling",
    "*_tulip",
    "allium",
    "azalea",
    "azure_bluet",
    "blue_orchid",
    "cornflower",
    "dandelion",
    "fern",
    "flowering_azalea",
    "large_fern",
    "lilac",
    "lily_of_the_valley",
    "mangrove_propagule",
    "oxeye_daisy",
    "peony",
    "pink_petals",
    "pitcher_plant",
    "poppy",
    "rose_bush",
    "short_grass",
    "sunflower",
    "sweet_berry_bush",
    "tall_grass",
    "torchflower",
    "wither_rose",
];
const MUSHROOMS: Names = &["brown_mushroom", "red_mushroom"];
/// A mushroom grows on any cube in less light than this.
const TOO_BRIGHT: u8 = 13;

/// Plants, and what they grow on. The first of that is laid where they stand on anything else.
const SOILS: &[(Names, &[Names])] = &[
    (FLOWERS, &[EARTH, &["farmland"]]),
    (MUSHROOMS, &[&["podzol", "mycelium", "*_nylium"]]),
    (
        &["wheat", "carrots", "potatoes", "beetroots", "*melon_stem", "*pumpkin_stem"],
        &[&["farmland"]],
    ),
    (&["nether_wart"], &[&["soul_sand"]]),
    (&["soul_fire"], &[&["soul_soil", "soul_sand"]]),
    (&["cactus"], &[SAND, &["cactus"]]),
    (&["sugar_cane"], &[SAND, EARTH, &["sugar_cane"]]),
    (&["bamboo"], &[EARTH, SAND, &["gravel", "bamboo"]]),
    (&["dead_bush"], &[&["coarse_dirt", "*terracotta"], EARTH, SAND]),
    (&["big_dripleaf*"], &[&["clay", "farmland", "big_dripleaf*"], EARTH]),
    (&["small_dripleaf"], &[&["clay", "moss_block"]]),
    (
        &["crimson_fungus", "crimson_roots"],
        &[&["crimson_nylium", "warped_nylium", "soul_soil"], EARTH],
    ),
    (
        &["warped_fungus", "warped_roots", "nether_sprouts"],
        &[&["warped_nylium", "crimson_nylium", "soul_soil"], EARTH],
    ),
];

/// Things that need a firm top under them, and what else will do.
const FOOTED: &[(Names, Names)] = &[
    (&["kelp", "kelp_plant"], &["kelp*"]),
    (&["twisting_vines*"], &["twisting_vines*"]),
    (&["pointed_dripstone"], &["pointed_dripstone"]),
    (
        &[
            "seagrass",
            "tall_seagrass",
            "sea_pickle",
            "*_coral",
            "*_coral_fan",
            "*rail",
            "*_carpet",
            "snow",
        ],
        &[],
    ),
];

/// Things that hang, and what they hang from beside a firm ceiling.
const HANGING: &[(Names, Names)] = &[
    (&["cave_vines*"], &["cave_vines*"]),
    (&["weeping_vines*"], &["weeping_vines*"]),
    (&["pointed_dripstone"], &["pointed_dripstone"]),
    (&["spore_blossom"], &[]),
];

pub fn need_holding(state: &State) -> bool {
    let soiled = SOILS.iter().map(|it| it.0);
    let mut all = soiled.chain(FOOTED.iter().chain(HANGING).map(|it| it.0));
    state.id == "lily_pad" || all.any(|names| state.is(names)) && !state.is(&["potted_*"])
}

/// Whether a block has a top to stand on: all over, or at least `in_the_middle`.
pub fn bears(state: &State, in_the_middle: bool) -> bool {
    let is_upper = state.has("type", "top") || state.is(&["*_stairs"]) && state.has("half", "top");
    state.is_sturdy()
        || is_upper
        || in_the_middle && state.is(&["*_fence", "*_wall", "*_pane", "iron_bars"])
}

fn hangs(state: &State) -> bool {
    state.has("hanging", "true") || state.has("vertical_direction", "down")
}

/// The cells below it are done.
pub fn stand(blocks: &mut Blocks, cell: usize) {
    let (state, below) = (blocks.at(cell), blocks.beside(cell, DOWN));
    if !blocks.block(blocks.ids[cell]).is_fitted || hangs(state) {
        return;
    }
    let stays = if state.has("half", "upper") {
        below.id == state.id && below.has("half", "lower")
    } else if state.id == "lily_pad" {
        below.is(&["water", "ice", "frosted_ice"])
    } else if let Some((_, soils)) = SOILS.iter().find(|(plants, _)| state.is(plants)) {
        take_root(blocks, cell, soils)
    } else if let Some((_, others)) = FOOTED.iter().find(|(things, _)| state.is(things)) {
        let is_thin = state.is(&["*_carpet", "sea_pickle", "snow"]);
        bears(below, false) && below.id != "magma_block"
            || below.is(others)
            || is_thin && below.body != Body::Soft
    } else {
        true
    };
    if !stays || blocks.at(cell).has("half", "lower") && !grow_upper_half(blocks, cell) {
        blocks.remove(cell);
    }
}

fn take_root(blocks: &mut Blocks, cell: usize, soils: &[Names]) -> bool {
    let (state, below) = (blocks.at(cell), blocks.beside(cell, DOWN));
    let is_in_the_way = |step| blocks.beside(cell, step).body != Body::Soft;
    if state.id == "cactus" && SIDES.iter().any(|&(_, step)| is_in_the_way(step)) {
        return false;
    }
    if state.id == "sugar_cane" && below.id != "sugar_cane" && cell >= COLUMNS {
        let is_watered =
            SIDES.iter().any(|&(_, step)| blocks.beside(cell - COLUMNS, step).is_wet());
        if !is_watered {
            blocks.set(cell, State::known("tall_grass"));
            return take_root(blocks, cell, SOILS[0].1);
        }
    }
    let light = blocks.column.light[cell];
    let is_shaded = state.is(MUSHROOMS) && (light >> 4).max(light & 15) < TOO_BRIGHT;
    if soils.iter().any(|soil| below.is(soil)) || is_shaded && below.body == Body::Cube {
        return true;
    }
    let is_ground =
        below.body == Body::Cube && blocks.block(blocks.ids[cell - COLUMNS]).entity.is_none();
    if is_ground {
        blocks.set(cell - COLUMNS, State::known(soils[0][0]));
    }
    is_ground
}

/// Gives a plant of two blocks its other one, if there is room.
fn grow_upper_half(blocks: &mut Blocks, cell: usize) -> bool {
    let (state, above) = (blocks.at(cell), blocks.beside(cell, UP));
    let is_free = if state.is_wet() {
        above.id == "water"
    } else {
        above.is_air() || above.id == "sugar_cane"
    };
    let has_room = (is_free || above.id == state.id) && cell + COLUMNS < blocks.ids.len();
    if has_room {
        blocks.set(cell + COLUMNS, state.clone().with("half", "upper"));
    }
    has_room
}

/// The cells above it are done.
pub fn hang(blocks: &mut Blocks, cell: usize) {
    let (state, above) = (blocks.at(cell), blocks.beside(cell, UP));
    let stays = match HANGING.iter().find(|(things, _)| state.is(things)) {
        _ if state.id == "mangrove_propagule" => !hangs(state) || above.id == "mangrove_leaves",
        _ if state.id == "big_dripleaf_stem" => above.is(&["big_dripleaf*"]),
        _ if state.has("vertical_direction", "up") => true,
        Some((_, others)) => above.is_sturdy() || above.is(others),
        None => true,
    };
    if !stays {
        blocks.remove(cell);
    } else if state.id == "big_dripleaf_stem" {
        blocks.set(cell, state.clone().with("facing", above.get("facing").unwrap_or("north")));
    }
}
