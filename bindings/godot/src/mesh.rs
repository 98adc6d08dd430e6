//! The library's meshes, as the arrays that Godot takes.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use binding::records::Entry;
use godot::classes::mesh::ArrayType;
use godot::prelude::*;
use mapwright::{Collision, Mesh, MeshPart, Surface};

/// For each block, the name under which it is set apart, if it is.
pub struct Apart(Vec<Option<String>>);

impl Apart {
    /// A block is named in `apart` with or without its state.
    pub fn new(blocks: &[Entry], apart: &PackedStringArray) -> Self {
        let apart = Vec::from_iter(apart.as_slice().iter().map(GString::to_string));
        let name = |Entry { name, .. }: &Entry| {
            let plain = name.split('[').next().unwrap_or_default();
            [name, plain]
                .into_iter()
                .find(|it| apart.iter().any(|other| other == it))
                .map(str::to_owned)
        };
        Self(blocks.iter().map(name).collect())
    }

    /// The arrays of each surface, by its name or that of a block which is set apart.
    pub fn surfaces(&self, mesh: &Mesh) -> VarDictionary {
        let mut faces = BTreeMap::<_, Vec<_>>::new();
        for (surface, part) in mesh.parts() {
            let mut first = 0;
            for run in
                part.blocks.chunk_by(|&a, &b| self.0[usize::from(a)] == self.0[usize::from(b)])
            {
                let name = self.0[usize::from(run[0])].as_deref().unwrap_or(surface.name());
                faces.entry(name).or_default().push(Faces {
                    surface,
                    part,
                    corners: first..first + run.len(),
                });
                first += run.len();
            }
        }
        let mut named = VarDictionary::new();
        faces.into_iter().for_each(|(name, faces)| named.set(name, &arrays(&faces)));
        named
    }
}

struct Faces<'a> {
    surface: Surface,
    part: &'a MeshPart,
    corners: std::ops::Range<usize>,
}

/// As `ArrayMesh.add_surface_from_arrays` takes them.
fn arrays(all: &[Faces]) -> VarArray {
    fn joined<T: Copy, U>(all: &[Faces], of: fn(&MeshPart) -> &[T], convert: fn(T) -> U) -> Vec<U> {
        let each = all.iter().map(|it| of(it.part).get(it.corners.clone()).unwrap_or_default());
        each.fold(Vec::new(), |mut joined, items| {
            joined.extend(items.iter().copied().map(convert));
            joined
        })
    }
    let vectors = |of| PackedVector3Array::from(joined(all, of, Vector3::from_array)).to_variant();
    let color = |[red, green, blue, alpha]: [u8; 4]| Color::from_rgba8(red, green, blue, alpha);
    let light = |[sky, block, ..]: [u8; 4]| Vector2::new(sky.into(), block.into()) / 255.0;
    let mut arrays = VarArray::new();
    arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
    let mut set = |slot: ArrayType, array: Variant| arrays.set(slot.ord() as usize, &array);
    set(ArrayType::VERTEX, vectors(|it| &it.positions));
    set(ArrayType::NORMAL, vectors(|it| &it.normals));
    set(
        ArrayType::TEX_UV,
        PackedVector2Array::from(joined(all, |it| &it.uvs, Vector2::from_array)).to_variant(),
    );
    set(
        ArrayType::TEX_UV2,
        PackedVector2Array::from(joined(all, |it| &it.shades, light)).to_variant(),
    );
    set(ArrayType::COLOR, PackedColorArray::from(joined(all, |it| &it.colors, color)).to_variant());
    set(
        ArrayType::CUSTOM0,
        PackedByteArray::from(Vec::from_iter(all.iter().flat_map(custom).flatten())).to_variant(),
    );
    set(ArrayType::INDEX, PackedInt32Array::from(indices(all)).to_variant());

    arrays
}

/// How open each corner lies, or the way that its fluid runs. The Compatibility renderer hands a
/// shader only the first of the four bytes.
fn custom<'a>(Faces { part, corners, .. }: &Faces<'a>) -> impl Iterator<Item = [u8; 4]> + use<'a> {
    let part = *part;
    corners.clone().map(|corner| match part.flows.get(corner) {
        None => [part.shades[corner][2]; 4],
        Some([0.0, 0.0]) => [0; 4],
        Some(&flow) => [(128.0 + Vector2::from_array(flow).angle() / PI * 127.0).round() as u8; 4],
    })
}

/// Clockwise, which Godot takes for the front. A plant has two fronts.
fn indices(all: &[Faces]) -> Vec<i32> {
    let (mut indices, mut first) = (Vec::new(), 0);
    for Faces { surface, part, corners } in all {
        for triangle in part.indices[corners.start / 4 * 6..corners.end / 4 * 6].as_chunks::<3>().0
        {
            let [a, b, c] = triangle.map(|corner| (corner as usize - corners.start + first) as i32);
            indices.extend([a, c, b]);
            if *surface == Surface::Plant {
                indices.extend([a, b, c]);
            }
        }
        first += corners.len();
    }
    indices
}

/// As `ConcavePolygonShape3D.set_faces` takes them.
pub fn faces(Collision { positions, indices, .. }: &Collision) -> PackedVector3Array {
    let corners = indices.as_chunks::<3>().0.iter().flat_map(|&[a, b, c]| [a, c, b]);
    Vec::from_iter(corners.map(|corner| Vector3::from_array(positions[corner as usize]))).into()
}
