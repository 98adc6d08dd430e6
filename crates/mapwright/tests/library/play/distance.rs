//! Coarse chunks, and where they meet whole ones and each other.

use mapwright::{BlockClass, ChunkView, Recipe, Streaming, Surface, World};

use super::{between, put, workshop};

fn overworld() -> World {
    World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap()
}

#[test]
fn coarse_cells_have_the_ground_the_water_and_the_cover_of_whole_chunks() {
    // A coarse chunk has no structure, nor the ground that was leveled for one.
    let world =
        World::new(&Recipe::parse("extends = 'overworld'\nenabled.structures = false").unwrap(), 7)
            .unwrap();
    for (biome, scale) in [
        ("forest", 2),
        ("taiga", 8),
        ("snowy_plains", 4),
        ("desert", 16),
        ("ocean", 64),
        ("jungle", 32),
    ] {
        let [x, _, z] = world.locate_biome(biome, [0, 0], 16_384).unwrap().unwrap().at;
        let view =
            world.view(x.div_euclid(16 * scale), z.div_euclid(16 * scale), scale as u32).unwrap();
        let (origin, mut counts) = (view.id.origin(), [0i32; 5]);
        for (index, cell) in (0..).zip(view.cells()).step_by(if scale > 8 { 3 } else { 1 }) {
            let [x, z] = [
                origin[0] + index % 16 * scale + scale / 2,
                origin[1] + index / 16 * scale + scale / 2,
            ];
            let chunk = world.chunk(x >> 4, z >> 4);
            let blocks = (-64..320).rev().map(|y| (y, chunk.block_at([x, y, z]).unwrap()));
            let (y, top) = blocks
                .into_iter()
                .find(|(_, it)| matches!(it.class(), BlockClass::Solid | BlockClass::Fluid))
                .unwrap();
            let water = chunk.water(x & 15, z & 15).unwrap();
            let [is_grown, looks_grown] = [y > water, cell.height > cell.water];
            let is_alike = is_grown || looks_grown || top == cell.top;
            for (count, holds) in counts.iter_mut().zip([
                true,
                (cell.water - water).abs() <= 1,
                is_alike,
                is_grown,
                looks_grown,
            ]) {
                *count += i32::from(holds);
            }
        }
        let [all, level, alike, grown, looks_grown] = counts;
        assert!(
            level * 10 >= all * 9
                && alike * 10 >= all * 8
                && (grown - looks_grown).abs() * 100 <= all * 12,
            "{biome}: {counts:?}"
        );
    }
}

/// The heights that faces cover in the upright line at a point of a border, as seen along an axis.
fn covered(view: &ChunkView, point: [f32; 2], axis: usize, sign: f32) -> Vec<[f32; 2]> {
    let (origin, part) = (view.id.origin().map(|it| it as f32), view.mesh.part(Surface::Solid));
    let faces = part
        .positions
        .chunks(4)
        .zip(part.normals.iter().step_by(4))
        .filter(|(_, normal)| normal[axis * 2] == sign);
    let faces = faces.map(|(it, _)| {
        [0, 1, 2].map(|axis| [it[0][axis].min(it[2][axis]), it[0][axis].max(it[2][axis])])
    });
    let holds =
        |span: [f32; 2], axis: usize| (span[0]..=span[1]).contains(&(point[axis] - origin[axis]));
    faces.filter(|it| holds(it[0], 0) && holds(it[2], 1)).map(|it| it[1]).collect()
}

#[test]
fn where_two_scales_meet_there_is_no_crack_and_no_wall_of_water() {
    let world = World::new(&Recipe::preset("mountains").unwrap(), 3).unwrap();
    let stream = world.stream(&Streaming::new().radius(2).distance(400)).unwrap();
    stream.set_viewers(&[[0, 0]]).unwrap();
    let views = Vec::from_iter(std::iter::from_fn(|| stream.wait()).flat_map(|update| update.show));
    let at = |[x, z]: [i32; 2]| {
        views.iter().find_map(|view| {
            let (scale, [left, top]) = (view.id.scale as i32, view.id.origin());
            let [x, z] = [x - left, z - top]
                .map(|it| Some(it.div_euclid(scale)).filter(|it| (0..16).contains(it)));
            let (x, z) = (x?, z?);
            let whole = view.chunk.as_ref().and_then(|chunk| chunk.ground(x, z));
            Some((view, whole.or_else(|| Some(view.cells().nth((z * 16 + x) as usize)?.ground))?))
        })
    };
    let mut steps = 0;
    for (axis, across, along) in (0..2).flat_map(|axis| {
        (-20..20)
            .flat_map(move |it| (-300..300).step_by(3).map(move |along| (axis, it * 16, along)))
    }) {
        let place = |across| if axis == 0 { [across, along] } else { [along, across] };
        let Some((a, b)) = at(place(across - 1)).zip(at(place(across))) else { continue };
        if a.0.id.scale == b.0.id.scale && (a.0.id.scale == 1 || a.0.id == b.0.id) {
            continue;
        }
        assert!(a.0.id.scale.max(b.0.id.scale) <= 2 * a.0.id.scale.min(b.0.id.scale));
        let (high, low, sign) = if a.1 > b.1 { (a, b, 1.0) } else { (b, a, -1.0) };
        let mut point = place(across).map(|it| it as f32 + 0.5);
        point[axis] -= 0.5;
        let (spans, inside) =
            (covered(high.0, point, axis, sign), place(across - i32::from(sign > 0.0)));
        for y in low.1 + 1..=high.1 {
            let is_open = high.0.chunk.as_ref().is_some_and(|it| {
                it.block_at([inside[0], y, inside[1]]).unwrap().class() != BlockClass::Solid
            });
            assert!(
                is_open || spans.iter().any(|it| it[0] <= y as f32 && it[1] > y as f32),
                "{point:?} at {y}"
            );
            steps += 1;
        }
    }
    assert!(steps > 500, "{steps}");
    let coarse = views.iter().filter(|view| view.id.scale > 1);
    assert!(
        coarse
            .flat_map(|view| &view.mesh.part(Surface::Fluid).normals)
            .all(|it| *it == [0.0, 1.0, 0.0])
    );
}

#[test]
fn an_island_in_the_sky_floats_in_a_coarse_chunk_too() {
    let sky = overworld().dimension("sky").unwrap();
    let mesh = sky.view(0, 0, 16).unwrap().mesh;
    let part = mesh.part(Surface::Solid);
    assert!(
        part.normals.contains(&[0.0, -1.0, 0.0])
            && part.positions.iter().all(|it| it[1] > *sky.heights().start() as f32)
    );
}

#[test]
fn a_coarse_chunk_of_a_save_has_what_was_built() {
    let (save, _, _folder) = workshop();
    put(save.world(), between([64, 4, 0], [71, 30, 7]).map(|at| (at, "brick")));
    let view = save.world().view(0, 0, 8).unwrap();
    let built = Vec::from_iter(
        view.cells()
            .enumerate()
            .filter(|(_, it)| it.height > 3)
            .map(|(at, it)| (at, it.height, it.top.name)),
    );
    assert_eq!(built, [(8, 30, "brick")]);
    assert!(save.world().view(0, 0, 3).unwrap_err().message().contains("scale 3"));
    assert!(save.world().view(i32::MAX, 0, 64).unwrap_err().message().contains("edge"));
}
