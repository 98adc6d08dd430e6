//! Sets one piece on the ground.

use super::{Layouts, PlacedPiece, StructureSettings};
use crate::layers::pieces::{Fit, Piece, Turn};
use crate::layers::terrain::TopReader;
use crate::model::{Bounds, Sounding};

/// The most that a graded path rises for each block.
const STEEPEST: f64 = 0.5;

/// The floor of a graded piece, to which the ground is fitted. No step in it is over one block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp {
    /// The column from which it rises, and its y there.
    from: [i64; 2],
    y: i32,
    rise: f64,
}

/// Where a piece is wanted.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    /// Its least x and z.
    pub corner: [i64; 2],
    /// The column by which it is entered, with the y of its floor there.
    pub entry: [i64; 3],
}

/// Why a piece cannot lie somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Misfit {
    Reach,
    Border,
    Void,
    Wet,
    Afar,
    Steep,
    Exposed,
    Height,
}

pub(crate) struct Fitter<'a> {
    pub(super) pieces: &'a [Piece],
    pub(super) tops: TopReader<'a>,
}

impl Ramp {
    pub fn level(y: i32) -> Self {
        Self { from: [0; 2], y, rise: 0.0 }
    }

    #[inline]
    pub fn at(&self, column: [i64; 2]) -> i32 {
        self.y + (self.rise * self.run(column)).round() as i32
    }

    fn run(&self, [x, z]: [i64; 2]) -> f64 {
        x.abs_diff(self.from[0]).max(z.abs_diff(self.from[1])) as f64
    }
}

fn require(holds: bool, otherwise: Misfit) -> Result<(), Misfit> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl<'a> Fitter<'a> {
    pub fn new(layouts: &'a Layouts) -> Self {
        Self { pieces: &layouts.plan.table.pieces, tops: TopReader::new(&layouts.terrain) }
    }

    /// A piece on its seat, if it stays in the room and the ground suits it.
    pub(super) fn fit(
        &mut self,
        index: usize,
        turn: Turn,
        seat: Seat,
        room: Bounds,
        settings: &StructureSettings,
    ) -> Result<PlacedPiece, Misfit> {
        let piece = &self.pieces[index];
        let (size, floor) = (turn.size(piece.size).map(i64::from), i64::from(piece.floor));
        let low = [seat.corner[0], seat.entry[1] - floor, seat.corner[1]];
        let mut bounds = Bounds { low, high: [0, 1, 2].map(|axis| low[axis] + size[axis] - 1) };
        let is_inside = |bounds: Bounds, axis: usize| {
            room.low[axis] <= bounds.low[axis] && bounds.high[axis] <= room.high[axis]
        };
        let grading = settings.grading_of(piece);
        let whole = bounds.widened(grading.unwrap_or(0));
        require(is_inside(whole, 0) && is_inside(whole, 2), Misfit::Reach)?;
        require(self.tops.terrain.admits(bounds.widened(1)), Misfit::Border)?;
        let (mut ramp, mut floors) = (None, [seat.entry[1]; 2]);
        if piece.fit != Fit::Joint || settings.cover.is_some() {
            let grounds @ [lowest, highest] = self.sound(piece, bounds)?;
            if grading.is_some() {
                require(is_inside(Bounds::at(seat.entry), 1), Misfit::Height)?;
                let graded = self.grade(piece, bounds, seat.entry)?;
                (ramp, floors) = (Some(graded), span(bounds.columns().map(|at| graded.at(at))));
            } else if piece.fit != Fit::Joint {
                require(highest - lowest <= piece.max_rise.into(), Misfit::Steep)?;
                floors = if piece.fit == Fit::Drape { grounds } else { floors };
            }
            let is_covered = |cover: u32| lowest - bounds.high[1] >= cover.into();
            require(settings.cover.is_none_or(is_covered), Misfit::Exposed)?;
        }
        (bounds.low[1], bounds.high[1]) = (floors[0] - floor, floors[1] - floor + size[1] - 1);
        require(is_inside(bounds, 1), Misfit::Height)?;
        Ok(PlacedPiece { piece: index, turn, bounds, ramp, link: None })
    }

    /// The lowest and the highest ground under a piece, if it is as dry as the piece needs.
    fn sound(&mut self, piece: &Piece, bounds: Bounds) -> Result<[i64; 2], Misfit> {
        let mut is_wet = false;
        let grounds = span(bounds.columns().map(|[x, z]| {
            let Sounding { ground, water } = self.tops.at(x, z);
            is_wet |= water > ground;
            ground
        }));
        if piece.fit != Fit::Joint {
            require(grounds[0] >= (*self.tops.terrain.heights().start()).into(), Misfit::Void)?;
            require(piece.wet || !is_wet, Misfit::Wet)?;
        }
        Ok(grounds)
    }

    /// A house is level, and a path takes the even slope that is nearest to the ground.
    fn grade(
        &mut self,
        piece: &Piece,
        bounds: Bounds,
        [x, y, z]: [i64; 3],
    ) -> Result<Ramp, Misfit> {
        let mut ramp = Ramp { from: [x, z], ..Ramp::level(y as i32) };
        if piece.fit == Fit::Drape {
            let (mut rises, mut runs) = (0.0, 0.0);
            for at @ [x, z] in bounds.columns() {
                rises += ramp.run(at) * f64::from(self.tops.at(x, z).ground - ramp.y);
                runs += ramp.run(at) * ramp.run(at);
            }
            ramp.rise = (rises / f64::max(runs, 1.0)).clamp(-STEEPEST, STEEPEST);
        }
        let base = &self.tops.terrain.plan.base;
        let mut is_off =
            |[x, z]: [i64; 2], y: i32| self.tops.at(x, z).ground.abs_diff(y) > piece.max_rise;
        for at in bounds.columns() {
            let floor = ramp.at(at);
            if is_off(at, floor) {
                let entry = bounds.nearest([x, z]);
                return Err(if is_off(entry, ramp.y) { Misfit::Afar } else { Misfit::Steep });
            }
            require(floor >= base.bottom && floor < base.view_height(), Misfit::Height)?;
            require(floor >= base.water_above(floor), Misfit::Wet)?;
        }
        for at @ [x, z] in bounds.widened(1).columns() {
            let Sounding { ground, water } = self.tops.at(x, z);
            require(water <= ground.max(ramp.at(bounds.nearest(at))), Misfit::Wet)?;
        }
        Ok(ramp)
    }

    /// Where a place of a piece lies in the world.
    pub fn locate(&mut self, placed: &PlacedPiece, at: [i32; 3]) -> [i64; 3] {
        let piece = &self.pieces[placed.piece];
        let turned = placed.turn.place(at, piece.size);
        let [x, y, z] = [0, 1, 2].map(|axis| placed.bounds.low[axis] + i64::from(turned[axis]));
        if piece.fit != Fit::Drape {
            return [x, y, z];
        }
        let floor = placed.ramp.map_or_else(|| self.tops.at(x, z).ground, |ramp| ramp.at([x, z]));
        [x, (floor + at[1] - piece.floor).into(), z]
    }
}

/// The least and the greatest of some heights.
fn span(heights: impl Iterator<Item = i32>) -> [i64; 2] {
    heights.map(i64::from).fold([i64::MAX, i64::MIN], |[low, high], y| [low.min(y), high.max(y)])
}
