//! Views of chunks, and streams of them.

use std::sync::Arc;

use binding::records::{CoarseCell, ErrorInfo};
use godot::prelude::*;
use mapwright::{ChunkId, ChunkView, Light, Stream, StreamUpdate};

use crate::convert;
use crate::failure::Outcome;
use crate::mesh::{self, Apart};
use crate::world::MapwrightChunk;

/// The x and the z of a chunk, with its scale between them.
fn key(id: ChunkId) -> Vector3i {
    Vector3i::new(id.position[0], id.scale as i32, id.position[1])
}

/// One chunk, whole or coarse, as an engine shows it.
#[derive(GodotClass)]
#[class(no_init)]
pub struct MapwrightView {
    inner: ChunkView,
    apart: Arc<Apart>,
    /// Its x, its scale and its z.
    #[var(no_set)]
    id: Vector3i,
    /// Where its mesh belongs.
    #[var(no_set)]
    origin: Vector3,
}

impl MapwrightView {
    pub fn of(inner: ChunkView, apart: &Arc<Apart>) -> Gd<Self> {
        let ([x, z], apart) = (inner.id.origin(), apart.clone());
        Gd::from_object(Self {
            id: key(inner.id),
            origin: Vector3i::new(x, 0, z).to_vector3(),
            inner,
            apart,
        })
    }
}

#[godot_api]
impl MapwrightView {
    /// The arrays for an `ArrayMesh`, by surface.
    #[func]
    pub fn get_surfaces(&self) -> VarDictionary {
        self.apart.surfaces(&self.inner.mesh)
    }

    /// The triangles for a `ConcavePolygonShape3D`.
    #[func]
    pub fn get_faces(&self) -> PackedVector3Array {
        mesh::faces(self.inner.mesh.collision())
    }

    /// For every block of a whole chunk, 16 times its sky light plus its block light.
    #[func]
    fn get_light(&self) -> PackedByteArray {
        self.inner.light.as_ref().map(Light::levels).unwrap_or_default().into()
    }

    /// The blocks and markers of a whole chunk.
    #[func]
    fn get_chunk(&self) -> Option<Gd<MapwrightChunk>> {
        self.inner.chunk.clone().map(MapwrightChunk::of)
    }

    /// The cells of a coarse chunk.
    #[func]
    fn get_cells(&self) -> Array<VarDictionary> {
        convert::records(CoarseCell::all(&self.inner))
    }
}

/// Makes the chunks that some viewers need, nearest first, on threads of its own.
#[derive(GodotClass)]
#[class(no_init)]
pub struct MapwrightStream {
    pub inner: Stream,
    pub apart: Arc<Apart>,
}

#[godot_api]
impl MapwrightStream {
    /// Says where the viewers are.
    #[func]
    fn set_viewers(&self, viewers: PackedVector3Array) -> Outcome<()> {
        let column = |it: &Vector3| [it.x, it.z].map(|along| along.floor() as i32);
        Ok(self.inner.set_viewers(&Vec::from_iter(viewers.as_slice().iter().map(column)))?)
    }

    /// The ids to `hide`, the views to `show`, and the errors of those that `failed`, by id. It is
    /// empty if no update is ready, or with `wait` once all is shown.
    #[func]
    fn poll(&self, #[opt(default = false)] wait: bool) -> VarDictionary {
        let update = if wait { self.inner.wait() } else { self.inner.poll() };
        let Some(StreamUpdate { hide, show, failed, .. }) = update else {
            return VarDictionary::new();
        };
        let mut errors = VarDictionary::new();
        failed
            .iter()
            .for_each(|(id, error)| errors.set(key(*id), &convert::record(ErrorInfo::from(error))));
        vdict! {
            "hide" => &Array::from_iter(hide.into_iter().map(key)),
            "show" => &Array::from_iter(show.into_iter().map(|view| MapwrightView::of(view, &self.apart))),
            "failed" => &errors,
        }
    }

    /// Whether all that the viewers need has been handed over.
    #[func]
    fn is_settled(&self) -> bool {
        self.inner.is_settled()
    }

    /// Reads a block's column again, and shows what it lights.
    #[func]
    fn refresh(&self, block: Vector3i) {
        self.inner.refresh(block.x, block.z);
    }
}
