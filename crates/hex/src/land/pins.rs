//! Land for starts that the recipe pins.

use crate::board::PerCell;
use crate::plan::Plan;
use crate::recipe::Layout;

/// How much higher the ground is at a pin.
const RISE: f32 = 1.2;

/// Adds a broad hill at each pin, which draws the land there.
pub fn raise(plan: &Plan, height: &mut PerCell<f32>) {
    let board = &plan.board;
    let radius = (plan.settled_tiles() / plan.players() as f64).sqrt() as f32;
    // Around an inland sea it is the water that gathers on the heights.
    let rise = if plan.settings.land.layout == Layout::InlandSea { -RISE } else { RISE };
    for (_, pin) in plan.pins() {
        for cell in board.cells() {
            height[cell] += rise * (1.0 - board.distance(cell, pin) as f32 / radius).max(0.0);
        }
    }
}
