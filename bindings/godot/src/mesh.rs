//! A chunk as a square for each face that can be seen. The four chunks around it hide its sides.

use std::collections::BTreeMap;

use binding::records::Entry;
use godot::classes::mesh::ArrayType;
use godot::prelude::*;
use mapwright::{Chunk, Error};

const SIDE: usize = Chunk::SIDE as usize;
const LEVEL: usize = SIDE * SIDE;

/// How much of its block a plant fills, across and up.
const PLANT_SIZE: real = 0.7;

/// The way that each face looks, and which way is up in its texture.
const FACES: [(Vector3, Vector3); 6] = [
    (Vector3::LEFT, Vector3::UP),
    (Vector3::RIGHT, Vector3::UP),
    (Vector3::FORWARD, Vector3::UP),
    (Vector3::BACK, Vector3::UP),
    (Vector3::DOWN, Vector3::BACK),
    (Vector3::UP, Vector3::FORWARD),
];

/// What fills a block: for a plant, the air or the fluid around it. Each shows beside a lesser one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fill {
    Air,
    Fluid,
    Solid,
}

struct Block {
    name: String,
    class: String,
    fill: Fill,
    is_plant: bool,
    color: Color,
}

/// How one world's blocks look.
pub struct Mesher {
    blocks: Vec<Block>,
    bottom: i32,
}

impl Mesher {
    pub fn new(legend: &[Entry], bottom: i32) -> Self {
        let block = |Entry { name, color, fields }: &Entry| {
            let class = fields.get("class").and_then(|class| class.as_str()).unwrap_or_default();
            let is_waterlogged = fields.get("waterlogged").is_some_and(|flag| flag == true);
            let fill = match class {
                "solid" => Fill::Solid,
                _ if class == "fluid" || is_waterlogged => Fill::Fluid,
                _ => Fill::Air,
            };
            let color = color.as_ref().and_then(Color::from_html).unwrap_or(Color::WHITE);
            Block {
                name: name.into(),
                class: class.into(),
                fill,
                is_plant: class == "plant",
                color,
            }
        };
        Self { blocks: legend.iter().map(block).collect(), bottom }
    }

    /// `chunk` gives the blocks of the chunk that lies so many to the east and to the south.
    pub fn mesh(
        &self,
        chunk: impl Fn([i32; 2]) -> Result<Vec<u16>, Error>,
        apart: &[String],
    ) -> Result<VarDictionary, Error> {
        let (own, west, east) = (chunk([0, 0])?, chunk([-1, 0])?, chunk([1, 0])?);
        let (north, south) = (chunk([0, -1])?, chunk([0, 1])?);
        let fill = |&id: &u16| self.blocks[usize::from(id)].fill;
        let surface_names = Vec::from_iter(self.blocks.iter().map(|block| block.surface(apart)));
        // A plant does not say which fluid it stands in, so it gets the highest one around.
        let is_fluid = |&&id: &&u16| self.blocks[usize::from(id)].class == "fluid";
        let around = [&own, &west, &east, &north, &south];
        let sea = around.iter().find_map(|blocks| blocks.iter().rfind(is_fluid));
        let look = |id: u16| (&self.blocks[usize::from(id)], surface_names[usize::from(id)]);
        let (mut surfaces, mut solid) = (BTreeMap::<_, Surface>::new(), Vec::new());
        for (index, &id) in own.iter().enumerate() {
            let (mut block, mut name) = look(id);
            let [x, y, z] = [index % SIDE, index / LEVEL, index / SIDE % SIDE];
            let corner = Vector3::new(x as real, y as real + self.bottom as real, z as real);
            if block.is_plant {
                surfaces.entry(name).or_default().plant(corner, block.color);
                if let Some(&sea) = sea.filter(|_| block.fill == Fill::Fluid) {
                    (block, name) = look(sea);
                }
            }
            if block.is_plant || block.fill == Fill::Air {
                continue;
            }
            let beside = [
                fill(if x > 0 { &own[index - 1] } else { &west[index + SIDE - 1] }),
                fill(if x < SIDE - 1 { &own[index + 1] } else { &east[index - x] }),
                fill(if z > 0 { &own[index - SIDE] } else { &north[index + LEVEL - SIDE] }),
                fill(if z < SIDE - 1 { &own[index + SIDE] } else { &south[index - z * SIDE] }),
                if y > 0 { fill(&own[index - LEVEL]) } else { Fill::Air },
                own.get(index + LEVEL).map_or(Fill::Air, fill),
            ];
            for (side, &(normal, up)) in FACES.iter().enumerate() {
                if beside[side] < block.fill {
                    let middle = corner + (Vector3::ONE + normal) / 2.0;
                    let corners = square(middle, up.cross(normal), up);
                    surfaces.entry(name).or_default().add(corners, normal, block.color);
                    if block.fill == Fill::Solid {
                        solid.extend(TRIANGLES.map(|corner| corners[corner]));
                    }
                }
            }
        }
        let mut named = VarDictionary::new();
        surfaces.into_iter().for_each(|(name, surface)| named.set(name, &surface.into_arrays()));
        Ok(vdict! { "surfaces" => &named, "faces" => &PackedVector3Array::from(solid) })
    }
}

