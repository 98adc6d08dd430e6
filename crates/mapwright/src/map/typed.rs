//! What the typed maps share. Each checks in `new` all that its methods read, so none can fail.

use crate::kinds::Kind;
use crate::{Error, LayerValue, Link, Map, Marker, Shape};

/// Gives a typed map `generate`, `from_json`, and the methods of [`Map`].
macro_rules! typed_map {
    ($name:ident, $kind:ty, |$this:ident| $map:expr) => {
        impl $name {
            /// Makes a map by a recipe of this kind, and confirms that it keeps its promises.
            pub fn generate(
                recipe: &$crate::Recipe,
                seed: impl Into<$crate::Seed>,
            ) -> Result<Self, Error> {
                recipe.planned::<$kind>()?;
                Self::new($crate::generate(recipe, seed)?)
            }

            /// Reads a map document of this kind.
            pub fn from_json(text: &str) -> Result<Self, Error> {
                Self::new(Map::from_json(text)?)
            }
        }

        impl std::ops::Deref for $name {
            type Target = Map;

            fn deref(&self) -> &Map {
                let $this = self;
                $map
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&**self).finish()
            }
        }
    };
}

/// Gives a typed map its cells, and with `on a grid` gives those a column and a row.
macro_rules! typed_cells {
    ($name:ident, $cell:ident) => {
        impl $name {
            /// Every cell, in order.
            pub fn cells(&self) -> impl ExactSizeIterator<Item = $cell<'_>> + Clone {
                (0..self.cell_count()).map(|index| $cell::new(self, index))
            }

            /// The rows of cells, from the top. A graph has none.
            pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = $cell<'_>>> {
                let [width, height] = self.size().unwrap_or_default().map(|side| side as usize);
                let row = move |row| (row * width..).take(width).map(|at| $cell::new(self, at));
                (0..height).map(row)
            }

            /// The cell with this number.
            pub fn get(&self, index: usize) -> Option<$cell<'_>> {
                (index < self.cell_count()).then(|| $cell::new(self, index))
            }

            /// A grid's cell in a column and a row, continued across a wrap.
            pub fn cell_at(&self, column: i32, row: i32) -> Option<$cell<'_>> {
                self.get(self.cell(column, row)?)
            }
        }
    };
    ($name:ident, $cell:ident, on a grid) => {
        typed_cells!($name, $cell);

        impl $cell<'_> {
            /// Its column and its row, from the top left.
            pub fn coordinates(self) -> [i32; 2] {
                let map: &Map = self.map;
                map.0.grid().expect("the shape was checked").position(self.id()).into()
            }
        }
    };
}

pub(crate) use {typed_cells, typed_map};

/// The error for a map or a recipe, as `what` says, that is not of the kind `K`.
pub(crate) fn other_kind<K: Kind>(found: &str, what: &str) -> Error {
    Error::advice(
        format!("this {what} is of the kind `{found}`, not `{}`", K::NAME),
        format!("`mapwright presets` lists the recipes of the kind `{}`", K::NAME),
    )
}

pub(crate) fn require_kind<K: Kind>(map: &Map) -> Result<(), Error> {
    if map.kind() == K::NAME { Ok(()) } else { Err(other_kind::<K>(map.kind(), "map")) }
}

pub(crate) fn require_shape(map: &Map, shape: Shape, name: &str) -> Result<(), Error> {
    if map.shape() == shape {
        return Ok(());
    }
    Err(damaged(format!("`space.shape` must be `{name}` in a {} map", map.kind())))
}

pub(crate) fn require_layers<'a, T: LayerValue<'a>>(
    map: &'a Map,
    names: &[&str],
) -> Result<(), Error> {
    let require = |name: &&str| map.layer_of::<T>(name).map(drop);
    names.iter().try_for_each(require).map_err(|error| damaged(error.message()))
}

pub(crate) fn require_markers<'a>(
    map: &'a Map,
    read: impl Fn(Marker<'a>) -> Result<(), Error>,
) -> Result<(), Error> {
    require_each("markers", map.markers(), read)
}

pub(crate) fn require_links<'a, T>(
    map: &'a Map,
    kind: &str,
    read: impl Fn(Link<'a>) -> Result<T, Error>,
) -> Result<(), Error> {
    require_each(
        "links",
        map.links(),
        |it| if it.kind == kind { read(it).map(drop) } else { Ok(()) },
    )
}

fn require_each<T>(
    list: &str,
    items: impl Iterator<Item = T>,
    read: impl Fn(T) -> Result<(), Error>,
) -> Result<(), Error> {
    items.enumerate().try_for_each(|(index, item)| {
        read(item).map_err(|error| damaged(format!("in `{list}[{index}]`, {}", error.message())))
    })
}

pub(crate) fn damaged(fault: impl std::fmt::Display) -> Error {
    Error::advice(format!("the map is damaged: {fault}"), "correct that, or generate the map again")
}

impl Map {
    pub(crate) fn markers_of(&self, kind: &'static str) -> impl Iterator<Item = Marker<'_>> {
        self.markers().filter(move |marker| marker.kind == kind)
    }

    pub(crate) fn links_of(&self, kind: &'static str) -> impl Iterator<Item = Link<'_>> {
        self.links().filter(move |link| link.kind == kind)
    }
}
