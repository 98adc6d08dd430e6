//! Gives vines, cocoa and hanging roots the states in which Minecraft holds them up. Where it has
//! no such state, as for a long strand under a branch, they become leaves.

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::Volume;

use super::names::id_of;

/// Each side, and the x and z of a step to it.
const SIDES: [(&str, [isize; 2]); 4] =
    [("east", [1, 0]), ("north", [0, -1]), ("south", [0, 1]), ("west", [-1, 0])];

/// One such block, and the legend's indices for those around it.
struct Hanging {
    at: usize,
    block: u32,
    above: Option<u32>,
    beside: [Option<u32>; 4],
}

/// The states that take the place of the usual ones, by the index of each block in the volume.
pub fn attach(
    volume: &Volume,
    states: &[Option<String>],
    cancel: &CancelToken,
) -> Result<BTreeMap<usize, String>, Canceled> {
    let state = |block: u32| states[block as usize].as_deref().unwrap_or("");
    let hangs = |block: u32| ["vine", "cocoa", "hanging_roots"].contains(&id_of(state(block)));
    let holds = |block: &u32| {
        volume.legend[*block as usize].text("class") == Some("solid")
            && id_of(state(*block)) != "air"
    };
    let is_leaves = |state: &&str| id_of(state).ends_with("_leaves");
    let (all, layer) =
        (find(volume, hangs, cancel)?, volume.size[0] as usize * volume.size[2] as usize);
    let mut attached: BTreeMap<usize, String> = BTreeMap::new();
    for Hanging { at, block, above, beside } in all.iter().rev() {
        cancel.check()?;
        let changed_above = attached.get(&(at + layer)).map(String::as_str);
        let holder = changed_above.filter(is_leaves).or(above.filter(holds).map(state));
        let sides =
            || SIDES.iter().map(|side| side.0).zip(beside.map(|it| it.filter(holds).map(state)));
        let held = match id_of(state(*block)) {
            "vine" => {
                let continues =
                    |side| changed_above.is_some_and(|it| it.contains(&format!("{side}=true")));
                let faces = sides().filter(|(side, wall)| wall.is_some() || continues(*side));
                let mut faces = Vec::from_iter(faces.map(|(side, _)| format!("{side}=true")));
                let is_tip = all.binary_search_by_key(&at.wrapping_sub(layer), |it| it.at).is_err();
                faces.extend(
                    holder.filter(|_| is_tip || !faces.is_empty()).map(|_| "up=true".to_owned()),
                );
                (!faces.is_empty()).then(|| format!("minecraft:vine[{}]", faces.join(",")))
            }
            "cocoa" => {
                let is_jungle = |it: &str| {
                    id_of(it).ends_with("jungle_log") || id_of(it).ends_with("jungle_wood")
                };
                let age =
                    state(*block).split(['[', ',', ']']).find(|pair| pair.starts_with("age="));
                let side = sides().find(|(_, wall)| wall.is_some_and(is_jungle));
                side.map(|(side, _)| {
                    format!("minecraft:cocoa[{},facing={side}]", age.unwrap_or("age=0"))
                })
            }
            _ => holder.filter(|it| !is_leaves(it)).map(|_| state(*block).to_owned()),
        };
        let leaves = holder.filter(is_leaves).map_or("oak_leaves", id_of);
        attached
            .insert(*at, held.unwrap_or_else(|| format!("minecraft:{leaves}[persistent=true]")));
    }
    Ok(attached)
}

/// From the bottom up.
fn find(
    volume: &Volume,
    hangs: impl Fn(u32) -> bool,
    cancel: &CancelToken,
) -> Result<Vec<Hanging>, Canceled> {
    let (hangs, mut all) = (Vec::from_iter((0..volume.legend.len() as u32).map(hangs)), Vec::new());
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let (mut levels, mut first) =
        (volume.levels(|block| block).take_while(|_| hangs.contains(&true)).peekable(), 0);
    while let Some(level) = levels.next() {
        cancel.check()?;
        for (cell, &block) in level.iter().enumerate().filter(|(_, block)| hangs[**block as usize])
        {
            let beside = SIDES.map(|(_, [east, south])| {
                let x = (cell % width).checked_add_signed(east).filter(|&x| x < width)?;
                let z = (cell / width).checked_add_signed(south).filter(|&z| z < depth)?;
                Some(level[z * width + x])
            });
            all.push(Hanging {
                at: first + cell,
                block,
                above: levels.peek().map(|it| it[cell]),
                beside,
            });
        }
        first += level.len();
    }
    Ok(all)
}
