//! Plans a new player's first trip: over dry land from the spawn point to the nearest village.
//!
//! `cargo run --example scout [SEED]`

use std::error::Error;

use mapwright::{Area, Options, Recipe, World, WorldCell, WorldMap};

/// The blocks along the side of a cell of the map that the trip is planned on.
const SCALE: u32 = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "7".to_owned());
    let world = World::new(&Recipe::preset("overworld")?, seed)?;
    let [x, _, z] = world.spawn()?.at;
    let village = world.locate_structure("village", [x, z], 2048)?.ok_or("no village is near")?;
    let [village_x, _, village_z] = village.at;
    print!("{village}");

    let area = Area::around(x, z, u32::try_from(village.distance)? * 3 + 64);
    let land = WorldMap::new(world.map(&Options::new().area(area).scale(SCALE))?)?;
    let ends = land.cell_over(x, z).zip(land.cell_over(village_x, village_z));
    let can_wade = |cell: WorldCell| cell.water() - cell.ground() <= 4;
    let trip = ends.and_then(|(from, to)| from.path_to(to, can_wade)).ok_or("it takes a boat")?;
    for leg in trip.chunk_by(|one, next| one.biome() == next.biome()) {
        println!("{:5} blocks of {}", leg.len() * SCALE as usize, leg[0].biome());
    }

    let options = Options::new().area(Area::around(village_x, village_z, 96)).blocks(true);
    let houses = WorldMap::new(world.map(&options)?)?;
    for loot in houses.loot() {
        let container = houses.block_at(loot.at).ok_or("loot lies in a block")?;
        let items = loot.items.iter().map(|item| format!("{} {}", item.count, item.name));
        println!("{} at {:?}: {}", container.id(), loot.at, Vec::from_iter(items).join(", "));
    }
    Ok(())
}
