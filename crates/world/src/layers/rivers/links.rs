//! The rivers of an area, as a map's links and markers.

use std::ops::Range;

use mapwright_core::{Canceled, Run};
use mapwright_map::{Link, Map, Marker};

use super::Network;
use super::courses::Onward;
use super::district::{RiverStep, district_at};
use crate::model::Area;

/// A map whose cells are more than this many nodes across shows only the large rivers: those that
/// drain this many of its cells.
const MOST_NODES_A_CELL: f64 = 2.0;
const LARGE: f64 = 64.0;

impl Network {
    /// Adds a `river` link for each step between two cells, and a `river_end` marker wherever a
    /// river ends or leaves the area. Calls for the rows in turn add each once.
    pub(super) fn show(
        &self,
        area: &Area,
        rows: Range<u32>,
        map: &mut Map,
        run: &Run,
    ) -> Result<(), Canceled> {
        let corner = |cells: [u32; 2], by: i64| {
            let along = |axis: usize| i64::from(cells[axis]) * i64::from(area.scale) + by;
            district_at([0, 1].map(|axis| (area.origin[axis] + along(axis)) as f64))
        };
        let (first, last) = (corner([0, rows.start], -1), corner(area.cells, 0));
        let end = if rows.end < area.cells[1] { corner([0, rows.end], -1)[1] } else { last[1] + 1 };
        let scale = f64::from(area.scale);
        let is_coarse = scale > MOST_NODES_A_CELL * self.land.spacing;
        let least_flow = if is_coarse { LARGE * scale * scale } else { 0.0 };
        for z in first[1]..end {
            let districts = run.workers().map((last[0] - first[0] + 1) as usize, |index| {
                run.cancel().check()?;
                let mut steps: Vec<RiverStep> = Vec::new();
                self.visit([first[0] + index as i64, z], |waters| {
                    steps.extend(waters.steps.iter().filter(|it| f64::from(it.flow) >= least_flow));
                });
                Ok(steps)
            });
            for steps in districts {
                steps?.iter().for_each(|step| show(step, area, map));
            }
        }
        Ok(())
    }
}

fn show(step: &RiverStep, area: &Area, map: &mut Map) {
    let [(Some(from), upper), (to, lower)] = step.ends.map(|(at, level)| (area.cell_of(at), level))
    else {
        return;
    };
    let flow = step.flow.round() as i64;
    let end =
        |cell, into: &str| Marker::new("river_end", cell).with("into", into).with("flow", flow);
    let Some(to) = to else { return map.markers.push(end(from, "beyond")) };
    if from != to {
        let link = Link::new("river", from, to).with("levels", vec![upper, lower]);
        map.links.push(link.with("flow", flow).with("width", step.width.round() as i64));
    }
    let into = |mouth| if mouth == Onward::Sea { "sea" } else { "lake" };
    map.markers.extend(step.mouth.map(|mouth| end(to, into(mouth))));
}
