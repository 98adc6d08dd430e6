//! The piece at an end of a gateway, which is built just as it is drawn.

use std::collections::BTreeSet;

use mapwright_core::{Problem, Stream, key};

use crate::compile::Context;
use crate::layers::pieces::{Paint, Piece, PieceTable, Turn};
use crate::model::{Block, BlockId, Blocks, Bounds, Class, Stamp};

/// The blocks of room that a traveler needs.
const HEADROOM: i32 = 2;
/// The most blocks along any side.
const LONGEST_SIDE: i32 = 32;

/// A piece that holds together, holds no fluid, and has room to stand in its middle.
#[derive(Debug)]
pub(super) struct GatewayPiece {
    index: usize,
    size: [i32; 3],
    pub max_rise: u32,
    air: BlockId,
}

/// How and where a piece stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct PiecePosition {
    turn: Turn,
    pub bounds: Bounds,
    /// The block on the middle of its lowest layer.
    pub feet: [i64; 3],
}

impl PiecePosition {
    /// Moves it up by this many blocks.
    pub fn lift(&mut self, blocks: i32) {
        for place in [&mut self.bounds.low, &mut self.bounds.high, &mut self.feet] {
            place[1] += i64::from(blocks);
        }
    }
}

impl GatewayPiece {
    /// Checks the piece with this index.
    pub fn new(index: usize, table: &PieceTable, context: &Context) -> Result<Self, Problem> {
        let piece = &table.pieces[index];
        let key = key!["pieces", &piece.id];
        if let Some((fault, help)) = fault(piece, &table.paints, context) {
            return Err(Problem::new(key, format!("a gateway's piece {fault}")).help(help));
        }
        let air = context.blocks.find(&context.common.base.air, &key)?;
        let [width, height, depth] = piece.size;
        let size = [width, height.max(HEADROOM + 1), depth];
        Ok(Self { index, size, max_rise: piece.max_rise, air })
    }

    /// How far from its middle any block lies.
    pub fn reach(&self) -> u32 {
        self.size[0].max(self.size[2]) as u32 / 2
    }

    /// With its middle in a column, and its lowest layer at y = 0.
    pub fn stand(&self, [x, z]: [i64; 2], stream: Stream) -> PiecePosition {
        let turn = Turn { mirrored: false, quarters: stream.rng().below(4) as usize };
        let [east, _, south] = turn.place(middle(self.size, 0), self.size).map(i64::from);
        let (low, size) = ([x - east, 0, z - south], turn.size(self.size));
        let high = [0, 1, 2].map(|axis| low[axis] + i64::from(size[axis]) - 1);
        PiecePosition { turn, bounds: Bounds { low, high }, feet: [x, 1, z] }
    }
}

fn middle([width, _, depth]: [i32; 3], y: i32) -> [i32; 3] {
    [width / 2, y, depth / 2]
}

/// What keeps a piece from serving a gateway, and how to mend it.
fn fault(piece: &Piece, paints: &[Paint], context: &Context) -> Option<(String, &'static str)> {
    let places_that_may = |be: &dyn Fn(&Block) -> bool| {
        let may = |paint: &Paint| paint.blocks.iter().any(|&(block, _)| be(&context.blocks[block]));
        let cells = piece.cells.iter().filter(|&&(_, paint)| may(&paints[paint]));
        BTreeSet::from_iter(cells.map(|&(at, _)| at))
    };
    let is_plain = |paint: &Paint| {
        (paint.replaces.is_none() && paint.integrity.is_none() && !paint.has_markers())
            && paint.blocks.iter().any(|&(_, weight)| weight > 0.0)
    };
    let wet =
        places_that_may(&|block| block.class == Class::Fluid || block.entry.flag("waterlogged"));
    let solid = places_that_may(&|block| block.class == Class::Solid);
    let open = places_that_may(&|block| block.class != Class::Solid);
    let is_cramped = (1..=HEADROOM).any(|y| solid.contains(&middle(piece.size, y)));
    let (fault, help) = if piece.size.iter().any(|&side| side > LONGEST_SIDE) {
        return Some((
            format!("has at most {LONGEST_SIDE} blocks along a side"),
            "draw it smaller",
        ));
    } else if piece.floor != 0 {
        ("has its lowest layer level with the ground", "leave `floor` out")
    } else if !piece.cells.iter().all(|&(_, paint)| is_plain(&paints[paint])) {
        (
            "is built just as it is drawn",
            "use symbols with blocks, and without `replaces`, `integrity` or markers",
        )
    } else if !wet.is_empty() {
        ("holds no fluid", "for a shimmer, use a block of the class `plant`")
    } else if open.iter().any(|at| at[1] == 0) || !solid.contains(&middle(piece.size, 0)) {
        (
            "has a solid floor",
            "draw a solid block in the middle of its lowest layer, and only solid blocks or `.` around it",
        )
    } else if is_cramped {
        ("has room to arrive in", "leave the two blocks over the middle of its lowest layer open")
    } else {
        let matter = places_that_may(&|block| block.class != Class::Air);
        let [x, y, z] = loose(matter, &places_that_may(&|block| block.class == Class::Air))?;
        let fault = format!("holds together, and nothing holds column {x} of row {z} in layer {y}");
        return Some((fault, "join that block to the lowest layer; all three count from 0"));
    };
    Some((fault.to_owned(), help))
}

/// A place of `matter` that no chain joins to the lowest layer, but for chains through `gaps`.
fn loose(mut matter: BTreeSet<[i32; 3]>, gaps: &BTreeSet<[i32; 3]>) -> Option<[i32; 3]> {
    let mut held = Vec::from_iter(matter.extract_if(.., |at| at[1] == 0));
    while let Some(at) = held.pop() {
        for way in 0..6 {
            let mut next = at;
            next[way / 2] += [-1, 1][way % 2];
            if matter.remove(&next) && !gaps.contains(&next) {
                held.push(next);
            }
        }
    }
    matter.pop_first()
}

impl GatewayPiece {
    /// Its blocks: its box cleared, its foundation, and what is drawn.
    pub fn blocks(
        &self,
        table: &PieceTable,
        blocks: &Blocks,
        position: &PiecePosition,
        stream: Stream,
        mut ground: impl FnMut(i64, i64) -> i32,
    ) -> Stamp<BlockId> {
        let Bounds { low, high } = position.bounds;
        let (piece, mut stamp) = (&table.pieces[self.index], Stamp::new(low));
        let mut over_ground = |[east, south]: [i32; 2]| {
            ground(low[0] + i64::from(east), low[2] + i64::from(south)) + 1 - low[1] as i32
        };
        for [x, z] in position.bounds.columns() {
            let column @ [x, z] = [x - low[0], z - low[2]].map(|along| along as i32);
            (over_ground(column)..=(high[1] - low[1]) as i32)
                .for_each(|y| stamp.put([x, y, z], self.air));
        }
        let mut rng = stream.named("blocks").rng();
        for &(drawn_at, paint) in &piece.cells {
            let choices = &table.paints[paint].blocks;
            let Some(choice) = rng.weighted(choices.iter().map(|&(_, weight)| weight)) else {
                continue;
            };
            let block = position.turn.block(choices[choice].0, blocks);
            let at @ [x, y, z] = position.turn.place(drawn_at, self.size);
            stamp.put(at, block);
            if y == 0 {
                let foundation = piece.foundation.unwrap_or(block);
                (over_ground([x, z])..0).for_each(|y| stamp.put([x, y, z], foundation));
            }
        }
        stamp
    }
}
