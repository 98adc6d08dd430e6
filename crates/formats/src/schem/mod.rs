//! Sponge schematics, version 2, as WorldEdit and its kin read them.

mod contents;
mod hanging;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufWriter, Write};

use mapwright_core::Cancelable;
use mapwright_map::{MapError, Volume};

use crate::job::{gzip, too_large};
use crate::minecraft::names::{Kind, Release};
use crate::minecraft::nbt::{BYTES, COMPOUND, END, Tag, head};
use crate::settings::Minecraft;
use crate::{Job, Written};

/// Readers disagree on whether a side's 16 bits have a sign.
const LONGEST_SIDE: u32 = i16::MAX as u32;

/// The map's blocks, biomes, loot and creatures under their Minecraft names.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let (volume, settings) = (job.volume()?, &job.settings.minecraft);
    if let Some(side) = volume.size.iter().find(|&&side| side > LONGEST_SIDE) {
        return Err(too_large(format!("the schematic would be {side} blocks long"), LONGEST_SIDE));
    }
    let release = Release::new(settings.data_version);
    let states = states(volume, settings, &release)?;
    let attached = hanging::attach(volume, &states, job.cancel)?;
    let mut palette = Palette::default();
    let codes = Vec::from_iter(
        states.iter().map(|it| it.as_deref().map_or(Vec::new(), |it| palette.code(it))),
    );
    let attached =
        BTreeMap::from_iter(attached.into_iter().map(|(at, state)| (at, palette.code(&state))));
    let mut length = 0;
    each_run(volume, &codes, &attached, |code, count| {
        length += (code.len() * count) as u32;
        Ok(())
    })
    .expect("counting does not fail");

    let origin = ["WEOffsetX", "WEOffsetY", "WEOffsetZ"].map(|name| (name.to_owned(), Tag::Int(0)));
    let mut tags = vec![
        ("Version", Tag::Int(2)),
        ("DataVersion", Tag::Int(settings.data_version)),
        // Readers disagree on whether the places of entities include the offset.
        ("Offset", Tag::Ints(vec![0; 3])),
        ("Metadata", Tag::Compound(origin.into())),
        ("PaletteMax", Tag::Int(palette.0.len() as i32)),
        ("Palette", palette.tag()),
        ("BlockEntities", contents::containers(job, &states, &release)?),
        ("Entities", contents::creatures(job, &release)?),
    ];
    tags.extend(
        ["Width", "Height", "Length"]
            .into_iter()
            .zip(volume.size.map(|side| Tag::Short(side as i16))),
    );
    tags.extend(contents::biomes(job, &release)?);
    Ok(Written::alone(gzip(|file| {
        let file = &mut BufWriter::new(file);
        head(file, COMPOUND, "Schematic")?;
        tags.iter().try_for_each(|(name, tag)| tag.write(file, name))?;
        // The blocks stream from the volume's runs into the compressor.
        head(file, BYTES, "BlockData")?;
        file.write_all(&length.to_be_bytes())?;
        each_run(volume, &codes, &attached, |code, count| {
            (0..count).until_canceled(job.cancel).try_for_each(|_| file.write_all(code))
        })?;
        file.write_all(&[END])?;
        file.flush()
    })))
}

/// Gives each run of blocks as the file spells one, with its length. `attached` are exceptions.
fn each_run(
    volume: &Volume,
    codes: &[Vec<u8>],
    attached: &BTreeMap<usize, Vec<u8>>,
    mut take: impl FnMut(&[u8], usize) -> io::Result<()>,
) -> io::Result<()> {
    let mut next = 0;
    for &[block, count] in volume.pairs() {
        let (usual, end) = (&codes[block as usize], next + count as usize);
        for (&at, code) in attached.range(next..end) {
            take(usual, at - next)?;
            take(code, 1)?;
            next = at + 1;
        }
        take(usual, end - next)?;
        next = end;
    }
    Ok(())
}

/// The state in Minecraft of each block of the legend that occurs.
fn states(
    volume: &Volume,
    settings: &Minecraft,
    release: &Release,
) -> Result<Vec<Option<String>>, MapError> {
    let (mut states, mut unknown) = (Vec::new(), BTreeSet::new());
    for (entry, used) in volume.legend.iter().zip(volume.used()) {
        let name = used.then(|| settings.blocks.rename(&entry.name)).transpose()?;
        let name = name.map(|name| name.unwrap_or_else(|| entry.name.clone()));
        let state = name.as_deref().and_then(|name| release.find(Kind::Block, name));
        unknown.extend(
            name.filter(|_| state.is_none())
                .and_then(|it| Some(format!("`{}`", it.split('[').next()?))),
        );
        states.push(state);
    }
    if unknown.is_empty() {
        return Ok(states);
    }
    let (version, unknown) = (settings.data_version, Vec::from_iter(unknown).join(", "));
    let error = MapError::new(format!(
        "at data version {version}, Minecraft has no block called {unknown}"
    ));
    Err(error
        .help("name each in `export.minecraft.blocks`, or raise `export.minecraft.data_version`"))
}

/// Numbers by name.
#[derive(Default)]
struct Palette(BTreeMap<String, u32>);

impl Palette {
    /// A name's number, seven bits a byte and the lowest first; the eighth says that more follow.
    fn code(&mut self, name: &str) -> Vec<u8> {
        let (next, mut bytes) = (self.0.len() as u32, Vec::new());
        let mut number = *self.0.entry(name.to_owned()).or_insert(next);
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
        bytes
    }

    fn tag(self) -> Tag {
        Tag::Compound(
            self.0.into_iter().map(|(name, number)| (name, Tag::Int(number as i32))).collect(),
        )
    }
}
