//! Compiles a recipe's noises, images, parameters, definitions and categories into fields.

use mapwright_core::{KeyPath, Problem, Stream, key};
use mapwright_field::{Access, Fields, Image, Sources};
use mapwright_noise::Noise;

use crate::Recipe;
use crate::border::Border;
use crate::layers::Layers;
use crate::recipe::{ImageSettings, check_id, check_key};
use crate::zones::{names, only};

pub(crate) fn compile(recipe: &Recipe, layers: Option<&Layers>) -> Result<Fields, Problem> {
    let mut sources = Sources::default();
    declare_heights(recipe, &mut sources);
    layers.iter().for_each(|layers| sources.constant("layers.ground", layers.ground.into()));
    for (name, settings) in &recipe.noises {
        let key = key!["noises", name];
        check_key(name, &key)?;
        settings.validate(&key)?;
        sources.noise(name, Noise::new(settings, Stream::new(0)));
    }
    for (name, settings) in &recipe.images {
        let key = key!["images", name];
        check_key(name, &key)?;
        sources.image(name, decode(settings, key.join("file"))?);
    }
    for (table, formulas, access) in [
        ("parameters", &recipe.parameters, Access::Parameter),
        ("definitions", &recipe.definitions, Access::Derived),
    ] {
        for (name, formula) in formulas {
            check_id(name, &key![table, name])?;
            sources.define(name, formula, key![table, name], access)?;
        }
    }
    crate::rivers::Rivers::declare(recipe, &mut sources)?;
    Border::declare(recipe, &mut sources)?;
    define_categories(recipe, &mut sources)?;
    match only::candidates(recipe)? {
        Some(candidates) => only::define(&candidates, recipe, &mut sources)?,
        None => names::define("biome", &recipe.biomes, recipe, &mut sources)?,
    }
    names::define("terrain", &recipe.terrains, recipe, &mut sources)?;
    Fields::compile(sources)
}

pub(crate) fn declare_heights(recipe: &Recipe, sources: &mut Sources) {
    sources.constant("bottom", recipe.bottom.into());
    sources.constant("top", recipe.top.into());
    sources.constant("sea_level", recipe.sea_level.into());
}

fn define_categories(recipe: &Recipe, sources: &mut Sources) -> Result<(), Problem> {
    for (parameter, categories) in &recipe.categories {
        if !recipe.parameters.contains_key(parameter) {
            let key = key!["categories", parameter];
            return Err(Problem::unknown(key, "parameter", parameter, recipe.parameters.keys()));
        }
        for (name, category) in categories {
            let key = key!["categories", parameter, name];
            check_id(name, &key)?;
            category.validate(&key)?;
            let test = category.as_condition(parameter);
            sources.define(&format!("{parameter}.{name}"), &test, key, Access::Derived)?;
        }
    }
    Ok(())
}

fn decode(settings: &ImageSettings, key: KeyPath) -> Result<Image, Problem> {
    let png = settings.file.image();
    let png =
        png.map_err(|cause| Problem::new(key, cause).help("save the picture as a grey PNG"))?;
    let grey = |x, y| (png.grey(x, y) * f32::from(u16::MAX)).round() as u16;
    let greys = (0..png.height()).flat_map(|y| (0..png.width()).map(move |x| grey(x, y)));
    Ok(Image::new(png.width() as usize, greys.collect(), settings.sampling, settings.outside))
}
