//! The map as a board game in three dimensions: tiles in relief, with hills, trees and rivers.

use mapwright_core::CancelToken;
use mapwright_map::{Cell, Color, Entry, Map, MapError, Shape};

use super::terrain::RIVER;
use super::{Named, icons};
use crate::mesh::{Mesh, Relief, Surface};

/// In cell widths: how far the lowest land stands above the sea, and the highest above that.
const BEACH: f32 = 0.12;
const USUAL_RISE: f32 = 0.5;

const RIVER_WIDTH: f32 = 0.09;
/// Keeps what lies on a tile from flickering through it.
const LIFT: f32 = 0.01;
const SNOW: Color = Color::hex(0xf7f9fb);

/// A round thing from its foot to its top: the radius and the height of each ring.
type Profile = &'static [[f32; 2]];
const MOUND: Profile = &[[0.85, 0.0], [0.55, 0.15], [0.22, 0.24], [0.0, 0.25]];
const PEAK: Profile = &[[1.0, 0.0], [0.55, 0.36], [0.28, 0.68]];
const SNOWCAP: Profile = &[[0.28, 0.68], [0.0, 0.98]];
const CONIFER: Profile = &[[0.28, 0.0], [0.0, 0.5]];
const CROWN: Profile = &[[0.12, 0.0], [0.34, 0.2], [0.22, 0.34], [0.0, 0.38]];
const TUFT: Profile = &[[0.1, 0.0], [0.0, 0.14]];
const POOL: Profile = &[[0.5, LIFT], [0.0, LIFT]];
const SHEET: Profile = &[[0.94, 0.0], [0.9, 0.07], [0.0, 0.07]];
const SPIRE: Profile = &[[0.4, 0.0], [0.2, 0.9], [0.0, 1.2]];

const ALONE: &[[f32; 2]] = &[[0.0, 0.0]];
const GROVE: &[[f32; 2]] = &[[0.0, -0.24], [-0.21, 0.12], [0.21, 0.14]];

/// `rise` is how far the highest land lies above the lowest, in cell widths.
pub fn mesh(map: &Map, rise: Option<f32>, cancel: &CancelToken) -> Result<Mesh, MapError> {
    let (grid, elevation) = (map.grid()?, map.whole("elevation")?);
    if !grid.shape.is_hex() {
        return Err(MapError::new("the map's cells are not hexagons"));
    }
    let named = |name| map.named(name).map(|(legend, cells)| Named(legend, cells));
    let [water, terrain, shape, feature] =
        [named("water")?, named("terrain")?, named("shape")?, named("feature")?];
    let highest = elevation.iter().copied().fold(1, i32::max) as f32;
    let height = |cell: Cell| match water.at(cell).name.as_str() {
        "coast" | "ocean" => 0.0,
        _ => BEACH + rise.unwrap_or(USUAL_RISE) * elevation[cell.index()].max(0) as f32 / highest,
    };
    let color = |cell| icons::ground(terrain.at(cell).shown_color(), feature.at(cell));
    let relief = Relief {
        heights: grid.cells().map(height).collect(),
        colors: grid.cells().map(color).collect(),
    };
    let mut mesh = relief.stepped(map, cancel)?;
    for cell in grid.cells() {
        let [x, y, z] = relief.top(grid, cell, 1.0);
        let is_hilly = shape.at(cell).text("icon") == Some("mounds");
        stand(&mut mesh, grid.shape, shape.at(cell), [x, y, z], color(cell));
        stand(
            &mut mesh,
            grid.shape,
            feature.at(cell),
            [x, y + if is_hilly { MOUND[1][1] } else { 0.0 }, z],
            color(cell),
        );
        mesh.make_room(0, cancel)?;
    }
    for (bank, other) in map.links_of("river").flat_map(|it| [(it.from, it.to), (it.to, it.from)]) {
        let Some(side) = grid.around(bank).position(|beside| beside == Some(other)) else {
            continue;
        };
        let [x, y, z] = relief.top(grid, bank, 1.0);
        let inner = 1.0 - 2.0 * RIVER_WIDTH;
        let strip = [(side, 1.0), (side, inner), (side + 1, inner), (side + 1, 1.0)];
        mesh.face(
            Surface::Solid,
            &strip.map(|(index, radius)| corner(grid.shape, [x, y, z], index, [radius, LIFT])),
            RIVER,
        );
    }
    Ok(mesh)
}

/// Builds what an entry's `icon` stands for.
fn stand(mesh: &mut Mesh, shape: Shape, entry: &Entry, [x, y, z]: [f32; 3], ground: Color) {
    let color = entry.shown_color();
    let (places, parts) = match entry.text("icon").unwrap_or_default() {
        "mounds" => (ALONE, vec![(MOUND, ground.mix(color, 0.3))]),
        "peak" => (ALONE, vec![(PEAK, color), (SNOWCAP, SNOW)]),
        "conifers" => (GROVE, vec![(CONIFER, color)]),
        "canopy" => (GROVE, vec![(CROWN, color)]),
        "reeds" => (GROVE, vec![(TUFT, color)]),
        "pool" => (ALONE, vec![(POOL, color)]),
        "sheet" => (ALONE, vec![(SHEET, color)]),
        "star" => (ALONE, vec![(SPIRE, color)]),
        _ => return,
    };
    for ([east, south], &(profile, color)) in
        places.iter().flat_map(|&at| parts.iter().map(move |part| (at, part)))
    {
        for (rings, side) in
            profile.windows(2).flat_map(|rings| (0..6).map(move |side| (rings, side)))
        {
            let corners = [(side + 1, 0), (side, 0), (side, 1), (side + 1, 1)];
            let corners = corners
                .map(|(index, ring)| corner(shape, [x + east, y, z + south], index, rings[ring]));
            let count = if rings[1][0] == 0.0 { 3 } else { 4 };
            mesh.face(Surface::Solid, &corners[..count], color);
        }
    }
}

fn corner(shape: Shape, [x, y, z]: [f32; 3], index: usize, [radius, height]: [f32; 2]) -> [f32; 3] {
    let [east, south] = shape.corners()[index % 6];
    [x + east * radius, y + height, z + south * radius]
}
