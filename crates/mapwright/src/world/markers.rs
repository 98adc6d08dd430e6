//! What stands in a world, as a chunk and a map both tell it.

use crate::{Chunk, Destination, Error, Fields, Marker, WorldMap};

/// A village, a mine or another of the recipe's `structures`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Structure<'a> {
    /// Its id.
    pub name: &'a str,
    /// The set whose sites it shares.
    pub set: &'a str,
    /// The x, y and z of its reference point.
    pub at: [i32; 3],
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
    /// How its first piece lies, if the recipe gives it `show_pieces`.
    pub turn: Option<Turn>,
    fields: Fields<'a>,
}

/// How a piece lies: east and west are swapped if it is mirrored, and then it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Degrees clockwise, as seen from above: 0, 90, 180 or 270.
    pub rotation: u32,
    /// Whether it is mirrored.
    pub mirrored: bool,
}

/// One piece of a [`Structure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StructurePiece<'a> {
    /// Its id.
    pub name: &'a str,
    /// The least x, y and z of its box.
    pub low: [i32; 3],
    /// The greatest.
    pub high: [i32; 3],
    /// How it lies.
    pub turn: Turn,
}

impl PartialEq for Structure<'_> {
    fn eq(&self, other: &Self) -> bool {
        let told = |it: &Self| (it.name, it.set, it.at, it.data, it.turn, it.pieces());
        told(self) == told(other)
    }
}

impl<'a> Structure<'a> {
    /// Its pieces, if the recipe gives it `show_pieces`. A map has them only with its blocks.
    pub fn pieces(&self) -> Vec<StructurePiece<'a>> {
        pieces(self.fields).expect("they were read with the structure")
    }
}

/// A place that a piece marks for the game: a trader's counter, a spawner, a sign.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark<'a> {
    /// The name that its symbol gives it.
    pub name: &'a str,
    /// The id of its structure.
    pub structure: &'a str,
    /// Its x, y and z.
    pub at: [i32; 3],
    /// The way that it looks, if its symbol has one: `north`, `east`, `south` or `west`.
    pub facing: Option<&'a str>,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// A tree, or another of the recipe's `features` that asks for a marker.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feature<'a> {
    /// Its id.
    pub name: &'a str,
    /// The id of its shape.
    pub shape: &'a str,
    /// The x, y and z of its first block.
    pub at: [i32; 3],
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// A creature that a new chunk starts with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Creature<'a> {
    /// Its id.
    pub name: &'a str,
    /// The table that it was drawn from, or the structure that it lives in.
    pub table: &'a str,
    /// The way that it looks, if a piece gives it one.
    pub facing: Option<&'a str>,
    /// The x, y and z of its lowest block.
    pub at: [i32; 3],
    /// The blocks of room that it needs.
    pub height: u32,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// What a container holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loot<'a> {
    /// The table that it was drawn from.
    pub table: &'a str,
    /// The container's x, y and z.
    pub at: [i32; 3],
    /// The items.
    pub items: Vec<LootItem<'a>>,
}

/// A stack of one item in [`Loot`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LootItem<'a> {
    /// The item's id.
    pub name: &'a str,
    /// How many there are.
    pub count: u32,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// One end of a way to another dimension.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gateway<'a> {
    /// Its id.
    pub name: &'a str,
    /// The x, y and z of a traveler's feet.
    pub at: [i32; 3],
    /// The other end.
    pub to: Destination,
    /// The recipe's `data` for it.
    pub data: Fields<'a>,
}

/// A doorway in a structure.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door<'a> {
    /// The structure's id.
    pub name: &'a str,
    /// The x, y and z of a visitor's feet.
    pub at: [i32; 3],
}

fn door(at: [i32; 3], fields: Fields) -> Result<Door, Error> {
    Ok(Door { name: fields.get("name")?, at })
}

