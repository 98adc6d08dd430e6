//! A chunk as a region holds it: sections of 16 layers with their palettes and light, and heightmaps.

use mapwright_formats::minecraft::nbt::Tag;
use mapwright_voxel::{COLUMNS, SIDE};

use super::DATA_VERSION;
use super::blocks::Blocks;

const CELLS: usize = SIDE * COLUMNS;
const HEIGHTMAPS: [&str; 4] =
    ["WORLD_SURFACE", "OCEAN_FLOOR", "MOTION_BLOCKING", "MOTION_BLOCKING_NO_LEAVES"];
const HEIGHT_BITS: u32 = 9;
const LEAST_BLOCK_BITS: u32 = 4;
/// A biome holds for a cube of so many blocks a side. It is that of the block at the cube's middle.
const BIOME_SIDE: usize = 4;
const SUNLIT: u8 = 0xf0;

/// `blends` asks the game to fit its own land to this chunk.
pub fn tag(blocks: &Blocks, biomes: &[String], block_entities: Tag, blends: bool) -> Tag {
    let (around, [x, z]) = (&blocks.column.around, blocks.column.chunk.position);
    let (lowest, count) = (around.bottom / 16, around.layers / SIDE);
    let is_open_sky = |&section: &usize| {
        section * CELLS >= blocks.ids.len()
            && blocks.column.light[section * CELLS..][..CELLS].iter().all(|&it| it == SUNLIT)
    };
    let lit = (0..count).rfind(|it| !is_open_sky(it)).map_or(0, |last| last + 1);
    let section = |section: usize| {
        let members = [
            ("Y", Tag::Byte((lowest + section as i32) as i8)),
            ("block_states", block_states(blocks, section)),
            ("biomes", biomes_of(blocks, section, biomes)),
        ];
        Tag::of(members.into_iter().chain(
            (section <= lit).then(|| light(&blocks.column.light, section)).into_iter().flatten(),
        ))
    };
    let span =
        [("min_section", Tag::Int(lowest)), ("max_section", Tag::Int(lowest + count as i32))];
    let members = [
        ("DataVersion", Tag::Int(DATA_VERSION)),
        ("xPos", Tag::Int(x)),
        ("yPos", Tag::Int(lowest)),
        ("zPos", Tag::Int(z)),
        ("Status", Tag::Text("minecraft:full".to_owned())),
        ("LastUpdate", Tag::Long(0)),
        ("InhabitedTime", Tag::Long(0)),
        ("isLightOn", Tag::Byte(1)),
        ("sections", Tag::List((0..count).map(section).collect())),
        ("block_entities", block_entities),
        ("Heightmaps", heightmaps(blocks)),
        ("block_ticks", Tag::List(Vec::new())),
        ("fluid_ticks", Tag::List(Vec::new())),
        ("structures", Tag::of([("References", Tag::of([])), ("starts", Tag::of([]))])),
    ];
    Tag::of(members.into_iter().chain(blends.then(|| ("blending_data", Tag::of(span)))))
}

fn block_states(blocks: &Blocks, section: usize) -> Tag {
    let ids = blocks.ids.get(section * CELLS..(section + 1) * CELLS).unwrap_or(&[0]);
    paletted(ids, blocks.count(), LEAST_BLOCK_BITS, |id| {
        Tag::Written(blocks.block(id).written.clone())
    })
}

fn biomes_of(blocks: &Blocks, section: usize, names: &[String]) -> Tag {
    let (stack, floor) = (&blocks.column.chunk.biomes, blocks.column.around.bottom);
    let (bottom, top) = stack.heights().into_inner();
    let middles = || (BIOME_SIDE / 2..SIDE).step_by(BIOME_SIDE);
    let cubes = middles()
        .flat_map(|y| middles().flat_map(move |z| middles().map(move |x| (y, z * SIDE + x))));
    let (mut last, mut ids) = ((0, 0), Vec::with_capacity(64));
    for (y, column) in cubes {
        let y = (floor + (section * SIDE + y) as i32).clamp(bottom, top);
        let own = stack.get(column, y).map_or(0, |biome| biome.0);
        // Two of the world's biomes may be one of the game's, which a palette holds once.
        if own != last.0 {
            last = (
                own,
                names.iter().position(|it| *it == names[usize::from(own)]).unwrap_or(0) as u16,
            );
        }
        ids.push(last.1);
    }
    paletted(&ids, names.len(), 1, |id| Tag::Text(names[usize::from(id)].clone()))
}

/// Some of `count` ids, as a palette and indices into it. With one entry there are no indices.
fn paletted(ids: &[u16], count: usize, least_bits: u32, entry: impl Fn(u16) -> Tag) -> Tag {
    let (mut palette, mut indices) = (Vec::new(), vec![u16::MAX; count]);
    for &id in ids {
        if indices[usize::from(id)] == u16::MAX {
            indices[usize::from(id)] = palette.len() as u16;
            palette.push(entry(id));
        }
    }
    let bits = (palette.len() - 1).checked_ilog2().map(|highest| least_bits.max(highest + 1));
    let data = bits.map(|bits| ("data", packed(ids, bits, |id| indices[usize::from(id)])));
    Tag::of([("palette", Tag::List(palette))].into_iter().chain(data))
}

/// The first lies in the lowest bits, and none runs on from one long into the next.
fn packed(values: &[u16], bits: u32, number: impl Fn(u16) -> u16) -> Tag {
    let long = |values: &[u16]| {
        values.iter().rfold(0, |long, &value| long << bits | u64::from(number(value)))
    };
    Tag::Longs(values.chunks((u64::BITS / bits) as usize).map(long).collect())
}

/// A section without sky light takes the lowest layer of the one above, so a dark one needs it only under a lit one.
fn light(levels: &[u8], section: usize) -> impl Iterator<Item = (&'static str, Tag)> {
    let own = &levels[section * CELLS..][..CELLS];
    let any = |levels: &[u8]| levels.iter().fold(0, |any, level| any | level);
    let above =
        levels.get((section + 1) * CELLS..).and_then(|it| it.get(..COLUMNS)).map_or(SUNLIT, any);
    let kinds = [("SkyLight", 4, any(own) | above), ("BlockLight", 0, any(own))];
    kinds.into_iter().filter(|(_, shift, any)| any >> shift & 15 != 0).map(
        move |(name, shift, _)| {
            let pairs = own.as_chunks().0.iter();
            (
                name,
                Tag::Bytes(
                    pairs.map(|[even, odd]| even >> shift & 15 | odd >> shift << 4).collect(),
                ),
            )
        },
    )
}

/// For each column, the layers up to and with the highest block that counts.
fn heightmaps(blocks: &Blocks) -> Tag {
    let mut heights = [[0; COLUMNS]; HEIGHTMAPS.len()];
    for column in 0..COLUMNS {
        let mut lacking = (1 << HEIGHTMAPS.len()) - 1;
        for layer in (0..blocks.ids.len() / COLUMNS).rev() {
            let found = blocks.block(blocks.ids[layer * COLUMNS + column]).heights & lacking;
            if found != 0 {
                let maps = heights.iter_mut().enumerate().filter(|(map, _)| found >> map & 1 == 1);
                maps.for_each(|(_, heights)| heights[column] = layer as u16 + 1);
                lacking &= !found;
            }
            if lacking == 0 {
                break;
            }
        }
    }
    Tag::of(
        HEIGHTMAPS.into_iter().zip(heights.map(|heights| packed(&heights, HEIGHT_BITS, |it| it))),
    )
}
