//! Doors, stairs, keys and the other markers. Each sign is drawn in a cell from -1/2 to 1/2.

use mapwright_map::{Cell, Color, Entry, MapError, Marker};

use super::{FLOOR, INK, Page};
use crate::dungeon::{key_color, leads_east, stated_color};
use crate::{Anchor, Label, Path, Style};

const START: Color = Color::hex(0x2e9e57);
const EXIT: Color = Color::hex(0xb83a8e);
const WOOD: Color = Color::hex(0xc9a36b);

impl Page<'_> {
    pub(super) fn things(&mut self) -> Result<(), MapError> {
        let (map, floors) = (self.map, self.map.whole("floor")?);
        for link in map.links_of("passage") {
            let is_down = floors[link.to.index()] > floors[link.from.index()];
            self.passage([link.from, link.to], link.text("style").unwrap_or_default(), is_down);
        }
        for marker in &map.markers {
            self.marker(marker, leads_east(map, marker)?);
        }
        Ok(())
    }

    fn sign(&mut self, cell: Cell, path: &Path, style: Style) {
        self.drawing.shape(path.placed(self.middle(cell), self.unit), style);
    }

    fn filled(&self, color: Color) -> Style {
        Style::fill(color).outlined(INK, 0.07 * self.unit)
    }

    fn letter(&mut self, cell: Cell, text: &str, color: Color) {
        self.drawing.label(
            Label::new(text, self.middle(cell), 0.8 * self.unit, color).anchor(Anchor::Middle),
        );
    }

    fn passage(&mut self, [from, to]: [Cell; 2], style: &str, is_down: bool) {
        match style {
            "stairs" => {
                self.sign(from, &Path::rectangle([-0.7; 2], [1.4; 2]), self.filled(FLOOR));
                for step in 0..4u8 {
                    let y = -0.45 + 0.3 * f32::from(step);
                    let half = 0.35 + if is_down { -y } else { y } * 0.5;
                    self.sign(
                        from,
                        &Path::line([[-half, y], [half, y]]),
                        Style::stroke(INK, 0.11 * self.unit),
                    );
                }
            }
            "pit" => self.sign(from, &Path::circle([0.0; 2], 0.55), self.filled(INK)),
            _ => {
                let [a, b] = [from, to].map(|cell| self.grid.centre(cell).map(|it| it as f32));
                let [east, south] = [0, 1].map(|axis| (b[axis] - a[axis]) / 2.0);
                let corner = |[along, across]: [f32; 2]| {
                    [along * east - across * south, along * south + across * east]
                };
                self.sign(
                    from,
                    &Path::polygon([[0.6, -0.42], [1.5, 0.0], [0.6, 0.42]].map(corner)),
                    self.filled(INK),
                );
            }
        }
    }

    fn marker(&mut self, marker: &Marker, leads_east: bool) {
        let (cell, more) = (marker.cell, marker.cells(self.grid).count().max(1) as f32 - 1.0);
        let leaf = |thick: f32, wide: f32| {
            let size = if leads_east { [thick, wide + more] } else { [wide + more, thick] };
            Path::rectangle(
                if leads_east { [thick, wide] } else { [wide, thick] }.map(|it| -it / 2.0),
                size,
            )
        };
        match marker.kind.as_str() {
            "room" => {}
            "door" => self.sign(cell, &leaf(0.36, 0.92), self.filled(WOOD)),
            "secret_door" => {
                self.sign(cell, &leaf(1.0, 1.0), Style::fill(INK));
                self.letter(cell, "S", FLOOR);
            }
            "gate" => {
                self.sign(
                    cell,
                    &leaf(0.9, 1.3),
                    self.filled(key_color(self.map, marker.text("needs").unwrap_or_default())),
                );
                self.sign(cell, &Path::circle([0.0, -0.1], 0.15), Style::fill(INK));
                self.sign(
                    cell,
                    &Path::polygon([[0.0, -0.15], [0.13, 0.3], [-0.13, 0.3]]),
                    Style::fill(INK),
                );
            }
            "start" | "exit" => {
                let (color, tip) = if marker.kind == "start" { (START, -0.4) } else { (EXIT, 0.4) };
                self.sign(cell, &Path::circle([0.0; 2], 0.7), self.filled(color));
                self.sign(
                    cell,
                    &Path::polygon([[0.0, tip], [0.36, -tip * 0.6], [-0.36, -tip * 0.6]]),
                    Style::fill(FLOOR),
                );
            }
            "key" => self.key(marker),
            kind => self.furniture(cell, kind),
        }
    }

    fn key(&mut self, key: &Marker) {
        self.sign(
            key.cell,
            &Path::circle([0.0; 2], 0.68),
            self.filled(key_color(self.map, key.text("name").unwrap_or_default())),
        );
        let strokes = match key.text("style") {
            Some("switch") => vec![
                Path::line([[-0.3, 0.3], [0.3, 0.3]]),
                Path::line([[0.0, 0.3], [0.2, -0.2]]),
                Path::circle([0.23, -0.27], 0.08),
            ],
            Some("ability") => {
                vec![Path::line([[0.12, -0.4], [-0.18, 0.02], [0.18, -0.02], [-0.12, 0.4]])]
            }
            _ => vec![
                Path::circle([-0.24, 0.0], 0.16),
                Path::line([[-0.08, 0.0], [0.42, 0.0], [0.42, 0.2]]),
                Path::line([[0.2, 0.0], [0.2, 0.18]]),
            ],
        };
        for path in &strokes {
            self.sign(key.cell, path, Style::stroke(INK, 0.11 * self.unit));
        }
    }

    fn furniture(&mut self, cell: Cell, kind: &str) {
        let color = stated_color(self.map, "furniture", kind)
            .unwrap_or_else(|| Entry::new(kind).shown_color());
        let thin = Style::stroke(INK, 0.06 * self.unit);
        match self.map.recipe["furniture"][kind]["icon"].as_str() {
            Some("monster") => {
                let head = [
                    [-0.32, -0.42],
                    [-0.12, -0.2],
                    [0.12, -0.2],
                    [0.32, -0.42],
                    [0.34, 0.1],
                    [0.0, 0.38],
                    [-0.34, 0.1],
                ];
                self.sign(cell, &Path::polygon(head), self.filled(color));
                [-0.13, 0.13].into_iter().for_each(|x| {
                    self.sign(cell, &Path::circle([x, 0.0], 0.07), Style::fill(FLOOR))
                });
            }
            Some("chest") => {
                self.sign(cell, &Path::rectangle([-0.38, -0.28], [0.76, 0.56]), self.filled(color));
                self.sign(cell, &Path::line([[-0.38, -0.06], [0.38, -0.06]]), thin);
                self.sign(cell, &Path::circle([0.0, -0.02], 0.08), Style::fill(INK));
            }
            Some("trap") => {
                self.sign(
                    cell,
                    &Path::rectangle([-0.3; 2], [0.6; 2]),
                    Style::stroke(color, 0.08 * self.unit),
                );
                [-0.3, 0.3].into_iter().for_each(|y| {
                    self.sign(
                        cell,
                        &Path::line([[-0.3, y], [0.3, -y]]),
                        Style::stroke(color, 0.08 * self.unit),
                    )
                });
            }
            Some("light") => {
                self.sign(cell, &Path::circle([0.0; 2], 0.48), Style::fill(color).opacity(0.3));
                let flame = Path::new()
                    .move_to([0.0, -0.3])
                    .quad_to([0.34, 0.22], [0.0, 0.24])
                    .quad_to([-0.34, 0.22], [0.0, -0.3]);
                self.sign(cell, &flame, Style::fill(color).outlined(INK, 0.04 * self.unit));
            }
            _ => self.sign(cell, &Path::circle([0.0; 2], 0.25), self.filled(color)),
        }
    }
}
