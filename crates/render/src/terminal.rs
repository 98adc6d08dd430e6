//! Pictures in a terminal: each character is two pixels, one above the other.

use std::fmt::Write;

use crate::Raster;

pub(crate) fn preview(raster: &Raster, columns: u32, rows: u32) -> String {
    let (width, height) = (f64::from(raster.width()), f64::from(raster.height()));
    let shrink =
        (width / f64::from(columns.max(1))).max(height / (2.0 * f64::from(rows.max(1)))).max(1.0);
    let (columns, rows) =
        ((width / shrink).max(1.0) as u32, (height / shrink / 2.0).max(1.0) as u32);
    let mut text = String::new();
    for row in 0..rows {
        for column in 0..columns {
            for (layer, y) in [(38, 2 * row), (48, 2 * row + 1)] {
                let [red, green, blue] = average(raster, [column, y], [columns, 2 * rows]);
                let _ = write!(text, "\x1b[{layer};2;{red};{green};{blue}m");
            }
            text.push('▀');
        }
        text.push_str("\x1b[0m\n");
    }
    text
}

/// The mean colour of one part of a picture that is cut into `parts` across and down.
fn average(raster: &Raster, part: [u32; 2], parts: [u32; 2]) -> [u64; 3] {
    let span = |axis: usize, length: u32| {
        let edge =
            |part: u32| (u64::from(part) * u64::from(length) / u64::from(parts[axis])) as u32;
        edge(part[axis])..edge(part[axis] + 1).max(edge(part[axis]) + 1)
    };
    let (across, down) = (span(0, raster.width()), span(1, raster.height()));
    let count = (across.len() * down.len()) as u64;
    let pixels = down.flat_map(|y| across.clone().map(move |x| raster.get(x, y).0));
    let sums = pixels.fold([0; 3], |sums, pixel| [0, 1, 2].map(|i| sums[i] + u64::from(pixel[i])));
    sums.map(|sum| sum / count)
}

#[cfg(test)]
mod tests {
    use mapwright_map::Color;

    use super::*;

    #[test]
    fn a_preview_keeps_its_shape_inside_the_terminal() {
        let halves = |_, y| if y < 50 { Color::WHITE } else { Color::BLACK };
        let text = preview(&Raster::of_cells([200, 100], 1, halves).unwrap(), 40, 24);
        let lines: Vec<_> = text.lines().collect();
        assert_eq!((lines.len(), lines[0].matches('▀').count()), (10, 40));
        assert!(lines[0].contains("255;255;255") && !lines[9].contains("255"));
    }
}
