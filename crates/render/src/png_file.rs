//! PNG files, written row by row so that a large one can be canceled.

use std::io::Write;

use mapwright_core::{CancelToken, Canceled};
use png::{BitDepth, ColorType, DeflateCompression, Encoder};

/// The most compressed bytes in one chunk of the file.
const CHUNK_BYTES: usize = 1 << 18;

/// A file of so many pixels across and down. `row` gives the samples of each row in turn.
pub fn encode_png(
    [width, height]: [u32; 2],
    (color, depth): (ColorType, BitDepth),
    cancel: &CancelToken,
    row: impl Fn(usize) -> Vec<u8>,
) -> Result<Vec<u8>, Canceled> {
    let in_memory = "the rows have the stated size, and memory takes any write";
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    encoder.set_deflate_compression(DeflateCompression::Level(3));
    let mut png = encoder.write_header().expect(in_memory);
    let mut stream = png.stream_writer_with_size(CHUNK_BYTES).expect(in_memory);
    for y in 0..height as usize {
        cancel.check()?;
        stream.write_all(&row(y)).expect(in_memory);
    }
    stream.finish().and_then(|()| png.finish()).expect(in_memory);
    Ok(file)
}
