//! The rivers of an area, as a map's links and markers.

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::{Link, Map, Marker};

use super::Network;
use super::courses::Onward;
use super::district::{RiverStep, district_at};
use crate::model::Area;

impl Network {
    /// Adds a `river` link for each step between two cells, and a `river_end` marker wherever a
    /// river ends or leaves the area.
    pub(super) fn show(
        &self,
        area: &Area,
        map: &mut Map,
        cancel: &CancelToken,
    ) -> Result<(), Canceled> {
        let corner = |cells: [u32; 2], by: i64| {
            let along = |axis: usize| i64::from(cells[axis]) * i64::from(area.scale) + by;
            district_at([0, 1].map(|axis| (area.origin[axis] + along(axis)) as f64))
        };
        let (first, last) = (corner([0; 2], -1), corner(area.cells, 0));
        for district in (first[1]..=last[1]).flat_map(|z| (first[0]..=last[0]).map(move |x| [x, z]))
        {
            cancel.check()?;
            self.visit(district, |waters| {
                waters.steps.iter().for_each(|step| show(step, area, map))
            });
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
