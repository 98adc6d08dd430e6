//! The meshes of whole chunks.

use std::collections::BTreeMap;

use mapwright::{BlockClass, Mesh, MeshPart, Recipe, Surface, World};

use super::{between, put, workshop};

pub fn triangles<'a>(
    positions: &'a [[f32; 3]],
    indices: &'a [u32],
) -> impl Iterator<Item = [[f32; 3]; 3]> + 'a {
    indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|it| positions[it as usize]))
}

/// Its area, along the way that it looks.
fn facing([a, b, c]: [[f32; 3]; 3]) -> [f32; 3] {
    let [u, v] = [b, c].map(|to| [0, 1, 2].map(|axis| to[axis] - a[axis]));
    [0, 1, 2]
        .map(|it| (u[(it + 1) % 3] * v[(it + 2) % 3] - u[(it + 2) % 3] * v[(it + 1) % 3]) / 2.0)
}

/// The area of a part's faces that look one way.
fn area(part: &MeshPart, axis: usize, sign: f32) -> f32 {
    triangles(&part.positions, &part.indices).map(|it| (facing(it)[axis] * sign).max(0.0)).sum()
}

fn mesh_of(blocks: &[([i32; 3], &str)]) -> Mesh {
    let (save, _, _folder) = workshop();
    put(save.world(), blocks.iter().copied());
    save.world().view(0, 0, 1).unwrap().mesh
}

/// What the collision shape encloses above the floor.
fn solid_volume(mesh: &Mesh) -> f32 {
    let under = |it: [[f32; 3]; 3]| facing(it)[1] * (it[0][1] + 4.0);
    triangles(&mesh.collision().positions, &mesh.collision().indices).map(under).sum::<f32>()
        - 8.0 * 256.0
}

#[test]
fn every_face_of_an_opaque_cube_that_can_be_seen_is_there_once() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let [x, _, z] = world.spawn().unwrap().at.map(|it| it >> 4);
    let is_wall = Vec::from_iter(world.blocks().map(|it| {
        it.class() == BlockClass::Solid
            && it.fields.keys().all(|key| !["shape", "boxes", "opacity", "alpha"].contains(&key))
    }));
    let chunks = BTreeMap::from_iter(
        (0..9)
            .map(|it| [it % 3 - 1, it / 3 - 1])
            .map(|at| (at, world.chunk(x + at[0], z + at[1]).block_indices())),
    );
    let wall = |[x, y, z]: [i32; 3]| {
        let id =
            chunks[&[x >> 4, z >> 4]].get(((y + 64) * 256 + (z & 15) * 16 + (x & 15)) as usize);
        id.copied().filter(|&id| is_wall[usize::from(id)])
    };
    let (mesh, mut found) = (world.view(x, z, 1).unwrap().mesh, BTreeMap::new());
    let part = mesh.part(Surface::Solid);
    for first in
        (0..part.positions.len()).step_by(4).filter(|&it| is_wall[usize::from(part.blocks[it])])
    {
        let ([a, _, b, _], normal) =
            (part.positions[first..][..4].try_into().unwrap(), part.normals[first]);
        let [low, high] =
            [(f32::min as fn(_, _) -> _, 0.25), (f32::max, -0.25)].map(|(pick, inward)| {
                [0, 1, 2].map(|it: usize| {
                    (pick(a[it], b[it]) + inward - normal[it] / 2.0).floor() as i32
                })
            });
        for at in between(low, high) {
            assert!(found.insert((at, normal.map(|it| it as i32)), part.blocks[first]).is_none());
        }
        assert!(
            triangles(&part.positions, &part.indices[first / 4 * 6..][..6])
                .all(|it| (0..3).all(|axis| facing(it)[axis] * normal[axis] >= 0.0))
        );
    }
    let sides = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
    let faces = between([0, -64, 0], [15, 319, 15]).flat_map(|at| sides.map(|side| (at, side)));
    let seen = faces.filter(|(at, side)| wall([0, 1, 2].map(|it| at[it] + side[it])).is_none());
    assert!(found == BTreeMap::from_iter(seen.filter_map(|face| Some((face, wall(face.0)?)))));
    assert!(part.positions.len() / 4 < found.len() && found.len() > 1000);
}

#[test]
fn a_level_floor_is_one_face_in_full_daylight() {
    let mesh = mesh_of(&[]);
    let part = mesh.part(Surface::Solid);
    assert_eq!(
        (mesh.parts().count(), part.indices.len(), mesh.collision().indices.len()),
        (1, 12, 12)
    );
    assert_eq!(
        (&part.shades[..4], part.colors[0]),
        (&[[255, 0, 255, 255]; 4][..], [0x80, 0x60, 0x40, 255])
    );
    assert!(part.uvs.contains(&[16.0, 16.0]));
}

