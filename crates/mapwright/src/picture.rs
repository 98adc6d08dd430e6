//! Pictures for programs that show maps.

use std::any::Any;
use std::sync::{Mutex, PoisonError};

use mapwright_core::{CancelToken, Observer, Run, StageOutput};
use mapwright_map::MapError;
use mapwright_render::{View, layer};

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
    pub(crate) fn of(
        picture: mapwright_render::Picture,
        cancel: &CancelToken,
    ) -> Result<Self, MapError> {
        let raster = picture.into_raster(cancel)?;
        let png = raster.to_png(cancel)?;
        Ok(Self { width: raster.width(), height: raster.height(), png, frame: raster.frame() })
    }
}

impl Map {
    /// The picture that a PNG export shows.
    pub fn picture(&self, export: &Export) -> Result<Picture, Error> {
        self.draw(export)
            .and_then(|picture| Picture::of(picture, &export.cancel))
            .map_err(Error::of_map)
    }
}

/// How a map grows: the name of each step of its generation, and a picture of the work so far.
pub fn steps(
    recipe: &Recipe,
    seed: impl Into<Seed>,
    options: &Options,
) -> Result<Vec<(String, Picture)>, Error> {
    let (recorder, cancel) = (Recorder { options, steps: Mutex::default() }, &options.cancel);
    let run = Run::watched(recipe.seeds(seed.into()), options.workers()?, &recorder);
    generate_and_measure(recipe, options, &mut run.canceled_by(cancel))?;
    let view = View { cancel: cancel.clone(), ..View::default() };
    let draw = |(name, map): (String, mapwright_map::Map)| {
        let shown = map.layers.keys().next().map_or("", String::as_str);
        Ok((name, Picture::of(layer::draw(&map, shown, &view)?, cancel)?))
    };
    let steps = recorder.steps.into_inner().unwrap_or_else(PoisonError::into_inner);
    steps.into_iter().map(draw).collect::<Result<_, _>>().map_err(Error::of_map)
}

/// Keeps a run's snapshots, and passes all else on to the options' callbacks.
struct Recorder<'a> {
    options: &'a Options,
    steps: Mutex<Vec<(String, mapwright_map::Map)>>,
}

impl Observer for Recorder<'_> {
    fn stage(&self, name: &str, output: &dyn StageOutput) {
        self.options.listeners.stage(name, output);
    }

    fn progress(&self, done: u64, total: u64) {
        self.options.listeners.progress(done, total);
    }

    fn snapshot(&self, name: &str, make: &dyn Fn() -> Box<dyn Any>) {
        let Ok(map) = make().downcast() else { return };
        let mut taken = self.steps.lock().unwrap_or_else(PoisonError::into_inner);
        // A step that is tried again undoes itself and all that followed it.
        if let Some(again) = taken.iter().position(|(earlier, _)| earlier == name) {
            taken.truncate(again);
        }
        taken.push((name.to_owned(), *map));
    }
}
