//! What a feature looks like.

mod blob;
mod column;
mod cone;
mod crown;
mod drawn;
mod lake;
mod tree;
mod trim;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use mapwright_core::{KeyPath, Problem, key};
use mapwright_recipe::Typed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) use column::Column;
pub(super) use lake::{Lake, LakeGround};
use trim::{TrimSettings, Trims};

use super::canopy::Silhouette;
use super::sketch::{Part, Sketch};
use crate::compile::{MATTER, Reader};
use crate::layers::pieces::PieceTable;
use crate::model::{BlockId, Blocks, check_id};

/// The greatest height of a trunk, a crown, a column or a cone.
const TALLEST: i32 = 96;

/// What a feature looks like.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "type", rename = "FeatureShape")]
pub enum ShapeSettings {
    /// Anything one block wide: a flower, a cane, a vine, a stalactite.
    Column(column::ColumnSettings),
    /// A trunk with roots, branches and crowns: also a cactus, a coral, a giant mushroom.
    Tree(Box<tree::TreeSettings>),
    /// Overlapping lumps: a boulder, an iceberg, a pocket of ore, a patch of clay.
    Blob(blob::BlobSettings),
    /// A peak: an ice spike, a stalagmite, a termite mound, a volcano.
    Cone(cone::ConeSettings),
    /// A pond or a pool. It is dug only where the ground holds it on every side. Any other shape
    /// that would touch it is left out, except columns.
    Lake(lake::LakeSettings),
    /// A piece that is drawn as text or modeled in MagicaVoxel.
    Piece(drawn::DrawnSettings),
}

/// The most that a shape can come to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    /// Blocks from its spot, along x or z.
    pub reach: i32,
    /// Blocks written.
    pub blocks: f64,
}

impl Size {
    fn of_box(reach: i32, height: i32) -> Self {
        Self { reach, blocks: f64::from((2 * reach + 1).pow(2) * height) }
    }
}

#[derive(Debug)]
pub(super) struct Shape {
    pub id: String,
    pub body: Body,
    trims: Trims,
    pub size: Size,
    pub silhouettes: OnceLock<Vec<Silhouette>>,
}

#[derive(Debug)]
pub(super) enum Body {
    Column(Column),
    Tree(tree::Tree),
    Blob(blob::Blob),
    Cone(cone::Cone),
    Lake(Lake),
    Drawn(drawn::Drawn),
}

impl Shape {
    fn new(id: &str, body: Body, trims: Trims) -> Arc<Self> {
        let mut size = match &body {
            Body::Column(column) => Size::of_box(0, column.height[1]),
            Body::Tree(tree) => tree.size(),
            Body::Blob(blob) => blob.size(),
            Body::Cone(cone) => cone.size(),
            Body::Lake(lake) => lake.size(),
            Body::Drawn(drawn) => drawn.size(),
        };
        size.blocks += Size::of_box(size.reach, 1).blocks * trims.blocks_per_column();
        Arc::new(Self { id: id.to_owned(), body, trims, size, silhouettes: OnceLock::new() })
    }

    /// Whether it is a blob and no more, and so can take the place of rock.
    pub fn is_bare_blob(&self) -> bool {
        matches!(self.body, Body::Blob(_)) && self.trims.is_empty()
    }

    /// Its blocks, if it is a column.
    pub fn column_blocks(&self) -> Vec<BlockId> {
        match &self.body {
            Body::Column(column) => column.blocks().collect(),
            _ => Vec::new(),
        }
    }

    /// Draws it, if it fits. `room` counts the open blocks past the spot, up to a limit.
    pub fn grow(&self, sketch: &mut Sketch, room: impl Fn(i32) -> i32) -> bool {
        let fits = match &self.body {
            Body::Column(column) => {
                let blocks = column.grow(room(column.height[1]), sketch.rng.clone());
                (0..).zip(blocks).map(|(y, block)| sketch.put(Part::Trim, [0, y, 0], block)).count()
                    > 0
            }
            Body::Tree(tree) => tree.grow(sketch, room),
            Body::Cone(cone) => cone.grow(sketch, room),
            Body::Drawn(drawn) => drawn.grow(sketch, room),
            Body::Blob(blob) => {
                blob.grow(sketch);
                true
            }
            Body::Lake(_) => unreachable!("a lake is dug, and shares its feature with no other"),
        };
        if fits {
            self.trims.grow(sketch, self.size.reach);
        }
        fits
    }
}

