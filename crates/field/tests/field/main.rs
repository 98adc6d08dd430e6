//! Fields as a recipe's author and a generator meet them.

mod conformance;
mod faults;
mod meaning;

use mapwright_core::{Problem, Stream, key};
use mapwright_field::{Access, Field, Fields, Image, Outside, Sampling, Sources};
use mapwright_noise::{Noise, NoiseSettings};

/// The noises `flat`, `solid` and `four`, and the image `ramp`: black, gray, white.
fn sources() -> Sources {
    let mut sources = Sources::default();
    for (name, dimensions) in [("flat", 2), ("solid", 3), ("four", 4)] {
        let settings = NoiseSettings { dimensions, wavelength: 9.0, ..NoiseSettings::default() };
        sources.noise(name, Noise::new(&settings, Stream::new(7).named(name)));
    }
    let greys = [0, 13_107, u16::MAX].into();
    sources.image("ramp", Image::new(3, greys, Sampling::Linear, Outside::Mirror));
    sources
}

fn compile(text: &str) -> Result<(Fields, Field), Problem> {
    let mut sources = sources();
    sources.define("it", &text.into(), key!["it"], Access::Parameter)?;
    let fields = Fields::compile(sources)?;
    let field = fields.get("it").unwrap();
    Ok((fields, field))
}
