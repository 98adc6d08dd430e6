//! The blocks of a piece as they are written: in text, or in a MagicaVoxel file.

use std::collections::BTreeMap;
use std::ops::Range;

use mapwright_core::{KeyPath, Problem};
use mapwright_recipe::File;

use super::settings::PieceSettings;

/// The most blocks along any side of a piece.
const LONGEST_SIDE: usize = 128;

/// Leaves the world's block.
const KEEP: char = '.';

/// A palette's paints, by symbol.
pub(super) type Symbols = BTreeMap<String, usize>;

/// A piece's size, and each of its places that is not kept.
pub(super) struct Drawing {
    pub size: [usize; 3],
    pub marks: Vec<Mark>,
}

pub(super) struct Mark {
    pub at: [usize; 3],
    pub paint: usize,
    /// Where it is written, in a piece that is text.
    pub span: Option<Range<usize>>,
}

/// The symbol that a palette's key stands for, if it is a character, or the number or the color of
/// a voxel. A color may be written in either case.
pub(super) fn symbol_of(text: &str) -> Option<String> {
    let is_letter = text.parse().is_ok_and(|it: char| it != KEEP && !it.is_whitespace());
    let is_number = text.parse::<u8>().is_ok_and(|number| number.to_string() == text);
    let is_color = text.strip_prefix('#').is_some_and(|digits| {
        digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    });
    match is_color {
        true => Some(text.to_ascii_lowercase()),
        false => (is_letter || is_number).then(|| text.to_owned()),
    }
}

impl Drawing {
    /// Reads the piece at `key`.
    pub fn new(piece: &PieceSettings, symbols: &Symbols, key: &KeyPath) -> Result<Self, Problem> {
        match &piece.vox {
            None if piece.model.is_some() => {
                let problem = Problem::new(key.join("model"), "only a `vox` piece has models");
                Err(problem.help("leave it out"))
            }
            None => Self::of_text(piece, symbols, &key.join("layers")),
            Some(file) if piece.layers.is_empty() => Self::of_vox(file, piece, symbols, key),
            Some(_) => {
                Err(Problem::new(key.join("vox"), "a piece has `layers` or `vox`, not both")
                    .help("to replace a drawn piece by a file, add `layers = \"\"`"))
            }
        }
    }

