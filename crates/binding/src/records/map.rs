//! Maps, and what lies in them.

use mapwright::{Error, Format, Layer, Map};
use serde::Serialize;

use super::{Fields, fields, texts};

/// What is known of a map without reading its cells.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MapInfo {
    /// The generator that made it.
    #[cfg_attr(test, schemars(with = "crate::tests::declarations::Kind"))]
    pub kind: String,
    /// The seed that it was made from.
    pub seed: String,
    /// How its cells lie.
    pub shape: Shape,
    /// How many cells it has.
    pub cells: usize,
    /// A grid's width and height.
    pub size: Option<[u32; 2]>,
    /// Whether its east edge meets the west, and its south edge the north.
    pub wrap: [bool; 2],
    /// In a world, the name of its dimension.
    pub dimension: Option<String>,
    /// In a world, the x and z of the first cell.
    pub origin: Option<[i64; 2]>,
    /// In a world, the blocks along one side of a cell.
    pub scale: Option<u32>,
    /// The names of its layers.
    pub layers: Vec<String>,
    /// The formats that it can be exported in.
    pub formats: Vec<String>,
    /// What its generator found odd about it, though no promise is broken.
    pub warnings: Vec<String>,
    /// Where a world's blocks lie, if they were asked for.
    pub volume: Option<VolumeInfo>,
}

/// How a map's cells lie.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// Rows of squares.
    Square,
    /// Rows of hexagons with pointy tops; odd rows lie half a cell to the right.
    Hex,
    /// Columns of hexagons with flat tops; odd columns lie half a cell lower.
    FlatHex,
    /// Free positions, each with a list of neighbors.
    Graph,
}

/// A box of a world's blocks.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct VolumeInfo {
    /// The x, y and z of its lowest corner.
    pub origin: [i64; 3],
    /// Blocks along x, y and z.
    pub size: [u32; 3],
    /// What its blocks index.
    pub legend: Vec<Entry>,
}

impl From<&Map> for MapInfo {
    fn from(map: &Map) -> Self {
        let (dimension, origin, scale) = mapwright::internal::placement(map);
        Self {
            kind: map.kind().to_owned(),
            seed: map.seed().to_string(),
            shape: match map.shape() {
                mapwright::Shape::Square => Shape::Square,
                mapwright::Shape::Hex => Shape::Hex,
                mapwright::Shape::FlatHex => Shape::FlatHex,
                _ => Shape::Graph,
            },
            cells: map.cell_count(),
            size: map.size(),
            wrap: map.wrap(),
            dimension: dimension.map(str::to_owned),
            origin,
            scale,
            layers: texts(map.layers().map(|(name, _)| name)),
            formats: texts(map.formats().into_iter().map(Format::name)),
            warnings: texts(map.warnings()),
            #[cfg(not(feature = "world"))]
            volume: None,
            #[cfg(feature = "world")]
            volume: crate::volume(map).map(|volume| VolumeInfo {
                origin: volume.origin().map(i64::from),
                size: volume.size(),
                legend: Entry::all(volume.legend()),
            }),
        }
    }
}

/// What is known of a layer, with other fields such as a rule map's `states`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LayerInfo {
    /// What its numbers index; empty for a layer of plain numbers.
    pub legend: Vec<Entry>,
    /// Whether all its numbers are whole.
    pub whole: bool,
    /// The rest.
    #[serde(flatten)]
    pub fields: Fields,
}

impl From<Layer<'_>> for LayerInfo {
    fn from(layer: Layer) -> Self {
        let whole = crate::whole_numbers(layer).is_some();
        Self { legend: Entry::all(layer.legend()), whole, fields: fields(layer.fields()) }
    }
}

/// One line of a legend.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Entry {
    /// The id that the recipe gives the thing.
    pub name: String,
    /// As `#rrggbb`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// The rest, such as `class`.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Entry {
    /// A whole legend.
    pub fn all(legend: impl Iterator<Item = impl Into<Self>>) -> Vec<Self> {
        legend.map(Into::into).collect()
    }
}