impl Block {
    /// Its name with or else without its state, if that is set apart, and otherwise its class.
    fn surface(&self, apart: &[String]) -> &str {
        let plain = self.name.split('[').next().unwrap_or_default();
        let is_apart = |name: &&str| apart.iter().any(|other| other == name);
        [&self.name, plain].into_iter().find(is_apart).unwrap_or(&self.class)
    }
}

/// Clockwise from the top left, which Godot takes for the front.
fn square(middle: Vector3, right: Vector3, up: Vector3) -> [Vector3; 4] {
    [up - right, up + right, right - up, -up - right].map(|toward| middle + toward / 2.0)
}

const TRIANGLES: [usize; 6] = [0, 1, 2, 0, 2, 3];
const UVS: [Vector2; 4] = [Vector2::ZERO, Vector2::RIGHT, Vector2::ONE, Vector2::DOWN];

#[derive(Default)]
struct Surface {
    vertices: Vec<Vector3>,
    normals: Vec<Vector3>,
    colors: Vec<Color>,
    indices: Vec<i32>,
}

impl Surface {
    fn add(&mut self, corners: [Vector3; 4], normal: Vector3, color: Color) {
        self.indices.extend(TRIANGLES.map(|corner| (self.vertices.len() + corner) as i32));
        self.vertices.extend(corners);
        self.normals.extend([normal; 4]);
        self.colors.extend([color; 4]);
    }

    /// Two crossed squares, seen from both sides and lit as the ground is.
    fn plant(&mut self, corner: Vector3, color: Color) {
        let middle = corner + Vector3::new(0.5, PLANT_SIZE / 2.0, 0.5);
        for [x, z] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let right = Vector3::new(x, 0.0, z).normalized() * PLANT_SIZE;
            self.add(square(middle, right, Vector3::UP * PLANT_SIZE), Vector3::UP, color);
        }
    }

    /// As `ArrayMesh.add_surface_from_arrays` takes them.
    fn into_arrays(self) -> VarArray {
        let uvs = UVS.repeat(self.vertices.len() / UVS.len());
        let mut arrays = VarArray::new();
        arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
        for (slot, array) in [
            (ArrayType::VERTEX, PackedVector3Array::from(self.vertices).to_variant()),
            (ArrayType::NORMAL, PackedVector3Array::from(self.normals).to_variant()),
            (ArrayType::COLOR, PackedColorArray::from(self.colors).to_variant()),
            (ArrayType::TEX_UV, PackedVector2Array::from(uvs).to_variant()),
            (ArrayType::INDEX, PackedInt32Array::from(self.indices).to_variant()),
        ] {
            arrays.set(slot.ord() as usize, &array);
        }
        arrays
    }
}
