//! MagicaVoxel files. A model is at most 256 voxels each way, so a scene places several.
//!
//! MagicaVoxel has x to the east, y to the north and z up.

use mapwright_map::{Class, Color, MapError, Volume};
use mapwright_render::layer::color_of;

use crate::job::too_large;
use crate::{Job, Written};

const MODEL_SIDE: u32 = 256;

/// Colour 0 is empty space.
const MOST_COLORS: usize = 255;

/// Four bytes each, and a file states its length in 31 bits.
const MOST_VOXELS: u64 = 1 << 28;

/// Every block that is not air, in its colour.
pub fn write(job: &Job) -> Result<Written, MapError> {
    let volume = job.volume()?;
    let (palette, colors) = palette(volume);
    let filled = volume.pairs().iter().filter(|&&[block, _]| colors[block as usize] != 0);
    let voxels: u64 = filled.map(|&[_, count]| u64::from(count)).sum();
    if voxels > MOST_VOXELS {
        return Err(too_large(format!("the file would have {voxels} voxels"), MOST_VOXELS));
    }
    let mut models = models(volume, &colors);
    // A file needs one model, even if that is empty.
    models.retain(|model| !model.voxels.is_empty() || (voxels == 0 && model.corner == [0; 3]));
    let mut file = Bytes::default().raw(b"VOX ").numbers([150]).raw(b"MAIN").numbers([0, 0]);
    let start = file.0.len();
    for model in &mut models {
        let voxels = std::mem::take(&mut model.voxels);
        file = file.chunk(b"SIZE", Bytes::default().numbers(model.size.map(|side| side as i32)));
        let list = Bytes::default().numbers([voxels.len() as i32]).raw(voxels.as_flattened());
        file = file.chunk(b"XYZI", list);
    }
    let slots =
        palette.iter().copied().chain(std::iter::repeat(Color::BLACK)).take(MOST_COLORS + 1);
    let rgba = slots.flat_map(|Color([red, green, blue])| [red, green, blue, u8::MAX]);
    let Bytes(mut file) = scene(file, &models, volume).chunk(b"RGBA", Bytes(rgba.collect()));
    let children = (file.len() - start) as u32;
    file[start - 4..start].copy_from_slice(&children.to_le_bytes());
    Ok(Written::alone(file))
}

/// The most common colours, and for each block the number of the one nearest to its own.
fn palette(volume: &Volume) -> (Vec<Color>, Vec<u8>) {
    let color = |entry| (Class::of(entry) != Class::Air).then(|| color_of(entry));
    let colors: Vec<Option<Color>> = volume.legend.iter().map(color).collect();
    let mut counts = vec![0u64; colors.len()];
    volume.pairs().iter().for_each(|&[block, count]| counts[block as usize] += u64::from(count));
    let mut blocks: Vec<usize> = (0..colors.len()).filter(|&block| counts[block] > 0).collect();
    blocks.sort_by_key(|&block| std::cmp::Reverse(counts[block]));
    let mut palette = Vec::new();
    for color in blocks.into_iter().filter_map(|block| colors[block]) {
        if palette.len() < MOST_COLORS && !palette.contains(&color) {
            palette.push(color);
        }
    }
    let nearest = |Color(own): Color| {
        let distance = |Color(other): Color| -> u32 {
            own.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        (0..palette.len()).min_by_key(|&slot| distance(palette[slot])).map(|slot| slot as u8 + 1)
    };
    let numbers = colors.iter().map(|color| color.and_then(nearest).unwrap_or(0)).collect();
    (palette, numbers)
}

/// In MagicaVoxel's axes.
struct Model {
    corner: [u32; 3],
    size: [u32; 3],
    voxels: Vec<[u8; 4]>,
}

fn models(volume: &Volume, colors: &[u8]) -> Vec<Model> {
    let whole @ [width, depth, _] = [0, 2, 1].map(|axis| volume.size[axis]);
    let [across, along, up] = whole.map(|side| side.div_ceil(MODEL_SIDE));
    let empty = |index: u32| {
        let place = [index % across, index / across % along, index / across / along];
        let corner = place.map(|models| models * MODEL_SIDE);
        let size = [0, 1, 2].map(|axis| (whole[axis] - corner[axis]).min(MODEL_SIDE));
        Model { corner, size, voxels: Vec::new() }
    };
    let mut models: Vec<_> = (0..across * along * up).map(empty).collect();
    for (z, level) in (0u32..).zip(volume.levels(|block| colors[block as usize])) {
        for (y, row) in (0..depth).rev().zip(level.chunks(width as usize)) {
            let first = (z / MODEL_SIDE * along + y / MODEL_SIDE) * across;
            for (x, &color) in (0u32..).zip(row).filter(|&(_, &color)| color != 0) {
                let voxel = [x as u8, y as u8, z as u8, color];
                models[(first + x / MODEL_SIDE) as usize].voxels.push(voxel);
            }
        }
    }
    models
}

/// A transform over a group, which has a transform over a shape for each model. The whole stands
/// on the ground in the middle of the scene.
fn scene(file: Bytes, models: &[Model], volume: &Volume) -> Bytes {
    let node = |id| Bytes::default().numbers([id]).dictionary(&[]);
    let transform =
        |id, layer, frame: &[[&str; 2]]| node(id).numbers([id + 1, -1, layer, 1]).dictionary(frame);
    let ids = (0..models.len() as i32).map(|model| 2 + 2 * model);
    let group = node(1).numbers([models.len() as i32]).numbers(ids.clone());
    let mut file = file.chunk(b"nTRN", transform(0, -1, &[])).chunk(b"nGRP", group);
    let middle = [volume.size[0] / 2, volume.size[2] / 2, 0];
    for ((number, id), model) in (0..).zip(ids).zip(models) {
        let [x, y, z] = [0, 1, 2].map(|axis| {
            i64::from(model.corner[axis] + model.size[axis] / 2) - i64::from(middle[axis])
        });
        file = file.chunk(b"nTRN", transform(id, 0, &[["_t", &format!("{x} {y} {z}")]]));
        file = file.chunk(b"nSHP", node(id + 1).numbers([1, number]).dictionary(&[]));
    }
    file.chunk(b"LAYR", node(0).numbers([-1]))
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn raw(mut self, bytes: &[u8]) -> Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn numbers(self, numbers: impl IntoIterator<Item = i32>) -> Self {
        numbers.into_iter().fold(self, |bytes, number| bytes.raw(&number.to_le_bytes()))
    }

    fn dictionary(self, pairs: &[[&str; 2]]) -> Self {
        let text =
            |bytes: Self, text: &&str| bytes.numbers([text.len() as i32]).raw(text.as_bytes());
        pairs.as_flattened().iter().fold(self.numbers([pairs.len() as i32]), text)
    }

    fn chunk(self, name: &[u8; 4], content: Self) -> Self {
        self.raw(name).numbers([content.0.len() as i32, 0]).raw(&content.0)
    }
}
