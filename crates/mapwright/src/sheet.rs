//! A picture of many seeds, to choose from.

use std::sync::atomic::{AtomicU64, Ordering};

use mapwright_core::Observer;
use mapwright_render::sheet::{self, Thumbnail};

use crate::{Error, Export, Options, Picture, Recipe, Seed, generate_with};

/// More would be too small to judge on any screen.
const MOST_MAPS: usize = 100;

/// A picture of the maps of up to 100 seeds side by side. The options' token cancels it, and
/// progress counts the seeds.
pub fn sheet(
    recipe: &Recipe,
    seeds: impl IntoIterator<Item = impl Into<Seed>>,
    options: &Options,
    export: &Export,
) -> Result<Picture, Error> {
    let seeds: Vec<Seed> = seeds.into_iter().take(MOST_MAPS + 1).map(Into::into).collect();
    if !(1..=MOST_MAPS).contains(&seeds.len()) {
        return Err(Error::advice(
            format!("a sheet shows 1 to {MOST_MAPS} maps"),
            "ask for another number of seeds",
        ));
    }
    let (alone, cancel) = (options.unwatched().threads(1), &options.cancel);
    let (export, done) = (export.clone().cancel(cancel), AtomicU64::new(0));
    let thumbnails = options.workers()?.map(seeds.len(), |index| {
        let picture = generate_with(recipe, &seeds[index], &alone)?.draw(&export);
        let caption = format!("seed {}", seeds[index]);
        let thumbnail = picture.and_then(|picture| Thumbnail::new(caption, picture, cancel));
        let thumbnail = thumbnail.map_err(Error::of_map)?;
        options.listeners.progress(done.fetch_add(1, Ordering::Relaxed) + 1, seeds.len() as u64);
        Ok(thumbnail)
    });
    let thumbnails: Vec<_> = thumbnails.into_iter().collect::<Result<_, Error>>()?;
    sheet::draw(&thumbnails, cancel)
        .and_then(|sheet| Picture::of(sheet, cancel))
        .map_err(Error::of_map)
}