#[test]
fn corners_are_occluded_and_lit_by_what_stands_in_the_next_chunk() {
    let mesh = mesh_of(&[([16, 4, 8], "brick"), ([-1, 4, 2], "candle")]);
    let part = mesh.part(Surface::Solid);
    let shade = |at: [f32; 3]| part.shades[part.positions.iter().position(|it| *it == at).unwrap()];
    assert_eq!(shade([16.0, 4.0, 8.0]), [255, 0, 170, 255]);
    assert_eq!(shade([0.0, 4.0, 2.0]), [255, 8 * 17, 255, 255]);
}

#[test]
fn glass_leaves_and_water_hide_nothing_but_their_own_kind() {
    for (name, surface) in
        [("pane", Surface::Clear), ("hedge", Surface::Cutout), ("brine", Surface::Fluid)]
    {
        let shell = between([4, 10, 4], [6, 12, 6])
            .map(|at| (at, if at == [5, 11, 5] { "brick" } else { name }));
        let mesh = mesh_of(&Vec::from_iter(shell));
        assert_eq!(area(mesh.part(Surface::Solid), 0, 1.0), 1.0, "{name}");
        assert_eq!(area(mesh.part(surface), 1, -1.0), 9.0, "{name}");
    }
}

#[test]
fn shapes_fill_their_share_of_a_block_and_turn_with_their_states() {
    for (name, volume) in [
        ("shelf", 0.5),
        ("steps", 0.75),
        ("paling", 0.0625),
        ("pane", 1.0),
        ("reed", 0.0),
        ("candle", 0.0),
        ("brine", 0.0),
    ] {
        assert_eq!(solid_volume(&mesh_of(&[([5, 9, 5], name)])), volume, "{name}");
    }
    let highest = |name| {
        let mesh = mesh_of(&[([5, 9, 5], name)]);
        let tops = mesh.part(Surface::Solid).positions.iter().filter(|it| it[1] == 10.0);
        tops.fold([9.0f32, 0.0, 9.0, 0.0], |[w, e, n, s], it| {
            [w.min(it[0]), e.max(it[0]), n.min(it[2]), s.max(it[2])]
        })
    };
    assert_eq!(highest("steps[facing=north]"), [5.0, 6.0, 5.0, 5.5]);
    assert_eq!(highest("steps[facing=east]"), [5.5, 6.0, 5.0, 6.0]);
    assert_eq!(highest("shelf[type=top]"), [5.0, 6.0, 5.0, 6.0]);
    assert!(solid_volume(&mesh_of(&[([5, 9, 5], "paling"), ([6, 9, 5], "paling")])) > 0.125);
    assert_eq!(mesh_of(&[([5, 4, 5], "reed")]).part(Surface::Plant).indices.len(), 12);
}

#[test]
fn water_has_its_level_and_runs_down_a_fall() {
    let pond = |name| {
        Vec::from_iter(
            between([2, 3, 2], [9, 3, 9])
                .map(|at| (at, if at == [5, 3, 5] { "weed" } else { name })),
        )
    };
    let still = mesh_of(&pond("brine"));
    let part = still.part(Surface::Fluid);
    assert!(
        part.positions.len() == 4
            && part.positions.iter().all(|it| it[1] == 3.875)
            && part.flows == [[0.0; 2]; 4]
    );
    assert!(
        mesh_of(&pond("brine[level=4]"))
            .part(Surface::Fluid)
            .positions
            .iter()
            .any(|it| it[1] == 3.4375)
    );

    let mut fall = pond("brine");
    fall.extend([
        ([1, 4, 4], "brick"),
        ([2, 4, 3], "brick"),
        ([2, 4, 5], "brick"),
        ([2, 4, 4], "rapid"),
    ]);
    assert!(mesh_of(&fall).part(Surface::Fluid).flows.contains(&[1.0, 0.0]));
}

#[test]
fn a_river_runs_the_way_that_its_map_says() {
    use mapwright::{Area, Options, WorldMap};
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let [x, _, z] = world.locate_biome("river", [0, 0], 8192).unwrap().unwrap().at;
    let map =
        WorldMap::new(world.map(&Options::new().area(Area::around(x, z, 192))).unwrap()).unwrap();
    let mut agreement = Vec::new();
    for step in map.rivers().step_by(4) {
        let (from, to) = (step.from.at(), step.to.at());
        let view = world.view(from[0] >> 4, from[2] >> 4, 1).unwrap();
        let (part, own) = (
            view.mesh.part(Surface::Fluid),
            [from[0] & 15, from[2] & 15].map(|it| it as f32 + 0.5),
        );
        let covers = |it: &[[f32; 3]]| {
            it[0][0] < own[0]
                && own[0] < it[2][0]
                && it[0][2] < own[1]
                && own[1] < it[2][2]
                && it[0][1] > step.levels[0] as f32
        };
        let flow = part.positions.chunks(4).position(covers).map(|face| part.flows[face * 4]);
        agreement.extend(
            flow.map(|it| {
                it[0] * (to[0] - from[0]) as f32 + it[1] * (to[2] - from[2]) as f32 > 0.0
            }),
        );
    }
    assert!(
        agreement.len() >= 5
            && agreement.iter().filter(|&&it| it).count() * 10 >= agreement.len() * 9,
        "{agreement:?}"
    );
}
