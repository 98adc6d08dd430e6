//! Meshes and light, and streams of them.

use std::ffi::{c_char, c_void};

use binding::input_error;
use binding::records::{CoarseCell, UpdateInfo, ViewInfo};
use mapwright::{ChunkView, Light, Stream, StreamUpdate};

use crate::boundary::*;
use crate::value::MwValue;
use crate::world::{world_of, MwChunk, MwWorld};

/// One chunk, whole or coarse, as an engine shows it.
pub struct MwView(ChunkView);

/// Makes the chunks that some viewers need, nearest first, on threads of its own.
pub struct MwStream(Stream);

/// A change to what is shown. Made within one frame, it leaves no hole and no overlap.
pub struct MwUpdate(StreamUpdate);

fn view_of(view: Option<&MwView>) -> Outcome<&ChunkView> {
    Ok(&given(view, "view")?.0)
}

fn stream_of(stream: Option<&MwStream>) -> Outcome<&Stream> {
    Ok(&given(stream, "stream")?.0)
}

/// The chunk whose first column is at `x * 16 * scale`, `z * 16 * scale`, with its mesh. A scale
/// of 1 gives a whole chunk, with its light; 2, 4, 8, 16, 32 or 64 a coarse one.
#[no_mangle]
pub extern "C" fn mw_world_view(
    world: Option<&MwWorld>,
    x: i32,
    z: i32,
    scale: u32,
) -> Option<Box<MwView>> {
    give_handle(|| world_of(world)?.view(x, z, scale).map(MwView))
}

/// A view's `id` (`scale`, `x`, `z`), and the `surfaces` of its mesh that have triangles.
#[no_mangle]
pub extern "C" fn mw_view_info(view: Option<&MwView>) -> Option<Box<MwValue>> {
    give_value(|| view_of(view).map(ViewInfo::from))
}

/// One buffer of a surface, which lives as long as the view. `out` gets its size in bytes.
///
/// The surfaces "solid", "cutout", "plant", "clear" and "fluid" have for each corner "positions"
/// and "normals" (3 floats), "uvs" and "flows" (2 floats), "colors" and "shades" (4 bytes) and
/// "blocks" (a uint16_t); and "indices" (3 uint32_t a triangle). The surface "collision" has
/// "positions" and "indices".
#[no_mangle]
pub unsafe extern "C" fn mw_view_buffer(
    view: Option<&MwView>,
    surface: *const c_char,
    name: *const c_char,
    out: *mut usize,
) -> *const c_void {
    let found = attempt(|| {
        let bytes =
            binding::buffer(&view_of(view)?.mesh, text(surface, "surface")?, text(name, "name")?)?;
        Out::new(out, 1)?.fill([bytes.len()]);
        Ok(bytes.as_ptr().cast())
    });
    found.unwrap_or(std::ptr::null())
}

/// For every block of a whole chunk, 16 times its sky light plus its block light.
#[no_mangle]
pub unsafe extern "C" fn mw_view_light(
    view: Option<&MwView>,
    out: *mut u8,
    capacity: usize,
) -> i64 {
    give_count(|| {
        Ok(Out::new(out, capacity)?.fill(view_of(view)?.light.iter().flat_map(Light::levels)))
    })
}

/// The blocks and markers of a whole chunk.
#[no_mangle]
pub extern "C" fn mw_view_chunk(view: Option<&MwView>) -> Option<Box<MwChunk>> {
    let coarse = || input_error("a coarse chunk has no blocks", "read its cells");
    give_handle(|| view_of(view)?.chunk.clone().map(MwChunk).ok_or_else(coarse))
}

/// The 256 cells of a coarse chunk, each with `ground`, `water`, `height`, `top` and `biome`.
#[no_mangle]
pub extern "C" fn mw_view_cells(view: Option<&MwView>) -> Option<Box<MwValue>> {
    give_value(|| view_of(view).map(CoarseCell::all))
}

/// Frees a view.
#[no_mangle]
pub extern "C" fn mw_view_free(view: Option<Box<MwView>>) {
    drop(view);
}

/// A stream of a world's chunks. The options are `radius` (of whole chunks, in chunks), `distance`
/// (of coarse ones, in blocks), `megabytes`, `threads`, `meshes` and `collisions`.
#[no_mangle]
pub unsafe extern "C" fn mw_stream_new(
    world: Option<&MwWorld>,
    options: *const c_char,
) -> Option<Box<MwStream>> {
    give_handle(|| world_of(world)?.stream(json_object(options)?).map(MwStream))
}

/// Says where `count` viewers are. `places` has an x and a z for each, in blocks.
#[no_mangle]
pub unsafe extern "C" fn mw_stream_set_viewers(
    stream: Option<&MwStream>,
    places: *const i32,
    count: usize,
) -> bool {
    give_success(|| stream_of(stream)?.set_viewers(array(places.cast(), count, "places")?))
}

/// The next update, or NULL if none is ready, which is no failure. With `wait` it gives NULL only
/// once all is shown.
#[no_mangle]
pub extern "C" fn mw_stream_poll(stream: Option<&MwStream>, wait: bool) -> Option<Box<MwUpdate>> {
    let next = if wait { Stream::wait } else { Stream::poll };
    attempt(|| stream_of(stream).map(next))?.map(|update| Box::new(MwUpdate(update)))
}

/// Whether all that the viewers need has been handed over.
#[no_mangle]
pub extern "C" fn mw_stream_is_settled(stream: Option<&MwStream>) -> bool {
    stream.is_some_and(|stream| stream.0.is_settled())
}

/// Reads a column again that another program has changed, and shows what it lights.
#[no_mangle]
pub extern "C" fn mw_stream_refresh(stream: Option<&MwStream>, x: i32, z: i32) -> bool {
    give_success(|| stream_of(stream).map(|stream| stream.refresh(x, z)))
}

/// Ends a stream's threads, and frees it.
#[no_mangle]
pub extern "C" fn mw_stream_free(stream: Option<Box<MwStream>>) {
    drop(stream);
}

/// The ids that an update would `hide`, how many `views` it has, and the chunks that `failed`,
/// each with its `id` and `error`.
#[no_mangle]
pub extern "C" fn mw_update_info(update: Option<&MwUpdate>) -> Option<Box<MwValue>> {
    give_value(|| Ok(UpdateInfo::from(&given(update, "update")?.0)))
}

/// Takes the next view out of an update, to be shown in place of any with its id. It gives NULL
/// when none is left, which is no failure.
#[no_mangle]
pub extern "C" fn mw_update_take_view(update: Option<&mut MwUpdate>) -> Option<Box<MwView>> {
    let views = &mut update?.0.show;
    (!views.is_empty()).then(|| Box::new(MwView(views.remove(0))))
}

/// Frees an update, with the views that were not taken.
#[no_mangle]
pub extern "C" fn mw_update_free(update: Option<Box<MwUpdate>>) {
    drop(update);
}
