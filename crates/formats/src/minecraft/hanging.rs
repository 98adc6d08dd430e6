//! Gives vines, cocoa and hanging roots the states in which Minecraft holds them up. Where it has
//! no such state, as for a long strand under a branch, they become leaves.

use super::names::id_of;

/// Each side, and the x and z of a step to it.
pub const SIDES: [(&str, [isize; 2]); 4] =
    [("east", [1, 0]), ("north", [0, -1]), ("south", [0, 1]), ("west", [-1, 0])];

/// The states around a block that hangs.
pub struct Holders<'a> {
    /// The block above, if that is solid.
    pub above: Option<&'a str>,
    /// The block above as it was given its own state, if that hangs too.
    pub strand: Option<&'a str>,
    /// The block on each of the [`SIDES`], if that is solid.
    pub beside: [Option<&'a str>; 4],
    /// Whether nothing hangs below.
    pub is_tip: bool,
}

/// Whether a block with this id is one of those.
pub fn hangs(id: &str) -> bool {
    ["vine", "cocoa", "hanging_roots"].contains(&id)
}

/// The state that takes the place of the usual one.
pub fn held(state: &str, holders: &Holders) -> String {
    let Holders { above, strand, beside, is_tip } = *holders;
    let is_leaves = |state: &&str| id_of(state).ends_with("_leaves");
    let mut sides = SIDES.iter().map(|side| side.0).zip(beside);
    let held = match id_of(state) {
        "vine" => {
            let continues = |side| strand.is_some_and(|it| it.contains(&format!("{side}=true")));
            let faces = sides.filter(|(side, wall)| wall.is_some() || continues(*side));
            let mut faces = Vec::from_iter(faces.map(|(side, _)| format!("{side}=true")));
            faces.extend(
                above.filter(|_| is_tip || !faces.is_empty()).map(|_| "up=true".to_owned()),
            );
            (!faces.is_empty()).then(|| format!("minecraft:vine[{}]", faces.join(",")))
        }
        "cocoa" => {
            let is_jungle =
                |it: &str| ["jungle_log", "jungle_wood"].iter().any(|end| id_of(it).ends_with(end));
            let age = state.split(['[', ',', ']']).find(|pair| pair.starts_with("age="));
            let side = sides.find(|(_, wall)| wall.is_some_and(is_jungle));
            side.map(|(side, _)| {
                format!("minecraft:cocoa[{},facing={side}]", age.unwrap_or("age=0"))
            })
        }
        _ => above.filter(|it| !is_leaves(it)).map(|_| state.to_owned()),
    };
    let leaves = above.filter(is_leaves).map_or("oak_leaves", id_of);
    held.unwrap_or_else(|| format!("minecraft:{leaves}[persistent=true]"))
}
