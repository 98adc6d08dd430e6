//! An [`Edit`] from a JSON object of lists, which are applied in the order of these fields.

use mapwright::{Edit, Error};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::records::Fields;
use crate::settings::read;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct Written {
    drop_chunks: Vec<[i32; 2]>,
    blocks: Vec<([i32; 3], u16)>,
    block_data: Vec<([i32; 3], Json)>,
    chunk_data: Vec<([i32; 2], Json)>,
    remove_markers: Vec<Marker>,
    add_markers: Vec<Marker>,
}

#[derive(Deserialize)]
struct Marker {
    r#type: String,
    at: [i32; 3],
    #[serde(flatten)]
    fields: Fields,
}

/// Reads `drop_chunks` (positions), `blocks` (a place and an id each), `block_data` (a place and a
/// value), `chunk_data` (a position and a value), `remove_markers` and `add_markers` (markers).
pub fn edit(json: &str) -> Result<Edit, Error> {
    let Written { drop_chunks, blocks, block_data, chunk_data, remove_markers, add_markers } =
        read(json)?;
    let edit = drop_chunks.into_iter().fold(Edit::new(), Edit::drop_chunk);
    let edit = blocks.into_iter().fold(edit, |edit, (at, id)| edit.block(at, id));
    let edit = block_data.iter().fold(edit, |edit, (at, data)| edit.block_data(*at, data));
    let edit = chunk_data.iter().fold(edit, |edit, (at, data)| edit.chunk_data(*at, data));
    let edit = remove_markers.iter().fold(edit, |edit, it| edit.remove_markers(&it.r#type, it.at));
    Ok(add_markers.iter().fold(edit, |edit, it| edit.add_marker(&it.r#type, it.at, &it.fields)))
}
