//! A chunk as bytes. Numbers are little-endian. Saves hold these bytes, so they may not change.
//!
//! They are the 128-bit XXH3 hash of all that follows, the unpacked size as `u32`, and one LZ4
//! block. An id is a `u16` of the table `names`. Unpacked, the block has:
//!
//! 1. The chunk's x and z, and its lowest and highest y, each as `i32`.
//! 2. The sections of blocks, one for every 16 heights from the lowest up; then those of biomes.
//! 3. For each of the 256 columns a terrain id; then each one's ground as `i16`; then each one's
//!    water as `i16`.
//! 4. To the end, the markers as a JSON list of `[type, [x, y, z], fields]`.
//!
//! Column `z * 16 + x` and cell `y * 256 + z * 16 + x` lie at x, y, z. A section's first byte says
//! what follows it:
//!
//! - 0: one id for all cells.
//! - 1: 256 ids, a layer that all 16 repeat.
//! - 2: the palette's length less one as `u8`, its ids, and 4,096 `u8` indices into it.
//! - 3: 4,096 ids.

use std::ops::RangeInclusive;

use mapwright_core::Digest;
use mapwright_map::Fields;
use mapwright_world::{BlockId, Chunk, Marker, SIDE, Section, Stack, Storage, ZoneId};

use crate::{Names, Table};

const COLUMNS: usize = SIDE * SIDE;
const CELLS: usize = COLUMNS * SIDE;

/// Far above the tallest chunk with every cell different, and little enough to allocate unseen.
const MOST_BYTES: usize = 32 << 20;

const UNIFORM: u8 = 0;
const UPRIGHT: u8 = 1;
const PALETTE: u8 = 2;
const DIRECT: u8 = 3;

/// The bytes of a chunk whose ids are the save's.
pub fn encode(chunk: &Chunk) -> Vec<u8> {
    let (mut bytes, heights) = (Vec::with_capacity(1 << 17), chunk.blocks.heights());
    let header = chunk.position.into_iter().chain([*heights.start(), *heights.end()]);
    bytes.extend(header.flat_map(i32::to_le_bytes));
    chunk
        .blocks
        .sections()
        .iter()
        .for_each(|section| put_section(&mut bytes, section, |block| block.0));
    chunk
        .biomes
        .sections()
        .iter()
        .for_each(|section| put_section(&mut bytes, section, |biome| biome.0));
    bytes.extend(chunk.terrains.iter().flat_map(|terrain| terrain.0.to_le_bytes()));
    bytes.extend(chunk.ground.iter().chain(&chunk.water).flat_map(|&y| (y as i16).to_le_bytes()));
    let markers = Vec::from_iter(chunk.markers.iter().map(|it| (&it.kind, it.at, &it.fields)));
    serde_json::to_writer(&mut bytes, &markers).expect("markers are JSON");

    let packed = lz4_flex::compress_prepend_size(&bytes);
    [&Digest::of_bytes(&packed).to_le_bytes()[..], &packed].concat()
}

fn put_section<T: Copy + Eq>(bytes: &mut Vec<u8>, section: &Section<T>, id: impl Fn(T) -> u16) {
    let (head, values, indices): (&[u8], &[T], &[u8]) = match section.storage() {
        Storage::Uniform(value) => (&[UNIFORM], std::slice::from_ref(value), &[]),
        Storage::Upright(layer) => (&[UPRIGHT], layer, &[]),
        Storage::Palette { palette, indices } => {
            (&[PALETTE, (palette.len() - 1) as u8], palette, indices)
        }
        Storage::Direct(values) => (&[DIRECT], values, &[]),
    };
    bytes.extend(head);
    bytes.extend(Vec::from_iter(values.iter().map(|&it| id(it).to_le_bytes())).as_flattened());
    bytes.extend(indices);
}

/// The chunk at a position, with renamed things under their present ids, unless it is damaged.
pub fn decode(data: &[u8], position: [i32; 2], names: &Names) -> Option<Chunk> {
    let chunk = unpack(data).and_then(|bytes| Reader(&bytes).chunk(names));
    chunk.filter(|chunk| chunk.position == position)
}

fn unpack(data: &[u8]) -> Option<Vec<u8>> {
    let (checksum, packed) = data.split_first_chunk()?;
    let (size, block) = packed.split_first_chunk()?;
    let size = u32::from_le_bytes(*size) as usize;
    let sound = Digest::of_bytes(packed).to_le_bytes() == *checksum && size <= MOST_BYTES;
    sound.then(|| lz4_flex::decompress(block, size).ok())?
}

