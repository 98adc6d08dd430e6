//! The user's Tiled tilesets, and which of their tiles stands for what.

use mapwright_grid::import::MIRRORED;
use mapwright_grid::tiled::{Gid, TiledSet, items, text, with_images_renamed};
use mapwright_map::{Entry, MapError};
use mapwright_recipe::Image;
use mapwright_render::tiles::Sprite;

use super::{Editor, Placed, Sheet};
use crate::Job;
use crate::job::Identifiers;
use crate::settings::{BlockName, TiledTileset};

/// A sheet for each. Only Tiled can use one whose tiles are separate images.
pub fn sheets(job: &Job, editor: Editor) -> Result<Vec<Sheet>, MapError> {
    let mut names = Identifiers::default();
    let sheet = |(id, carried): (&String, &TiledTileset)| {
        let stem = format!("{}.{}", job.name, names.of(id));
        sheet(job, editor, id, carried, &stem).map_err(|error| MapError {
            message: format!("in the tileset `{}`: {error}", carried.name),
            ..error
        })
    };
    job.settings.tiles.tilesets.iter().map(sheet).collect()
}

fn sheet(
    job: &Job,
    editor: Editor,
    id: &str,
    carried: &TiledTileset,
    stem: &str,
) -> Result<Sheet, MapError> {
    let set = TiledSet::read(carried.file.bytes())?;
    let (size, [margin, spacing]) = set.measures()?;
    let file = set.sheet().and_then(|path| carried.images.get(path));
    let image = file.map(|file| file.image()).transpose().map_err(MapError::new)?;
    let pixels = image.as_ref().map_or([0; 2], |image| [image.width(), image.height()]);
    let counts = match image {
        Some(_) => set.fitting(pixels)?,
        None => [set.described.keys().last().map_or(0, |last| last.saturating_add(1)), 1],
    };
    let (file, files) = match (editor, job.originals.get(id), file.zip(image.as_ref())) {
        (Editor::Tiled, Some(path), _) => (path.clone(), Vec::new()),
        (Editor::Tiled, None, _) => copy(carried, stem)?,
        (_, _, None) => Default::default(),
        (_, _, Some((file, image))) => {
            let png = with_transparency(image, &set, job)?.unwrap_or_else(|| file.bytes().to_vec());
            (format!("{stem}.png"), vec![(format!("{stem}.png"), png)])
        }
    };
    let (name, tiles) = (id.to_owned(), Default::default());
    Ok(Sheet {
        name,
        file,
        files,
        size,
        pixels,
        counts,
        margin,
        spacing,
        tiles,
        own: Some(set),
        image,
        pictures: Vec::new(),
    })
}

type Files = Vec<(String, Vec<u8>)>;

/// The tileset's name, and it and its images, under names that replace none of the user's files.
fn copy(carried: &TiledTileset, stem: &str) -> Result<(String, Files), MapError> {
    let rename = |path: &str| match carried.images.keys().position(|other| other == path) {
        Some(index) if carried.images.len() > 1 => format!("{stem}.{index}.png"),
        _ => format!("{stem}.png"),
    };
    let text = with_images_renamed(carried.file.bytes(), rename)?;
    let name = format!("{stem}.{}", if text.starts_with('{') { "tsj" } else { "tsx" });
    let images = carried.images.iter().map(|(path, image)| (rename(path), image.bytes().to_vec()));
    Ok((name.clone(), [(name, text.into_bytes())].into_iter().chain(images).collect()))
}

/// The image for an editor in which no color stands for transparency, if this one has such a color.
fn with_transparency(
    image: &Image,
    set: &TiledSet,
    job: &Job,
) -> Result<Option<Vec<u8>>, MapError> {
    let size = [image.width(), image.height()];
    let encode = |color| {
        Sprite::sheet(
            &[Sprite::of(size, |x, y| image.rgba_without(x, y, Some(color)))],
            size,
            1,
            job.cancel,
        )
    };
    Ok(set.transparent().map(encode).transpose()?)
}

/// The sheets of the user's that an editor can use, each with its place among all.
pub fn usable(sheets: &[Sheet]) -> impl Iterator<Item = (u32, &Sheet, &TiledSet)> + Clone {
    let written = (0..).zip(sheets).filter(|(_, sheet)| !sheet.file.is_empty());
    written.filter_map(|(index, sheet)| Some((index, sheet, sheet.own.as_ref()?)))
}

/// A tile of a sheet, if that has so many.
pub fn placed(index: u32, sheet: &Sheet, gid: Gid) -> Option<Placed> {
    let count = u64::from(sheet.counts[0]) * u64::from(sheet.counts[1]);
    (u64::from(gid.number()) < count.min(1 << 24)).then_some(Placed { sheet: index, gid })
}

/// The tile with an id such as `mine/5`, or with a pose `mine/5/mirrored/3`.
pub fn imported(sheets: &[Sheet], id: &str) -> Option<Placed> {
    usable(sheets).find_map(|(index, sheet, _)| {
        let rest = id.strip_prefix(&sheet.name)?.strip_prefix('/')?;
        let (number, pose) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let turns = pose
            .strip_prefix(MIRRORED)
            .unwrap_or(pose)
            .strip_prefix('/')
            .map_or(Some(0), |it| it.parse().ok())?;
        placed(
            index,
            sheet,
            Gid::new(
                number.parse().ok().filter(|&it| it < 1 << 24)?,
                pose.starts_with(MIRRORED),
                turns,
            ),
        )
    })
}

/// The ids of the tiles that a rule map's state has, lowest first.
pub fn stack(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.fields.get("tiles").map_or(&[][..], items).iter().map(text)
}

/// The first tile of a class.
pub fn of_class(sheets: &[Sheet], name: &str) -> Option<Placed> {
    usable(sheets).find_map(|(index, sheet, set)| {
        placed(index, sheet, Gid(set.of_class(name).filter(|&it| it < 1 << 24)?))
    })
}

/// The names that a tile or a terrain may have for an entry, the most particular first. `region` is its theme or its biome.
pub fn names(entry: &Entry, region: Option<&str>) -> Vec<String> {
    let (class, own) =
        (entry.text("class"), [entry.name.as_str(), BlockName::new(&entry.name).base]);
    let regional = region
        .into_iter()
        .flat_map(|region| own.into_iter().chain(class).map(move |it| format!("{region} {it}")));
    let synonym = class.filter(|&class| class == "wall").and(Some("rock"));
    regional.chain(own.into_iter().chain(class).chain(synonym).map(str::to_owned)).collect()
}

/// The tile that an entry was imported from, or else the first whose class is one of its names.
pub fn find(sheets: &[Sheet], entry: &Entry) -> Option<Placed> {
    imported(sheets, stack(entry).next().unwrap_or(&entry.name)).or_else(|| {
        names(entry, entry.text("theme")).iter().find_map(|name| of_class(sheets, name))
    })
}

/// The pixels of one of the user's tiles, if it lies on a sheet.
pub fn sprite(sheet: &Sheet, id: u32) -> Option<Sprite> {
    let (image, key) = (sheet.image.as_ref()?, sheet.own.as_ref()?.transparent());
    let [left, top] = [0, 1]
        .map(|axis| sheet.margin + sheet.place(id)[axis] * (sheet.size[axis] + sheet.spacing));
    Some(Sprite::of(sheet.size, |x, y| image.rgba_without(left + x, top + y, key)))
}
