//! Exports that go straight to the disk, and so can heed what lies there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use mapwright_formats::Settings;

use super::protect::{destination, parent};
use crate::{Error, Export, Format, Map, OutputFile};

/// The files of [`Map::export`], for [`write_files`](crate::write_files) to write beside `others`.
///
/// They refer to the user's tilesets where those lie, and not to copies. A RAW heightmap also gets
/// the side file that Unreal reads; where another file has that name, the text says so.
pub fn export_in_place(
    map: &Map,
    path: &Path,
    export: &Export,
    others: &[PathBuf],
) -> Result<(Vec<OutputFile>, Option<String>), Error> {
    let (format, mut files) = map.export_among(path, export, &|it| originals(map, path, it))?;
    let Some(notes) = files.last().filter(|_| format == Format::Raw) else {
        return Ok((files, None));
    };
    let (side, bytes) = (path.with_extension("json"), notes.bytes.clone());
    let is_side_file =
        |old: Vec<u8>| old.len() < 1 << 20 && String::from_utf8_lossy(&old).contains("\"bbp\"");
    if others
        .iter()
        .map(PathBuf::as_path)
        .chain([path])
        .any(|other| destination(other) == destination(&side))
        || side.exists() && !fs::read(&side).is_ok_and(is_side_file)
    {
        let taken = format!(
            "Unreal looks for the heightmap's size in `{}`, which is another file",
            side.display()
        );
        return Ok((files, Some(taken + ": for Unreal, give the heightmap another name")));
    }
    files.push(OutputFile { path: side, bytes, ..notes.clone() });
    Ok((files, None))
}

fn originals(map: &Map, output: &Path, settings: &Settings) -> BTreeMap<String, String> {
    let original = |(id, name, bytes): (&String, &str, &[u8])| {
        let is_it = |input: &&PathBuf| {
            input.ends_with(name) && fs::read(input).is_ok_and(|now| now == bytes)
        };
        let input = map.1.inputs.iter().find(is_it)?;
        let tileset = parent(input).canonicalize().ok()?.join(name);
        Some((id.clone(), relative(&parent(output).canonicalize().ok()?, &tileset)?))
    };
    settings.tilesets().filter_map(original).collect()
}

/// The way from a folder to a file, with slashes. There is none to another drive.
fn relative(folder: &Path, file: &Path) -> Option<String> {
    let shared =
        folder.components().zip(file.components()).take_while(|(one, other)| one == other).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let steps = up.chain(file.components().skip(shared)).map(|step| step.as_os_str().to_str());
    Some(steps.collect::<Option<Vec<_>>>().filter(|_| shared > 0)?.join("/"))
}
