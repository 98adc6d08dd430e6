//! The rock as the walkers find it.

use crate::brush::Disc;
use crate::{Point, Size, patches};
use mapwright_core::{CancelToken, Cancelable, Canceled, Rng};

use super::Quarry;
use super::clearance::Clearance;

/// The breadth, in cells, of the places that share a brush size or a depth of rim.
const VARIETY: f64 = 70.0;

/// In `Rock::brush_at`, a cell where no walker digs.
pub(super) const RIM: u8 = u8::MAX;

struct Brush {
    /// The cells that it opens.
    opens: Disc,
    /// The cells around it at which later walkers stop.
    stops: Disc,
}

pub(super) struct Rock {
    pub size: Size,
    border: i32,
    pub open: Vec<bool>,
    pub opened: usize,
    /// For each cell at which walkers stop, the middle of the brush that it lies beside. Else 0.
    anchors: Vec<u32>,
    pub clearance: Clearance,
    brushes: Vec<Brush>,
    /// For each cell, an index into `brushes`, or [`RIM`].
    pub brush_at: Vec<u8>,
}

impl Rock {
    pub fn new(quarry: Quarry, rng: &Rng, cancel: &CancelToken) -> Result<Self, Canceled> {
        let Quarry { size, border, walker, carving } = quarry;
        // A round brush needs some room to spare before a square walker fits in its stroke.
        let narrowest = walker * 3 / 2;
        let [least, most] = carving.brush().map(|diameter| diameter.max(narrowest));
        let brush = |diameter| Brush {
            opens: Disc::new(diameter),
            stops: Disc::new(diameter + 2 + 2 * carving.reach()),
        };
        let brushes: Vec<_> = (least..=most).map(brush).collect();
        let rim = (carving.rim() as i32).min(size.width.min(size.height) as i32 / 8);
        let mut brush_at = patches::ranks(size, rng.stream().named("variety"), VARIETY, 2, cancel)?;
        for (y, row) in brush_at.chunks_mut(size.width).enumerate() {
            cancel.check()?;
            for (x, rank) in row.iter_mut().enumerate() {
                let depth = border + least as i32 / 2 + rim * i32::from(*rank) / 255;
                let brush = (usize::from(*rank) * brushes.len() / 256) as u8;
                *rank = if size.inset((x as i32, y as i32)) < depth { RIM } else { brush };
            }
        }
        let (open, anchors) = (vec![false; size.count()], vec![0; size.count()]);
        let clearance = Clearance::new(size);
        Ok(Self { size, border, open, opened: 0, anchors, clearance, brushes, brush_at })
    }

    /// One root in each square of a lattice, near its middle.
    pub fn plant_roots(&mut self, spacing: u32, rng: &mut Rng, cancel: &CancelToken) {
        let Size { width, height } = self.size;
        let along = |side: usize| ((side + spacing as usize / 2) / spacing as usize).max(1);
        let lattice = Size { width: along(width), height: along(height) };
        for (column, row) in lattice.points().until_canceled(cancel) {
            let mut place = |index: i32, count: usize, side: usize| {
                let stray = if count == 1 { 0.0 } else { rng.between(-0.4, 0.4) };
                ((f64::from(index) + 0.5 + stray) * side as f64 / count as f64) as i32
            };
            let root = (place(column, lattice.width, width), place(row, lattice.height, height));
            if self.brush_at[self.size.index(root)] != RIM {
                self.dig(root);
            }
        }
        if self.opened == 0 {
            let first = self.brush_at.iter().position(|&brush| brush != RIM);
            first.into_iter().for_each(|index| self.dig(self.size.point(index)));
        }
    }

    pub fn random_point(&self, rng: &mut Rng) -> Point {
        (rng.below(self.size.width as u32) as i32, rng.below(self.size.height as u32) as i32)
    }

    pub fn can_launch(&self, point: Point) -> bool {
        let index = self.size.index(point);
        !self.open[index] && self.brush_at[index] != RIM
    }

    #[inline]
    pub fn stops_at(&self, index: usize) -> bool {
        self.anchors[index] != 0
    }

    /// Digs at a cell where a walker stopped, and all the way from the floor that stopped it.
    pub fn dig_from_anchor(&mut self, to: Point) {
        let from = self.size.point(self.anchors[self.size.index(to)] as usize);
        let (brush, (east, south)) =
            (self.brush_at[self.size.index(to)], (to.0 - from.0, to.1 - from.1));
        let mut at = from;
        while at != to {
            let (gone_east, gone_south) = ((at.0 - from.0).abs(), (at.1 - from.1).abs());
            if (2 * gone_east + 1) * south.abs() < (2 * gone_south + 1) * east.abs() {
                at.0 += east.signum();
            } else {
                at.1 += south.signum();
            }
            self.open_under(brush, at);
        }
        self.dig(to);
    }

    /// Digs at a point that is not in the rim. Later walkers stop around it.
    pub fn dig(&mut self, at: Point) {
        let middle = self.size.index(at);
        self.open_under(self.brush_at[middle], at);
        let stops = &self.brushes[usize::from(self.brush_at[middle])].stops;
        for span in stops.spans(at, self.size, 0) {
            for anchor in &mut self.anchors[span] {
                *anchor = if *anchor == 0 { middle as u32 } else { *anchor };
            }
        }
        self.clearance.occupy(at, stops.radius());
    }

    fn open_under(&mut self, brush: u8, at: Point) {
        for span in self.brushes[usize::from(brush)].opens.spans(at, self.size, self.border) {
            let cells = self.open[span].iter_mut();
            self.opened +=
                cells.map(|open| usize::from(!std::mem::replace(open, true))).sum::<usize>();
        }
    }
}