fn structure(at: [i32; 3], fields: Fields) -> Result<Structure, Error> {
    let turn = fields.number("rotation").map(|_| turn(fields)).transpose()?;
    let (name, set, _) = (fields.get("name")?, fields.get("set")?, pieces(fields)?);
    Ok(Structure { name, set, at, data: fields.data(), turn, fields })
}

fn turn(fields: Fields) -> Result<Turn, Error> {
    Ok(Turn { rotation: fields.get("rotation")?, mirrored: fields.get("mirrored")? })
}

fn pieces<'a>(structure: Fields<'a>) -> Result<Vec<StructurePiece<'a>>, Error> {
    let piece = |it: Fields<'a>| {
        Ok(StructurePiece {
            name: it.get("name")?,
            low: it.get("low")?,
            high: it.get("high")?,
            turn: turn(it)?,
        })
    };
    match structure.keys().any(|key| key == "pieces") {
        true => structure.tables("pieces")?.into_iter().map(piece).collect(),
        false => Ok(Vec::new()),
    }
}

fn mark(at: [i32; 3], fields: Fields) -> Result<Mark, Error> {
    let (name, structure) = (fields.get("name")?, fields.get("structure")?);
    Ok(Mark { name, structure, at, facing: fields.text("facing"), data: fields.data() })
}

fn feature(at: [i32; 3], fields: Fields) -> Result<Feature, Error> {
    Ok(Feature { name: fields.get("name")?, shape: fields.get("shape")?, at, data: fields.data() })
}

fn creature(at: [i32; 3], fields: Fields) -> Result<Creature, Error> {
    let (name, table, height) = (fields.get("name")?, fields.get("table")?, fields.get("height")?);
    Ok(Creature { name, table, facing: fields.text("facing"), at, height, data: fields.data() })
}

fn loot(at: [i32; 3], fields: Fields) -> Result<Loot, Error> {
    let items = fields.tables("items")?.into_iter().map(|item| {
        Ok(LootItem { name: item.get("item")?, count: item.get("count")?, data: item.data() })
    });
    Ok(Loot { table: fields.get("table")?, at, items: items.collect::<Result<_, Error>>()? })
}

fn gateway(at: [i32; 3], fields: Fields) -> Result<Gateway, Error> {
    let to = fields.table("to").ok_or_else(|| Error::plain("`to` must be a table"))?;
    let to = Destination { dimension: to.get("dimension")?, at: to.get("at")? };
    Ok(Gateway { name: fields.get("name")?, at, to, data: fields.data() })
}

/// Each reader is named for the `type` of the markers that it reads.
macro_rules! listed_by {
    ($($(#[$doc:meta])* $method:ident: $type:ident = $read:ident;)*) => {
        impl Chunk {$(
            $(#[$doc])*
            pub fn $method(&self) -> impl Iterator<Item = $type<'_>> {
                let own = self.markers().filter(|marker| marker.kind == stringify!($read));
                own.flat_map(|marker| $read(marker.at, marker.fields))
            }
        )*}

        impl WorldMap {$(
            $(#[$doc])*
            pub fn $method(&self) -> impl Iterator<Item = $type<'_>> {
                let own = self.markers_of(stringify!($read));
                own.flat_map(|Marker { fields, .. }| $read(fields.get("at")?, fields))
            }
        )*}

        pub(crate) fn require_readable(Marker { kind, fields, .. }: Marker) -> Result<(), Error> {
            match kind {
                $(stringify!($read) => $read(fields.get("at")?, fields).map(drop),)*
                _ => Ok(()),
            }
        }
    };
}

listed_by! {
    /// The structures whose reference points lie in it.
    structures: Structure = structure;
    /// Its trees and other marked features. A map has them only with its blocks.
    features: Feature = feature;
    /// Its creatures. A map has them only with its blocks.
    creatures: Creature = creature;
    /// What its containers hold. A map has that only with its blocks.
    loot: Loot = loot;
    /// Its doors. A map has them only with its blocks.
    doors: Door = door;
    /// The marks of its pieces. A map has them only with its blocks.
    marks: Mark = mark;
    /// Its ends of gateways.
    gateways: Gateway = gateway;
}
