//! Pieces: blocks that a recipe draws, for its structures, features and gateways.

mod drawing;
mod loot;
mod paint;
mod settings;
mod turn;
mod weights;

use std::collections::BTreeMap;

use drawing::{Drawing, Mark, Symbols, symbol_of};
use loot::Loot;
pub use loot::LootSettings;
use mapwright_core::{Problem, key};
pub(crate) use paint::Paint;
pub(crate) use settings::{Fit, PieceTables};
pub use settings::{Palette, PieceSettings, PoolSettings};
pub(crate) use turn::{OUTWARD, Turn};
pub(crate) use weights::{Weighted, by_weight, check_weight, index_of, weights};

use crate::model::{BlockId, Blocks, Class};

#[derive(Debug)]
pub(crate) struct PieceTable {
    pub pieces: Vec<Piece>,
    pub pools: Vec<Pool>,
    /// The symbols of every palette.
    pub paints: Vec<Paint>,
    pub loot: Loot,
}

#[derive(Debug)]
pub(crate) struct Pool {
    pub pieces: Weighted<usize>,
    pub ends: Weighted<usize>,
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub id: String,
    pub size: [i32; 3],
    /// Each place that is not kept, and its index among the paints.
    pub cells: Vec<([i32; 3], usize)>,
    pub joints: Vec<Joint>,
    pub floor: i32,
    pub fit: Fit,
    pub max_rise: u32,
    pub wet: bool,
    pub has_door: bool,
    pub foundation: Option<BlockId>,
}

#[derive(Debug)]
pub(crate) struct Joint {
    pub name: String,
    pub pool: Option<usize>,
    pub at: [i32; 3],
    pub side: usize,
    /// Whether one can stand on it, at the level of the floor.
    pub is_way: bool,
}

impl PieceTable {
    pub fn new(tables: &PieceTables, blocks: &Blocks) -> Result<Self, Problem> {
        let loot = Loot::new(tables.loot)?;
        let (mut paints, mut palettes) = (Vec::new(), Vec::new());
        for (id, symbols) in tables.palettes {
            let mut palette = BTreeMap::new();
            for (text, symbol) in symbols {
                let key = key!["palettes", id, text];
                let Some(name) = symbol_of(text) else {
                    let help = "use one character, neither `.` nor a space; for a voxel, its \
                                color's number or `#rrggbb`";
                    return Err(
                        Problem::new(key, format!("`{text}` cannot be a symbol")).help(help)
                    );
                };
                if palette.insert(name, paints.len()).is_some() {
                    let message = format!("the palette `{id}` has the color `{text}` twice");
                    return Err(Problem::new(key, message).help("write both in the same case"));
                }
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
            loot,
        };
        table.check_joints(tables).map(|()| table)
    }

    /// Every piece of a joint's pool must have a joint to meet it.
    fn check_joints(&self, tables: &PieceTables) -> Result<(), Problem> {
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
            joints.push(Joint { name, pool, at, side, is_way: y == settings.floor as usize });
        }
        for Joint { at: [x, y, z], is_way, .. } in &mut joints {
            let mut column = cells.iter().filter(|(at, _)| [at[0], at[2]] == [*x, *z]);
            *is_way &= !column.any(|&(at, paint)| {
                let may_be = |class| paints[paint].may_be(class, blocks);
                match at[1] - *y {
                    0 => may_be(Class::Air) || may_be(Class::Plant) || may_be(Class::Fluid),
                    1..=3 => may_be(Class::Solid) || may_be(Class::Fluid),
                    _ => false,
                }
            });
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