/// The bytes that are still to be read. Each method gives `None` where they make no sense.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn chunk(&mut self, names: &Names) -> Option<Chunk> {
        let header = self.numbers(4, |bytes| Some(i32::from_le_bytes(bytes)))?;
        let heights = header[2]..=header[3];
        let blocks = self.stack(&heights, &names.blocks, BlockId)?;
        let biomes = self.stack(&heights, &names.biomes, ZoneId)?;
        let mut chunk = Chunk::of_stacks([header[0], header[1]], blocks, biomes);
        chunk.terrains = self.ids(COLUMNS, &names.terrains, ZoneId)?;
        chunk.ground = self.numbers(COLUMNS, |bytes| Some(i16::from_le_bytes(bytes).into()))?;
        chunk.water = self.numbers(COLUMNS, |bytes| Some(i16::from_le_bytes(bytes).into()))?;
        let markers: Vec<(String, [i64; 3], Fields)> = serde_json::from_slice(self.0).ok()?;
        chunk.markers =
            markers.into_iter().map(|(kind, at, fields)| Marker { kind, at, fields }).collect();
        Some(chunk)
    }

    fn stack<T: Copy + Eq>(
        &mut self,
        heights: &RangeInclusive<i32>,
        table: &Table,
        id: fn(u16) -> T,
    ) -> Option<Stack<T>> {
        let sections = heights
            .clone()
            .step_by(SIDE)
            .map(|_| self.section(table, id))
            .collect::<Option<_>>()?;
        Some(Stack::of_sections(heights.clone(), sections))
    }

    fn section<T: Copy + Eq>(&mut self, table: &Table, id: fn(u16) -> T) -> Option<Section<T>> {
        Section::of_storage(match *self.0.split_off_first()? {
            UNIFORM => Storage::Uniform(self.ids(1, table, id)?[0]),
            UPRIGHT => Storage::Upright(self.ids(COLUMNS, table, id)?.into()),
            PALETTE => {
                let count = usize::from(*self.0.split_off_first()?) + 1;
                Storage::Palette {
                    palette: self.ids(count, table, id)?,
                    indices: self.0.split_off(..CELLS)?.into(),
                }
            }
            DIRECT => Storage::Direct(self.ids(CELLS, table, id)?.into()),
            _ => return None,
        })
    }

    fn ids<T>(&mut self, count: usize, table: &Table, id: fn(u16) -> T) -> Option<Vec<T>> {
        self.numbers(count, |bytes| table.current(u16::from_le_bytes(bytes)).map(id))
    }

    fn numbers<T, const N: usize>(
        &mut self,
        count: usize,
        read: impl Fn([u8; N]) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.0.split_off(..count * N)?.as_chunks().0.iter().copied().map(read).collect()
    }
}

#[cfg(test)]
mod tests {
    use mapwright_core::Stream;
    use mapwright_map::Entry;
    use serde_json::json;

    use super::*;

    /// A chunk with a section in each kind of storage.
    fn sample() -> (Chunk, Names) {
        let mut names = Names::default();
        let entries = Vec::from_iter((0..300).map(|id| Entry::new(id.to_string())));
        for table in [&mut names.blocks, &mut names.biomes, &mut names.terrains] {
            table.update(&entries, &[]).unwrap();
        }
        let mut blocks = Stack::of_sections(-16..=20, vec![Section::uniform(BlockId(1)); 3]);
        blocks.set(3, 0, BlockId(2));
        (0..300).for_each(|id| {
            blocks.set(usize::from(id % 256), 16 + i32::from(id / 256), BlockId(id))
        });
        let layer = Storage::Upright((0..256).map(|column| ZoneId(column % 3)).collect());
        let biomes = Stack::of_sections(-16..=20, vec![Section::of_storage(layer).unwrap(); 3]);
        let mut chunk = Chunk::of_stacks([-5, 9], blocks, biomes);
        (chunk.terrains, chunk.ground, chunk.water) =
            (vec![ZoneId(4); 256], vec![-17; 256], vec![3; 256]);
        let fields = Fields::from_iter([("name".to_owned(), json!("hut"))]);
        chunk.markers.push(Marker { kind: "structure".to_owned(), at: [-70, 3, 150], fields });
        (chunk, names)
    }

    #[test]
    fn a_chunk_comes_back_whole_and_only_at_its_own_position() {
        let (chunk, names) = sample();
        assert!(decode(&encode(&chunk), [-5, 9], &names).unwrap() == chunk);
        assert!(decode(&encode(&chunk), [-5, 8], &names).is_none());
        assert!(decode(&encode(&chunk), [-5, 9], &Names::default()).is_none());
    }

    #[test]
    fn any_changed_or_missing_byte_is_noticed() {
        let (chunk, names) = sample();
        let data = encode(&chunk);
        for at in 0..data.len() {
            let mut changed = data.clone();
            changed[at] ^= 1 << (at % 8);
            assert!(decode(&changed, chunk.position, &names).is_none());
            assert!(decode(&data[..at], chunk.position, &names).is_none());
        }
    }

    #[test]
    fn nonsense_under_a_right_checksum_is_refused_without_a_panic() {
        let (chunk, names) = sample();
        let (bytes, mut rng) = (unpack(&encode(&chunk)).unwrap(), Stream::new(1).rng());
        let mut refused = 0;
        for _ in 0..2000 {
            let mut changed = bytes.clone();
            let reach = if rng.chance(0.5) { 32 } else { bytes.len() as u32 };
            changed[rng.below(reach) as usize] = rng.bits() as u8;
            refused += u32::from(Reader(&changed).chunk(&names).is_none());
        }
        assert!(refused > 500, "{refused}");
    }
}
