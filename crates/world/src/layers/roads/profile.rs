//! The height of each column of a road, and which of them are a bridge.

use super::Network;
use crate::layers::terrain::TopReader;
use crate::model::{Bounds, Sounding};

/// The most that a road rises from one column to the next, before its heights are rounded.
const RISE: f64 = 0.5;
/// Its heights are those of the land, averaged twice over this many columns to each side.
const SMOOTHING: usize = 4;
/// A bridge would like to stand this high over its water.
const ARCH: i32 = 3;
/// A deck reaches down to the lowest of this many columns to each side, so that its steps hold together.
const STEP_LAP: usize = 3;
/// About this many columns lie between two piers.
const SPAN: usize = 9;

/// One column in the middle of a road.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Middle {
    pub at: [i64; 2],
    /// The y of the block that one walks on, and of the land's own ground.
    pub y: i32,
    pub ground: i32,
    pub is_bridge: bool,
    /// The y of the lowest block of a deck here.
    pub(super) underside: i32,
    pub(super) has_pier: bool,
}

impl Network {
    /// A road along some columns, with these heights at its ends, or else a column that it cannot pass.
    pub(super) fn profile(
        &self,
        columns: &[[i64; 2]],
        ends: [i32; 2],
    ) -> Result<Vec<Middle>, [i64; 2]> {
        let (terrain, deepest) = (&self.layouts.terrain, self.plan.settings.deepest_cut as i32);
        let (base, mut reader, last) =
            (&terrain.plan.base, TopReader::new(terrain), columns.len() - 1);
        let tops = Vec::from_iter(columns.iter().map(|&[x, z]| reader.at(x, z)));
        let is_wet = |top: &Sounding| top.water > top.ground;
        let lowest = |(&at, top): (&[i64; 2], &Sounding)| {
            let around = Bounds::of_column(at).widened(1).columns().map(|[x, z]| reader.at(x, z));
            let water = around
                .filter(is_wet)
                .map(|top| top.water)
                .fold(base.water_above(base.bottom), i32::max);
            f64::from(water + i32::from(is_wet(top)))
        };
        let mut lows = Vec::from_iter(columns.iter().zip(&tops).map(lowest));
        let from_ends = |index: usize, sign: f64| {
            [(ends[0], index), (ends[1], last - index)]
                .map(|(y, run)| f64::from(y) + sign * RISE * run as f64)
        };
        let highest = |index| from_ends(index, 1.0).into_iter().fold(f64::INFINITY, f64::min);
        (0..=last).for_each(|index| {
            lows[index] = from_ends(index, -1.0).into_iter().fold(lows[index], f64::max)
        });
        if let Some(index) = (0..=last).find(|&index| lows[index] > highest(index)) {
            return Err(columns[index]);
        }
        let wanted = Vec::from_iter(
            tops.iter().map(|top| f64::from(top.water + ARCH * i32::from(is_wet(top)))),
        );
        let wanted = smoothed(&smoothed(&wanted));
        let (over, under, lows) =
            (envelope(&wanted, 1.0), envelope(&wanted, -1.0), envelope(&lows, 1.0));
        let height = |index: usize| {
            (over[index].midpoint(under[index]).max(lows[index]).min(highest(index)) + 0.5).floor()
                as i32
        };
        let ys = Vec::from_iter((0..=last).map(height));
        let mut road = Vec::with_capacity(columns.len());
        for (index, (&at, top)) in columns.iter().zip(&tops).enumerate() {
            let (y, ground) = (ys[index], top.ground);
            let is_open =
                terrain.admits(Bounds::of_column(at).widened(2)) && y + 3 < base.view_height();
            if !is_open || ground < base.bottom || ground - y > deepest {
                return Err(at);
            }
            let underside = around(&ys, index, STEP_LAP).iter().copied().fold(y, i32::min);
            road.push(Middle {
                at,
                y,
                ground,
                is_bridge: is_wet(top) || y - ground > deepest,
                underside,
                has_pier: false,
            });
        }
        self.span(&mut road).map(|()| road)
    }

    /// Gives each bridge its piers, unless one is too long.
    fn span(&self, road: &mut [Middle]) -> Result<(), [i64; 2]> {
        for bridge in
            road.chunk_by_mut(|a, b| a.is_bridge == b.is_bridge).filter(|it| it[0].is_bridge)
        {
            // Every second column, since the steps of a slanting line go around its corners.
            let legs = bridge
                .windows(3)
                .step_by(2)
                .map(|leg| (Bounds::of_column(leg[0].at).away(leg[2].at) as f64).sqrt());
            let (length, count) = (legs.sum::<f64>(), bridge.len());
            if self.plan.bridge.as_ref().is_none_or(|it| length > it.longest.into()) {
                return Err(bridge[count / 2].at);
            }
            let spans = (count + SPAN / 2) / SPAN;
            (1..spans).for_each(|pier| bridge[pier * count / spans].has_pier = true);
        }
        Ok(())
    }
}

fn around<T>(values: &[T], index: usize, reach: usize) -> &[T] {
    &values[index.saturating_sub(reach)..values.len().min(index + reach + 1)]
}

fn smoothed(heights: &[f64]) -> Vec<f64> {
    let mean = |near: &[f64]| near.iter().sum::<f64>() / near.len() as f64;
    (0..heights.len()).map(|index| mean(around(heights, index, SMOOTHING))).collect()
}

/// The nearest heights that a road could have over these, or with a `sign` of -1 under them.
fn envelope(heights: &[f64], sign: f64) -> Vec<f64> {
    let (mut limits, count) = (Vec::from_iter(heights.iter().map(|y| sign * y)), heights.len());
    for (from, to) in
        (1..count).map(|to| (to - 1, to)).chain((1..count).rev().map(|from| (from, from - 1)))
    {
        limits[to] = limits[to].max(limits[from] - RISE);
    }
    limits.into_iter().map(|y| sign * y).collect()
}
