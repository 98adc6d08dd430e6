//! Rock, floors, walls, and the tiles of furniture.

use std::collections::BTreeMap;

use mapwright_core::math::{cos, sin};
use mapwright_core::{CancelToken, Stream};
use mapwright_map::{Color, MapError};

use super::{FLOOR, INK, PAPER, Page};
use crate::dungeon::stated_color;
use crate::{Path, Style};

/// Under so many pixels a cell, hatching would be a blur.
const LEAST_HATCHED: f32 = 6.0;
/// Each side of a cell: the step across it, and its two ends.
const SIDES: [([i32; 2], [[f32; 2]; 2]); 4] = [
    ([0, -1], [[0.0, 0.0], [1.0, 0.0]]),
    ([1, 0], [[1.0, 0.0], [1.0, 1.0]]),
    ([0, 1], [[0.0, 1.0], [1.0, 1.0]]),
    ([-1, 0], [[0.0, 0.0], [0.0, 1.0]]),
];

#[derive(Default)]
struct Paths {
    rock: Path,
    hatching: Path,
    fills: BTreeMap<[u8; 3], Path>,
    joints: Path,
    shadows: Path,
    shores: Path,
    pillars: BTreeMap<[u8; 3], Path>,
    walls: Path,
}

impl Page<'_> {
    pub(super) fn ground(&mut self, cancel: &CancelToken) -> Result<(), MapError> {
        let ((legend, tiles), rooms) = (self.map.named("tile")?, self.map.whole("room")?);
        let entry = |x, y| self.grid.cell(x, y).map(|cell| &legend[tiles[cell.index()] as usize]);
        let is_open = |x, y| entry(x, y).is_some_and(|it| it.name != "rock" && it.name != "wall");
        let tints = BTreeMap::from_iter(self.map.markers_of("room").filter_map(|room| {
            Some((
                rooms[room.cell.index()],
                FLOOR.mix(stated_color(self.map, "roles", room.text("role")?)?, 0.22),
            ))
        }));
        let (mut paths, [first, last]) = (Paths::default(), self.shown);
        for (x, y) in (first[1]..last[1]).flat_map(|y| (first[0]..last[0]).map(move |x| (x, y))) {
            cancel.check()?;
            let at = |[east, south]: [f32; 2]| self.point([x as f32 + east, y as f32 + south]);
            let square = || Path::rectangle(at([0.0; 2]), [self.unit; 2]);
            let Some((tile, cell)) =
                entry(x, y).zip(self.grid.cell(x, y)).filter(|_| is_open(x, y))
            else {
                self.hatch([x, y], &is_open, &mut paths);
                continue;
            };
            let sunk = matches!(tile.text("pattern"), Some("pool" | "chasm"));
            let plain = tints.get(&rooms[cell.index()]).copied().unwrap_or(FLOOR);
            let fill = if sunk || tile.name == "bridge" { tile.shown_color() } else { plain };
            paths.fills.entry(fill.0).or_default().add(square());
            if tile.text("pattern") == Some("pillars") || tile.name == "obstacle" {
                paths
                    .pillars
                    .entry(tile.shown_color().0)
                    .or_default()
                    .add(Path::circle(at([0.5; 2]), 0.33 * self.unit));
            }
            for (side, ([east, south], ends)) in SIDES.into_iter().enumerate() {
                let (line, other) = (Path::line(ends.map(at)), entry(x + east, y + south));
                if !is_open(x + east, y + south) {
                    paths.walls.add(line);
                    let size = [[1.0, 0.25], [0.0; 2], [0.0; 2], [0.25, 1.0]][side]
                        .map(|it| it * self.unit);
                    paths.shadows.add(if size[0] > 0.0 {
                        Path::rectangle(at([0.0; 2]), size)
                    } else {
                        Path::new()
                    });
                } else if sunk && other.is_some_and(|it| it.name != tile.name) {
                    paths.shores.add(line);
                } else if !sunk && (side == 0 || side == 3) {
                    paths.joints.add(line);
                }
            }
        }
        self.paint(paths);
        Ok(())
    }

    /// Three strokes at a slant, in rock that lies at a wall and in some that lies behind that.
    fn hatch(&self, [x, y]: [i32; 2], is_open: &impl Fn(i32, i32) -> bool, paths: &mut Paths) {
        let is_near = |reach: i32| {
            (-reach..=reach).any(|south| (-reach..=reach).any(|east| is_open(x + east, y + south)))
        };
        if !is_near(1) {
            return;
        }
        let mut rng = Stream::new(0).at(x).at(y).rng();
        paths.rock.add(Path::circle(
            self.point([x as f32 + 0.5, y as f32 + 0.5]),
            rng.between(0.65, 0.85) as f32 * self.unit,
        ));
        let angle = rng.between(0.0, std::f64::consts::PI);
        let (east, south) = (cos(angle) as f32, sin(angle) as f32);
        for across in [-0.36, -0.12, 0.12, 0.36].into_iter().filter(|_| self.unit >= LEAST_HATCHED)
        {
            let ends = [-1.0, 1.0].map(|end| end * rng.between(0.34, 0.52) as f32);
            paths.hatching.add(Path::line(ends.map(|along| {
                self.point([
                    x as f32 + 0.5 + along * east - across * south,
                    y as f32 + 0.5 + along * south + across * east,
                ])
            })));
        }
    }

    fn paint(&mut self, paths: Paths) {
        let (drawing, unit) = (&mut self.drawing, self.unit);
        drawing.shape(paths.rock, Style::fill(PAPER.shade(0.88)));
        drawing.shape(paths.hatching, Style::stroke(INK, 0.05 * unit).opacity(0.7));
        paths
            .fills
            .into_iter()
            .for_each(|(color, path)| drawing.shape(path, Style::fill(Color(color))));
        drawing.shape(paths.joints, Style::stroke(INK, 0.04 * unit).opacity(0.16));
        drawing.shape(paths.shadows, Style::fill(INK).opacity(0.13));
        drawing.shape(paths.shores, Style::stroke(INK, 0.07 * unit).opacity(0.7));
        for (color, path) in paths.pillars {
            drawing.shape(path, Style::fill(Color(color)).outlined(INK, 0.1 * unit));
        }
        drawing.shape(paths.walls, Style::stroke(INK, 0.17 * unit));
    }
}
