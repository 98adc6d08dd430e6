//! Icons, each within the square from -1 to 1 with y pointing down.

use mapwright_map::Color;

use crate::{Drawing, Path, Style};

#[derive(Default)]
pub struct Icon {
    /// Filled with ink.
    body: Path,
    /// Drawn with a pen.
    lines: Path,
    /// Filled with the color behind, on top of the rest.
    holes: Path,
}

impl Icon {
    pub fn draw(&self, drawing: &mut Drawing, at: [f32; 2], size: f32, ink: Color, behind: Color) {
        drawing.shape(self.body.placed(at, size), Style::fill(ink));
        drawing.shape(self.lines.placed(at, size), Style::stroke(ink, 0.26 * size));
        drawing.shape(self.holes.placed(at, size), Style::fill(behind));
    }

    fn solid(body: Path) -> Self {
        Self { body, ..Self::default() }
    }

    fn with_holes(self, holes: impl IntoIterator<Item = Path>) -> Self {
        Self { holes: joined(holes), ..self }
    }

    fn with_lines(self, lines: impl IntoIterator<Item = Path>) -> Self {
        Self { lines: joined(lines), ..self }
    }
}

pub fn named(name: &str) -> Option<Icon> {
    Some(match name {
        "chest" => chest(),
        "crown" => crown(),
        "flag" => flag(),
        "flame" => flame(),
        "gem" => gem(),
        "heart" => heart(),
        "purse" => purse(),
        "question" => question(),
        "shield" => shield(),
        "skull" => skull(),
        "star" => star(),
        "swords" => swords(),
        _ => return None,
    })
}

fn joined(parts: impl IntoIterator<Item = Path>) -> Path {
    let mut whole = Path::new();
    parts.into_iter().for_each(|part| whole.add(part));
    whole
}

fn from(point: [f32; 2]) -> Path {
    Path::new().move_to(point)
}

fn chest() -> Icon {
    let lid = from([-0.95, -0.2]).cubic_to([-0.95, -0.95], [0.95, -0.95], [0.95, -0.2]);
    Icon::solid(lid.line_to([0.95, 0.75]).line_to([-0.95, 0.75]).close()).with_holes([
        Path::rectangle([-1.0, -0.17], [2.0, 0.17]),
        Path::rectangle([-0.17, -0.3], [0.34, 0.62]),
    ])
}

fn crown() -> Icon {
    let points = [
        [-0.8, 0.7],
        [-1.0, -0.6],
        [-0.45, -0.05],
        [0.0, -0.9],
        [0.45, -0.05],
        [1.0, -0.6],
        [0.8, 0.7],
    ];
    Icon::solid(Path::polygon(points)).with_holes([Path::rectangle([-0.9, 0.32], [1.8, 0.11])])
}

fn flag() -> Icon {
    Icon::solid(Path::polygon([[-0.5, -0.9], [0.95, -0.38], [-0.5, 0.15]]))
        .with_lines([Path::line([[-0.5, -0.85], [-0.5, 0.9]])])
}

fn flame() -> Icon {
    let fire = from([0.05, -1.1])
        .cubic_to([0.2, -0.5], [0.75, -0.3], [0.7, 0.3])
        .cubic_to([0.6, 1.1], [-0.65, 1.1], [-0.7, 0.3])
        .quad_to([-0.72, -0.1], [-0.45, -0.45])
        .line_to([-0.3, -0.15])
        .quad_to([-0.3, -0.7], [0.05, -1.1]);
    let core = from([0.0, 0.0]).cubic_to([0.65, 0.85], [-0.65, 0.85], [0.0, 0.0]);
    Icon::solid(fire.close()).with_holes([core.close()])
}

fn gem() -> Icon {
    Icon::solid(Path::polygon([
        [-0.55, -0.7],
        [0.55, -0.7],
        [1.0, -0.15],
        [0.0, 0.95],
        [-1.0, -0.15],
    ]))
    .with_holes([Path::rectangle([-1.0, -0.22], [2.0, 0.12])])
}

fn heart() -> Icon {
    let left = from([0.0, 0.95]).cubic_to([-1.7, -0.2], [-0.6, -1.3], [0.0, -0.4]);
    Icon::solid(left.cubic_to([0.6, -1.3], [1.7, -0.2], [0.0, 0.95]).close())
}

fn purse() -> Icon {
    let bag = from([0.25, -0.42]).cubic_to([1.05, 0.1], [1.1, 0.9], [0.0, 0.9]).cubic_to(
        [-1.1, 0.9],
        [-1.05, 0.1],
        [-0.25, -0.42],
    );
    let neck = Path::polygon([[-0.45, -0.98], [0.45, -0.98], [0.22, -0.55], [-0.22, -0.55]]);
    Icon::solid(joined([bag.close(), neck])).with_holes([Path::circle([0.0, 0.32], 0.27)])
}

fn question() -> Icon {
    let hook = from([-0.47, -0.42]).cubic_to([-0.47, -1.05], [0.5, -1.05], [0.5, -0.42]).cubic_to(
        [0.5, -0.05],
        [0.0, -0.1],
        [0.0, 0.3],
    );
    Icon::solid(Path::circle([0.0, 0.8], 0.18)).with_lines([hook])
}

fn shield() -> Icon {
    let top = from([-0.8, -0.65]).line_to([0.0, -0.95]).line_to([0.8, -0.65]);
    Icon::solid(top.quad_to([0.85, 0.6], [0.0, 1.0]).quad_to([-0.85, 0.6], [-0.8, -0.65]).close())
}

fn skull() -> Icon {
    let eye = |x| Path::circle([x, -0.08], 0.24);
    let gap = |x| Path::rectangle([x, 0.6], [0.1, 0.36]);
    let nose = Path::polygon([[0.0, 0.18], [0.12, 0.42], [-0.12, 0.42]]);
    Icon::solid(joined([
        Path::circle([0.0, -0.15], 0.82),
        Path::rectangle([-0.48, 0.3], [0.96, 0.62]),
    ]))
    .with_holes([eye(-0.35), eye(0.35), nose, gap(-0.22), gap(0.12)])
}

fn star() -> Icon {
    let right = [[0.26, -0.32], [1.0, -0.28], [0.42, 0.18], [0.62, 0.9]];
    let left = right.into_iter().rev().map(|[x, y]: [f32; 2]| [-x, y]);
    Icon::solid(Path::polygon(
        [[0.0, -1.0]].into_iter().chain(right).chain([[0.0, 0.48]]).chain(left),
    ))
}

fn swords() -> Icon {
    let sides = [1.0, -1.0];
    let blade = |side: f32| {
        let outline = [[0.92, -0.92], [0.84, -0.58], [-0.3, 0.56], [-0.56, 0.3], [0.58, -0.84]];
        let mut outline = outline.map(|[x, y]: [f32; 2]| [side * x, y]);
        // Outlines that turn opposite ways would cancel where they overlap.
        if side < 0.0 {
            outline.reverse();
        }
        Path::polygon(outline)
    };
    let hilt = |side: f32| {
        [
            Path::line([[-0.72 * side, 0.2], [-0.2 * side, 0.72]]),
            Path::line([[-0.46 * side, 0.46], [-0.78 * side, 0.78]]),
        ]
    };
    Icon::solid(joined(sides.map(blade))).with_lines(sides.into_iter().flat_map(hilt))
}
