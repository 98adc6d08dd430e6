//! Answers about a world: what is at a place, and where the nearest of something is.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::coordinate;

/// One block of a [`World`](crate::World), and why it has its biome and terrain.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Description {
    /// Its x, y and z.
    pub at: [i32; 3],
    /// The block's name, or `None` above or below the world.
    pub block: Option<String>,
    /// The y of its column's top terrain block.
    pub ground: i32,
    /// The y of the top water block above that, or the ground's where it is dry.
    pub water: i32,
    /// Its biome, or `None` above or below the world.
    pub biome: Option<ChosenZone>,
    /// Its column's terrain.
    pub terrain: ChosenZone,
    /// Every parameter, by name.
    pub parameters: BTreeMap<String, ParameterValue>,
}

/// A biome or a terrain, and the rule that chose it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChosenZone {
    /// Its id.
    pub name: String,
    /// The rule's key, such as `biomes.desert.when[1]`, unless none of the recipe's gives it here.
    pub rule: Option<String>,
    /// The file and the line of the rule, as `FILE:LINE`.
    pub written_at: Option<String>,
    /// For each parameter that the rule tests, the category that passed.
    pub because: BTreeMap<String, String>,
}

/// A parameter at one block.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ParameterValue {
    /// Its value.
    pub value: f64,
    /// Every category that holds the value.
    pub categories: Vec<String>,
}

/// Something that was found in a [`World`](crate::World).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Located {
    /// What it is.
    pub name: String,
    /// Its x, y and z.
    pub at: [i32; 3],
    /// The blocks over the ground from where the search began, rounded down.
    pub distance: u64,
    /// Where it leads, if it is a gateway.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Destination>,
}

/// The other end of a gateway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Destination {
    /// Its dimension.
    pub dimension: String,
    /// The x, y and z of a traveler's feet there.
    pub at: [i32; 3],
}

impl Description {
    /// The description as a JSON object.
    pub fn to_json(&self) -> String {
        json(self)
    }
}

impl Located {
    pub(crate) fn new(name: &str, at: [i64; 3], near: [i64; 2]) -> Self {
        let square = at[0].abs_diff(near[0]).pow(2) + at[2].abs_diff(near[1]).pow(2);
        Self { name: name.to_owned(), at: at.map(coordinate), distance: square.isqrt(), to: None }
    }

    /// The find as a JSON object.
    pub fn to_json(&self) -> String {
        json(self)
    }
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, at: [x, y, z], distance, to } = self;
        write!(f, "{name} at {x},{y},{z}, {distance} blocks away")?;
        if let Some(Destination { dimension, at: [x, y, z] }) = to {
            write!(f, "; it leads to {x},{y},{z} in {dimension}")?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const OUTSIDE: &str = "undefined outside the world's heights";
        let [x, y, z] = self.at;
        writeln!(f, "at       {x},{y},{z}")?;
        writeln!(f, "block    {}", self.block.as_deref().unwrap_or(OUTSIDE))?;
        match self.water > self.ground {
            true => writeln!(f, "ground   {}, under water up to {}", self.ground, self.water)?,
            false => writeln!(f, "ground   {}", self.ground)?,
        }
        writeln!(
            f,
            "biome    {}",
            self.biome.as_ref().map_or(OUTSIDE.to_owned(), ChosenZone::explain)
        )?;
        writeln!(f, "terrain  {}\n", self.terrain.explain())?;
        let width = self.parameters.keys().map(String::len).fold("parameter".len(), usize::max);
        writeln!(f, "{:width$}  {:>10}  categories", "parameter", "value")?;
        self.parameters.iter().try_for_each(|(name, ParameterValue { value, categories })| {
            writeln!(
                f,
                "{}",
                format!("{name:width$}  {value:>10.3}  {}", categories.join(", ")).trim_end()
            )
        })
    }
}

impl ChosenZone {
    fn explain(&self) -> String {
        let Some(rule) = &self.rule else { return self.name.clone() };
        let tests =
            self.because.iter().map(|(parameter, category)| format!("{parameter} is {category}"));
        let because = match self.because.is_empty() {
            true => "no earlier rule holds".to_owned(),
            false => Vec::from_iter(tests).join(" and "),
        };
        let place = self.written_at.as_ref().map(|place| format!(", {place}")).unwrap_or_default();
        format!("{}, because {because}\n         by {rule}{place}", self.name)
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("its keys are text") + "\n"
}
