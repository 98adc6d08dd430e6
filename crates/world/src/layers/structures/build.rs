//! The blocks of one placed piece: worn, supported, and sealed against the fluids around it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Building, Structures};
use crate::layers::layouts::{Fitter, Layout};
use crate::layers::pieces::Paint;
use crate::model::{BlockId, Blocks, Bounds, Chunk, Class, Marker, Stamp, chunk_of};

type At = [i64; 3];

/// The four sides, then down, then up.
const WAYS: [At; 6] = [[1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0], [0, 1, 0]];
const DOWN: usize = 4;
const UP: usize = 5;

#[derive(Debug)]
pub(super) struct Built {
    pub blocks: Stamp<BlockId>,
    /// Its loot, marks, creatures and doors.
    pub markers: Vec<Marker>,
}

fn step(at: At, way: usize) -> At {
    [0, 1, 2].map(|axis| at[axis] + WAYS[way][axis])
}

/// A piece at work, and the landscapes that it and its neighboring blocks lie in.
struct PieceBuilder<'a> {
    structures: &'a Structures,
    blocks: &'a Blocks,
    layout: &'a Layout,
    index: usize,
    landscapes: BTreeMap<[i32; 2], Arc<Chunk>>,
    puts: BTreeMap<At, BlockId>,
}

impl Structures {
    pub(super) fn built<'a>(&self, building: &'a Building, index: usize) -> &'a Built {
        let layout = &*building.layout;
        building.built[index].get_or_init(|| {
            let bounds = layout.pieces[index].bounds;
            let landscapes =
                bounds.widened(1).chunks().map(|at| (at, self.landscape.chunk(at))).collect();
            let mut builder = PieceBuilder {
                structures: self,
                blocks: self.terrain().blocks(),
                layout,
                index,
                landscapes,
                puts: BTreeMap::new(),
            };
            let marked = builder.paint();
            builder.drop_what_floats();
            builder.seal();

            let mut blocks = Stamp::new(bounds.low);
            builder.puts.iter().for_each(|(at, &block)| {
                blocks.put([0, 1, 2].map(|axis| (at[axis] - bounds.low[axis]) as i32), block)
            });
            let markers = marked.into_iter().flat_map(|(at, paint)| builder.markers(at, paint));
            Built { markers: markers.chain(self.doors(layout, index)).collect(), blocks }
        })
    }
}

impl<'a> PieceBuilder<'a> {
    fn landscape(&self, [x, y, z]: At) -> Option<BlockId> {
        let (chunk, column) = chunk_of(x, z);
        self.landscapes[&chunk].blocks.get(column, y as i32)
    }

    fn class(&self, block: BlockId) -> Class {
        self.blocks[block].class
    }

    fn is_solid(&self, block: Option<BlockId>) -> bool {
        block.is_some_and(|block| self.class(block) == Class::Solid)
    }

    fn is_wet(&self, block: Option<BlockId>) -> bool {
        block.is_some_and(|block| {
            self.class(block) == Class::Fluid || self.blocks[block].entry.flag("waterlogged")
        })
    }

    /// Puts the drawn blocks that the rules and the wear leave, and their foundation. Gives the
    /// places that have markers.
    fn paint(&mut self) -> Vec<(At, &'a Paint)> {
        let (structures, placed) = (self.structures, &self.layout.pieces[self.index]);
        let (table, structure) =
            (&structures.plan.table, structures.plan.structure_of(&self.layout.site));
        let (piece, stream) =
            (&table.pieces[placed.piece], self.layout.site.stream.named("blocks"));
        let (mut fitter, mut turned, mut marked) =
            (Fitter::new(&structures.layouts), BTreeMap::new(), Vec::new());
        let wrap = structures.terrain().plan.wrap;
        for &(drawn_at, paint) in &piece.cells {
            let (at, paint) = (fitter.locate(placed, drawn_at), &table.paints[paint]);
            marked.extend(paint.has_markers().then_some((at, paint)));
            let [x, z] = wrap.home([at[0], at[2]]);
            let mut rng = stream.at(x).at(at[1]).at(z).rng();
            let Some(choice) = rng.weighted(paint.blocks.iter().map(|&(_, weight)| weight)) else {
                continue;
            };
            let drawn = paint.blocks[choice].0;
            let block = *turned.entry(drawn).or_insert_with(|| {
                placed.turn.block(*structure.swap.get(&drawn).unwrap_or(&drawn), self.blocks)
            });
            let usual =
                if self.class(block) == Class::Air { 1.0 } else { structure.settings.integrity };
            let may_replace = paint
                .replaces
                .as_ref()
                .is_none_or(|set| self.landscape(at).is_some_and(|old| set.contains(old)));
            if !(may_replace && rng.chance(paint.integrity.unwrap_or(usual))) {
                continue;
            }
            self.puts.insert(at, block);

            if let Some(foundation) =
                piece.foundation.filter(|_| drawn_at[1] == 0 && self.class(block) == Class::Solid)
            {
                self.underpin(at, *structure.swap.get(&foundation).unwrap_or(&foundation));
            }
        }
        marked
    }

