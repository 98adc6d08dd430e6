//! Why a structure stands where it does, or nowhere.

use std::fmt;

use serde::Serialize;

/// What became of one kind of structure at the anchors of its set around a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trials {
    /// The structure's id.
    pub name: String,
    /// The anchors that were looked at: the nearest, up to 400.
    pub tried: usize,
    /// Those at which it stands.
    pub built: usize,
    /// Why it does not stand at the others, the commonest cause first.
    pub rejections: Vec<Rejection>,
}

/// One cause for which a structure was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rejection {
    /// The key of the setting that decides it, such as `structures.shrine.when.biomes`.
    pub setting: String,
    /// The cause in words.
    pub cause: String,
    /// At how many anchors.
    pub count: usize,
    /// The x and z of the nearest of those.
    pub nearest: [i32; 2],
}

impl Trials {
    /// The same as a JSON object.
    pub fn to_json(&self) -> String {
        super::explore::json(self)
    }
}

impl fmt::Display for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, tried, built, rejections } = self;
        if *tried == 0 {
            return writeln!(
                f,
                "the set of `{name}` has no anchor here: see its `chance`, `spacing` or `at`"
            );
        }
        writeln!(f, "`{name}` stands at {built} of the {tried} nearest anchors of its set")?;
        rejections.iter().try_for_each(|Rejection { setting, cause, count, nearest: [x, z] }| {
            writeln!(f, "{count:>5}  {setting}: {cause}, as at {x},{z}")
        })
    }
}
