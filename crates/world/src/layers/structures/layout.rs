//! Jigsaw assembly: pieces joined outward from the first, breadth first.

use std::sync::OnceLock;

use mapwright_core::Rng;

use super::build::Built;
use super::pieces::{Joint, Weighted};
use super::settings::Fit;
use super::sites::{Site, by_weight};
use super::turn::{OUTWARD, Turn};
use super::{Piece, StructureSettings, Structures};
use crate::layers::terrain::TopReader;
use crate::model::{Bounds, ColumnTop};

/// A piece in the world.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedPiece {
    pub piece: usize,
    pub turn: Turn,
    /// Of a draped piece, every height that it takes.
    pub bounds: Bounds,
    /// The first piece has none.
    pub link: Option<Link>,
}

/// How a piece is joined to the one that it grew from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub parent: usize,
    /// The places of that one's joint and of its own.
    pub from: [i64; 3],
    pub to: [i64; 3],
}

#[derive(Debug)]
pub(super) struct Layout {
    pub site: Site,
    pub pieces: Vec<PlacedPiece>,
    /// Each piece is surveyed, and built, when a chunk first needs it.
    pub stands: Vec<OnceLock<bool>>,
    pub built: Vec<OnceLock<Built>>,
}

/// Sets pieces on the ground.
pub(super) struct Fitter<'a> {
    pieces: &'a [Piece],
    tops: TopReader<'a>,
}

impl<'a> Fitter<'a> {
    pub fn new(structures: &'a Structures) -> Self {
        Self { pieces: &structures.plan.table.pieces, tops: TopReader::new(structures.terrain()) }
    }

    /// A piece with its lowest corner here, if it stays in the room and the ground suits it.
    pub(super) fn fit(
        &mut self,
        index: usize,
        turn: Turn,
        low: [i64; 3],
        room: Bounds,
        cover: Option<u32>,
    ) -> Option<PlacedPiece> {
        let piece = &self.pieces[index];
        let size = turn.size(piece.size).map(i64::from);
        let mut bounds = Bounds { low, high: [0, 1, 2].map(|axis| low[axis] + size[axis] - 1) };
        let is_inside = |bounds: Bounds, axis: usize| {
            room.low[axis] <= bounds.low[axis] && bounds.high[axis] <= room.high[axis]
        };
        if !(is_inside(bounds, 0)
            && is_inside(bounds, 2)
            && self.tops.terrain.admits(bounds.widened(1)))
        {
            return None;
        }
        if piece.fit != Fit::Joint || cover.is_some() {
            let (mut lowest, mut highest, mut is_wet) = (i64::MAX, i64::MIN, false);
            for [x, z] in bounds.columns() {
                let ColumnTop { ground, water, .. } = self.tops.at(x, z);
                (lowest, highest) = (lowest.min(ground.into()), highest.max(ground.into()));
                is_wet |= water > ground;
            }
            let is_over_nothing = lowest < (*self.tops.terrain.heights().start()).into();
            let is_unsuitable = highest - lowest > piece.max_rise.into()
                || (is_wet && !piece.wet)
                || is_over_nothing;
            let is_exposed = cover.is_some_and(|cover| lowest - bounds.high[1] < cover.into());
            if is_exposed || (piece.fit != Fit::Joint && is_unsuitable) {
                return None;
            }
            if piece.fit == Fit::Drape {
                let floor = i64::from(piece.floor);
                (bounds.low[1], bounds.high[1]) = (lowest - floor, highest - floor + size[1] - 1);
            }
        }
        is_inside(bounds, 1).then_some(PlacedPiece { piece: index, turn, bounds, link: None })
    }

    /// Where a place of a piece lies in the world.
    pub(super) fn locate(&mut self, placed: &PlacedPiece, at: [i32; 3]) -> [i64; 3] {
        let piece = &self.pieces[placed.piece];
        let turned = placed.turn.place(at, piece.size);
        let [x, y, z] = [0, 1, 2].map(|axis| placed.bounds.low[axis] + i64::from(turned[axis]));
        [
            x,
            if piece.fit == Fit::Drape {
                i64::from(self.tops.at(x, z).ground + at[1] - piece.floor)
            } else {
                y
            },
            z,
        ]
    }
}

struct Assembly<'a> {
    fitter: Fitter<'a>,
    settings: &'a StructureSettings,
    site: Site,
    pieces: Vec<PlacedPiece>,
    rng: Rng,
}

impl Structures {
    pub(super) fn lay_out(&self, site: Site) -> Layout {
        let (table, settings) = (&self.plan.table, &self.structure_of(&site).settings);
        let rng = site.stream.named("layout").rng();
        let mut assembly =
            Assembly { fitter: Fitter::new(self), settings, site, pieces: vec![site.first], rng };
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
        Layout {
            site,
            stands: depths.iter().map(|_| OnceLock::new()).collect(),
            built: depths.iter().map(|_| OnceLock::new()).collect(),
            pieces: assembly.pieces,
        }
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
        let (pieces, settings) = (self.fitter.pieces, self.settings);
        let old = self.pieces[parent];
        let (side, from @ [x, y, z]) =
            (old.turn.side(joint.side), self.fitter.locate(&old, joint.at));
        let (x, z) = (x + OUTWARD[side][0], z + OUTWARD[side][1]);
        for choice in by_weight(choices.iter().map(|&(_, weight)| weight).collect(), &mut self.rng)
        {
            let (index, piece) = (choices[choice].0, &pieces[choices[choice].0]);
            let mut mates =
                Vec::from_iter(piece.joints.iter().filter(|mate| mate.name == joint.name));
            self.rng.shuffle(&mut mates);
            for mate in mates {
                let mirrored =
                    Turn { mirrored: self.rng.chance(0.5) && settings.mirror, quarters: 0 };
                let turn = Turn { quarters: (side + 6 - mirrored.side(mate.side)) % 4, ..mirrored };
                let offset = turn.place(mate.at, piece.size).map(i64::from);
                let bottom = match piece.fit {
                    Fit::Joint => y - offset[1],
                    Fit::Ground | Fit::Drape => {
                        i64::from(self.fitter.tops.at(x, z).ground - piece.floor)
                    }
                };
                let placed = self.fitter.fit(
                    index,
                    turn,
                    [x - offset[0], bottom, z - offset[2]],
                    self.site.room,
                    settings.cover,
                );
                if let Some(placed) = placed.filter(|placed| self.is_free(placed)) {
                    let to = self.fitter.locate(&placed, mate.at);
                    return Some(PlacedPiece { link: Some(Link { parent, from, to }), ..placed });
                }
            }
        }
        None
    }

    /// Two pieces on the ground may not share a column, whatever their heights.
    fn is_free(&self, new: &PlacedPiece) -> bool {
        let is_on_ground =
            |placed: &PlacedPiece| self.fitter.pieces[placed.piece].fit != Fit::Joint;
        let mut columns = new.bounds;
        (columns.low[1], columns.high[1]) = (i64::MIN, i64::MAX);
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
