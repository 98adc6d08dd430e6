//! A vertical cut through the middle of a map, along its longer side.

use mapwright_map::{Color, Map, MapError};

use super::blocks::{Blocks, Form, grain};
use crate::{Raster, View};

/// The longer side of a picture whose blocks have no stated size.
const USUAL_PIXELS: u32 = 1600;
/// The layers of sky that are shown over the highest block.
const HEADROOM: i32 = 12;

const HORIZON: Color = Color::hex(0xdcebf5);
const ZENITH: Color = Color::hex(0x9cc4e8);
/// How much of what lies behind a plant shows through it.
const SHEER: f32 = 0.25;

pub(super) fn draw(map: &Map, view: &View) -> Result<Raster, MapError> {
    let blocks = Blocks::new(map, view)?;
    let [width, height, depth] = blocks.size;
    let place =
        |along, y| if width >= depth { [along, y, depth / 2] } else { [width / 2, y, along] };
    let (length, layers) = (width.max(depth), height.min(blocks.highest() + 1 + HEADROOM));
    let has_horizon =
        blocks.roof.is_none() && (0..length).any(|along| blocks.form(place(along, 0)) != Form::Air);
    let color = |along: u32, row: u32| {
        let at @ [x, y, z] = place(along as i32, layers - 1 - row as i32);
        let behind = match !has_horizon || y < blocks.ground[(z * width + x) as usize] {
            true => blocks.backdrop,
            false => ZENITH.mix(HORIZON, (row as f32 / layers as f32 * 2.0).min(1.0)),
        };
        match blocks.look(at) {
            (Form::Air, _) => behind,
            (Form::Cube, color) => color.shade(grain(at)),
            (Form::Plant, color) => color.mix(behind, SHEER),
            (Form::Fluid | Form::Weed, color) => color,
        }
    };
    let cells = [length as u32, layers as u32];
    let pixels = view.pixels.unwrap_or((USUAL_PIXELS / cells[0].max(cells[1])).clamp(1, 12));
    Raster::of_cells(cells, pixels, &view.cancel, color)
}
