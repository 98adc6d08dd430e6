//! The promises about ground and fluid.

use mapwright_core::CancelToken;
use mapwright_map::{Entry, Grid, MapError, Report, Volume};

/// What a block does to the fluid next to it.
#[derive(Clone, Copy, PartialEq)]
enum Wetness {
    Solid,
    Still,
    Flowing,
    /// Air or a dry plant.
    Open,
}

pub(super) fn check(
    volume: &Volume,
    grid: &Grid,
    ground: &[i32],
    report: &mut Report,
    cancel: &CancelToken,
) -> Result<(), MapError> {
    if [volume.size[0], volume.size[2]] != [grid.width, grid.height] {
        return Err(MapError::new("the volume is not as wide and as deep as the map"));
    }
    let blocks = super::expand(volume, wetness, cancel)?;
    report.promise_unless("ground_is_solid", hollow_ground(volume, &blocks, ground));
    report.promise_unless("fluid_is_held", leak(volume, &blocks, cancel));
    Ok(())
}

fn wetness(entry: &Entry) -> Wetness {
    match entry.text("class") {
        Some("fluid") if entry.flag("flowing") => Wetness::Flowing,
        Some("fluid") => Wetness::Still,
        Some("solid") => Wetness::Solid,
        _ if entry.flag("waterlogged") => Wetness::Still,
        _ => Wetness::Open,
    }
}

fn hollow_ground(volume: &Volume, blocks: &[Wetness], ground: &[i32]) -> Option<String> {
    let block_at = |(cell, &y): (usize, &i32)| {
        let layer = usize::try_from(i64::from(y).checked_sub(volume.origin[1])?).ok()?;
        (layer < volume.size[1] as usize).then(|| layer * ground.len() + cell)
    };
    let hollow =
        ground.iter().enumerate().filter_map(block_at).find(|&at| blocks[at] != Wetness::Solid)?;
    Some(format!("the ground at {} is not solid", place(volume, hollow)))
}

fn leak(volume: &Volume, blocks: &[Wetness], cancel: &CancelToken) -> Option<String> {
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let open = |at: usize| blocks[at] == Wetness::Open;
    let over_air = |at: usize| at.checked_sub(width * depth).is_some_and(open);
    let beside_air = |at: usize| {
        let (x, z) = (at % width, at / width % depth);
        (x > 0 && open(at - 1))
            || (x + 1 < width && open(at + 1))
            || (z > 0 && open(at - width))
            || (z + 1 < depth && open(at + width))
    };
    let mut levels = (0..blocks.len()).step_by(width * depth).take_while(|_| !cancel.is_canceled());
    let leaking = levels.find_map(|first| {
        (first..first + width * depth).find(|&at| match blocks[at] {
            Wetness::Still => over_air(at) || beside_air(at),
            Wetness::Flowing => over_air(at),
            Wetness::Solid | Wetness::Open => false,
        })
    })?;
    Some(format!("the fluid at {} would flow away", place(volume, leaking)))
}

/// The x, y and z of a block, by its index in the volume.
pub(super) fn place(volume: &Volume, at: usize) -> String {
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let offsets = [at % width, at / (width * depth), at / width % depth];
    let [x, y, z] = [0, 1, 2].map(|axis| volume.origin[axis].saturating_add(offsets[axis] as i64));
    format!("{x}, {y}, {z}")
}
