//! Where a world repeats, its ground goes on as it does anywhere else.

use mapwright_map::{Grid, Map, Report};

/// A shorter stretch of a seam may be one natural cliff.
const SHORTEST: usize = 64;
/// The lines on each side of a seam that it is compared with.
const COMPARED: usize = 16;

pub(super) fn check(map: &Map, grid: &Grid, ground: &[i32], report: &mut Report) {
    let periods = map.fields.get("dimension").map(|it| &it["wrap"]);
    let (size, scale) =
        ([grid.width, grid.height].map(|it| it as usize), i64::from(grid.scale.unwrap_or(1)));
    let (mut seams, mut fault) = (0, None);
    for axis in (0..2).filter(|&axis| size[1 - axis] >= SHORTEST && size[axis] > COMPARED) {
        let Some(period) = periods.and_then(|it| it[axis].as_i64()).filter(|&it| it > 2 * scale)
        else {
            continue;
        };
        let (along, across) = if axis == 0 { (1, size[0]) } else { (size[0], 1) };
        let step = |line: usize| {
            let cells = (0..size[1 - axis]).map(|it| line * along + it * across);
            cells.map(|cell| f64::from(ground[cell].abs_diff(ground[cell + along]))).sum::<f64>()
                / size[1 - axis] as f64
        };
        let at =
            |line: usize| grid.origin.unwrap_or_default()[axis].saturating_add(line as i64 * scale);
        let copy = |line: usize| at(line).saturating_add(period / 2).div_euclid(period);
        for seam in (0..size[axis] - 1).filter(|&line| copy(line) != copy(line + 1)) {
            let others = seam.saturating_sub(COMPARED)..(seam + COMPARED).min(size[axis] - 1);
            let usual =
                others.filter(|&line| copy(line) == copy(line + 1)).map(step).fold(0.0, f64::max);
            seams += 1;
            if step(seam) > 2.0 * usual + 1.0 {
                let (name, step) = (["x", "z"][axis], step(seam));
                fault = Some(format!(
                    "the ground steps by {step:.1} blocks at {name} = {}, and by {usual:.1} nearby",
                    at(seam + 1)
                ));
            }
        }
    }
    if seams > 0 {
        report.promise_unless("wraps_without_a_seam", fault);
    }
}
