//! Pictures for programs that show maps.

use std::any::Any;
use std::sync::{Mutex, PoisonError};

use mapwright_core::{Observer, Run};
use mapwright_render::{Raster, View, layer};

use crate::generate::generate_and_measure;
use crate::{Error, Export, Map, Options, Recipe, Seed};

/// A picture of a map, and where in it the cells lie.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// The picture as a PNG file.
    pub png: Vec<u8>,
    /// In a view from above, `[left, top, across, down]`: the cell whose [`Map::position`] is `x`,
    /// `y` lies at the pixel `left + x * across`, `top + y * down`.
    pub frame: Option<[f64; 4]>,
}

impl Picture {
    fn of(picture: mapwright_render::Picture) -> Result<Self, Error> {
        Ok(Self::of_raster(&picture.into_raster().map_err(Error::of_map)?))
    }

    pub(crate) fn of_raster(raster: &Raster) -> Self {
        Self {
            width: raster.width(),
            height: raster.height(),
            png: raster.to_png(),
            frame: raster.frame(),
        }
    }
}

impl Map {
    /// The picture that a PNG export shows.
    pub fn picture(&self, export: &Export) -> Result<Picture, Error> {
        Picture::of(self.draw(export).map_err(Error::of_map)?)
    }
}

/// How a map grows: the name of each step of its generation, and a picture of the work so far.
pub fn steps(
    recipe: &Recipe,
    seed: impl Into<Seed>,
    options: &Options,
) -> Result<Vec<(String, Picture)>, Error> {
    let album = Album::default();
    let mut run = Run::watched(recipe.seeds(seed.into()), options.workers()?, &album);
    generate_and_measure(recipe, options, &mut run)?;
    let draw = |(name, map): (String, mapwright_map::Map)| {
        let shown = map.layers.keys().next().map_or("", String::as_str);
        Ok((name, Picture::of(layer::draw(&map, shown, &View::default()).map_err(Error::of_map)?)?))
    };
    album.0.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().map(draw).collect()
}

#[derive(Default)]
struct Album(Mutex<Vec<(String, mapwright_map::Map)>>);

impl Observer for Album {
    fn snapshot(&self, name: &str, make: &dyn Fn() -> Box<dyn Any>) {
        let Ok(map) = make().downcast() else { return };
        let mut taken = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // A step that is tried again undoes itself and all that followed it.
        if let Some(again) = taken.iter().position(|(earlier, _)| earlier == name) {
            taken.truncate(again);
        }
        taken.push((name.to_owned(), *map));
    }
}
