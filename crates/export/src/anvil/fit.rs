//! Gives blocks the states that follow from those around them, as the game would when they are set.

use mapwright_formats::minecraft::hanging::{self, Holders};
use mapwright_voxel::COLUMNS;

use super::blocks::{Blocks, DOWN, SIDES, UP};
use super::plants;
use super::state::{Body, State};

const FENCES: &[&str] = &["*_fence"];
const PANES: &[&str] = &["*_pane", "iron_bars"];
const WALLS: &[&str] = &["*_wall"];
/// Whole blocks that nothing joins.
const SHUNNED: &[&str] = &["barrier", "melon", "*pumpkin", "jack_o_lantern", "*shulker_box"];
const TORCHES: &[&str] = &["torch", "soul_torch", "redstone_torch"];
const LANTERNS: &[&str] = &["lantern", "soul_lantern"];
const CREEPING: &[&str] = &["glow_lichen", "sculk_vein"];
const SNOW: &[&str] = &["snow", "snow_block", "powder_snow"];

pub fn applies_to(state: &State) -> bool {
    let all = [FENCES, PANES, WALLS, TORCHES, LANTERNS, CREEPING, SNOW, &["*_stairs"]];
    all.iter().any(|it| state.is(it)) || hanging::hangs(&state.id) || plants::need_holding(state)
}

/// What stands is fitted from the bottom up, and what hangs from the top down.
pub fn fit(blocks: &mut Blocks) {
    let cells = blocks.cells(|block| block.is_fitted);
    for &cell in &cells {
        let state = blocks.at(cell);
        if state.is(SNOW) && blocks.beside(cell, DOWN).has("snowy", "false") {
            blocks.set(cell - COLUMNS, blocks.beside(cell, DOWN).clone().with("snowy", true));
        } else if let Some(joined) = joined(blocks, cell).or_else(|| cornered(blocks, cell)) {
            blocks.set(cell, joined);
        } else if state.is(TORCHES) || state.is(LANTERNS) || state.is(CREEPING) {
            match fixed(blocks, cell) {
                Some(state) => blocks.set(cell, state),
                None => blocks.remove(cell),
            }
        } else {
            plants::stand(blocks, cell);
        }
    }
    for &cell in cells.iter().rev() {
        if hanging::hangs(&blocks.at(cell).id) {
            blocks.set(cell, held(blocks, cell));
        } else {
            plants::hang(blocks, cell);
        }
    }
}

/// A fence, a pane or a wall, reaching to what stands beside it.
fn joined(blocks: &Blocks, cell: usize) -> Option<State> {
    let state = blocks.at(cell);
    let (is_fence, is_wall) = (state.is(FENCES), state.is(WALLS));
    if !is_fence && !is_wall && !state.is(PANES) {
        return None;
    }
    let joins = [0, 1, 2, 3].map(|side| {
        let other = blocks.beside(cell, SIDES[side].1);
        let is_gate = other.is(&["*_fence_gate"]) && facing(other) % 2 != side % 2;
        let is_like = match is_fence {
            true => {
                other.is(FENCES)
                    && (other.id == "nether_brick_fence") == (state.id == "nether_brick_fence")
            }
            false => other.is(PANES) || other.is(WALLS),
        };
        let shows_its_back = other.is(&["*_stairs"]) && facing(other) == (side + 2) % 4;
        is_like
            || is_gate && (is_fence || is_wall)
            || shows_its_back
            || other.is_sturdy() && !other.is(SHUNNED)
    });
    let above = blocks.beside(cell, UP);
    let values = match (is_wall, above.is_full() || above.is(WALLS)) {
        (false, _) => ["false", "true"],
        (true, false) => ["none", "low"],
        (true, true) => ["none", "tall"],
    };
    let is_straight = joins[0] == joins[2] && joins[1] == joins[3] && joins[0] != joins[1];
    let sides = SIDES.iter().zip(joins);
    let state = sides.fold(state.clone(), |state, ((side, _), joins)| {
        state.with(side, values[usize::from(joins)])
    });
    Some(state.with("up", !is_straight || above.is(TORCHES) || above.is(LANTERNS)))
}

/// A block's place among the [`SIDES`].
fn facing(state: &State) -> usize {
    SIDES.iter().position(|(side, _)| state.has("facing", side)).unwrap_or(0)
}

/// Stairs, turning a corner with those that lie across their front or their back.
fn cornered(blocks: &Blocks, cell: usize) -> Option<State> {
    let state = Some(blocks.at(cell)).filter(|it| it.is(&["*_stairs"]))?;
    let faces = |side: usize| {
        let other = blocks.beside(cell, SIDES[side % 4].1);
        (other.is(&["*_stairs"]) && other.get("half") == state.get("half")).then(|| facing(other))
    };
    let own = facing(state);
    // Like stairs on the side that a corner would cut keep it straight.
    let corner = |at: usize, cut: usize| {
        faces(at).filter(|&it| it % 2 != own % 2 && faces(it + cut) != Some(own))
    };
    let hand = |other: usize| if other == (own + 3) % 4 { "left" } else { "right" };
    let shape = match (corner(own, 2), corner(own + 2, 0)) {
        (Some(other), _) => format!("outer_{}", hand(other)),
        (_, Some(other)) => format!("inner_{}", hand(other)),
        _ => "straight".to_owned(),
    };
    Some(state.clone().with("shape", shape))
}

/// A torch, a lantern or a lichen on what is there to hold it, if anything is.
fn fixed(blocks: &Blocks, cell: usize) -> Option<State> {
    let state = blocks.at(cell).clone();
    if state.is(CREEPING) {
        let faces = SIDES.into_iter().chain([("up", UP), ("down", DOWN)]);
        let faces =
            Vec::from_iter(faces.map(|(face, step)| (face, blocks.beside(cell, step).is_full())));
        let is_held = faces.iter().any(|it| it.1);
        return is_held
            .then(|| faces.into_iter().fold(state, |state, (face, on)| state.with(face, on)));
    }
    if plants::bears(blocks.beside(cell, DOWN), true) {
        return Some(state.with("hanging", false));
    }
    if state.is(LANTERNS) {
        // It stays where nothing holds it, since the game takes it away only when a block beside it changes.
        return Some(state.with("hanging", blocks.beside(cell, UP).body != Body::Soft));
    }
    let wall = (0..4).find(|&side| blocks.beside(cell, SIDES[side].1).is_sturdy())?;
    Some(
        State::known(&state.id.replace("torch", "wall_torch"))
            .with("facing", SIDES[(wall + 2) % 4].0),
    )
}

fn held(blocks: &Blocks, cell: usize) -> State {
    let holder =
        |step| Some(blocks.beside(cell, step)).filter(|it| it.is_full()).map(|it| it.id.as_str());
    let strand = Some(blocks.beside(cell, UP)).filter(|it| it.id == "vine").map(State::to_string);
    let holders = Holders {
        above: holder(UP),
        strand: strand.as_deref(),
        beside: hanging::SIDES.map(|(_, [east, south])| holder([east as i32, 0, south as i32])),
        is_tip: !hanging::hangs(&blocks.beside(cell, DOWN).id),
    };
    State::known(&hanging::held(&blocks.at(cell).to_string(), &holders))
}
