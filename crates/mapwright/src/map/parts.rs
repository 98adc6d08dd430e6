//! Borrowed views of what lies in a map.

use mapwright_map::Cell;

/// One number a cell. With a legend, the numbers index it.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a>(pub(crate) &'a mapwright_map::Layer);

impl<'a> Layer<'a> {
    /// The number at a cell.
    pub fn value(self, cell: usize) -> Option<f64> {
        (cell < self.0.count()).then(|| self.0.at(Cell(cell as u32)))
    }

    /// Every number, in the order of the cells.
    pub fn values(self) -> impl Iterator<Item = f64> + use<'a> {
        self.0.values()
    }

    /// The legend's entry for a cell.
    pub fn entry(self, cell: usize) -> Option<Entry<'a>> {
        self.0.legend.as_ref()?.get(self.value(cell)? as usize).map(Entry::of)
    }

    /// The legend; empty for a layer of plain numbers.
    pub fn legend(self) -> impl Iterator<Item = Entry<'a>> {
        self.0.legend.iter().flatten().map(Entry::of)
    }
}

/// One line of a legend.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The id that the recipe gives the thing.
    pub name: &'a str,
    /// Its red, green and blue in pictures.
    pub color: Option<[u8; 3]>,
    /// The rest, such as `class` and `data`.
    pub fields: Fields<'a>,
}

impl<'a> Entry<'a> {
    pub(crate) fn of(entry: &'a mapwright_map::Entry) -> Self {
        Self {
            name: &entry.name,
            color: entry.color.map(|color| color.0),
            fields: Fields(&entry.fields),
        }
    }
}

/// Something that sits on a cell.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Marker<'a> {
    /// What it is, such as `start`: the document's `type`.
    pub kind: &'a str,
    /// Where it is.
    pub cell: usize,
    /// The rest, such as `player` and `data`.
    pub fields: Fields<'a>,
}

impl<'a> Marker<'a> {
    pub(crate) fn of(marker: &'a mapwright_map::Marker) -> Self {
        Self { kind: &marker.kind, cell: marker.cell.index(), fields: Fields(&marker.fields) }
    }
}

/// Something that leads from one cell to another, or lies between them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Link<'a> {
    /// What it is, such as `river`: the document's `type`.
    pub kind: &'a str,
    /// The first cell.
    pub from: usize,
    /// The second cell.
    pub to: usize,
    /// The rest.
    pub fields: Fields<'a>,
}

impl<'a> Link<'a> {
    pub(crate) fn of(link: &'a mapwright_map::Link) -> Self {
        Self {
            kind: &link.kind,
            from: link.from.index(),
            to: link.to.index(),
            fields: Fields(&link.fields),
        }
    }
}

/// Values by key. Each getter gives `None` when the key is absent or holds something else.
#[derive(Clone, Copy, Debug)]
pub struct Fields<'a>(pub(crate) &'a mapwright_map::Fields);

impl<'a> Fields<'a> {
    /// The keys.
    pub fn keys(self) -> impl Iterator<Item = &'a str> {
        self.0.keys().map(String::as_str)
    }

    /// A number.
    pub fn number(self, key: &str) -> Option<f64> {
        self.0.get(key)?.as_f64()
    }

    /// A list of numbers.
    pub fn numbers(self, key: &str) -> Option<Vec<f64>> {
        self.0.get(key)?.as_array()?.iter().map(|item| item.as_f64()).collect()
    }

    /// A text.
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.0.get(key)?.as_str()
    }

    /// `true` or `false`.
    pub fn flag(self, key: &str) -> Option<bool> {
        self.0.get(key)?.as_bool()
    }

    /// A table, such as `data`.
    pub fn table(self, key: &str) -> Option<Self> {
        self.0.get(key)?.as_object().map(Self)
    }

    /// All of it as a JSON object.
    pub fn to_json(self) -> String {
        serde_json::Value::from(self.0.clone()).to_string()
    }
}

/// A box of a world's blocks.
#[derive(Clone, Copy, Debug)]
pub struct Volume<'a>(pub(crate) &'a mapwright_map::Volume);

impl<'a> Volume<'a> {
    /// The x, y and z of its lowest corner.
    pub fn origin(self) -> [i64; 3] {
        self.0.origin
    }

    /// Blocks along x, y and z.
    pub fn size(self) -> [u32; 3] {
        self.0.size
    }

    /// The kinds of block.
    pub fn legend(self) -> impl Iterator<Item = Entry<'a>> {
        self.0.legend.iter().map(Entry::of)
    }

    /// Every block as an index of the legend, with x running fastest, then z, then y.
    pub fn block_indices(self) -> Vec<u16> {
        self.0.expand(|block| block as u16)
    }

    /// The blocks as runs of legend index and count, with x running fastest, then z, then y.
    pub fn runs(self) -> impl Iterator<Item = (usize, u32)> + use<'a> {
        self.0.pairs().iter().map(|&[block, count]| (block as usize, count))
    }
}
