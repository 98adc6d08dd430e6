//! A parameter as a layer of a map.

use mapwright_core::{Canceled, Failure, Run, suggest};
use mapwright_map::{Layer, Map};

use crate::model::{Area, SIDE, refusal};
use crate::world::World;

/// Gives the map of an area a layer with a named value at the ground of each cell.
pub fn add_parameter(
    world: &World,
    name: &str,
    area: &Area,
    run: &Run,
    map: &mut Map,
) -> Result<(), Failure> {
    let fields = &world.terrain().tester.fields;
    let field = fields.get(name).ok_or_else(|| {
        refusal(format!("unknown parameter `{name}`"), suggest(name, fields.names()))
    })?;
    if map.layer(name).is_ok() {
        let message = format!("the map already has a layer `{name}`");
        return Err(refusal(message, "ask once, or give the value another name").into());
    }
    let ground = map.whole("ground").expect("the map of an area has its ground");
    let (program, width) = (fields.program([field]), area.cells[0] as usize);
    let band = |band: usize| {
        let ground = &ground[band * SIDE * width..ground.len().min((band + 1) * SIDE * width)];
        let mut values = vec![0.0; ground.len()];
        for left in (0..width).step_by(SIDE) {
            run.cancel().check()?;
            let tile = area.tile([left as u32, (band * SIDE) as u32]);
            let rows = (left..ground.len()).step_by(width);
            let cells = rows.flat_map(|first| first..first + tile.cells[0] as usize);
            let ys = Vec::from_iter(cells.clone().map(|cell| f64::from(ground[cell])));
            let mut columns = tile.columns(&program, world.terrain().tester.level);
            cells
                .zip(columns.sample_each(field, &ys))
                .for_each(|(cell, &value)| values[cell] = value);
        }
        Ok(values)
    };
    let values = run.workers().map((area.cells[1] as usize).div_ceil(SIDE), band);
    let values = values.into_iter().collect::<Result<Vec<_>, Canceled>>()?.concat();
    if values.iter().any(|value| !value.is_finite()) {
        let message = format!("`{name}` is not a finite number all over the area");
        return Err(refusal(message, "bound it with `clamp`").into());
    }
    map.add_layer(name, Layer::numbers(values));
    Ok(())
}