    /// A chest or a sign that has fallen leaves no marker.
    fn markers(&self, at: At, paint: &Paint) -> Vec<Marker> {
        let (plan, site) = (&self.structures.plan, &self.layout.site);
        let stands = self.puts.get(&at).is_some_and(|&block| self.class(block) != Class::Air);
        let loot = paint.loot.as_deref().filter(|_| stands).map(|table| {
            let [x, z] = self.structures.terrain().plan.wrap.home([at[0], at[2]]);
            let mut rng = site.stream.named("loot").at(x).at(at[1]).at(z).rng();
            Marker::new("loot", at)
                .with("table", table)
                .with("items", plan.table.loot.draw(table, &mut rng))
        });
        let is_bare = paint.blocks.iter().all(|&(block, _)| self.class(block) == Class::Air);
        let notes =
            paint.notes(&plan.structure_of(site).id, at, self.layout.pieces[self.index].turn);
        loot.into_iter().chain(notes.filter(|_| stands || is_bare)).collect()
    }

    fn underpin(&mut self, mut at: At, foundation: BlockId) {
        loop {
            at = step(at, DOWN);
            match self.landscape(at) {
                Some(block) if self.class(block) != Class::Solid => {
                    self.puts.insert(at, foundation)
                }
                _ => return,
            };
        }
    }

    /// Keeps the solid blocks that a chain of solid blocks joins to the landscape, and what leans on those.
    fn drop_what_floats(&mut self) {
        // Another piece may take away any block in its box.
        let others = || {
            self.layout
                .pieces
                .iter()
                .enumerate()
                .filter(|&(index, _)| index != self.index)
                .map(|(_, other)| other.bounds)
        };
        let near = Vec::from_iter(
            others().filter(|other| other.widened(1).meets(&self.layout.pieces[self.index].bounds)),
        );
        let stays = |at: At| {
            !self.puts.contains_key(&at) && !near.iter().any(|other| other.meets(&Bounds::at(at)))
        };
        let rests = |at: At| {
            (0..6)
                .map(|way| step(at, way))
                .any(|other| self.is_solid(self.landscape(other)) && stays(other))
        };
        let matter = || {
            self.puts
                .iter()
                .filter(|&(_, &block)| self.class(block) != Class::Air)
                .map(|(&at, _)| at)
        };
        let mut loose = BTreeSet::from_iter(matter());
        for first in matter() {
            // Most blocks are reached from another before it is their turn.
            let mut open =
                Vec::from_iter((loose.contains(&first) && rests(first)).then_some(first));
            while let Some(at) = open.pop() {
                if loose.remove(&at) && self.is_solid(self.puts.get(&at).copied()) {
                    open.extend((0..6).map(|way| step(at, way)));
                }
            }
        }
        loose.iter().for_each(|at| _ = self.puts.remove(at));
    }

    /// Leaves the landscape's block wherever a put would let a fluid go.
    fn seal(&mut self) {
        let is_open = |block: Option<BlockId>| !self.is_solid(block) && !self.is_wet(block);
        let is_wet_landscape =
            |at: At| self.is_wet(self.landscape(at)) && !self.is_solid(self.puts.get(&at).copied());
        let drains = |at: At| {
            is_wet_landscape(at) || (0..DOWN).chain([UP]).any(|way| is_wet_landscape(step(at, way)))
        };
        let breaches = self.puts.iter().filter(|&(&at, &block)| is_open(Some(block)) && drains(at));
        for at in Vec::from_iter(breaches.map(|(&at, _)| at)) {
            self.puts.remove(&at);
        }
        // The piece's own fluid stays only where the piece itself holds it.
        loop {
            let holds = |at: At| {
                self.puts
                    .get(&at)
                    .is_some_and(|&block| self.is_solid(Some(block)) || self.is_wet(Some(block)))
            };
            let spills = self.puts.iter().filter(|&(&at, &block)| {
                self.is_wet(Some(block)) && !(0..UP).all(|way| holds(step(at, way)))
            });
            let spills = Vec::from_iter(spills.map(|(&at, _)| at));
            if spills.is_empty() {
                return;
            }
            spills.iter().for_each(|at| _ = self.puts.remove(at));
        }
    }
}
