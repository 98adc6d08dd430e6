//! Compiles a recipe's noises, images, parameters, definitions and categories into fields.

use mapwright_core::{KeyPath, Problem, Stream, key};
use mapwright_field::{Access, Fields, Image, Sources};
use mapwright_noise::Noise;

use super::zones::{names, only};
use super::{CommonSettings, ImageSettings};
use crate::model::{check_id, check_key};

/// The names that need no setting: `bottom`, `top` and `sea_level`.
pub(crate) fn heights(common: &CommonSettings) -> Sources {
    let mut sources = Sources::default();
    sources.constant("bottom", common.bottom.into());
    sources.constant("top", common.top.into());
    sources.constant("sea_level", common.sea_level.into());
    sources
}

/// Adds the noises, images, parameters and definitions.
pub(crate) fn declare(common: &CommonSettings, sources: &mut Sources) -> Result<(), Problem> {
    sources.wrap(common.wrap.0);
    for (name, settings) in common.noises {
        let key = key!["noises", name];
        check_key(name, &key)?;
        settings.validate(&key)?;
        sources.noise(name, Noise::new(settings, Stream::new(0)));
        sources.fade_over(name, settings.wavelength);
    }
    for (name, settings) in common.images {
        let key = key!["images", name];
        check_key(name, &key)?;
        sources.image(name, decode(settings, key.join("file"))?);
    }
    for (table, formulas, access) in [
        ("parameters", common.parameters, Access::Parameter),
        ("definitions", common.definitions, Access::Derived),
    ] {
        for (name, formula) in formulas {
            check_id(name, &key![table, name])?;
            sources.define(name, formula, key![table, name], access)?;
        }
    }
    Ok(())
}

/// Adds the categories and the zones, and compiles it all.
pub(crate) fn compile(common: &CommonSettings, mut sources: Sources) -> Result<Fields, Problem> {
    define_categories(common, &mut sources)?;
    match only::candidates(common)? {
        Some(candidates) => only::define(&candidates, common, &mut sources)?,
        None => names::define("biome", common.biomes, common, &mut sources)?,
    }
    names::define("terrain", common.terrains, common, &mut sources)?;
    Fields::compile(sources)
}

fn define_categories(common: &CommonSettings, sources: &mut Sources) -> Result<(), Problem> {
    for (parameter, categories) in common.categories {
        if !common.parameters.contains_key(parameter) {
            let key = key!["categories", parameter];
            return Err(Problem::unknown(key, "parameter", parameter, common.parameters.keys()));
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
        png.map_err(|cause| Problem::new(key, cause).help("save the picture as a gray PNG"))?;
    let grey = |x, y| (png.grey(x, y) * f32::from(u16::MAX)).round() as u16;
    let greys = (0..png.height()).flat_map(|y| (0..png.width()).map(move |x| grey(x, y)));
    Ok(Image::new(png.width() as usize, greys.collect(), settings.sampling, settings.outside))
}
