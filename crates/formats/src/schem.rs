//! Sponge schematics, version 2, as WorldEdit and its kin read them.
//!
//! The blocks are in a volume's own order, so they stream from its runs into the compressor.
//! That is why the few NBT tags are written here: a library would need them all in memory.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use mapwright_core::Cancelable;
use mapwright_map::{MapError, Volume};

use crate::job::{gzip, too_large};
use crate::settings::Minecraft;
use crate::{Job, Written};

/// Readers disagree on whether a side's 16 bits have a sign.
const LONGEST_SIDE: u32 = i16::MAX as u32;

const END: u8 = 0;
const SHORT: u8 = 2;
const INT: u8 = 3;
const BYTES: u8 = 7;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;
const INTS: u8 = 11;

/// The map's blocks under their Minecraft names.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let (volume, settings) = (job.volume()?, &job.settings.minecraft);
    if let Some(side) = volume.size.iter().find(|&&side| side > LONGEST_SIDE) {
        return Err(too_large(format!("the schematic would be {side} blocks long"), LONGEST_SIDE));
    }
    let (palette, codes) = palette(volume, settings)?;
    let lengths =
        volume.pairs().iter().map(|&[block, count]| codes[block as usize].len() as u32 * count);
    let length: u32 = lengths.sum();
    Ok(Written::alone(gzip(|file| {
        let mut nbt = Nbt(BufWriter::new(file));
        nbt.tag(COMPOUND, "Schematic", &[])?;
        nbt.tag(INT, "Version", &2i32.to_be_bytes())?;
        nbt.tag(INT, "DataVersion", &settings.data_version.to_be_bytes())?;
        for (name, side) in ["Width", "Height", "Length"].into_iter().zip(volume.size) {
            nbt.tag(SHORT, name, &(side as u16).to_be_bytes())?;
        }
        let [x, y, z] =
            volume.origin.map(|along| along.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
        nbt.tag(INTS, "Offset", [3, x, y, z].map(i32::to_be_bytes).as_flattened())?;
        nbt.tag(INT, "PaletteMax", &(palette.len() as u32).to_be_bytes())?;
        nbt.tag(COMPOUND, "Palette", &[])?;
        palette.iter().try_for_each(|(name, number)| nbt.tag(INT, name, &number.to_be_bytes()))?;
        nbt.0.write_all(&[END])?;
        nbt.tag(COMPOUND, "Metadata", &[])?;
        ["WEOffsetX", "WEOffsetY", "WEOffsetZ"]
            .iter()
            .try_for_each(|name| nbt.tag(INT, name, &[0; 4]))?;
        nbt.0.write_all(&[END])?;
        nbt.tag(LIST, "BlockEntities", &[COMPOUND, 0, 0, 0, 0])?;
        nbt.tag(BYTES, "BlockData", &length.to_be_bytes())?;
        for &[block, count] in volume.pairs().iter().until_canceled(job.cancel) {
            (0..count)
                .until_canceled(job.cancel)
                .try_for_each(|_| nbt.0.write_all(&codes[block as usize]))?;
        }
        nbt.0.write_all(&[END])?;
        nbt.0.flush()
    })))
}

/// Numbers by block state.
type Palette = BTreeMap<String, u32>;

/// The states that occur, and for each block its number as the file spells it.
fn palette(volume: &Volume, settings: &Minecraft) -> Result<(Palette, Vec<Vec<u8>>), MapError> {
    let (mut palette, mut codes) = (Palette::new(), Vec::new());
    for (entry, used) in volume.legend.iter().zip(volume.used()) {
        if !used {
            codes.push(Vec::new());
            continue;
        }
        let name = settings.blocks.rename(&entry.name)?.unwrap_or_else(|| entry.name.clone());
        if name.len() > usize::from(u8::MAX)
            || !name.bytes().all(|letter| letter.is_ascii_graphic())
        {
            let message = format!("Minecraft cannot have a block called {name:?}");
            return Err(MapError::new(message).help("name it in `export.minecraft.blocks`"));
        }
        let name = if name.contains(':') { name } else { format!("minecraft:{name}") };
        let next = palette.len() as u32;
        codes.push(varint(*palette.entry(name).or_insert(next)));
    }
    Ok((palette, codes))
}

/// Seven bits a byte, the lowest first; the eighth says that more follow.
fn varint(mut number: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

struct Nbt<W>(W);

impl<W: Write> Nbt<W> {
    fn tag(&mut self, kind: u8, name: &str, payload: &[u8]) -> io::Result<()> {
        let length = (name.len() as u16).to_be_bytes();
        [&[kind][..], &length, name.as_bytes(), payload]
            .iter()
            .try_for_each(|part| self.0.write_all(part))
    }
}