impl From<mapwright::Entry<'_>> for Entry {
    fn from(entry: mapwright::Entry) -> Self {
        let color =
            entry.color.map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"));
        Self { name: entry.name.to_owned(), color, fields: fields(entry.fields) }
    }
}

#[cfg(feature = "world")]
impl From<mapwright::Block<'_>> for Entry {
    fn from(block: mapwright::Block) -> Self {
        (*block).into()
    }
}

/// Something that sits on a cell.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Marker {
    /// What it is, such as `start`.
    pub r#type: String,
    /// Where it is.
    pub cell: usize,
    /// The rest, such as `player`.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Marker {
    /// Those of a map.
    pub fn all(map: &Map) -> Vec<Self> {
        map.markers().map(Self::from).collect()
    }
}

impl From<mapwright::Marker<'_>> for Marker {
    fn from(marker: mapwright::Marker) -> Self {
        Self { r#type: marker.kind.to_owned(), cell: marker.cell, fields: fields(marker.fields) }
    }
}

/// Something that leads from one cell to another, or lies between them.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Link {
    /// What it is, such as `river`.
    pub r#type: String,
    /// The first cell.
    pub from: usize,
    /// The second cell.
    pub to: usize,
    /// The rest.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Link {
    /// Those of a map.
    pub fn all(map: &Map) -> Vec<Self> {
        map.links().map(Self::from).collect()
    }
}

impl From<mapwright::Link<'_>> for Link {
    fn from(link: mapwright::Link) -> Self {
        Self {
            r#type: link.kind.to_owned(),
            from: link.from,
            to: link.to,
            fields: fields(link.fields),
        }
    }
}

/// One closed border of one owner, who lies on its right as the map is drawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Outline {
    /// The number that the cells inside have.
    pub owner: i32,
    /// The x and y of each corner, in the units of the cells' positions.
    pub points: Vec<[f64; 2]>,
}

impl Outline {
    /// As [`Map::outlines`].
    pub fn all(map: &Map, owners: impl IntoIterator<Item = i32>) -> Result<Vec<Self>, Error> {
        let found = map.outlines(owners)?.into_iter();
        Ok(found.map(|outline| Self { owner: outline.owner, points: outline.points }).collect())
    }
}

/// A route map's nodes and the ways between them.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RoutesInfo {
    /// The id of the node where every route begins.
    pub start: usize,
    /// The id of the node where every route ends.
    pub r#final: usize,
    /// Every node, by its id.
    pub nodes: Vec<RouteNode>,
}

/// One node of a route map.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RouteNode {
    /// Its cell in the map.
    pub id: usize,
    /// Its row; the start lies in row 0.
    pub row: usize,
    /// Its column, from 0.
    pub column: usize,
    /// Where to draw it, in columns and rows from the top left.
    pub position: [f64; 2],
    /// What it is, such as a shop.
    pub r#type: Entry,
    /// Its encounter, if its type has a table.
    pub encounter: Option<Entry>,
    /// Its act, if the recipe has acts.
    pub act: Option<Entry>,
    /// A seed that no other node of the map has, for whatever the game rolls there.
    pub seed: u32,
    /// The ids of the nodes that it leads to, from the left.
    pub next: Vec<usize>,
    /// How many routes lead from it to the final node, unless they are 2^128 or more.
    #[cfg_attr(test, schemars(extend("format" = "digits")))]
    pub routes: Option<String>,
}

#[cfg(feature = "route")]
impl From<&mapwright::Routes> for RoutesInfo {
    fn from(routes: &mapwright::Routes) -> Self {
        let nodes = routes.nodes().map(|node| RouteNode {
            id: node.id,
            row: node.row as usize,
            column: node.column as usize,
            position: node.position,
            r#type: node.kind.into(),
            encounter: node.encounter.map(Entry::from),
            act: node.act.map(Entry::from),
            seed: node.seed,
            next: routes.next(node.id).to_vec(),
            routes: routes.count_from(node.id).map(|count| count.to_string()),
        });
        Self { start: routes.start(), r#final: routes.final_node(), nodes: nodes.collect() }
    }
}
