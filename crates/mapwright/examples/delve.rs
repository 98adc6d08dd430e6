//! Gathers keys and opens gates until it finds the exit of a dungeon.

use mapwright::{DungeonCell, DungeonMap, Error, Recipe};

fn main() -> Result<(), Error> {
    let dungeon = DungeonMap::generate(&Recipe::parse("extends = 'temple'\ngrowth.drops = 0")?, 7)?;
    let (mut lying, mut shut) = (Vec::from_iter(dungeon.keys()), Vec::from_iter(dungeon.gates()));
    let mut pack = Vec::new();
    loop {
        let reaches = |goal: DungeonCell| {
            let is_free = |cell: DungeonCell| {
                cell == goal || cell.is_walkable() && shut.iter().all(|gate| gate.cell != cell)
            };
            dungeon.start().path_to(goal, is_free).is_some()
        };
        if reaches(dungeon.exit()) {
            println!("leaves by the exit at {:?}", dungeon.exit().coordinates());
            return Ok(());
        }
        for key in lying.extract_if(.., |key| reaches(key.cell)) {
            println!(
                "finds `{}` in a {} room",
                key.name,
                key.cell.room().map_or("", |room| room.role)
            );
            pack.push(key);
        }
        // No order of moves can trap a player, so any gate will do.
        let fits =
            |gate: usize| Some((gate, pack.iter().position(|key| key.name == shut[gate].needs)?));
        let (gate, key) = (0..shut.len())
            .filter(|&gate| reaches(shut[gate].cell))
            .find_map(fits)
            .expect("a gate opens");
        println!("opens the gate at {:?}", shut.remove(gate).cell.coordinates());
        if pack[key].is_spent {
            pack.remove(key);
        }
    }
}
