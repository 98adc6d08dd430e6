//! A picture of many seeds, to choose from.

use mapwright_render::sheet::{self, Thumbnail};

use crate::{Error, Export, Options, Picture, Recipe, Seed, generate_with};

/// More would be too small to judge on any screen.
const MOST_MAPS: usize = 100;

/// A picture of the maps of up to 100 seeds side by side.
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
    let alone = options.unwatched().threads(1);
    let thumbnails = options.workers()?.map(seeds.len(), |index| {
        let picture = generate_with(recipe, &seeds[index], &alone)?.draw(export);
        let raster = picture.and_then(|picture| picture.into_raster()).map_err(Error::of_map)?;
        Ok(Thumbnail::new(format!("seed {}", seeds[index]), &raster))
    });
    let thumbnails: Vec<_> = thumbnails.into_iter().collect::<Result<_, Error>>()?;
    Ok(Picture::of_raster(&sheet::draw(&thumbnails).map_err(Error::of_map)?))
}
