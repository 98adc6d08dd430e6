//! Where a flight over a world begins.

use mapwright::{BlockClass, Chunk, World};
use serde_json::json;

use crate::requests::Column;
use crate::{Answer, Engine, Refusal};

/// Under an open sky the camera is so far above the land, and so far south of what it shows.
const ABOVE: i32 = 40;
const BEHIND: i32 = 60;
/// Under a roof, the tallest room is sought within so many chunks.
const SEARCHED: i32 = 1;
/// The camera looks north, and needs some room that way too.
const AHEAD: i32 = 15;

impl Engine {
    pub(super) fn viewpoint(
        &self,
        Column { job, at: [x, z], .. }: &Column,
    ) -> Result<Answer, Refusal> {
        let world = self.caches.world(job)?;
        let heights = world.heights();
        let surface = |z| world.describe(*x, *heights.start(), z).map(|it| it.water);
        let behind = z.saturating_add(BEHIND);
        let over = [*x, surface(*z)?.max(surface(behind)?) + ABOVE, behind];
        let under = under_roof(&world, *x, *z);
        Ok(Answer::json(&json!({"at": under.unwrap_or(over), "isRoofed": under.is_some()})))
    }
}

/// A place high in the tallest room nearby, if rock lies over all of them.
fn under_roof(world: &World, x: i32, z: i32) -> Option<[i32; 3]> {
    let ([east, south], heights) = (Chunk::position_of(x, z), world.heights());
    let mut best = (0, None);
    for (u, v) in (-SEARCHED..=SEARCHED).flat_map(|u| (-SEARCHED..=SEARCHED).map(move |v| (u, v))) {
        let chunk = world.chunk(east + u, south + v);
        let class = |x, y, z| chunk.block(x, y, z).map(|block| block.class());
        if class(0, *heights.end(), 0) != Some(BlockClass::Solid) {
            return None;
        }
        for across in (0..Chunk::SIDE).step_by(4) {
            let mut height = 0;
            for y in heights.clone() {
                let is_open = (0..=AHEAD).all(|z| class(across, y, z) == Some(BlockClass::Air));
                height = if is_open { height + 1 } else { 0 };
                if height > best.0 {
                    let [x, z] = chunk.origin();
                    best = (height, Some([x + across, y - height / 3, z + AHEAD]));
                }
            }
        }
    }
    best.1
}
