//! A region file: where each of 32 x 32 chunks lies, when it was saved, and then the chunks, in sectors.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use mapwright_formats::minecraft::nbt::Tag;
use mapwright_map::MapError;

use crate::tile::TILE;

const SECTOR: usize = 4096;
const CHUNKS: usize = (TILE * TILE) as usize;
const ZLIB: u8 = 2;

/// A chunk as the file has it: its length, how it is compressed, and its tags.
pub fn entry(tag: &Tag) -> Result<Vec<u8>, MapError> {
    let mut plain = Vec::with_capacity(16 * SECTOR);
    let mut encoder = ZlibEncoder::new(vec![0, 0, 0, 0, ZLIB], Compression::fast());
    let written = tag.write(&mut plain, "").and_then(|()| encoder.write_all(&plain));
    let mut entry = written.and_then(|()| encoder.finish()).expect("memory takes any write");
    if entry.len() > usize::from(u8::MAX) * SECTOR {
        return Err(MapError::new("a chunk takes more than a megabyte")
            .help("put fewer creatures or containers in one"));
    }
    let length = entry.len() as u32 - 4;
    entry[..4].copy_from_slice(&length.to_be_bytes());
    entry.shrink_to_fit();
    Ok(entry)
}

/// A file with some chunks set or taken out, and all the others of an `earlier` one.
/// Nothing, if that one is damaged.
pub fn with<'a>(
    earlier: &'a [u8],
    chunks: impl Iterator<Item = ([i32; 2], Option<&'a [u8]>)>,
) -> Option<Vec<u8>> {
    let mut entries = vec![None; CHUNKS];
    let head = if earlier.is_empty() { &[][..] } else { earlier.get(..SECTOR)? };
    for (entry, &[high, middle, low, sectors]) in entries.iter_mut().zip(head.as_chunks().0) {
        let first = u32::from_be_bytes([0, high, middle, low]) as usize * SECTOR;
        if sectors > 0 {
            let rest = earlier.get(first..)?;
            *entry = Some(&rest[..rest.len().min(usize::from(sectors) * SECTOR)]);
        }
    }
    for ([x, z], entry) in chunks {
        entries[(z.rem_euclid(TILE) * TILE + x.rem_euclid(TILE)) as usize] = entry;
    }
    let mut file = vec![0; 2 * SECTOR];
    for (index, entry) in entries.into_iter().enumerate().filter_map(|(at, it)| Some((at, it?))) {
        let place = ((file.len() / SECTOR) << 8) + entry.len().div_ceil(SECTOR);
        file[4 * index..][..4].copy_from_slice(&(place as u32).to_be_bytes());
        // Some readers take a chunk without a time for none.
        file[SECTOR + 4 * index + 3] = 1;
        file.extend(entry);
        file.resize(file.len().next_multiple_of(SECTOR), 0);
    }
    Some(file)
}