    fn of_text(piece: &PieceSettings, symbols: &Symbols, key: &KeyPath) -> Result<Self, Problem> {
        let text = &piece.layers;
        let span = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            start..start + part.len()
        };
        let fault = |part: &str, message: String, help: &str| {
            Problem::new(key.clone(), message).span(span(part)).help(help)
        };
        let rows = text.lines().map(|line| Vec::from_iter(line.split_whitespace()));
        let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
        let size =
            rows.first().map_or([0; 3], |row| [row[0].chars().count(), row.len(), rows.len()]);
        check_size(size, key).map_err(|problem| problem.span(span(text)))?;
        let (mut marks, mut last) = (Vec::with_capacity(text.len()), None);
        for (z, row) in rows.iter().enumerate() {
            let uneven =
                row.iter().find(|part| part.chars().count() != size[0] || row.len() != size[1]);
            if let Some(part) = uneven {
                let message = format!(
                    "the first line has {} layers of {} characters, and this one has not",
                    size[1], size[0]
                );
                return Err(fault(part, message, "fill it up with `.`"));
            }
            for (y, part) in row.iter().enumerate() {
                let letters = part.char_indices().enumerate();
                for (x, (offset, letter)) in letters.filter(|(_, (_, letter))| *letter != KEEP) {
                    let written = &part[offset..offset + letter.len_utf8()];
                    let repeated = last.filter(|&(before, _)| before == letter).map(|it| it.1);
                    let Some(paint) = repeated.or_else(|| symbols.get(written).copied()) else {
                        let message = format!("the palette `{}` has no `{letter}`", piece.palette);
                        return Err(fault(written, message, "add it there"));
                    };
                    last = Some((letter, paint));
                    marks.push(Mark { at: [x, y, z], paint, span: Some(span(written)) });
                }
            }
        }
        Ok(Self { size, marks })
    }

    /// MagicaVoxel has x to the east, y to the north and z up. Its color 0 is empty space.
    fn of_vox(
        file: &File,
        piece: &PieceSettings,
        symbols: &Symbols,
        key: &KeyPath,
    ) -> Result<Self, Problem> {
        let fault = |message: String, help: &str| Problem::new(key.join("vox"), message).help(help);
        let scene = read_scene(file.bytes())
            .map_err(|cause| fault(cause.to_owned(), "save it again from MagicaVoxel"))?;
        let count = scene.models.len();
        let index = piece.model.map(|index| index as usize).or((count == 1).then_some(0));
        let index = index.ok_or_else(|| {
            let help = "choose one with `model = 0` and up, or join them in MagicaVoxel";
            fault(format!("the file has {count} models"), help)
        })?;
        Problem::unless_within(key.join("model"), index, 0..=count - 1)?;
        let dot_vox::Model { size, voxels } = &scene.models[index];
        let size @ [width, height, depth] = [size.x, size.z, size.y].map(|side| side as usize);
        check_size(size, &key.join("vox"))?;

        let mut paints = vec![symbols.get("0").copied(); width * height * depth];
        for voxel in voxels {
            let [x, north, y] = [voxel.x, voxel.y, voxel.z].map(usize::from);
            if x >= width || north >= depth || y >= height {
                let message = format!("the voxel at {x}, {north}, {y} lies outside its model");
                return Err(fault(message, "save it again from MagicaVoxel"));
            }
            let number = (u16::from(voxel.i) + 1).to_string();
            let color = scene.palette.get(usize::from(voxel.i));
            let color = color.map(|it| format!("#{:02x}{:02x}{:02x}", it.r, it.g, it.b));
            let paint = symbols.get(&number).or_else(|| symbols.get(color.as_ref()?));
            let paint = paint.ok_or_else(|| {
                let color = color.map_or_else(String::new, |color| format!(" or `{color}`"));
                let message = format!(
                    "the palette `{}` has no `{number}`{color}, for the voxel at {x}, {north}, {y}",
                    piece.palette
                );
                fault(message, "add the color there, by its number or its value")
            })?;
            paints[((depth - 1 - north) * height + y) * width + x] = Some(*paint);
        }
        let mark = |(index, paint): (usize, Option<usize>)| {
            let at = [index % width, index / width % height, index / width / height];
            Some(Mark { at, paint: paint?, span: None })
        };
        Ok(Self { size, marks: paints.into_iter().enumerate().filter_map(mark).collect() })
    }
}

fn check_size(size @ [x, y, z]: [usize; 3], key: &KeyPath) -> Result<(), Problem> {
    if size.iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Ok(());
    }
    let message = format!(
        "a piece has 1 to {LONGEST_SIDE} blocks along each side, and this is {x} x {y} x {z}"
    );
    Err(Problem::new(key.clone(), message).help("draw it, or cut it in parts"))
}

/// The reader passes over what is damaged, and follows nested chunks without limit. So the file's
/// outline is checked first: one chunk that holds a flat list of them.
fn read_scene(bytes: &[u8]) -> Result<dot_vox::DotVoxData, &'static str> {
    const DAMAGED: &str = "this .vox file is damaged or cut short";
    let after_version = bytes.strip_prefix(b"VOX ").ok_or("this is not a MagicaVoxel .vox file")?;
    let (_, mut rest, _) = after_version.get(4..).and_then(split_chunk).ok_or(DAMAGED)?;
    let mut models = 0;
    while !rest.is_empty() {
        let (id, _, next) = split_chunk(rest).filter(|chunk| chunk.1.is_empty()).ok_or(DAMAGED)?;
        (models, rest) = (models + usize::from(id == b"XYZI"), next);
    }
    let scene = dot_vox::load_bytes(bytes).ok().filter(|scene| scene.models.len() == models);
    Some(scene.ok_or(DAMAGED)?).filter(|_| models > 0).ok_or("this .vox file has no model")
}

/// A chunk's id and its children, and the bytes after it.
fn split_chunk(bytes: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let (head, body) = bytes.split_at_checked(12)?;
    let length = |at: usize| Some(u32::from_le_bytes(*head[at..].first_chunk()?) as usize);
    let (children, rest) = body.get(length(4)?..)?.split_at_checked(length(8)?)?;
    Some((&head[..4], children, rest))
}
