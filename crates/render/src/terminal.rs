//! Pictures in a terminal: each character is two pixels, one above the other.

use std::fmt::Write;

use crate::Raster;

pub(crate) fn preview(small: &Raster) -> String {
    let mut text = String::new();
    for upper in (0..small.height()).step_by(2) {
        for x in 0..small.width() {
            for (layer, y) in [(38, upper), (48, (upper + 1).min(small.height() - 1))] {
                let [red, green, blue] = small.get(x, y).0;
                let _ = write!(text, "\x1b[{layer};2;{red};{green};{blue}m");
            }
            text.push('▀');
        }
        text.push_str("\x1b[0m\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use mapwright_map::Color;

    use super::*;

    #[test]
    fn a_preview_keeps_its_shape_inside_the_terminal() {
        let halves = |_, y| if y < 50 { Color::WHITE } else { Color::BLACK };
        let cancel = &Default::default();
        let picture =
            crate::Picture::Raster(Raster::of_cells([200, 100], 1, cancel, halves).unwrap());
        let text = picture.into_terminal(40, 24, cancel).unwrap();
        let lines: Vec<_> = text.lines().collect();
        assert_eq!((lines.len(), lines[0].matches('▀').count()), (10, 40));
        assert!(lines[0].contains("255;255;255") && !lines[9].contains("255"));
    }
}
