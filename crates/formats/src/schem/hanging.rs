//! Finds the blocks of a volume that hang, and what lies around each.

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::Volume;

use crate::minecraft::hanging::{Holders, SIDES, hangs, held};
use crate::minecraft::names::id_of;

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
    let hangs = |block: u32| hangs(id_of(state(block)));
    let holds = |block: &u32| {
        volume.legend[*block as usize].text("class") == Some("solid")
            && id_of(state(*block)) != "air"
    };
    let (all, layer) =
        (find(volume, hangs, cancel)?, volume.size[0] as usize * volume.size[2] as usize);
    let mut attached: BTreeMap<usize, String> = BTreeMap::new();
    for Hanging { at, block, above, beside } in all.iter().rev() {
        cancel.check()?;
        let changed_above = attached.get(&(at + layer)).map(String::as_str);
        let is_leaves = |state: &&str| id_of(state).ends_with("_leaves");
        let holders = Holders {
            above: changed_above.filter(is_leaves).or(above.filter(holds).map(state)),
            strand: changed_above,
            beside: beside.map(|it| it.filter(holds).map(state)),
            is_tip: all.binary_search_by_key(&at.wrapping_sub(layer), |it| it.at).is_err(),
        };
        attached.insert(*at, held(state(*block), &holders));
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
