//! Light and meshes, on one thread.

use std::collections::BTreeSet;
use std::hint::black_box;

use binary_greedy_meshing as peer;
use harness::{Entrant, Row, Table, beside_fastest, milliseconds, quantile};
use mapwright::{Area, Options, World};
use mapwright_map::Entry;
use mapwright_voxel::{BlockLooks, Light, Meshing, Neighborhood, Voxels, cube_faces, mesh};

use crate::{PLACES, overworld};

/// The side of the peer's chunk.
const SIDE: usize = 62;

fn legend(world: &World) -> Vec<Entry> {
    let map = world.map(&Options::new().area(Area::new(0, 0, 1, 1)).blocks(true)).expect("a map");
    let mut document: serde_json::Value = serde_json::from_str(&map.to_json()).expect("JSON");
    serde_json::from_value(document["volume"]["legend"].take()).expect("a legend")
}

/// The chunk at a place among `side` x `side`, with `outside` beyond them.
fn among<'a>(all: &'a [Voxels], side: usize, at: usize, outside: &'a Voxels) -> [&'a Voxels; 9] {
    std::array::from_fn(|near| {
        let [x, z] = [at % side + near % 3, at / side + near / 3].map(|it| it.wrapping_sub(1));
        if x < side && z < side { &all[z * side + x] } else { outside }
    })
}

/// 62 blocks cubed of real land in air, in which only opaque cubes are left.
pub fn plain_cubes() {
    let world = overworld();
    let legend = legend(&world);
    let looks = BlockLooks::new(&legend);
    let air = legend.iter().position(|it| it.name == "air").expect("air") as u16;
    let outside = Voxels::new(&looks, Vec::new());
    let mut table = Table::new("Merging the faces of plain cubes", "million blocks a second");
    for (name, [left, top], under) in
        [("Plains", PLACES[0], 31), ("Hills", PLACES[1], 31), ("Caves", PLACES[3], 100)]
    {
        let ground = world.chunk(left + 2, top + 2).ground(0, 0).expect("a column");
        let first = (ground - under - world.heights().start()).max(0) as usize;
        let mut padded = vec![0; (SIDE + 2).pow(3)];
        let chunks = Vec::from_iter((0..16).map(|at| {
            let all = world.chunk(left + at as i32 % 4, top + at as i32 / 4).block_indices();
            let each = all[first * 256..][..SIDE * 256].iter().enumerate().map(|(cell, &id)| {
                let [x, y, z] = [at % 4 * 16 + cell % 16, cell / 256, at / 4 * 16 + cell / 16 % 16];
                if x.max(z) >= SIDE || looks.of(id).opacity < 15 {
                    return air;
                }
                padded[peer::pad_linearize::<SIDE>(x, y, z)] = id + 1;
                id
            });
            Vec::from_iter(each)
        }));

        let read = |ids: &Vec<u16>| Voxels::new(&looks, ids.clone());
        let ours = |faces: &mut Vec<_>, all: &[Voxels]| {
            faces.clear();
            for at in 0..16 {
                let chunks = among(all, 4, at, &outside);
                let around = Neighborhood { looks: &looks, chunks, bottom: 0, layers: SIDE };
                cube_faces(&around, |face, block| faces.push((face, block)));
            }
        };
        let clear = BTreeSet::new();
        let masks = || peer::compute_opaque_mask::<SIDE>(&padded, &clear);
        let none = peer::compute_transparent_mask::<SIDE>(&padded, &clear);
        let theirs = |mesher: &mut peer::Mesher<SIDE>, opaque: &[u64]| {
            mesher.clear();
            mesher.fast_mesh(&padded, opaque, &none);
        };

        let (mut voxels, opaque, mut mesher) =
            (Vec::from_iter(chunks.iter().map(read)), masks(), peer::Mesher::new());
        theirs(&mut mesher, &opaque);
        let (mut faces, quads) = (Vec::new(), mesher.quads.concat());
        ours(&mut faces, &voxels);
        let area = |size: [u16; 3]| size.iter().map(|&it| u64::from(it)).product::<u64>();
        assert_eq!(
            faces.iter().map(|(face, _)| area(face.size)).sum::<u64>(),
            quads.iter().map(|quad| quad.width() * quad.height()).sum::<u64>()
        );
        println!("{name}: {} faces, and the peer's {} of the same area", faces.len(), quads.len());

        let work = SIDE.pow(3) as f64 / 1e6;
        let entrants = vec![
            Entrant::new("Mapwright", work, || {
                voxels.iter_mut().zip(&chunks).for_each(|(it, ids)| *it = read(ids));
                ours(&mut faces, &voxels);
            }),
            Entrant::new("`binary-greedy-meshing`", work, || theirs(&mut mesher, &masks())),
        ];
        let rates = table.row(format!("{name}, from ids"), entrants);
        beside_fastest(
            format!("Greedy meshing: {}", name.to_lowercase()),
            "million blocks a second",
            rates,
        )
        .add();
        let entrants = vec![
            Entrant::new("Mapwright", work, || ours(&mut faces, &voxels)),
            Entrant::new("`binary-greedy-meshing`", work, || theirs(&mut mesher, &opaque)),
        ];
        table.row(format!("{name}, from masks"), entrants);
    }
    println!("\n{table}");
}

