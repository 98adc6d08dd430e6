//! Meshes, and glTF.

use mapwright_formats::gltf;
use mapwright_map::{Cell, Color, Graph, Layer, Map, Shape, Space};
use mapwright_render::Looks;
use mapwright_render::mesh::{Mesh, Surface, of_layer, of_world};
use serde_json::{Value as Json, json};

use crate::{AWKWARD, STONE, WATER, sample, world, written};

/// The sum over a surface's triangles of some measure of their corners.
fn total(mesh: &Mesh, wanted: Surface, measure: impl Fn([[f32; 3]; 3]) -> f32) -> f32 {
    let (_, part) = mesh.parts().find(|&(surface, _)| surface == wanted).unwrap();
    let corners = |indices: &[u32; 3]| indices.map(|index| part.vertices[index as usize].position);
    part.indices.as_chunks().0.iter().map(corners).map(measure).sum()
}

/// Summed over a closed surface whose faces all look outward, this is what it encloses.
fn volume([a, b, c]: [[f32; 3]; 3]) -> f32 {
    (0..3)
        .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
        .sum::<f32>()
        / 6.0
}

#[test]
fn a_box_of_blocks_is_six_rectangles() {
    let mesh =
        of_world(&world([0; 3], [5, 4, 3], |_, _, _| STONE), None, &Default::default()).unwrap();
    assert_eq!(total(&mesh, Surface::Solid, |_| 1.0), 12.0);
}

#[test]
fn the_faces_of_blocks_enclose_exactly_the_solid_ones() {
    let block = |x: u32, y: u32, z: u32| (x * x + y * 3 + z * y) % 4;
    let map = world([7, -3, 7], [6, 5, 7], block);
    let solid = map.volume.as_ref().unwrap().expand(|block| block % 2).iter().sum::<u32>();
    let mesh = of_world(&map, None, &Default::default()).unwrap();
    assert!((total(&mesh, Surface::Solid, volume) - solid as f32).abs() < 0.01);
}

#[test]
fn water_shows_only_where_it_meets_air() {
    let pond = |x, y, z| if (x, y, z) == (1, 1, 1) { WATER } else { STONE };
    let mesh = of_world(&world([0; 3], [3, 2, 3], pond), None, &Default::default()).unwrap();
    assert_eq!(total(&mesh, Surface::Fluid, |_| 1.0), 2.0);
}

#[test]
fn columns_enclose_their_heights() {
    for (shape, area) in [(Shape::Square, 1.0), (Shape::Hex, 0.75f32.sqrt())] {
        let mut map = sample(shape);
        map.add_layer("height", Layer::whole([2, 0, 2, 1, 2, 1]));
        let mesh = of_layer(&map, "height", vec![Color::WHITE; 6], Some(2.0), &Default::default())
            .unwrap();
        // The underside is open, and adds nothing once it lies at 0.
        let raised = |corners: [[f32; 3]; 3]| volume(corners.map(|[x, y, z]| [x, y + 0.25, z]));
        assert!((total(&mesh, Surface::Solid, raised) - 9.5 * area).abs() < 0.001, "{shape:?}");
    }
}

#[test]
fn a_globe_of_six_cells_is_a_cube() {
    let position = |cell: usize| {
        (0..3)
            .map(|axis| [0.0, 1.0, -1.0][usize::from(axis == cell / 2) * (1 + cell % 2)])
            .collect()
    };
    let neighbours = |cell: u32| (0..6).filter(|other| other / 2 != cell / 2).map(Cell).collect();
    let graph = Graph {
        positions: (0..6).map(position).collect(),
        neighbours: (0..6).map(neighbours).collect(),
        ..Graph::default()
    };
    let mut map = Map::new(Space::Graph(graph));
    map.add_layer("state", Layer::whole([0; 6]));
    let mesh = of_layer(&map, "state", vec![Color::WHITE; 6], None, &Default::default()).unwrap();
    assert!((total(&mesh, Surface::Solid, volume) - 8.0 / 27f32.sqrt()).abs() < 0.001);
}

#[test]
fn a_glb_states_its_lengths_and_carries_markers_with_their_data() {
    let file = written(&sample(Shape::Hex), &Looks::flat("height"), gltf::write).unwrap().bytes;
    let number = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
    let document: Json = serde_json::from_slice(&file[20..20 + number(12)]).unwrap();
    assert_eq!((number(8), 28 + number(12) + number(20 + number(12))), (file.len(), file.len()));
    assert_eq!(document["buffers"][0]["byteLength"], number(20 + number(12)));
    let marker = &document["nodes"][1];
    assert_eq!(
        (&marker["extras"]["name"], &marker["extras"]["data"]["cost"]),
        (&json!(AWKWARD), &json!(2))
    );
    assert_eq!(marker["translation"][0], 2.0);
}
