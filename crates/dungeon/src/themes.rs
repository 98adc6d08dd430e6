//! The theme of each room. It runs on from room to room, and changes most often at gates and stairs.

use mapwright_core::Rng;

use crate::Plan;
use crate::layout::Level;
use crate::recipe::Theme;

/// The chance that a room has the theme of the one before it, where it may.
const CARRIED_ON: f64 = 0.85;

pub(crate) fn spread(mut level: Level, plan: &Plan, rng: &mut Rng) -> Level {
    let depths = level.depths();
    for room in (0..level.rooms.len()).filter(|_| !plan.themes.is_empty()) {
        let (parent, depth) = (level.rooms[room].parent, depths[room]);
        let off = |(_, theme): &(String, Theme)| {
            (theme.depth[0] - depth).max(depth - theme.depth[1]).max(0.0)
        };
        let nearest = plan.themes.iter().map(off).fold(1.0, f64::min);
        let weight = |it: &(String, Theme)| if off(it) == nearest { it.1.weight } else { 0.0 };
        let is_beside = room > 0
            && level.rooms[parent].zone == level.rooms[room].zone
            && level.floor_of(parent) == level.floor_of(room);
        let carried = level.rooms[parent]
            .theme
            .filter(|&it| is_beside && weight(&plan.themes[it]) > 0.0 && rng.chance(CARRIED_ON));
        let written = plan
            .graph
            .as_ref()
            .zip(level.rooms[room].planned)
            .and_then(|(graph, node)| graph.rooms[node].theme);
        level.rooms[room].theme =
            written.or(carried).or_else(|| rng.weighted(plan.themes.iter().map(weight)));
    }
    level
}
