//! One number for each cell.

use mapwright_core::math::ROUNDER;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{Cell, Color, Fields};

/// One number a cell. With a legend, the numbers index it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// What the numbers stand for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub legend: Option<Vec<Entry>>,
    /// The numbers.
    pub cells: Cells,
    /// Anything else.
    #[serde(flatten)]
    pub fields: Fields,
}

/// The numbers of a layer. They are `Whole` whenever all of them can be, as JSON reads them back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, from = "Vec<f64>")]
pub enum Cells {
    /// Whole numbers.
    Whole(Vec<i32>),
    /// Finite numbers, not all of them whole.
    Fractional(Vec<f64>),
}

impl From<Vec<f64>> for Cells {
    fn from(numbers: Vec<f64>) -> Self {
        // Unlike a cast, an addition is done a vector at a time.
        let mut wholes = Vec::with_capacity(numbers.len());
        for part in numbers.chunks(1024) {
            let start = wholes.len();
            wholes.extend(part.iter().map(|number| (number + ROUNDER).to_bits() as i32));
            let pairs = wholes[start..].iter().zip(part);
            if pairs
                .fold(false, |differs, (&whole, &number)| differs | (f64::from(whole) != number))
            {
                return Self::Fractional(numbers);
            }
        }
        Self::Whole(wholes)
    }
}

impl Layer {
    /// A layer of whole numbers or flags.
    pub fn whole(cells: impl IntoIterator<Item = impl Into<i32>>) -> Self {
        let cells = Cells::Whole(cells.into_iter().map(Into::into).collect());
        Self { legend: None, cells, fields: Fields::new() }
    }

    /// A layer of finite numbers.
    pub fn numbers(cells: Vec<f64>) -> Self {
        Self { legend: None, cells: cells.into(), fields: Fields::new() }
    }

    /// A layer of indices into a legend.
    pub fn named(legend: Vec<Entry>, cells: impl IntoIterator<Item = impl Into<i32>>) -> Self {
        Self { legend: Some(legend), ..Self::whole(cells) }
    }

    /// How many cells it covers.
    pub fn count(&self) -> usize {
        match &self.cells {
            Cells::Whole(cells) => cells.len(),
            Cells::Fractional(cells) => cells.len(),
        }
    }

    /// The number at a cell.
    #[inline]
    pub fn at(&self, cell: Cell) -> f64 {
        match &self.cells {
            Cells::Whole(cells) => cells[cell.index()].into(),
            Cells::Fractional(cells) => cells[cell.index()],
        }
    }

    /// Every number, in the order of the cells.
    pub fn values(&self) -> impl Iterator<Item = f64> + Clone {
        (0..self.count() as u32).map(|cell| self.at(Cell(cell)))
    }

    /// The legend's entry for a cell, if there is a legend.
    pub fn entry(&self, cell: Cell) -> Option<&Entry> {
        self.legend.as_ref()?.get(self.at(cell) as usize)
    }
}

/// One line of a legend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The id that the recipe gives the thing.
    pub name: String,
    /// How pictures show it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// Anything else, such as `class` or the user's `data`.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Entry {
    /// An entry with a name alone.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), color: None, fields: Fields::new() }
    }

    /// Adds a color.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Its color, or else one that follows from its name.
    pub fn shown_color(&self) -> Color {
        self.color.unwrap_or_else(|| {
            let mut rng = mapwright_core::Stream::new(0).named(&self.name).rng();
            Color([(); 3].map(|()| rng.range(60..=220) as u8))
        })
    }
}

/// Gives a type with `fields` the means to add and to read them.
macro_rules! has_fields {
    ($($type:ty),*) => {$(
        impl $type {
            /// Adds a field.
            #[must_use]
            pub fn with(mut self, key: &str, value: impl Into<Json>) -> Self {
                self.fields.insert(key.to_owned(), value.into());
                self
            }

            /// Adds the user's `data` table, unless it is empty.
            #[must_use]
            pub fn data(self, data: &Fields) -> Self {
                if data.is_empty() { self } else { self.with("data", data.clone()) }
            }

            /// A field that is a number.
            pub fn number(&self, key: &str) -> Option<f64> {
                self.fields.get(key)?.as_f64()
            }

            /// A field that is text.
            pub fn text(&self, key: &str) -> Option<&str> {
                self.fields.get(key)?.as_str()
            }

            /// Whether a field is there and `true`.
            pub fn flag(&self, key: &str) -> bool {
                self.fields.get(key) == Some(&Json::Bool(true))
            }
        }
    )*};
}

has_fields!(Entry, crate::Marker, crate::Link);
