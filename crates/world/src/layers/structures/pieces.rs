//! Pieces and pools, read and checked.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};

use super::StructureTables;
use super::drawing::{Drawing, Mark, Symbols, is_symbol};
use super::settings::{Fit, PieceSettings, PoolSettings, Symbol};
use crate::model::{BlockId, BlockSet, Blocks, Class};

/// Indices with their weights.
pub(super) type Weighted<T> = Vec<(T, f64)>;

#[derive(Debug)]
pub(crate) struct PieceTable {
    pub pieces: Vec<Piece>,
    pub(super) pools: Vec<Pool>,
    /// The symbols of every palette.
    pub paints: Vec<Paint>,
}

#[derive(Debug)]
pub(super) struct Pool {
    pub pieces: Weighted<usize>,
    pub ends: Weighted<usize>,
}

/// A compiled [`Symbol`].
#[derive(Debug)]
pub(crate) struct Paint {
    pub blocks: Weighted<BlockId>,
    pub replaces: Option<BlockSet>,
    pub integrity: Option<f64>,
    pub loot: Option<String>,
    pub is_door: bool,
    joint: Option<(String, Option<usize>)>,
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub id: String,
    pub size: [i32; 3],
    /// Each place that is not kept, and its index among the paints.
    pub cells: Vec<([i32; 3], usize)>,
    pub(super) joints: Vec<Joint>,
    pub floor: i32,
    pub fit: Fit,
    pub max_rise: u32,
    pub wet: bool,
    pub has_door: bool,
    pub foundation: Option<BlockId>,
}

#[derive(Debug)]
pub(super) struct Joint {
    pub name: String,
    pub pool: Option<usize>,
    pub at: [i32; 3],
    pub side: usize,
}

/// The place of a name among a table's ids.
pub(super) fn index_of<T>(
    table: &BTreeMap<String, T>,
    what: &str,
    id: &str,
    key: &KeyPath,
) -> Result<usize, Problem> {
    table
        .keys()
        .position(|known| known == id)
        .ok_or_else(|| Problem::unknown(key.clone(), what, id, table.keys()))
}

pub(super) fn check_weight(weight: f64, key: KeyPath) -> Result<f64, Problem> {
    Problem::unless_within(key, weight, 0.0..=1e9).map(|()| weight)
}

fn weights<T>(
    table: &BTreeMap<String, f64>,
    key: &KeyPath,
    find: impl Fn(&str, &KeyPath) -> Result<T, Problem>,
) -> Result<Weighted<T>, Problem> {
    table
        .iter()
        .map(|(id, &weight)| Ok((find(id, &key.join(id))?, check_weight(weight, key.join(id))?)))
        .collect()
}

impl PieceTable {
    pub fn new(tables: &StructureTables, blocks: &Blocks) -> Result<Self, Problem> {
        let (mut paints, mut palettes) = (Vec::new(), Vec::new());
        for (id, symbols) in tables.palettes {
            let mut palette = BTreeMap::new();
            for (text, symbol) in symbols {
                let key = key!["palettes", id, text];
                if !is_symbol(text) {
                    let help = "use one character, neither `.` nor a space; for a voxel, its \
                                colour's number or `#rrggbb` in lower case";
                    return Err(
                        Problem::new(key, format!("`{text}` cannot be a symbol")).help(help)
                    );
                }
                palette.insert(text.clone(), paints.len());
                paints.push(Paint::new(symbol, &key, tables, blocks)?);
            }
            palettes.push(palette);
        }
        let piece = |(id, settings): (&String, &PieceSettings)| {
            let palette = index_of(
                tables.palettes,
                "palette",
                &settings.palette,
                &key!["pieces", id, "palette"],
            )?;
            Piece::new(id, settings, &palettes[palette], &paints, blocks)
        };
        let pieces = tables.pieces.iter().map(piece).collect::<Result<_, _>>()?;
        let pool = |(id, settings): (&String, &PoolSettings)| {
            let read = |table, name: &str| {
                weights(table, &key!["pools", id, name], |id, key| {
                    index_of(tables.pieces, "piece", id, key)
                })
            };
            Ok(Pool {
                pieces: read(&settings.pieces, "pieces")?,
                ends: read(&settings.ends, "ends")?,
            })
        };
        let table = Self {
            pools: tables.pools.iter().map(pool).collect::<Result<_, Problem>>()?,
            pieces,
            paints,
        };
        table.check_joints(tables).map(|()| table)
    }