/// The recipe's shapes. A name that is none of them may be a block, as a column of one.
pub(super) struct ShapeTable<'a> {
    settings: &'a BTreeMap<String, Typed<ShapeSettings>>,
    blocks: &'a Blocks,
    /// The name of the block that fills what a lake digs out.
    air: &'a str,
    shapes: BTreeMap<&'a str, Arc<Shape>>,
}

impl<'a> ShapeTable<'a> {
    pub fn new(
        settings: &'a BTreeMap<String, Typed<ShapeSettings>>,
        blocks: &'a Blocks,
        air: &'a str,
        pieces: &PieceTable,
    ) -> Result<Self, Problem> {
        let mut shape_table = Self { settings, blocks, air, shapes: BTreeMap::new() };
        for (id, settings) in settings {
            let reader = Reader { blocks, key: key!["shapes", id] };
            check_id(id, &reader.key)?;
            let (body, trim) = shape_table.body(settings, pieces, &reader)?;
            let trims = Trims::new(trim, &reader, &shape_table)?;
            shape_table.shapes.insert(id, Shape::new(id, body, trims));
        }
        Ok(shape_table)
    }

    fn body<'s>(
        &self,
        settings: &'s ShapeSettings,
        pieces: &PieceTable,
        reader: &Reader,
    ) -> Result<(Body, &'s [TrimSettings]), Problem> {
        Ok(match settings {
            ShapeSettings::Column(column) => (Body::Column(Column::new(column, reader)?), &[]),
            ShapeSettings::Tree(tree) => (Body::Tree(tree::Tree::new(tree, reader)?), &tree.trim),
            ShapeSettings::Blob(blob) => (Body::Blob(blob::Blob::new(blob, reader)?), &blob.trim),
            ShapeSettings::Cone(cone) => (Body::Cone(cone::Cone::new(cone, reader)?), &[]),
            ShapeSettings::Piece(own) => {
                (Body::Drawn(drawn::Drawn::new(own, pieces, reader)?), &own.trim)
            }
            ShapeSettings::Lake(lake) => {
                let air = self.blocks.find(self.air, &key!["base", "air"])?;
                (Body::Lake(Lake::new(lake, reader, air)?), &[])
            }
        })
    }

    /// The shapes that the name at `key` stands for.
    pub fn shapes(&self, name: &str, key: &KeyPath) -> Result<Vec<Arc<Shape>>, Problem> {
        if let Some(shape) = self.shapes.get(name) {
            return Ok(vec![Arc::clone(shape)]);
        }
        let shape = |column| Shape::new(name, Body::Column(column), Trims::default());
        Ok(self.columns(name, key)?.into_iter().map(shape).collect())
    }

    /// The same, where only a column will do.
    fn columns(&self, name: &str, key: &KeyPath) -> Result<Vec<Column>, Problem> {
        let (shapes, blocks) = (self.settings, self.blocks);
        let reader = Reader { blocks, key: key!["shapes", name] };
        match shapes.get(name).map(|shape| &shape.0) {
            Some(ShapeSettings::Column(column)) => Ok(vec![Column::new(column, &reader)?]),
            Some(_) => Err(Problem::new(key.clone(), format!("`{name}` is not a column"))
                .help("name a block, or a shape with `type = \"column\"`")),
            None if name.contains('[') || blocks.ids().any(|id| id == name) => {
                Ok(reader.variants(name, key, MATTER)?.into_iter().map(Column::of_one).collect())
            }
            None => {
                let known = shapes.keys().chain(blocks.ids());
                Err(Problem::unknown(key.clone(), "shape or block", name, known))
            }
        }
    }
}
