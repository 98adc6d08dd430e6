//! What is drawn over a map: its solution, and its plan.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mapwright_core::CancelToken;
use mapwright_map::{Cell, Color, MapError};

use super::{FLOOR, INK, PAPER, Page};
use crate::dungeon::{key_color, stated_color};
use crate::{Anchor, Label, Path, Style};

/// A solution runs from the one color to the other.
const TRAIL: [Color; 2] = [Color::hex(0x1f8fd6), Color::hex(0xe0382c)];

impl Page<'_> {
    /// The report has the solution's stops. The walks between them pass no gate.
    pub(super) fn solution(&mut self, cancel: &CancelToken) -> Result<(), MapError> {
        let (map, walkable) = (self.map, self.map.whole("walkable")?);
        let Some(table) = map.report.tables.iter().find(|table| table.name == "solution") else {
            return Err(
                MapError::new("the map has no solution").help("`mapwright check` tells why")
            );
        };
        let stop = |row: &Vec<serde_json::Value>| {
            let [x, y] = [2, 3].map(|column| i32::try_from(row.get(column)?.as_i64()?).ok());
            Some((self.grid.cell(x?, y?)?, row[0] == "pass"))
        };
        let wide = map.recipe["walker_width"].as_i64().unwrap_or(1).clamp(1, 4) as i32;
        let stops = Vec::from_iter(table.rows.iter().filter_map(stop));
        let shut = BTreeSet::from_iter(
            map.markers_of("gate")
                .chain(map.markers_of("secret_door"))
                .flat_map(|it| it.cells(self.grid)),
        );
        for (index, leg) in stops.windows(2).enumerate().filter(|(_, leg)| !leg[1].1) {
            cancel.check()?;
            let (from, to) = (leg[0].0, leg[1].0);
            // A wide walker stands at a gate with its top left cell before it.
            let is_at_an_end = |cell: Cell| {
                [from, to].iter().any(|&end| {
                    let ((x, y), (u, v)) = (self.grid.position(cell), self.grid.position(end));
                    (0..wide).contains(&(x - u)) && (0..wide).contains(&(y - v))
                })
            };
            let (mut came, mut pending) = (BTreeMap::from([(to, to)]), VecDeque::from([to]));
            while let Some(cell) = pending.pop_front().filter(|&cell| cell != from) {
                for next in map.space.neighbours(cell).filter(|it| {
                    *it == from
                        || walkable[it.index()] != 0 && (!shut.contains(it) || is_at_an_end(*it))
                }) {
                    came.entry(next).or_insert_with(|| {
                        pending.push_back(next);
                        cell
                    });
                }
            }
            let cells = std::iter::successors(Some(from), |cell: &Cell| {
                came.get(cell).copied().filter(|_| *cell != to)
            });
            // Each leg lies a little aside, so that a way there and back shows twice.
            let aside = (index % 3) as f32 * 0.2 * self.unit - 0.2 * self.unit;
            let line = Path::line(cells.map(|cell| self.middle(cell).map(|it| it + aside)));
            self.drawing.shape(
                line,
                Style::stroke(
                    TRAIL[0].mix(TRAIL[1], index as f32 / stops.len() as f32),
                    0.2 * self.unit,
                ),
            );
        }
        Ok(())
    }

    pub(super) fn plan(&mut self) {
        let (map, unit) = (self.map, self.unit);
        let size = self.point(self.shown[1].map(|it| it as f32));
        self.drawing.shape(Path::rectangle([0.0; 2], size), Style::fill(PAPER).opacity(0.7));
        for way in map.links_of("way") {
            let [from, to] = [way.from, way.to].map(|cell| self.middle(cell));
            let style = way.text("needs").map_or(Style::stroke(INK, 0.2 * unit), |key| {
                Style::stroke(key_color(self.map, key), 0.5 * unit)
            });
            self.drawing.shape(
                Path::line([from, to]),
                if way.flag("secret") { style.dashed(0.3 * unit, 0.5 * unit) } else { style },
            );
            if way.flag("one_way") {
                let [east, south] = [0, 1].map(|axis| to[axis] - from[axis]);
                let scale = unit / (east * east + south * south).sqrt().max(1.0);
                let corner = |[along, across]: [f32; 2]| {
                    let [along, across] = [0.5 + along * scale, across * scale];
                    [
                        from[0] + along * east - across * south,
                        from[1] + along * south + across * east,
                    ]
                };
                self.drawing.shape(
                    Path::polygon([[-0.5, -0.6], [0.7, 0.0], [-0.5, 0.6]].map(corner)),
                    Style::fill(INK),
                );
            }
        }
        for room in map.markers_of("room") {
            let (at @ [x, y], role) =
                (self.middle(room.cell), room.text("role").unwrap_or_default());
            let label = Label::new(room.text("name").unwrap_or(role), at, 0.9 * unit, INK)
                .anchor(Anchor::Middle);
            let (half, tint) = (
                label.width() / 2.0 + 0.4 * unit,
                stated_color(self.map, "roles", role).map_or(FLOOR, |it| FLOOR.mix(it, 0.4)),
            );
            self.drawing.shape(
                Path::rectangle([x - half, y - 0.8 * unit], [2.0 * half, 1.6 * unit]),
                Style::fill(tint).outlined(INK, 0.1 * unit),
            );
            self.drawing.label(label);
            for (rank, key) in map
                .markers_of("key")
                .filter(|key| key.number("room") == room.number("room"))
                .enumerate()
            {
                let style = Style::fill(key_color(self.map, key.text("name").unwrap_or_default()))
                    .outlined(INK, 0.1 * unit);
                self.drawing.shape(
                    Path::circle([x + half - rank as f32 * unit, y - unit], 0.5 * unit),
                    style,
                );
            }
        }
    }
}