    /// Every piece of a joint's pool must have a joint to meet it.
    fn check_joints(&self, tables: &StructureTables) -> Result<(), Problem> {
        for (name, pool) in self.paints.iter().filter_map(|paint| paint.joint.as_ref()) {
            let Some((pool, id)) =
                pool.and_then(|pool| self.pools.iter().zip(tables.pools.keys()).nth(pool))
            else {
                continue;
            };
            let mut members =
                pool.pieces.iter().chain(&pool.ends).map(|&(piece, _)| &self.pieces[piece]);
            if let Some(piece) =
                members.find(|piece| piece.joints.iter().all(|joint| joint.name != *name))
            {
                let message = format!(
                    "the piece `{}` has no joint `{name}`, from which this pool grows",
                    piece.id
                );
                return Err(Problem::new(key!["pools", id], message)
                    .help("draw such a joint on one of its sides"));
            }
        }
        Ok(())
    }
}

impl Paint {
    fn new(
        symbol: &Symbol,
        key: &KeyPath,
        tables: &StructureTables,
        blocks: &Blocks,
    ) -> Result<Self, Problem> {
        let mut choices =
            weights(&symbol.blocks, &key.join("blocks"), |name, key| blocks.find(name, key))?;
        if let Some(name) = &symbol.block {
            choices.push((blocks.find(name, &key.join("block"))?, 1.0));
        }
        if symbol.joint.is_none() && (symbol.pool.is_some() || choices.is_empty()) {
            let message = "a symbol needs a block or a joint, and a pool needs a joint";
            return Err(Problem::new(key.clone(), message)
                .help("add `block = \"...\"` or `joint = \"...\"`"));
        }
        Problem::unless_within(key.join("integrity"), symbol.integrity.unwrap_or(1.0), 0.0..=1.0)?;
        symbol.loot.iter().try_for_each(|id| {
            index_of(tables.loot, "loot table", id, &key.join("loot")).map(drop)
        })?;
        let pool = symbol
            .pool
            .as_ref()
            .map(|id| index_of(tables.pools, "pool", id, &key.join("pool")))
            .transpose()?;
        Ok(Self {
            blocks: choices,
            replaces: symbol
                .replaces
                .as_ref()
                .map(|list| blocks.set(list, &key.join("replaces")))
                .transpose()?,
            integrity: symbol.integrity,
            loot: symbol.loot.clone(),
            is_door: symbol.door,
            joint: symbol.joint.clone().map(|name| (name, pool)),
        })
    }
}

impl Piece {
    fn new(
        id: &str,
        settings: &PieceSettings,
        palette: &Symbols,
        paints: &[Paint],
        blocks: &Blocks,
    ) -> Result<Self, Problem> {
        let key = key!["pieces", id];
        let Drawing { size, marks } = Drawing::new(settings, palette, &key)?;
        let (mut cells, mut joints) = (Vec::new(), Vec::new());
        for Mark { at: place @ [x, y, z], paint, span } in marks {
            let at = place.map(|along| along as i32);
            cells.push((at, paint));
            let Some((name, pool)) = paints[paint].joint.clone() else { continue };
            let on = [z == 0, x + 1 == size[0], z + 1 == size[2], x == 0];
            let [side] = Vec::from_iter((0..4).filter(|&side| on[side]))[..] else {
                let message = "a joint must lie on exactly one side";
                let problem = match span {
                    Some(span) => Problem::new(key.join("layers"), message).span(span),
                    None => {
                        let voxel = format!("the voxel at {x}, {}, {y}", size[2] - 1 - z);
                        Problem::new(key.join("vox"), format!("{message}, and {voxel} does not"))
                    }
                };
                return Err(problem.help("move it to an edge, off the corners"));
            };
            joints.push(Joint { name, pool, at, side });
        }
        Problem::unless_within(key.join("floor"), settings.floor as usize, 0..=size[1] - 1)?;
        let solid =
            |name: &String| blocks.find_of_class(name, Class::Solid, &key.join("foundation"));
        let PieceSettings { fit, max_rise, wet, .. } = *settings;
        let (id, size, floor) =
            (id.to_owned(), size.map(|side| side as i32), settings.floor as i32);
        Ok(Self {
            id,
            size,
            has_door: cells.iter().any(|&(_, paint)| paints[paint].is_door),
            cells,
            joints,
            floor,
            fit,
            max_rise,
            wet,
            foundation: settings.foundation.as_ref().map(solid).transpose()?,
        })
    }
}
