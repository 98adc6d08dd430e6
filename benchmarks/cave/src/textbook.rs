//! Diffusion-limited aggregation as it is usually taught: one step at a time.

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

/// Walkers set out from random cells. Where one steps onto floor, it opens the cell that it came
/// from and those within `brush` of it.
pub fn carve(side: usize, open_share: f64, brush: usize) -> Vec<bool> {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut open = vec![false; side * side];
    open[side / 2 * side + side / 2] = true;
    let (mut opened, first, last) = (1, 1 + brush, side - 2 - brush);
    while (opened as f64) < open_share * (side * side) as f64 {
        let (mut x, mut y) = (rng.gen_range(first..=last), rng.gen_range(first..=last));
        let mut before = None;
        while !open[y * side + x] {
            before = Some((x, y));
            let (east, south) = [(1, 0), (0, 1), (-1, 0), (0, -1)][rng.r#gen::<usize>() % 4];
            x = x.wrapping_add_signed(east).clamp(first, last);
            y = y.wrapping_add_signed(south).clamp(first, last);
        }
        let Some((x, y)) = before else { continue };
        for row in y - brush..=y + brush {
            for cell in &mut open[row * side..][x - brush..=x + brush] {
                opened += usize::from(!std::mem::replace(cell, true));
            }
        }
    }
    open
}
