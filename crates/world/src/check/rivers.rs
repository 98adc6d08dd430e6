//! The figures and promises of a map's rivers.

use std::collections::BTreeSet;

use mapwright_map::{Cell, Grid, Link, Map, MapError, Marker, Report};

/// A river that leaves a map is last seen at most this many blocks from its edge.
const LAST_SEEN: u32 = 192;

struct Waters<'a> {
    grid: &'a Grid,
    ground: &'a [i32],
    water: &'a [i32],
    /// Whether a cell is one column, so that the layers show the water at a link's ends.
    exact: bool,
}

pub(super) fn check(map: &Map, report: &mut Report) -> Result<(), MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let waters = Waters { grid, ground, water, exact: grid.scale.unwrap_or(1) == 1 };
    let (links, ends) = (map.links_of("river"), map.markers_of("river_end"));
    let flow_into = |what: &str| {
        let ends = ends.clone().filter(|end| end.text("into") == Some(what));
        ends.filter_map(|end| end.number("flow")).fold(0.0, |sum, flow| sum + flow)
    };
    let widths = links.clone().filter_map(|link| link.number("width"));
    report.metric(
        "river_length",
        links.clone().fold(0.0, |sum, link| sum + super::length(link, grid)).round(),
    );
    report.metric("widest_river", widths.fold(0.0, f64::max));
    report.metric("river_flow_to_sea", flow_into("sea"));
    report.metric("river_flow_to_lakes", flow_into("lake"));

    report.promise_unless("rivers_run_downhill", links.clone().find_map(|link| waters.rise(link)));
    let onward = links.clone().map(|link| link.from).chain(ends.clone().map(|end| end.cell));
    let onward = BTreeSet::from_iter(onward);
    let stop = links.clone().find(|link| !onward.contains(&link.to));
    let fault = stop.map(|link| format!("a river stops at {}", waters.place(link.to)));
    let fault = fault.or_else(|| links.clone().find_map(|link| waters.gap(link)));
    let fault = fault.or_else(|| ends.clone().find_map(|end| waters.false_end(end)));
    report.promise_unless("rivers_reach_water", fault);
    Ok(())
}

impl Waters<'_> {
    fn rise(&self, link: &Link) -> Option<String> {
        let stated = |end: usize| link.fields.get("levels")?.get(end)?.as_i64();
        let seen = self.exact && self.water[link.to.index()] > self.water[link.from.index()];
        (seen || stated(1) > stated(0)).then(|| format!("a river rises at {}", self.place(link.to)))
    }

    /// Looks for a wet way between the ends of a link, in the rectangle around them.
    fn gap(&self, link: &Link) -> Option<String> {
        let [from, to] = [link.from, link.to].map(|cell| self.position(cell));
        if !self.exact || self.edge_distance(link.from).min(self.edge_distance(link.to)) == 0 {
            return None;
        }
        let span = |axis: usize| from[axis].min(to[axis]) - 1..=from[axis].max(to[axis]) + 1;
        let open = |[x, z]: [u32; 2]| {
            span(0).contains(&x)
                && span(1).contains(&z)
                && self.is_wet(Cell(z * self.grid.width + x))
        };
        let (mut seen, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(at @ [x, z]) = pending.pop() {
            if open(at) && seen.insert(at) {
                if at == to {
                    return None;
                }
                pending.extend([
                    [x.wrapping_sub(1), z],
                    [x + 1, z],
                    [x, z.wrapping_sub(1)],
                    [x, z + 1],
                ]);
            }
        }
        Some(format!("a river runs dry after {}", self.place(link.from)))
    }

    fn false_end(&self, end: &Marker) -> Option<String> {
        let is_true = match end.text("into") {
            Some("beyond") => self.edge_distance(end.cell) <= LAST_SEEN / self.scale(),
            Some("sea" | "lake" | "older_land") => !self.exact || self.is_wet(end.cell),
            _ => false,
        };
        (!is_true).then(|| format!("a river ends on dry land at {}", self.place(end.cell)))
    }

    fn is_wet(&self, cell: Cell) -> bool {
        self.water[cell.index()] > self.ground[cell.index()]
    }

    fn edge_distance(&self, cell: Cell) -> u32 {
        let [x, z] = self.position(cell);
        x.min(z).min(self.grid.width - 1 - x).min(self.grid.height - 1 - z)
    }

    fn position(&self, cell: Cell) -> [u32; 2] {
        [cell.0 % self.grid.width, cell.0 / self.grid.width]
    }

    fn scale(&self) -> u32 {
        self.grid.scale.unwrap_or(1).max(1)
    }

    fn place(&self, cell: Cell) -> String {
        let (origin, position) = (self.grid.origin.unwrap_or_default(), self.position(cell));
        let along = |axis: usize| i128::from(position[axis]) * i128::from(self.scale());
        let [x, z] = [0, 1].map(|axis| i128::from(origin[axis]) + along(axis));
        format!("x {x}, z {z}")
    }
}