/// Each step from nothing to a chunk's view, over squares of 16 x 16 chunks.
pub fn parts_of_a_chunk() {
    const WIDE: usize = 16;
    let looks = BlockLooks::new(&legend(&overworld()));
    let outside = Voxels::new(&looks, Vec::new());
    let round = |[left, top]: [i32; 2]| {
        let (world, mut chunks, mut all) = (overworld(), Vec::new(), Vec::new());
        let places = (0..WIDE * WIDE).map(|at| [at % WIDE, at / WIDE].map(|it| it as i32));
        let made =
            milliseconds(|| chunks.extend(places.map(|[x, z]| world.chunk(left + x, top + z))));
        let read = milliseconds(|| {
            all.extend(chunks.iter().map(|it| Voxels::new(&looks, it.block_indices()).lit(&looks)));
        });
        let mut times = [made, read, 0.0, 0.0, 0.0].map(|it| it / all.len() as f64);
        let inner = |at: &usize| [at % WIDE, at / WIDE].iter().all(|it| (1..WIDE - 1).contains(it));
        for at in (0..all.len()).filter(inner) {
            let (chunks, heights) = (among(&all, WIDE, at, &outside), world.heights());
            let around = Neighborhood {
                looks: &looks,
                chunks,
                bottom: *heights.start(),
                layers: heights.count(),
            };
            let light = black_box(Light::of(&around));
            let meshed = |collides| {
                milliseconds(|| {
                    mesh(&around, Meshing { light: Some(&light), collides, has_skirts: false })
                })
            };
            let (lit, plain, solid) =
                (milliseconds(|| Light::of(&around)), meshed(false), meshed(true));
            for (time, more) in times[2..].iter_mut().zip([lit, plain, solid - plain]) {
                *time += more / (WIDE - 2).pow(2) as f64;
            }
        }
        times
    };
    let rounds = [(); 3].map(|()| PLACES.map(round));
    let best = |step: usize| {
        quantile(
            rounds.iter().map(|places| places.iter().map(|it| it[step]).sum::<f64>() / 4.0),
            0.0,
        )
    };
    println!("A whole chunk\n\n| Step | Milliseconds | Beside generating |\n|---|---|---|");
    for (step, name) in ["Generating", "Reading", "Light", "Mesh", "Collision"].iter().enumerate() {
        println!("| {name} | {:.2} | {:.2}× |", best(step), best(step) / best(0));
    }
    println!();
    let shown = (1..5).map(best).sum();
    Row::new("A chunk's light, mesh and collision shape", shown, "ms")
        .as_long_as("generating it", shown / best(0))
        .add();
}
