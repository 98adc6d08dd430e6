//! Jigsaw assembly: pieces joined outward from the first, breadth first.

use mapwright_core::Rng;

use super::fitting::{Fitter, Ramp, Seat};
use super::{Layouts, Site, Structure};
use crate::layers::pieces::{Fit, Joint, OUTWARD, Turn, Weighted, by_weight};
use crate::model::Bounds;

/// A piece in the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedPiece {
    pub piece: usize,
    pub turn: Turn,
    /// Of a draped piece, every height that it takes.
    pub bounds: Bounds,
    /// Only a graded piece has one.
    pub ramp: Option<Ramp>,
    /// The first piece has none.
    pub link: Option<Link>,
}

/// How a piece is joined to the one that it grew from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub parent: usize,
    /// The places of that one's joint and of its own.
    pub from: [i64; 3],
    pub to: [i64; 3],
    /// Whether one can stand on both.
    pub is_way: bool,
}

#[derive(Debug)]
pub(crate) struct Layout {
    pub site: Site,
    pub pieces: Vec<PlacedPiece>,
}

struct Assembly<'a> {
    fitter: Fitter<'a>,
    structure: &'a Structure,
    site: Site,
    pieces: Vec<PlacedPiece>,
    rng: Rng,
}

impl Layouts {
    pub(super) fn lay_out(&self, site: Site) -> Layout {
        let (table, structure) = (&self.plan.table, self.plan.structure_of(&site));
        let settings = &structure.settings;
        let rng = site.stream.named("layout").rng();
        let mut assembly =
            Assembly { fitter: Fitter::new(self), structure, site, pieces: vec![site.first], rng };
        let (mut depths, mut next) = (vec![0], 0);
        while let Some(&parent) =
            assembly.pieces.get(next).filter(|_| depths[next] < settings.depth)
        {
            let (depth, mut joints) =
                (depths[next] + 1, Vec::from_iter(&table.pieces[parent.piece].joints));
            assembly.rng.shuffle(&mut joints);
            for joint in joints {
                let Some(pool) = joint.pool.filter(|_| depths.len() < settings.pieces as usize)
                else {
                    continue;
                };
                let pool = &table.pools[pool];
                let skips_to_ends = usize::from(depth == settings.depth && !pool.ends.is_empty());
                let child = [&pool.pieces, &pool.ends][skips_to_ends..]
                    .iter()
                    .find_map(|choices| assembly.join(next, joint, choices));
                depths.extend(child.map(|_| depth));
                assembly.pieces.extend(child);
            }
            next += 1;
        }
        Layout { site, pieces: assembly.pieces }
    }
}

impl Assembly<'_> {
    /// One of the choices, with a joint of its own against this one.
    fn join(
        &mut self,
        parent: usize,
        joint: &Joint,
        choices: &Weighted<usize>,
    ) -> Option<PlacedPiece> {
        let (pieces, settings) = (self.fitter.pieces, &self.structure.settings);
        let old = self.pieces[parent];
        let (side, from @ [x, y, z]) =
            (old.turn.side(joint.side), self.fitter.locate(&old, joint.at));
        let (x, z) = (x + OUTWARD[side][0], z + OUTWARD[side][1]);
        for choice in by_weight(self.structure.weighed(choices), &mut self.rng) {
            let (index, piece) = (choices[choice].0, &pieces[choices[choice].0]);
            let mut mates =
                Vec::from_iter(piece.joints.iter().filter(|mate| mate.name == joint.name));
            self.rng.shuffle(&mut mates);
            for mate in mates {
                let mirrored =
                    Turn { mirrored: self.rng.chance(0.5) && settings.mirror, quarters: 0 };
                let turn = Turn { quarters: (side + 6 - mirrored.side(mate.side)) % 4, ..mirrored };
                let offset = turn.place(mate.at, piece.size).map(i64::from);
                let level = y - offset[1] + i64::from(piece.floor);
                let floor = match (piece.fit, settings.grading_of(piece), old.ramp) {
                    (Fit::Joint, ..) | (_, Some(_), None) => level,
                    (_, Some(_), Some(ramp)) => ramp.at([from[0], from[2]]).into(),
                    (_, None, _) => self.fitter.tops.at(x, z).ground.into(),
                };
                let seat = Seat { corner: [x - offset[0], z - offset[2]], entry: [x, floor, z] };
                let placed = self.fitter.fit(index, turn, seat, self.site.room, settings);
                if let Some(placed) = placed.ok().filter(|placed| self.is_free(placed)) {
                    let (to, is_way) =
                        (self.fitter.locate(&placed, mate.at), joint.is_way && mate.is_way);
                    return Some(PlacedPiece {
                        link: Some(Link { parent, from, to, is_way }),
                        ..placed
                    });
                }
            }
        }
        None
    }

    /// Two pieces on the ground may not share a column, whatever their heights.
    fn is_free(&self, new: &PlacedPiece) -> bool {
        let is_on_ground =
            |placed: &PlacedPiece| self.fitter.pieces[placed.piece].fit != Fit::Joint;
        let columns = new.bounds.upright();
        !self.pieces.iter().any(|old| {
            old.bounds.meets(if is_on_ground(old) && is_on_ground(new) {
                &columns
            } else {
                &new.bounds
            })
        })
    }
}

impl Layout {
    /// The joint of the first piece from which another has grown.
    pub fn root_of(&self, index: usize) -> Option<[i64; 3]> {
        let links =
            std::iter::successors(self.pieces[index].link, |it| self.pieces[it.parent].link);
        links.last().map(|link| link.from)
    }
}
